#include "sim/core/world_event.h"

#include "sim/core/state.h"

void world_keep_events(World *world) {
    world->keeps_events = true;
}

WorldEvent *world_take_events(World *world, int32_t *count) {
    *count = world->events.count;
    world->events.count = 0;
    return world->events.items;
}

void world_event_add(World *world, WorldEventKind kind, const Body *body, const Body *other,
                     int32_t amount) {
    if (world->keeps_events) {
        ARRAY_PUSH(&world->events, (WorldEvent){world->tick, kind, body->position, body->id,
                                                other != NULL ? other->id : NOBODY, body->species,
                                                other != NULL ? other->species : 0, amount,
                                                body->radius, body->shade});
    }
}
