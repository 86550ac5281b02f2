-- Five lanes, one for each way around obstacles, with the same five bays in each.
-- All figures here are cells, counted from a bay's corner.
local BAY_WIDTH, BAY_HEIGHT, CELL = 46, 28, 8
local START, GOAL, MIDDLE = 5, 41, 14

local LANES = {
  { name = "Straight", avoid = "straight", color = "#d8d4c8" },
  { name = "Bypass", avoid = "bypass", color = "#6fc3e8" },
  { name = "Corners", avoid = "corners", color = "#e8b93c" },
  { name = "Search", avoid = "search", color = "#e8709c" },
  { name = "Auto", avoid = "auto", color = "#8cdc64" },
}

-- Each bay is a list of rocks: x, y, width, height.
local BAYS = {
  -- a post
  { { 22, 13, 3, 3 } },
  -- a cluster
  { { 16, 12, 3, 3 }, { 21, 16, 3, 3 }, { 24, 10, 3, 3 }, { 29, 14, 3, 3 } },
  -- a corridor, off to one side
  { { 16, 1, 15, 6 }, { 16, 14, 15, 14 } },
  -- a U-shaped pocket
  { { 28, 7, 2, 15 }, { 15, 7, 13, 2 }, { 15, 20, 13, 2 } },
  -- a maze
  { { 10, 1, 2, 19 }, { 18, 8, 2, 20 }, { 26, 1, 2, 19 }, { 34, 8, 2, 20 }, { 36, 8, 3, 2 } },
}

local rocks, populate = {}, {}

local function add_rock(x, y, width, height)
  rocks[#rocks + 1] = { x = x * CELL, y = y * CELL, w = width * CELL, h = height * CELL }
end

for row, lane in ipairs(LANES) do
  local top = (row - 1) * BAY_HEIGHT
  local racer = {
    name = lane.name, diet = "herbivore", size = 32, look = "ant", color = lane.color,
    traits = { energy = 40, speed = 10, sight = 50 },
    avoid = lane.avoid,
  }
  for column, bay in ipairs(BAYS) do
    local left = (column - 1) * BAY_WIDTH
    for _, rock in ipairs(bay) do
      add_rock(left + rock[1], top + rock[2], rock[3], rock[4])
    end
    populate[#populate + 1] = {
      species = racer, age = 400,
      x = (left + START) * CELL, y = (top + MIDDLE) * CELL,
      goal = { x = (left + GOAL) * CELL, y = (top + MIDDLE) * CELL },
    }
  end
end

-- Water parts the bays, so that it is plain which rocks are the obstacles.
local water = {}
local width, height = (#BAYS * BAY_WIDTH + 1) * CELL, (#LANES * BAY_HEIGHT + 1) * CELL
for row = 0, #LANES do
  water[#water + 1] = { x = 0, y = row * BAY_HEIGHT * CELL, w = width, h = CELL }
end
for column = 0, #BAYS do
  water[#water + 1] = { x = column * BAY_WIDTH * CELL, y = 0, w = CELL, h = height }
end

return {
  name = "Course",
  description = "The five ways around obstacles race side by side",
  width = width, height = height,
  rules = { day_length = 0, year_length = 0, rain = 0, moisture = false, litter = false },
  rocks = rocks,
  water = water,
  populate = populate,
}
