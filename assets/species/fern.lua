return {
  name = "Fern", author = "Terrarium",
  description = "Fills the damp hollows, and retreats in a dry spell",
  diet = "plant",
  size = 32, look = "fern", color = "#d8e870",
  traits = { energy = 16 },
  lifestyle = "thicket",
  moisture = 67,
  seed_spread = 500,
}
