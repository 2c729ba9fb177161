# What `review` checks in German. docs/review.md explains the keys.
languages: [en, de]
thresholds: {flag: 0.085, doubt: 0.25}
odds: {neuter: 1.5}  # Tuning sees `es` less often than it occurs.
source_genders: {he: masculine, him: masculine, she: feminine, her: feminine, they: feminine, them: feminine}
function_words: [der, die, das, den, dem, des, ein, eine, einen, dies, diese, dieser, was, ich, du, wir, man, sich]
skip:
  - (?<=[\w,] )(?-i:Sie)\b  # Inside a sentence, the capital means "you".
  - es (gibt|gab|gäbe|gebe)\b
  - (gibt|gab|gäbe|gebe) es\b
paradigms:
  - forms: {masculine: [er, ihn], feminine: [sie], neuter: [es]}
    sources: [it, he, she, they, him, her, them]
  # Without a preposition, `ihr` is more often a possessive or "you".
  - forms: {masculine: [ihm], feminine: [ihr]}
    sources: [it, him, her]
    before: \b(mit|von|zu|bei|nach|aus|an|in|vor|hinter|neben|unter|über|auf)\s
