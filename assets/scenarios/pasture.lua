-- A stream parts a lush bank from a bare one. No seed flies far enough to cross it.
local WIDTH, HEIGHT = 1280, 832

local clover = {
  name = "Clover", description = "Grows back after a bite, and sows the ground close by",
  diet = "plant", size = 28, look = "clover", color = "#f4a6c8",
  traits = { energy = 20 }, seed_spread = 130,
}
local beetle = {
  name = "Beetle", description = "Breeds while it is well fed, and cannot swim",
  diet = "herbivore", size = 26, look = "beetle", color = "#58c8e0",
  traits = { energy = 10, bite = 2, speed = 6, sight = 70 }, avoid = "corners",
}

local water = {}
for y = 0, HEIGHT - 8, 8 do
  local middle, half = 640 + 26 * math.sin(y / 110), 66 + 10 * math.sin(y / 47)
  table.insert(water, { x = math.floor(middle - half), y = y, w = math.floor(2 * half), h = 8 })
end

local populate = { { species = beetle, count = 0 } }
for i = 1, 22 do -- in a sunflower's spiral
  local reach, angle = 44 * math.sqrt(i), 2.4 * i
  local x, y = 270 + reach * math.cos(angle), 416 + 1.6 * reach * math.sin(angle)
  table.insert(populate, { species = clover, x = math.floor(x), y = math.floor(y), age = "mixed" })
end

return {
  name = "Pasture",
  description = "Raise a herd of beetles on each bank of a stream",
  width = WIDTH, height = HEIGHT, jar = true,
  rules = {
    preset = "living", day_length = 0, year_length = 0, moisture = false, dormancy = 0,
    seed_gap = 4, kin_gap = 4, bare_loss = 0, herd = 700,
  },
  terrain = { rock = 1 },
  water = water,
  populate = populate,
  challenge = {
    brief = "Grazers breed only while they have enough to eat. The west bank is ready for beetles, "
      .. "but the east bank is bare, and you must sow it before it can feed any.",
    ticks = 1800,
    aims = {
      {
        species = "Beetle", at_least = 10, label = "West herd",
        area = { x = 0, y = 0, w = WIDTH // 2, h = HEIGHT },
      },
      {
        species = "Beetle", at_least = 10, label = "East herd",
        area = { x = WIDTH // 2, y = 0, w = WIDTH // 2, h = HEIGHT },
      },
    },
    stars = { { used = "time", at_most = 1050 }, { used = "drops", at_most = 10 } },
    stock = { drops = { Beetle = 6, Clover = 10 } },
  },
}
