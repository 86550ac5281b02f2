-- Kills every other hunter, and every hatchling, until their eggs are used up. Then it stops
-- breeding and runs itself to death, as do its own hatchlings, so that no hunter is left.
local LAST_DAY = 26000

local function rival(other)
  return other.alive and other.diet == "carnivore" and not other.kin
end

local function run_out(me)
  if me.moving and me.speed == me.max_speed then return end
  me:go_to(me:random(40, me.world_width - 40), me:random(40, me.world_height - 40), me.max_speed)
end

return {
  name = "Hunter Hunter", diet = "carnivore", size = 48, habit = "ambush",
  traits = { energy = 20, bite = 1, speed = 19, sight = 60 },

  is_prey = function(me, other)
    return rival(other) and me.radius > other.radius + 1 or me:is_prey(other)
  end,
  order = { prey = function(_, other) return other.distance - (rival(other) and 500 or 0) end },

  think = function(me)
    me:guard()
    if me.can_breed and me.tick < LAST_DAY then me:breed() end
    local foe = me.prey[1]
    if foe and rival(foe) and me.energy > 0.25 * me.max_energy then
      me:defend(foe)
      me:attack(foe)
      return me:go_to(foe, math.min(me.max_speed, foe.speed + 6))
    end
    if me.tick >= LAST_DAY then return run_out(me) end
    if me:flee() or me:forage() or me:chase() then return end
    if me.adult and not me:wants_eat() then return me:wander() end
    return me:lurk() or me:wander()
  end,
}
