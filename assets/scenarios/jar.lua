local function founders(species, count)
  return { species = species, count = count, age = "mixed", suited = true }
end

-- The boxes that fill some circles, each of which is { x, y, radius }.
local function circles(list)
  local boxes = {}
  for _, circle in ipairs(list) do
    local x, y, radius = table.unpack(circle)
    for down = 4 - radius, radius - 4, 8 do
      local half = math.floor(math.sqrt(radius * radius - down * down))
      table.insert(boxes, { x = x - half, y = y + down, w = 2 * half, h = 1 })
    end
  end
  return boxes
end

return {
  name = "Jar",
  description = "A small planted world behind glass, with a pond, a log and a dry corner",
  width = 1152, height = 704, jar = true,
  -- A small world needs more eggs and seeds in reserve, and its plants and herds a little closer.
  rules = { dormancy = 80, seed_gap = 5, kin_gap = 6, herd = 200, relief = 25 },
  terrain = {
    logs = 100,
    damp = { north_west = 40, north_east = -100, south_west = 100, south_east = -10 },
  },
  water = circles({ { 220, 500, 72 }, { 305, 535, 56 }, { 180, 435, 44 } }),
  rocks = circles({ { 1060, 100, 28 }, { 1085, 125, 20 }, { 780, 600, 20 } }),
  populate = {
    founders("clover", 16),
    founders("fern", 7),
    founders("daisy", 14),
    founders("beetle", 9),
    founders("inchworm", 4),
    founders("pillbug", 4),
    founders("spider", 3),
    founders("scorpion", 1),
    founders("ant", 2),
    founders("reed", 7),
    founders("bramble", 3),
    founders("stonecrop", 8),
    founders("mushroom", 5),
    founders("butterfly", 6),
    founders("snail", 3),
    founders("boatman", 4),
    founders("cricket", 4),
    founders("weaver", 2),
  },
}
