-- A set, a queue and a heap, and a search through a graph whose nodes are keys.
local Set = {}
Set.__index = Set

function Set.new(list)
  local set = setmetatable({}, Set)
  for _, item in ipairs(list) do set[item] = true end
  return set
end

function Set.__bor(a, b)
  local union = Set.new({})
  for item in pairs(a) do union[item] = true end
  for item in pairs(b) do union[item] = true end
  return union
end

function Set.__band(a, b)
  local common = Set.new({})
  for item in pairs(a) do common[item] = b[item] end
  return common
end

function Set.__le(a, b) return #(a & b) == #a end

function Set:__len()
  local count = 0
  for _ in next, self do count = count + 1 end
  return count
end

function Set:__tostring()
  local items = {}
  for item in pairs(self) do items[#items + 1] = item end
  table.sort(items)
  return "{" .. table.concat(items, ", ") .. "}"
end

local Queue = {}
Queue.__index = Queue
function Queue.new(start) return setmetatable({ first = start, last = start - 1 }, Queue) end
function Queue:__len() return self.last - self.first + 1 end

function Queue:push(value)
  self.last = self.last + 1
  self[self.last] = value
end

function Queue:pop()
  local value = self[self.first]
  self[self.first], self.first = nil, self.first + 1
  return value
end

local Heap = {}
Heap.__index = Heap

function Heap:push(item)
  table.insert(self, item)
  local i = #self
  while i > 1 and self[i] < self[i // 2] do
    self[i], self[i // 2], i = self[i // 2], self[i], i // 2
  end
end

function Heap:pop()
  self[1], self[#self] = self[#self], self[1]
  local top, i = table.remove(self), 1
  while 2 * i <= #self do
    local child = 2 * i < #self and self[2 * i + 1] < self[2 * i] and 2 * i + 1 or 2 * i
    if self[i] < self[child] then break end
    self[i], self[child], i = self[child], self[i], child
  end
  return top
end

local PRIMES = Set.new({ 2, 3, 1009, 7919, 0.5 })
local NODES = {}
for i = 1, 12 do NODES[i] = { name = i, roads = {} } end
for i, node in ipairs(NODES) do
  node.roads[NODES[i * 5 % 12 + 1]], node.roads[NODES[i % 12 + 1]] = i, 4
end

local Visit = { __lt = function(a, b) return a.cost < b.cost end }

return function(say)
  local some = Set.new({ 3, 7919, -5000, 1 << 40 })
  say(some | PRIMES, some & PRIMES, #PRIMES, some & PRIMES <= some, some <= PRIMES, PRIMES[1009])

  local queue = Queue.new(5000)
  for i = 1, 20 do queue:push(i * i) end
  say(queue:pop(), queue:pop(), #queue, queue[5000], queue[5002], rawlen(queue))

  local heap, costs = setmetatable({}, Heap), {}
  heap:push(setmetatable({ node = NODES[1], cost = 0 }, Visit))
  while #heap > 0 do
    local visit = heap:pop()
    if not costs[visit.node] then
      costs[visit.node] = visit.cost
      for node, length in pairs(visit.node.roads) do
        heap:push(setmetatable({ node = node, cost = visit.cost + length }, Visit))
      end
    end
  end
  local by_name = {}
  for node, cost in pairs(costs) do by_name[node.name] = cost end
  say(table.concat(by_name, " "))

  local list = { 1, 2, 3, 4, 5 }
  say(table.concat(table.move(list, 1, 4, 2)), table.concat(table.move(list, 2, 5, 1)))
  say(#table.move(NODES, 3, 9, 1, {}), table.move(list, 1, 2, 9000)[9001])
  say(table.move(list, 2, 1, 1) == list, (pcall(table.move, list, 1, 2, math.maxinteger)))
end
