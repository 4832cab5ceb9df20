### Model-translated; not yet reviewed by a person.

error-address = 「{ $address }」は Ponnuki のアドレスではありません。リンクが間違っているか、途中で切れているようです。
error-address-variant = 「{ $variant }」というルールはここにはありません。
error-address-game = その対局はここには保存されていません。対局のアドレスは、打った場所でだけ使えます。人に送るには「リンクを共有」を使ってください。
