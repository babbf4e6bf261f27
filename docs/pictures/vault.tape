Source look.tape
Set Width 1270
Set Height 780

Type "vault play 26" Enter
Wait+Screen /Carry on/
Type "135" Enter
Wait+Screen /1 of 4 bolts/
Type "2" Enter
Wait+Screen /3 of 4 bolts/
Tab 7
Sleep 1s
Screenshot vault.png
Sleep 1s
