-- Anti-Atari Go: the first capture loses.

---@type Variant
local variant = ...

variant.after({ captures = true }, function(game, move)
  game:win(move.opponent, "reason-had-to-capture")
end)

variant.view(function(game)
  game:status("status-capture-loses")
end)
