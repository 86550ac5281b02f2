-- An armored grazer that races from plant to plant to burn what it eats. A plant that is always
-- healing is never fed, so it neither grows nor seeds.
local function richest(me)
  local best, score
  for _, b in ipairs(me:scan()) do
    if b.diet == "plant" and b.edible_morsels > 60 then
      local s = b.edible_morsels - b.distance
      if not best or s > score then best, score = b, s end
    end
  end
  return best
end

return {
  name = "Plant Stripper", diet = "herbivore", size = 32,
  traits = { energy = 6, bite = 12, defense = 28, speed = 14, sight = 40 },

  think = function(me)
    me:guard()
    if me.can_breed then me:breed() end
    if me:flee() then return end
    local share = me.energy / me.max_energy
    local speed = share > 0.6 and me.max_speed or share > 0.45 and 10 or 5
    local plant = richest(me)
    if plant and plant.gap > 0 then return me:go_to(plant, speed) end
    if plant and me:eat(plant) then return me:stop() end
    if me.speed ~= speed or not me.moving then
      local x = math.max(30, math.min(me.world_width - 30, me.x + me:random(-250, 250)))
      local y = math.max(30, math.min(me.world_height - 30, me.y + me:random(-250, 250)))
      me:go_to(x, y, speed)
    end
  end,
}
