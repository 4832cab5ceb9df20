### Model-translated; not yet reviewed by a person.

## The names of the ways to count, and a line about each.

way-rearranging = Umordnen
way-rearranging-summary = Setze die Gefangenen zurück aufs Brett und ordne jedes Gebiet zu Blöcken, die leicht zu zählen sind.
way-point-by-point = Punkt für Punkt (Neuseeland)
way-point-by-point-summary = Zähle Steine und Gebiet einer Farbe Reihe für Reihe, ohne etwas umzuordnen.
way-fill-in = Auffüllen (Ing)
way-fill-in-summary = Jede Seite füllt ihre Fläche aus einem festen Vorrat an Steinen. Wer Steine übrig hat, liegt hinten.
way-pairs = Paare (für Kinder)
way-pairs-summary = Fülle das Brett und nimm dann immer einen schwarzen und einen weißen Stein herunter.
way-prisoners-only = Nur Gefangene (Gilder)
way-prisoners-only-summary = Füllt abwechselnd das eigene Gebiet und vergleicht dann einfach die Gefangenen.

## Headings over a pair of numbers, one for Black and one for White.

ways-figure-prisoners = Gefangene
ways-figure-stones = Steine auf dem Brett
ways-figure-bowl = Steine in der Dose
ways-figure-points = Gezählte Punkte
ways-figure-score = Punkte

## Captions with which every way begins. The points that a caption speaks of are marked on the board.

ways-start-territory = Zählen wir. Jeder Punkt Gebiet und jeder Gefangene ist einen Punkt wert.
ways-start-area = Zählen wir. Jeder lebende Stein und jeder umschlossene Punkt ist einen Punkt wert. Gefangene spielen hier keine Rolle.
ways-dead =
    { $count ->
        [one] Dieser Stein ist tot: Er wäre nicht zu retten.
       *[other] Diese { $count } Steine sind tot: Sie wären nicht zu retten.
    }
ways-dead-off =
    { $count ->
        [one] Der tote Stein kommt vom Brett.
       *[other] Die toten Steine kommen vom Brett.
    }
ways-dead-captured =
    { $count ->
        [one] Der tote Stein kommt vom Brett zu den Gefangenen.
       *[other] Die toten Steine kommen vom Brett zu den Gefangenen.
    }
ways-false-eyes =
    { $count ->
        [one] Das ist ein falsches Auge. Früher oder später müsste es gefüllt werden, also füllen wir es jetzt.
       *[other] Das sind falsche Augen. Früher oder später müssten sie gefüllt werden, also füllen wir sie jetzt.
    }
ways-neutral =
    { $count ->
        [one] Niemand umschließt diesen Punkt, also zählt er für keine Seite.
       *[other] Niemand umschließt diese { $count } Punkte, also zählen sie für keine Seite.
    }
ways-seki-territory = Diese Steine leben im Seki, ohne zwei Augen. Sie bleiben liegen, aber die Punkte in ihrem Inneren sind kein Gebiet.
ways-seki-area = Diese Steine leben im Seki, ohne zwei Augen. Bei dieser Zählweise zählen die Steine und auch die Punkte in ihrem Inneren.

## Rearranging.

ways-prisoners-in =
    { $colour ->
        [black] { $count ->
            [one] Ein schwarzer Gefangener kommt zurück ins schwarze Gebiet und macht es einen Punkt kleiner.
           *[other] { $count } schwarze Gefangene kommen zurück ins schwarze Gebiet. Jeder macht es einen Punkt kleiner.
        }
       *[white] { $count ->
            [one] Ein weißer Gefangener kommt zurück ins weiße Gebiet und macht es einen Punkt kleiner.
           *[other] { $count } weiße Gefangene kommen zurück ins weiße Gebiet. Jeder macht es einen Punkt kleiner.
        }
    }
ways-shift =
    { $colour ->
        [black] { $count ->
            [one] Wir verschieben einen schwarzen Stein im schwarzen Gebiet, um es zu ordnen. Die Zahl der leeren Punkte bleibt gleich.
           *[other] Wir verschieben { $count } schwarze Steine im schwarzen Gebiet, um es zu ordnen. Die Zahl der leeren Punkte bleibt gleich.
        }
       *[white] { $count ->
            [one] Wir verschieben einen weißen Stein im weißen Gebiet, um es zu ordnen. Die Zahl der leeren Punkte bleibt gleich.
           *[other] Wir verschieben { $count } weiße Steine im weißen Gebiet, um es zu ordnen. Die Zahl der leeren Punkte bleibt gleich.
        }
    }
ways-block =
    { $colour ->
        [black] { $count ->
            [one] Hier ist ein Punkt für Schwarz.
           *[other] Dieser Block misst { $width } mal { $height }: { $count } Punkte für Schwarz.
        }
       *[white] { $count ->
            [one] Hier ist ein Punkt für Weiß.
           *[other] Dieser Block misst { $width } mal { $height }: { $count } Punkte für Weiß.
        }
    }
ways-odd-points =
    { $colour ->
        [black] { $count ->
            [one] Ein Punkt passt in keinen Block. Er zählt trotzdem für Schwarz.
           *[other] Diese Punkte passen in keinen Block, also zählen wir sie einzeln: { $count } für Schwarz.
        }
       *[white] { $count ->
            [one] Ein Punkt passt in keinen Block. Er zählt trotzdem für Weiß.
           *[other] Diese Punkte passen in keinen Block, also zählen wir sie einzeln: { $count } für Weiß.
        }
    }
ways-unplaced =
    { $colour ->
        [black] { $count ->
            [one] Weiß hat kein Gebiet mehr zum Füllen, und Schwarz hat noch einen Gefangenen. Das ist ein Punkt für Schwarz.
           *[other] Weiß hat kein Gebiet mehr zum Füllen, und Schwarz hat noch { $count } Gefangene. Jeder ist ein Punkt für Schwarz.
        }
       *[white] { $count ->
            [one] Schwarz hat kein Gebiet mehr zum Füllen, und Weiß hat noch einen Gefangenen. Das ist ein Punkt für Weiß.
           *[other] Schwarz hat kein Gebiet mehr zum Füllen, und Weiß hat noch { $count } Gefangene. Jeder ist ein Punkt für Weiß.
        }
    }

## Point by point.

ways-rows = Wir müssen nur die schwarzen Steine zählen und die Punkte, die sie umschließen. Wir beginnen oben.
ways-row =
    { $count ->
        [one] In dieser Reihe hat Schwarz einen Punkt. Das macht bisher { $total }.
       *[other] In dieser Reihe hat Schwarz { $count } Punkte. Das macht bisher { $total }.
    }
ways-rest =
    { $neutral ->
        [0] Das Brett hat { $board } Punkte. Wir ziehen { $black } für Schwarz ab, und Weiß hat den Rest: { $white }.
       *[other] Das Brett hat { $board } Punkte. Wir ziehen { $black } für Schwarz und { $neutral } ohne Besitzer ab, und Weiß hat den Rest: { $white }.
    }

## Fill-in.

ways-supply = Schwarz nimmt genau { $black } Steine und Weiß { $white }. Zusammen würden sie gerade das Brett bedecken.
ways-excess =
    { $colour ->
        [black] { $count ->
            [one] Schwarz hat einen Stein zu viel auf dem Brett. Wir nehmen ihn weg; der Punkt gehört weiter Schwarz.
           *[other] Schwarz hat { $count } Steine zu viel auf dem Brett. Wir nehmen sie weg; die Punkte gehören weiter Schwarz.
        }
       *[white] { $count ->
            [one] Weiß hat einen Stein zu viel auf dem Brett. Wir nehmen ihn weg; der Punkt gehört weiter Weiß.
           *[other] Weiß hat { $count } Steine zu viel auf dem Brett. Wir nehmen sie weg; die Punkte gehören weiter Weiß.
        }
    }
ways-bowls = Die Steine, die nicht auf dem Brett liegen, kommen zurück in ihre Dosen.
ways-fill =
    { $colour ->
        [black] { $count ->
            [one] Schwarz füllt einen Punkt mit einem Stein aus der Dose.
           *[other] Schwarz füllt { $count } Punkte mit Steinen aus der Dose.
        }
       *[white] { $count ->
            [one] Weiß füllt einen Punkt mit einem Stein aus der Dose.
           *[other] Weiß füllt { $count } Punkte mit Steinen aus der Dose.
        }
    }
ways-exact-fit =
    { $colour ->
        [black] Die schwarzen Steine passen genau, also hat Schwarz { $total } Punkte.
       *[white] Die weißen Steine passen genau, also hat Weiß { $total } Punkte.
    }
ways-unfilled =
    { $colour ->
        [black] { $count ->
            [one] Schwarz hat alle { $supply } Steine verbraucht und noch einen Punkt frei. Das macht { $total }.
           *[other] Schwarz hat alle { $supply } Steine verbraucht und noch { $count } Punkte frei. Das macht { $total }.
        }
       *[white] { $count ->
            [one] Weiß hat alle { $supply } Steine verbraucht und noch einen Punkt frei. Das macht { $total }.
           *[other] Weiß hat alle { $supply } Steine verbraucht und noch { $count } Punkte frei. Das macht { $total }.
        }
    }
ways-left-over =
    { $colour ->
        [black] { $count ->
            [one] Schwarz hat für einen von { $supply } Steinen keinen Platz. Es bleiben { $total }.
           *[other] Schwarz hat für { $count } von { $supply } Steinen keinen Platz. Es bleiben { $total }.
        }
       *[white] { $count ->
            [one] Weiß hat für einen von { $supply } Steinen keinen Platz. Es bleiben { $total }.
           *[other] Weiß hat für { $count } von { $supply } Steinen keinen Platz. Es bleiben { $total }.
        }
    }

## Pairs.

ways-pairs-off =
    { $count ->
        [one] Wir nehmen ein Paar weg: einen schwarzen Stein und einen weißen.
       *[other] Wir nehmen { $count } Paare weg: { $count } schwarze Steine und { $count } weiße.
    }
ways-unpaired =
    { $colour ->
        [black] { $count ->
            [one] Ein schwarzer Stein hat keinen Partner. Schwarz hatte also einen Punkt mehr auf dem Brett.
           *[other] { $count } schwarze Steine haben keinen Partner. Schwarz hatte also { $count } Punkte mehr auf dem Brett.
        }
       *[white] { $count ->
            [one] Ein weißer Stein hat keinen Partner. Weiß hatte also einen Punkt mehr auf dem Brett.
           *[other] { $count } weiße Steine haben keinen Partner. Weiß hatte also { $count } Punkte mehr auf dem Brett.
        }
    }
ways-all-paired = Jeder Stein hat einen Partner gefunden. Beide hatten also gleich viel vom Brett.

## Prisoners only.

ways-both-fill =
    { $count ->
        [one] Beide ziehen einmal und füllen einen Punkt des eigenen Gebiets.
       *[other] Beide ziehen { $count }-mal und füllen dabei das eigene Gebiet.
    }
ways-hand-over =
    { $colour ->
        [black] { $count ->
            [one] Schwarz füllt noch einen Punkt. Weiß hat kein Gebiet mehr und gibt stattdessen einen Stein ab.
           *[other] Schwarz füllt noch { $count } Punkte. Weiß hat kein Gebiet mehr und gibt stattdessen { $count } Steine ab.
        }
       *[white] { $count ->
            [one] Weiß füllt noch einen Punkt. Schwarz hat kein Gebiet mehr und gibt stattdessen einen Stein ab.
           *[other] Weiß füllt noch { $count } Punkte. Schwarz hat kein Gebiet mehr und gibt stattdessen { $count } Steine ab.
        }
    }
ways-compare = Es ist kein Gebiet mehr übrig, also zählen nur die Gefangenen. Vergleichen wir sie.

## Captions with which every way ends.

ways-variant =
    { $colour ->
        [black] { $points ->
            [one] Nach den Regeln dieser Variante bekommt Schwarz einen Punkt dazu.
           *[other] Nach den Regeln dieser Variante bekommt Schwarz { $points } Punkte dazu.
        }
       *[white] { $points ->
            [one] Nach den Regeln dieser Variante bekommt Weiß einen Punkt dazu.
           *[other] Nach den Regeln dieser Variante bekommt Weiß { $points } Punkte dazu.
        }
    }
ways-compensation =
    { $points ->
        [one] Weiß bekommt einen Punkt für die schwarzen Vorgabesteine.
       *[other] Weiß bekommt { $points } Punkte für die schwarzen Vorgabesteine.
    }
ways-komi =
    { $points ->
        [one] Zuletzt bekommt Weiß einen Punkt Komi dazu.
       *[other] Zuletzt bekommt Weiß { $points } Punkte Komi dazu.
    }
ways-tie-break = Es steht gleich. Nach diesen Regeln gewinnt dann Schwarz und bekommt einen halben Punkt.
ways-win =
    { $colour ->
        [black] { $points ->
            [one] Schwarz gewinnt mit einem Punkt Vorsprung.
           *[other] Schwarz gewinnt mit { $points } Punkten Vorsprung.
        }
       *[white] { $points ->
            [one] Weiß gewinnt mit einem Punkt Vorsprung.
           *[other] Weiß gewinnt mit { $points } Punkten Vorsprung.
        }
    }
ways-draw = Beide haben gleich viele Punkte. Die Partie endet unentschieden.
