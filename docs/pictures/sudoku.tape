Source look.tape
Set Width 1400
Set Height 1000

Type "sudoku play --difficulty expert --seed 7" Enter
Wait+Screen /Digits left/
Type "n"
# Three presses make a step. The first 17 lead to an XY-wing.
Type@150ms "iiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiii"
Type@150ms "ii"
Sleep 1s
Screenshot sudoku.png
Sleep 1s
