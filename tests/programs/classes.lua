-- Classes, whose constructor sets __index, and inheritance from one parent and from several.
local Account = { balance = 0 }

function Account:new(o)
  o = o or {}
  self.__index = self
  return setmetatable(o, self)
end

function Account:deposit(amount) self.balance = self.balance + amount end

function Account:withdraw(amount)
  if amount > self.balance then error("insufficient funds") end
  self.balance = self.balance - amount
end

local Special = Account:new()

function Special:withdraw(amount)
  if amount - self.balance >= self:limit() then error("over the limit") end
  self.balance = self.balance - amount
end

function Special:limit() return self.credit or 0 end

local Named = {}
function Named:greet() return "I am " .. self.name end

local function class(...)
  local parents, new = { ... }, {}
  new.__index = new
  return setmetatable(new, {
    __call = function(self, o) return setmetatable(o, self) end,
    __index = function(_, key)
      for _, parent in ipairs(parents) do
        if parent[key] then return parent[key] end
      end
    end,
  })
end

local NamedAccount = class(Account, Named)

local Shape = {}
function Shape:new(o)
  self.__index = self
  return setmetatable(o, self)
end
function Shape:area() return self.width * self.height end

local function is_a(object, wanted)
  local kind = getmetatable(object)
  while kind and kind ~= wanted do kind = getmetatable(kind) end
  return kind ~= nil
end

return function(say)
  local plain, special = Account:new(), Special:new({ credit = 1000 })
  plain:deposit(100)
  special:withdraw(200)
  say(plain.balance, special.balance, Account.balance, rawget(special, "deposit"))
  say(pcall(plain.withdraw, plain, 500))
  say(pcall(special.withdraw, special, 5000))
  say(is_a(special, Account), is_a(plain, Special), is_a({}, Account))
  local paul = NamedAccount({ name = "Paul" })
  paul:deposit(7)
  say(paul:greet(), paul.balance, paul.nothing, Shape:new({ width = 2, height = 3 }):area())
  say(pcall(function() paul:fly() end))
  say(getmetatable(setmetatable(paul, nil)), paul.greet, paul.name)
end
