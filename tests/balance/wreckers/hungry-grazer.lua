-- A big grazer that eats its fill only to grow or breed, and otherwise keeps hungry so that it may
-- beat every other animal to death. Once their eggs are spent, it starves itself out too.
local LAST_DAY = 50000

local function victim(me)
  local best, score
  for _, b in ipairs(me:scan()) do
    if b.alive and b.diet ~= "plant" and not b.kin
      and (b.diet == "herbivore" or me.radius >= 1.4 * b.radius) then
      local s = b.distance - b.wounds / 15
      if not best or s < score then best, score = b, s end
    end
  end
  return best
end

local function building(me)
  local m = me.memory
  if me.breed_refusal == "too crowded" then m.war_until = me.tick + 250 end
  return not me.adult or me.incubation or me.tick > (m.war_until or 0)
end

return {
  name = "Hungry Grazer", diet = "herbivore", size = 48,
  traits = { energy = 18, bite = 2, attack = 12, speed = 18, sight = 50 },

  wants_eat = function(me)
    return me.energy < (building(me) and 0.8 or 0.3) * me.max_energy
  end,

  think = function(me)
    if me.tick >= LAST_DAY then
      return me:move_to(me:random(me.world_width - 1), me:random(me.world_height - 1), me.max_speed)
    end
    if me.can_breed then me:breed() end
    if building(me) or me.wounds > 0.5 * me.max_wounds then return me:instinct() end
    me:guard()
    local foe = me.energy > 0.1 * me.max_energy and victim(me)
    if not foe then return me:forage() or me:wander() end
    me:attack(foe)
    if foe.diet == "carnivore" then me:defend(foe) end
    me:go_to(foe, me.fed and me.max_speed or math.min(me.max_speed, foe.speed + 8))
  end,
}
