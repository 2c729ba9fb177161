# The baseline and the 27 experiments of Haque et al. (2009), from English to Chinese.
#
#   lexchoice run btec --data DIR
#
# docs/data.md describes the files of DIR/btec/ and DIR/supertags/.
description: Supertags as source context (Haque et al. 2009) on BTEC
overlap: keep  # The corpora stay as they were published. The report counts the overlap.
get_data: |
  BTEC comes with the IWSLT campaigns, https://iwslt.org/, and may not be passed on. The treebanks are from
  https://github.com/amir-zeldes/gum, https://anc.org/data/masc/, https://pmb.let.rug.nl/ and
  https://github.com/masashi-y/ud2ccg. `lexchoice run tatoeba` downloads its own text.
seeds: [1, 2, 3]

translation:
  languages: [en, zh]
  tokenised: true
  published: haque2009
  train:
    btec: {source: btec/train.en.xz, target: btec/train.zh.xz, alignments: btec/train.align.xz}
  evaluation:
    dev: {source: btec/dev.en, target: btec/dev.zh}
    test: {source: btec/test.en, target: btec/test.zh}
  compare_tuners: 3

  tagger:
    treebanks:
      gum: {format: trees, train: supertags/gum-trees.tar.xz}
      masc: {format: trees, train: supertags/masc-trees.tar.xz}
      pmb:
        format: pmb
        train: supertags/pmb.train.conll.xz
        dev: supertags/pmb.dev.conll.xz
        test: supertags/pmb.test.conll.xz
        repeats: 2
      questions:
        format: stagged
        train: supertags/questions.train.stagged.xz
        test: supertags/questions.test.stagged.xz

  classifier: {algorithm: igtree}
  experiments:
    baseline: {}
    untuned: {tuning: {tuner: none}}
    # On `dev` alone, as Moses' figures are.
    mert: {tuning: {tuner: mert, held_out: 0}}
    risk: {tuning: {held_out: 0}}

    # One kind of context, with IGTree.
    ccg1-igtree: {context: {ccg: 1}}
    ccg2-igtree: {context: {ccg: 2}}
    ltag1-igtree: {context: {ltag: 1}}
    ltag2-igtree: {context: {ltag: 2}}
    pos1-igtree: {context: {pos: 1}}
    pos2-igtree: {context: {pos: 2}}
    word1-igtree: {context: {word: 1}}
    word2-igtree: {context: {word: 2}}

    # Words and tags with one reach, with IGTree.
    word1-ccg1-igtree: {context: {word: 1, ccg: 1}}
    word2-ccg2-igtree: {context: {word: 2, ccg: 2}}
    word1-ltag1-igtree: {context: {word: 1, ltag: 1}}
    word2-ltag2-igtree: {context: {word: 2, ltag: 2}}
    word1-pos1-igtree: {context: {word: 1, pos: 1}}
    word2-pos2-igtree: {context: {word: 2, pos: 2}}

    # Different reaches, with IGTree.
    word2-ccg1-igtree: {context: {word: 2, ccg: 1}}
    word2-ltag1-igtree: {context: {word: 2, ltag: 1}}
    word2-pos1-igtree: {context: {word: 2, pos: 1}}
    pos2-ccg1-igtree: {context: {pos: 2, ccg: 1}}

    # CCG with LTAG, with IGTree.
    ccg1-ltag1-igtree: {context: {ccg: 1, ltag: 1}}

    # IB1 and TRIBL.
    ccg1-ib1: {context: {ccg: 1}, classifier: {algorithm: ib1}}
    ltag1-ib1: {context: {ltag: 1}, classifier: {algorithm: ib1}}
    ccg1-ltag1-ib1: {context: {ccg: 1, ltag: 1}, classifier: {algorithm: ib1}}
    pair1-ib1: {context: {pair: 1}, classifier: {algorithm: ib1}}
    ccg1-tribl: {context: {ccg: 1}, classifier: {algorithm: tribl}}
    ltag1-tribl: {context: {ltag: 1}, classifier: {algorithm: tribl}}
    ccg1-ltag1-tribl: {context: {ccg: 1, ltag: 1}, classifier: {algorithm: tribl}}
    pair1-tribl: {context: {pair: 1}, classifier: {algorithm: tribl}}

    # Not in Haque et al.: among the classifiers, it did best on sentences that were held out of the training text.
    word2-ccg1-tribl: {context: {word: 2, ccg: 1}, classifier: {algorithm: tribl}}

    # Not in Haque et al. either: an encoder-decoder in the classifier's place, without tags and with them.
    neural-words: {neural: {}}
    neural-tags: {neural: {tags: [pos, ccg, ltag]}}
