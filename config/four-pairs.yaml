# The systems of Hardmeier (2017) for all four pairs, on task data made from plain parallel text.
#
#   lexchoice run four-pairs --data DIR
#
# docs/data.md describes the files of DIR/parallel/, and docs/plain-text.md how to get spaCy's models.
description: The systems of Hardmeier (2017) on four pairs, prepared from plain text
get_data: |
  These files are an unpublished selection from https://wit3.fbk.eu/, https://www.statmt.org/europarl/,
  https://data.statmt.org/news-commentary/ and WMT's test sets.
  `lexchoice run iwslt2017` downloads its own text.

pronouns:
  systems: [lm, cnn, paper, best]
  pairs:
    de-en:
      train:
        europarl:
          source: parallel/en-de/europarl.de.xz
          target: parallel/en-de/europarl.en.xz
          doc_ids: parallel/en-de/europarl.doc-ids.xz
        europarl-2000:
          source: parallel/en-de/europarl-2000.de.xz
          target: parallel/en-de/europarl-2000.en.xz
          doc_ids: parallel/en-de/europarl-2000.doc-ids.xz
        news:
          source: parallel/en-de/news.de.xz
          target: parallel/en-de/news.en.xz
          doc_ids: parallel/en-de/news.doc-ids.xz
        ntrex:
          source: parallel/en-de/ntrex.de.xz
          target: parallel/en-de/ntrex.en.xz
          doc_ids: parallel/en-de/ntrex.doc-ids.xz
        ted:
          source: parallel/en-de/ted.de.xz
          target: parallel/en-de/ted.en.xz
          doc_ids: parallel/en-de/ted.doc-ids.xz
      in_domain: [ted]
      # The paper takes its vocabularies from the in-domain corpus, which is too small here.
      vocabulary: [europarl, europarl-2000, news, ntrex, ted]
      evaluation:
        dev:
          source: parallel/en-de/ted-dev.de.xz
          target: parallel/en-de/ted-dev.en.xz
          doc_ids: parallel/en-de/ted-dev.doc-ids.xz
        test:
          source: parallel/en-de/ted-test.de.xz
          target: parallel/en-de/ted-test.en.xz
          doc_ids: parallel/en-de/ted-test.doc-ids.xz
      epochs: {A: 1, B: 15}

    en-de:
      train:
        europarl:
          source: parallel/en-de/europarl.en.xz
          target: parallel/en-de/europarl.de.xz
          doc_ids: parallel/en-de/europarl.doc-ids.xz
        europarl-2000:
          source: parallel/en-de/europarl-2000.en.xz
          target: parallel/en-de/europarl-2000.de.xz
          doc_ids: parallel/en-de/europarl-2000.doc-ids.xz
        news:
          source: parallel/en-de/news.en.xz
          target: parallel/en-de/news.de.xz
          doc_ids: parallel/en-de/news.doc-ids.xz
        ntrex:
          source: parallel/en-de/ntrex.en.xz
          target: parallel/en-de/ntrex.de.xz
          doc_ids: parallel/en-de/ntrex.doc-ids.xz
        ted:
          source: parallel/en-de/ted.en.xz
          target: parallel/en-de/ted.de.xz
          doc_ids: parallel/en-de/ted.doc-ids.xz
      in_domain: [ted]
      vocabulary: [europarl, europarl-2000, news, ntrex, ted]
      evaluation:
        dev:
          source: parallel/en-de/ted-dev.en.xz
          target: parallel/en-de/ted-dev.de.xz
          doc_ids: parallel/en-de/ted-dev.doc-ids.xz
        test:
          source: parallel/en-de/ted-test.en.xz
          target: parallel/en-de/ted-test.de.xz
          doc_ids: parallel/en-de/ted-test.doc-ids.xz
      epochs: {A: 3, B: 20}

    en-fr:
      train:
        diabla:
          source: parallel/en-fr/diabla.en.xz
          target: parallel/en-fr/diabla.fr.xz
          doc_ids: parallel/en-fr/diabla.doc-ids.xz
        europarl:
          source: parallel/en-fr/europarl.en.xz
          target: parallel/en-fr/europarl.fr.xz
          doc_ids: parallel/en-fr/europarl.doc-ids.xz
        news:
          source: parallel/en-fr/news.en.xz
          target: parallel/en-fr/news.fr.xz
          doc_ids: parallel/en-fr/news.doc-ids.xz
        ntrex:
          source: parallel/en-fr/ntrex.en.xz
          target: parallel/en-fr/ntrex.fr.xz
          doc_ids: parallel/en-fr/ntrex.doc-ids.xz
        ted:
          source: parallel/en-fr/ted.en.xz
          target: parallel/en-fr/ted.fr.xz
          doc_ids: parallel/en-fr/ted.doc-ids.xz
      in_domain: [ted]
      vocabulary: [diabla, europarl, news, ntrex, ted]
      evaluation:
        # The official sets of 2015, read back as text and prepared like the training text.
        dev:
          text_of: discomt2015/TEDdev.en-fr.data
          doc_ids: discomt2015/TEDdev.en-fr.doc-ids
          realign: true
        test:
          text_of: discomt2015/DiscoMT2015.en-fr.data
          doc_ids: discomt2015/DiscoMT2015.en-fr.doc-ids
          realign: true
      epochs: {A: 3, B: 20}

    es-en:
      train:
        commentary:
          source: parallel/es-en/commentary.es.xz
          target: parallel/es-en/commentary.en.xz
          doc_ids: parallel/es-en/commentary.doc-ids.xz
        news:
          source: parallel/es-en/news.es.xz
          target: parallel/es-en/news.en.xz
          doc_ids: parallel/es-en/news.doc-ids.xz
        ntrex:
          source: parallel/es-en/ntrex.es.xz
          target: parallel/es-en/ntrex.en.xz
          doc_ids: parallel/es-en/ntrex.doc-ids.xz
      in_domain: [commentary]
      evaluation:
        dev:
          source: parallel/es-en/commentary-dev.es.xz
          target: parallel/es-en/commentary-dev.en.xz
          doc_ids: parallel/es-en/commentary-dev.doc-ids.xz
        test:
          source: parallel/es-en/commentary-test.es.xz
          target: parallel/es-en/commentary-test.en.xz
          doc_ids: parallel/es-en/commentary-test.doc-ids.xz
      epochs: {B: 20, C: 20, D: 20, E: 20}
