# English "it" and "they" into French, as at DiscoMT 2015, where "ça" is a class of its own.
classes: [ce, cela, elle, elles, il, ils, "on", ça]
merges: {"c'": ce, ca: ça}
interchangeable: [cela, ça]
metric: macro_f1
languages: [en, fr]
triggers: [it, they]
skip_endings: [-il, -ils, -elle, -elles, -on]  # Inversions such as "faut-il" are one token.
subject_filter: false
target: inflected
