### My own notes.

## Playing

# Ask the club about this one.
# @desk 1 needs-editing 2b4b492b
# @english Pass
pass = Passen

# @desk 1 reviewed ee6fb169
# @english [one] One move
# @english [other] { $count } moves
moves =
    { $count ->
        [one] Ein Zug
       *[other] { $count } Züge
    }

# @desk 1 reviewed a53a345c
# @english Take the white stone.
task = Schlage den weißen Stein.

# colour =
#     { $colour ->
#         [black] Black
#        *[white] White
#     }
