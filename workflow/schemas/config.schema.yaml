$schema: https://json-schema.org/draft/2020-12/schema
title: A lexchoice experiment
type: object
additionalProperties: false
properties:
  description:
    description: One line about the experiment, for the report.
    type: string
    default: ""
  data:
    description: Where relative corpus paths start. `--data` overrides it.
    type: string
    default: .
  seeds:
    description: The networks and the encoder are trained, and translation is tuned, once for each.
    type: array
    minItems: 1
    uniqueItems: true
    items: {type: integer, minimum: 0}
    default: [1]
  spacy:
    description: For a language code, the name of an installed spaCy model or its folder.
    type: object
    additionalProperties: {type: string, minLength: 1}
    default: {}
  gpu:
    description: Large training jobs ask a cluster for a GPU, and the encoder trains for longer.
    type: boolean
    default: false
  only_pairs:
    description: Run just these pairs, and leave the others' results as they are. Set by `--pair`.
    $ref: "#/$defs/names"
  only_systems:
    description: Run just these systems, and leave the others' results as they are. Set by `--system`.
    $ref: "#/$defs/names"
  pronouns:
    type: object
    additionalProperties: false
    default: {}
    properties:
      systems:
        description: The systems to build and score.
        $ref: "#/$defs/systems"
        default: [lm, paper, best]
      min_count:
        description: Words seen less often than this are unknown to the networks.
        type: integer
        minimum: 1
        default: 2
      ngram:
        type: object
        additionalProperties: false
        default: {}
        properties:
          order: {type: integer, minimum: 2, maximum: 6, default: 6}
          posteriors:
            description: The paper's best-path approximation, or exact marginals.
            enum: [paper, exact]
            default: paper
      cnn:
        description: What all networks share.
        type: object
        additionalProperties: false
        default: {}
        properties:
          embedding_size: {type: integer, minimum: 1, maximum: 2048, default: 100}
          kernel_size: {type: integer, minimum: 1, maximum: 100, default: 10}
          context:
            description: The most tokens in an area, beside the source pronoun.
            type: integer
            minimum: 1
            maximum: 1000
            default: 50
          anchor_padding:
            description: Padding tokens between an area and its anchor.
            type: integer
            minimum: 0
            maximum: 100
            default: 5
          activation:
            description: The convolution's activation.
            enum: [linear, relu, tanh]
            default: tanh
          engine:
            description: "`auto` trains with `torch` where there is a GPU, and else `compiled`."
            enum: [auto, compiled, torch]
            default: auto
      networks:
        description: A to E are Table 1 of the paper. Change their keys, or add networks.
        type: object
        default: {}
        propertyNames: {$ref: "#/$defs/name"}
        additionalProperties: {$ref: "#/$defs/network"}
        properties:
          A: {$ref: "#/$defs/network", default: {corpus: all}}
          B: {$ref: "#/$defs/network", default: {class_weighting: true}}
          C: {$ref: "#/$defs/network", default: {}}
          D:
            $ref: "#/$defs/network"
            default:
              {class_weighting: true, optimiser: rmsprop, learning_rate: 0.01, batch_size: 20, filters: 50}
          E:
            $ref: "#/$defs/network"
            default: {class_weighting: true, batch_size: 20, filters: 50}
      encoder:
        description: The pretrained member of `best`.
        type: object
        additionalProperties: false
        default: {}
        properties:
          model:
            description: A masked language model's name on the Hugging Face hub, or its folder.
            type: string
            minLength: 1
            default: FacebookAI/xlm-roberta-base
          revision:
            description: A branch, tag or commit of the model on the hub.
            type: string
            minLength: 1
          layers:
            description: How many of the top layers are tuned. The default depends on `gpu`.
            type: integer
            minimum: 1
          rank: {type: integer, minimum: 1, maximum: 1024, default: 16}
          words:
            description: How much text one snapshot trains on. The default depends on `gpu`.
            type: integer
            minimum: 1
          batch_tokens:
            description: The default depends on `gpu`.
            type: integer
            minimum: 1
          learning_rate: {type: number, exclusiveMinimum: 0, default: 0.0004}
          balance:
            description: 0 draws examples as they come, and 1 draws all classes equally often.
            type: number
            minimum: 0
            maximum: 1
            default: 0.75
          in_domain_weight: {type: number, exclusiveMinimum: 0, default: 3}
          context:
            description: Words around a placeholder and around its trigger.
            type: object
            additionalProperties: false
            default: {}
            properties:
              target_before: {type: integer, minimum: 1, maximum: 200, default: 36}
              target_after: {type: integer, minimum: 0, maximum: 200, default: 10}
              source_before: {type: integer, minimum: 0, maximum: 200, default: 6}
              source_after: {type: integer, minimum: 0, maximum: 200, default: 6}
      pairs:
        type: object
        default: {}
        propertyNames: {$ref: "#/$defs/name"}
        additionalProperties: {$ref: "#/$defs/pair"}
  translation:
    type: object
    additionalProperties: false
    required: [languages, train, evaluation]
    properties:
      languages:
        description: The source's and the target's code.
        type: array
        minItems: 2
        maxItems: 2
        items: {$ref: "#/$defs/name"}
      tokenised:
        description: Take the text as it is. Otherwise it is tokenised, and its source lower-cased.
        type: boolean
        default: false
      factors:
        description: The tags that follow each source word after `|`, in their order.
        type: array
        uniqueItems: true
        items: {enum: [pos, ccg, ltag]}
        default: []
      chinese_script:
        description: Convert raw Chinese to this script.
        enum: [simplified, traditional]
      train: {$ref: "#/$defs/bitexts"}
      evaluation:
        description: The weights are tuned on `dev`.
        $ref: "#/$defs/bitexts"
      max_tokens: {type: integer, minimum: 1, maximum: 1000, default: 100}
      max_ratio: {type: number, minimum: 1, default: 9}
      aligner_lines: {type: integer, minimum: 1, default: 300000}
      phrase_length: {type: integer, minimum: 1, maximum: 8, default: 7}
      lm_order: {type: integer, minimum: 2, maximum: 6, default: 5}
      tables:
        description: Your own tables in Moses' formats, in place of the estimated ones.
        type: object
        additionalProperties: false
        required: [phrases, reordering]
        properties:
          phrases: {$ref: "#/$defs/file"}
          reordering: {$ref: "#/$defs/file"}
      search:
        type: object
        additionalProperties: false
        default: {}
        properties:
          beam: {type: integer, minimum: 1, maximum: 10000, default: 100}
          distortion_limit: {type: integer, minimum: 0, maximum: 40, default: 6}
          options: {type: integer, minimum: 1, maximum: 300, default: 20}
      tuning:
        $ref: "#/$defs/tuning"
        default: {tuner: risk, held_out: 0, nbest: 100, restarts: 20, penalty: 100}
      compare_tuners:
        description: Cross-validate both tuners on `dev`, in this many folds.
        type: integer
        minimum: 2
        maximum: 10
      classifier:
        $ref: "#/$defs/classifier"
        default:
          {algorithm: tribl, weighting: gain_ratio, k: 1, switch: 1, decay: 0, smoothing: 0.03}
      tagger:
        type: object
        additionalProperties: false
        default: {}
        properties:
          epochs: {type: integer, minimum: 1, maximum: 1000, default: 8}
          size: {type: integer, minimum: 8, maximum: 1024, default: 160}
          treebanks:
            type: object
            default: {}
            propertyNames: {$ref: "#/$defs/name"}
            additionalProperties: {$ref: "#/$defs/treebank"}
      experiments:
        description: The systems to tune and score. `baseline` is always among them.
        type: object
        default: {}
        propertyNames: {$ref: "#/$defs/name"}
        additionalProperties: {$ref: "#/$defs/experiment"}
        properties:
          baseline: {$ref: "#/$defs/experiment", default: {}}
      published:
        description: Show the slides' figures beside the results.
        enum: [haque2009]

$defs:
  name:
    type: string
    pattern: '^[A-Za-z0-9][A-Za-z0-9_-]{0,63}(?![\s\S])'
    x-expected: a name of letters, digits, - and _
  names:
    type: array
    minItems: 1
    uniqueItems: true
    items: {type: string}
  systems:
    type: array
    minItems: 1
    uniqueItems: true
    items: {enum: [lm, paper, best]}
  network:
    type: object
    additionalProperties: false
    properties:
      corpus: {enum: [all, in_domain], default: in_domain}
      class_weighting:
        description: Give every class the same total weight in the loss.
        type: boolean
        default: false
      optimiser: {enum: [adam, rmsprop], default: adam}
      learning_rate: {type: number, exclusiveMinimum: 0, default: 0.001}
      batch_size: {type: integer, minimum: 1, default: 100}
      filters: {type: integer, minimum: 1, maximum: 2048, default: 100}
  pair:
    type: object
    additionalProperties: false
    properties:
      definition:
        description: A bundled pair, or a pair's YAML file beside the config. By default, the key.
        type: string
      release:
        description: Take `train`, `in_domain`, `dev` and `test` from this release, under `data`.
        enum: [discomt2017, wmt2016]
      official:
        description: Set by `release` where the data is all the release's, for the report.
        enum: [discomt2017, wmt2016]
      train:
        description: The training corpora, by name.
        $ref: "#/$defs/corpora"
      in_domain:
        description: The training corpora that play IWSLT's part. By default, all.
        $ref: "#/$defs/names"
      vocabulary:
        description: The training corpora that give the vocabularies. By default, `in_domain`.
        $ref: "#/$defs/names"
      evaluation:
        description: The evaluation sets, by name. The weights are fitted on `dev`.
        $ref: "#/$defs/corpora"
      preparation:
        description: How plain text becomes task data. It overrides the same keys of the pair's file.
        type: object
        additionalProperties: false
        properties:
          target: {enum: [lemma, inflected]}
          subject_filter: {type: boolean}
          max_tokens: {type: integer, minimum: 1, maximum: 1000}
          max_ratio: {type: number, minimum: 1}
          aligner_lines: {type: integer, minimum: 1}
      epochs:
        description: The ensemble's networks, with the number of snapshots of each.
        type: object
        additionalProperties: {type: integer, minimum: 0, maximum: 200}
        default: {A: 3, B: 20}
      encoder_snapshots:
        description: How long the encoder trains. Its last snapshot is a member of `best`.
        type: integer
        minimum: 1
        maximum: 200
        default: 4
      encoder_classes:
        description: A pair with finer classes to train the encoder on, so that both share it.
        type: string
      metric:
        description: What `best` decides for. By default, the pair's official score.
        enum: [macro_recall, macro_f1, accuracy]
  corpora:
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties:
      description: One corpus, or a list of parts.
      if: {type: array}
      then: {minItems: 1, items: {$ref: "#/$defs/corpus"}}
      else: {$ref: "#/$defs/corpus"}
  file:
    if: {type: object}
    then:
      additionalProperties: false
      required: [url, sha256]
      properties:
        url:
          type: string
          pattern: '^[a-z][a-z0-9+]*://[^\s{}\[\]]+$'
          x-expected: an address such as https://host/file
        sha256:
          type: string
          pattern: '^[0-9a-fA-F]{64}$'
          x-expected: 64 hexadecimal digits
    else: {type: string, minLength: 1, x-expected: "a path, or `url` and `sha256`"}
  corpus:
    type: object
    additionalProperties: false
    properties:
      file:
        description: A file in the shared task's format, plain or compressed.
        $ref: "#/$defs/file"
      source:
        description: Plain source text, a line a segment, or a test set's XML or SGML.
        $ref: "#/$defs/file"
      target:
        description: Its translation.
        $ref: "#/$defs/file"
      tsv:
        description: Plain source and target in one file, separated by a tab.
        $ref: "#/$defs/file"
      columns:
        description: The source's and the target's column of `tsv`, from 1.
        type: array
        minItems: 2
        maxItems: 2
        uniqueItems: true
        items: {type: integer, minimum: 1, maximum: 1000}
      alignments:
        description: Your own links between the plain text's space-separated words.
        $ref: "#/$defs/file"
      text_of:
        description: A labelled task file in the form of 2015, read back as plain text.
        $ref: "#/$defs/file"
      realign:
        description: Align `text_of` anew, in place of its own links.
        type: boolean
      shards:
        description: The number of jobs that plain text is spread over. By default, by its size.
        type: integer
        minimum: 1
        maximum: 1000
      doc_ids:
        description: Its document ids. Without them, the file is one document.
        $ref: "#/$defs/file"
      from_rule:
        description: A rule of the importing workflow makes these files, under just these paths.
        type: boolean
      synthetic:
        description: Generated text in place of a file.
        type: object
        additionalProperties: false
        required: [documents, seed]
        properties:
          documents: {type: integer, minimum: 1}
          seed: {type: integer, minimum: 0}
  bitexts:
    type: object
    minProperties: 1
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties:
      type: object
      additionalProperties: false
      properties:
        source: {$ref: "#/$defs/file"}
        target:
          description: The translation. An evaluation set may list several.
          if: {type: array}
          then: {minItems: 1, items: {$ref: "#/$defs/file"}}
          else: {$ref: "#/$defs/file"}
        tsv: {$ref: "#/$defs/file"}
        columns: {$ref: "#/$defs/corpus/properties/columns"}
        alignments: {$ref: "#/$defs/file"}
        shards: {$ref: "#/$defs/corpus/properties/shards"}
        from_rule: {type: boolean}
        synthetic: {$ref: "#/$defs/synthetic_sentences"}
  synthetic_sentences:
    description: Generated English and Chinese in place of files.
    type: object
    additionalProperties: false
    required: [sentences, seed]
    properties:
      sentences: {type: integer, minimum: 1}
      seed: {type: integer, minimum: 0}
  treebank:
    type: object
    additionalProperties: false
    required: [format]
    properties:
      format: {enum: [trees, pmb, stagged]}
      train: {$ref: "#/$defs/file"}
      dev: {$ref: "#/$defs/file"}
      test: {$ref: "#/$defs/file"}
      synthetic: {$ref: "#/$defs/synthetic_sentences"}
      repeats:
        description: How often an epoch reads it.
        type: integer
        minimum: 1
        maximum: 100
        default: 1
  tuning:
    type: object
    additionalProperties: false
    properties:
      tuner: {enum: [risk, mert, none]}
      rounds:
        description: The default depends on the tuner.
        type: integer
        minimum: 1
        maximum: 100
      held_out:
        description: Tune on so many training pairs as well as on `dev`.
        type: integer
        minimum: 0
        maximum: 100000
      nbest: {type: integer, minimum: 2, maximum: 1000}
      restarts: {type: integer, minimum: 0, maximum: 1000}
      penalty: {type: number, exclusiveMinimum: 0}
  classifier:
    type: object
    additionalProperties: false
    properties:
      algorithm: {enum: [igtree, ib1, tribl]}
      weighting: {enum: [gain_ratio, information_gain]}
      k: {type: integer, minimum: 1, maximum: 1000}
      switch: {type: integer, minimum: 0, maximum: 100}
      decay: {type: number, minimum: 0}
      smoothing: {type: number, minimum: 0.000001}
  experiment:
    type: object
    additionalProperties: false
    properties:
      context:
        description: For each layer, how many words it reaches to either side of the phrase.
        type: object
        additionalProperties: false
        properties:
          word: {$ref: "#/$defs/reach"}
          pos: {$ref: "#/$defs/reach"}
          ccg: {$ref: "#/$defs/reach"}
          ltag: {$ref: "#/$defs/reach"}
          pair: {$ref: "#/$defs/reach"}
      classifier: {$ref: "#/$defs/classifier"}
      lexicon:
        description: In place of `context`, a network that reads the whole sentence.
        type: object
        additionalProperties: false
        properties:
          tags:
            type: array
            uniqueItems: true
            items: {enum: [pos, ccg, ltag]}
            default: []
          epochs: {type: integer, minimum: 1, maximum: 1000, default: 12}
          size: {type: integer, minimum: 8, maximum: 1024, default: 192}
      tuning: {$ref: "#/$defs/tuning"}
  reach: {type: integer, minimum: 1, maximum: 5}
