return {
  name = "Empty jar",
  description = "Bare soil behind glass, for you to water, plant and stock",
  width = 1152, height = 704, jar = true,
  rules = { dormancy = 80, seed_gap = 5, kin_gap = 6, herd = 200, relief = 25, sterile = true },
  terrain = { damp = { north_west = 20, north_east = -60, south_west = 50, south_east = -10 } },
}
