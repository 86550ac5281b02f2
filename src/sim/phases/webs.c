/* Weavers spin their webs, and the webs snare whoever is in them. */
#include "sim/core/bodies.h"
#include "sim/phases/phases.h"

enum { WEB_LEASH = 256 }; /* pixels: a web falls apart when its weaver is farther off */

static bool is_within(const World *world, Point center, const Body *body, int32_t pixels) {
    return point_norm(space_offset(&world->grid.space, center, body->position)) <=
           (int64_t)pixels * pixels;
}

static void snare(World *world, Point center) {
    BodyRef found[GRID_MAX_FOUND];
    const int32_t count = grid_find(&world->grid, box_cells(box_around(center, WEB_RADIUS)), found);
    for (int32_t i = 0; i < count; i++) {
        const Body *body = world_body_at(world, found[i]);
        if (body_is_living_animal(body) && is_within(world, center, body, WEB_RADIUS) &&
            world_lifestyle(world, body) != LIFESTYLE_WEAVER) {
            world_animal_of(world, body)->orders.is_snared = true;
        }
    }
}

void tend_webs(World *world) {
    FOR_EACH_MEMBER(i, &world->pending_actions[PENDING_ACTION_WEB]) {
        Body *weaver = &world->bodies[ANIMALS].items[i];
        Animal *animal = &world->animals.items[i];
        Web *web = &animal->web;
        if (animal->orders.spins && weaver->energy > WEB_PRICE) {
            bodies_charge(world, weaver, ACCOUNT_UPKEEP, WEB_PRICE);
            *web = (Web){weaver->position, WEB_TICKS + 1};
        }
        if (--web->ticks_left > 0 && world_lifestyle(world, weaver) == LIFESTYLE_WEAVER &&
            is_within(world, web->center, weaver, WEB_LEASH)) {
            snare(world, web->center);
        } else {
            *web = (Web){0};
        }
    }
}
