/* Zones that drift about, and send whatever lives under them to a random spot. */
#include "base/geometry.h"
#include "sim/core/bodies.h"
#include "sim/core/spots.h"
#include "sim/phases/phases.h"

enum { FIRST_CORNER = 225, TELEPORTER_SPEED = 5, MAX_RADIUS = SPECIES_MAX_SIZE / 2 };

static Point random_pixel(const World *world, int32_t teleporter) {
    Dice dice = world_dice(world, (uint32_t)teleporter, PURPOSE_TELEPORTER);
    const Box land = world_spawn_area(world);
    Point pixel;
    pixel.x = dice_range(&dice, land.min.x, land.max.x);
    pixel.y = dice_range(&dice, land.min.y, land.max.y);
    return space_wrap(&world->grid.space, pixel);
}

void create_teleporters(World *world, int32_t count) {
    const Box land = world_spawn_area(world);
    const Point first =
        space_wrap(&world->grid.space,
                   box_clamp(land, point_add(land.min, (Point){FIRST_CORNER, FIRST_CORNER})));
    for (int32_t i = 0; i < count; i++) {
        const Point corner = i == 0 ? first : random_pixel(world, i);
        ARRAY_PUSH(&world->teleporters, (Teleporter){.corner = corner});
    }
}

void move_teleporters(World *world) {
    const Space *space = &world->grid.space;
    const Box zone = {{0, 0}, {TELEPORTER_SIZE - 1, TELEPORTER_SIZE - 1}};
    for (int32_t i = 0; i < world->teleporters.count; i++) {
        Teleporter *teleporter = &world->teleporters.items[i];
        const Point way = space_offset(space, teleporter->corner, teleporter->goal);
        teleporter->stride = (Point){0, 0};
        if (!teleporter->has_goal || box_holds(zone, way)) {
            teleporter->goal = random_pixel(world, i);
            teleporter->has_goal = true;
        } else if (point_length(way) <= TELEPORTER_SPEED) {
            teleporter->has_goal = false;
        } else {
            teleporter->stride = step_towards(way, TELEPORTER_SPEED);
            teleporter->corner =
                space_wrap(space, point_add(teleporter->corner, teleporter->stride));
        }
    }
}

/* The centers that it catches, for bodies of a radius, counted from its corner. */
static Box catchment(int32_t radius) {
    return box_grow((Box){{0, 0}, {TELEPORTER_SIZE, TELEPORTER_SIZE}}, radius + 1);
}

/* One that the rules did not ask for is a link's, which is not there to uproot a garden. */
static void lift_those_under(World *world, Point corner) {
    const bool spares_plants = world->rules.teleporters == 0;
    const Box widest = catchment(MAX_RADIUS);
    const Box centers =
        box_cells((Box){point_add(corner, widest.min), point_add(corner, widest.max)});
    BodyRef found[GRID_MAX_FOUND];
    const int32_t count = grid_find(&world->grid, centers, found);
    for (int32_t i = 0; i < count; i++) {
        const Body *body = world_body_at(world, found[i]);
        const Point offset = space_offset(&world->grid.space, corner, body->position);
        if (body_is_alive(body) && !(spares_plants && body_is_plant(body)) &&
            box_holds(catchment(body->radius), offset)) {
            world_event_add(world, WORLD_EVENT_DEPARTURE, body, NULL, 0);
            bodies_lift(world, body);
            ARRAY_PUSH(&world->teleported, found[i]);
        }
    }
}

void teleport(World *world) {
    for (int32_t i = 0; i < world->teleporters.count; i++) {
        lift_those_under(world, world->teleporters.items[i].corner);
    }
}

static void land(World *world, Body *body) {
    Dice dice = world_dice(world, body->id, PURPOSE_LANDING);
    if (!spot_find(world, body, &dice)) {
        bodies_lose(world, body);
        return;
    }
    bodies_land(world, body);
    if (!body_is_plant(body)) {
        ARRAY_PUSH(&world->teleported_animals, body->id);
    }
}

void land_teleported(World *world) {
    Queue *queue = &world->queue;
    const uint64_t lottery = world_lottery(world, PURPOSE_LANDING);
    world->teleported_animals.count = 0;
    queue_clear(queue);
    for (int32_t i = 0; i < world->teleported.count; i++) {
        const Body *body = world_body_at(world, world->teleported.items[i]);
        queue_add(queue, ticket_for(world, body, lottery));
    }
    queue_sort(queue);
    for (int32_t i = 0; i < queue->tickets.count; i++) {
        land(world, ticket_holder(world, queue->tickets.items[i]));
    }
    world->teleported.count = 0;
}
