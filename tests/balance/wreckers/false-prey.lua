-- An unseen, crouching grazer that counts as prey but feeds no one. It lures hunters' eggs into
-- hatching and their parents into breeding, and eats the plants from under the real prey.
return {
  name = "False Prey", diet = "herbivore", size = 30,
  traits = { energy = 2, bite = 2, speed = 6, camouflage = 90 },

  wants_eat = function(me) return me.energy_state ~= "full" end,

  think = function(me)
    me:instinct()
    me:crouch()
  end,
}
