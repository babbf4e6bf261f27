Source look.tape
Set Width 1030
Set Height 635
# Slower than a step, so that no key is dropped.
Set TypingSpeed 200ms

Type@10ms "dungeon play --seed 7" Enter
Wait+Screen /Level 1/
Up Left 3
Sleep 2.5s
Up 2 Left
Sleep 1.5s
Down Left 4
Sleep 1.5s
Right Down 2 Left 3
Sleep 500ms
Screenshot dungeon.png
Sleep 1s
