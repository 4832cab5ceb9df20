### Model-translated; not yet reviewed by a person.

chapter-playing-well = Gut spielen
chapter-playing-well-summary = Lerne, wo du anfängst, wie du deine Steine zusammenhältst und wie du am Ende Punkte holst.

## Corners, sides, centre

lesson-corners-sides-centre-title = Ecke, Seite, Mitte
lesson-corners-sides-centre-centre = Schwarz hat in der Mitte neun Punkte umschlossen. Wie viele schwarze Steine waren dafür nötig?
lesson-corners-sides-centre-centre-wrong = Es sind vier Mauern mit je drei Steinen.
lesson-corners-sides-centre-centre-right = Zwölf Steine, denn in der Mitte brauchst du auf allen vier Seiten eine Mauer.
lesson-corners-sides-centre-side = Hier sind neun Punkte an der Seite. Wie viele schwarze Steine waren dafür nötig?
lesson-corners-sides-centre-side-wrong = Es sind drei Mauern mit je drei Steinen.
lesson-corners-sides-centre-side-right = Nur neun. Der Rand schenkt dir eine Mauer.
lesson-corners-sides-centre-corner = Umschließe jetzt die neun markierten Punkte in der Ecke. Nimm so wenige Steine wie möglich.
lesson-corners-sides-centre-corner-right = Sechs Steine genügen. Deshalb nimmt man zuerst die Ecken, dann die Seiten und zuletzt die Mitte.
lesson-corners-sides-centre-lines = Linien zählt man vom Rand aus: A liegt auf der ersten Linie, B auf der zweiten und C auf der dritten. Wie beginnst du in dieser Ecke am besten?
lesson-corners-sides-centre-lines-choice-1 = Auf A setzen
lesson-corners-sides-centre-lines-choice-2 = Auf B setzen
lesson-corners-sides-centre-lines-choice-3 = Auf C setzen
lesson-corners-sides-centre-lines-wrong-1 = Ein Stein auf A umschließt nichts und hat nur zwei Freiheiten.
lesson-corners-sides-centre-lines-wrong-2 = B sichert sehr wenig, und Weiß kann den Stein von oben niederdrücken.
lesson-corners-sides-centre-lines-right = Unter der dritten Linie bleibt Platz für Gebiet und Augen. Bleib am Anfang der Partie auf der dritten Linie oder höher.
lesson-corners-sides-centre-under = Ein Stein, der unter die dritte Linie schlüpft, hat wenig Platz zum Weglaufen. Fange A.
lesson-corners-sides-centre-under-wrong-b = Das treibt Weiß zu den anderen weißen Steinen. Treibe Weiß zum Rand.

## First moves on 9×9

lesson-first-moves-title = Erste Züge auf 9×9
lesson-first-moves-first = Ein 9×9-Brett ist klein, deshalb wirkt ein Stein nahe der Mitte bis in jede Ecke. Jeder markierte Punkt ist ein guter erster Zug. Probiere einen aus.
lesson-first-moves-first-right = Den einen richtigen Anfang gibt es nicht. Halte dich nur von der ersten und zweiten Linie fern.
lesson-first-moves-sketch = Baue eine Mauer nicht Stein an Stein. Stecke sie erst ab und schließe sie, wenn dein Gegner näher kommt. Drücke „Schritt vor“.
lesson-first-moves-sketch-1 = Beide beginnen in Richtung verschiedener Ecken.
lesson-first-moves-sketch-2 = Schwarz springt und lässt einen Punkt zwischen den Steinen frei. Dieser Ein-Punkt-Sprung ist schnell und schwer zu schneiden.
lesson-first-moves-sketch-3 = Auch Weiß springt. Vier Steine haben beide Seiten des Bretts abgesteckt.
lesson-first-moves-sketch-4 = Jetzt berühren sich die Steine, also spielen beide solide.
lesson-first-moves-wide = Nichts ist in Gefahr, suche also den größten freien Raum. Wo sollte Weiß setzen?
lesson-first-moves-wide-choice-1 = Auf A setzen
lesson-first-moves-wide-choice-2 = Auf B setzen
lesson-first-moves-wide-choice-3 = Auf C setzen
lesson-first-moves-wide-wrong-1 = Dein Stein braucht noch keine Hilfe. A bringt sehr wenig, und Schwarz nimmt die freie Ecke.
lesson-first-moves-wide-wrong-3 = Ein Stein auf C hat nur zwei Freiheiten und steckt tief in der schwarzen Ecke.
lesson-first-moves-wide-right = B nimmt eine leere Ecke und steckt die ganze untere Seite ab.
lesson-first-moves-block = Der markierte weiße Stein will gleich in deine Seite des Bretts schlüpfen. Wo sollte Schwarz setzen?
lesson-first-moves-block-choice-1 = Auf A setzen
lesson-first-moves-block-choice-2 = Auf B setzen
lesson-first-moves-block-choice-3 = Auf C setzen
lesson-first-moves-block-wrong-2 = B liegt in dem, was du schon hast. Weiß kommt auf A herein, und deine Ecke schrumpft.
lesson-first-moves-block-wrong-3 = C droht nichts, und Weiß kommt auf A herein.
lesson-first-moves-block-right = Blocke dort, wo dein Gegner hereinkommen will. Gebiet gewinnt man an der Grenze, nicht im Inneren.
lesson-first-moves-play = Probiere es in einer Partie mit zwei Vorgabesteinen. Stecke deine Seite mit Sprüngen ab und blocke, wenn Weiß näher kommt.
lesson-first-moves-play-right = Gut gespielt. Ein guter Anfang macht den Rest der Partie leichter.

## Staying connected

lesson-staying-connected-title = Verbunden bleiben
lesson-staying-connected-eyes = Jede einzelne Gruppe braucht zwei eigene Augen. A und B haben nur je eins. Bring sie zum Leben.
lesson-staying-connected-eyes-right = Verbunden sind sie eine Gruppe mit zwei Augen. Je weniger Gruppen du hast, desto leichter lebst du.
lesson-staying-connected-peep = Der markierte weiße Stein droht, durch deinen Ein-Punkt-Sprung zu stoßen. Halte A und B verbunden.
lesson-staying-connected-peep-right = Ein Zug, der so zu schneiden droht, heißt Nozoki. Fast immer ist es richtig, darauf zu antworten.
lesson-staying-connected-safe = Verschwende keinen Zug auf Steine, die schon sicher sind. Weiß ist am Zug. Kann Weiß A von B trennen?
lesson-staying-connected-safe-wrong = Es gibt zwei Wege zu verbinden. Nimmt Weiß den einen, nimmt Schwarz den anderen.
lesson-staying-connected-safe-right = Das ist ein Bambus. Spiele dort, wo es um mehr geht, und verbinde erst, wenn Weiß hineinstößt.
lesson-staying-connected-under = Weiß ist zwischen A und B geraten, aber am Rand gibt es noch einen Weg. Verbinde die beiden.
lesson-staying-connected-under-right = Ein weißer Stein, der am Rand schneiden will, steht sofort im Atari.
lesson-staying-connected-cut = Auch dein Gegner will verbunden bleiben. Du hast Weiß. Halte A und B getrennt und töte sie.
lesson-staying-connected-cut-right = Jetzt hat jede Hälfte nur ein Auge. Ein Schnitt macht deinem Gegner die doppelte Arbeit.

## Simple endgame

lesson-simple-endgame-title = Einfaches Endspiel
lesson-simple-endgame-first = Der letzte Teil der Partie, in dem die Grenzen fertig werden, heißt Endspiel. Hier ist nur der untere Rand offen. Drücke „Schritt vor“ und sieh, wie Schwarz dort zuerst spielt.
lesson-simple-endgame-first-1 = Schwarz biegt unter der weißen Mauer um. Dieser Zug heißt Hane.
lesson-simple-endgame-first-2 = Weiß blockt mit Atari.
lesson-simple-endgame-first-3 = Schwarz verbindet.
lesson-simple-endgame-first-4 = Weiß muss die Mauer flicken. Schwarz hat 31 Punkte, Weiß 28.
lesson-simple-endgame-second = Jetzt beginnt Weiß in derselben Stellung.
lesson-simple-endgame-second-1 = Weiß spielt das Hane, Schwarz blockt, und Weiß verbindet.
lesson-simple-endgame-second-2 = Schwarz flickt die Mauer und verliert jetzt 29 zu 30. Die kleinen Züge am Rand haben die Partie entschieden.
lesson-simple-endgame-second-right = Und Weiß ist wieder am Zug. Ein Zug, der beantwortet werden muss, sodass du am Zug bleibst, heißt Sente.
lesson-simple-endgame-punish = Weiß hat auf A geblockt und dann vergessen, die Mauer zu flicken. Fange A.
lesson-simple-endgame-punish-wrong-b = Das ist Atari von der falschen Seite. Weiß verbindet einfach mit der Mauer.
lesson-simple-endgame-punish-right = Deshalb braucht, wer blockt, noch einen weiteren Zug.
lesson-simple-endgame-bigger = Sind mehrere Züge übrig, nimm den größten zuerst. Schwarz kann auf A oder auf B schlagen, und Weiß rettet dann an der anderen Stelle. Was ist größer?
lesson-simple-endgame-bigger-choice-1 = Auf A setzen
lesson-simple-endgame-bigger-choice-2 = Auf B setzen
lesson-simple-endgame-bigger-wrong = A schlägt einen Stein, und Weiß rettet auf B drei.
lesson-simple-endgame-bigger-right = B bringt drei Gefangene und dazu leere Punkte für Schwarz.
lesson-simple-endgame-last = Zwei Züge sind übrig, und einer bringt einen Punkt. Welchen sollte Schwarz spielen?
lesson-simple-endgame-last-choice-1 = Auf A setzen
lesson-simple-endgame-last-choice-2 = Auf B setzen
lesson-simple-endgame-last-wrong = A ist ein neutraler Punkt. Weiß spielt dann B, und der Punkt daneben gehört dir nicht mehr.
lesson-simple-endgame-last-right = B umschließt einen Punkt mehr. Spiele zuerst die Sente-Züge, dann den größten der übrigen und zuletzt die neutralen Punkte.

## On to 13×13 and 19×19

lesson-bigger-boards-title = Weiter zu 13×13 und 19×19
lesson-bigger-boards-corners = Das ist ein 13×13-Brett, und die Regeln sind dieselben. Die dicken Punkte heißen Sternpunkte und dienen nur der Orientierung. Setze für beide Seiten zusammen vier Steine, in jeder Ecke einen nahe am Sternpunkt.
lesson-bigger-boards-corners-right = Auf größeren Brettern beginnen die meisten Partien in den vier Ecken.
lesson-bigger-boards-opening = Hier hat jede Seite Platz für mehrere Gruppen. Geh eine ruhige Eröffnung Schritt für Schritt durch.
lesson-bigger-boards-opening-1 = Zuerst kommen die Ecken.
lesson-bigger-boards-opening-2 = Dann nehmen beide die Seite zwischen ihren Ecken.
lesson-bigger-boards-opening-3 = Schwarz nähert sich einer weißen Ecke, damit sie nicht wächst.
lesson-bigger-boards-opening-4 = Weiß sichert die Ecke.
lesson-bigger-boards-opening-5 = Schwarz breitet sich auf der dritten Linie aus und schafft Platz für Augen. Das nennt man Ausdehnung.
lesson-bigger-boards-extend = Dein markierter Stein ist allein, und Weiß ist näher gekommen. Welcher Zug gibt ihm Platz zum Leben?
lesson-bigger-boards-extend-choice-1 = Auf A setzen
lesson-bigger-boards-extend-choice-2 = Auf B setzen
lesson-bigger-boards-extend-choice-3 = Auf C setzen
lesson-bigger-boards-extend-wrong-1 = Die erste Linie schafft fast keinen Platz für Augen.
lesson-bigger-boards-extend-wrong-3 = C ist solide, aber langsam. Weiß kann den Raum rechts nehmen, und für dich wird es eng.
lesson-bigger-boards-extend-right = Eine Ausdehnung, die auf der dritten Linie zwei Punkte frei lässt, ist weit und trotzdem schwer zu schneiden.
lesson-bigger-boards-nineteen = Das volle Brett ist 19×19 groß, und eine Partie dauert oft über 200 Züge. Sieh jede Ecke als kleines Brett, das du schon kennst. Drücke „Schritt vor“.
lesson-bigger-boards-nineteen-1 = Zuerst die Ecken, wie immer.
lesson-bigger-boards-nineteen-2 = Dann die Seiten.
lesson-bigger-boards-nineteen-3 = Die Mitte kann warten. Mit diesem Brett hat es keine Eile: Steig um, wenn dir 13×13 klein vorkommt.
lesson-bigger-boards-play = Spiele auf 13×13 mit fünf Vorgabesteinen. Nimm die Seiten dazwischen und bleib verbunden. Verlierst du ein paar Steine, gib sie auf und spiele dort, wo es um mehr geht.
lesson-bigger-boards-play-right = Du hast auf einem größeren Brett gewonnen! Auf der Startseite kannst du unter „Spielen“ jede Größe wählen.
