# Models for `lexchoice review`, which reads inflected text.
#
#   lexchoice run review --data DIR
#   lexchoice review runs/review/results/pronouns/en-fr/models/best SOURCE TRANSLATION
#
# docs/data.md describes the files of DIR/parallel/. spaCy is not needed.
description: Models that review the pronouns of French and German translations

pronouns:
  systems: [best]
  # It checks three times as many pronouns a second as the default.
  encoder: {model: FacebookAI/xlm-roberta-base, layers: 6}
  pairs:
    en-de:
      preparation: {target: inflected, subject_filter: false}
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
      epochs: {A: 2}
      encoder_snapshots: 3

    en-fr:
      preparation: {target: inflected, subject_filter: false}
      # Without DiaBLa, on whose machine translations the model is tried.
      train:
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
      vocabulary: [europarl, news, ntrex, ted]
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
      epochs: {A: 2}
      encoder_snapshots: 3
