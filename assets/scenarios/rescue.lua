-- The classic rules spare no roots and limit no herd, so unhunted grazers eat a meadow to death.
local daisy = {
  name = "Daisy", description = "Slow to seed, and gone for good once it is eaten",
  diet = "plant", size = 26, look = "daisy", color = "#fff4d8",
  traits = { energy = 20 }, seed_spread = 300,
}
local locust = {
  name = "Locust", description = "Eats a plant to the last leaf, and breeds without limit",
  diet = "herbivore", size = 26, look = "ant", color = "#ff8c28",
  traits = { energy = 10, bite = 6, speed = 4, sight = 50 }, avoid = "corners",
}
local spider = {
  name = "Spider", description = "Always hungry, and breeds where the hunting is good",
  diet = "carnivore", size = 28, look = "spider", color = "#9c8cff",
  traits = { energy = 20, bite = 6, attack = 24, speed = 10, sight = 40 }, avoid = "corners",
}

return {
  name = "Rescue",
  description = "Locusts are eating the meadow to death. Bring back its hunters",
  width = 2048, height = 1280, jar = true,
  rules = {
    preset = "classic", cap = 0, teleporters = 0, drop_adults = true, longevity = 300,
    birth_range = 128, local_seeds = true, seed_gap = 3, kin_gap = 4, territory = 200,
  },
  terrain = { rock = 2, water = 4 },
  populate = {
    { species = daisy, count = 150, age = "mixed" },
    { species = locust, count = 36, age = "mixed", patches = 3 },
    { species = spider, count = 0 },
  },
  challenge = {
    brief = "Nothing hunts the locusts, and soon they will have eaten every daisy. "
      .. "Drop spiders into the swarms before it is too late, and sow the bare ground.",
    ticks = 1050, hold = true, must_survive = "Daisy",
    aims = {
      { species = "Daisy", at_least = 60, label = "Daisies" },
      { species = "Locust", at_most = 40, label = "Locusts" },
    },
    stars = {
      { species = "Daisy", at_least = 130, label = "Daisies" },
      { used = "drops", at_most = 6 },
    },
    stock = { drops = { Spider = 8, Daisy = 10 } },
  },
}
