return {
  name = "Scorpion", author = "Terrarium",
  description = "Lies still in wait, and stings what walks by",
  diet = "carnivore",
  size = 30, look = "scorpion", color = "#a868d8",
  traits = { energy = 9, bite = 4, attack = 64, speed = 12, sight = 10 },
  active = "night", favorite = "Cricket",
  habit = "ambush",
  avoid = "bypass",
}
