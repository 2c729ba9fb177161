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
