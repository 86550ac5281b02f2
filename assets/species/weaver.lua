return {
  name = "Weaver", author = "Terrarium",
  description = "Spins a web, and waits in it for whatever blunders in",
  diet = "carnivore",
  size = 28, look = "weaver", color = "#f070b0",
  traits = { energy = 10, bite = 3, attack = 40, speed = 6, sight = 20 },
  lifestyle = "weaver", favorite = "Butterfly",
  avoid = "bypass",
}
