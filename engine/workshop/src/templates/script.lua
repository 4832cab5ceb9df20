-- @"template-script"

---@type Variant
local variant = ...

-- @"template-legal"
variant.legal({ turn = 1, pass = false }, function(game, move)
  if #game:neighbours(move.point) == 4 then
    return @"template-refusal"
  end
end)

-- @"template-after"
variant.after({ captures = true }, function(game, move)
  if game:prisoners(move.colour) >= variant.params.goal then
    game:win(move.colour, @"template-won")
  end
end)

-- @"template-more"
