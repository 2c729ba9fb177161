# The systems of Hardmeier (2017) on the TED talks of IWSLT 2017, the shared task's in-domain text.
# It downloads two archives, and needs spaCy's models: `make spacy-models`.
#
#   lexchoice run iwslt2017
#
# Add `--system best` for that system. docs/data.md has the terms; the talks are not for commercial use.
description: The systems of Hardmeier (2017) on the TED talks of IWSLT 2017

pronouns:
  systems: [lm, cnn, paper]
  pairs:
    de-en:
      epochs: {A: 1, B: 15}
      train:
        ted:
          source: &de
            url: https://huggingface.co/datasets/iwslt2017/resolve/ebd7c60d9800c2a1be010a227e5f0a2363730f7a/data/2017-01-trnted/texts/en/de/en-de.tgz
            sha256: 623caec69988b224dbe741f16ad90411b93430117a8021c4bb2bcab7ad1eb21e
            member: en-de/train.tags.en-de.de
          target: {<<: *de, member: en-de/train.tags.en-de.en}
      evaluation:
        dev:
          - source: {<<: *de, member: en-de/IWSLT17.TED.dev2010.en-de.de.xml}
            target: {<<: *de, member: en-de/IWSLT17.TED.dev2010.en-de.en.xml}
        test:
          - source: {<<: *de, member: en-de/IWSLT17.TED.tst2010.en-de.de.xml}
            target: {<<: *de, member: en-de/IWSLT17.TED.tst2010.en-de.en.xml}
          - source: {<<: *de, member: en-de/IWSLT17.TED.tst2011.en-de.de.xml}
            target: {<<: *de, member: en-de/IWSLT17.TED.tst2011.en-de.en.xml}
          - source: {<<: *de, member: en-de/IWSLT17.TED.tst2012.en-de.de.xml}
            target: {<<: *de, member: en-de/IWSLT17.TED.tst2012.en-de.en.xml}
          - source: {<<: *de, member: en-de/IWSLT17.TED.tst2013.en-de.de.xml}
            target: {<<: *de, member: en-de/IWSLT17.TED.tst2013.en-de.en.xml}
          - source: {<<: *de, member: en-de/IWSLT17.TED.tst2014.en-de.de.xml}
            target: {<<: *de, member: en-de/IWSLT17.TED.tst2014.en-de.en.xml}
          - source: {<<: *de, member: en-de/IWSLT17.TED.tst2015.en-de.de.xml}
            target: {<<: *de, member: en-de/IWSLT17.TED.tst2015.en-de.en.xml}

    en-de:
      epochs: {A: 3, B: 20}
      train:
        ted:
          source: {<<: *de, member: en-de/train.tags.en-de.en}
          target: {<<: *de, member: en-de/train.tags.en-de.de}
      evaluation:
        dev:
          - source: {<<: *de, member: en-de/IWSLT17.TED.dev2010.en-de.en.xml}
            target: {<<: *de, member: en-de/IWSLT17.TED.dev2010.en-de.de.xml}
        test:
          - source: {<<: *de, member: en-de/IWSLT17.TED.tst2010.en-de.en.xml}
            target: {<<: *de, member: en-de/IWSLT17.TED.tst2010.en-de.de.xml}
          - source: {<<: *de, member: en-de/IWSLT17.TED.tst2011.en-de.en.xml}
            target: {<<: *de, member: en-de/IWSLT17.TED.tst2011.en-de.de.xml}
          - source: {<<: *de, member: en-de/IWSLT17.TED.tst2012.en-de.en.xml}
            target: {<<: *de, member: en-de/IWSLT17.TED.tst2012.en-de.de.xml}
          - source: {<<: *de, member: en-de/IWSLT17.TED.tst2013.en-de.en.xml}
            target: {<<: *de, member: en-de/IWSLT17.TED.tst2013.en-de.de.xml}
          - source: {<<: *de, member: en-de/IWSLT17.TED.tst2014.en-de.en.xml}
            target: {<<: *de, member: en-de/IWSLT17.TED.tst2014.en-de.de.xml}
          - source: {<<: *de, member: en-de/IWSLT17.TED.tst2015.en-de.en.xml}
            target: {<<: *de, member: en-de/IWSLT17.TED.tst2015.en-de.de.xml}

    en-fr:
      epochs: {A: 3, B: 20}
      train:
        ted:
          source: &fr
            url: https://huggingface.co/datasets/iwslt2017/resolve/ebd7c60d9800c2a1be010a227e5f0a2363730f7a/data/2017-01-trnted/texts/en/fr/en-fr.tgz
            sha256: 1f5bd8cd242de15fb58a04af265adb8e604a7e1b805a42cb0de7dfd15447c5c6
            member: en-fr/train.tags.en-fr.en
          target: {<<: *fr, member: en-fr/train.tags.en-fr.fr}
      evaluation:
        dev:
          - source: {<<: *fr, member: en-fr/IWSLT17.TED.dev2010.en-fr.en.xml}
            target: {<<: *fr, member: en-fr/IWSLT17.TED.dev2010.en-fr.fr.xml}
        test:
          - source: {<<: *fr, member: en-fr/IWSLT17.TED.tst2010.en-fr.en.xml}
            target: {<<: *fr, member: en-fr/IWSLT17.TED.tst2010.en-fr.fr.xml}
          - source: {<<: *fr, member: en-fr/IWSLT17.TED.tst2011.en-fr.en.xml}
            target: {<<: *fr, member: en-fr/IWSLT17.TED.tst2011.en-fr.fr.xml}
          - source: {<<: *fr, member: en-fr/IWSLT17.TED.tst2012.en-fr.en.xml}
            target: {<<: *fr, member: en-fr/IWSLT17.TED.tst2012.en-fr.fr.xml}
          - source: {<<: *fr, member: en-fr/IWSLT17.TED.tst2013.en-fr.en.xml}
            target: {<<: *fr, member: en-fr/IWSLT17.TED.tst2013.en-fr.fr.xml}
          - source: {<<: *fr, member: en-fr/IWSLT17.TED.tst2014.en-fr.en.xml}
            target: {<<: *fr, member: en-fr/IWSLT17.TED.tst2014.en-fr.fr.xml}
          - source: {<<: *fr, member: en-fr/IWSLT17.TED.tst2015.en-fr.en.xml}
            target: {<<: *fr, member: en-fr/IWSLT17.TED.tst2015.en-fr.fr.xml}
