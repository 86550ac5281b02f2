-- Both animals start out clumsy, with most of their points unspent, and lives are short, so that
-- generations pass quickly.
local grazer = {
  name = "Grazer", description = "Starts slow and dim-sighted, with points to spare",
  diet = "herbivore", size = 26, look = "beetle", color = "#78a8f8",
  traits = { energy = 10, bite = 1, sight = 10 },
}

local hunter = {
  name = "Hunter", description = "Must keep up with whatever the grazers become",
  diet = "carnivore", size = 28, look = "spider", color = "#e868c0",
  traits = { energy = 20, bite = 1, speed = 7, sight = 30 },
}

return {
  name = "Evolution",
  description = "The young differ from their parents: watch grazers and hunters shape each other",
  width = 3072, height = 2048,
  rules = {
    mutation = 100, longevity = 100, herd = 1000, territory = 120,
    light = 1000, prey_per_hunter = 6, -- short lives take many young, and each must be paid for
    day_length = 0, -- a night would be nearly half of such a life
    blending = 0, shade_change = 0, -- so that only their traits can save the grazers
  },
  terrain = { rock = 2, water = 3 },
  populate = {
    { species = "clover", count = 150, age = "mixed" },
    { species = "fern", count = 130, age = "mixed" },
    { species = "daisy", count = 120, age = "mixed" },
    { species = grazer, count = 260, age = "mixed" },
    { species = hunter, count = 16, age = "mixed" },
  },
}
