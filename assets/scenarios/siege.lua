-- An island in a ring of water, which five fords cross.
local WIDTH, HEIGHT, CELL = 2048, 1408, 8
local MIDDLE = { x = WIDTH // 2, y = HEIGHT // 2 }
local SHORE = { x = 600, y = 400 } -- from the middle, before it is made to wind
local FORDS = { 20, 95, 160, 225, 300 } -- degrees clockwise from east

local beetle = {
  name = "Beetle", description = "Too slow to outrun a scorpion",
  diet = "herbivore", size = 28, look = "beetle", color = "#e8b93c",
  traits = { energy = 14, bite = 2, speed = 5, sight = 30 }, avoid = "corners",
}
local clover = {
  name = "Clover", description = "The beetles' only food",
  diet = "plant", size = 28, look = "clover", color = "#f4a6c8",
  traits = { energy = 20 }, seed_spread = 300,
}
local scorpion = {
  name = "Scorpion", description = "Stopped only by rock and water",
  diet = "carnivore", size = 30, look = "scorpion", color = "#a868d8",
  traits = { energy = 24, bite = 6, attack = 8, speed = 12, sight = 50 }, avoid = "corners",
}

-- A point on the ring at scale 1, and inside or outside it at others.
local function around(degrees, scale)
  local angle = math.rad(degrees)
  local reach = scale * (1 + 0.07 * math.sin(3 * angle + 1) + 0.04 * math.sin(5 * angle))
  return math.floor(MIDDLE.x + SHORE.x * reach * math.cos(angle)),
         math.floor(MIDDLE.y + SHORE.y * reach * math.sin(angle))
end

local water, populate = {}, {}

local function add_pool(x, y, radius)
  for down = -radius, radius, CELL do
    local half = math.floor(math.sqrt(radius * radius - down * down))
    if half > CELL then
      table.insert(water, { x = x - half, y = y + down, w = 2 * half, h = 1 })
    end
  end
end

for i, ford in ipairs(FORDS) do
  local first, last = ford + 11, (FORDS[i + 1] or FORDS[1] + 360) - 11
  for degrees = first, last do
    local x, y = around(degrees, 1)
    add_pool(x, y, 44 + math.floor(22 * math.sin(math.pi * (degrees - first) / (last - first))))
  end
end

local function add_ring(species, count, scale, age)
  for i = 1, count do
    local x, y = around(360 * (i + scale) / count, scale)
    table.insert(populate, { species = species, x = x, y = y, age = age })
  end
end

add_ring(beetle, 6, 0.14, "mixed")
add_ring(clover, 9, 0.27, "mixed")
add_ring(beetle, 18, 0.41, "mixed")
add_ring(clover, 18, 0.56, "mixed")
add_ring(scorpion, 3, 0.72, 300)
add_ring(scorpion, 40, 1.5, 300)
table.insert(populate, { species = clover, count = 70, age = "mixed" })

return {
  name = "Siege",
  description = "Scorpions are closing in on the beetles' island. Wall them out",
  width = WIDTH, height = HEIGHT, jar = true,
  rules = {
    preset = "classic", cap = 0, teleporters = 0, drop_adults = true, longevity = 300,
    roots = 50, birth_range = 64, local_seeds = true, seed_gap = 6, kin_gap = 7, herd = 1500,
  },
  water = water,
  populate = populate,
  challenge = {
    brief = "Scorpions are making for the five fords, and three have crossed already. "
      .. "Close the fords with rock and wall in the intruders, so that the herd can grow.",
    ticks = 900, hold = true, must_survive = "Beetle",
    aims = { { species = "Beetle", at_least = 40, label = "Beetles" } },
    stars = {
      { species = "Beetle", at_least = 70, label = "Beetles" },
      { used = "rock", at_most = 900 },
    },
    stock = { rock = 1600, erase = 100 },
  },
}
