# The grammar of the demo's synthetic text. A phrase is its source and its target, as lemma|POS.
#
# A document is a run of episodes. Most introduce a referent and then speak of it with a pronoun,
# whose class the referent decides. The others are a fixed phrase.
#
#   @      the referent                 one/many   a source word, by the referent's number
#   $      the pronoun                  *word      the source token that the placeholder points at
#
# A referent is: source, target, number, source pronoun, class. A fixed phrase ends in the
# classes that it may have; one that is listed twice is twice as likely.
en-fr:
  conjunction: [but, mais|KON]
  referents:
    - [the table, le|DET table|NOM, one, it, elle]
    - [the door, le|DET porte|NOM, one, it, elle]
    - [the lamp, le|DET lampe|NOM, one, it, elle]
    - [the key, le|DET clé|NOM, one, it, elle]
    - [the book, le|DET livre|NOM, one, it, il]
    - [the boat, le|DET bateau|NOM, one, it, il]
    - [the mirror, le|DET miroir|NOM, one, it, il]
    - [the coat, le|DET manteau|NOM, one, it, il]
    - [the tables, le|DET table|NOM, many, they, elles]
    - [the doors, le|DET porte|NOM, many, they, elles]
    - [the keys, le|DET clé|NOM, many, they, elles]
    - [the books, le|DET livre|NOM, many, they, ils]
    - [the boats, le|DET bateau|NOM, many, they, ils]
    - [the coats, le|DET manteau|NOM, many, they, ils]
  introductions:
    - [we found @, nous|PRON avoir|AUX trouver|VER @]
    - [my aunt sold @ yesterday, mon|DET tante|NOM avoir|AUX vendre|VER @ hier|ADV]
    - ["@ stood in the garden", "@ se|PRON trouver|VER dans|PRP le|DET jardin|NOM"]
    - [nobody wanted @ last winter, personne|PRON ne|ADV vouloir|VER @ le|DET hiver|NOM dernier|ADJ]
  remarks:
    - ["*$ was/were very old", $ être|VER très|ADV vieux|ADJ]
    - ["*$ has/have vanished", $ avoir|AUX disparaître|VER]
    - [now *$ belongs/belong to us, maintenant|ADV $ nous|PRON appartenir|VER]
    - [I think *$ fell, je|PRON croire|VER que|KON $ être|AUX tomber|VER]
  fixed:
    - ["*it is raining", $ pleuvoir|VER, il]
    - ["*it is a pity", $ être|VER dommage|NOM, ce ce ce il]
    - ["*it depends", $ dépendre|VER, cela cela cela OTHER]
    - ["*they say so", $ le|PRON dire|VER, on on ils]
    - ["*it was time", $ le|DET heure|NOM être|AUX venir|VER, OTHER]

en-de:
  conjunction: [but, aber|CONJ]
  referents:
    - [the table, der|DET Tisch|NOUN, one, it, er]
    - [the key, der|DET Schlüssel|NOUN, one, it, er]
    - [the mirror, der|DET Spiegel|NOUN, one, it, er]
    - [the coat, der|DET Mantel|NOUN, one, it, er]
    - [the door, der|DET Tür|NOUN, one, it, sie]
    - [the lamp, der|DET Lampe|NOUN, one, it, sie]
    - [the clock, der|DET Uhr|NOUN, one, it, sie]
    - [the book, der|DET Buch|NOUN, one, it, es]
    - [the boat, der|DET Boot|NOUN, one, it, es]
    - [the picture, der|DET Bild|NOUN, one, it, es]
    - [the tables, der|DET Tisch|NOUN, many, they, sie]
    - [the books, der|DET Buch|NOUN, many, they, sie]
  introductions:
    - [we found @, wir|PRON finden|VERB @]
    - [my aunt sold @ yesterday, mein|DET Tante|NOUN verkaufen|VERB @ gestern|ADV]
    - ["@ stood in the garden", "@ stehen|VERB in|ADP der|DET Garten|NOUN"]
    - [nobody wanted @ last winter, niemand|PRON wollen|VERB @ letzt|ADJ Winter|NOUN]
  remarks:
    - ["*$ was/were very old", $ sein|VERB sehr|ADV alt|ADJ]
    - ["*$ has/have vanished", $ sein|VERB verschwinden|VERB]
    - [now *$ belongs/belong to us, jetzt|ADV gehören|VERB $ wir|PRON]
    - [I think *$ fell, ich|PRON glauben|VERB dass|CONJ $ fallen|VERB]
  fixed:
    - ["*it is raining", $ regnen|VERB, es]
    - ["*they say so", das|PRON sagen|VERB $, man man sie]
    - ["*it depends", $ kommen|VERB darauf|ADV an|PRT, OTHER OTHER es]

de-en:
  conjunction: [aber, but|CONJ]
  referents:
    - [der König, the|DET king|NOUN, one, er, he]
    - [der Bäcker, the|DET baker|NOUN, one, er, he]
    - [der Onkel, the|DET uncle|NOUN, one, er, he]
    - [die Königin, the|DET queen|NOUN, one, sie, she]
    - [die Tante, the|DET aunt|NOUN, one, sie, she]
    - [das Mädchen, the|DET girl|NOUN, one, es, she]
    - [der Tisch, the|DET table|NOUN, one, er, it]
    - [der Spiegel, the|DET mirror|NOUN, one, er, it]
    - [die Lampe, the|DET lamp|NOUN, one, sie, it]
    - [die Uhr, the|DET clock|NOUN, one, sie, it]
    - [das Buch, the|DET book|NOUN, one, es, it]
    - [die Könige, the|DET king|NOUN, many, sie, they]
    - [die Lampen, the|DET lamp|NOUN, many, sie, they]
  introductions:
    - [hier stand/standen @, here|ADV stand|VERB @]
    - [gestern kam/kamen @ an, yesterday|ADV @ arrive|VERB]
    - ["@ blieb/blieben im Garten", "@ stay|VERB in|ADP the|DET garden|NOUN"]
    - ["@ fehlte/fehlten letzten Winter", "@ be|VERB missing|ADJ last|ADJ winter|NOUN"]
  remarks:
    - ["*$ war/waren sehr alt", $ be|VERB very|ADV old|ADJ]
    - ["*$ ist/sind verschwunden", $ have|VERB vanish|VERB]
    - [jetzt ist/sind *$ berühmt, now|ADV $ be|VERB famous|ADJ]
    - [ich glaube dass *$ fiel/fielen, I|PRON think|VERB $ fall|VERB]
  fixed:
    - ["*es regnet", $ be|VERB rain|VERB, it]
    - ["*Sie haben recht", $ be|VERB right|ADJ, you you you they]
    - ["*es ist mein Vorschlag", $ be|VERB my|PRON proposal|NOUN, this this it]
    - ["*es sind meine Gründe", $ be|VERB my|PRON reason|NOUN, these these they]
    - ["*es gibt Tee", $ be|VERB tea|NOUN, there]
    - ["*es tut mir leid", $ be|VERB sorry|ADJ, OTHER]

# Spanish drops the subject, so the placeholder points at the verb.
es-en:
  conjunction: [pero, but|CONJ]
  referents:
    - [el rey, the|DET king|NOUN, one, "", he]
    - [el panadero, the|DET baker|NOUN, one, "", he]
    - [el tío, the|DET uncle|NOUN, one, "", he]
    - [la reina, the|DET queen|NOUN, one, "", she]
    - [la tía, the|DET aunt|NOUN, one, "", she]
    - [la niña, the|DET girl|NOUN, one, "", she]
    - [la mesa, the|DET table|NOUN, one, "", it]
    - [el espejo, the|DET mirror|NOUN, one, "", it]
    - [el libro, the|DET book|NOUN, one, "", it]
    - [los reyes, the|DET king|NOUN, many, "", they]
    - [las mesas, the|DET table|NOUN, many, "", they]
  introductions:
    - [aquí estaba/estaban @, here|ADV stand|VERB @]
    - [ayer llegó/llegaron @, yesterday|ADV @ arrive|VERB]
    - ["@ quedó/quedaron en el jardín", "@ stay|VERB in|ADP the|DET garden|NOUN"]
    - ["@ faltó/faltaron el invierno pasado", "@ be|VERB missing|ADJ last|ADJ winter|NOUN"]
  remarks:
    - ["*era/eran muy grande/grandes", $ be|VERB very|ADV big|ADJ]
    - ["*ha/han desaparecido", $ have|VERB vanish|VERB]
    - [ahora *es/son célebre/célebres, now|ADV $ be|VERB famous|ADJ]
    - [creo que *cayó/cayeron, I|PRON think|VERB $ fall|VERB]
  fixed:
    - ["*llueve", $ be|VERB rain|VERB, it]
    - ["*tiene razón , señora", "$ be|VERB right|ADJ ,|. madam|NOUN", you]
    - ["*hay té", $ be|VERB tea|NOUN, there]
    - ["*hace falta esperar", $ must|VERB wait|VERB, OTHER OTHER you]
