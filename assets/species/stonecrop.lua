return {
  name = "Stonecrop", author = "Terrarium",
  description = "A small, fleshy rosette that has the driest ground to itself",
  diet = "plant",
  size = 25, look = "succulent", color = "#f0b068",
  traits = { energy = 40 },
  moisture = 17,
  seed_spread = 600,
}
