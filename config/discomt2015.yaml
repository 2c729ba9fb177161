# The paper's en-fr system on the official development and test sets of DiscoMT 2015.
#
#   lexchoice run discomt2015 --data DIR
#
# docs/data.md describes the files of DIR/discomt2015/.
description: The en-fr system of Hardmeier (2017) on the DiscoMT 2015 test set
overlap: keep  # The corpora stay as they were published. The report counts the overlap.
get_data: |
  The development and test sets are DiscoMT 2015's, from https://hdl.handle.net/11372/LRT-1611.
  The training files are an unpublished selection, which that release's own can replace.
  `lexchoice run quickstart` downloads its own text.

pronouns:
  systems: [lm, cnn, paper, best]
  # The talks are a twentieth of the examples. With this, they are two thirds of the training.
  encoder: {in_domain_weight: 10}
  pairs:
    en-fr: &english-french
      train:
        europarl:
          file: discomt2015/europarl.en-fr.data.xz
          doc_ids: discomt2015/europarl.en-fr.doc-ids.xz
        news:
          file: discomt2015/news.en-fr.data.xz
          doc_ids: discomt2015/news.en-fr.doc-ids.xz
        talks:
          file: discomt2015/talks.en-fr.data.xz
          doc_ids: discomt2015/talks.en-fr.doc-ids.xz
      in_domain: [talks]
      # The paper takes its vocabularies from the in-domain corpus, which is too small here.
      vocabulary: [europarl, news, talks]
      evaluation:
        dev:
          file: discomt2015/TEDdev.en-fr.data
          doc_ids: discomt2015/TEDdev.en-fr.doc-ids
        test:
          file: discomt2015/DiscoMT2015.en-fr.data
          doc_ids: discomt2015/DiscoMT2015.en-fr.doc-ids
      epochs: {A: 3, B: 20}
      # Both pairs use one encoder, trained on the finer classes.
      encoder_classes: en-fr-2015
      encoder_snapshots: 2
    # The same, with "ça" as a class of its own, as in 2015.
    en-fr-2015: *english-french
