#include "sim/ecology/neighbors.h"

#include "sim/ecology/litter.h"

#include <math.h>

/* The crowding from one of its kin at no distance, which falls evenly to 0 at the range. A circle
 * that is twice as wide holds four times as many, so a crowding is the same density for both. */
static const int32_t MOST_CROWDING[DIET_COUNT] = {[DIET_HERBIVORE] = 128, [DIET_CARNIVORE] = 32};

/* The members of its favorite food in range that give an animal the room of one with no favorite.
 */
static const int32_t AMPLE_FAVORITES[DIET_COUNT] = {[DIET_HERBIVORE] = 11, [DIET_CARNIVORE] = 22};

enum { ROOMY_LITTER = 15000 }; /* the same for a decomposer, in the nine sods around it */

/* The cells to search: whole buckets, and none twice where a small world wraps. */
static Box search_area(const Grid *grid, const Body *body) {
    const int32_t in_bucket = (1 << BUCKET_SHIFT) - 1;
    Box area = box_around(cell_of(body->position), neighbor_range(body->diet) / CELL_SIZE);
    area.min = (Point){area.min.x & ~in_bucket, area.min.y & ~in_bucket};
    area.max = (Point){area.max.x | in_bucket, area.max.y | in_bucket};
    const Box once_round = {area.min, point_add(area.min, point_add(grid->cells, (Point){-1, -1}))};
    return grid->space.wraps ? box_intersect(area, once_round) : area;
}

/* Returns how many are its favorite food. */
static int32_t count_in(const World *world, const Body *body, Box cells, Neighbors *neighbors) {
    const int32_t favorite = world_favorite(world, body->species);
    int32_t favorites = 0;
    const int32_t range = neighbor_range(body->diet);
    BodyRef found[GRID_MAX_FOUND];
    const int32_t count = grid_find(&world->grid, cells, found);
    for (int32_t i = 0; i < count; i++) {
        const Body *other = world_body_at(world, found[i]);
        const int64_t norm =
            point_norm(space_offset(&world->grid.space, body->position, other->position));
        if (norm > (int64_t)range * range || !body_is_alive(other) || other == body) {
            continue;
        }
        neighbors->alive[other->diet]++;
        favorites += other->species == favorite;
        if (other->species == body->species) {
            neighbors->kin++;
            const int32_t nearness = range - (int32_t)sqrt((double)norm);
            neighbors->crowding += (uint16_t)(MOST_CROWDING[body->diet] * nearness / range);
        }
    }
    return favorites;
}

/* In percent of the usual. */
static int32_t room_for(const World *world, const Body *body, int32_t favorites) {
    if (body_is_plant(body)) {
        return 100;
    }
    if (world_lifestyle(world, body) == LIFESTYLE_DECOMPOSER) {
        return 100 * litter_around(world, body->position) / ROOMY_LITTER;
    }
    return world_favorite(world, body->species) != SPECIES_UNKNOWN
               ? 100 * favorites / AMPLE_FAVORITES[body->diet]
               : 100;
}

Neighbors neighbors_count(const World *world, const Body *body) {
    const Box area = search_area(&world->grid, body);
    Neighbors neighbors = {.is_counted = 1};
    int32_t favorites = 0;
    neighbors.alive[DIET_CARNIVORE] = body->diet == DIET_CARNIVORE;
    for (int32_t y = area.min.y; y <= area.max.y; y += CHUNK_CELLS) {
        for (int32_t x = area.min.x; x <= area.max.x; x += CHUNK_CELLS) {
            const Box tile = {{x, y}, {x + CHUNK_CELLS - 1, y + CHUNK_CELLS - 1}};
            favorites += count_in(world, body, box_intersect(tile, area), &neighbors);
        }
    }
    neighbors.extra_room =
        (int16_t)int_min(room_for(world, body, favorites) - 100, MOST_EXTRA_ROOM);
    return neighbors;
}

Neighbors neighbors_of(const World *world, const Body *animal) {
    const Neighbors last = world_animal_of(world, animal)->neighbors;
    return last.is_counted || !neighbors_matter(&world->rules, animal->diet)
               ? last
               : neighbors_count(world, animal);
}

Refusal neighbors_refusal(const Rules *rules, Diet diet, Neighbors neighbors) {
    if (diet == DIET_CARNIVORE && neighbors_lack_prey(rules, neighbors)) {
        return REFUSED_TOO_FEW_PREY;
    }
    return crowding_limit(rules, diet) > 0 &&
                   neighbors.crowding > neighbors_room(rules, diet, neighbors)
               ? REFUSED_CROWDED
               : ACCEPTED;
}
