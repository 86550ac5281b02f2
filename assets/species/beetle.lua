return {
  name = "Beetle", author = "Terrarium",
  description = "Keeps to a herd, which stampedes when one of them raises its antennas",
  diet = "herbivore",
  size = 26, look = "beetle", color = "#e8b93c",
  traits = { energy = 10, bite = 2, defense = 12, speed = 9, sight = 50 },
  active = "day", favorite = "Clover",
  habit = "herd",
  avoid = "corners",
}
