# The systems of Hardmeier (2017) on the official release of WMT 2016, with fr-en set up like en-fr.
#
#   lexchoice run wmt2016 --data DIR
#
# The release may be unpacked anywhere under DIR.
description: The systems of Hardmeier (2017), for WMT 2016
overlap: keep  # The corpora stay as they were published. The report counts the overlap.

pronouns:
  systems: [lm, cnn, paper]
  pairs:
    de-en: {release: wmt2016, epochs: {A: 1, B: 15}}
    en-de: {release: wmt2016, epochs: {A: 3, B: 20}}
    en-fr: {release: wmt2016, epochs: {A: 3, B: 20}}
    fr-en: {release: wmt2016, epochs: {A: 3, B: 20}}
