-- Little Go: a short game for the most stones, which ends one turn before the board could be full.

---@type Variant
local variant = ...

---@type integer
local LAST_TURN = variant.width * variant.height - 1

variant.komi(variant.width / 2)

variant.after({ turn = LAST_TURN }, function(game)
  game:finish()
end)

variant.view(function(game)
  game:status("status-turns-left", LAST_TURN - game:turns())
end)
