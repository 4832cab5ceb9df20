### Model-translated; not yet reviewed by a person.

## Games

variant-capture = Atari-Go
variant-capture-summary = Wer zuerst einen Stein schlägt, gewinnt. Das beste Spiel für den Anfang.
variant-capture-3 = Fang-Drei
variant-capture-3-summary = Wer zuerst drei Gefangene hat, gewinnt. Keine Stellung darf sich wiederholen.
variant-standard = Go
variant-standard-summary = Das ganze Spiel. Wenn beide passen, werden Gebiet und Gefangene gezählt.
variant-little-go = Mini-Go
variant-little-go-summary = Ein kurzes Spiel mit fester Zugzahl. Die Steine auf dem Brett zählen, und Weiß bekommt Komi.
variant-no-pass = Go ohne Passen
variant-no-pass-summary = Go ohne Zählen. Passen kostet einen Gefangenen, und wer keinen Zug mehr hat, verliert.
param-start = Anfang
param-start-crosscut = Vier Steine über Kreuz
param-start-empty = Leeres Brett
reason-first-capture =
    { $winner ->
        [black] Schwarz hat zuerst geschlagen.
       *[white] Weiß hat zuerst geschlagen.
    }
reason-captured-enough =
    { $winner ->
        [black] Schwarz hat zuerst genug Steine geschlagen.
       *[white] Weiß hat zuerst genug Steine geschlagen.
    }
reason-no-prisoner = Passen kostet einen Gefangenen, und du hast keinen. Du musst einen Stein setzen.
status-first-capture = Wer zuerst schlägt, gewinnt.
status-capture-goal = Wer zuerst { $count } Gefangene hat, gewinnt.
status-turns-left =
    { $count ->
        [one] Das ist der letzte Zug.
       *[other] Noch { $count } Züge.
    }
status-pass-costs = Passen kostet einen Gefangenen. Wer nicht ziehen kann, verliert.

## Rule sets

variant-japanese = Japanisch
variant-japanese-summary = Gezählt werden Gebiet und Gefangene.
variant-chinese = Chinesisch
variant-chinese-summary = Gezählt werden Gebiet und lebende Steine. Keine Stellung darf sich wiederholen.
variant-aga = Amerikanisch (AGA)
variant-aga-summary = Gezählt werden Gebiet und lebende Steine. Keine Stellung darf sich mit derselben Seite am Zug wiederholen.
variant-new-zealand = Neuseeland
variant-new-zealand-summary = Gezählt werden Gebiet und lebende Steine. Selbstmord von zwei oder mehr Steinen ist erlaubt.
variant-ing = Ing
variant-ing-summary = Gezählt werden Gebiet und lebende Steine. Selbstmord von zwei oder mehr Steinen ist erlaubt, und bei Gleichstand gewinnt Schwarz.
variant-tromp-taylor = Tromp-Taylor
variant-tromp-taylor-summary = Jeder Stein, der auf dem Brett bleibt, lebt. Schlage also die toten, bevor du passt.
variant-stone-scoring = Steinzählung
variant-stone-scoring-summary = Gezählt werden nur die Steine auf dem Brett.
