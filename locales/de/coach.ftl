### Model-translated; not yet reviewed by a person.

## The names of mistakes, as headings

coach-idea =
    { $idea ->
        [missed-capture] Fang verpasst
        [ignored-atari] Atari nicht beantwortet
        [self-atari] Selbst-Atari
        [failed-ladder] Treppe falsch gelesen
        [missed-double-atari] Doppel-Atari verpasst
        [allowed-cut] Schnitt zugelassen
        [filled-own-eye] Eigenes Auge gefüllt
        [missed-vital-point] Vitalen Punkt verpasst
        [lost-race] Freiheitskampf verloren
        [early-pass] Zu früh gepasst
        [wasted-move] Zug verschenkt
       *[other] Es gab einen besseren Zug
    }
coach-good =
    { $idea ->
        [missed-capture] Gut gefangen
        [ignored-atari] Gut gerettet
        [missed-double-atari] Doppel-Atari
        [allowed-cut] Gut verbunden
        [missed-vital-point] Der vitale Punkt
       *[lost-race] Freiheitskampf gewonnen
    }

## What happened. $played and $better are points such as D4. $count is the number of stones that are marked with
## triangles, and $owner is whose they are: you, black or white. $side says whether they are the mover's own.

coach-stones =
    { $count ->
        [1]
            { $owner ->
                [you] Dein markierter Stein
                [black] Der markierte schwarze Stein
               *[white] Der markierte weiße Stein
            }
       *[other]
            { $owner ->
                [you] Deine
               *[other] Die
            } { $count ->
                [2] zwei
                [3] drei
                [4] vier
                [5] fünf
               *[other] { $count }
            } { $owner ->
                [you] markierten Steine
                [black] markierten schwarzen Steine
               *[white] markierten weißen Steine
            }
    }
coach-missed-capture =
    { $count ->
        [1] { coach-stones } war mit { $better } zu fangen. Jetzt kann er entkommen.
       *[other] { coach-stones } waren mit { $better } zu fangen. Jetzt können sie entkommen.
    }
coach-ignored-atari =
    { $count ->
        [1] { coach-stones } stand im Atari; { $better } hätte ihn gerettet.
       *[other] { coach-stones } standen im Atari; { $better } hätte sie gerettet.
    }
coach-self-atari = { $played } lässt der eigenen Kette nur eine Freiheit, und sie kann geschlagen werden. { coach-instead }
coach-failed-ladder =
    { $side ->
        [own] { coach-stones } sind in einer Treppe gefangen. Weglaufen macht den Verlust nur größer. { coach-instead }
       *[enemy] Die Treppe mit { $played } läuft nicht: Die markierte Kette entkommt. { coach-instead }
    }
coach-missed-double-atari = { $better } hätte die markierten Ketten gleichzeitig ins Atari gesetzt, und nicht alle wären entkommen.
coach-allowed-cut = { coach-stones } können jetzt getrennt werden. { $better } hätte sie verbunden.
coach-filled-own-eye = { $played } füllt ein Auge der eigenen Gruppe, und Augen halten eine Gruppe am Leben. { coach-instead }
coach-missed-vital-point =
    { $side ->
        [own] Mit { $better } hätte die markierte Gruppe gelebt. Jetzt kann sie getötet werden.
       *[enemy] { $better } hätte die markierte Gruppe getötet. Jetzt kann sie leben.
    }
coach-lost-race = { $better } hätte den Freiheitskampf gegen die markierten Steine gewonnen. Jetzt gewinnen sie ihn.
coach-early-pass = Auf { $better } gab es noch etwas zu holen.
coach-wasted-move =
    { $side ->
        [own] Die markierte Kette ist nicht zu retten. { $played } macht den Verlust nur größer.
        [enemy] Die markierte Kette war schon gefangen. { $played } war also nicht nötig.
       *[none] { $played } liegt in einem Gebiet, das schon sicher war.
    } { coach-instead }
coach-better-move =
    { $better ->
        [pass] Passen war besser als { $played }.
       *[other] { $better } war besser als { $played }.
    }
coach-instead =
    { $better ->
        [pass] Passen war besser.
       *[other] { $better } war besser.
    }
coach-praise =
    { $idea ->
        [missed-capture] { $played } fängt die markierte Kette, die sonst hätte entkommen können.
        [ignored-atari] Die markierte Kette stand im Atari, und { $played } rettet sie.
        [missed-double-atari] { $played } setzt die markierten Ketten gleichzeitig ins Atari. Nicht alle können entkommen.
        [allowed-cut] { $played } verbindet die markierten Steine, bevor sie getrennt werden können.
        [lost-race] { $played } gewinnt den Freiheitskampf gegen die markierten Steine.
       *[missed-vital-point]
            { $side ->
                [own] Mit { $played } lebt die markierte Gruppe.
               *[enemy] { $played } tötet die markierte Gruppe.
            }
    }
coach-cost-points =
    { $points ->
        [one] Das hat etwa einen Punkt gekostet.
       *[other] Das hat etwa { $points } Punkte gekostet.
    }
coach-cost-chance =
    { $percent ->
        [100] Das hat aus einer gewonnenen Partie eine verlorene gemacht.
       *[other] Das hat die Gewinnchance um etwa { $percent } von 100 gesenkt.
    }
coach-variation = Der Vorschlag des Trainers.

## The review

review = Analyse
review-game = Partie analysieren
review-working = Der Trainer geht die Partie durch…
review-stop = Stopp
review-stopped = Die Analyse wurde abgebrochen und hat vielleicht etwas übersehen.
review-nothing = Der Trainer hat keinen Fehler gefunden, bei dem er sicher ist.
review-no-moves = Diese Partie hat keine Züge zum Analysieren.
review-cut-short = Die Analyse endet vor Zug { $number }: Er verstößt gegen die Regeln oder folgt auf frei aufgebaute Steine.
review-too-long = Nur die ersten { $count } Züge werden analysiert.
review-graph = Die Gewinnchance Zug für Zug: dunkel für Schwarz, hell für Weiß
review-moment = Zug { $number }: { $name }
review-as-played = Gespielt
review-better = Besser
review-punishment = Drohung
review-lesson = Lektion: { $title }
review-next = Nächste Stelle
review-save = Als SGF speichern
review-back = Zurück zur Analyse
review-whose = Wessen Züge
review-both = Beide
review-ownership = Zeigen, wer welchen Punkt bekommt
review-engine = Mit { $engine } analysieren
review-keep = Das waren meine Züge
review-kept =
    { $count ->
        [one] Einen dieser Fehler findest du jetzt als Aufgabe unter „Üben“.
       *[other] { $count } dieser Fehler findest du jetzt als Aufgaben unter „Üben“.
    }
review-recurring = { $name }: Das kam in deinen letzten Partien { $count }-mal vor.
practise-own = Aus einer deiner Partien. Du spielst Schwarz.
standing-even = Etwa ausgeglichen
standing-lead =
    { $colour ->
        [black] Schwarz führt mit etwa { $points }
       *[white] Weiß führt mit etwa { $points }
    }
standing-chance =
    { $colour ->
        [black] Chance für Schwarz: { $percent }%
       *[white] Chance für Weiß: { $percent }%
    }

## Trying again

coach-retry-task = Der Zug in der Partie war { $played }. Finde einen besseren.
coach-retry-best = Ja, so würde auch der Trainer spielen.
coach-retry-good = Ja, das ist etwa so gut wie { $better }, der Zug des Trainers.
coach-retry-same = Das ist der Zug aus der Partie.
coach-retry-worse = Es gibt einen besseren Zug.
coach-nudge =
    { $idea ->
        [missed-capture] Suche gegnerische Steine mit wenigen Freiheiten.
        [ignored-atari] Stehen Steine von dir im Atari?
        [self-atari] Zähle die Freiheiten, die dein Stein hätte.
        [failed-ladder] Verfolge die Treppe bis zum Ende, bevor du setzt.
        [missed-double-atari] Ein Zug kann zwei Ketten bedrohen.
        [allowed-cut] Wo könnten deine Steine getrennt werden?
        [lost-race] Zähle im Freiheitskampf die Freiheiten beider Seiten.
        [missed-vital-point]
            { $side ->
                [own] Eine deiner Gruppen braucht noch einen Zug, um zu leben.
               *[enemy] Eine gegnerische Gruppe hat noch keine zwei Augen.
            }
       *[other] Sieh dir das ganze Brett an. Wo steht am meisten auf dem Spiel?
    }

## Help during play

help-switches = Hilfe beim Spielen
help-aid =
    { $aid ->
        [liberties] Freiheiten jeder Kette zählen
        [ataris] Atari und Ko markieren
        [ladders] Weg einer Treppe zeigen
        [territory] Gebiet schätzen
        [hints] Tipps anbieten
       *[warnings] Vor Patzern und frühem Passen warnen
    }
help-limits = Mit Partnern oder unter Turnierbedingungen gibt es keine Hilfe.
help-done = Fertig
help-hint = Tipp
help-thinking = Mal sehen…
help-hint-area = Einer der blauen Punkte ist ein guter Zug.
help-hint-move = Versuche { $point }.
coach-hint-pass = Es gibt nichts mehr zu holen. Du kannst passen.
help-ko = Das Quadrat zeigt ein Ko. In diesem Zug darf dort nicht zurückgeschlagen werden.
help-ladder-works = Die Punkte zeigen eine Treppe. Sie läuft: Die gejagten Steine werden gefangen.
help-ladder-fails = Die Punkte zeigen eine Treppe. Sie läuft nicht: Die gejagten Steine entkommen.
help-estimate = Schätzung: { $standing }
coach-warning =
    Bist du sicher? { $idea ->
        [ignored-atari] Die markierte Kette steht im Atari und ist noch zu retten.
        [self-atari] Dann hat die markierte Kette nur eine Freiheit und kann geschlagen werden.
        [failed-ladder]
            { $side ->
                [own] Die markierten Steine sind in einer Treppe gefangen.
               *[enemy] Die markierte Kette entkommt aus dieser Treppe.
            }
       *[filled-own-eye] Damit füllst du ein eigenes Auge.
    }
coach-warning-borders = Bist du sicher? Die markierten Punkte gehören noch niemandem, denn eine Grenze ist noch offen.
help-think-again = Neu überlegen
help-insist = Trotzdem spielen

## The command line

command-review = Die Fehler einer Partie auflisten und sagen, was jeweils übersehen wurde
option-reviewed = Die Partie außerdem mit Kommentaren und Abspielen in diese SGF-Datei schreiben
option-katago = Mit KataGo analysieren, gestartet durch diesen Befehl
review-line =
    { $number }. { $colour ->
        [black] Schwarz
       *[white] Weiß
    } { $played }. { $name }. { $words }
