-- A puddle wets the ground as far as a lake does, so several small ponds beat one large one.
local reed = {
  name = "Reed", description = "Wants the wettest ground, right on the shore",
  diet = "plant", size = 28, look = "reed", color = "#a86834",
  traits = { energy = 20 }, moisture = 90, seed_spread = 200,
}
local fern = {
  name = "Fern", description = "Wants damp ground, a few steps back from the water",
  diet = "plant", size = 28, look = "fern", color = "#d8e870",
  traits = { energy = 20 }, moisture = 64, seed_spread = 200,
}

return {
  name = "Oasis",
  description = "Bring water and plants to a dry jar",
  width = 1280, height = 832, jar = true,
  rules = {
    preset = "living", day_length = 0, year_length = 0, rain = 30, dormancy = 0,
    seed_gap = 2, kin_gap = 3, bare_loss = 0, sterile = true,
  },
  terrain = { rock = 2, logs = 30 },
  populate = { { species = reed, count = 0 }, { species = fern, count = 0 } },
  challenge = {
    brief = "Water soaks the ground around it, and plants spread wherever the ground suits them. "
      .. "Paint a pond or several. Then take the reed or the fern, and drop it where dots appear.",
    ticks = 1800,
    aims = {
      { species = "Fern", at_least = 12, label = "Ferns" },
      { species = "Reed", at_least = 12, label = "Reeds" },
    },
    stars = { { used = "time", at_most = 750 }, { used = "water", at_most = 100 } },
    stock = { water = 1200, drops = { Reed = 4, Fern = 4 } },
  },
}
