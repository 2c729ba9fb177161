title: WMT 2016 pronoun prediction
address: https://hdl.handle.net/11372/LRT-2394 or https://data.statmt.org/wmt16/pronoun-task/
# The start of a test file's name, with `{pair}` for the pair.
test: ["WMT2016.{pair}"]
pairs:
  de-en: {filtered: true}
  en-de: {filtered: true}
  en-fr: {filtered: true}
  fr-en: {filtered: false}
