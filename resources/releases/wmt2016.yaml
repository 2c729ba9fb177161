title: WMT 2016 pronoun prediction
address: https://hdl.handle.net/11372/LRT-2394 or https://data.statmt.org/wmt16/pronoun-task/
# The start of a test file's name.
test: "WMT2016.{pair}"
pairs:
  de-en: {}
  en-de: {}
  en-fr: {}
  fr-en: {forms: [data, data.filtered, filtered.data]}
