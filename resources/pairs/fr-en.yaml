# French "il", "ils", "elle" and "elles" into English, as at WMT 2016.
classes: [he, she, it, they, this, these, there]
merges: {that: this, those: these}
metric: macro_recall
languages: [fr, en]
triggers: [il, ils, elle, elles]
