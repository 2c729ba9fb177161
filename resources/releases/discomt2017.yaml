title: DiscoMT 2017 pronoun prediction
address: https://hdl.handle.net/11234/1-2393
# The start of a test file's name.
test: "DiscoMT2017.{pair}.test"
pairs:
  de-en: {}
  en-de: {}
  en-fr: {}
  es-en: {forms: [data, data.filtered, filtered.data], optional: [NCv9]}
