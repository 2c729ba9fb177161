# Spanish third-person verbs without a subject into English, as at DiscoMT 2017.
classes: [he, she, it, they, you, there]
metric: macro_recall
languages: [es, en]
null_subjects: true
