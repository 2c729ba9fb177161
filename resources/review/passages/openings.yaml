# Synthetic, model-written. Sentences that bring in nouns, in en | fr | de | es | it.
# A key gives the kinds of noun for <1>, and after a comma those for <2>. <1> is the one in focus.
thing food text device things, building vehicle:
  - I left <1> in <2>. | J'ai laissé <1> dans <2>. | Ich habe <acc 1> in <dat 2> gelassen. | Dejé <1> en <2>. | Ho lasciato <1> in <2>.
  - In <2> we came across <a 1>. | Dans <2>, nous sommes tombés sur <a 1>. | In <dat 2> sind wir auf <a acc 1> gestoßen. | En <2> encontramos <a 1>. | In <2> abbiamo trovato <a 1>.
  - Did anyone see <1> in <2>? | Quelqu'un a vu <1> dans <2> ? | Hat jemand <acc 1> in <dat 2> gesehen? | ¿Alguien vio <1> en <2>? | Qualcuno ha visto <1> in <2>?
  - Somebody has stolen <1> from <2>! | On a volé <1> dans <2> ! | Jemand hat <acc 1> aus <dat 2> gestohlen! | ¡Alguien ha robado <1> de <2>! | Qualcuno ha rubato <1> da <2>!
thing food text device, furniture:
  - There is <a 1> under <2>. | Il y a <a 1> sous <2>. | Unter <dat 2> liegt <a 1>. | Hay <a 1> debajo de <2>. | C'è <a 1> sotto <2>.
  - What is <1> doing on <2>? | Que fait <1> sur <2> ? | Was macht <1> auf <dat 2>? | ¿Qué hace <1> en <2>? | Che ci fa <1> su <2>?
  - <1> lay behind <2> for weeks. | <1> traînait derrière <2> depuis des semaines. | <1> lag wochenlang hinter <dat 2>. | <1> estuvo semanas detrás de <2>. | <1> stava da settimane dietro <2>.
thing food text device vehicle animal furniture things, person group:
  - <2> sent us <a 1> last spring. | <2> nous a envoyé <a 1> au printemps dernier. | <2> hat uns im Frühjahr <a acc 1> geschickt. | <2> nos envió <a 1> la primavera pasada. | <2> ci ha mandato <a 1> la primavera scorsa.
  - I got <1> from <2>. | J'ai reçu <1> de <2>. | Ich habe <acc 1> von <dat 2> bekommen. | Recibí <1> de <2>. | Ho ricevuto <1> da <2>.
  - <2> keeps asking about <1>. | <2> n'arrête pas de réclamer <1>. | <2> fragt ständig nach <dat 1>. | <2> no deja de preguntar por <1>. | <2> continua a chiedere di <1>.
thing food text device vehicle furniture animal things:
  - Give me <1>. | Donne-moi <1>. | Gib mir <acc 1>. | Dame <1>. | Dammi <1>.
  - I can't find <1> anywhere. | Je ne trouve <1> nulle part. | Ich kann <acc 1> nirgends finden. | No encuentro <1> por ninguna parte. | Non trovo <1> da nessuna parte.
  - Where did you get <1>? | Où as-tu eu <1> ? | Woher hast du <acc 1>? | ¿De dónde sacaste <1>? | Dove hai preso <1>?
  - I've brought you <a 1>, just in case. | Je t'ai apporté <a 1>, au cas où. | Ich habe dir für alle Fälle <a acc 1> mitgebracht. | Te traje <a 1>, por si acaso. | Ti ho portato <a 1>, per sicurezza.
  - Thanks for <1>, by the way. | Merci pour <1>, au fait. | Danke übrigens für <acc 1>. | Gracias por <1>, por cierto. | A proposito, grazie per <1>.
thing food text device vehicle furniture animal building idea show nature group things ideas:
  - What about <1>? | Et <1> ? | Was ist mit <dat 1>? | ¿Y <1>? | E <1>?
  - Do you remember <1> that I mentioned on Tuesday? | Tu te souviens de <1> dont j'ai parlé mardi ? | Erinnerst du dich an <acc 1> vom Dienstag? | ¿Recuerdas <1> que mencioné el martes? | Ricordi <1> di cui parlavo martedì?
  - Now let's take a closer look at <1>. | Maintenant, regardons <1> de plus près. | Sehen wir uns nun <acc 1> genauer an. | Ahora veamos <1> más de cerca. | Ora guardiamo <1> più da vicino.
  - <1>, sir. | <1>, monsieur. | <1>, Sir. | <1>, señor. | <1>, signore.
  - For years I thought of nothing but <1>, day and night. | Pendant des années, je n'ai pensé qu'à <1>, jour et nuit. | Jahrelang dachte ich nur an <acc 1>, Tag und Nacht. | Durante años solo pensé en <1>, día y noche. | Per anni ho pensato solo a <1>, giorno e notte.
  - My second example is <a 1> from the north of the country. | Mon deuxième exemple concerne <a 1> du nord du pays. | Als zweites Beispiel zeige ich <a acc 1> aus dem Norden des Landes. | Mi segundo ejemplo trata de <a 1> del norte del país. | Il mio secondo esempio riguarda <a 1> del nord del paese.
thing text device vehicle furniture animal building idea show nature group:
  - This is <a 1>. | Voici <a 1>. | Das ist <a 1>. | Esto es <a 1>. | Ecco <a 1>.
  - <1> has quite a history. | <1> a toute une histoire. | <1> hat eine lange Geschichte. | <1> tiene una larga historia. | <1> ha una lunga storia.
  - Of course, <1> is not without faults. | Bien sûr, <1> n'est pas sans défauts. | Natürlich ist <1> nicht ohne Fehler. | Claro que <1> tiene sus defectos. | Certo, <1> ha i suoi difetti.
  - Imagine <a 1> unlike anything in your experience. | Imaginez <a 1> sans rapport avec votre expérience. | Stellen Sie sich <a acc 1> jenseits aller Erfahrung vor. | Imaginen <a 1> fuera de toda experiencia. | Immaginate <a 1> al di là di ogni esperienza.
  - Something is wrong with <1>. | Quelque chose ne va pas avec <1>. | Mit <dat 1> stimmt etwas nicht. | Algo pasa con <1>. | C'è qualcosa che non va in <1>.
idea text ideas, group person:
  - After a long debate, <2> published <1>. | Après un long débat, <2> a publié <1>. | Nach einer langen Debatte veröffentlichte <2> <acc 1>. | Tras un largo debate, <2> publicó <1>. | Dopo un lungo dibattito, <2> ha pubblicato <1>.
  - We discussed <1> with <2> this morning. | Nous avons discuté de <1> avec <2> ce matin. | Wir haben <acc 1> heute Morgen mit <dat 2> besprochen. | Hablamos de <1> con <2> esta mañana. | Abbiamo discusso <1> con <2> stamattina.
  - I have read <1> of <2> with interest. | J'ai étudié <1> de <2> avec intérêt. | Ich habe <acc 1> von <dat 2> mit Interesse geprüft. | Estudié <1> de <2> con interés. | Ho studiato <1> di <2> con interesse.
group person, building device idea vehicle:
  - <1> has invested a fortune in <2>. | <1> a investi une fortune dans <2>. | <1> hat ein Vermögen in <acc 2> investiert. | <1> ha invertido una fortuna en <2>. | <1> ha investito una fortuna in <2>.
  - On Friday <1> gave up <2> without a word of explanation. | Vendredi, <1> a abandonné <2> sans un mot d'explication. | Am Freitag gab <1> <acc 2> ohne jede Erklärung auf. | El viernes <1> abandonó <2> sin ninguna explicación. | Venerdì <1> ha abbandonato <2> senza una spiegazione.
  - I wrote to <1> about <2>. | J'ai écrit à <1> au sujet de <2>. | Ich habe <dat 1> wegen <dat 2> geschrieben. | Escribí a <1> sobre <2>. | Ho scritto a <1> riguardo a <2>.
nature animal, device nature:
  - With the help of <2>, researchers have discovered <a 1>. | À l'aide de <2>, des chercheurs ont découvert <a 1>. | Mit Hilfe von <dat 2> haben Forscher <a acc 1> entdeckt. | Con ayuda de <2>, los investigadores descubrieron <a 1>. | Con l'aiuto di <2>, i ricercatori hanno scoperto <a 1>.
  - In this picture, <1> appears just to the left of <2>. | Sur cette image, <1> apparaît juste à gauche de <2>. | Auf diesem Bild erscheint <1> direkt links von <dat 2>. | En esta imagen, <1> aparece a la izquierda de <2>. | In questa immagine <1> appare a sinistra di <2>.
  - <1> has no effect at all on <2>. | <1> n'a aucun effet sur <2>. | <1> hat keinerlei Einfluss auf <acc 2>. | <1> no tiene ningún efecto sobre <2>. | <1> non ha alcun effetto su <2>.
device vehicle, building nature:
  - So we built <a 1> for <2>. | Nous avons donc construit <a 1> pour <2>. | Also bauten wir <a acc 1> für <acc 2>. | Así que construimos <a 1> para <2>. | Così abbiamo costruito <a 1> per <2>.
  - <1> collects data about <2> around the clock. | <1> recueille des données sur <2> en permanence. | <1> sammelt rund um die Uhr Daten über <acc 2>. | <1> recoge datos sobre <2> a todas horas. | <1> raccoglie dati su <2> a ogni ora.
animal person vehicle, building:
  - <1> was waiting in front of <2> at dawn. | <1> attendait devant <2> à l'aube. | <1> wartete im Morgengrauen vor <dat 2>. | <1> esperaba delante de <2> al amanecer. | <1> aspettava davanti a <2> all'alba.
building, nature building:
  - <1> stands a mile from <2>. | <1> se trouve à un kilomètre de <2>. | <1> liegt eine Meile von <dat 2> entfernt. | <1> está a un kilómetro de <2>. | <1> si trova a un chilometro da <2>.
show, person group:
  - <2> recommended <1> to me. | <2> m'a recommandé <1>. | <2> hat mir <acc 1> empfohlen. | <2> me recomendó <1>. | <2> mi ha consigliato <1>.
show text, animal nature building:
  - Last night I found <a 1> about <a 2>. | Hier soir, j'ai trouvé <a 1> sur <a 2>. | Gestern Abend fand ich <a acc 1> über <a acc 2>. | Anoche encontré <a 1> sobre <a 2>. | Ieri sera ho trovato <a 1> su <a 2>.
people, things ideas:
  - <1> are looking for <2>. | <1> cherchent <2>. | <1> suchen <acc 2>. | <1> buscan <2>. | <1> cercano <2>.
people, building:
  - Take <1> to <2>. | Conduisez <1> à <2>. | Bringt <acc 1> zu <dat 2>. | Lleva a <1> a <2>. | Porta <1> a <2>.
  - <1> have been in <2> since noon. | <1> sont dans <2> depuis midi. | <1> sind seit Mittag in <dat 2>. | <1> están en <2> desde el mediodía. | <1> sono in <2> da mezzogiorno.
things ideas, people:
  - I showed <1> to <2>. | J'ai montré <1> à <2>. | Ich habe <dat 2> <acc 1> gezeigt. | Mostré <1> a <2>. | Ho mostrato <1> a <2>.
  - <1> come from <2>. | <1> viennent de <2>. | <1> stammen von <dat 2>. | <1> vienen de <2>. | <1> vengono da <2>.
