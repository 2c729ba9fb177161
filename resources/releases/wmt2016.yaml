title: WMT 2016 pronoun prediction
address: https://hdl.handle.net/11372/LRT-2394 or https://data.statmt.org/wmt16/pronoun-task/
# The start of a test file's name.
test: "WMT2016.{pair}"
least_lines: 1500000  # Of a pair's training text, which has about 2.4 million.
pairs:
  de-en: {}
  en-de: {}
  en-fr: {examples: {dev: 563}}
  fr-en: {forms: [data, data.filtered, filtered.data]}
