# English to French on real text, which it downloads: 3 MB, and 2.2 GB for the encoder of `best`.
#
#   lexchoice run quickstart
#
# It needs no spaCy. docs/data.md has the origins and terms; the talks are not for commercial use.
description: English to French from public text, on the DiscoMT 2015 test set

pronouns:
  pairs:
    en-fr:
      preparation: {target: inflected, subject_filter: false}
      train:
        # NTREX-128.
        news:
          shards: 1
          source:
            url: https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-src.eng.txt
            sha256: 389e8f5796c66db4f646dfad33e1ec622d74767af5ef112b42a1f2cd814df3cc
          target:
            url: https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/NTREX-128/newstest2019-ref.fra.txt
            sha256: 1dd80d337f6a75c6ed579a95f09ca9b85d87d6e488d0a428c5f89cca99553136
          doc_ids:
            url: https://raw.githubusercontent.com/MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf/DOCUMENT_IDS.tsv
            sha256: 88a8b0ff1eae47e83f60dcde01075b8c87d75ced59ca09e0af1eb539958e05d5
        # TED talks from IWSLT 2016. None of them is in `dev` or `test`.
        talks:
          - shards: 1
            source:
              url: https://raw.githubusercontent.com/HAOzj/GEC/8f1d261d22c6a667f26a0d26a5e3c715d250e046/.data/iwslt/fr-en/IWSLT16.TED.dev2010.fr-en.en.xml
              sha256: ff94af506b272b8e1d5d6559fe8e89e79dd4cb22a6ffb0d7524f5adf4ee28dc8
            target:
              url: https://raw.githubusercontent.com/HAOzj/GEC/8f1d261d22c6a667f26a0d26a5e3c715d250e046/.data/iwslt/fr-en/IWSLT16.TED.dev2010.fr-en.fr.xml
              sha256: 1fff4808a839240d93e3928bbad0ab6301e832dd5662536953ce759b3d81ae68
          - shards: 1
            source:
              url: https://raw.githubusercontent.com/HAOzj/GEC/8f1d261d22c6a667f26a0d26a5e3c715d250e046/.data/iwslt/fr-en/IWSLT16.TED.tst2011.fr-en.en.xml
              sha256: 34aa3a6dc8aa1c2f3eab75756ba12ee8e83defea2058fe61233ab7b74cea40e9
            target:
              url: https://raw.githubusercontent.com/HAOzj/GEC/8f1d261d22c6a667f26a0d26a5e3c715d250e046/.data/iwslt/fr-en/IWSLT16.TED.tst2011.fr-en.fr.xml
              sha256: b5f6798867ab024c5430d07c3a88376518b92c2a75afe37d23216f607664fdb1
          - shards: 1
            source:
              url: https://raw.githubusercontent.com/HAOzj/GEC/8f1d261d22c6a667f26a0d26a5e3c715d250e046/.data/iwslt/fr-en/IWSLT16.TED.tst2012.fr-en.en.xml
              sha256: cdaa54bc21c19a2319576d404de72d669ea259b2e4830520b19afcb21797c953
            target:
              url: https://raw.githubusercontent.com/HAOzj/GEC/8f1d261d22c6a667f26a0d26a5e3c715d250e046/.data/iwslt/fr-en/IWSLT16.TED.tst2012.fr-en.fr.xml
              sha256: a3652e3952091e04966f40e5f10bdc59f6ffc56f1068faf30a33aec2fdbbb434
          - shards: 1
            source:
              url: https://raw.githubusercontent.com/HAOzj/GEC/8f1d261d22c6a667f26a0d26a5e3c715d250e046/.data/iwslt/fr-en/IWSLT16.TED.tst2013.fr-en.en.xml
              sha256: edd5a86078aebaecf8a0e13c020ca1d449410005f73aff3a5e10288c7d0ab43e
            target:
              url: https://raw.githubusercontent.com/HAOzj/GEC/8f1d261d22c6a667f26a0d26a5e3c715d250e046/.data/iwslt/fr-en/IWSLT16.TED.tst2013.fr-en.fr.xml
              sha256: adcb8d6ac022cf78dc4f9d5ea5db3d35f6477d3f9577183692371afb51281969
          - shards: 1
            source:
              url: https://raw.githubusercontent.com/HAOzj/GEC/8f1d261d22c6a667f26a0d26a5e3c715d250e046/.data/iwslt/fr-en/IWSLT16.TED.tst2014.fr-en.en.xml
              sha256: 53ac09dc58899a55de4e335e06da2777b594b27b13bd6188acec738b43f3e538
            target:
              url: https://raw.githubusercontent.com/HAOzj/GEC/8f1d261d22c6a667f26a0d26a5e3c715d250e046/.data/iwslt/fr-en/IWSLT16.TED.tst2014.fr-en.fr.xml
              sha256: a0294e0b63e5a73f15d15d6e262094404e931a22c57393ff0f47277e3f37ed58
      in_domain: [talks]
      vocabulary: [news, talks]
      # The official sets of DiscoMT 2015.
      evaluation:
        dev:
          file:
            url: https://raw.githubusercontent.com/jimmycallin/whatelles/e8d74888655a6183b2e04b93e421c0f4939f5dbe/resources/test/teddev/data.csv
            sha256: aee08431f3e4394eeb018b68c70037ad25388dd4e9ece226478ecf48c98eff86
            size: 513414
          doc_ids:
            url: https://raw.githubusercontent.com/jimmycallin/whatelles/e8d74888655a6183b2e04b93e421c0f4939f5dbe/resources/test/teddev/doc-ids.csv
            sha256: 0bed79af4bb944f4770c1324784640019ba4cb5fbd0c2ae5a5319ee06c52ebe5
            size: 6656
        test:
          file:
            url: https://raw.githubusercontent.com/jimmycallin/whatelles/e8d74888655a6183b2e04b93e421c0f4939f5dbe/resources/test/discomt-gold/data.csv
            sha256: 6ceda972c237bf4265a73bb94b5915e9ab79524e6abfd6ce4a47186795f63eab
            size: 740343
          doc_ids:
            url: https://raw.githubusercontent.com/jimmycallin/whatelles/e8d74888655a6183b2e04b93e421c0f4939f5dbe/resources/test/discomt-gold/doc-ids.csv
            sha256: 69d07d145d68e9c88dbe9c21c0ac256dff385e33485cdf5400d5400742a29c19
            size: 10276
      encoder_snapshots: 1
