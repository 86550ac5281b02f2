return {
  name = "Clover", author = "Terrarium",
  description = "Carpets the ground that is neither wet nor dry",
  diet = "plant",
  size = 28, look = "clover", color = "#f4a6c8",
  traits = { energy = 20 },
  moisture = 41,
  seed_spread = 300,
}
