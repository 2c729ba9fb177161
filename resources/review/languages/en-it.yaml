# What `review` checks in Italian. docs/review.md explains the keys.
languages: [en, it]
thresholds: {flag: 0.25, doubt: 0.5}
source_genders: {he: masculine, him: masculine, she: feminine, her: feminine}
function_words: [il, gli, un, una, uno, questo, questa, quello, quella, che, si, mi, ti, ci, ne]
skip:
  - \bce la f[aei]  # Idioms, in which `la` refers to nothing.
  - \b[mtscv]e la (cav|sent|prend|pres|spass)
  - \b(farcela|cavar[mtscv]ela|smettila|piantala|finiscila|lo stesso)\b
  - \b(parl[aoi]|perl[ae]|carl[ao]|merl[oi]|tarl[oi]|regal[aoi]|segnal[aoie]|scandal[oi]|profil[oi])\b
  - l[ai]'  # As typed for lì and là.
paradigms:
  - forms: {masculine: [il mio], feminine: [la mia]}
    sources: [mine]
    after: &alone \s*[,.!?…]| (è|era|ha)\b
  - forms: {masculine: [il tuo, il suo], feminine: [la tua, la sua]}
    sources: [yours, hers]
    after: *alone
  - forms: {masculine: [lui], feminine: [lei]}
    sources: [he, she, him, her]
  - forms: {masculine: [lo], feminine: [la]}
    sources: [it, him, her]
    like_articles: true
  - forms: {masculine: [li], feminine: [le]}
    sources: [them]
    like_articles: true
  # After an infinitive, a gerund, `ecco` or an imperative. The singular one must open a sentence.
  - forms: {masculine: [lo], feminine: [la]}
    sources: [it, him, her]
    attached: true
    before: ([aei]r([mtscv]e|glie)?|[ae]ndo|\becco|glie|iamo|\w[aei]te|(^|[.!?,] )\w{3,}[ai])
  - forms: {masculine: [li], feminine: [le]}
    sources: [them]
    attached: true
    before: ([aei]r([mtscv]e|glie)?|[ae]ndo|\becco|glie|iamo|\w[aei]te)
  # A participle shows the gender of the l' before it.
  - forms: {masculine: [to], feminine: [ta]}
    sources: [it, him, her]
    attached: true
    before: \b(?P<pronoun>l')(ho|hai|ha|hanno|abbia\w*|av\w+) ((mai|già|appena|sempre) )?(?!(fat|det)t)\w+
    scored_as: {masculine: [lo], feminine: [la]}
