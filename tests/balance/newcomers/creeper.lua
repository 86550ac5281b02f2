-- The smallest thicket that there can be, on the commonest ground.
return {
  name = "Creeper", diet = "plant", size = 25, traits = { energy = 10 },
  lifestyle = "thicket", moisture = 38, seed_spread = 1000,
}
