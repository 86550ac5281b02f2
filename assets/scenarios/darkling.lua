-- Hunters overlook dark beetles on wet ground and pale ones on dry, and the young inherit a shade.
local clover = {
  name = "Clover", description = "Gets by on wet ground and on dry",
  diet = "plant", size = 28, look = "clover", color = "#f4a6c8",
  traits = { energy = 20 }, seed_spread = 300,
}

local beetle = {
  name = "Beetle", description = "Is born pale, middle or dark, and mostly like its parent",
  diet = "herbivore", size = 28, look = "beetle", color = "#e8b93c",
  traits = { energy = 10, bite = 2, speed = 3, sight = 40 }, avoid = "corners",
}
local spider = {
  name = "Spider", description = "Overlooks a beetle that matches the ground",
  diet = "carnivore", size = 28, look = "spider", color = "#e2503c",
  traits = { energy = 18, bite = 2, attack = 8, speed = 9, sight = 60 }, avoid = "corners",
}

return {
  name = "Darkling",
  description = "Breed a race of dark beetles, and let the spiders do the choosing",
  width = 1280, height = 832, jar = true, seed = 6,
  rules = {
    preset = "living", day_length = 0, year_length = 0, rain = 35, dormancy = 0,
    meat = 2, herd = 900, territory = 60, shade_change = 6,
  },
  terrain = { rock = 1, logs = 30 },
  populate = {
    { species = clover, count = 50, age = "mixed" },
    { species = beetle, count = 36, age = "mixed" },
    { species = spider, count = 3, age = "mixed" },
  },
  challenge = {
    brief = "Spiders miss the beetles that match the ground: dark ones where it is wet, and pale "
      .. "ones where it is dry. Survivors hand their shade down. Make this a jar of dark beetles.",
    ticks = 3000, must_survive = "Beetle",
    aims = {
      { species = "Beetle", shade = "dark", at_least = 30, label = "Dark beetles" },
      { species = "Beetle", shade = "pale", at_most = 8, label = "Pale beetles" },
    },
    stars = { { used = "time", at_most = 1500 }, { used = "water", at_most = 400 } },
    stock = { water = 1500, drops = { Spider = 3 } },
  },
}
