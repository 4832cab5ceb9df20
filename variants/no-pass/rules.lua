-- No-Pass Go: a pass costs a prisoner, and whoever has no move left loses.

---@type Variant
local variant = ...

variant.legal({ pass = true }, function(game, move)
  if game:prisoners(move.colour) == 0 then
    return "reason-no-prisoner"
  end
end)

variant.after({ pass = true }, function(game, move)
  game:add_prisoners(move.colour, -1)
end)

variant.view(function(game)
  game:status("status-pass-costs")
end)
