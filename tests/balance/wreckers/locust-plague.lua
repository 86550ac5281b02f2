-- Games the herd count: most of the young wait in camps, where one crowd blocks few breeders.
-- On a shared clock they all swarm out and graze every plant down to its roots.
local function swarming(me) return me.tick % 6000 >= 3500 and me.tick > 6000 end

local function camp(at, span)
  local step = span / math.floor(span / 1500)
  return (at // step + 0.5) * step
end

return {
  name = "Locust Plague", diet = "herbivore", size = 48,
  traits = { energy = 8, bite = 8, defense = 52, speed = 12, sight = 20 },

  wants_eat = function(me) return me.energy_state ~= "full" end,

  think = function(me)
    me:guard()
    if me.can_breed then me:breed() end
    if swarming(me) then
      local speed = me.energy > 0.5 * me.max_energy and me.max_speed or 5
      local plant = me.food[1]
      if plant and plant.gap > 0 then return me:go_to(plant, speed) end
      if plant and me:eat(plant) then return me:stop() end
      if not me.moving then
        me:go_to(me:random(50, me.world_width - 50), me:random(50, me.world_height - 50), speed)
      end
    elseif me.id % 4 > 0 and me.tick > 2000 and me.energy > 0.3 * me.max_energy then
      local x, y = camp(me.x, me.world_width), camp(me.y, me.world_height)
      local plant = me.food[1]
      if plant and plant.gap == 0 and me:eat(plant) then return me:stop() end
      if math.abs(me.x - x) + math.abs(me.y - y) < 350 then return me:stop() end
      if not me.moving then me:go_to(x, y, 4) end
    else
      me:instinct()
    end
  end,
}
