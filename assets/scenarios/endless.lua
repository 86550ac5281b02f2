-- A count is for each 8 x 8 chunks of its region.
local function native(region, species, count)
  return { species = species, region = region, count = count, age = "mixed" }
end

return {
  name = "Endless",
  description = "Meadow, rock and marsh without end, which wake as you come near",
  rules = { preset = "living" },
  regions = {
    { name = "Meadow", rock = 2, water = 2 },
    { name = "Rocky", rock = 15, damp = -70 },
    { name = "Wetland", water = 15, damp = 70 },
  },
  populate = {
    native("Meadow", "clover", 420),
    native("Meadow", "daisy", 420),
    native("Meadow", "bramble", 100),
    native("Meadow", "mushroom", 50),
    native("Meadow", "beetle", 180),
    native("Meadow", "butterfly", 140),
    native("Meadow", "pillbug", 90),
    native("Meadow", "snail", 60),
    native("Meadow", "spider", 28),
    native("Meadow", "weaver", 16),

    native("Rocky", "stonecrop", 480),
    native("Rocky", "daisy", 120),
    native("Rocky", "cricket", 160),
    native("Rocky", "pillbug", 120),
    native("Rocky", "scorpion", 36),

    native("Wetland", "fern", 460),
    native("Wetland", "reed", 620),
    native("Wetland", "mushroom", 80),
    native("Wetland", "boatman", 200),
    native("Wetland", "inchworm", 180),
    native("Wetland", "pillbug", 80),
    native("Wetland", "ant", 40),
  },
}
