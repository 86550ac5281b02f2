return {
  name = "Butterfly", author = "Terrarium",
  description = "Flits from daisy to daisy, and straight across the ponds",
  diet = "herbivore",
  size = 26, look = "butterfly", color = "#f8f0a0",
  traits = { energy = 8, speed = 12, sight = 60 },
  lifestyle = "flier", active = "day", favorite = "Daisy",
  avoid = "corners",
}
