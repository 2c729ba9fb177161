title: DiscoMT 2017 pronoun prediction
address: https://hdl.handle.net/11234/1-2393
# The start of a test file's name, with `{pair}` for the pair.
test: ["DiscoMT2017.{pair}.test", "DiscoMT2017.{pair}"]
pairs:
  de-en: {filtered: true}
  en-de: {filtered: true}
  en-fr: {filtered: true}
  es-en: {filtered: false, optional: [NCv9]}
