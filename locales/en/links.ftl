### Addresses and links, and moving one’s data to another device.

## Addresses

error-address = “{ $address }” is no address in Ponnuki. The link may have been mistyped or cut short.
error-address-variant = There is no variant called “{ $variant }” here.
error-address-game = That game is not saved here. A game’s address works only where it was played. To send a game to somebody, use “Share a link”.
