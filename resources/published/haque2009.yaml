# The test scores in the slides of Haque, Naskar, Ma and Way (2009), English to Chinese.
note: >-
  The published figures are from another split of BTEC (40,274, 489 and 486 sentences), with other
  taggers and with MERT, so only the gains can be compared.
baseline: 20.56
tables:
  One kind of context, with IGTree:
    - {context: {ccg: 1}, algorithm: igtree, bleu: 21.75}
    - {context: {ccg: 2}, algorithm: igtree, bleu: 21.52}
    - {context: {ltag: 1}, algorithm: igtree, bleu: 21.92}
    - {context: {ltag: 2}, algorithm: igtree, bleu: 21.34}
    - {context: {pos: 1}, algorithm: igtree, bleu: 21.52}
    - {context: {pos: 2}, algorithm: igtree, bleu: 21.70}
    - {context: {word: 1}, algorithm: igtree, bleu: 21.64}
    - {context: {word: 2}, algorithm: igtree, bleu: 21.59}
  Words and tags with one reach, with IGTree:
    - {context: {word: 1, ccg: 1}, algorithm: igtree, bleu: 21.52}
    - {context: {word: 2, ccg: 2}, algorithm: igtree, bleu: 21.53}
    - {context: {word: 1, ltag: 1}, algorithm: igtree, bleu: 21.64}
    - {context: {word: 2, ltag: 2}, algorithm: igtree, bleu: 21.37}
    - {context: {word: 1, pos: 1}, algorithm: igtree, bleu: 21.77}
    - {context: {word: 2, pos: 2}, algorithm: igtree, bleu: 21.89}
  Different reaches, with IGTree:
    - {context: {word: 2, ccg: 1}, algorithm: igtree, bleu: 22.01}
    - {context: {word: 2, ltag: 1}, algorithm: igtree, bleu: 21.38}
    - {context: {word: 2, pos: 1}, algorithm: igtree, bleu: 21.61}
    - {context: {pos: 2, ccg: 1}, algorithm: igtree, bleu: 21.08}
  CCG with LTAG, with IGTree:
    - {context: {ccg: 1, ltag: 1}, algorithm: igtree, bleu: 22.11}
  IB1 and TRIBL:
    - {context: {ccg: 1}, algorithm: ib1, bleu: 22.08}
    - {context: {ltag: 1}, algorithm: ib1, bleu: 22.06}
    - {context: {ccg: 1, ltag: 1}, algorithm: ib1, bleu: 21.72}
    - {context: {pair: 1}, algorithm: ib1, bleu: 22.03}
    - {context: {ccg: 1}, algorithm: tribl, bleu: 22.18}
    - {context: {ltag: 1}, algorithm: tribl, bleu: 21.39}
    - {context: {ccg: 1, ltag: 1}, algorithm: tribl, bleu: 22.00}
    - {context: {pair: 1}, algorithm: tribl, bleu: 22.13}
# Sentences on which their best system is better than, worse than and equal to the baseline.
sentences:
  nist: [76, 61, 349]
  wer: [50, 52, 384]
  per: [50, 53, 383]
