return {
  name = "Boatman", author = "Terrarium",
  description = "Rows about the ponds, and comes to the shore for reeds",
  diet = "herbivore",
  size = 26, look = "boatman", color = "#58e0d0",
  traits = { energy = 10, bite = 2, defense = 12, speed = 12, sight = 50 },
  lifestyle = "swimmer", favorite = "Reed",
  avoid = "corners",
}
