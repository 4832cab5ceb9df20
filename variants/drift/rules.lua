-- Drift Go: each stone slides the whole position one line to the right.

---@type Variant
local variant = ...

-- The edge keeps breaking groups up, so without a limit a game might never settle.
---@type integer
local LAST_TURN = 2 * variant.width * variant.height

variant.after({ pass = false }, function(game)
  game:shift(1, 0)
end)

variant.after({ turn = { min = LAST_TURN } }, function(game)
  game:finish()
end)

variant.view(function(game)
  game:status("status-turns-left", LAST_TURN - game:turns())
end)
