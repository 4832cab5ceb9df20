-- Freeze Go: the move after an atari may not capture.

---@type Variant
local variant = ...

-- The number of the one move that is frozen.
variant.variable("frozen")

variant.after({ atari = true }, function(game, move)
  game:set("frozen", move.turn + 1)
end)

variant.legal({ captures = true }, function(game, move)
  if game:get("frozen") == move.turn then
    return "reason-frozen"
  end
end)

variant.view(function(game)
  if game:get("frozen") == game:turns() + 1 then
    game:status("status-frozen")
  end
end)
