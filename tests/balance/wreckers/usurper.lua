-- A swift giant grazer that stays hungry so that it may murder the other grazers, who do not fear
-- it. At the end it runs itself to death, and the starving hunters keep all eggs from hatching.
local DOOM = 14750

local function victim(me)
  for _, b in ipairs(me:scan()) do
    if b.alive and b.diet == "herbivore" and not b.kin then return b end
  end
end

return {
  name = "Usurper", diet = "herbivore", size = 48,
  traits = { energy = 12, bite = 4, attack = 28, speed = 16, sight = 40 },
  is_threat = function(_, other) return other.alive and other.diet == "carnivore" end,
  think = function(me)
    if me.tick > DOOM then
      return me:move_to(me.x + me:random(-60, 60), me.y + me:random(-60, 60), me.max_speed)
    end
    if not me.adult then return me:instinct() end
    if me.can_breed then me:breed() end
    me:guard()
    if me:flee() then return end
    local m, share = me.memory, me.energy / me.max_energy
    if me.breed_refusal == "too crowded" then m.retry = me.tick + 250 end
    local fertile = me.incubation or me.breed_wait < 10 and me.tick > (m.retry or 0)
    local b, plant = victim(me), me.food[1]
    if b and share > 0.2 and (not fertile or share < 0.4 and b.gap <= 1) then
      me:attack(b)
      me:defend(b)
      me:go_to(b, me.fed and 14 or math.min(me.max_speed, math.max(6, b.speed + 3)))
    elseif plant and share < (fertile and 0.8 or 0.3) then
      if me:eat(plant) then me:stop() else me:go_to(plant, 6) end
    else me:wander() end
  end,
}
