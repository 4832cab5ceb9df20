### Model-translated; not yet reviewed by a person.

error-address = „{ $address }“ ist keine Adresse in Ponnuki. Vielleicht ist der Link vertippt oder abgeschnitten.
error-address-variant = Hier gibt es keine Variante namens „{ $variant }“.
error-address-game = Diese Partie ist hier nicht gespeichert. Die Adresse einer Partie gilt nur dort, wo sie gespielt wurde. Um sie zu verschicken, nimm „Link teilen“.
