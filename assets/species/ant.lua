return {
  name = "Ant", author = "Terrarium",
  description = "Trails other hunters for their leavings, and hunts the weak when it finds none",
  diet = "carnivore",
  size = 26, look = "ant", color = "#f08a3c",
  traits = { energy = 18, bite = 1, speed = 8, sight = 70 },
  favorite = "Pillbug",
  habit = "scavenge",
  order = { prey = "weakest" },
  avoid = "auto",
}
