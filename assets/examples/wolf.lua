-- A pack hunter. The left antenna shows its pack, and the right one names the prey that it is
-- after, so that packmates fall on the same animal. DNA hands down the pack, and a temper that
-- drifts from one generation to the next.
-- Try it: terrarium match --add assets/examples/wolf.lua

local PACKS = 3
local SILENT = 0

-- An antenna shows one digit, which is enough to tell apart the few animals in view.
local function call_for(prey)
  return 1 + prey.id % 9
end

-- The packmate whose call it heeds: the eldest, so that all agree.
local function find_caller(me)
  local caller
  for _, other in ipairs(me:scan()) do
    if other.kin and other.alive and other.left_antenna == me.memory.genes.pack
        and other.right_antenna ~= SILENT and other.id < (caller or me).id then
      caller = other
    end
  end
  return caller
end

local function find_called_prey(me, caller)
  for _, prey in ipairs(me.prey) do
    if call_for(prey) == caller.right_antenna then return prey end
  end
end

-- Returns whether it took the turn, and the prey that it is after.
local function hunt(me)
  local caller = me.energy < me.memory.genes.zeal * me.max_energy and find_caller(me)
  local prey = caller and find_called_prey(me, caller)
  if prey and me:chase(prey) then
    me:log("joins", caller.id, "against", prey.species, prey.id)
    return true, prey
  end
  prey = me:wants_eat() and me.prey[1]
  if prey and me:chase(prey) then return true, prey end
  return caller and caller.gap > 2 and me:move_to(caller, 6) -- it cannot see the prey yet
end

local function child_genes(me)
  local genes = me.memory.genes
  local zeal = genes.zeal + me:random(-5, 5) / 100
  return { pack = genes.pack, zeal = math.max(0.4, math.min(zeal, 1)) }
end

---@type Species
return {
  name = "Wolf", author = "Terrarium",
  description = "Calls its pack to the hunt with its antennas",
  diet = "carnivore",
  size = 26, look = "ant", color = "#8fa8c8",
  traits = { energy = 20, bite = 1, speed = 9, sight = 70 },
  habit = "sprint",
  order = { prey = "weakest" },

  -- A founder has no parent, and makes up its genes. `zeal` is the share of its store below which
  -- it answers a call.
  on_setup = function(me)
    me.memory.genes = me.memory.genes or { pack = me:random(PACKS), zeal = 0.7 }
  end,

  on_born = function(me, dna)
    me.memory.genes = dna or me.memory.genes
  end,

  think = function(me)
    me:set_antennas(me.memory.genes.pack, SILENT)
    me:guard()
    if me:flee() then return end
    if me.can_breed then me:breed(child_genes(me)) end
    if me:forage() then return end

    local is_hunting, prey = hunt(me)
    if prey then me:set_antennas(me.memory.genes.pack, call_for(prey)) end
    if not is_hunting then me:wander() end
  end,
}
