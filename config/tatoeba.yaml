# The main experiments of Haque et al. (2009) and the neural model, from English to Chinese, on
# public text that it downloads: 10 MB.
#
#   lexchoice run tatoeba
#
# docs/data.md has the origins and terms; the Penn trees are not for commercial use.
description: Supertags as source context (Haque et al. 2009) on Tatoeba

translation:
  languages: [en, zh]
  chinese_script: simplified
  train:
    tatoeba:
      tsv:
        url: https://raw.githubusercontent.com/vivounicorn/attention-seq2seq/4baca98af513f1b01f65898eb62bcd411fc19be3/cmn-eng/cmn.txt
        sha256: af1099fbf65a5c7041ff4e960306b13138793887335b53b4d9f698faefa6593a
      columns: [1, 2]
      shards: 2
      # The sentences are unrelated. All translations of one go to the same side.
      split: {dev: 500, test: 1500, unit: sentences}

  tagger:
    treebanks:
      penn:
        format: trees
        train:
          url: https://raw.githubusercontent.com/nltk/nltk_data/5db857e6f7df11eabb5e5665836db9ec8df07e28/packages/corpora/treebank.zip
          sha256: 9da92d76c3666cfb6cddeaed0f7e86b344cce0f0928a286d439e555f19c37399
      pmb:
        format: pmb
        train:
          url: https://raw.githubusercontent.com/RikVN/DRS_parsing/190838f9adea2af616eb76156d2e66c8565a6c6e/parsing/layer_data/4.0.0/en/gold/train.conll
          sha256: cdbb6035a71112ad1c0e1707b9a16f7180cc78fe6e5d308f9240ec2da22a3f7a
        dev:
          url: https://raw.githubusercontent.com/RikVN/DRS_parsing/190838f9adea2af616eb76156d2e66c8565a6c6e/parsing/layer_data/4.0.0/en/gold/dev.conll
          sha256: ac2abf3c55607a13efea523d258854633b1225d6173031e69bf56023adafc761
        test:
          url: https://raw.githubusercontent.com/RikVN/DRS_parsing/190838f9adea2af616eb76156d2e66c8565a6c6e/parsing/layer_data/4.0.0/en/gold/test.conll
          sha256: 1c6c137292ad2cb6750fa2fd22655bb17eb71aa282b9e15b88ba0a11217c83c9
        repeats: 2
      questions:
        format: stagged
        train:
          url: https://raw.githubusercontent.com/masashi-y/ud2ccg/0ff3ce645dbe3e94a674c6236a226673a2ca3a75/questionbank/questions/qus_train.staggedGold
          sha256: f723e43f2d782dfdc76db5a5b871f5197d89d1337fc80a5f9cd196228aefde60
        test:
          url: https://raw.githubusercontent.com/masashi-y/ud2ccg/0ff3ce645dbe3e94a674c6236a226673a2ca3a75/questionbank/questions/qus_test.staggedGold
          sha256: 462fc2616eb7e2cbc9366688da93a4696d9aa73dd63e32ab6059ccca0f934f6b

  experiments:
    # Each kind of context, with IGTree.
    word1-igtree: {context: {word: 1}, classifier: {algorithm: igtree}}
    pos1-igtree: {context: {pos: 1}, classifier: {algorithm: igtree}}
    ccg1-igtree: {context: {ccg: 1}, classifier: {algorithm: igtree}}
    ltag1-igtree: {context: {ltag: 1}, classifier: {algorithm: igtree}}

    # The supertags with IB1, and with TRIBL, which gave the paper's best scores.
    ccg1-ib1: {context: {ccg: 1}, classifier: {algorithm: ib1}}
    ccg1-tribl: {context: {ccg: 1}}
    ltag1-tribl: {context: {ltag: 1}}
    ccg1-ltag1-tribl: {context: {ccg: 1, ltag: 1}}
    pair1-tribl: {context: {pair: 1}}

    # Not in Haque et al.: an encoder-decoder in the classifier's place, without tags and with them.
    neural-words: {neural: {}}
    neural-tags: {neural: {tags: [pos, ccg, ltag]}}
