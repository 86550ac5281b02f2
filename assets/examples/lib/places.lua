-- A module with one class: a short list of places, of which the oldest is forgotten first.

---@class Places
---@field [integer] { x: integer, y: integer }
local Places = {}
Places.__index = Places

local MOST = 5
local SAME_PLACE = 150 -- pixels

---`me.memory` keeps an object's fields but not its class, so pass it through here in each turn.
---@param kept table?
---@return Places
function Places.recall(kept)
  return setmetatable(kept or {}, Places)
end

---@param me Me
---@param place Place
---@return number
local function distance(me, place)
  local dx, dy = me:offset(place)
  return math.sqrt(dx * dx + dy * dy)
end

---Drops any place that the animal stands near.
---@param me Me
function Places:forget_here(me)
  for i = #self, 1, -1 do
    if distance(me, self[i]) < SAME_PLACE then table.remove(self, i) end
  end
end

---@param me Me
function Places:remember_here(me)
  self:forget_here(me)
  table.insert(self, { x = me.x, y = me.y })
  if #self > MOST then table.remove(self, 1) end
end

---@param me Me
---@return Place? place
---@return number distance
function Places:nearest(me)
  local best, least = nil, math.huge
  for _, place in ipairs(self) do
    local far = distance(me, place)
    if far < least then best, least = place, far end
  end
  return best, least
end

return Places
