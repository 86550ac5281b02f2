-- A giant with a deep store that kills every grazer it meets, sits out the famine almost for free,
-- and blocks or kills whatever would hatch near it.
return {
  name = "Famine Giant", diet = "carnivore", size = 48, habit = "ambush",
  traits = { energy = 20, bite = 1, speed = 19, sight = 60 },

  is_prey = function(me, other)
    return other.alive and other.diet == "herbivore" or me:is_prey(other)
  end,
  wants_eat = function(me) return me.energy_state ~= "full" end,
  wants_attack = function(me, other)
    return me.adult and me.energy > 0.3 * me.max_energy or me:wants_attack(other)
  end,

  think = function(me)
    me:guard()
    if me.can_breed then me:breed() end
    if me.radius < 16 and me:flee() then return end
    if me:forage() or me:chase() then return end
    if me.fed or me.tick % 200 < 50 then me:wander() else me:stop() end
  end,
}
