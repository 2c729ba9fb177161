# Synthetic, model-written. Sentences about a noun of the key's kinds, in en | fr | de | es | it.
# [il/elle] is a pronoun in each gender, and {lourd/lourde} agrees with it. Of a pronoun such as
# [l'], the gender does not show. A language that has no use for the sentence leaves it empty.
thing text device vehicle furniture building animal food:
  - It belonged to my father. | [Il/Elle] appartenait à mon père. | [Er/Sie/Es] gehörte meinem Vater. | |
  - It's much too big for us. | [Il/Elle] est bien trop {grand/grande} pour nous. | [Er/Sie/Es] ist viel zu groß für uns. | |
  - Isn't it lovely? | N'est-[il/elle] pas {beau/belle} ? | Ist [er/sie/es] nicht schön? | |
  - I think it was stolen. | Je crois qu'[il/elle] a été {volé/volée}. | Ich glaube, [er/sie/es] wurde gestohlen. | |
  - How much did it cost? | Combien a-t-[il/elle] coûté ? | Wie viel hat [er/sie/es] gekostet? | |
  - Is it still vacant? | Est-[il/elle] toujours {vacant/vacante} ? | Ist [er/sie/es] noch zu haben? | |
  - Is it very old? | Est-[il/elle] très {ancien/ancienne} ? | Ist [er/sie/es] sehr alt? | |
  - Will it be ready tonight? | Sera-t-[il/elle] {prêt/prête} ce soir ? | Ist [er/sie/es] heute Abend fertig? | |
  - Where did you find it? | | Wo hast du [ihn/sie/es] gefunden? | ¿Dónde [lo/la] encontraste? | Dove [lo/la] trovo?
  - Nobody knows where it is now. | Personne ne sait où [il/elle] est {passé/passée}. | Niemand weiß, wo [er/sie/es] jetzt ist. | |
  - I want to sell it. | Je veux [le/la] vendre. | Ich will [ihn/sie/es] verkaufen. | Quiero vender[lo/la]. | Voglio vender[lo/la].
  - You can keep it. | Tu peux [le/la] garder. | Du kannst [ihn/sie/es] behalten. | Te [lo/la] puedes quedar. | [Lo/La] puoi tenere.
  - We bought it together. | Nous [l']avons {acheté/achetée} ensemble. | Wir haben [ihn/sie/es] zusammen gekauft. | [Lo/La] compramos juntos. | [L']abbiamo {comprato/comprata} insieme.
  - I'll show it to you tomorrow. | Je te [le/la] montrerai demain. | Ich zeige [ihn/sie/es] dir morgen. | Mañana te [lo/la] enseño. | Domani te [lo/la] mostro.
  - I find it too old. | Je [le/la] trouve trop {vieux/vieille}. | Ich finde [ihn/sie/es] zu alt. | [Lo/La] encuentro muy {viejo/vieja}. | [Lo/La] trovo troppo {vecchio/vecchia}.
  - I don't need it any more. | Je ne [le/la] veux plus. | Ich brauche [ihn/sie/es] nicht mehr. | Ya no [lo/la] necesito. | Non [lo/la] voglio più.
  - I prefer mine. | Je préfère [le mien/la mienne]. | | Prefiero [el mío/la mía]. | Preferisco [il mio/la mia].
  - Is yours as old as that? | [Le vôtre/La vôtre] est aussi {ancien/ancienne} que ça ? | | ¿[El tuyo/La tuya] es tan {antiguo/antigua}? | [Il tuo/La tua] è così {antico/antica}?
  - That one is more expensive. | [Celui/Celle]-là est plus {cher/chère}. | | |
  - I mean the one that we saw in May. | Je parle de [celui/celle] que nous avons {vu/vue} en mai. | | |
  - I would like one too. | J'en voudrais [un/une] aussi. | | |
  - We need a new one. | Il nous en faut [un/une] {nouveau/nouvelle}. | | |
thing text device food furniture:
  - Put it back at once. | Remets-[le/la] tout de suite à sa place. | Leg [ihn/sie/es] sofort zurück. | Devuélve[lo/la] ahora mismo. | Rimetti[lo/la] subito a posto.
  - Someone must have hidden it. | Quelqu'un a dû [le/la] cacher. | Jemand muss [ihn/sie/es] versteckt haben. | Alguien [lo/la] habrá escondido. | Qualcuno [lo/la] sta nascondendo.
  - Why did you throw it away? | Pourquoi [l']as-tu {jeté/jetée} ? | Warum hast du [ihn/sie/es] weggeworfen? | ¿Por qué [lo/la] tiraste? | Perché [l']hai {buttato/buttata} via?
  - I had it a minute ago. | Je [le/la] tenais il y a une minute. | Vor einer Minute hatte ich [ihn/sie/es] noch. | [Lo/La] tenía hace un minuto. | [Lo/La] tenevo in mano un minuto fa.
  - If you find it, call me. | Si tu [le/la] trouves, appelle-moi. | Wenn du [ihn/sie/es] findest, ruf mich an. | Si [lo/la] encuentras, llámame. | Se [lo/la] trovi, chiamami.
  - It fell on the floor. | [Il/Elle] est {tombé/tombée} par terre. | [Er/Sie/Es] ist auf den Boden gefallen. | |
  - Here it is. | [Le/La] voilà. | Hier ist [er/sie/es]. | Aquí [lo/la] tienes. | Ecco[lo/la].
  - It was wrapped in newspaper. | [Il/Elle] était {enveloppé/enveloppée} dans du journal. | [Er/Sie/Es] war in Zeitungspapier eingewickelt. | |
thing furniture:
  - It is made of solid silver. | [Il/Elle] est {fait/faite} d'argent massif. | [Er/Sie/Es] ist aus massivem Silber. | |
  - It's all wet and dirty. | [Il/Elle] est {tout mouillé/toute mouillée}. | [Er/Sie/Es] ist ganz nass und schmutzig. | |
  - Help me to carry it upstairs. | Aide-moi à [le/la] monter. | Hilf mir, [ihn/sie/es] nach oben zu tragen. | Ayúdame a subir[lo/la]. | Aiutami a portar[lo/la] di sopra.
food:
  - It tastes a bit salty. | [Il/Elle] est un peu trop {salé/salée}. | [Er/Sie/Es] schmeckt etwas salzig. | |
  - It's delicious, really. | [Il/Elle] est {délicieux/délicieuse}, vraiment. | [Er/Sie/Es] ist wirklich köstlich. | |
  - Taste it before it goes bad. | Goûte-[le/la] avant qu'[il/elle] ne soit {périmé/périmée}. | Probier [ihn/sie/es], bevor [er/sie/es] schlecht wird. | Pruéba[lo/la] cuanto antes. | Assaggia[lo/la] subito.
  - We serve it ice-cold. | Nous [le/la] servons {glacé/glacée}. | Wir servieren [ihn/sie/es] eiskalt. | [Lo/La] servimos {helado/helada}. | [Lo/La] serviamo {ghiacciato/ghiacciata}.
text:
  - It is written in Latin. | [Il/Elle] est {écrit/écrite} en latin. | [Er/Sie/Es] ist auf Latein geschrieben. | |
  - It contains several mistakes. | [Il/Elle] contient plusieurs erreurs. | [Er/Sie/Es] enthält mehrere Fehler. | |
  - Was it signed? | Était-[il/elle] {signé/signée} ? | War [er/sie/es] unterschrieben? | |
  - Have you translated it yet? | Vous [l']avez déjà {traduit/traduite} ? | Haben Sie [ihn/sie/es] schon übersetzt? | ¿Ya [lo/la] tradujo? | [L']ha già {tradotto/tradotta}?
  - I'll print it and send it to you. | Je [le/la] photocopie et je vous [le/la] transmets. | Ich drucke [ihn/sie/es] aus und schicke [ihn/sie/es] Ihnen. | [Lo/La] imprimo y se [lo/la] mando. | [Lo/La] stampo e ve [lo/la] mando.
device vehicle:
  - It won't start in the morning. | [Il/Elle] ne démarre pas le matin. | [Er/Sie/Es] springt morgens nicht an. | |
  - It was designed for extreme conditions. | [Il/Elle] a été {conçu/conçue} pour des conditions extrêmes. | [Er/Sie/Es] wurde für extreme Bedingungen entwickelt. | |
  - And it's incredibly slow. | Et [il/elle] est incroyablement {lent/lente}. | Und [er/sie/es] ist unglaublich langsam. | |
  - The best part is that it uses hardly any energy. | Le mieux, c'est qu'[il/elle] ne consomme presque rien. | Das Beste ist, dass [er/sie/es] kaum Energie verbraucht. | |
  - Can you repair it by Thursday? | Pouvez-vous [le/la] remettre en état d'ici jeudi ? | Können Sie [ihn/sie/es] bis Donnerstag reparieren? | ¿Puede arreglar[lo/la] para el jueves? | Può riparar[lo/la] entro giovedì?
  - We test it every month. | Nous [le/la] testons chaque mois. | Wir testen [ihn/sie/es] jeden Monat. | [Lo/La] probamos cada mes. | [Lo/La] controlliamo ogni mese.
device:
  - It learns from its mistakes, and it decides by itself. | [Il/Elle] apprend de ses erreurs et [il/elle] décide {seul/seule}. | [Er/Sie/Es] lernt aus {seinen/ihren/seinen} Fehlern, und [er/sie/es] entscheidet selbst. | |
  - Make sure that it is switched off. | Assurez-vous qu'[il/elle] est {éteint/éteinte}. | Stellen Sie sicher, dass [er/sie/es] ausgeschaltet ist. | Asegúrese de tener[lo/la] {apagado/apagada}. | Assicuratevi di lasciar[lo/la] {spento/spenta}.
  - Basically, it turns light into a signal. | En gros, [il/elle] transforme la lumière en signal. | Im Grunde verwandelt [er/sie/es] Licht in ein Signal. | |
building:
  - It was rebuilt after the war. | [Il/Elle] a été {reconstruit/reconstruite} après la guerre. | [Er/Sie/Es] wurde nach dem Krieg wieder aufgebaut. | |
  - In winter it stays closed. | En hiver, [il/elle] reste {fermé/fermée}. | Im Winter bleibt [er/sie/es] geschlossen. | |
  - They are going to tear it down. | On va [le/la] raser. | Man wird [ihn/sie/es] abreißen. | [Lo/La] van a demoler. | [Lo/La] demoliranno.
  - Thousands of tourists visit it each year. | Des milliers de touristes [le/la] visitent chaque année. | Tausende Touristen besuchen [ihn/sie/es] jedes Jahr. | Miles de turistas [lo/la] visitan cada año. | Migliaia di turisti [lo/la] visitano ogni anno.
group:
  - It employs four hundred people. | [Il/Elle] emploie quatre cents personnes. | [Er/Sie/Es] beschäftigt vierhundert Menschen. | |
  - It was founded in 1952. | [Il/Elle] a été {fondé/fondée} en 1952. | [Er/Sie/Es] wurde 1952 gegründet. | |
  - It says that it is ready to negotiate. | [Il/Elle] se dit {prêt/prête} à négocier. | [Er/Sie/Es] sagt, [er/sie/es] sei zu Verhandlungen bereit. | |
  - Critics accuse it of fraud. | Des critiques [le/la] soupçonnent de fraude. | Kritiker verdächtigen [ihn/sie/es] des Betrugs. | Los críticos [lo/la] acusan de fraude. | I critici [lo/la] accusano di frode.
  - Nobody wants to work with it. | Personne ne veut travailler avec [lui/elle]. | Niemand will mit [ihm/ihr/ihm] arbeiten. | Nadie quiere trabajar con [él/ella]. |
idea:
  - It was approved by a large majority. | [Il/Elle] a été {approuvé/approuvée} à une large majorité. | [Er/Sie/Es] wurde mit großer Mehrheit angenommen. | |
  - Unfortunately it doesn't go far enough. | Hélas, [il/elle] ne va pas assez loin. | Leider geht [er/sie/es] nicht weit genug. | |
  - It is based on a simple assumption. | [Il/Elle] est {fondé/fondée} sur une hypothèse simple. | [Er/Sie/Es] beruht auf einer einfachen Annahme. | |
  - We cannot support it. | Nous ne pouvons pas [le/la] soutenir. | Wir können [ihn/sie/es] nicht unterstützen. | No podemos apoyar[lo/la]. | Non possiamo sostener[lo/la].
  - Many experts consider it dangerous. | Beaucoup d'experts [le/la] jugent {dangereux/dangereuse}. | Viele Fachleute halten [ihn/sie/es] für gefährlich. | Muchos expertos [lo/la] consideran {peligroso/peligrosa}. | Molti esperti [lo/la] ritengono {pericoloso/pericolosa}.
idea text show:
  - It changed my life. | [Il/Elle] a changé ma vie. | [Er/Sie/Es] hat mein Leben verändert. | |
  - To be honest, it isn't very good. | Honnêtement, [il/elle] n'est pas très {bon/bonne}. | Ehrlich gesagt ist [er/sie/es] nicht sehr gut. | |
  - I know it by heart. | Je [le/la] connais par cœur. | Ich kenne [ihn/sie/es] auswendig. | Me [lo/la] sé de memoria. | [Lo/La] conosco a memoria.
  - I had completely forgotten it. | Je [l']avais complètement {oublié/oubliée}. | Ich hatte [ihn/sie/es] völlig vergessen. | [Lo/La] tenía {olvidado/olvidada}. | [L']avevo del tutto {dimenticato/dimenticata}.
show:
  - It lasts almost three hours. | [Il/Elle] dure presque trois heures. | [Er/Sie/Es] dauert fast drei Stunden. | |
  - Do you want to hear it again? | Tu veux [le/la] réécouter ? | Willst du [ihn/sie/es] noch einmal hören? | ¿[Lo/La] quieres oír otra vez? | [Lo/La] vuoi risentire?
nature:
  - It is surrounded by a thin layer of gas. | [Il/Elle] est {entouré/entourée} d'une fine couche de gaz. | [Er/Sie/Es] ist von einer dünnen Gasschicht umgeben. | |
  - As it grows, it changes its shape. | À mesure qu'[il/elle] grandit, [il/elle] change de forme. | Während [er/sie/es] wächst, verändert [er/sie/es] {seine/ihre/seine} Form. | |
  - It formed a very long time ago. | [Il/Elle] s'est {formé/formée} il y a très longtemps. | [Er/Sie/Es] ist vor sehr langer Zeit entstanden. | |
nature animal vehicle:
  - You can see how it moves to the right. | Vous voyez comme [il/elle] se déplace vers la droite. | Man sieht, wie [er/sie/es] sich nach rechts bewegt. | |
  - And then, suddenly, it's gone. | Et puis, soudain, [il/elle] est {parti/partie}. | Und dann ist [er/sie/es] plötzlich weg. | |
  - It's about twice as heavy as we expected. | [Il/Elle] est deux fois plus {gros/grosse} que prévu. | [Er/Sie/Es] ist etwa doppelt so schwer wie erwartet. | |
  - It's coming straight at us! | [Il/Elle] vient droit sur nous ! | [Er/Sie/Es] kommt direkt auf uns zu! | |
  - We watched it for a whole year. | Nous [l']avons {observé/observée} pendant un an. | Wir haben [ihn/sie/es] ein Jahr lang beobachtet. | [Lo/La] observamos durante un año. | [Lo/La] osserviamo da un anno.
  - Nothing can stop it. | Rien ne peut [le/la] stopper. | Nichts kann [ihn/sie/es] aufhalten. | Nada puede detener[lo/la]. | Niente [lo/la] può fermare.
animal:
  - It seems to be injured. | [Il/Elle] semble {blessé/blessée}. | [Er/Sie/Es] scheint verletzt zu sein. | |
  - It only eats at night. | [Il/Elle] ne mange que la nuit. | [Er/Sie/Es] frisst nur nachts. | |
  - Don't frighten it. | Ne [le/la] dérange pas. | Erschreck [ihn/sie/es] nicht. | No [lo/la] asustes. | Non spaventar[lo/la].
person:
  - '[He/She] has just arrived. | [Il/Elle] vient d''arriver, {épuisé/épuisée}. | [Er/Sie] ist gerade angekommen. | [Él/Ella] acaba de llegar. | [Lui/Lei] è appena {arrivato/arrivata}.'
  - I think [he/she] is worried. | Je pense qu'[il/elle] est {inquiet/inquiète}. | Ich glaube, [er/sie] ist besorgt. | Creo que [él/ella] está {preocupado/preocupada}. | Credo che [lui/lei] sia {preoccupato/preoccupata}.
  - I hardly know [him/her]. | Je [le/la] connais à peine. | Ich kenne [ihn/sie] kaum. | Apenas [lo/la] conozco. | [Lo/La] conosco appena.
  - Go with [him/her]. | Va avec [lui/elle]. | Geh mit [ihm/ihr]. | Ve con [él/ella]. | Vai con [lui/lei].
  - Nothing is certain, [he/she] added. | Rien n'est sûr, a-t-[il/elle] ajouté. | Nichts sei sicher, fügte [er/sie] hinzu. | Nada es seguro, añadió [él/ella]. | Nulla è certo, ha aggiunto [lui/lei].
  - Last year [he/she] moved to Canada. | L'an dernier, [il/elle] est {parti/partie} au Canada. | Letztes Jahr zog [er/sie] nach Kanada. | |
  - The police arrested [him/her] on Sunday. | La police [l']a {arrêté/arrêtée} dimanche. | Die Polizei nahm [ihn/sie] am Sonntag fest. | La policía [lo/la] detuvo el domingo. | La polizia [l']ha {arrestato/arrestata} domenica.
  - We have to help [him/her]. | Nous devons [le/la] secourir. | Wir müssen [ihn/sie] retten. | Tenemos que ayudar[lo/la]. | Dobbiamo aiutar[lo/la].
things:
  - They were very expensive. | [Ils/Elles] étaient très {chers/chères}. | [Sie/Sie] waren sehr teuer. | |
  - Where are they now? | Où sont-[ils/elles] {passés/passées} ? | Wo sind [sie/sie] jetzt? | |
  - They have all been burnt. | [Ils/Elles] ont {tous été brûlés/toutes été brûlées}. | | |
  - I put them in a safe place. | Je [les] ai {mis/mises} en lieu sûr. | Ich habe [sie/sie] gut verstaut. | [Los/Las] puse en un lugar seguro. | [Li/Le] ho {messi/messe} al sicuro.
  - Who sold them to you? | Qui te [les] a {vendus/vendues} ? | | ¿Quién te [los/las] vendió? | Chi te [li/le] ha {venduti/vendute}?
  - Don't lose them. | | Verlier [sie/sie] nicht. | No [los/las] pierdas. | Non perder[li/le].
  - His are older. | [Les siens/Les siennes] sont plus {anciens/anciennes}. | | [Los suyos/Las suyas] son más {viejos/viejas}. | [I suoi/Le sue] sono più {vecchi/vecchie}.
  - These ones are new. | [Ceux/Celles]-ci sont {neufs/neuves}. | | |
ideas:
  - They were confirmed on Wednesday. | [Ils/Elles] ont été {confirmés/confirmées} mercredi. | [Sie/Sie] wurden am Mittwoch bestätigt. | |
  - But they are not very precise. | Mais [ils/elles] ne sont pas très {précis/précises}. | | |
  - They vary from one country to another. | [Ils/Elles] varient d'un pays à l'autre. | | |
  - We have checked them twice. | Nous [les] avons {vérifiés/vérifiées} deux fois. | Wir haben [sie/sie] zweimal geprüft. | [Los/Las] comprobamos dos veces. | [Li/Le] abbiamo {verificati/verificate} due volte.
people:
  - They look nervous. | [Ils/Elles] ont l'air {nerveux/nerveuses}. | [Sie/Sie] wirken nervös. | |
  - They came back hungry. | [Ils/Elles] sont {revenus affamés/revenues affamées}. | | |
  - What do they want? | Que veulent-[ils/elles] ? | Was wollen [sie/sie]? | ¿Qué quieren [ellos/ellas]? |
  - Stay with them. | Reste avec [eux/elles]. | | Quédate con [ellos/ellas]. |
  - I have counted them. | Je [les] ai {comptés/comptées}. | | [Los/Las] he contado. | [Li/Le] ho {contati/contate}.
# These refer to no noun, so the pronoun has one form.
nothing:
  - It is getting dark. | [Il] commence à faire nuit. | [Es] wird dunkel. | |
  - It was snowing hard. | [Il] neigeait fort. | [Es] schneite stark. | |
  - It's raining again. | [Il] pleut de nouveau. | [Es] regnet schon wieder. | |
  - It's almost six o'clock. | [Il] est presque six heures. | [Es] ist fast sechs Uhr. | |
  - It's too late now. | [Il] est trop tard maintenant. | Jetzt ist [es] zu spät. | |
  - It is hard to say why. | [Il] est difficile de dire pourquoi. | [Es] ist schwer zu sagen, warum. | |
  - Is it possible to pay by card? | Est-[il] possible de payer par carte ? | Ist [es] möglich, mit Karte zu zahlen? | |
  - It seems that we were wrong. | [Il] semble que nous ayons eu tort. | [Es] scheint, dass wir uns geirrt haben. | |
  - It would be better to wait. | [Il] vaudrait mieux attendre. | [Es] wäre besser zu warten. | |
  - It is time we left. | [Il] est temps de partir. | [Es] ist Zeit zu gehen. | |
  - It only takes a moment. | [Il] suffit d'un instant. | [Es] dauert nur einen Moment. | |
  - It turns out that nobody had asked. | [Il] s'avère que personne n'avait demandé. | [Es] stellt sich heraus, dass niemand gefragt hatte. | |
  - It's a real miracle. | | [Es] ist ein echtes Wunder. | |
  - It was a terrible day. | | [Es] war ein schrecklicher Tag. | |
  - It's not my fault. | | [Es] ist nicht meine Schuld. | |
  - It's like a dream. | | [Es] ist wie ein Traum. | |
  - It doesn't matter. | | [Es] spielt keine Rolle. | |
  - How did it happen? | | Wie ist [es] passiert? | |
  - It was my mother who noticed. | | [Es] war meine Mutter, der das auffiel. | |
  - It depends on the weather. | | [Es] hängt vom Wetter ab. | |
  - I knew it. | Je [le] savais. | Ich wusste [es]. | [Lo] sabía. | [Lo] sapevo.
  - I can't believe it. | | Ich kann [es] nicht glauben. | No [lo] puedo creer. | Non [lo] credo possibile.
  - Why did you do it? | Pourquoi fallait-[il] [le] faire ? | Warum hast du [es] getan? | ¿Por qué [lo] hiciste? | Perché volevi far[lo]?
  - Don't tell it to anyone. | Ne [le] dis à personne. | Sag [es] niemandem. | No se [lo] digas a nadie. | Non dir[lo] a nessuno.
  - I swear it. | Je [le] jure. | Ich schwöre [es]. | [Lo] juro. | [Lo] giuro.
  - You'll regret it. | Tu [le] regretteras. | Du wirst [es] bereuen. | [Lo] lamentarás. | [Lo] rimpiangerai.
  - We will try it anyway. | Nous allons [le] tenter quand même. | Wir versuchen [es] trotzdem. | Vamos a intentar[lo] igualmente. | [Lo] faremo comunque.
  - They asked us to keep it secret. | On nous a priés de [le] taire. | Wir sollten [es] geheim halten. | Nos pidieron que [lo] mantuviéramos en secreto. | Ci chiesero di tener[lo] segreto.
  - Nobody can deny it. | Personne ne peut [le] nier. | Niemand kann [es] leugnen. | Nadie [lo] puede negar. | Nessuno [lo] può negare.
  - We could not prevent it. | Nous ne pouvions pas [le] prévenir. | Wir konnten [es] nicht verhindern. | No pudimos evitar[lo]. | Non potevamo evitar[lo].
  - You deserve it. | Tu [le] mérites. | Du hast [es] verdient. | Te [lo] mereces. | Te [lo] meriti.
  - I don't understand it at all. | Je ne [le] conçois pas du tout. | Ich verstehe [es] überhaupt nicht. | No [lo] entiendo en absoluto. | Non [lo] capisco affatto.
  - Think it over calmly. | | Überleg [es] dir in Ruhe. | Piénsa[lo] con calma. | Considera[lo] con calma.
  - They say that prices will rise. | [Ils] disent que les prix vont monter. | | |
  - They never answer the phone. | [Ils] ne répondent jamais au téléphone. | | |
  - What did they want? | Que voulaient-[ils] ? | | |
  - I can't stand them. | | | No [los] soporto. | Non [li] sopporto.
  - We should call them. | | | Deberíamos llamar[los]. | Dovremmo chiamar[li].
# These may come between an opening and its sequel.
aside:
  - Wait a moment. | Attends un peu. | Warte mal. | Espera un momento. | Aspetta un attimo.
  - Really? | Vraiment ? | Wirklich? | ¿De verdad? | Davvero?
  - Yes, of course. | Oui, bien sûr. | Ja, natürlich. | Sí, claro. | Sì, certo.
  - Oh, my God. | Oh, mon Dieu. | Oh, mein Gott. | Dios mío. | Oh, mio Dio.
  - I have no idea, Tom. | Aucune idée, Tom. | Keine Ahnung, Tom. | Ni idea, Tom. | Non ne ho idea, Tom.
  - Listen to me, please. | Écoutez-moi, je vous en prie. | Hören Sie mir bitte zu. | Escúcheme, por favor. | Mi ascolti, per favore.
  - That was a long time ago. | C'était il y a longtemps. | Das ist lange her. | Eso fue hace mucho tiempo. | È stato tanto tempo fa.
  - I'm telling you the truth. | Je te dis la vérité. | Ich sage dir die Wahrheit. | Te digo la verdad. | Ti dico la verità.
  - We had a lot of luck that night. | Nous avons eu de la chance cette nuit-là. | In jener Nacht hatten wir viel Glück. | Tuvimos mucha suerte esa noche. | Abbiamo avuto fortuna quella notte.
  - Let me make one point. | Permettez-moi une remarque. | Lassen Sie mich einen Punkt nennen. | Permítanme un comentario. | Permettetemi un commento.
  - Why do you ask? | Pourquoi cette question ? | Warum fragst du? | ¿Por qué preguntas? | Perché questa domanda?
  - Calm down, Laura. | Du calme, Laura. | Beruhige dich, Laura. | Cálmate, Laura. | Calmati, Laura.
  - That is the least that we can do. | C'est le moins que l'on puisse faire. | Das ist das Mindeste. | Es lo mínimo que podemos hacer. | È il minimo, per la verità.
  - The three of us agree on the main point. | Le reste est la partie la plus simple. | Wir drei sind uns im Kern einig. | Los tres estamos de acuerdo en lo esencial. | Le due cose hanno lo scopo opposto.
  - The prime minister visited Poland on 3 May. | Le Premier ministre a visité la Pologne le 3 mai. | Am 3. Mai besuchte der Premier Polen. | La primera ministra visitó la India a las seis. | La prima visita fu in Spagna, verso le sei.
# These may join the two into one sentence.
joint:
  - ", but | , mais | , aber | , pero | , ma"
  - ", and | , et | , und | , y | , e"
  - "; | ; | ; | ; | ;"
