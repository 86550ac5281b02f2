-- The maze falls into sealed parts. The straight way home leads through the one with the spiders.
local ROOM, WALL = 144, 24 -- pixels

local ant = {
  name = "Ant", description = "Heeds nothing but the way home",
  diet = "herbivore", size = 32, look = "ant", color = "#f0a040",
  traits = { energy = 60, speed = 10, sight = 30 }, avoid = "search",
}
local spider = {
  name = "Spider", description = "Prowls wherever the walls let it",
  diet = "carnivore", size = 32, look = "spider", color = "#e2503c",
  traits = { energy = 40, attack = 20, speed = 10, sight = 30 }, avoid = "corners",
}
local daisy = {
  name = "Daisy", description = "Brightens the dead ends",
  diet = "plant", size = 32, look = "daisy", color = "#f4a6c8",
  traits = { energy = 20 }, seed_spread = 0,
}

-- The middle of a room, counted from 0.
local function middle(room)
  return math.floor(room * ROOM) + (ROOM + WALL) // 2
end

local home = { x = 10 * ROOM + WALL, y = 2 * ROOM + WALL, w = 2 * ROOM - WALL, h = 3 * ROOM - WALL }

local populate = {}
for i = 0, 11 do
  local column, row = i % 2 * 0.6 + 0.2, i // 2 * 0.4 + 2
  table.insert(populate, {
    species = ant, x = middle(column), y = middle(row),
    goal = { x = middle(10 + column), y = middle(row) },
  })
end
for i = 0, 7 do
  table.insert(populate, { species = spider, x = middle(4.5 + i % 4), y = middle(3 + i // 4) })
end
for _, room in ipairs({ { 0, 6 }, { 3, 1 }, { 4, 6 }, { 7, 1 }, { 9, 6 }, { 11, 5 }, { 11, 6 } }) do
  for _, nudge in ipairs({ -0.17, 0.17 }) do
    local x, y = middle(room[1] + nudge), middle(room[2] + nudge / 2 + 0.1)
    table.insert(populate, { species = daisy, x = x, y = y, age = 800 })
  end
end

return {
  name = "Maze",
  description = "Dig a way home for the ants, and keep clear of the spiders",
  terrain = { file = "maze.map", scale = 3 }, jar = true,
  rules = {
    preset = "classic", cap = 0, teleporters = 0, longevity = 300,
    birth_range = 48, local_seeds = true,
  },
  populate = populate,
  challenge = {
    brief = "The ants will take the shortest way home, spiders or no spiders, "
      .. "but every way is shut. Erase a few wide doors that lead them round the danger.",
    ticks = 1500,
    aims = { { species = "Ant", at_least = 8, area = home, label = "Ants at home" } },
    stars = {
      { species = "Ant", at_least = 12, label = "Ants alive" },
      { used = "erase", at_most = 65 },
    },
    stock = { erase = 120, rock = 60 },
  },
}
