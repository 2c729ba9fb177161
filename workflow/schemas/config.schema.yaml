# Written by `make schemas` from workflow/lexchoice/config/.
$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  Classifier:
    additionalProperties: false
    properties:
      algorithm:
        default: tribl
        enum:
        - igtree
        - ib1
        - tribl
        title: Algorithm
        type: string
      weighting:
        default: gain_ratio
        enum:
        - gain_ratio
        - information_gain
        title: Weighting
        type: string
      k:
        default: 1
        maximum: 1000
        minimum: 1
        title: K
        type: integer
      switch:
        default: 1
        maximum: 100
        minimum: 0
        title: Switch
        type: integer
      decay:
        default: 0
        minimum: 0
        title: Decay
        type: number
      smoothing:
        default: 0.03
        minimum: 1.0e-06
        title: Smoothing
        type: number
    title: Classifier
    type: object
  Cnn:
    additionalProperties: false
    description: What all networks share.
    properties:
      embedding_size:
        default: 100
        maximum: 2048
        minimum: 1
        title: Embedding Size
        type: integer
      kernel_size:
        default: 10
        maximum: 100
        minimum: 1
        title: Kernel Size
        type: integer
      context:
        default: 50
        description: The most tokens in an area.
        maximum: 1000
        minimum: 1
        title: Context
        type: integer
      anchor_padding:
        default: 5
        description: Between an area and its anchor.
        maximum: 100
        minimum: 0
        title: Anchor Padding
        type: integer
      activation:
        default: tanh
        enum:
        - linear
        - relu
        - tanh
        title: Activation
        type: string
      engine:
        default: auto
        description: '`auto` is `torch` in a job with a GPU, and else `compiled`.'
        enum:
        - auto
        - compiled
        - torch
        title: Engine
        type: string
    title: Cnn
    type: object
  Context:
    additionalProperties: false
    description: How many words the encoder reads around a placeholder, and around its trigger.
    properties:
      target_before:
        default: 36
        maximum: 200
        minimum: 1
        title: Target Before
        type: integer
      target_after:
        default: 10
        maximum: 200
        minimum: 0
        title: Target After
        type: integer
      source_before:
        default: 6
        maximum: 200
        minimum: 0
        title: Source Before
        type: integer
      source_after:
        default: 6
        maximum: 200
        minimum: 0
        title: Source After
        type: integer
    title: Context
    type: object
  Download:
    additionalProperties: false
    properties:
      url:
        title: Url
        type: string
      sha256:
        anyOf:
        - type: string
        - type: 'null'
        default: null
        description: By default, that of its first use.
        title: Sha256
      size:
        anyOf:
        - minimum: 0
          type: integer
        - type: 'null'
        default: null
        description: In bytes. With it, a copy under `data` may have any name.
        title: Size
      member:
        anyOf:
        - minLength: 1
          type: string
        - type: 'null'
        default: null
        description: The file to take from an archive.
        title: Member
    required:
    - url
    title: Download
    type: object
  EncoderSettings:
    additionalProperties: false
    description: The pretrained member of `best`.
    properties:
      layers:
        anyOf:
        - minimum: 1
          type: integer
        - type: 'null'
        default: null
        description: 'How many top layers are tuned: 12, or 24 on lemmas or with `gpu`.'
        title: Layers
      rank:
        default: 16
        maximum: 1024
        minimum: 1
        title: Rank
        type: integer
      words:
        default: 100000
        description: For each snapshot; 1,000,000 with `gpu`.
        minimum: 1
        title: Words
        type: integer
      batch_tokens:
        default: 640
        description: 2,560 with `gpu`.
        minimum: 1
        title: Batch Tokens
        type: integer
      learning_rate:
        default: 0.0004
        exclusiveMinimum: 0
        title: Learning Rate
        type: number
      balance:
        default: 0.75
        description: 1 draws all classes equally often.
        maximum: 1
        minimum: 0
        title: Balance
        type: number
      in_domain_weight:
        default: 3
        exclusiveMinimum: 0
        title: In Domain Weight
        type: number
      context:
        $ref: '#/$defs/Context'
      model:
        default: FacebookAI/xlm-roberta-large
        description: A name on the Hugging Face hub, or a folder.
        minLength: 1
        title: Model
        type: string
      revision:
        anyOf:
        - minLength: 1
          type: string
        - type: 'null'
        default: null
        description: A branch, tag or commit on the hub.
        title: Revision
    title: EncoderSettings
    type: object
  Experiment:
    additionalProperties: false
    properties:
      context:
        additionalProperties:
          maximum: 5
          minimum: 1
          type: integer
        default: {}
        description: For each layer, how many words it reaches to either side of the phrase.
        propertyNames:
          enum:
          - word
          - pos
          - ccg
          - ltag
          - pair
        title: Context
        type: object
      classifier:
        anyOf:
        - $ref: '#/$defs/Classifier'
        - type: 'null'
        default: null
      neural:
        anyOf:
        - $ref: '#/$defs/NeuralSettings'
        - type: 'null'
        default: null
      tuning:
        $ref: '#/$defs/Tuning'
    title: Experiment
    type: object
  NetworkSettings:
    additionalProperties: false
    properties:
      corpus:
        default: in_domain
        enum:
        - all
        - in_domain
        title: Corpus
        type: string
      class_weighting:
        default: false
        description: Give every class the same total weight.
        title: Class Weighting
        type: boolean
      optimiser:
        default: adam
        enum:
        - adam
        - rmsprop
        title: Optimiser
        type: string
      learning_rate:
        default: 0.001
        exclusiveMinimum: 0
        title: Learning Rate
        type: number
      batch_size:
        default: 100
        minimum: 1
        title: Batch Size
        type: integer
      filters:
        default: 100
        maximum: 2048
        minimum: 1
        title: Filters
        type: integer
    title: NetworkSettings
    type: object
  NeuralSettings:
    additionalProperties: false
    description: In place of `context`, an encoder-decoder that guides the search and rescores its lists.
    properties:
      tags:
        default: []
        items:
          enum:
          - pos
          - ccg
          - ltag
          type: string
        title: Tags
        type: array
      epochs:
        default: 12
        maximum: 1000
        minimum: 1
        title: Epochs
        type: integer
      size:
        default: 192
        maximum: 1024
        minimum: 8
        multipleOf: 4
        title: Size
        type: integer
    title: NeuralSettings
    type: object
  Ngram:
    additionalProperties: false
    properties:
      order:
        default: 6
        maximum: 6
        minimum: 2
        title: Order
        type: integer
      posteriors:
        default: paper
        description: The paper's best-path approximation, or exact marginals.
        enum:
        - paper
        - exact
        title: Posteriors
        type: string
    title: Ngram
    type: object
  PairSettings:
    additionalProperties: false
    properties:
      definition:
        default: ''
        description: A bundled pair or a pair's file. By default, the key.
        title: Definition
        type: string
      release:
        anyOf:
        - enum:
          - discomt2017
          - wmt2016
          type: string
        - type: 'null'
        default: null
        description: Take the corpora from this release.
        title: Release
      official:
        anyOf:
        - enum:
          - discomt2017
          - wmt2016
          type: string
        - type: 'null'
        default: null
        description: Set by `release` if the data is all its.
        title: Official
      train:
        additionalProperties:
          anyOf:
          - $ref: '#/$defs/PronounCorpus'
          - items:
              $ref: '#/$defs/PronounCorpus'
            type: array
        default: {}
        description: The training corpora, by name.
        title: Train
        type: object
      in_domain:
        anyOf:
        - items:
            type: string
          minItems: 1
          type: array
        - type: 'null'
        default: null
        description: Those like the test text. By default, all.
        title: In Domain
      vocabulary:
        anyOf:
        - items:
            type: string
          minItems: 1
          type: array
        - type: 'null'
        default: null
        description: Those that give the networks' words.
        title: Vocabulary
      evaluation:
        additionalProperties:
          anyOf:
          - $ref: '#/$defs/PronounCorpus'
          - items:
              $ref: '#/$defs/PronounCorpus'
            type: array
        default: {}
        description: The weights are fitted on `dev`.
        title: Evaluation
        type: object
      members:
        additionalProperties:
          additionalProperties:
            oneOf:
            - minLength: 1
              type: string
            - $ref: '#/$defs/Download'
          type: object
        default: {}
        description: 'Your own members: for each, a posterior table by evaluation set.'
        title: Members
        type: object
      preparation:
        anyOf:
        - $ref: '#/$defs/Preparation'
        - type: 'null'
        default: null
        description: Overrides keys of the pair's file.
      epochs:
        additionalProperties:
          maximum: 200
          minimum: 0
          type: integer
        default:
          A: 3
          B: 20
        description: The networks in use, with the snapshots of each.
        title: Epochs
        type: object
      encoder_snapshots:
        default: 4
        description: How long the encoder trains.
        maximum: 200
        minimum: 1
        title: Encoder Snapshots
        type: integer
      encoder_classes:
        anyOf:
        - type: string
        - type: 'null'
        default: null
        description: A finer pair to train the encoder on.
        title: Encoder Classes
      metric:
        anyOf:
        - enum:
          - macro_recall
          - macro_f1
          - accuracy
          type: string
        - type: 'null'
        default: null
        description: What `best` and `combined` decide for.
        title: Metric
    title: PairSettings
    type: object
  Preparation:
    additionalProperties: false
    description: The keys that a config may override.
    properties:
      target:
        default: lemma
        description: The target side's form.
        enum:
        - lemma
        - inflected
        title: Target
        type: string
      subject_filter:
        default: true
        description: Only subjects are triggers.
        title: Subject Filter
        type: boolean
      max_tokens:
        default: 100
        description: Of a side of a training pair.
        maximum: 1000
        minimum: 1
        title: Max Tokens
        type: integer
      max_ratio:
        default: 2
        description: Of the lengths of a training pair's sides.
        minimum: 1
        title: Max Ratio
        type: number
      aligner_lines:
        default: 300000
        description: The most that train the aligner.
        minimum: 1
        title: Aligner Lines
        type: integer
    title: Preparation
    type: object
  PronounCorpus:
    additionalProperties: false
    properties:
      source:
        anyOf:
        - oneOf:
          - minLength: 1
            type: string
          - $ref: '#/$defs/Download'
        - type: 'null'
        default: null
        description: Plain text, subtitles, or a test set's XML or SGML.
        title: Source
      bilingual:
        anyOf:
        - oneOf:
          - minLength: 1
            type: string
          - $ref: '#/$defs/Download'
        - type: 'null'
        default: null
        description: 'Both sides in one file: TMX, XLIFF, PO, CSV, XLSX or WMT''s XML.'
        title: Bilingual
      tsv:
        anyOf:
        - oneOf:
          - minLength: 1
            type: string
          - $ref: '#/$defs/Download'
        - type: 'null'
        default: null
        description: Both sides as tab-separated columns.
        title: Tsv
      columns:
        anyOf:
        - items:
            maximum: 1000
            minimum: 1
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        - type: 'null'
        default: null
        description: The two columns of a table, from 1.
        title: Columns
      system:
        anyOf:
        - minLength: 1
          type: string
        - type: 'null'
        default: null
        description: Take this system's translation, in place of the reference.
        title: System
      check_languages:
        anyOf:
        - type: boolean
        - type: 'null'
        default: null
        description: If false, text that seems to be in another language is taken.
        title: Check Languages
      alignments:
        anyOf:
        - oneOf:
          - minLength: 1
            type: string
          - $ref: '#/$defs/Download'
        - type: 'null'
        default: null
        description: Your own links between the words.
        title: Alignments
      shards:
        anyOf:
        - maximum: 1000
          minimum: 1
          type: integer
        - type: 'null'
        default: null
        description: How many jobs prepare the text.
        title: Shards
      from_rule:
        anyOf:
        - type: boolean
        - type: 'null'
        default: null
        description: An importing workflow makes these files.
        title: From Rule
      file:
        anyOf:
        - oneOf:
          - minLength: 1
            type: string
          - $ref: '#/$defs/Download'
        - type: 'null'
        default: null
        description: A task file.
        title: File
      target:
        anyOf:
        - oneOf:
          - minLength: 1
            type: string
          - $ref: '#/$defs/Download'
        - type: 'null'
        default: null
        description: The translation of `source`.
        title: Target
      text_of:
        anyOf:
        - oneOf:
          - minLength: 1
            type: string
          - $ref: '#/$defs/Download'
        - type: 'null'
        default: null
        description: A labelled 2015 task file, read as text.
        title: Text Of
      realign:
        anyOf:
        - type: boolean
        - type: 'null'
        default: null
        description: Align `text_of` anew.
        title: Realign
      doc_ids:
        anyOf:
        - oneOf:
          - minLength: 1
            type: string
          - $ref: '#/$defs/Download'
        - type: 'null'
        default: null
        description: A document id for each line.
        title: Doc Ids
      synthetic:
        anyOf:
        - $ref: '#/$defs/SyntheticDocuments'
        - type: 'null'
        default: null
      split:
        anyOf:
        - $ref: '#/$defs/Split'
        - type: 'null'
        default: null
    title: PronounCorpus
    type: object
  Pronouns:
    additionalProperties: false
    properties:
      systems:
        default:
        - lm
        - paper
        - best
        items:
          enum:
          - lm
          - cnn
          - paper
          - best
          type: string
        minItems: 1
        title: Systems
        type: array
      min_count:
        default: 2
        description: Rarer words are unknown to the networks.
        minimum: 1
        title: Min Count
        type: integer
      ngram:
        $ref: '#/$defs/Ngram'
      cnn:
        $ref: '#/$defs/Cnn'
      networks:
        additionalProperties:
          $ref: '#/$defs/NetworkSettings'
        default: {}
        description: A to E are the paper's. Change keys, or add more.
        title: Networks
        type: object
      encoder:
        $ref: '#/$defs/EncoderSettings'
      pairs:
        additionalProperties:
          $ref: '#/$defs/PairSettings'
        default: {}
        title: Pairs
        type: object
    title: Pronouns
    type: object
  Review:
    additionalProperties: false
    properties:
      encoders:
        additionalProperties:
          $ref: '#/$defs/ReviewEncoder'
        description: Each gives one file of weights, for all pairs.
        minProperties: 1
        title: Encoders
        type: object
      pairs:
        additionalProperties:
          $ref: '#/$defs/ReviewPair'
        description: What they are tuned on.
        minProperties: 1
        title: Pairs
        type: object
    required:
    - encoders
    - pairs
    title: Review
    type: object
  ReviewCorpus:
    additionalProperties: false
    properties:
      source:
        anyOf:
        - oneOf:
          - minLength: 1
            type: string
          - $ref: '#/$defs/Download'
        - type: 'null'
        default: null
        description: Plain text, subtitles, or a test set's XML or SGML.
        title: Source
      bilingual:
        anyOf:
        - oneOf:
          - minLength: 1
            type: string
          - $ref: '#/$defs/Download'
        - type: 'null'
        default: null
        description: 'Both sides in one file: TMX, XLIFF, PO, CSV, XLSX or WMT''s XML.'
        title: Bilingual
      tsv:
        anyOf:
        - oneOf:
          - minLength: 1
            type: string
          - $ref: '#/$defs/Download'
        - type: 'null'
        default: null
        description: Both sides as tab-separated columns.
        title: Tsv
      columns:
        anyOf:
        - items:
            maximum: 1000
            minimum: 1
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        - type: 'null'
        default: null
        description: The two columns of a table, from 1.
        title: Columns
      system:
        anyOf:
        - minLength: 1
          type: string
        - type: 'null'
        default: null
        description: Take this system's translation, in place of the reference.
        title: System
      check_languages:
        anyOf:
        - type: boolean
        - type: 'null'
        default: null
        description: If false, text that seems to be in another language is taken.
        title: Check Languages
      alignments:
        anyOf:
        - oneOf:
          - minLength: 1
            type: string
          - $ref: '#/$defs/Download'
        - type: 'null'
        default: null
        description: Your own links between the words.
        title: Alignments
      shards:
        anyOf:
        - maximum: 1000
          minimum: 1
          type: integer
        - type: 'null'
        default: null
        description: How many jobs prepare the text.
        title: Shards
      from_rule:
        anyOf:
        - type: boolean
        - type: 'null'
        default: null
        description: An importing workflow makes these files.
        title: From Rule
      target:
        anyOf:
        - oneOf:
          - minLength: 1
            type: string
          - $ref: '#/$defs/Download'
        - type: 'null'
        default: null
        description: The translation of `source`.
        title: Target
      doc_ids:
        anyOf:
        - oneOf:
          - minLength: 1
            type: string
          - $ref: '#/$defs/Download'
        - type: 'null'
        default: null
        description: A document id for each line.
        title: Doc Ids
    title: ReviewCorpus
    type: object
  ReviewEncoder:
    additionalProperties: false
    properties:
      model:
        default: FacebookAI/xlm-roberta-large
        description: A name on the Hugging Face hub, or a folder.
        minLength: 1
        title: Model
        type: string
      revision:
        anyOf:
        - minLength: 1
          type: string
        - type: 'null'
        default: null
        description: A branch, tag or commit on the hub.
        title: Revision
      layers:
        default: 6
        description: How many top layers are tuned.
        minimum: 1
        title: Layers
        type: integer
      rank:
        default: 8
        maximum: 1024
        minimum: 1
        title: Rank
        type: integer
      learning_rate:
        default: 0.0004
        exclusiveMinimum: 0
        title: Learning Rate
        type: number
      batch_size:
        default: 8
        minimum: 1
        title: Batch Size
        type: integer
    title: ReviewEncoder
    type: object
  ReviewPair:
    additionalProperties: false
    properties:
      synthetic:
        default: 0
        description: Pronouns of passages with slots.
        minimum: 0
        title: Synthetic
        type: integer
      repeats:
        default: 0
        description: Of each passage that is written out.
        minimum: 0
        title: Repeats
        type: integer
      real:
        default: 0
        description: Pronouns drawn from `train`.
        minimum: 0
        title: Real
        type: integer
      careless:
        default: 0.3
        description: The share of those with wrong pronouns around them.
        maximum: 1
        minimum: 0
        title: Careless
        type: number
      train:
        additionalProperties:
          $ref: '#/$defs/ReviewCorpus'
        default: {}
        description: Human translations.
        title: Train
        type: object
    title: ReviewPair
    type: object
  Search:
    additionalProperties: false
    properties:
      beam:
        default: 100
        maximum: 10000
        minimum: 1
        title: Beam
        type: integer
      distortion_limit:
        default: 6
        maximum: 40
        minimum: 0
        title: Distortion Limit
        type: integer
      options:
        default: 20
        maximum: 300
        minimum: 1
        title: Options
        type: integer
    title: Search
    type: object
  Split:
    additionalProperties: false
    description: How much of a training corpus is set aside as the evaluation sets `dev` and `test`.
    properties:
      dev:
        default: 0
        minimum: 0
        title: Dev
        type: integer
      test:
        default: 0
        minimum: 0
        title: Test
        type: integer
      unit:
        default: documents
        enum:
        - documents
        - sentences
        title: Unit
        type: string
    title: Split
    type: object
  SyntheticDocuments:
    additionalProperties: false
    properties:
      documents:
        minimum: 1
        title: Documents
        type: integer
      seed:
        minimum: 0
        title: Seed
        type: integer
    required:
    - documents
    - seed
    title: SyntheticDocuments
    type: object
  SyntheticSentences:
    additionalProperties: false
    properties:
      sentences:
        minimum: 1
        title: Sentences
        type: integer
      seed:
        minimum: 0
        title: Seed
        type: integer
    required:
    - sentences
    - seed
    title: SyntheticSentences
    type: object
  Tables:
    additionalProperties: false
    description: Your own tables in Moses' formats, in place of the estimated ones.
    properties:
      phrases:
        oneOf:
        - minLength: 1
          type: string
        - $ref: '#/$defs/Download'
        title: Phrases
      reordering:
        oneOf:
        - minLength: 1
          type: string
        - $ref: '#/$defs/Download'
        title: Reordering
    required:
    - phrases
    - reordering
    title: Tables
    type: object
  TaggerSettings:
    additionalProperties: false
    properties:
      epochs:
        default: 8
        maximum: 1000
        minimum: 1
        title: Epochs
        type: integer
      size:
        default: 160
        maximum: 1024
        minimum: 8
        title: Size
        type: integer
      treebanks:
        additionalProperties:
          $ref: '#/$defs/Treebank'
        default: {}
        title: Treebanks
        type: object
    title: TaggerSettings
    type: object
  Translation:
    additionalProperties: false
    properties:
      languages:
        description: Source and target.
        items:
          type: string
        maxItems: 2
        minItems: 2
        title: Languages
        type: array
      tokenised:
        default: false
        description: Take the text as it is.
        title: Tokenised
        type: boolean
      factors:
        default: []
        description: The tags that follow each source word.
        items:
          enum:
          - pos
          - ccg
          - ltag
          type: string
        title: Factors
        type: array
      chinese_script:
        anyOf:
        - enum:
          - simplified
          - traditional
          type: string
        - type: 'null'
        default: null
        title: Chinese Script
      train:
        additionalProperties:
          $ref: '#/$defs/TranslationCorpus'
        minProperties: 1
        title: Train
        type: object
      evaluation:
        additionalProperties:
          $ref: '#/$defs/TranslationCorpus'
        default: {}
        description: The weights are tuned on `dev`.
        title: Evaluation
        type: object
      max_tokens:
        default: 100
        maximum: 1000
        minimum: 1
        title: Max Tokens
        type: integer
      max_ratio:
        default: 9
        minimum: 1
        title: Max Ratio
        type: number
      aligner_lines:
        default: 300000
        minimum: 1
        title: Aligner Lines
        type: integer
      phrase_length:
        default: 7
        maximum: 8
        minimum: 1
        title: Phrase Length
        type: integer
      lm_order:
        default: 5
        maximum: 6
        minimum: 2
        title: Lm Order
        type: integer
      tables:
        anyOf:
        - $ref: '#/$defs/Tables'
        - type: 'null'
        default: null
      search:
        $ref: '#/$defs/Search'
      tuning:
        $ref: '#/$defs/Tuning'
      compare_tuners:
        anyOf:
        - maximum: 10
          minimum: 2
          type: integer
        - type: 'null'
        default: null
        description: Cross-validate both tuners on `dev`, in this many folds.
        title: Compare Tuners
      classifier:
        $ref: '#/$defs/Classifier'
      tagger:
        $ref: '#/$defs/TaggerSettings'
      experiments:
        additionalProperties:
          $ref: '#/$defs/Experiment'
        default: {}
        description: '`baseline` is always among them.'
        title: Experiments
        type: object
      published:
        anyOf:
        - const: haque2009
          type: string
        - type: 'null'
        default: null
        description: Figures for the report.
        title: Published
    required:
    - languages
    - train
    title: Translation
    type: object
  TranslationCorpus:
    additionalProperties: false
    properties:
      source:
        anyOf:
        - oneOf:
          - minLength: 1
            type: string
          - $ref: '#/$defs/Download'
        - type: 'null'
        default: null
        description: Plain text, subtitles, or a test set's XML or SGML.
        title: Source
      bilingual:
        anyOf:
        - oneOf:
          - minLength: 1
            type: string
          - $ref: '#/$defs/Download'
        - type: 'null'
        default: null
        description: 'Both sides in one file: TMX, XLIFF, PO, CSV, XLSX or WMT''s XML.'
        title: Bilingual
      tsv:
        anyOf:
        - oneOf:
          - minLength: 1
            type: string
          - $ref: '#/$defs/Download'
        - type: 'null'
        default: null
        description: Both sides as tab-separated columns.
        title: Tsv
      columns:
        anyOf:
        - items:
            maximum: 1000
            minimum: 1
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        - type: 'null'
        default: null
        description: The two columns of a table, from 1.
        title: Columns
      system:
        anyOf:
        - minLength: 1
          type: string
        - type: 'null'
        default: null
        description: Take this system's translation, in place of the reference.
        title: System
      check_languages:
        anyOf:
        - type: boolean
        - type: 'null'
        default: null
        description: If false, text that seems to be in another language is taken.
        title: Check Languages
      alignments:
        anyOf:
        - oneOf:
          - minLength: 1
            type: string
          - $ref: '#/$defs/Download'
        - type: 'null'
        default: null
        description: Your own links between the words.
        title: Alignments
      shards:
        anyOf:
        - maximum: 1000
          minimum: 1
          type: integer
        - type: 'null'
        default: null
        description: How many jobs prepare the text.
        title: Shards
      from_rule:
        anyOf:
        - type: boolean
        - type: 'null'
        default: null
        description: An importing workflow makes these files.
        title: From Rule
      target:
        anyOf:
        - oneOf:
          - minLength: 1
            type: string
          - $ref: '#/$defs/Download'
        - items:
            oneOf:
            - minLength: 1
              type: string
            - $ref: '#/$defs/Download'
          type: array
        - type: 'null'
        default: null
        description: An evaluation set may list several.
        title: Target
      synthetic:
        anyOf:
        - $ref: '#/$defs/SyntheticSentences'
        - type: 'null'
        default: null
      split:
        anyOf:
        - $ref: '#/$defs/Split'
        - type: 'null'
        default: null
    title: TranslationCorpus
    type: object
  Treebank:
    additionalProperties: false
    properties:
      format:
        enum:
        - trees
        - pmb
        - stagged
        title: Format
        type: string
      train:
        anyOf:
        - oneOf:
          - minLength: 1
            type: string
          - $ref: '#/$defs/Download'
        - type: 'null'
        default: null
        title: Train
      dev:
        anyOf:
        - oneOf:
          - minLength: 1
            type: string
          - $ref: '#/$defs/Download'
        - type: 'null'
        default: null
        title: Dev
      test:
        anyOf:
        - oneOf:
          - minLength: 1
            type: string
          - $ref: '#/$defs/Download'
        - type: 'null'
        default: null
        title: Test
      synthetic:
        anyOf:
        - $ref: '#/$defs/SyntheticSentences'
        - type: 'null'
        default: null
      repeats:
        default: 1
        description: How often an epoch reads it.
        maximum: 100
        minimum: 1
        title: Repeats
        type: integer
    required:
    - format
    title: Treebank
    type: object
  Tuning:
    additionalProperties: false
    properties:
      tuner:
        default: risk
        enum:
        - risk
        - mert
        - none
        title: Tuner
        type: string
      rounds:
        anyOf:
        - maximum: 100
          minimum: 1
          type: integer
        - type: 'null'
        default: null
        description: By default 4, or 12 for MERT.
        title: Rounds
      held_out:
        anyOf:
        - maximum: 100000
          minimum: 0
          type: integer
        - type: 'null'
        default: null
        description: Training pairs to tune on as well. By default a twentieth, and at most 500.
        title: Held Out
      nbest:
        default: 100
        maximum: 1000
        minimum: 2
        title: Nbest
        type: integer
      restarts:
        default: 20
        maximum: 1000
        minimum: 0
        title: Restarts
        type: integer
      penalty:
        default: 100
        exclusiveMinimum: 0
        title: Penalty
        type: number
    title: Tuning
    type: object
additionalProperties: false
description: A lexchoice config.
properties:
  description:
    default: ''
    description: The report's title.
    title: Description
    type: string
  data:
    default: .
    description: Where relative corpus paths start.
    title: Data
    type: string
  seeds:
    default:
    - 1
    description: Training and tuning are done once for each.
    items:
      minimum: 0
      type: integer
    minItems: 1
    title: Seeds
    type: array
  spacy:
    additionalProperties:
      minLength: 1
      type: string
    default: {}
    description: For a language, a spaCy model or its folder.
    title: Spacy
    type: object
  gpu:
    default: false
    description: The encoder and the large networks use a GPU.
    title: Gpu
    type: boolean
  overlap:
    default: remove
    description: What becomes of training text that repeats evaluation text.
    enum:
    - remove
    - keep
    title: Overlap
    type: string
  get_data:
    default: ''
    description: Where the corpora come from, if one is missing.
    title: Get Data
    type: string
  only_pairs:
    anyOf:
    - items:
        type: string
      minItems: 1
      type: array
    - type: 'null'
    default: null
    description: Run just these. Set by `--pair`.
    title: Only Pairs
  only_systems:
    anyOf:
    - items:
        type: string
      minItems: 1
      type: array
    - type: 'null'
    default: null
    description: Run just these. Set by `--system`.
    title: Only Systems
  pronouns:
    $ref: '#/$defs/Pronouns'
  translation:
    anyOf:
    - $ref: '#/$defs/Translation'
    - type: 'null'
    default: null
  review:
    anyOf:
    - $ref: '#/$defs/Review'
    - type: 'null'
    default: null
  variants:
    additionalProperties:
      type: object
    default: {}
    description: Each names settings that differ from the rest.
    title: Variants
    type: object
title: Config
type: object
