# All four pairs of DiscoMT 2017, and a translation experiment, on small synthetic corpora. It needs
# no data and shows the workflow at work; its scores say nothing about real text.
description: The demo, on synthetic text

pronouns:
  systems: [lm, paper]
  pairs:
    de-en: &demo
      # Little text, so that the networks are still learning and the language model has a say.
      train:
        general: {synthetic: {documents: 70, seed: 1}}
        talks: {synthetic: {documents: 130, seed: 2}}
      in_domain: [talks]
      evaluation:
        dev: {synthetic: {documents: 50, seed: 3}}
        test: {synthetic: {documents: 50, seed: 4}}
      # Far fewer snapshots than the paper's.
      epochs: {A: 3, B: 6}
    en-de: *demo
    en-fr: *demo
    es-en:
      <<: *demo
      epochs: {B: 2, C: 2, D: 2, E: 2}

translation:
  languages: [en, zh]
  train:
    phrases: {synthetic: {sentences: 300, seed: 1}}
  evaluation:
    dev: {synthetic: {sentences: 100, seed: 2}}
    test: {synthetic: {sentences: 100, seed: 3}}
  tagger:
    size: 32
    treebanks:
      trees: {format: trees, synthetic: {sentences: 500, seed: 4}}
      categories: {format: stagged, synthetic: {sentences: 500, seed: 5}}
  experiments:
    ccg1-tribl: {context: {ccg: 1}}
    neural: {neural: {size: 32, epochs: 8}}
