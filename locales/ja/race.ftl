### Model-translated; not yet reviewed by a person.

race-no-stone = 攻め合っている石を、それぞれ1つずつ選んでください。
race-sides = 攻め合いでは、一方の色の石を1か所、もう一方の色の石を1か所以上選んでください。
race-apart = { $point }の石は相手の石に接しておらず、共通の呼吸点もありません。
race-two-eyes = { $point }の石には二眼があるので、取られることはありません。
race-eye-space = { $point }の石は自分の眼のスペースで生きられるかもしれないので、呼吸点を数えるだけでは決まりません。
race-corner-eye = { $point }の石の大きな眼は隅にあるため、公式よりも手数が短くなります。
race-filled-eye = { $point }の石は眼の中がほぼ埋まったままアタリになっているので、公式は使えません。
race-ko = { $point }にコウがあるので、公式は使えません。
race-approach = { $point }の呼吸点を詰めるには先に一手かける必要があるので、公式は使えません。
race-escape = { $point }に打つと、つながったり呼吸点が増えたりするので、公式は使えません。
race-weak-wall = まわりを囲んでいる{ $point }の石が取られるかもしれないので、公式は使えません。
race-too-large = この攻め合いは石と呼吸点が多すぎて計算できません。

error-solve-targets = この目標には、対象の石が{ $count }個以上必要です。
error-solve-off-board = 対象の点が盤の外にあります。
error-solve-not-black = この目標では、{ $point }に黒石が必要です。
error-solve-not-white = この目標では、{ $point }に白石が必要です。
