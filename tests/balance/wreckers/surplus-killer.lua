-- Walks up to grazers too slowly to alarm them, picking the slow and the wounded.
-- It kills far more of them than it eats.
local function victim(me)
  local best, score
  for _, b in ipairs(me:scan()) do
    if b.alive and b.diet == "herbivore" then
      local s = b.distance + 6 * b.speed - b.wounds / 20
      if not best or s < score then best, score = b, s end
    end
  end
  return best
end

return {
  name = "Surplus Killer", diet = "carnivore", size = 44,
  traits = { energy = 20, bite = 1, speed = 19, sight = 60 },

  think = function(me)
    me:guard()
    if me.can_breed and me.energy > 0.6 * me.max_energy then me:breed() end
    if not me.adult and me:flee() then return end
    local prey = victim(me)
    if prey and prey.gap <= 2 then me:attack(prey) end
    if me.energy < 0.8 * me.max_energy and me.food[1] and me:forage() then return end
    if not prey then return me:wander() end
    local speed = 5
    if prey.gap <= 3 and me.energy > 600 then speed = math.min(me.max_speed, prey.speed + 5) end
    me:move_to(prey.x + prey.vx, prey.y + prey.vy, speed)
  end,
}
