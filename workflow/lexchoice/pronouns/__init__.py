"""Cross-lingual pronoun prediction (Hardmeier 2017)."""
