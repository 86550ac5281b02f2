#include "sim/commands.h"

#include "sim/codec/records.h"
#include "sim/core/bodies.h"
#include "sim/core/setup.h"
#include "sim/core/spots.h"
#include "sim/core/terrain.h"
#include "sim/ecology/eggs.h"
#include "sim/ecology/moisture.h"
#include "sim/endless.h"
#include "sim/journeys.h"
#include "sim/past/naming.h"
#include "sim/past/update.h"

#include <string.h>

enum { INTRODUCED = 10 };

/* The world's own version of a species counts, if it has one. */
static const Species *as_known(const World *world, const Species *species) {
    const int32_t known = world_find_species(world, species->name);
    return known != SPECIES_UNKNOWN ? &world->species.items[known] : species;
}

static Body make_newcomer(const World *world, const Species *species) {
    const int32_t known = world_find_species(world, species->name);
    species = as_known(world, species);
    Body body = world->rules.drop_adults ? body_adult(species) : body_newborn(species);
    body.species = (uint8_t)(known != SPECIES_UNKNOWN ? known : world->species.count);
    return body;
}

static Verdict check_limits(const World *world, const Species *species) {
    if (world->species.count == WORLD_MAX_SPECIES &&
        world_find_species(world, species->name) == SPECIES_UNKNOWN) {
        return VERDICT_TOO_MANY_SPECIES;
    }
    return bodies_are_full(world) ? VERDICT_TOO_MANY_BODIES : VERDICT_DONE;
}

static void disturb(World *world, Box cells) {
    world->disturbed = box_union(world->disturbed, cells);
}

static Outcome admit(World *world, const Species *species, const Body *newcomer) {
    if (newcomer->species == world->species.count) {
        world_add_species(world, species);
    }
    Body *body = bodies_add(world, newcomer);
    Dice dice = world_dice(world, body->id, PURPOSE_SHADE);
    founder_draw_shade(world, body, &dice);
    naming_welcome(world, body);
    disturb(world, body_square(body));
    world_event_add(world, WORLD_EVENT_ARRIVAL, body, NULL, 0);
    return (Outcome){VERDICT_DONE, 1, body->position};
}

static Verdict find_room(const World *world, Body *body, const Species *species, Point point,
                         Box vacated) {
    const bool crosses_water = lifestyle_crosses_water(lifestyle_under(&world->rules, species));
    const Space *space = &world->grid.space;
    point = space_wrap(space, point);
    body->position = cell_origin(cell_of(point));
    if (!box_holds(space_box(space), point)) {
        return VERDICT_OUTSIDE;
    }
    const Verdict verdict = spot_find_nearest(world, body, point, vacated, crosses_water)
                                ? VERDICT_DONE
                                : spot_obstruction(world, body);
    return verdict == VERDICT_WATER && crosses_water ? VERDICT_CROWDED : verdict;
}

static Verdict try_out(const World *world, const Command *command, Body *body) {
    if (command->kind == COMMAND_DROP) {
        *body = make_newcomer(world, &command->species);
        const Verdict verdict =
            find_room(world, body, as_known(world, &command->species), command->point, NOWHERE);
        return verdict == VERDICT_DONE ? check_limits(world, &command->species) : verdict;
    }
    assert(command->kind == COMMAND_MOVE);
    const Body *moved = bodies_find(world, command->body);
    if (moved == NULL) {
        return VERDICT_GONE;
    }
    *body = *moved;
    return find_room(world, body, &world->species.items[moved->species], command->point,
                     body_square(moved));
}

Verdict command_preview(const World *world, const Command *command, Body *body) {
    const Verdict verdict = try_out(world, command, body);
    const Verdict permission = challenge_permit(world, command);
    return verdict == VERDICT_GONE || permission == VERDICT_DONE ? verdict : permission;
}

static Outcome refuse(const Command *command, Verdict verdict) {
    return (Outcome){verdict, 0, command->point};
}

static Outcome drop(World *world, const Command *command) {
    Body body;
    const Verdict verdict = try_out(world, command, &body);
    if (verdict != VERDICT_DONE) {
        return refuse(command, verdict);
    }
    return admit(world, &command->species, &body);
}

static Outcome introduce(World *world, const Command *command) {
    Dice dice = world_dice(world, world->last_id + 1, PURPOSE_ARRIVAL);
    Outcome outcome = refuse(command, VERDICT_CROWDED);
    for (int32_t i = 0; i < INTRODUCED; i++) {
        Body body = make_newcomer(world, &command->species);
        const Verdict limit = check_limits(world, &command->species);
        if (limit != VERDICT_DONE) {
            return outcome.count > 0 ? outcome : refuse(command, limit);
        }
        if (spot_find(world, &body, &dice)) {
            outcome = (Outcome){VERDICT_DONE, outcome.count + 1, body.position};
            admit(world, &command->species, &body);
        }
    }
    return outcome;
}

static Outcome populate(World *world, const Command *command) {
    const Verdict limit = check_limits(world, &command->species);
    if (limit != VERDICT_DONE) {
        return refuse(command, limit);
    }
    const int32_t known = world_find_species(world, command->species.name);
    const Population founders = {
        .species = known != SPECIES_UNKNOWN ? known : world_add_species(world, &command->species),
        .count = INTRODUCED};
    const int32_t before = world_body_count(world);
    world_populate(world, &founders, &(Error){0});
    if (world_body_count(world) > before) {
        return (Outcome){VERDICT_DONE, world_body_count(world) - before, command->point};
    }
    if (known == SPECIES_UNKNOWN) { /* a refusal changes nothing */
        species_release(&world->species.items[--world->species.count]);
        world->census.count--;
        world_match_favorites(world);
    }
    return refuse(command, VERDICT_CROWDED);
}

/* The rules keep their values, so those that differ from the new preset count as chosen. */
static Outcome set_preset(World *world, const Command *command) {
    if (command->value < 0 || command->value >= PRESET_COUNT) {
        return refuse(command, VERDICT_BAD_RULE);
    }
    Rules *rules = &world->rules;
    const bool changes = rules->preset != (Preset)command->value ||
                         memchr(rules->chosen, true, sizeof rules->chosen) != NULL;
    rules->preset = (Preset)command->value;
    memset(rules->chosen, false, sizeof rules->chosen);
    return (Outcome){VERDICT_DONE, changes, command->point};
}

static Outcome set_rule(World *world, const Command *command) {
    if (strcmp(command->rule, "preset") == 0) {
        return set_preset(world, command);
    }
    const int32_t rule = rule_find(command->rule);
    if (rule == RULE_UNKNOWN || !rule_allows(&RULE_INFO[rule], command->value)) {
        return refuse(command, VERDICT_BAD_RULE);
    }
    Rules rules = world->rules;
    if (rules.values[rule] == command->value) {
        return (Outcome){VERDICT_DONE, 0, command->point};
    }
    rules.values[rule] = command->value;
    rules.chosen[rule] = true;
    world_replace_rules(world, &rules);
    return (Outcome){VERDICT_DONE, 1, command->point};
}

/* To the animal it is a teleport. */
static Outcome move(World *world, const Command *command) {
    Body moved;
    const Verdict verdict = try_out(world, command, &moved);
    if (verdict != VERDICT_DONE) {
        return refuse(command, verdict);
    }
    Body *body = bodies_find(world, command->body);
    disturb(world, box_union(body_square(body), body_square(&moved)));
    bodies_lift(world, body);
    body->position = moved.position;
    bodies_land(world, body);
    return (Outcome){VERDICT_DONE, 1, body->position};
}

static void take_out(World *world, Body *body) {
    disturb(world, body_square(body));
    if (body_is_alive(body)) {
        bodies_kill(world, body, CAUSE_REMOVED);
    }
    if (body->state == BODY_CORPSE) {
        bodies_remove_corpse(world, body);
    }
}

static Outcome remove_body(World *world, const Command *command) {
    Body *body = bodies_find(world, command->body);
    if (body == NULL) {
        return refuse(command, VERDICT_GONE);
    }
    const Outcome outcome = {VERDICT_DONE, 1, body->position};
    take_out(world, body);
    bodies_sweep(world);
    return outcome;
}

static bool is_of_species(const World *world, const Egg *egg, const void *species) {
    (void)world;
    return egg->species == *(const int32_t *)species;
}

static Outcome remove_species(World *world, const Command *command) {
    const int32_t species = world_find_species(world, command->species.name);
    const Box everywhere = box_cells(space_box(&world->grid.space));
    int32_t count =
        command->value == 1 ? eggs_remove(world, everywhere, is_of_species, &species) : 0;
    for (Kingdom kingdom = 0; kingdom < KINGDOM_COUNT; kingdom++) {
        FOR_EACH_BODY(body, world, kingdom) {
            if (body->species == species && body_is_alive(body)) {
                take_out(world, body);
                count++;
            }
        }
    }
    bodies_sweep(world);
    return (Outcome){count > 0 ? VERDICT_DONE : VERDICT_GONE, count, command->point};
}

static bool is_in_cell(const World *world, const Egg *egg, const void *cell) {
    (void)world;
    return point_equal(cell_of(egg->position), *(const Point *)cell);
}

static Outcome remove_eggs(World *world, const Command *command) {
    const Point cell = cell_of(command->point);
    const int32_t count = eggs_remove(world, box_around(cell, 0), is_in_cell, &cell);
    return (Outcome){count > 0 ? VERDICT_DONE : VERDICT_GONE, count, command->point};
}

static bool is_buried(const World *world, const Egg *egg, const void *nothing) {
    (void)nothing;
    return world_terrain(world, egg->position) != TERRAIN_SOIL;
}

static Outcome paint(World *world, const Command *command) {
    assert(command->brush >= 0 && command->brush <= COMMAND_MAX_BRUSH);
    const int32_t changed =
        terrain_stroke(world, command->from, command->point, command->brush, command->terrain,
                       challenge_cells_left(world, command->terrain));
    if (changed == 0 && !is_awake(&world->endless.awake_area, chunk_of_pixel(command->point))) {
        return refuse(command, VERDICT_ASLEEP);
    }
    if (changed > 0) {
        const Box stroke = box_union(box_around(cell_of(command->from), command->brush),
                                     box_around(cell_of(command->point), command->brush));
        eggs_remove(world, stroke, is_buried, NULL);
        fallen_logs_clear_broken(world, stroke);
        if (command->terrain == TERRAIN_WATER) {
            moisture_soak(world, stroke);
        }
        disturb(world, stroke);
    }
    return (Outcome){VERDICT_DONE, changed, command->point};
}

static Outcome place_device(World *world, const Command *command) {
    if (command->kind == COMMAND_MIST && !world->rules.moisture) {
        return refuse(command, VERDICT_NO_MOISTURE);
    }
    if (!box_holds(space_box(&world->grid.space), command->point)) {
        return refuse(command, VERDICT_OUTSIDE);
    }
    if (command->value > 0 &&
        !is_awake(&world->endless.awake_area, chunk_of_pixel(command->point))) {
        return refuse(command, VERDICT_ASLEEP);
    }
    const DeviceKind kind = command->kind == COMMAND_MIST ? DEVICE_MISTER : DEVICE_LAMP;
    const int32_t most = int_min(COMMAND_MAX_TICKS, challenge_ticks_left(world, kind));
    world->devices[kind] = (Device){command->point, int_clamp(command->value, 0, most)};
    return (Outcome){VERDICT_DONE, 1, command->point};
}

static Outcome set_avoid(World *world, const Command *command) {
    const int32_t species = world_find_species(world, command->species.name);
    if (species == SPECIES_UNKNOWN) {
        return refuse(command, VERDICT_GONE);
    }
    if (world->species.items[species].avoid != command->species.avoid) {
        world->census.items[species].race = (Score){0}; /* or it would mix the two ways */
    }
    world->species.items[species].avoid = command->species.avoid;
    return (Outcome){VERDICT_DONE, 0, command->point};
}

static Outcome reload(World *world, const Command *command) {
    const int32_t index = world_find_species(world, command->species.name);
    if (index == SPECIES_UNKNOWN) {
        return refuse(command, VERDICT_GONE);
    }
    if ((world->species.items[index].diet == DIET_PLANT) != (command->species.diet == DIET_PLANT)) {
        return refuse(command, VERDICT_OTHER_KINGDOM);
    }
    world_replace_species(world, index, &command->species);
    return (Outcome){VERDICT_DONE, 0, command->point};
}

Command command_wrap(const World *world, const Command *command) {
    Command wrapped = *command;
    wrapped.point = space_wrap(&world->grid.space, command->point);
    if (command->kind == COMMAND_PAINT) {
        wrapped.from = point_add(command->from, point_subtract(wrapped.point, command->point));
    }
    return wrapped;
}

/* It keeps to the limits if a save would take it. */
static bool is_within_limits(Species species) {
    Codec codec = {0};
    species_code(&codec, &species);
    free(codec.writer.data);
    return codec.fault == NULL;
}

static bool brings_bad_species(const World *world, const Command *command) {
    const bool adds = command->kind == COMMAND_DROP || command->kind == COMMAND_INTRODUCE ||
                      command->kind == COMMAND_POPULATE || command->kind == COMMAND_ARRIVE;
    const bool is_new = adds && world_find_species(world, command->species.name) == SPECIES_UNKNOWN;
    return (is_new || command->kind == COMMAND_RELOAD) && !is_within_limits(command->species);
}

Outcome world_apply(World *world, const Command *command) {
    static Outcome (*const APPLY[])(World *, const Command *) = {
        [COMMAND_DROP] = drop,
        [COMMAND_INTRODUCE] = introduce,
        [COMMAND_MOVE] = move,
        [COMMAND_REMOVE] = remove_body,
        [COMMAND_PAINT] = paint,
        [COMMAND_SET_AVOID] = set_avoid,
        [COMMAND_RELOAD] = reload,
        [COMMAND_TAKE_OVER] = player_control_take_over,
        [COMMAND_STEER] = player_control_steer,
        [COMMAND_OBSERVE] = endless_observe,
        [COMMAND_SET_RULE] = set_rule,
        [COMMAND_POPULATE] = populate,
        [COMMAND_REMOVE_SPECIES] = remove_species,
        [COMMAND_REMOVE_EGGS] = remove_eggs,
        [COMMAND_MIST] = place_device,
        [COMMAND_LAMP] = place_device,
        [COMMAND_NAME] = naming_rename,
        [COMMAND_FAVORITE] = naming_set_favorite,
        [COMMAND_DEPART] = journey_depart,
        [COMMAND_ARRIVE] = journey_arrive,
        [COMMAND_LINK] = journey_change_link,
    };
    assert((int32_t)command->kind < COUNT_OF(APPLY));
    assert(command->journey != NULL || !command_is_travel(command->kind));
    const Verdict permission =
        brings_bad_species(world, command) ? VERDICT_BAD_SPECIES : challenge_permit(world, command);
    if (permission != VERDICT_DONE) {
        return refuse(command, permission);
    }
    const Command wrapped = command_wrap(world, command);
    const Outcome outcome = APPLY[command->kind](world, &wrapped);
    challenge_spend(world, command, outcome.count);
    past_note_command(world, &wrapped, outcome);
    return outcome;
}
