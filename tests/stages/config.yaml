# One small run through every stage, and through the main branches of each. run.py writes its files.
pronouns:
  cnn: {embedding_size: 8, kernel_size: 3, context: 14, anchor_padding: 1}
  networks:
    A: {filters: 12, batch_size: 10, learning_rate: 0.01}
    D: {filters: 12}
  encoder:
    model: ./encoder
    rank: 2
    batch_tokens: 400
    words: 2000
    context: {target_before: 12, target_after: 3, source_before: 2, source_after: 2}
  pairs:
    en-fr: &task
      train:
        general: {file: general.data, doc_ids: general.doc-ids}
        talks: {file: talks.data, doc_ids: talks.doc-ids}
      in_domain: [talks]
      evaluation:
        dev: {file: dev.data, doc_ids: dev.doc-ids}
      epochs: {A: 2, D: 1}
      encoder_snapshots: 2
      metric: accuracy
      members: {own: {dev: own.tsv}}
    coarse:
      <<: *task
      definition: coarse.yaml
      encoder_classes: en-fr
      metric: macro_f1
      epochs: {}
      members: {}
    de-en:
      train:
        main: {synthetic: {documents: 16, seed: 1}, split: {dev: 8}}
        repeating: {synthetic: {documents: 6, seed: 1}}
      epochs: {}
    en-es: &plain
      definition: en-es.yaml
      preparation: {target: inflected, subject_filter: false}
      train:
        main: {source: train.en, target: train.es}
      evaluation:
        dev: {source: dev.en, target: dev.es}
      epochs: {}
    lemmas: {<<: *plain, preparation: {target: lemma}}

translation:
  languages: [en, zh]
  train:
    phrases: {synthetic: {sentences: 120, seed: 1}}
  evaluation:
    dev: {synthetic: {sentences: 20, seed: 2}}
  compare_tuners: 2
  tuning: {rounds: 1, nbest: 20, restarts: 2}
  tagger:
    size: 16
    epochs: 2
    treebanks:
      trees: {format: trees, synthetic: {sentences: 100, seed: 4}}
      categories: {format: stagged, synthetic: {sentences: 100, seed: 5}}
  experiments:
    context: {context: {word: 1, ccg: 1, ltag: 1}}
    neural: {neural: {size: 16, epochs: 2, tags: [pos]}}

review:
  encoders:
    tiny: {model: ./encoder, layers: 1, rank: 2}
  pairs:
    en-es:
      synthetic: 16
      real: 16
      train:
        main: {source: train.en, target: train.es}
