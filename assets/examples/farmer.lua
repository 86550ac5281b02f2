-- A whole brain, which borrows nothing from the instinct. It remembers a round of plants, and goes
-- back to each when it has had time to grow again.
-- Try it: terrarium run --add assets/examples/farmer.lua --watch Farmer --ticks 300

-- What stands out here is shared by the species, and cannot be changed in a turn.
local MOST_PLOTS = 5
local REGROWTH = 60 -- ticks
local DANGER = 4 -- cells
local WALK = 4 -- a pixel costs in proportion to the speed

-- The nearest hunter that is too near, and the nearest plant that is worth a bite.
local function look_around(me)
  local hunter, plant
  for _, other in ipairs(me:scan()) do -- the nearest come first
    if other.diet == "carnivore" and other.alive and other.gap <= DANGER then
      hunter = hunter or other
    elseif other.diet == "plant" and other.edible_morsels > (other.gap == 0 and 20 or 150) then
      plant = plant or other
    end
  end
  return hunter, plant
end

local function go_near(me, x, y, speed)
  me:go_to(math.max(24, math.min(x, me.world_width - 24)),
           math.max(24, math.min(y, me.world_height - 24)), speed)
end

-- The plot that it left longest ago stays first in the list.
local function note_plot(me, plant)
  local plots = me.memory.plots
  for i = #plots, 1, -1 do
    if plots[i].id == plant.id then table.remove(plots, i) end
  end
  table.insert(plots, { id = plant.id, x = plant.x, y = plant.y, left_at = me.tick })
  if #plots > MOST_PLOTS then table.remove(plots, 1) end
end

local function seek_food(me)
  local plot = me.memory.plots[1]
  if plot and me.tick - plot.left_at > REGROWTH then
    table.remove(me.memory.plots, 1) -- noted again if it is still there
    me:log("back to plant", plot.id)
    go_near(me, plot.x, plot.y, WALK)
  else
    go_near(me, me.x + me:random(-200, 200), me.y + me:random(-200, 200), WALK)
  end
end

---@type Species
return {
  name = "Farmer", author = "Terrarium",
  description = "Makes the round of a few plants, and rests when it is full",
  diet = "herbivore",
  size = 26, look = "pillbug", color = "#d8a868",
  traits = { energy = 20, bite = 2, speed = 12, camouflage = 36, sight = 30 },

  on_setup = function(me)
    me.memory.plots = me.memory.plots or {}
  end,

  think = function(me)
    local hunter, plant = look_around(me)
    if hunter then
      me:defend(hunter)
      go_near(me, me.x - 2 * hunter.dx, me.y - 2 * hunter.dy, me.max_speed)
      return
    end
    if me.can_breed then me:breed() end

    if me.energy_state == "full" then
      me:stop() -- standing still is almost free
    elseif plant and plant.gap == 0 then
      me:stop()
      me:eat(plant)
      note_plot(me, plant)
    elseif plant then
      me:go_to(plant, WALK)
    elseif not me.moving then
      seek_food(me)
    end
  end,
}
