### Model-translated; not yet reviewed by a person.

## Why a capturing race cannot be worked out by counting liberties. $point is a point's name, such as C3.

race-no-stone = Wähle aus jeder Gruppe des Freiheitskampfs einen Stein.
race-sides = Ein Freiheitskampf braucht eine Gruppe der einen Farbe und mindestens eine der anderen.
race-apart = Die Gruppe auf { $point } berührt die gegnerische Gruppe nicht und teilt auch keine Freiheit mit ihr.
race-two-eyes = Die Gruppe auf { $point } hat zwei Augen und kann nicht geschlagen werden.
race-eye-space = Die Gruppe auf { $point } kann vielleicht in ihrem eigenen Augenraum leben. Das Zählen der Freiheiten entscheidet diesen Kampf also nicht.
race-corner-eye = Die Gruppe auf { $point } hat ein großes Auge in der Ecke. Dort ist es weniger Freiheiten wert, als die Formel sagt.
race-filled-eye = Die Gruppe auf { $point } steht mit einem fast gefüllten Auge im Atari. Deshalb gilt die Formel nicht.
race-ko = Auf { $point } ist ein Ko. Deshalb gilt die Formel nicht.
race-approach = Die Freiheit auf { $point } lässt sich erst nach einem zusätzlichen Zug füllen. Deshalb gilt die Formel nicht.
race-escape = Ein Stein auf { $point } würde verbinden oder Freiheiten gewinnen. Deshalb gilt die Formel nicht.
race-weak-wall = Die umschließenden Steine auf { $point } könnten geschlagen werden. Deshalb gilt die Formel nicht.
race-too-large = Dieser Freiheitskampf hat zu viele Gruppen und Freiheiten, um ihn auszurechnen.

## Why the solver cannot be asked a question.

error-solve-targets =
    { $count ->
        [one] Dieses Ziel braucht einen Zielstein.
       *[other] Dieses Ziel braucht mindestens { $count } Zielsteine.
    }
error-solve-off-board = Ein Zielstein liegt außerhalb des Bretts.
error-solve-not-black = Dieses Ziel braucht einen schwarzen Stein auf { $point }.
error-solve-not-white = Dieses Ziel braucht einen weißen Stein auf { $point }.
