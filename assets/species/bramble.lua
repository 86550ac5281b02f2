return {
  name = "Bramble", author = "Terrarium",
  description = "A slow, sprawling shrub that closes up into thickets",
  diet = "plant",
  size = 44, look = "bramble", color = "#b02c68",
  traits = { energy = 20 },
  lifestyle = "thicket",
  moisture = 52,
  seed_spread = 400,
}
