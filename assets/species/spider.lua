return {
  name = "Spider", author = "Terrarium",
  description = "Creeps up on its prey from afar, then sprints",
  diet = "carnivore",
  size = 28, look = "spider", color = "#e2503c",
  traits = { energy = 18, bite = 1, speed = 9, sight = 70 },
  active = "day", favorite = "Beetle",
  habit = "sprint",
  order = { prey = "weakest" },
  avoid = "corners",
}
