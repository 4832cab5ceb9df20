---@type Variant
local variant = ...

variant.variable("moves")

variant.legal({ pass = false }, function(game, move)
  local _, row = game:xy(move.point)
  return row == 1 and game:get("moves") + 1 < variant.params.opens and "The gate is shut." or nil
end)

variant.after(function(game)
  game:set("moves", game:get("moves") + 1)
end)
