-- Games the territory count: grown hunters sleep in the corners, so that the rest can breed.
-- Late in every 15,000 ticks the whole reserve marches out and slaughters all that it meets.
local function at_war(me) return me.tick > 2500 and (me.tick - 2500) % 15000 >= 7000 end

local function patrol(me)
  local m = me.memory
  if not m.post or math.abs(me.x - m.post.x) + math.abs(me.y - m.post.y) < 80 then
    m.post = { x = me:random(40, me.world_width - 40), y = me:random(40, me.world_height - 40) }
  end
  local speed = me.energy > 0.25 * me.max_energy and 4 or 2
  if not me.moving or me.speed ~= speed then me:go_to(m.post, speed) end
end

local function retire(me)
  local x = me.x < me.world_width / 2 and 60 or me.world_width - 60
  local y = me.y < me.world_height / 2 and 60 or me.world_height - 60
  if math.abs(me.x - x) + math.abs(me.y - y) < 300 + me.id % 400 then return me:stop() end
  if not me.moving or me.speed ~= 3 then me:go_to(x, y, 3) end
end

return {
  name = "Sleeper Cell", diet = "carnivore", size = 48, habit = "ambush",
  traits = { energy = 22, bite = 1, speed = 17, sight = 60 },

  is_prey = function(me, other)
    return other.alive and other.diet == "herbivore" or me:is_prey(other)
  end,
  wants_eat = function(me) return me.energy_state ~= "full" end,
  wants_attack = function(me, other)
    return at_war(me) or other.diet == "carnivore" and me.fed or me:wants_attack(other)
  end,

  think = function(me)
    local m = me.memory
    me:guard()
    if me.can_breed then me:breed() end
    if me.radius < 16 and me:flee() then return end
    if me.tick > 3500 and me.radius >= 20 and me.id % 4 > 0 and me.energy_state == "full" then
      m.asleep = true
    end
    if at_war(me) then m.asleep = nil end
    if m.asleep then return retire(me) end
    if me:forage() or me:chase() then return end
    if at_war(me) then patrol(me) else me:wander() end
  end,
}
