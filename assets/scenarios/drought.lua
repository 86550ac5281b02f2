-- Mist adds to what the ground holds already, so it goes much further in a hollow than on a rise.
local fern = {
  name = "Fern", description = "Wilts on dry ground, and seeds freely on wet",
  diet = "plant", size = 30, look = "fern", color = "#d8e870",
  traits = { energy = 14 }, moisture = 80, seed_spread = 140,
}
local stonecrop = {
  name = "Stonecrop", description = "Marks the driest ground, where mist is wasted",
  diet = "plant", size = 25, look = "succulent", color = "#f0b068",
  traits = { energy = 2 }, moisture = 6, seed_spread = 300,
}
local snail = {
  name = "Snail", description = "Comes out only where the ground is wet",
  diet = "herbivore", size = 32, look = "snail", color = "#d89858",
  traits = { energy = 8, bite = 1, sight = 50 },
  lifestyle = "snail", active = "wet", avoid = "corners",
}

return {
  name = "Drought",
  description = "Nurse the ferns through a dry spell with one bottle of mist",
  width = 1280, height = 832, jar = true, seed = 4,
  rules = {
    preset = "living", day_length = 0, year_length = 0, rain = 0, dormancy = 0,
    seed_gap = 3, kin_gap = 3, bare_loss = 0,
  },
  terrain = { rock = 1, logs = 50 },
  populate = {
    { species = fern, count = 70, age = 900 },
    { species = stonecrop, count = 14, age = "mixed" },
    { species = snail, count = 4, age = "mixed" },
  },
  challenge = {
    brief = "No rain will come, and your mister cannot save every fern. Choose a few spots where "
      .. "the ground is darkest and dampest, give each a short burst, and come back as it dries.",
    ticks = 1500, hold = true, must_survive = "Fern",
    aims = { { species = "Fern", at_least = 10, label = "Ferns" } },
    stars = {
      { species = "Fern", at_least = 24, label = "Ferns" },
      { used = "mister", at_most = 200 },
    },
    stock = { mister = 400 },
  },
}
