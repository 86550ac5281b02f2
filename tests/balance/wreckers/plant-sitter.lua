-- Each long-lived grazer claims one plant and nibbles it for life, so that it never seeds.
-- The sitters pack into a front that creeps east, and leave the rest of the land free for breeding.
local function unclaimed(me)
  local best
  for _, b in ipairs(me:scan()) do
    if b.diet == "plant" and (b.gap == 0 or b.edible_morsels > 100) then
      if not best or b.distance < best.distance then best = b end
    end
  end
  return best
end

return {
  name = "Plant Sitter", diet = "herbivore", size = 48, habit = "stand",
  traits = { energy = 6, bite = 2, defense = 72, speed = 10, sight = 10 },

  think = function(me)
    me:guard()
    if me.can_breed then me:breed() end
    local share = me.energy / me.max_energy
    local plant = unclaimed(me)
    local front = me.tick * 0.4
    if me.id % 4 > 0 and me.x > front and share > 0.45 and me.tick > 2000 then
      return me:go_to(math.max(30, me.x - 200), me.y, 6)
    end
    if not plant then return me:wander() end
    if plant.gap > 0 then return me:go_to(plant, share > 0.5 and 10 or 5) end
    me:eat(plant)
    if share < 0.7 and me.radius ~= 16 then return me:stop() end
    me:move_to(me.x - plant.dx, me.y - plant.dy, me.max_speed)
  end,
}
