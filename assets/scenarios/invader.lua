-- The blight needs wetter ground than the ferns do, so a little drying kills only the blight.
local blight = {
  name = "Blight", description = "Spreads fast over sodden ground, and soon dies on any other",
  diet = "plant", size = 30, look = "mushroom", color = "#c050f0",
  traits = { energy = 0 }, moisture = 100, seed_spread = 100,
}
local fern = {
  name = "Fern", description = "Bears a little drying, but not a scorching",
  diet = "plant", size = 32, look = "fern", color = "#d8e870",
  traits = { energy = 4 }, moisture = 78, seed_spread = 120,
}
local boatman = {
  name = "Boatman", description = "Rows from pool to pool, and nibbles the ferns",
  diet = "herbivore", size = 26, look = "boatman", color = "#58e0d0",
  traits = { energy = 10, bite = 1, speed = 8, sight = 50 },
  lifestyle = "swimmer", favorite = "Fern", avoid = "corners",
}

local water, populate = {}, {}

local function add_pool(x, y, radius)
  for down = 4 - radius, radius - 4, 8 do
    local half = math.floor(1.25 * math.sqrt(radius * radius - down * down))
    table.insert(water, { x = x - half, y = y + down, w = 2 * half, h = 1 })
  end
end

local pools = {}
for i = 0, 19 do
  local row = i // 5
  local x = math.floor(130 + 240 * (i % 5) + 60 * (row % 2) + 30 * math.sin(5 * i))
  local y = math.floor(110 + 204 * row + 26 * math.sin(7 * i))
  add_pool(x, y, 24 + 8 * (i * i % 3) + 4 * (i % 4))
  table.insert(pools, { x = x, y = y })
end

-- Each is a pool's number, and the age of the older toadstool beside it.
for _, outbreak in ipairs({ { 2, 300 }, { 10, 600 }, { 16, 900 }, { 14, 1100 } }) do
  local pool = pools[outbreak[1]]
  table.insert(populate, { species = blight, x = pool.x - 20, y = pool.y + 72, age = outbreak[2] })
  table.insert(populate, { species = blight, x = pool.x + 36, y = pool.y + 76, age = 200 })
end
table.insert(populate, { species = fern, count = 40, age = "mixed" })
table.insert(populate, { species = boatman, count = 4, age = "mixed" })

return {
  name = "Invader",
  description = "Burn a purple blight out of the marsh before it spreads",
  width = 1280, height = 832, jar = true,
  rules = {
    preset = "living", day_length = 0, year_length = 0, rain = 70, dormancy = 0,
    seed_gap = 1, kin_gap = 2, bare_loss = 0,
  },
  water = water,
  populate = populate,
  challenge = {
    brief = "A purple blight has broken out in four places, and it needs sodden ground. Hold the "
      .. "lamp over each patch for about eight seconds, and it will wilt. The largest toadstools "
      .. "are the first to seed, and a spore can fly across the whole jar.",
    ticks = 1200, must_survive = "Fern",
    aims = { { species = "Blight", at_most = 0 } },
    stars = { { used = "time", at_most = 450 }, { used = "lamp", at_most = 270 } },
    stock = { lamp = 750 },
  },
}
