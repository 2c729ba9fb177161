# Remakes the weights that `lexchoice review` ships with. To review, you need not run this.
#
#   lexchoice run review --data DIR --system base
#   lexchoice review talk.en talk.fr --encoder runs/review/results/review/base.safetensors
#
# The text is Europarl, in the files of docs/data.md, and the synthetic passages of
# resources/review/passages/.
description: The weights of lexchoice review
get_data: |
  The text is a selection from Europarl, https://www.statmt.org/europarl/. Your own can replace it.

review:
  encoders:
    base: {model: FacebookAI/xlm-roberta-base, layers: 6, rank: 8}
    large: {model: FacebookAI/xlm-roberta-large, layers: 12, rank: 4}
  pairs:
    en-de:
      synthetic: 300
      repeats: 1
      real: 2200
      train:
        europarl:
          source: parallel/en-de/europarl.en.xz
          target: parallel/en-de/europarl.de.xz
          doc_ids: parallel/en-de/europarl.doc-ids.xz
        europarl-2000:
          source: parallel/en-de/europarl-2000.en.xz
          target: parallel/en-de/europarl-2000.de.xz
          doc_ids: parallel/en-de/europarl-2000.doc-ids.xz
    en-es: {synthetic: 200, repeats: 2}
    en-fr: {synthetic: 650, repeats: 2}
    en-it: {synthetic: 200, repeats: 2}
