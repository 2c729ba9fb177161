# Written by `make schemas` from workflow/lexchoice/config/.
$schema: https://json-schema.org/draft/2020-12/schema
additionalProperties: false
description: A language pair of the pronoun task.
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
  languages:
    default: []
    description: The source's and the target's code.
    items:
      type: string
    maxItems: 2
    minItems: 2
    title: Languages
    type: array
  triggers:
    default: []
    description: The source pronouns, in any case.
    items:
      minLength: 1
      type: string
    title: Triggers
    type: array
  null_subjects:
    default: false
    description: Verbs without a subject are triggers.
    title: Null Subjects
    type: boolean
  skip_endings:
    default: []
    description: A trigger linked to such a word, and to no class, gives no example.
    items:
      minLength: 1
      type: string
    title: Skip Endings
    type: array
  classes:
    description: The pronouns to choose among. OTHER is added.
    items:
      minLength: 1
      type: string
    maxItems: 100
    minItems: 1
    title: Classes
    type: array
  merges:
    additionalProperties:
      minLength: 1
      type: string
    default: {}
    description: Other spellings, each with its class.
    propertyNames:
      minLength: 1
    title: Merges
    type: object
  metric:
    default: macro_recall
    description: The official score.
    enum:
    - macro_recall
    - macro_f1
    - accuracy
    title: Metric
    type: string
  interchangeable:
    default: []
    description: Classes that differ only by a translator's habit.
    items:
      minLength: 1
      type: string
    title: Interchangeable
    type: array
required:
- classes
title: PairFile
type: object
