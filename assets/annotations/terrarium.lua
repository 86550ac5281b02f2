---@meta terrarium
-- The Lua API of species files, for the Lua language server. docs/lua.md is the reference.
-- luacheck: no unused, ignore 241

---@alias Diet "plant"|"herbivore"|"carnivore"
---@alias Lifestyle "none"|"flier"|"swimmer"|"snail"|"weaver"|"decomposer"|"thicket"
---@alias Shade "pale"|"middle"|"dark"
---@alias Ranking "nearest"|"richest"|"weakest"|fun(me: Me, other: Body): number
---@alias Place Body|{ x: number, y: number }
---@alias Color string Such as "#cc8844" or "red"
---@alias Waypoint { x: integer, y: integer }
---What a memory or DNA can hold. It keeps a table's own fields, and not its metatable.
---@alias Data boolean|number|string|Body|table

---Points. An animal has 100 to share, less the price of its lifestyle.
---@class Traits
---@field energy? integer The size of its store
---@field bite? integer
---@field attack? integer In steps of 4
---@field defense? integer In steps of 4
---@field speed? integer 5 + this many pixels a tick
---@field camouflage? integer
---@field sight? integer In steps of 10

---A plant, an animal or a corpse, as it was seen. It can only be read.
---@class Body
---@operator concat(string|number|Body): string
---@field id integer Never used again
---@field species string
---@field kin boolean Whether it is of my species
---@field diet Diet
---@field lifestyle Lifestyle
---@field shade Shade? An animal's, in a world that has shades
---@field alive boolean
---@field activity string Such as "fleeing"
---@field seen_at integer The tick in which all this was true
---@field x integer Pixels to the east
---@field y integer Pixels to the south
---@field dx integer The shortest way to it from me
---@field dy integer
---@field distance number Center to center: the longer of dx and dy, plus half the shorter
---@field gap integer Empty cells between us. Eating needs 0, and an attack at most 1
---@field vx integer Pixels walked in the last tick
---@field vy integer
---@field heading number Radians, as from math.atan(y, x)
---@field speed integer Of its standing move order, or 0
---@field to_x integer? Where that order leads
---@field to_y integer?
---@field radius integer
---@field cell_radius integer Cells from its center cell to its edge: 2 for a newborn
---@field adult_radius integer
---@field adult boolean
---@field energy number
---@field max_energy integer
---@field energy_state "dead"|"starving"|"hungry"|"normal"|"full"
---@field fed boolean Whether its energy is normal or full
---@field wounds integer
---@field max_wounds integer
---@field morsels integer The food on it
---@field edible_morsels integer Those that bites can take: all but a plant's roots
---@field age integer Ticks
---@field max_age integer
---@field generation integer
---@field growth_wait integer Ticks
---@field breed_wait integer Ticks
---@field incubation integer? Ticks incubated
---@field traits Traits
---@field max_speed integer Pixels a tick
---@field sight integer Cells
---@field crouching boolean Whether it crouched in the last tick
---@field antennas integer 10 * left + right
---@field left_antenna integer 0 to 9
---@field right_antenna integer 0 to 9
---@field cause string? Why it died
---@field rot integer Ticks spent as a corpse

---The animal whose turn it is.
---@class Me: Body
---@field memory table Plain data that lasts from turn to turn, up to 8000 bytes
---@field food Body[] Best first
---@field threats Body[]
---@field prey Body[]
---@field moving boolean Whether a move_to or go_to is under way
---@field can_breed boolean
---@field breed_refusal string? Why breed would be refused, such as "too crowded"
---@field tick integer
---@field work_left integer The instructions left in this turn
---@field day integer From 1; each begins at hour 6
---@field hour number From 0 up to 24
---@field night boolean
---@field season "spring"|"summer"|"autumn"|"winter"
---@field weather "clear"|"cloudy"|"rain"
---@field bedtime boolean Whether it is outside the time that its species is `active`
---@field moisture integer Of the ground under it, from 0 to 100
---@field litter integer The energy in the litter under it
---@field richness integer Of the ground under it, from 0 to 100
---@field web_x integer? The center of its web
---@field web_y integer?
---@field world_width integer
---@field world_height integer
---@field world_wraps boolean
local Me = {}

---The bodies in view, the inner rings first.
---@return Body[]
function Me:scan() end

---That body as it is now, unless it is out of range, hidden or gone.
---@param body Body|integer|nil A body or its id
---@return Body?
function Me:look_up(body) end

---The shortest way to a place.
---@param x number
---@param y number
---@return integer dx, integer dy
---@overload fun(self: Me, place: Place): integer, integer
function Me:offset(x, y) end

---The ground within 31 cells.
---@param x number
---@param y number
---@return "soil"|"rock"|"water"|nil
---@overload fun(self: Me, place: Place): "soil"|"rock"|"water"|nil
function Me:terrain(x, y) end

---The state of the ground anywhere, or nil beyond a wall.
---@param x number
---@param y number
---@return integer? moisture, integer? litter, integer? richness
---@overload fun(self: Me, place: Place): integer?, integer?, integer?
function Me:soil(x, y) end

---Walks straight, until it arrives or is blocked.
---@param x number
---@param y number
---@param speed? number From 2 to max_speed
---@return boolean accepted, string? reason
---@overload fun(self: Me, place: Place?, speed?: number): boolean, string?
function Me:move_to(x, y, speed) end

---Steers there around obstacles, turn after turn, until it arrives or gives up.
---@param x number
---@param y number
---@param speed? number From 2 to max_speed
---@return boolean accepted, string? reason
---@overload fun(self: Me, place: Place?, speed?: number): boolean, string?
function Me:go_to(x, y, speed) end

---@return boolean accepted
function Me:stop() end

---Takes a bite of a plant or corpse that it touches.
---@param body Body?
---@return boolean accepted, string? reason
function Me:eat(body) end

---A decomposer takes a bite of the litter that it stands on.
---@return boolean accepted, string? reason
function Me:eat_litter() end

---A weaver spins a web where it stands, in place of any that it had.
---@return boolean accepted, string? reason
function Me:spin_web() end

---@param body Body?
---@return boolean accepted, string? reason
function Me:attack(body) end

---@param body Body?
---@return boolean accepted, string? reason
function Me:defend(body) end

---@param dna? Data What the child's on_born gets
---@return boolean accepted, string? reason
function Me:breed(dna) end

---@param left integer 0 to 9; or 0 to 99 for both
---@param right? integer 0 to 9
---@return boolean accepted, string? reason
function Me:set_antennas(left, right) end

---For this tick only: it moves at half the speed, and others see it half as often.
---@return boolean accepted, string? reason
function Me:crouch() end

---The whole of the instinct's turn.
function Me:instinct() end

---Defends against a threat in reach, and may strike it.
function Me:guard() end

---Runs from the threats, or stampedes or stands, by its habit.
---@return boolean took_the_turn
function Me:flee() end

---Lies down at its bedtime, unless it needs to eat.
---@return boolean took_the_turn
function Me:sleep() end

---Eats, or walks to food, if it wants to.
---@return boolean took_the_turn
function Me:forage() end

---Keeps with its herd, or a scavenger with a hunter.
---@return boolean took_the_turn
function Me:follow() end

---Runs prey down and strikes, for as long as that pays.
---@param body? Body Otherwise the first prey that it wants to attack
---@return boolean took_the_turn
function Me:chase(body) end

---A weaver waits in its web, or now and then spins one if it has none.
---@return boolean took_the_turn
function Me:weave() end

---Lies in wait, if its habit is "ambush".
---@return boolean took_the_turn
function Me:lurk() end

---@return boolean took_the_turn
function Me:wander() end

---The sidestep of `bypass`, if its last move was blocked.
---@return integer? x, integer? y
function Me:bypass_point() end

---The next point of `corners` on the way to a place.
---@param x number
---@param y number
---@return integer x, integer y
---@overload fun(self: Me, place: Place): integer, integer
function Me:next_corner(x, y) end

---A shortest path, around all terrain and the bodies in view.
---@param x number
---@param y number
---@param work? number After which it gives up; half of work_left if it is left out
---@return Waypoint[]? waypoints, number|string length_or_reason
---@overload fun(self: Me, place: Place?, work?: number): Waypoint[]?, number|string
function Me:find_path(x, y, work) end

---The energy for walking so many pixels.
---@param distance number
---@param speed? number Its walking speed if it is left out
---@return number
function Me:move_cost(distance, speed) end

---Shown in the window while the animal is selected.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param color? Color
---@overload fun(self: Me, from: Place?, to: Place?, color?: Color)
---@overload fun(self: Me, from: Place?, x2: number?, y2: number?, color?: Color)
---@overload fun(self: Me, x1: number, y1: number, to: Place?, color?: Color)
function Me:draw_line(x1, y1, x2, y2, color) end

---Shown in the window while the animal is selected.
---@param x number
---@param y number
---@param radius number Pixels
---@param color? Color
---@overload fun(self: Me, center: Place?, radius: number, color?: Color)
function Me:draw_circle(x, y, radius, color) end

---Shown in the window while the animal is selected.
---@param x number
---@param y number
---@param text any
---@param color? Color
---@overload fun(self: Me, place: Place?, text: any, color?: Color)
function Me:draw_label(x, y, text, color) end

---A whole number from `low` to `high`, by the animal's own dice.
---@param low integer
---@param high integer
---@return integer
---@overload fun(self: Me): number
---@overload fun(self: Me, high: integer): integer
function Me:random(low, high) end

---A line for the inspector and for `run --watch`.
---@param ... any
function Me:log(...) end

---The instinct's own answer.
---@param other Body
---@return boolean
function Me:is_food(other) end

---The instinct's own answer.
---@param other Body
---@return boolean
function Me:is_threat(other) end

---The instinct's own answer.
---@param other Body
---@return boolean
function Me:is_prey(other) end

---The instinct's own answer.
---@return boolean
function Me:wants_eat() end

---The instinct's own answer.
---@param other Body
---@return boolean
function Me:wants_attack(other) end

---The instinct's own answer.
---@param other Body
---@return boolean
function Me:wants_defend(other) end

---The instinct's own answer.
---@return boolean
function Me:wants_breed() end

---@class MoveEvent
---@field x integer
---@field y integer
---@field speed integer
---@field arrived boolean
---@field blocked_by "wall"|"rock"|"water"|"body"|nil
---@field blocker Body?

---@class TargetEvent
---@field target Body? nil if it cannot be seen now
---@field target_id integer

---@class AttackEvent: TargetEvent
---@field damage integer
---@field killed boolean
---@field escaped boolean

---@class EatEvent: TargetEvent
---@field gone boolean Whether the food was no longer there

---What a species file returns.
---@class Species
---@field name string
---@field diet Diet
---@field author? string
---@field description? string
---@field size? integer 25 to 48
---@field look? string Such as "beetle", "spider" or "fern"
---@field color? string Such as "#cc8844" or "red"
---@field traits? Traits
---@field lifestyle? Lifestyle
---@field seed_spread? integer Plants only
---@field moisture? integer Plants only: the moisture that it likes best, from 0 to 100
---@field active? "always"|"day"|"night"|"wet"
---@field favorite? string The name of the species that it likes best to eat
---@field shade? Shade That its first members have
---@field avoid? "straight"|"bypass"|"corners"|"search"|"auto"|"GetBypass"|"FindNextPosition"
---@field habit? "none"|"herd"|"stand"|"ambush"|"sprint"|"scavenge"
---@field order? { food: Ranking?, threats: Ranking?, prey: Ranking? }
---@field is_food? fun(me: Me, other: Body): boolean?
---@field is_threat? fun(me: Me, other: Body): boolean?
---@field is_prey? fun(me: Me, other: Body): boolean?
---@field wants_eat? fun(me: Me): boolean?
---@field wants_attack? fun(me: Me, other: Body): boolean?
---@field wants_defend? fun(me: Me, other: Body): boolean?
---@field wants_breed? fun(me: Me): boolean?
---@field on_setup? fun(me: Me)
---@field on_turn_start? fun(me: Me)
---@field on_move_done? fun(me: Me, move: MoveEvent)
---@field on_attack_done? fun(me: Me, attack: AttackEvent)
---@field on_eat_done? fun(me: Me, eat: EatEvent)
---@field on_teleported? fun(me: Me)
---@field on_gave_birth? fun(me: Me)
---@field on_born? fun(me: Me, dna: any)
---@field on_defense_done? fun(me: Me, defense: TargetEvent)
---@field on_attacked? fun(me: Me, attacker: Body)
---@field think? fun(me: Me): any
---@field on_turn_end? fun(me: Me)
