# Hardmeier (2017), on the official test sets of DiscoMT 2017.
scores:  # Table 2: `paper` is the primary system, and `lm` the contrastive one.
  de-en:
    paper: {macro_recall: 62.18, accuracy: 79.49}
    lm: {macro_recall: 51.12, accuracy: 69.23}
  en-de:
    paper: {macro_recall: 58.41, accuracy: 71.20}
    lm: {macro_recall: 56.80, accuracy: 69.02}
  en-fr:
    paper: {macro_recall: 62.86, accuracy: 73.48}
    lm: {macro_recall: 58.95, accuracy: 71.82}
  es-en:
    paper: {macro_recall: 52.32, accuracy: 54.10}
    lm: {macro_recall: 42.19, accuracy: 46.45}
weights:  # Table 3.
  de-en: {lm: 0.5437, A: 0.1886, B: 0.2677}
  en-de: {lm: 0.7676, A: 0.0062, B: 0.2262}
  en-fr: {lm: 0.4552, A: 0.2957, B: 0.2490}
  es-en: {lm: 0.2931, B: 0.1825, C: 0.3339, D: 0.0674, E: 0.1230}
epochs:  # Table 1.
  de-en: {A: 1, B: 15}
  en-de: {A: 3, B: 20}
  en-fr: {A: 3, B: 20}
  es-en: {B: 20, C: 20, D: 20, E: 20}
