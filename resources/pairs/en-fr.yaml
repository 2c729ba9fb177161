# English "it" and "they" into French, as at WMT 2016 and DiscoMT 2017.
classes: [ce, elle, elles, il, ils, cela, "on"]
merges: {"c'": ce, ça: cela, ca: cela, "ç'": cela}
metric: macro_recall
languages: [en, fr]
triggers: [it, they]
skip_endings: [-il, -ils, -elle, -elles, -on]  # Inversions such as "faut-il" are one token.
