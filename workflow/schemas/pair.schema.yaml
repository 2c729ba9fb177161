$schema: https://json-schema.org/draft/2020-12/schema
title: A language pair of the pronoun task
type: object
additionalProperties: false
required: [classes]
properties:
  classes:
    description: The pronouns to choose among. OTHER is added as the last class.
    type: array
    minItems: 1
    maxItems: 100
    uniqueItems: true
    items:
      type: string
      pattern: '^(?!NONE$)[^\W\d_]\S*$'
      x-expected: one word that starts with a letter (NONE is reserved)
  merges:
    description: Other spellings of a class, as `spelling:` and the class.
    type: object
    additionalProperties: {type: string}
    default: {}
  metric:
    description: The official score.
    enum: [macro_recall, macro_f1, accuracy]
    default: macro_recall
  agreement:
    description: The classes that differ only in agreeing with the antecedent. `review` checks these.
    type: array
    minItems: 2
    uniqueItems: true
    items: {type: string}
  languages:
    description: The codes of the source and target language. Plain text needs this and a trigger.
    type: array
    minItems: 2
    maxItems: 2
    items: {type: string, pattern: "^[a-z]{2,3}$", x-expected: a code such as en}
  triggers:
    description: The source pronouns, in any case.
    type: array
    items: {type: string, minLength: 1}
    default: []
  null_subjects:
    description: Third-person verbs without a subject are triggers.
    type: boolean
    default: false
  skip_endings:
    description: A trigger gives no example if it is linked to such a word and to no class word.
    type: array
    items: {type: string, minLength: 1}
    default: []
  subject_filter:
    description: Only pronouns that are subjects are triggers.
    type: boolean
    default: true
  target:
    description: The form of the target side, `lemma|POS` or inflected words.
    enum: [lemma, inflected]
    default: lemma
  max_tokens:
    description: Training leaves out a pair with a longer side.
    type: integer
    minimum: 1
    maximum: 1000
    default: 100
  max_ratio:
    description: Training leaves out a pair with a side over this many times the other, plus 5 tokens.
    type: number
    minimum: 1
    default: 2
  aligner_lines:
    description: The aligner is trained on at most this many pairs, evenly spaced.
    type: integer
    minimum: 1
    default: 300000
