-- Uses a class from a module, and draws its plans. Select one in the window to see them.
-- Try it: terrarium --add assets/examples/rambler.lua
local Places = require("lib.places")

---Heads for the nearest place where it has eaten, if the walk is worth the energy.
---@param me Me
---@param pastures Places
---@return boolean
local function go_back(me, pastures)
  pastures:forget_here(me) -- there is nothing to eat here now
  local place, distance = pastures:nearest(me)
  if not place or me:move_cost(distance) > me.energy / 2 then return false end
  me:draw_line(me, place, "yellow")
  me:draw_label(me, "going back")
  return me:go_to(place)
end

---@type Species
return {
  name = "Rambler", author = "Terrarium",
  description = "Remembers where it has eaten, and goes back there when it is hungry",
  diet = "herbivore",
  size = 26, look = "beetle", color = "#70d0ff",
  traits = { energy = 14, bite = 2, speed = 10, camouflage = 34, sight = 40 },

  on_eat_done = function(me)
    me.memory.pastures = Places.recall(me.memory.pastures)
    me.memory.pastures:remember_here(me)
  end,

  think = function(me)
    local pastures = Places.recall(me.memory.pastures)
    for _, place in ipairs(pastures) do me:draw_circle(place, 40, "green") end
    local is_lost = me:wants_eat() and #me.food == 0 and #me.threats == 0
    if not (is_lost and go_back(me, pastures)) then me:instinct() end
  end,
}
