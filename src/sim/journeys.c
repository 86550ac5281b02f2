#include "sim/journeys.h"

#include "base/utf8.h"
#include "sim/commands.h"
#include "sim/core/bodies.h"
#include "sim/core/setup.h"
#include "sim/core/spots.h"
#include "sim/past/lives.h"
#include "sim/past/naming.h"
#include "sim/phases/phases.h"

#include <math.h>
#include <string.h>

/* Pixels from a teleporter's middle to where an arrival steps out, clear of its pull. */
enum { DOORSTEP = 72 };

/* An arrival's, so that its descendants stay within what a journey can hold. */
enum { LATEST_GENERATION = 1000000000 };

Traveler traveler_of(const World *world, const Body *body, uint64_t traveler) {
    const Animal *animal = world_animal_of(world, body);
    const Visitor *visitor = travel_find_visitor(&world->past.travel, body->id);
    Traveler packed = {*body, animal->deeds.meals, animal->deeds.kills,
                       .passport =
                           visitor != NULL ? visitor->passport : (Passport){.traveler = traveler}};
    bytes_set(&packed.memory, bytes_data(&animal->memory), animal->memory.size);
    const Name *name = names_find(&world->past.names, body->id);
    if (name != NULL) {
        utf8_copy(packed.passport.name, sizeof packed.passport.name, name->text);
    }
    return packed;
}

Body traveler_body(const World *world, const Traveler *traveler, const Species *species) {
    const Body *given = &traveler->body;
    const bool is_affordable = traits_total(given->traits) <= species_trait_budget(species);
    Body body = body_newborn_with(species, is_affordable ? given->traits : species->traits);
    body.radius = (uint8_t)int_clamp(given->radius, BIRTH_RADIUS, body.adult_radius);
    body.energy = fmin(given->energy, body_store(&body));
    body.morsels = (uint16_t)int_min(given->morsels, body_whole_morsels(&body));
    body.wounds = (uint16_t)int_min(given->wounds, body_fatal_wounds(&body) - 1);
    body.age = (uint16_t)int_min(given->age, body_oldest_age(&body, world->rules.longevity));
    body.growth_wait = given->growth_wait;
    body.breed_wait = given->breed_wait;
    body.generation = given->generation < LATEST_GENERATION ? given->generation : LATEST_GENERATION;
    body.young = given->young;
    body.shade = given->shade;
    body.is_traced = true; /* so that its end goes on record */
    return body;
}

static void ground_until(Travel *travel, BodyId id) {
    travel->grounded_until = id > travel->grounded_until ? id : travel->grounded_until;
}

/* A world that has been rewound is told of departures again, and may not have the animal. One that
 * is yet to be born then never gets that id, and one that sleeps out of reach is grounded. */
Outcome journey_depart(World *world, const Command *command) {
    Body *body = bodies_find(world, command->body);
    world->past.travel.mark = command->journey->mark;
    if (body == NULL && world->endless.awake_area.is_endless && command->body <= world->last_id &&
        lives_find(&world->past, command->body) == NULL) {
        ground_until(&world->past.travel, command->body);
    }
    if (body == NULL || !body_is_living_animal(body)) {
        world->last_id = command->body > world->last_id ? command->body : world->last_id;
        return (Outcome){VERDICT_DONE, 0, command->point};
    }
    const Outcome outcome = {VERDICT_DONE, 1, body->position};
    world->disturbed = box_union(world->disturbed, body_square(body));
    world_event_add(world, WORLD_EVENT_EMIGRATION, body, NULL, 0);
    bodies_send_away(world, body, command->journey->traveler.passport.traveler);
    bodies_sweep(world);
    return outcome;
}

/* Behind a teleporter, or else anywhere. */
static bool find_doorstep(const World *world, Body *body, uint64_t mark) {
    Dice dice = {hash_add(world_dice(world, NOBODY, PURPOSE_LANDING).state, mark)};
    if (world->teleporters.count > 0) {
        const Teleporter *teleporter =
            &world->teleporters.items[dice_range(&dice, 0, world->teleporters.count - 1)];
        const Point stride = teleporter->stride;
        const int32_t pace = point_extent(stride);
        const Point behind = pace > 0
                                 ? (Point){-stride.x * DOORSTEP / pace, -stride.y * DOORSTEP / pace}
                                 : (Point){0, DOORSTEP};
        const Point middle =
            point_add(teleporter->corner, (Point){TELEPORTER_SIZE / 2, TELEPORTER_SIZE / 2});
        if (spot_find_nearest(world, body, point_add(middle, behind), NOWHERE, false)) {
            return true;
        }
    }
    return spot_find(world, body, &dice);
}

static int32_t take_in_species(World *world, const Command *command, int32_t known) {
    const Journey *journey = command->journey;
    Travel *travel = &world->past.travel;
    if (known != SPECIES_UNKNOWN) {
        if (command->value == 1) {
            world_replace_species(world, known, &command->species);
        }
        ForeignSpecies *replaced = command->value == 1 ? travel_find_foreign(travel, known) : NULL;
        if (replaced != NULL) {
            replaced->sender = journey->sender;
        }
        return known;
    }
    ForeignSpecies foreign = {world_add_species(world, &command->species), journey->sender, ""};
    if (journey->own_name[0] != '\0') {
        utf8_copy(foreign.name, sizeof foreign.name, journey->own_name);
        ARRAY_PUSH(&travel->foreign_species, foreign);
    }
    return foreign.species;
}

/* One that has lived here before takes up its old id, and with it its family and its name. */
static Body *add_body(World *world, Body body, const Command *command) {
    const Passport *passport = &command->journey->traveler.passport;
    const Life *life = lives_find(&world->past, command->body);
    if (life == NULL || life->traveler != passport->traveler || life->species != body.species ||
        bodies_find(world, life->id) != NULL) {
        Body *added = bodies_add(world, &body);
        naming_keep(world, added->id, passport->name);
        return added;
    }
    body.id = life->id;
    body.parent = life->parent;
    lives_remove(&world->past, life);
    naming_keep(world, body.id, passport->name);
    return bodies_restore(world, &body);
}

static void add_visitor(World *world, BodyId id, const Journey *journey) {
    Travel *travel = &world->past.travel;
    if (travel->visitors.count == MOST_VISITORS) {
        ARRAY_REMOVE(&travel->visitors, 0);
    }
    ARRAY_PUSH(&travel->visitors,
               (Visitor){id, journey->sender, world->tick, journey->traveler.passport});
}

static Verdict check_arrival(const World *world, const Species *species, int32_t known) {
    if (species->diet == DIET_PLANT ||
        (known != SPECIES_UNKNOWN && world->species.items[known].diet == DIET_PLANT)) {
        return VERDICT_NO_ANIMAL;
    }
    if (known == SPECIES_UNKNOWN && world->species.count == WORLD_MAX_SPECIES) {
        return VERDICT_TOO_MANY_SPECIES;
    }
    return bodies_are_full(world) ? VERDICT_TOO_MANY_BODIES : VERDICT_DONE;
}

Outcome journey_arrive(World *world, const Command *command) {
    const Journey *journey = command->journey;
    const Traveler *traveler = &journey->traveler;
    const int32_t known = world_find_species(world, command->species.name);
    const Species *species = known != SPECIES_UNKNOWN && command->value != 1
                                 ? &world->species.items[known]
                                 : &command->species;
    const Verdict verdict = check_arrival(world, species, known);
    if (verdict != VERDICT_DONE) {
        return (Outcome){verdict, 0, command->point};
    }
    Body newcomer = traveler_body(world, traveler, species);
    if (!find_doorstep(world, &newcomer, journey->mark)) {
        return (Outcome){VERDICT_CROWDED, 0, command->point};
    }
    newcomer.species = (uint8_t)take_in_species(world, command, known);
    const Body *body = add_body(world, newcomer, command);

    Animal *animal = world_animal_of(world, body);
    animal->events.happened = EVENT_TELEPORTED;
    animal->deeds = (Deeds){traveler->meals, traveler->kills, 0};
    bytes_set(&animal->memory, bytes_data(&traveler->memory), traveler->memory.size);
    add_visitor(world, body->id, journey);
    if (journey->is_grounded) {
        ground_until(&world->past.travel, body->id);
    }
    world->past.travel.mark = journey->mark;
    world->disturbed = box_union(world->disturbed, body_square(body));
    world_event_add(world, WORLD_EVENT_IMMIGRATION, body, NULL, journey->is_homecoming);
    return (Outcome){VERDICT_DONE, 1, body->position};
}

Outcome journey_change_link(World *world, const Command *command) {
    if (command->value == LINK_CHANGE_GROUND) {
        ground_until(&world->past.travel, world->last_id);
        world->past.travel.mark = command->journey->mark;
    } else if (command->value == LINK_CHANGE_ADD_TELEPORTER && world->teleporters.count == 0) {
        create_teleporters(world, 1);
    } else if (command->value == LINK_CHANGE_REMOVE_TELEPORTER &&
               world_has_link_teleporter(world)) {
        world->teleporters.count = 0;
    } else {
        return (Outcome){VERDICT_GONE, 0, command->point};
    }
    return (Outcome){VERDICT_DONE, 0, command->point};
}
