local function founders(species, count, patches)
  return { species = species, count = count, age = "mixed", patches = patches }
end

return {
  name = "Meadow",
  description = "Ponds, thickets and dry rises, through days, seasons and spells of weather",
  width = 5120, height = 3072,
  rules = { preset = "living" },
  terrain = { rock = 2, water = 3, logs = 40 },
  populate = {
    founders("clover", 170),
    founders("fern", 150),
    founders("daisy", 170),
    founders("beetle", 110, 20),
    founders("inchworm", 80),
    founders("pillbug", 60),
    founders("spider", 56),
    founders("scorpion", 14),
    founders("ant", 44),
    founders("reed", 190),
    founders("bramble", 80),
    founders("stonecrop", 110),
    founders("mushroom", 50),
    founders("butterfly", 70),
    founders("snail", 50),
    founders("boatman", 50),
    founders("cricket", 50),
    founders("weaver", 14),
  },
}
