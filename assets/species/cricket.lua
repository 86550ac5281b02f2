return {
  name = "Cricket", author = "Terrarium",
  description = "Sleeps through the heat of the dry ground, and feeds there at night",
  diet = "herbivore",
  size = 26, look = "cricket", color = "#b8e858",
  traits = { energy = 10, bite = 2, speed = 13, camouflage = 20, sight = 50 },
  active = "night", favorite = "Stonecrop",
  avoid = "corners",
}
