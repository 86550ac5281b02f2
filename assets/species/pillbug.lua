return {
  name = "Pillbug", author = "Terrarium",
  description = "Lives on litter, and stands its ground in its armor until the hunter tires",
  diet = "herbivore",
  size = 32, look = "pillbug", color = "#c4ccd8",
  traits = { energy = 10, bite = 2, attack = 4, defense = 60, speed = 1, sight = 10 },
  lifestyle = "decomposer",
  habit = "stand",
  avoid = "bypass",
}
