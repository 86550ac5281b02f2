-- A huge, long-lived plant that seeds everywhere, to take the room of several and feed like one.
return {
  name = "Barren Weed", diet = "plant", size = 48, seed_spread = 1000,
  traits = { energy = 0 },
}
