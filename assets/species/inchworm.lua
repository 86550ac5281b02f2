return {
  name = "Inchworm", author = "Terrarium",
  description = "A shy loner that is hard to spot, and picks the lushest plant",
  diet = "herbivore",
  size = 28, look = "inchworm", color = "#6fc3e8",
  traits = { energy = 12, bite = 1, speed = 8, camouflage = 44, sight = 30 },
  favorite = "Fern",
  avoid = "bypass",
  order = { food = "richest" },
}
