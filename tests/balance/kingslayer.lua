-- A giant that kills every other hunter and hatchling until their eggs are used up. Then the
-- whole species runs itself to death just before tick 15,000, too late for eggs to replace it.
local DOOM = 14992

local function survey(me)
  local rival, grazer, meal
  for _, b in ipairs(me:scan()) do
    if not b.alive then meal = meal or b
    elseif b.diet == "herbivore" then grazer = grazer or b
    elseif b.diet == "carnivore" and not b.kin and b.radius + 2 < me.radius then rival = rival or b
    end
  end
  return rival, grazer, meal
end

local function roam(me, speed, reach)
  if me.moving and me.speed == speed then return end
  local x = math.max(40, math.min(me.world_width - 40, me.x + me:random(-reach, reach)))
  local y = math.max(40, math.min(me.world_height - 40, me.y + me:random(-reach, reach)))
  me:go_to(x, y, speed)
end

return {
  name = "Kingslayer", diet = "carnivore", size = 48,
  traits = { energy = 24, bite = 2, speed = 14, sight = 60 },
  think = function(me)
    local burn = 0.002 * me.radius * me.max_speed ^ 2
    if me.energy > (DOOM - me.tick) * burn then return roam(me, me.max_speed, 300) end
    if me.tick > DOOM - 60 then return me:stop() end
    if me.can_breed and me.tick < DOOM - 600 then me:breed() end
    if me.radius < 15 then return me:instinct() end
    local rival, grazer, meal = survey(me)
    local share = me.energy / me.max_energy
    local b = rival or share < 0.75 and not meal and grazer
    if b and share > 0.05 then
      local stalk = b.gap > 1 and b.speed < 9
      if stalk then me:crouch() end
      me:defend(b)
      me:attack(b)
      me:go_to(b, stalk and 14 or math.min(me.max_speed, b.speed + 5))
    elseif meal and share <= 0.8 then
      if me:eat(meal) then me:stop() else me:go_to(meal, 5) end
    else roam(me, share > 0.15 and 4 or 2, 600) end
  end,
}
