### Model-translated; not yet reviewed by a person.

## Why a record file cannot be opened. $offset counts bytes from the start of the file.

error-record-missing = Diese Datei gibt es nicht.
error-record-folder = Das ist ein Ordner, keine Partiedatei.
error-record-io = Die Datei ließ sich nicht lesen: { $cause }
error-record-too-large = Die Datei ist zu groß. Eine Partiedatei darf höchstens { $limit } MB haben.
error-record-encoding = Es gibt keine Textkodierung namens „{ $encoding }“.
error-record-empty = Die Datei ist leer: Bei Byte { $offset } gibt es nichts zu lesen.
error-record-binary = Das ist keine Partiedatei: Bei Byte { $offset } stehen Binärdaten.
error-record-no-game = Ab Byte { $offset } wurde keine Partie im Format SGF, GIB, NGF oder UGF gefunden.
error-record-truncated = Die Datei bricht bei Byte { $offset } ab, bevor die Partie beginnt.
error-record-not-go = Das ist keine Go-Partie: Bei Byte { $offset } steht GM[{ $game }].
error-record-size = Die Brettgröße „{ $size }“ bei Byte { $offset } ist nicht möglich. Ein Brett hat 2 bis 25 Punkte pro Seite.
error-record-property = Eine Eigenschaft namens „{ $name }“ lässt sich nicht in einer Partiedatei speichern.

## What was guessed or repaired in a file that opened. Each kind is shown once, with its first place in the file.

warning-record-guessed-encoding = Die Datei nennt ihre Textkodierung nicht, deshalb wurde { $encoding } vermutet. Sehen Namen falsch aus, wähle eine andere Kodierung.
warning-record-wrong-encoding = Laut Datei ist der Text in { $declared } kodiert, aber das stimmt nicht. Er wurde als { $encoding } gelesen.
warning-record-maybe-utf8 = Der Text wurde als { $encoding } gelesen, wie die Datei es verlangt, sieht aber nach UTF-8 aus. Sehen Namen falsch aus, wähle UTF-8.
warning-record-damaged-text = Einige Zeichen sind in { $encoding } ungültig und wurden ersetzt.
warning-record-outside-text = Text außerhalb der Partie, ab Zeile { $line }, wurde weggelassen.
warning-record-stray-text = Überzählige Zeichen in Zeile { $line } wurden weggelassen.
warning-record-no-opening = In Zeile { $line } fehlte eine öffnende Klammer. Sie wurde ergänzt.
warning-record-no-semicolon = In Zeile { $line } fehlte ein Semikolon. Es wurde ergänzt.
warning-record-unfinished = Die Datei endet mitten in der Aufzeichnung. Vielleicht fehlen die letzten Züge.
warning-record-small-letters = Ein kleingeschriebener Eigenschaftsname in Zeile { $line } wurde als großgeschrieben gelesen.
warning-record-bare-bracket = Eine eckige Klammer im Text ab Zeile { $line } wurde als Teil dieses Textes beibehalten.
warning-record-game-skipped = Die Partie in Zeile { $line } lässt sich nicht anzeigen: Sie bricht ab, ist kein Go oder hat eine unbrauchbare Brettgröße. Beim Speichern bleibt sie erhalten.
warning-record-line-skipped = Zeile { $line } war unverständlich und wurde weggelassen.
warning-record-figures-skipped = Die Diagramme und ihre Anmerkungen ab Zeile { $line } wurden weggelassen.
warning-record-no-size = Die Brettgröße ist leer, deshalb wurde 19×19 angenommen.
warning-record-odd-point = Einige Punkte, etwa „{ $point }“, sind ungewöhnlich geschrieben. Prüfe, ob die Steine dort liegen, wo du sie erwartest.
warning-record-point-dropped = Aufgebaute Steine oder Markierungen außerhalb des Bretts, etwa „{ $point }“, wurden weggelassen.
warning-record-komi = Das Komi ist als „{ $written }“ angegeben und wurde als { $komi } gelesen.
warning-record-no-komi = Das Komi „{ $written }“ ist keine Zahl und wurde ignoriert.
warning-record-fox-handicap = Fox schreibt eine Vorgabe als erste Züge von Schwarz. Die Partie wurde deshalb mit { $count } Vorgabesteinen und ohne volles Komi gelesen.
warning-record-fox-komi = Fox schreibt bei Gleichaufpartien nach japanischen Regeln ein Komi von 0. Es wurde deshalb als 6,5 gelesen.
warning-record-extra-komi = Die Datei nennt ein weiteres Komi von { $komi }, sagt aber nicht, wer es bekommt. Es wurde nicht angerechnet.
warning-record-handicap-placed = Die Datei sagt nicht, wo die { $count } Vorgabesteine liegen. Sie wurden auf die üblichen Punkte gesetzt.
warning-record-handicap-lost = Die Datei sagt nicht, wo die { $count } Vorgabesteine liegen, und für so viele hat dieses Brett keine üblichen Punkte.
warning-record-players-guessed = Die Datei sagt nicht, wer Schwarz hatte. Der zuerst genannte Spieler gilt als Weiß.

## Moves of a record that break the rules. $move is the move's number, and $point a name such as D4.

warning-record-ko = Zug { $move } auf { $point } schlägt ein Ko sofort zurück.
warning-record-suicide = Zug { $move } auf { $point } ist Selbstmord: Er lässt den eigenen Steinen keine Freiheit.
warning-record-occupied = Zug { $move } wird auf { $point } gespielt, wo schon ein Stein liegt.
warning-record-off-board = Zug { $move }, angegeben als „{ $point }“, liegt nicht auf dem Brett.
warning-record-twice = Zug { $move } kommt von derselben Seite wie der Zug davor.
warning-record-more-moves =
    { $count ->
        [one] Ein weiterer Fehler in den Zügen ist nicht aufgeführt.
       *[other] { $count } weitere Fehler in den Zügen sind nicht aufgeführt.
    }
