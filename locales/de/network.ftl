### Model-translated; not yet reviewed by a person.

## The command line

command-analyse = Jede Stellung einer Partie bewerten: wer führt, und die besten Züge
command-bench-network = Das Tempo eines Netzes messen, mit einem Thread
option-network = Stellungen mit dieser Netzdatei von KataGo bewerten statt mit dem eingebauten Netz
option-visits = Das Netz pro Zug so viele Stellungen bewerten lassen
option-position-visits = Das Netz für jede Stellung der Partie so viele Stellungen bewerten lassen
option-position-seconds = In jeder Stellung so lange suchen
option-network-size = Das Brett, mit 5 bis 19 Linien pro Seite
option-bench-seconds = So lange messen
option-handicap = Dem ersten Spieler in jeder Partie Schwarz und so viele Vorgabesteine geben
option-komi = Was Weiß zur Punktzahl hinzubekommt
analyse-line =
    { $count ->
        [0] { $turn }. { $standing }.
       *[other] { $turn }. { $standing }. Am besten: { $best }
    }
bench-network = { $name } { $width }×{ $height }: { $rate } Bewertungen pro Sekunde
error-match-handicap = Dieses Spiel kann auf diesem Brett nicht mit Vorgabe { $stones } beginnen.

## What is wrong with a network file

error-not-a-network = Das ist keine Netzdatei von KataGo. Deren Namen enden auf .bin.gz oder .txt.gz.
error-network-too-large = Dieses Netz ist entpackt größer als die Grenze von 1 GB.
error-network-version = Das Netz { $name } hat Version { $version }. Ponnuki liest die Versionen { $oldest } bis { $newest }.
error-network-unsupported = Dieses Netz verwendet „{ $part }“, was Ponnuki nicht ausführen kann.
error-network-damaged = Dieses Netz ist bei „{ $layer }“ beschädigt oder abgeschnitten. Lade es noch einmal herunter.
error-network-rules = Ein Netz kann nur gewöhnliches Go bewerten, auf Brettern mit 5 bis 19 Linien pro Seite.

## The network for reviews, in Settings

network = Netz für Analysen
network-help = Der Trainer kann Partien mit einem Netz von KataGo bewerten. Ein größeres sieht mehr, braucht aber länger. Gegner, Tipps und das Auszählen nutzen immer das eingebaute.
network-uses-built-in = Analysen nutzen das eingebaute Netz.
network-uses-file = Analysen nutzen { $file }.
network-choose = Datei wählen...
network-built-in = Das eingebaute nutzen
network-publisher = Diese kommen vom Herausgeber von KataGo, katagotraining.org, unter dessen Lizenz:
network-light = Leichtes Netz
network-strong = Starkes Netz
network-download = { $name }: { $size } MB herunterladen
network-use = { $name }: nutzen
network-light-detail = 10 Blöcke. Eine Analyse dauert etwa anderthalbmal so lange.
network-strong-detail = 18 Blöcke. Viel stärker, aber eine Analyse dauert rund zwanzigmal so lange: auf 19×19 viele Minuten.
network-downloading = Wird heruntergeladen: { $received } von { $size } MB
network-reading = Das Netz wird gelesen…
error-download-offline = Der Server des Herausgebers ist nicht erreichbar. Prüfe, ob du online bist, und versuche es noch einmal. ({ $detail })
error-download-refused = Der Server des Herausgebers hat das Netz nicht geliefert (HTTP { $status }). Versuche es später noch einmal, oder hole eine Datei von katagotraining.org und wähle sie hier aus.
error-download-cut = Der Download ist abgebrochen, nichts wurde gespeichert. Versuche es noch einmal.
error-download-checksum = Was ankam, ist nicht das veröffentlichte Netz: Die Prüfsumme stimmt nicht. Nichts wurde gespeichert.

## In a review

review-by = Bewertet von { $name }.
review-by-built-in = Bewertet vom eingebauten Netz.
review-by-playouts = Bewertet durch Probepartien, da kein Netz diese Regeln oder dieses Brett kennt.
review-graph-lead = Der Vorsprung in Punkten Zug für Zug: je mehr Dunkel, desto besser für Schwarz
review-scale =
    { $colour ->
        [black] S+{ $points }
       *[white] W+{ $points }
    }

## The teaching opponent

seat-teacher = Lehrer: hält es knapp
teacher-notice = Der Lehrer passt sich deiner Stärke an und lässt dir Chancen, die du finden kannst.
