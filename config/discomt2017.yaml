# Hardmeier (2017): the networks of Table 1 and the scores of Table 2, on the official release of DiscoMT 2017.
#
#   lexchoice run discomt2017 --data DIR
#
# The release may be unpacked anywhere under DIR.
description: The experiments of Hardmeier (2017), for DiscoMT 2017
overlap: keep  # The corpora stay as they were published. The report counts the overlap.

pronouns:
  systems: [lm, cnn, paper]
  pairs:
    de-en: {release: discomt2017, epochs: {A: 1, B: 15}}
    en-de: {release: discomt2017, epochs: {A: 3, B: 20}}
    en-fr: {release: discomt2017, epochs: {A: 3, B: 20}}
    es-en: {release: discomt2017, epochs: {B: 20, C: 20, D: 20, E: 20}}
