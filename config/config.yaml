# A lexchoice experiment. It runs as it is, on synthetic text:
#
#   lexchoice run config.yaml
#
# The system `best` downloads a pretrained model of 2.2 GB; `--system paper` leaves it out.
# Put your own corpora in place of the synthetic ones. Settings that are commented out show their
# defaults. config/README.md in lexchoice's source lists every key.
description: My experiment

# data: .       # Where relative corpus paths start; `--data` overrides it.
# seeds: [1]    # With several, the scores come as mean and standard deviation.
# gpu: false    # The encoder and network A use a GPU, and the encoder trains for longer.

pronouns:
  # systems: [lm, paper, best]   # Add cnn for the networks alone.
  pairs:
    en-fr:
      # definition: en-fr   # A bundled pair, or your own pair's YAML file.
      # Add this line with plain text. Without it, spaCy finds lemmas and subjects.
      # preparation: {target: inflected, subject_filter: false}
      train:
        # Plain parallel text, a sentence a line, with a blank line between documents:
        #   general: {source: general.en, target: general.fr}
        # Or both sides in one TMX, XLIFF, PO, CSV, TSV or XLSX file:
        #   general: {bilingual: memory.tmx}
        # Or a file in the shared task's format:
        #   general: {file: general.data.gz, doc_ids: general.doc-ids}
        # With just one corpus, set whole documents aside, and leave `evaluation` out:
        #   general: {source: all.en, target: all.fr, split: {dev: 20, test: 20}}
        # Any file may be compressed, in an archive (corpus.zip/general.en), or a URL.
        general: {synthetic: {documents: 1000, seed: 1}}
        talks: {synthetic: {documents: 500, seed: 2}}
      # The corpora most like your test text. They give the vocabularies and train networks B to E.
      in_domain: [talks]
      evaluation:
        # The ensemble's weights are fitted on `dev`. Add other sets under any name.
        dev: {synthetic: {documents: 50, seed: 3}}
        test: {synthetic: {documents: 50, seed: 4}}
      # Each epoch of each network is a member of the ensemble. Raising one trains only the new.
      epochs: {A: 3, B: 20}
      # Each takes 1 to 4 minutes on two cores. For real text, raise it to 4 or more.
      encoder_snapshots: 1
      # members:   # Posterior tables from your own program; see docs/own-members.md.
      #   llm: {dev: llm.dev.tsv, test: llm.test.tsv}
      # metric: macro_recall   # What `best` decides for; or macro_f1 or accuracy.

  # ngram: {order: 6, posteriors: paper}
  # networks:
  #   B: {learning_rate: 0.001, batch_size: 100, filters: 100}
  # A smaller and faster model than the default: a name on the hub, or a folder.
  # encoder: {model: FacebookAI/xlm-roberta-base, layers: 6}

# Phrase-based translation, beside the pronouns or in their place; see docs/translation.md.
# translation:
#   languages: [en, zh]
#   train:
#     general: {source: train.en, target: train.zh}
#   evaluation:
#     dev: {source: dev.en, target: dev.zh}
#   experiments:
#     neural: {neural: {}}

# Settings to compare with the above in one run; see docs/comparing.md.
# variants:
#   talks-only: {pronouns: {pairs: {en-fr: {train: {general: null}}}}}
#   order-3: {pronouns: {ngram: {order: 3}}}
