# What `review` checks in French. docs/review.md explains the keys.
languages: [en, fr]
thresholds: {flag: 0.19, doubt: 0.5}
source_genders: {he: masculine, him: masculine, she: feminine, her: feminine}
function_words: [un, une, des, les, du, ce, cet, cette, ces, ça, cela, qui, que, mon, ma, son, sa, je, tu, "on", nous, vous]
skip:
  - il (n')?y (a|avait|aura|aurait|eut|ait|en a)\b
  - y (a|avait|aura|aurait)-t?-?il\b
  - il (ne )?((me|te|lui|nous|vous|leur|en) )?(faut|fallait|faudra|faudrait|faille)\b
  - (faut|fallait|agit|semble-t|paraît)-il\b
  - il (ne )?s'agi
  - s'il (te|vous) pla[iî]t
  - il (pleut|pleuvait|neige|neigeait)\b
paradigms:
  - forms: {masculine: [le mien], feminine: [la mienne]}
    sources: [mine]
  - forms: {masculine: [le tien, le vôtre], feminine: [la tienne, la vôtre]}
    sources: [yours]
  - forms: {masculine: [le sien], feminine: [la sienne]}
    sources: [his, hers]
  - forms: {masculine: [le nôtre], feminine: [la nôtre]}
    sources: [ours]
  - forms: {masculine: [les miens], feminine: [les miennes]}
    sources: [mine]
    scored_as: &they {masculine: [ils], feminine: [elles]}
  - forms: {masculine: [les tiens], feminine: [les tiennes]}
    sources: [yours]
    scored_as: *they
  - forms: {masculine: [les siens], feminine: [les siennes]}
    sources: [his, hers]
    scored_as: *they
  - forms: {masculine: [celui], feminine: [celle]}
    sources: [one, it]
  - forms: {masculine: [ceux], feminine: [celles]}
    sources: [ones, these, they]
  - forms: {masculine: [un], feminine: [une]}
    sources: [one]
    before: \ben (\w+ ){0,3}(qu')?
    after: \s*[,.!?…]| (autre|aussi|pour|à|de|qui|que|dans)\b
  # Stressed. Before a verb, `lui` is a clitic, which has no gender.
  - forms: {masculine: [lui], feminine: [elle]}
    sources: [it, him, her, itself, himself, herself]
    before: \b(avec|chez|sur|selon|contre|vers|par|en|devant|derrière|entre|envers)\s
  - forms: {masculine: [lui], feminine: [elle]}
    sources: [it, him, her, itself, himself, herself]
    before: (\b(à|de|pour|sans|que|comme|est)\s|\b(d|qu)')
    after: \s*[,.!?…]|$|-même
  - forms: {masculine: [il], feminine: [elle]}
    sources: [it, he, she]
    not_before: (\b(à|pour|sans)\s|\bd')
    not_after: -même
  - forms: {masculine: [ils, eux], feminine: [elles]}
    sources: [they, them, themselves]
  - forms: {masculine: [le], feminine: [la]}
    sources: [it, him, her, them]
    before: \w-
  - forms: {masculine: [le], feminine: [la]}
    sources: [it, him, her, them]
    like_articles: true
  # A participle shows the gender of the l' or les before it.
  - forms: {masculine: [é], feminine: [ée]}
    sources: [it, him, her]
    attached: true
    before: \b(?P<pronoun>l')(ai|as|a|av\w+|aur\w+|ont)(-[\w-]+)? ((pas|jamais|déjà|bien|\w+ment) )*(?!ét)\w+
    not_after: &infinitive \s\w+(er|ir|re)\b(?<!\b(hier|votre|notre|entre|contre|encore))
    scored_as: {masculine: [le], feminine: [la]}
  - forms: {masculine: [és], feminine: [ées]}
    sources: [them]
    attached: true
    before: &plural \b(?P<pronoun>les) (ai|as|a|av\w+|aur\w+|ont)(-[\w-]+)? ((pas|jamais|déjà|bien|\w+ment) )*\w+
    not_after: *infinitive
    scored_as: *they
  - forms: {masculine: [us], feminine: [ues]}
    sources: [them]
    attached: true
    before: *plural
    not_before: \b(pl|to|no|vo)
    not_after: *infinitive
    scored_as: *they
  - forms: {masculine: [pris], feminine: [prises]}
    sources: [them]
    attached: true
    before: &any_plural \b(?P<pronoun>les) (ai|as|a|av\w+|aur\w+|ont)(-[\w-]+)? ((pas|jamais|déjà|bien|\w+ment) )*\w*
    scored_as: *they
  - forms: {masculine: [mis], feminine: [mises]}
    sources: [them]
    attached: true
    before: *any_plural
    scored_as: *they
