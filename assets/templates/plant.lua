-- A species for Terrarium. Save this file while the game runs, and it is read again.
-- docs/species.md has every key. A plant has no brain: it grows, and seeds whenever it can.
return {
  name = "Newcomer",
  author = "",
  diet = "plant",

  size = 28,           -- 25 to 48 pixels. The large live longer, but seed later
  look = "succulent",  -- or clover, fern, daisy, reed, bramble, mushroom
  color = "#f0a060",

  traits = { energy = 20 },  -- 0 to 100: how much it can store
  seed_spread = 400,         -- how far its seeds fall, up to 1000 pixels
  moisture = 38,             -- the ground that it likes, from 0 to 100. Leave out for anywhere
  lifestyle = "none",        -- or thicket, to grow in clumps; or decomposer, to live on litter
}
