### Model-translated; not yet reviewed by a person.

error-address = “{ $address }” 주소는 Ponnuki에 없어요. 링크를 잘못 입력했거나 링크가 잘렸을 수 있어요.
error-address-variant = “{ $variant }” 변형 바둑은 여기에 없어요.
error-address-game = 그 대국은 여기에 저장되어 있지 않아요. 대국 주소는 대국을 둔 곳에서만 열려요. 다른 사람에게 보내려면 “링크 공유”를 쓰세요.
