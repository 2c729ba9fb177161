title: DiscoMT 2017 pronoun prediction
address: https://hdl.handle.net/11234/1-2393
# The start of a test file's name.
test: "DiscoMT2017.{pair}.test"
least_lines: 1500000  # Of a pair's training text, which has about 2.4 million.
# With these numbers of examples, both accuracies of each pair in Hardmeier's Table 2 are whole counts.
pairs:
  de-en: {examples: {test: 234}}
  en-de: {examples: {test: 184}}
  en-fr: {examples: {test: 181}}
  es-en: {examples: {test: 183}, forms: [data, data.filtered, filtered.data], optional: [NCv9]}
