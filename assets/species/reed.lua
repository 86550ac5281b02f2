return {
  name = "Reed", author = "Terrarium",
  description = "Stands in beds along the shores, and its seed flies to any new pond",
  diet = "plant",
  size = 32, look = "reed", color = "#a86834",
  traits = { energy = 10 },
  lifestyle = "thicket",
  moisture = 90,
  seed_spread = 1000,
}
