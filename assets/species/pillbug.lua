return {
  name = "Pillbug", author = "Terrarium",
  description = "Slow and armored, it stands its ground until the hunter tires",
  diet = "herbivore",
  size = 32, look = "pillbug", color = "#c4ccd8",
  traits = { energy = 10, bite = 6, attack = 4, defense = 68, speed = 1, sight = 10 },
  habit = "stand",
  avoid = "bypass",
}
