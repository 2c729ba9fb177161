# English "it" and "they" into German, as at WMT 2016 and DiscoMT 2017.
classes: [er, sie, es, man]
metric: macro_recall
languages: [en, de]
triggers: [it, they]
