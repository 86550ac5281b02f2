return {
  name = "Snail", author = "Terrarium",
  description = "Comes out in the wet, and waits out danger and drought in its shell",
  diet = "herbivore",
  size = 32, look = "snail", color = "#d89858",
  traits = { energy = 8, bite = 2, defense = 48, sight = 30 },
  lifestyle = "snail", active = "wet", favorite = "Bramble",
  habit = "stand",
  avoid = "bypass",
}
