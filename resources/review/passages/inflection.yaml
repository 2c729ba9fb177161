# How a noun becomes a phrase. A determiner has a form for each of the genders m, f, n, M and F.
# `<1>` takes a definite one, and `<a 1>` an indefinite one. German has `<acc 1>` and `<dat 1>` too.
# The contractions are regular expressions with their replacements, applied in order.
en:
  determiners:
    "": [the, the, this/this/this/these/these, my, your]
    a: [a/a/a/some/some]
  contractions:
    '\ba (?=[aeiou])': "an "
fr:
  determiners:
    "": [le/la/-/les/les, le/la/-/les/les, ce/cette/-/ces/ces, mon/ma/-/mes/mes, votre/votre/-/vos/vos]
    a: [un/une/-/des/des]
  contractions:
    '\bl[ea] (?=[aeéiîouh])': "l'"
    '\bce (?=[aeéiîouh])(?!est)': "cet "
    '\bma (?=[aeéiîouh])': "mon "
    '\b(d|qu)e (?=une? )': "\\1'"
    '\bde [ld]es ': "des "
    '\bde le ': "du "
    '\bà les ': "aux "
    '\bà le ': "au "
de:
  determiners:
    "": [der/die/das/-/die, der/die/das/-/die, dieser/diese/dieses/-/diese, mein/meine/mein/-/meine, dein/deine/dein/-/deine]
    acc: [den/die/das/-/die, den/die/das/-/die, diesen/diese/dieses/-/diese, meinen/meine/mein/-/meine, deinen/deine/dein/-/deine]
    dat: [dem/der/dem/-/den, dem/der/dem/-/den, diesem/dieser/diesem/-/diesen, meinem/meiner/meinem/-/meinen, deinem/deiner/deinem/-/deinen]
    a: [ein/eine/ein/-/einige]
    a acc: [einen/eine/ein/-/einige]
    a dat: [einem/einer/einem/-/einigen]
  contractions:
    '\bin dem ': "im "
    '\bvon dem ': "vom "
    '\bzu de([mr]) ': "zu\\1 "
    '\b(den|dem|diese[nm]|[md]?eine[nm]) Planet\b': "\\1 Planeten"
es:
  determiners:
    "": [el/la/-/los/las, el/la/-/los/las, este/esta/-/estos/estas, mi/mi/-/mis/mis, tu/tu/-/tus/tus]
    a: [un/una/-/unos/unas]
  contractions:
    '\bde el ': "del "
    '\ba el ': "al "
it:
  determiners:
    "": [il/la/-/i/le, il/la/-/i/le, questo/questa/-/questi/queste, il mio/la mia/-/i miei/le mie, il tuo/la tua/-/i tuoi/le tue]
    a: [un/una/-/dei/delle]
  contractions:
    '\bil (?=s[cpt]|z)': "lo "
    '\bun (?=s[cpt]|z)': "uno "
    '\bi (?=s[cpt]|[zaeiou])': "gli "
    '\bdei (?=s[cpt]|[zaeiou])': "degli "
    '\b(?:il|la) (?=[aeiou])': "l'"
    '\buna (?=[aeiou])': "un'"
    '\bin (?=(?:il|l[aoe]|i|gli) |l'')': "ne "
    '\bdi (?=(?:il|l[aoe]|i|gli) |l'')': "de "
    '\b(a|da|de|ne|su) il ': "\\1l "
    '\b(a|da|de|ne|su) (l[aoe] |l'')': "\\1l\\2"
    '\b(a|da|de|ne|su) (i|gli) ': "\\1\\2 "
