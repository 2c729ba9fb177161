# What `review` checks in Spanish. docs/review.md explains the keys.
languages: [en, es]
thresholds: {flag: 0.06, doubt: 0.3}
source_genders: {he: masculine, him: masculine, she: feminine, her: feminine}
function_words: [el, un, una, esto, eso, esta, este, esa, ese, que, mi, tu, su, se, le, me, te]
skip:
  - (lo|la|los|las) (que|cual|cuales|de|del|más|menos|mismo|mejor|peor|único|suficiente\w*)\b
  - \b(por lo tanto|lo siento|charlas?|perlas?|carlos?|carla|merlo|karla|marla)\b
  - (escándalos?|pétalos?|búfalos?|vándalos?|sándalo|ángela|cábalas?)\b
paradigms:
  - forms: {masculine: [el mío], feminine: [la mía]}
    sources: [mine]
  - forms: {masculine: [el tuyo, el suyo], feminine: [la tuya, la suya]}
    sources: [yours, hers]
  - forms: {masculine: [él], feminine: [ella]}
    sources: [he, she, him, her, it]
  - forms: {masculine: [ellos], feminine: [ellas]}
    sources: [they, them]
  - forms: {masculine: [lo], feminine: [la]}
    sources: [it, him, her]
    like_articles: true
  - forms: {masculine: [los], feminine: [las]}
    sources: [them]
    like_articles: true
  # After an infinitive, a gerund or an imperative, whose accent sets it apart from most nouns.
  - forms: {masculine: [lo], feminine: [la]}
    sources: [it, him, her]
    attached: true
    before: &verb ([aeií]r|[áéíóú]\w*([aen]|mos|ndo)|\b(haz|pon|ten|di|da|ved)|[aei]d)(me|te|se|nos)?
  - forms: {masculine: [los], feminine: [las]}
    sources: [them]
    attached: true
    before: *verb
