local fern = { name = 'Fern', diet = 'plant', size = 48, seed_spread = 200 }
local rover = { name = 'Rover', diet = 'herbivore', size = 40, avoid = 'search',
  traits = { speed = 30, sight = 30, energy = 30 } }
local diarist = { name = 'Diarist', diet = 'herbivore', traits = { speed = 10 },
  think = function(me) me.memory.turns = (me.memory.turns or 0) + 1; me:instinct() end }
return { rules = { teleporters = 2, drop_adults = true },
  regions = { { name = 'Dry', rock = 15, damp = -50 }, { name = 'Wet', water = 15 } },
  populate = { { species = fern, region = 'dry', count = 300, age = 'mixed' },
    { species = rover, region = 'Dry', count = 120, age = 'mixed' },
    { species = fern, region = 'Wet', count = 400, age = 'mixed' },
    { species = diarist, region = 'Wet', count = 30 },
    { species = diarist, count = 5 } } }