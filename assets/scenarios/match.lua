local function founders(species, count, patches)
  return { species = species, count = count, age = "mixed", patches = patches }
end

return {
  name = "Match",
  description = "The arena's ground, where a newcomer meets the stock species",
  width = 2560, height = 2048,
  rules = { preset = "living" },
  terrain = { rock = 2, water = 3, logs = 40 },
  contest = true,
  populate = {
    founders("clover", 60),
    founders("fern", 50),
    founders("daisy", 60),
    founders("beetle", 40, 7),
    founders("inchworm", 28),
    founders("pillbug", 20),
    founders("spider", 4),
    founders("scorpion", 4),
    founders("ant", 4),
    founders("reed", 60),
    founders("bramble", 26),
    founders("stonecrop", 36),
    founders("mushroom", 16),
    founders("butterfly", 24),
    founders("snail", 16),
    founders("boatman", 16),
    founders("cricket", 16),
    founders("weaver", 4),
  },
}
