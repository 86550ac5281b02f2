-- A ridge has two passes. Scorpions guard the near one, and the far one takes more bait.
local CAMP = { id = 0, x = 180, y = 250 } -- stands in for bait at the start
local MILL = 70 -- pixels from the bait
local MOST_BODIES = 70 -- the founders, and all the clover that can be dropped

local clover = {
  name = "Clover", description = "Bait, which a pillbug notices from four body lengths away",
  diet = "plant", size = 30, look = "clover", color = "#f4a6c8",
  traits = { energy = 20 }, seed_spread = 0,
}
local daisy = {
  name = "Daisy", description = "Marks the herd's home",
  diet = "plant", size = 32, look = "daisy", color = "#fff4d8",
  traits = { energy = 20 }, seed_spread = 0,
}

-- Of the clover in range, the one that was dropped last. No body or shadow hides it.
local function find_bait(me, after)
  for id = MOST_BODIES, after + 1, -1 do
    local other = me:look_up(id)
    if other and other.species == clover.name then return other end
  end
end

-- Each shows the id of its bait on its antennas, so the others can tell who has found more.
local function find_guide(me, after)
  for _, other in ipairs(me:scan()) do
    if other.kin and other.alive and other.antennas > after then return other end
  end
end

local function follow_bait(me)
  local known = me.memory.bait or CAMP
  local bait = find_bait(me, known.id) or known
  local guide = find_guide(me, bait.id)
  me.memory.bait = bait
  me:set_antennas(bait.id)
  if guide then
    me:go_to(guide, me.max_speed)
  elseif bait ~= known or not me.moving or (me.tick + me.id) % 16 == 0 then
    local is_near = bait.id == 0 or math.abs(bait.x - me.x) + math.abs(bait.y - me.y) < MILL
    me:go_to(bait.x + me:random(-MILL, MILL), bait.y + me:random(-MILL, MILL),
      is_near and 3 or me.max_speed)
  end
  if me.food[1] then me:eat(me.food[1]) end
end

local pillbug = {
  name = "Pillbug", description = "Makes for the newest clover in sight, and the others follow",
  diet = "herbivore", size = 26, look = "pillbug", color = "#c4d8f0",
  traits = { energy = 16, bite = 3, speed = 1, sight = 80 }, avoid = "search",
  think = follow_bait,
}
local scorpion = {
  name = "Scorpion", description = "Keeps to its post, and stings whatever comes close",
  diet = "carnivore", size = 32, look = "scorpion", color = "#a868d8",
  traits = { energy = 30, attack = 56, speed = 4, sight = 10 }, avoid = "corners",
  think = function(me)
    me.memory.post = me.memory.post or { x = me.x, y = me.y }
    local post, prey = me.memory.post, me.prey[1]
    if prey and math.abs(prey.x - post.x) + math.abs(prey.y - post.y) < 130 then
      me:go_to(prey, me.max_speed)
      me:attack(prey)
    elseif not me.moving and math.abs(me.x - post.x) + math.abs(me.y - post.y) > 16 then
      me:go_to(post, 4)
    end
  end,
}

local rocks, water = {}, {}

local function add_oval(boxes, x, y, across, down)
  for row = 4 - down, down - 4, 8 do
    local half = math.floor(across * math.sqrt(1 - (row / down) ^ 2))
    if y + row >= 0 and y + row < 832 then
      table.insert(boxes, { x = x - half, y = y + row, w = 2 * half, h = 1 })
    end
  end
end

add_oval(rocks, 620, 30, 80, 120)
add_oval(rocks, 660, 440, 72, 96)
add_oval(rocks, 670, 520, 64, 56)
add_oval(water, 130, 750, 104, 56)
add_oval(water, 1150, 770, 104, 40)

local populate = { { species = clover, count = 0 } }
for i = 0, 7 do
  table.insert(populate, {
    species = pillbug, x = 110 + 56 * (i % 3) + 12 * (i // 3), y = 190 + 56 * (i // 3), age = 330,
  })
end
for _, post in ipairs({ { 600, 210 }, { 670, 290 }, { 740, 190 }, { 860, 380 }, { 510, 300 } }) do
  table.insert(populate, { species = scorpion, x = post[1], y = post[2], age = 800 })
end
for i = 0, 6 do
  local angle = math.rad(-170 + 32 * i)
  local x, y = 1110 + 125 * math.cos(angle), 210 + 135 * math.sin(angle)
  table.insert(populate, { species = daisy, x = math.floor(x), y = math.floor(y), age = 400 })
end

local home = { x = 984, y = 40, w = 280, h = 400 }

return {
  name = "Homeward",
  description = "Lead a lost herd home along a trail of clover",
  width = 1280, height = 832, jar = true,
  rules = {
    preset = "living", day_length = 0, year_length = 0, moisture = false, dormancy = 0,
    blending = 0, shade_change = 0, longevity = 1000,
  },
  rocks = rocks, water = water,
  populate = populate,
  challenge = {
    brief = "The herd walks to the newest clover that it can see. Drop one a little way ahead, "
      .. "let the stragglers catch up, and drop the next. Give the scorpions a wide berth.",
    ticks = 1950, must_survive = { Pillbug = 6 },
    aims = { { species = "Pillbug", at_least = 6, area = home, label = "Pillbugs at home" } },
    stars = { { used = "time", at_most = 800 }, { used = "drops", at_most = 12 } },
    stock = { drops = { Clover = 30 } },
  },
}
