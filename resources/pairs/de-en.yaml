# German "er", "sie" and "es" into English, as at WMT 2016 and DiscoMT 2017.
classes: [he, she, it, they, you, this, these, there]
merges: {that: this, those: these}
metric: macro_recall
languages: [de, en]
triggers: [er, sie, es]
