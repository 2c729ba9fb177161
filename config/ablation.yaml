# What each choice in `best` is worth, on the development set of DiscoMT 2015 alone.
#
#   lexchoice run ablation --data DIR
#
# The text is that of discomt2015. Each variant of the encoder trains its own, for one snapshot.
description: What matters in best
overlap: keep
get_data: |
  The development set is DiscoMT 2015's, from https://hdl.handle.net/11372/LRT-1611.
  The training files are an unpublished selection, which that release's own can replace.

pronouns:
  systems: [best]
  encoder: {in_domain_weight: 10}
  pairs:
    en-fr-2015:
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
      vocabulary: [europarl, news, talks]
      evaluation:
        dev:
          file: discomt2015/TEDdev.en-fr.data
          doc_ids: discomt2015/TEDdev.en-fr.doc-ids
      encoder_snapshots: 1

variants:
  two-snapshots: {pronouns: {pairs: {en-fr-2015: {encoder_snapshots: 2}}}}
  no-networks: {pronouns: {pairs: {en-fr-2015: {epochs: {A: 0, B: 0}}}}}
  talks-weigh-3: {pronouns: {encoder: {in_domain_weight: 3}}}
  six-layers: {pronouns: {encoder: {layers: 6}}}
  long-context: {pronouns: {encoder: {context: {target_before: 72, source_before: 12}}}}
  small-model: {pronouns: {encoder: {model: FacebookAI/xlm-roberta-base, layers: 6}}}
