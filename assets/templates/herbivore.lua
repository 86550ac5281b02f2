-- A species for Terrarium. Save this file while the game runs, and the living get the change.
-- docs/species.md has every key, and docs/lua.md all that a brain can sense and do.
---@type Species
return {
  name = "Newcomer",
  author = "",
  diet = "herbivore",

  size = 26,          -- 25 to 48 pixels. The large are tougher and live longer, but breed later
  look = "beetle",    -- or inchworm, pillbug, cricket, butterfly, snail, boatman and more
  color = "#58d0a0",

  -- Up to 100 points in all. `terrarium check` shows what they buy.
  traits = {
    energy = 20,      -- how much it can store; more makes its young cost more
    bite = 1,         -- how fast it eats
    attack = 0,       -- in steps of 4
    defense = 0,      -- in steps of 4
    speed = 12,       -- running twice as fast costs four times as much
    camouflage = 27,  -- its chance of going unseen, unless it runs or is within reach
    sight = 40,       -- in steps of 10
  },

  avoid = "auto",     -- its way around obstacles: or straight, bypass, corners, search
  habit = "none",     -- or herd, stand
  order = { food = "nearest" },  -- or richest
  active = "always",  -- or day, night, wet: at other times it sleeps, and is hard to see
  lifestyle = "none", -- or flier, swimmer, snail, decomposer, which cost trait points
  -- favorite = "Clover",  -- it then breeds only near that plant, and thickly where there is much

  -- Functions are optional. This one replaces a piece of the instinct, and for now just asks it.
  -- Try: return me.energy > 0.7 * me.max_energy
  wants_breed = function(me)
    return me:wants_breed()
  end,

  -- Events have functions too. Click an animal in the game to see its memory and its log.
  on_gave_birth = function(me)
    me.memory.births = (me.memory.births or 0) + 1
    me:log("birth number", me.memory.births)
  end,

  -- To take over whole turns, remove the dashes before these lines.
  -- think = function(me)
  --   if me.energy_state == "full" and #me.threats == 0 and not me.can_breed then
  --     me:stop()
  --   else
  --     me:instinct()
  --   end
  -- end,
}
