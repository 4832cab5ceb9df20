### Model-translated; not yet reviewed by a person.

error-address = “{ $address }”不是 Ponnuki 里的地址。链接可能输错了，或者不完整。
error-address-variant = 这里没有叫“{ $variant }”的玩法。
error-address-game = 这盘棋没有保存在这里。对局的地址只在下棋的地方有效。要发给别人，请用“分享链接”。
