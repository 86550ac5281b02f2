#include "sim/core/bodies.h"

Body *bodies_restore(World *world, const Body *body) {
    assert(!bodies_are_full(world) &&
           !grid_is_closed(&world->grid, body_square(body), !body_is_plant(body)));
    const Kingdom kingdom = body_is_plant(body) ? PLANTS : ANIMALS;
    BodyArray *bodies = &world->bodies[kingdom];
    ARRAY_PUSH(bodies, *body);
    if (!body_is_plant(body)) {
        ARRAY_PUSH(&world->animals, (Animal){0});
    }
    Body *added = &bodies->items[bodies->count - 1];
    world->census.items[added->species].alive += body_is_alive(added);
    world->corpse_count += !body_is_alive(added);
    world->strays[kingdom]++;
    bodies_put_down(world, added);
    return added;
}

Body *bodies_add(World *world, const Body *body) {
    Body *added = bodies_restore(world, body);
    if (!body_is_plant(added)) {
        world_animal_of(world, added)->events.happened = EVENT_BORN;
    }
    added->id = bodies_next_id(world);
    return added;
}

bool bodies_are_full(const World *world) {
    return world_body_count(world) - world->gone.count >= WORLD_MAX_BODIES;
}

void bodies_lift(World *world, const Body *body) {
    grid_flip(&world->grid, body_square(body));
    grid_unfile(&world->grid, cell_of(body->position));
}

void bodies_put_down(World *world, const Body *body) {
    const bool is_afloat = grid_flip(&world->grid, body_square(body));
    grid_file(&world->grid, cell_of(body->position), world_ref_of(world, body));
    /* A world with no terrain is spared the fetch of the Animal. */
    if (!body_is_plant(body) && world->grid.terrain_version != 0) {
        world_animal_of(world, body)->is_afloat = is_afloat;
    }
}

void bodies_note_afloat(World *world) {
    FOR_EACH_BODY(body, world, ANIMALS) {
        const Box square = body_square(body);
        world_animal_of(world, body)->is_afloat = grid_may_have_terrain(&world->grid, square) &&
                                                  grid_any(&world->grid, LAYER_TERRAIN, square);
    }
}

void bodies_land(World *world, Body *body) {
    bodies_put_down(world, body);
    world_event_add(world, WORLD_EVENT_LANDING, body, NULL, 0);
    body->stride = (SmallOffset){0};
    if (body_is_living_animal(body)) {
        Animal *animal = world_animal_of(world, body);
        animal->events.happened |= EVENT_TELEPORTED;
        animal->move = (MoveOrder){0};
        animal->neighbors = (Neighbors){0};
    }
}

/* All but what a corpse keeps for whoever watches. */
static void clear_living_parts(Animal *animal) {
    bytes_clear(&animal->inherited_dna);
    bytes_clear(&animal->child_dna);
    bytes_clear(&animal->memory);
    search_destroy(animal->search);
    free(animal->fault);
    free(animal->record);
    *animal = (Animal){
        .brain_log = animal->brain_log, .ledger = animal->ledger, .is_afloat = animal->is_afloat};
}

void animal_clear(Animal *animal) {
    clear_living_parts(animal);
    free(animal->brain_log);
    *animal = (Animal){0};
}

static void end_life(World *world, Body *body) {
    assert(body_is_alive(body));
    world->census.items[body->species].alive--;
    body->energy = 0;
    body->crouches = false;
    body->incubation = INCUBATION_NONE;
    if (!body_is_plant(body)) {
        clear_living_parts(world_animal_of(world, body));
        player_control_note_death(&world->player_control, body);
    }
}

Life bodies_life_of(const World *world, const Body *body) {
    const Deeds deeds = body_is_plant(body) ? (Deeds){0} : world_animal_of(world, body)->deeds;
    Life life = {.id = body->id,
                 .parent = body->parent,
                 .ancestor = body->parent,
                 .generation = body->generation,
                 .age = body->age,
                 .young = body->young,
                 .meals = deeds.meals,
                 .kills = deeds.kills,
                 .species = body->species,
                 .shade = body->shade,
                 .moisture = (uint8_t)world_soil(world, body->position).moisture};
    memcpy(life.traits, body->traits, sizeof life.traits);
    return life;
}

static void record_end(World *world, const Body *body, Cause cause, uint64_t traveler) {
    Death death = {bodies_life_of(world, body), body->position};
    death.life.death = world->tick;
    death.life.cause = (uint8_t)cause;
    death.life.traveler = traveler;
    ARRAY_PUSH(&world->past.deaths, death);
}

static void count_death(World *world, Body *body, Cause cause) {
    if (bodies_is_recorded(world, body)) {
        record_end(world, body, cause, 0);
    }
    end_life(world, body);
    world->census.items[body->species].died[cause]++;
    body->cause = (uint8_t)cause;
    world_event_add(world, WORLD_EVENT_DEATH, body, NULL, (int32_t)cause);
}

static void mark_gone(World *world, Body *body) {
    body->state = BODY_GONE;
    ARRAY_PUSH(&world->gone, world_ref_of(world, body));
}

void bodies_kill(World *world, Body *body, Cause cause) {
    count_death(world, body, cause);
    if (body_is_plant(body)) {
        bodies_lift(world, body);
        mark_gone(world, body);
    } else {
        body->state = BODY_CORPSE;
        body->activity = ACTIVITY_ROTTING;
        world->corpse_count++;
    }
}

void bodies_slay(World *world, Body *victim, const Body *killer) {
    bodies_kill(world, victim, CAUSE_KILLED);
    if (bodies_is_recorded(world, victim)) {
        world->past.deaths.items[world->past.deaths.count - 1].life.killer = killer->species;
    }
    Deeds *deeds = &world_animal_of(world, killer)->deeds;
    deeds->kills = (uint16_t)int_min(deeds->kills + 1, UINT16_MAX);
}

void bodies_remove_corpse(World *world, Body *corpse) {
    assert(corpse->state == BODY_CORPSE);
    world->corpse_count--;
    bodies_lift(world, corpse);
    mark_gone(world, corpse);
}

void bodies_lose(World *world, Body *body) {
    count_death(world, body, CAUSE_LOST);
    mark_gone(world, body);
}

void bodies_withdraw(World *world, Body *body) {
    end_life(world, body);
    bodies_lift(world, body);
    mark_gone(world, body);
}

void bodies_send_away(World *world, Body *body, uint64_t traveler) {
    record_end(world, body, CAUSE_REMOVED, traveler);
    bodies_withdraw(world, body);
}

Body *bodies_find_near(const World *world, const Body *near, int32_t gap, BodyId id) {
    BodyRef found[GRID_MAX_FOUND];
    const Box centers = box_grow(body_square(near), gap + 1 + MAX_CELL_RADIUS);
    const int32_t count = grid_find(&world->grid, centers, found);
    for (int32_t i = 0; i < count; i++) {
        Body *body = world_body_at(world, found[i]);
        if (body->id == id) {
            return body_gap(&world->grid.space, near, body) <= gap ? body : NULL;
        }
    }
    return NULL;
}

static void prefetch_holder(const World *world, Ticket ticket) {
    const Body *body = ticket_holder(world, ticket);
    memory_prefetch(body, 1);
    memory_prefetch(&body->heading, 1);
    if (ref_kingdom((BodyRef)ticket.index) == ANIMALS) {
        memory_prefetch(world_animal_of(world, body), offsetof(Animal, next_order));
    }
}

void bodies_act_in_turn(World *world, void (*act)(World *world, Body *body)) {
    Queue *queue = &world->queue;
    queue_sort(queue);
    for (int32_t i = 0; i < queue->tickets.count; i++) {
        prefetch_holder(world, queue->tickets.items[int_min(i + 8, queue->tickets.count - 1)]);
        Body *body = ticket_holder(world, queue->tickets.items[i]);
        if (body_is_alive(body)) {
            act(world, body);
        }
    }
}

void bodies_face(const World *world, Body *body, const Body *other) {
    const Point offset = space_offset(&world->grid.space, body->position, other->position);
    body->heading = (SmallOffset){(int8_t)(offset.x / 2), (int8_t)(offset.y / 2)};
}

void sleepers_destroy(SleeperArray *sleepers) {
    for (int32_t i = 0; i < sleepers->count; i++) {
        animal_clear(&sleepers->items[i].animal);
    }
    free(sleepers->items);
}

void eggs_destroy(EggArray *eggs) {
    for (int32_t i = 0; i < eggs->count; i++) {
        bytes_clear(&eggs->items[i].dna);
    }
    free(eggs->items);
}
