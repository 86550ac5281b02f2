local stonecrop = {
  name = "Stonecrop", description = "A fleshy rosette that needs next to no soil",
  diet = "plant", size = 28, look = "succulent", color = "#e0b878",
  traits = { energy = 20 }, seed_spread = 300,
}
local marigold = {
  name = "Marigold", description = "Crowds the damp ground between the ponds",
  diet = "plant", size = 28, look = "daisy", color = "#ffd040",
  traits = { energy = 20 }, seed_spread = 400,
}
local skater = {
  name = "Shore beetle", description = "Darts along the shores",
  diet = "herbivore", size = 26, look = "beetle", color = "#58e0d0",
  traits = { energy = 10, bite = 2, defense = 12, speed = 10, sight = 30 },
}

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
    native("Meadow", "clover", 480),
    native("Meadow", "daisy", 480),
    native("Meadow", "beetle", 240),
    native("Meadow", "inchworm", 200),
    native("Meadow", "spider", 28),
    native("Meadow", "ant", 22),

    native("Rocky", stonecrop, 560),
    native("Rocky", "pillbug", 260),
    native("Rocky", "scorpion", 36),

    native("Wetland", "fern", 620),
    native("Wetland", marigold, 560),
    native("Wetland", skater, 320),
    native("Wetland", "inchworm", 180),
    native("Wetland", "spider", 48),
  },
}
