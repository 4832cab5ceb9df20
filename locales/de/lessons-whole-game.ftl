### Model-translated; not yet reviewed by a person.

chapter-whole-game = Das ganze Spiel
chapter-whole-game-summary = Umschließe Gebiet, erkenne das Ende der Partie und zähle, wer gewonnen hat.

## Playing until no move is left

lesson-no-move-left-title = Spielen bis zum letzten Zug
lesson-no-move-left-rule = Im Go ohne Passen beendet Schlagen die Partie nicht: Du verlierst, wenn du keinen Zug mehr hast. Dieses Brett ist fast voll. Drücke auf die leeren Punkte, auf die Schwarz nicht setzen darf.
lesson-no-move-left-rule-right = Das sind die drei Augen von Weiß. Ab jetzt können beide nur noch ihre eigenen Augen füllen.
lesson-no-move-left-spare = Schwarz hat vier Augen und braucht zwei zum Leben. Wie viele Züge kann Schwarz gefahrlos machen?
lesson-no-move-left-spare-wrong = Jeder Zug füllt eines der vier Augen, und zwei müssen bleiben.
lesson-no-move-left-spare-right = Schwarz hat zwei Züge übrig. Weiß hat mit drei Augen nur einen.
lesson-no-move-left-run-out = Drücke „Schritt vor“ und sieh, wem zuerst die sicheren Züge ausgehen.
lesson-no-move-left-run-out-1 = Jede Seite füllt ein Auge. Weiß hat nur noch zwei.
lesson-no-move-left-run-out-2 = Schwarz hat noch einen Zug übrig.
lesson-no-move-left-run-out-3 = Weiß muss ziehen und das zweite Auge hergeben.
lesson-no-move-left-run-out-4 = Schwarz schlägt alles. Wer mehr leere Punkte umschlossen hatte, konnte länger warten.
lesson-no-move-left-prisoner = Aussetzen heißt beim Go Passen. Hier geht das nur, wenn du einen Gefangenen abgibst. Weiß hat einen Gefangenen, Schwarz keinen. Drücke „Schritt vor“.
lesson-no-move-left-prisoner-1 = Schwarz hat keinen Gefangenen und darf nicht passen.
lesson-no-move-left-prisoner-2 = Schwarz füllt ein Auge, Weiß zahlt stattdessen einen Gefangenen. Ein Gefangener ist also einen Zug wert, genau wie ein umschlossener Punkt.
lesson-no-move-left-shared = Jede Seite hat drei Augen, und Schwarz ist am Zug. Womit verhindert Schwarz, zuerst ohne Zug dazustehen?
lesson-no-move-left-shared-choice-1 = Auf A setzen
lesson-no-move-left-shared-choice-2 = Auf B setzen
lesson-no-move-left-shared-wrong = Das verbraucht deinen einzigen übrigen Zug. Weiß nimmt B, und du musst deine zwei Augen zerstören.
lesson-no-move-left-shared-right = Auf B könnten beide setzen, nimm den Punkt also zuerst. Deine eigenen Punkte laufen dir nicht weg.
lesson-no-move-left-play = Spiele mit Schwarz Go ohne Passen. Beginne nahe der Mitte und mauere so viel vom Brett ein, wie du kannst. Fülle deine eigenen Punkte zuletzt.
lesson-no-move-left-play-right = Gewonnen! Das viele Füllen dauert aber. Als Nächstes lernst du, die Punkte stattdessen zu zählen.

## Territory

lesson-territory-title = Gebiet
lesson-territory-name = Im normalen Go füllt man die umschlossenen Punkte nicht, man zählt sie. Leere Punkte, die deine lebenden Steine einmauern, sind dein Gebiet. Wie viele hervorgehobene Punkte hat Schwarz?
lesson-territory-name-right = Sechs Punkte. Der Rand des Bretts dient als Mauer, und die Steine selbst zählen nicht mit.
lesson-territory-press = Drücke jetzt auf jeden Punkt des weißen Gebiets.
lesson-territory-press-right = Weiß gewinnt sieben zu sechs. Im Go geht es darum, mehr Punkte zu haben, nicht nur ums Schlagen.
lesson-territory-rows = Zähle ein größeres Gebiet Reihe für Reihe und vergiss die Punkte am Rand nicht. Wie viele Punkte hat Schwarz?
lesson-territory-rows-hint = Es sind vier Reihen mit zwei und drei Reihen mit drei Punkten.
lesson-territory-two = Du kannst an mehreren Stellen Gebiet haben. Zähle beide weißen Gebiete zusammen.
lesson-territory-two-wrong-12 = Das ist nur das Gebiet rechts oben. Zähle das links unten dazu.
lesson-territory-two-wrong-11 = Das ist nur das Gebiet links unten. Zähle das rechts oben dazu.
lesson-territory-two-right = Zwölf rechts oben und elf links unten ergeben 23.
lesson-territory-invade = Weiß darf in die 17 Punkte Gebiet von Schwarz hineinsetzen. Drücke „Schritt vor“ und sieh, warum das nichts nützt.
lesson-territory-invade-1 = Weiß springt hinein, und Schwarz kreist den Stein ein.
lesson-territory-invade-2 = Hier ist kein Platz für zwei Augen.
lesson-territory-invade-3 = Schwarz hat drei Punkte gefüllt, aber drei Gefangene gemacht. Jeder Gefangene ist einen Punkt wert, also hat Schwarz immer noch 17.
lesson-territory-fill = Schwarz hat 17 Punkte, und nichts ist in Gefahr. Wie viele sind es, wenn Schwarz nur zur Sicherheit auf A setzt?
lesson-territory-fill-wrong = Nur leere Punkte sind Gebiet, und A ist dann nicht mehr leer.
lesson-territory-fill-right = Ein unnötiger Zug im eigenen Gebiet kostet einen Punkt.

## Closing the borders

lesson-closing-borders-title = Die Grenzen schließen
lesson-closing-borders-gap = Folge der schwarzen Mauer vom oberen Rand bis zum unteren. Ist die linke Seite schon schwarzes Gebiet?
lesson-closing-borders-gap-wrong = Sieh dir den unteren Rand an. Die Mauer endet einen Punkt zu früh, und Weiß kann hineinspazieren.
lesson-closing-borders-gap-right = Eine Lücke genügt, und die ganze Seite zählt nicht. Eine Mauer muss bis zum Rand reichen.
lesson-closing-borders-close = Schließe die Lücke mit einem Stein, sodass Schwarz 17 Punkte Gebiet hat.
lesson-closing-borders-close-right = Jetzt führt keine Linie mehr vom schwarzen Gebiet zu einem weißen Stein.
lesson-closing-borders-late = Und wenn Weiß zuerst dort ist? Drücke „Schritt vor“.
lesson-closing-borders-late-1 = Weiß stößt in die Lücke.
lesson-closing-borders-late-2 = Schwarz blockt sofort, hat aber 16 statt 17 Punkte und muss auf einen schwachen Stein aufpassen. Je länger eine Lücke offen bleibt, desto mehr verlierst du.
lesson-closing-borders-two = Du hast Weiß, und die rechte Seite soll dir gehören. Drücke auf die zwei Lücken in deiner Mauer.
lesson-closing-borders-two-wrong = Suche auf der weißen Seite leere Punkte, die einen schwarzen Stein berühren.
lesson-closing-borders-two-right = Sind beide gefüllt, hat Weiß 28 Punkte. Auch diagonale Steine schließen eine Grenze, denn zwischen ihnen führt keine Linie hindurch.
lesson-closing-borders-atari = Auch eine geschlossene Mauer bricht, wenn ein Teil davon geschlagen wird. Prüfe die Freiheiten deiner Mauer und flicke sie.
lesson-closing-borders-atari-right = Dieser Zug im eigenen Gebiet war nötig. Ein Punkt ist ein kleiner Preis für eine feste Mauer.
lesson-closing-borders-weak = Noch steht nichts im Atari, aber hinter deiner Grenze hat Weiß ein Doppel-Atari. Drücke auf den Punkt, auf dem Weiß es spielen würde.
lesson-closing-borders-weak-wrong = A und B haben je zwei Freiheiten. Suche die gemeinsame.
lesson-closing-borders-weak-right = Schwarz sollte dort zuerst verbinden. Prüfe vor dem Ende der Partie jede diagonale Stelle in deinen Mauern.

## Neutral points

lesson-neutral-points-title = Neutrale Punkte
lesson-neutral-points-whose = Die Grenzen sind geschlossen, aber zwischen den Mauern sind ein paar Punkte übrig. Wem gehört A?
lesson-neutral-points-whose-choice-1 = Schwarz
lesson-neutral-points-whose-choice-2 = Weiß
lesson-neutral-points-whose-choice-3 = Niemandem
lesson-neutral-points-whose-wrong = A berührt einen schwarzen und einen weißen Stein. Keine Seite hat den Punkt also umschlossen.
lesson-neutral-points-whose-right = So ein Punkt heißt neutraler Punkt, auf Japanisch Dame. Er zählt für niemanden.
lesson-neutral-points-fill = Jede Seite hat 14 Punkte. Drücke „Schritt vor“ und sieh, wie die neutralen Punkte gefüllt werden.
lesson-neutral-points-fill-1 = Schwarz füllt einen und gewinnt nichts dazu.
lesson-neutral-points-fill-2 = Beide haben immer noch 14. Man füllt diese Punkte zuletzt, damit die Grenzen klar sind.
lesson-neutral-points-find = Drücke auf alle neutralen Punkte.
lesson-neutral-points-danger = Ein neutraler Punkt kann auch eine Freiheit sein. Weiß hat gerade den markierten gefüllt. Was muss Schwarz tun?
lesson-neutral-points-danger-right = Gut gesehen. Wird ein neutraler Punkt gefüllt, zähle immer die Freiheiten der Steine daneben.
lesson-neutral-points-false-eye = Schwarze Steine umgeben A auf allen drei Seiten, aber sieh dir den markierten Stein an. Zählt A als Gebiet?
lesson-neutral-points-false-eye-wrong = Sobald Weiß den neutralen Punkt füllt, steht der markierte Stein im Atari. Schwarz muss dann auf A verbinden.
lesson-neutral-points-false-eye-right = A ist ein falsches Auge, das Schwarz noch füllen muss. So ein Punkt ist kein Gebiet.
lesson-neutral-points-seki = Die markierten Steine leben im Seki, und A und B gehören niemandem. Kann Schwarz A gefahrlos füllen?
lesson-neutral-points-seki-wrong = Nach A ist B die einzige Freiheit von Schwarz. Weiß setzt dort und schlägt fünf Steine.
lesson-neutral-points-seki-right = Lass ein Seki, wie es ist. Seine Steine bleiben auf dem Brett, und niemand hat darin Gebiet.

## Passing

lesson-passing-title = Passen
lesson-passing-nothing = Im normalen Go darfst du immer passen, und es kostet nichts. Hier sind die Grenzen geschlossen und fest, und Schwarz führt 17 zu 16. Was sollte Schwarz tun?
lesson-passing-nothing-choice-1 = Auf A setzen
lesson-passing-nothing-choice-2 = Auf B setzen
lesson-passing-nothing-choice-3 = Passen
lesson-passing-nothing-wrong-1 = A füllt einen Punkt deines eigenen Gebiets und verschenkt deinen Vorsprung.
lesson-passing-nothing-wrong-2 = Ein Stein auf B hat keinen Platz zum Leben. Er würde nur ein Gefangener von Weiß.
lesson-passing-nothing-right = Wenn kein Zug mehr etwas bringt oder schützt, drücke „Passen“.
lesson-passing-two = Drücke „Schritt vor“ und sieh, wie eine Partie endet.
lesson-passing-two-1 = Schwarz passt. Einmal Passen beendet die Partie nicht.
lesson-passing-two-2 = Weiß darf weiterspielen und füllt den letzten neutralen Punkt.
lesson-passing-two-3 = Schwarz passt, und Weiß auch. Wird zweimal hintereinander gepasst, ist das Spiel zu Ende, und das Zählen beginnt.
lesson-passing-check = Weiß hat gepasst, aber deshalb musst du es nicht auch tun. Geh deine ganze Grenze ab. Drücke auf den Punkt, der noch einen schwarzen Stein braucht.
lesson-passing-check-wrong = Suche auf deiner Seite einen leeren Punkt, der einen weißen Stein berührt.
lesson-passing-check-right = Dieser eine Stein sichert 26 Punkte. Suche vor dem Passen nach Lücken und dann nach Steinen mit wenigen Freiheiten.
lesson-passing-punish = Sieh dir auch die Mauer deines Gegners an. Weiß hat zu früh gepasst. Fange A oder B.
lesson-passing-punish-hint = Suche eine gemeinsame Freiheit von A und B.
lesson-passing-punish-right = Die Mauer ist durchbrochen, und die Partie geht weiter.
lesson-passing-resign = Schwarz hat hier keine lebenden Steine und kann nicht mehr aufholen. In so einer Partie darfst du „Aufgeben“ drücken. Dann gewinnt dein Gegner, ohne dass gezählt wird. Hast du gegen den Computer nur gepatzt, nimmt „Rückgängig“ deinen Zug zurück.
lesson-passing-finish = Spiele diese Partie mit Schwarz zu Ende. Schließe deine Grenze, beantworte jede Drohung und passe, wenn nichts mehr zu tun ist. Haben beide gepasst, drücke „Auszählen“.
lesson-passing-finish-right = Du hast eine Partie Go zu Ende gespielt und gewonnen.

## Dead stones

lesson-dead-stones-title = Tote Steine
lesson-dead-stones-name = Der weiße Stein A ist im schwarzen Gebiet zurückgeblieben. Könnte Weiß ihn retten, wenn Weiß am Zug wäre?
lesson-dead-stones-name-wrong = A hat keinen Ausweg und keinen Platz für zwei Augen. Schwarz kann den Stein fangen, egal, was Weiß tut.
lesson-dead-stones-name-right = Ein Stein, der nicht zu retten ist, ist tot, auch wenn er noch Freiheiten hat.
lesson-dead-stones-leave = Am Ende der Partie kommen tote Steine als Gefangene vom Brett, ganz ohne weitere Züge. A ist tot, und die Grenzen sind fertig. Was sollte Schwarz tun?
lesson-dead-stones-leave-choice-1 = A umzingeln und schlagen
lesson-dead-stones-leave-choice-2 = Passen
lesson-dead-stones-leave-wrong = Zum Schlagen brauchst du zwei Züge im eigenen Gebiet, und Weiß kann einfach passen. Du würdest zwei Punkte verlieren.
lesson-dead-stones-leave-right = Schwarz bekommt den Gefangenen geschenkt, und der Punkt darunter ist auch Gebiet.
lesson-dead-stones-group = Auch eine ganze Gruppe kann tot sein. Beide haben gepasst. Ist die weiße Gruppe A tot?
lesson-dead-stones-group-wrong = Die Ecke ist ihr einziges Auge. Schwarz könnte die Außenfreiheit füllen und dann in der Ecke schlagen.
lesson-dead-stones-group-right = Sie ist eingeschlossen und hat nur ein Auge. Am Ende kommen also alle vier Steine vom Brett.
lesson-dead-stones-alive = Auch diese schwarze Gruppe ist umzingelt. Ist A tot?
lesson-dead-stones-alive-wrong = Zähle ihre Augen. Mit zweien kann sie nie geschlagen werden.
lesson-dead-stones-alive-right = Sie hat zwei Augen und bleibt auf dem Brett. Diese Augen sind zwei Punkte Gebiet für Schwarz.
lesson-dead-stones-unsettled = Passe nicht, solange eine Gruppe noch zwei Augen bauen könnte. Schwarz am Zug. Töte A.
lesson-dead-stones-unsettled-wrong-c = Weiß schlägt auf dem mittleren Punkt und hat auf jeder Seite ein Auge.
lesson-dead-stones-unsettled-right = Jetzt ist die Gruppe tot, und du brauchst keinen Zug mehr für sie.
lesson-dead-stones-find = Beide haben gepasst. Drücke auf jeden toten Stein, egal welcher Farbe.
lesson-dead-stones-find-wrong = Suche in jedem Gebiet gegnerische Steine, die keine zwei Augen bauen können.
lesson-dead-stones-find-right = In deinen Partien werden dir die toten Steine vorgeschlagen und durchsichtig gezeigt. Siehst du es anders, drücke auf eine Gruppe, um das zu ändern.
lesson-dead-stones-prove = Bist du bei einer Gruppe unsicher, drücke „Warum ist das tot?“, oder wähle „Weiterspielen“ und kläre es mit Zügen. Probiere es hier: Schlage A, während Weiß nur zusieht.
lesson-dead-stones-prove-right = Erst außen, zuletzt das einzige Auge. Bist du mit den toten Steinen einverstanden, drücke „Auszählen“.

## Counting

lesson-counting-title = Zählen
lesson-counting-game = Hier ist eine ganze Partie, vom ersten Stein bis zum letzten Passen. Geh sie Schritt für Schritt durch.
lesson-counting-game-1 = Schwarz steckt die rechte Seite ab, Weiß die linke.
lesson-counting-game-2 = Die Steine treffen aufeinander, und eine Grenze entsteht.
lesson-counting-game-3 = Beide Mauern wachsen zu den Rändern hin.
lesson-counting-game-4 = Der untere Rand wird geschlossen, und Weiß flickt eine schwache Stelle.
lesson-counting-game-5 = Oben passiert dasselbe.
lesson-counting-game-6 = Die letzten Punkte zwischen den Mauern werden gefüllt.
lesson-counting-game-7 = Beide passen. Es gibt keine toten Steine und keine Gefangenen, also zählt nur das Gebiet.
lesson-counting-black = Zähle das schwarze Gebiet dieser Partie. Suche zuerst ein großes Rechteck und zähle dann den Rest dazu.
lesson-counting-black-hint = Die drei Spalten rechts ergeben 3 × 9 = 27.
lesson-counting-black-right = 27 in den drei Spalten rechts und vier weitere ergeben 31.
lesson-counting-white = Zähle jetzt das weiße Gebiet. Lass die Punkte weg, auf denen Steine liegen.
lesson-counting-white-hint = Von oben beginnen die Reihen mit 2, 2, 3.
lesson-counting-white-right = Schwarz hat 31 und Weiß 26. Schwarz gewinnt also mit fünf Punkten Vorsprung.
lesson-counting-prisoners = Deine Punktzahl ist dein Gebiet plus die Gefangenen, die du gemacht hast. In dieser Partie hat Weiß vier Steine geschlagen und Schwarz einen. Wie viele Punkte hat Weiß?
lesson-counting-prisoners-wrong-16 = Das ist nur das Gebiet. Zähle die vier Gefangenen von Weiß dazu.
lesson-counting-prisoners-wrong-other = Zähle die leeren Punkte rechts und dazu die vier Gefangenen von Weiß.
lesson-counting-prisoners-right = Weiß hat 16 + 4 = 20, Schwarz 17 + 1 = 18. Weiß gewinnt mit weniger Gebiet.
lesson-counting-dead = In dieser Partie wurde nichts geschlagen, aber A ist tot. Nimm den Stein in Gedanken weg, bevor du zählst. Wie viele Punkte hat Schwarz?
lesson-counting-dead-wrong-16 = Der Punkt unter A ist auch Gebiet, und A selbst ist ein Gefangener.
lesson-counting-dead-wrong-17 = Fast. A zählt doppelt: einmal als Gefangener und einmal für den Punkt darunter.
lesson-counting-dead-wrong-other = Zähle die schwarzen Punkte Reihe für Reihe, auch den unter A. Zähle dann einen Gefangenen dazu.
lesson-counting-dead-right = 17 Punkte Gebiet und ein Gefangener ergeben 18.
lesson-counting-all = Zähle diese Partie allein: erst die toten Steine, dann das Gebiet, dann die Gefangenen. Schwarz hat in der Partie drei Steine geschlagen, Weiß einen. Mit wie vielen Punkten Vorsprung gewinnt Schwarz?
lesson-counting-all-hint = Ein weißer Stein ist tot, und ein Punkt ist neutral.
lesson-counting-all-wrong = Schwarz hat 14 Punkte Gebiet, drei Gefangene und einen toten weißen Stein. Weiß hat 16 Punkte und einen Gefangenen.
lesson-counting-all-right = 18 zu 17. Jetzt kannst du jede Go-Partie auszählen.

## Ways to count

lesson-ways-to-count-title = Zählweisen
lesson-ways-to-count-back = Am Holzbrett setzt man die Gefangenen oft wieder ein, statt sie dazuzuzählen. Schwarz hat 17 Punkte, und Weiß hat drei schwarze Gefangene. Setze diese drei Steine ins schwarze Gebiet.
lesson-ways-to-count-back-right = Drei weniger für Schwarz ändern den Vorsprung genauso wie drei mehr für Weiß.
lesson-ways-to-count-blocks = Dann verschiebt man in jedem Gebiet Steine, bis es ein ordentlicher Block ist. Diese Zählweise heißt Umordnen. Wie viele Punkte hat Weiß hier?
lesson-ways-to-count-blocks-right = Drei mal fünf sind 15, gegen zwei mal fünf für Schwarz.
lesson-ways-to-count-area = In China und Neuseeland zählst du zum Gebiet auch deine lebenden Steine, die Gefangenen aber nicht. Diese Summe ist deine Fläche. Wie groß ist die Fläche von Schwarz?
lesson-ways-to-count-area-wrong = Zähle die schwarzen Steine zu den sechs Punkten Gebiet von Schwarz dazu.
lesson-ways-to-count-area-right = Sechs Steine und sechs Punkte ergeben 12.
lesson-ways-to-count-rest = Das Brett hat 25 Punkte, keiner ist neutral, und die Fläche von Schwarz ist 12. Ohne neu zu zählen: Wie groß ist die Fläche von Weiß?
lesson-ways-to-count-rest-wrong = Was nicht Schwarz gehört, gehört Weiß. Ziehe 12 von 25 ab.
lesson-ways-to-count-rest-right = Weiß gewinnt mit einem Punkt, genau wie nach Gebiet, wo es sieben zu sechs stand. Beide Methoden ergeben fast immer denselben Sieger.
lesson-ways-to-count-fill = Wir zählen weiter die Fläche, und Schwarz hat 12. Hat Schwarz auch nach dem Füllen von A noch 12?
lesson-ways-to-count-fill-wrong = Schwarz verliert einen Punkt Gebiet, bekommt aber einen Stein dazu.
lesson-ways-to-count-fill-right = Du kannst also sogar alle Gebiete mit Steinen füllen und sie in schwarz-weißen Paaren herunternehmen. Wer Steine übrig hat, gewinnt.
lesson-ways-to-count-five = Du brauchst nur eine Zählweise, und der Computer rechnet immer für dich. Drücke nach dem nächsten Auszählen „Zählweisen“ und sieh dir fünf davon an deiner eigenen Partie an.

## Ko and ko threats

lesson-ko-threats-title = Ko und Ko-Drohungen
lesson-ko-threats-ko = Eine Form, in der sich einzelne Steine ewig gegenseitig schlagen könnten, ist ein Ko. Drücke „Schritt vor“, um die Regel aufzufrischen.
lesson-ko-threats-ko-1 = Schwarz schlägt das Ko.
lesson-ko-threats-ko-2 = Weiß darf nicht sofort zurückschlagen, denn das würde die Stellung wiederholen.
lesson-ko-threats-ko-3 = Droht der weiße Zug woanders nichts, verbindet Schwarz. Das Ko ist vorbei.
lesson-ko-threats-threat = Weiß kann es besser: mit einem Zug, auf den Schwarz antworten will. Drücke „Schritt vor“.
lesson-ko-threats-threat-1 = Schwarz schlägt das Ko.
lesson-ko-threats-threat-2 = Weiß setzt zwei Steine ins Atari. So ein Zug heißt Ko-Drohung.
lesson-ko-threats-threat-3 = Schwarz rettet sie.
lesson-ko-threats-threat-4 = Die Stellung hat sich geändert, also darf Weiß zurückschlagen. Jetzt braucht Schwarz eine Ko-Drohung.
lesson-ko-threats-find = Weiß hat gerade mit dem markierten Stein ein Ko geschlagen, du darfst also noch nicht zurückschlagen. Spiele eine Ko-Drohung: Setze A ins Atari.
lesson-ko-threats-find-right = Rettet Weiß die drei Steine, darfst du das Ko zurückschlagen.
lesson-ko-threats-answer = Du hast das Ko geschlagen, und Weiß droht mit dem markierten Stein. Du kannst das Ko auf A beenden und so einen Stein retten, oder auf B antworten. Was ist mehr wert?
lesson-ko-threats-answer-choice-1 = Auf A setzen
lesson-ko-threats-answer-choice-2 = Auf B setzen
lesson-ko-threats-answer-wrong = Weiß würde auf B vier Steine schlagen. Das ist viel mehr, als dieses Ko wert ist.
lesson-ko-threats-answer-right = Die Drohung ist größer als das Ko, also beantworte sie. Ein kleines Ko zu verlieren, schadet kaum.
lesson-ko-threats-ignore = Diesmal hat das Schlagen des Kos fünf weiße Steine ins Atari gesetzt, und die markierte weiße Drohung gilt zwei Steinen. Du kannst auf A schlagen und das Ko beenden, oder auf B antworten. Was ist mehr wert?
lesson-ko-threats-ignore-choice-1 = Auf A setzen
lesson-ko-threats-ignore-choice-2 = Auf B setzen
lesson-ko-threats-ignore-wrong = Weiß schlägt das Ko zurück, und die fünf Steine sind aus dem Atari. Du hast zwei Steine gerettet, verpasst aber vielleicht fünf.
lesson-ko-threats-ignore-right = Du musst eine Drohung nicht beantworten. Ist das Ko mehr wert, beende es.

## Komi and handicap

lesson-komi-and-handicap-title = Komi und Vorgabe
lesson-komi-and-handicap-komi = Wer beginnt, ist im Vorteil. Deshalb bekommt Weiß oft Extrapunkte, das Komi. Hier hat Schwarz 31 Punkte, Weiß 26, und das Komi ist 6,5. Wer gewinnt?
lesson-komi-and-handicap-komi-choice-1 = Schwarz gewinnt
lesson-komi-and-handicap-komi-choice-2 = Weiß gewinnt
lesson-komi-and-handicap-komi-wrong = Zähle das Komi zu den 26 von Weiß dazu, bevor du vergleichst.
lesson-komi-and-handicap-komi-right = Weiß hat 32,5 und gewinnt mit 1,5 Punkten Vorsprung. Durch den halben Punkt kann es kein Unentschieden geben.
lesson-komi-and-handicap-need = Schwarz hat 17 Punkte Gebiet, Weiß hat 16 und keine Gefangenen, und das Komi ist 6,5. Wie viele Gefangene braucht Schwarz mindestens, um zu gewinnen?
lesson-komi-and-handicap-need-wrong = Weiß hat 16 + 6,5 = 22,5, also muss Schwarz auf 23 kommen.
lesson-komi-and-handicap-need-right = Dann steht es 23 zu 22,5, und Schwarz gewinnt mit einem halben Punkt.
lesson-komi-and-handicap-handicap = Ist ein Spieler stärker, nimmt der andere Schwarz und beginnt mit zwei bis neun Vorgabesteinen. Dann zieht Weiß zuerst, meist ohne Komi oder nur mit einem halben Punkt. Setze den ersten weißen Stein.
lesson-komi-and-handicap-handicap-right = Mit Vorgabe wird es für beide eine echte Partie. Vorgabe und Komi wählst du auf der Startseite unter „Spielen“.
lesson-komi-and-handicap-ready = Eine letzte Frage vor deiner Partie. Weiß hat gepasst, und du hast Schwarz. Ist es Zeit zu passen?
lesson-komi-and-handicap-ready-wrong = Drei Steine mitten in deiner Mauer stehen im Atari. Verbinde sie, bevor du passt.
lesson-komi-and-handicap-ready-right = Drei Steine stehen im Atari, verbinde also zuerst. Schließe die Lücken, achte auf Atari und passe erst dann.
lesson-komi-and-handicap-play = Spiele jetzt eine ganze Partie mit vier Vorgabesteinen. Verbinde sie zu Mauern, schließe deine Grenzen und passe, wenn nichts mehr zu tun ist. Prüfe dann die toten Steine und drücke „Auszählen“.
lesson-komi-and-handicap-play-right = Du hast eine ganze Partie Go gespielt, beendet und gewonnen! Versuche es nach jedem leichten Sieg mit einem Vorgabestein weniger.
