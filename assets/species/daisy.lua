return {
  name = "Daisy", author = "Terrarium",
  description = "Whitens the dry, sunny rises",
  diet = "plant",
  size = 28, look = "daisy", color = "#fff4d8",
  traits = { energy = 20 },
  moisture = 29,
  seed_spread = 450,
}
