-- Every aim is above its stock, so each level must breed, and needs the one below it to be ready.
local clover = {
  name = "Clover", description = "Wants moist ground, a little way from the water",
  diet = "plant", size = 28, look = "clover", color = "#f4a6c8",
  traits = { energy = 20 }, moisture = 62, seed_spread = 300,
}
local beetle = {
  name = "Beetle", description = "Breeds where there is clover to spare",
  diet = "herbivore", size = 26, look = "beetle", color = "#e8b93c",
  traits = { energy = 10, bite = 2, speed = 6, sight = 60 },
  favorite = "Clover", avoid = "corners",
}
local spider = {
  name = "Spider", description = "Breeds only among many beetles, and wipes out a few",
  diet = "carnivore", size = 28, look = "spider", color = "#e2503c",
  traits = { energy = 8, bite = 1, attack = 8, speed = 10, sight = 70 },
  habit = "sprint", avoid = "corners",
}

return {
  name = "Keeper",
  description = "Build a whole food chain from bare soil, and keep it alive",
  width = 1280, height = 832, jar = true, seed = 2,
  rules = {
    preset = "living", year_length = 0, rain = 30, dormancy = 0, herd = 400,
    blending = 0, shade_change = 0, seed_gap = 5, kin_gap = 5, bare_loss = 0,
  },
  terrain = { rock = 2, logs = 50 },
  populate = {
    { species = clover, count = 0 },
    { species = beetle, count = 0 },
    { species = spider, count = 0 },
  },
  challenge = {
    brief = "You have four days to turn bare soil into a living jar. Water comes first, then "
      .. "plants, grazers and hunters. Give each the time to multiply before you add what eats it.",
    ticks = 3000, hold = true,
    aims = {
      { species = "Clover", at_least = 25 },
      { species = "Beetle", at_least = 15, label = "Beetles" },
      { species = "Spider", at_least = 3, label = "Spiders" },
    },
    stars = {
      { species = "Beetle", at_least = 45, label = "Beetles" },
      { used = "drops", at_most = 9 },
    },
    stock = { water = 900, drops = { Clover = 10, Beetle = 5, Spider = 2 } },
  },
}
