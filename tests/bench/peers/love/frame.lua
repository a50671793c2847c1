-- Animated sprites from four sheets, sorted by y, under labels that change in every frame.
-- The sheets are the layers of one array texture, so that one SpriteBatch draws them all in one call.
return function(n)
  local graphics, floor = love.graphics, math.floor
  local layers, quads, sprites, sorted = {}, {}, {}, {}
  for t = 0, 3 do
    layers[t + 1] = love.image.newImageData(16, 4)
    layers[t + 1]:mapPixel(function(x, y) return t / 3, x / 15, y / 3, 1 end)
    quads[t] = graphics.newQuad(4 * t, 0, 4, 4, 16, 4)
  end
  local sheets = graphics.newArrayImage(layers)
  sheets:setFilter("nearest")
  local batch = graphics.newSpriteBatch(sheets, n, "stream")
  graphics.setNewFont(8)
  for i = 0, n - 1 do
    sprites[i] = { layer = i % 4 + 1, x = 0, y = 0, frame = 0 }
    sorted[i + 1] = sprites[i]
  end
  local function above(a, b) return a.y < b.y end
  local frames, characters

  local function step(s)
    love.event.pump()
    frames, characters = 0, 0
    for i = 0, n - 1 do
      local sprite = sprites[i]
      sprite.x = 2 + (37 * i + s) % 156
      sprite.y = 2 + (61 * i + s * (1 + i % 7)) % 860 / 10
      sprite.frame = (i + floor(s / 4)) % 4
      frames = frames + sprite.frame * (i % 3)
    end
    table.sort(sorted, above)
    batch:clear()
    for i = 1, n do
      local sprite = sorted[i]
      batch:addLayer(sprite.layer, quads[sprite.frame], sprite.x - 2, sprite.y - 2)
    end
    graphics.clear(0, 0, 0)
    graphics.draw(batch)
    for j = 0, floor(n / 20) - 1 do
      local text = tostring((7 * j + 13 * s) % 10000)
      graphics.print(text, 29 * j % 131, 1 + 13 * j % 73)
      characters = characters + #text
    end
    graphics.present()
  end

  return step, function() return ('{"frames":%d,"characters":%d}'):format(frames, characters) end
end
