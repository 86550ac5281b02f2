return {
  name = "Mushroom", author = "Terrarium",
  description = "Feeds on litter at the foot of other plants, and flushes in a wet autumn",
  diet = "plant",
  size = 25, look = "mushroom", color = "#e8502c",
  traits = { energy = 10 },
  lifestyle = "decomposer",
  moisture = 60,
  seed_spread = 500,
}
