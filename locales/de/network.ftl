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

## The teaching opponent

seat-teacher = Lehrer: hält es knapp
teacher-notice = Der Lehrer passt sich deiner Stärke an und lässt dir Chancen, die du finden kannst.
