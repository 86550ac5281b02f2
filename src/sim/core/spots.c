#include "sim/core/spots.h"

#include "base/bits.h"
#include "sim/core/enclosure.h"

bool spot_try(const World *world, Body *body, Point pixel) {
    body->position = space_wrap(&world->grid.space, cell_origin(cell_of(pixel)));
    return !grid_any(&world->grid, LAYER_SOLID, body_square(body));
}

bool spot_try_anywhere(const World *world, Body *body, Dice *dice) {
    const Grid *grid = &world->grid;
    const int32_t margin = grid->space.wraps ? 0 : body_cell_radius(body);
    const Box land = box_grow(box_cells(world_spawn_area(world)), -margin);
    Point cell;
    cell.x = dice_range(dice, land.min.x, land.max.x);
    cell.y = dice_range(dice, land.min.y, land.max.y);
    return spot_try(world, body, cell_origin(cell));
}

bool spot_try_around(const World *world, Body *body, Point center, int32_t range, Dice *dice) {
    /* In whole cells, or rounding down would drift every lineage north-west. */
    const int32_t cells = range / CELL_SIZE;
    Point cell = cell_of(center);
    cell.x += dice_range(dice, -cells, cells);
    cell.y += dice_range(dice, -cells, cells);
    return spot_try(world, body, cell_origin(cell));
}

bool spot_find(const World *world, Body *body, Dice *dice) {
    for (int32_t i = 0; i < SPOT_TRIES; i++) {
        if (spot_try_anywhere(world, body, dice)) {
            return true;
        }
    }
    return false;
}

bool spot_try_afloat(const World *world, Body *body, Point pixel, bool crosses_water) {
    return spot_try(world, body, pixel) ||
           (crosses_water && !grid_is_closed(&world->grid, body_square(body), true));
}

static bool try_with_vacated(const World *world, Body *body, Point pixel, Box vacated,
                             bool crosses_water) {
    if (spot_try_afloat(world, body, pixel, crosses_water)) {
        return true;
    }
    if (box_is_empty(vacated)) {
        return false;
    }
    const Box square = body_square(body);
    const Box shared =
        box_intersect(square, space_cells_near(&world->grid.space, vacated, square.min));
    uint64_t rows[2 * MAX_CELL_RADIUS + 1];
    grid_read_closed(&world->grid, square, crosses_water, rows);
    uint64_t in_the_way = 0;
    for (int32_t y = square.min.y; y <= square.max.y; y++) {
        const uint64_t own =
            box_holds(shared, (Point){shared.min.x, y})
                ? bits_span(shared.min.x - square.min.x, shared.max.x - square.min.x)
                : 0;
        in_the_way |= rows[y - square.min.y] & ~own;
    }
    return in_the_way == 0;
}

bool spot_find_nearest(const World *world, Body *body, Point pixel, Box vacated,
                       bool crosses_water) {
    int64_t nearest = SPOT_SNAP * SPOT_SNAP + 1;
    Point best = pixel;
    for (Point offset = {-SPOT_SNAP, -SPOT_SNAP}; offset.y <= SPOT_SNAP; offset.y++) {
        for (offset.x = -SPOT_SNAP; offset.x <= SPOT_SNAP; offset.x++) {
            const Point candidate = point_add(pixel, cell_origin(offset));
            if (point_norm(offset) < nearest &&
                try_with_vacated(world, body, candidate, vacated, crosses_water)) {
                nearest = point_norm(offset);
                best = candidate;
            }
        }
    }
    return try_with_vacated(world, body, best, vacated, crosses_water);
}

bool spot_find_nearest_on_foot(World *world, Body *body, Point pixel) {
    Point home;
    if (!enclosure_find_foothold(&world->grid, cell_of(pixel), &home)) {
        return false;
    }
    const int64_t too_far = SPOT_SNAP * SPOT_SNAP + 1;
    int64_t nearest = too_far;
    Point best = pixel;
    for (Point offset = {-SPOT_SNAP, -SPOT_SNAP}; offset.y <= SPOT_SNAP; offset.y++) {
        for (offset.x = -SPOT_SNAP; offset.x <= SPOT_SNAP; offset.x++) {
            if (point_norm(offset) < nearest &&
                spot_try(world, body, point_add(pixel, cell_origin(offset))) &&
                enclosure_joins(&world->grid, home, cell_of(body->position))) {
                nearest = point_norm(offset);
                best = body->position;
            }
        }
    }
    return nearest < too_far && spot_try(world, body, best);
}

Verdict spot_obstruction(const World *world, const Body *body) {
    const Box square = body_square(body);
    if (!is_wholly_awake(&world->endless.awake_area, square)) {
        return VERDICT_ASLEEP;
    }
    if (!grid_any(&world->grid, LAYER_TERRAIN, square)) {
        return VERDICT_CROWDED;
    }
    return grid_any(&world->grid, LAYER_ROCK, square) ? VERDICT_ROCK : VERDICT_WATER;
}

/* ---- Seeds */

/* Those that grow in clumps are measured at their full size, so that all have room to reach it. */
static int32_t gap_when_grown(const World *world, const Body *one, const Body *other) {
    const bool clumps = lifestyle_grows_in_clumps(world_lifestyle(world, one)) ||
                        lifestyle_grows_in_clumps(world_lifestyle(world, other));
    const int32_t growth = cell_radius_of(one->adult_radius) - body_cell_radius(one) +
                           cell_radius_of(other->adult_radius) - body_cell_radius(other);
    return body_gap(&world->grid.space, one, other) - (clumps ? growth : 0);
}

/* A thicket's plants stand close to each other, and a fungus to any plant. */
static bool may_share_clump(const World *world, const Body *seed, const Body *other) {
    const Lifestyle own = world_lifestyle(world, seed);
    return own == LIFESTYLE_DECOMPOSER ||
           (own == LIFESTYLE_THICKET && (other->species == seed->species ||
                                         world_lifestyle(world, other) == LIFESTYLE_DECOMPOSER));
}

/* Whether a plant that the seed is not close to is close to `mate`, which the seed is. */
static bool is_beyond_clump(const World *world, const Body *seed, const Body *mate,
                            const BodyRef *found, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const Body *other = world_body_at(world, found[i]);
        if (body_is_plant(other) && gap_when_grown(world, mate, other) <= CLUMP_GAP &&
            gap_when_grown(world, seed, other) > CLUMP_GAP) {
            return true;
        }
    }
    return false;
}

/* A seed is close to every plant of the clump that it joins, so no ring can close in an animal. */
bool spot_keeps_gaps(const World *world, const Body *seed, int32_t kin_gap) {
    const Rules *rules = &world->rules;
    kin_gap = int_max(kin_gap, rules->seed_gap);
    const int32_t across_clump = 2 * CLUMP_GAP + 2 * MAX_CELL_RADIUS + 1;
    const int32_t reach = lifestyle_grows_in_clumps(world_lifestyle(world, seed))
                              ? int_max(kin_gap, across_clump)
                              : kin_gap;
    BodyRef found[GRID_MAX_FOUND];
    const Box centers = box_grow(body_square(seed), reach + MAX_CELL_RADIUS + 2);
    const int32_t count = kin_gap > 0 ? grid_find(&world->grid, centers, found) : 0;
    for (int32_t i = 0; i < count; i++) {
        const Body *other = world_body_at(world, found[i]);
        const int32_t needed = other->species == seed->species ? kin_gap : rules->seed_gap;
        const int32_t gap = body_is_plant(other) ? gap_when_grown(world, seed, other) : needed;
        if (gap < needed && (gap < 0 || gap > CLUMP_GAP || !may_share_clump(world, seed, other) ||
                             is_beyond_clump(world, seed, other, found, count))) {
            return false;
        }
    }
    return true;
}

bool spot_suits_seed(const World *world, const Body *seed) {
    return spot_keeps_gaps(world, seed, world->rules.kin_gap);
}
