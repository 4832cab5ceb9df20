-- One Colour Go: ordinary Go, in which every stone is drawn white.

---@type Variant
local variant = ...

variant.view(function(game)
  for _, point in ipairs(game:stones("black")) do
    game:show(point, "white")
  end
end)
