/* A cell is seen if light reaches it from its diagonal neighbor towards the viewer and, where it
 * lies more north or south than east or west, from its vertical neighbor too. Both are in the row
 * before it, so a whole row of shadows is a few operations on one word. */
#include "sim/turn/sight.h"

#include "base/bits.h"

/* Light runs outwards along the viewer's own row, up to the first cell that stops it. */
static uint64_t seen_in_own_row(uint64_t opaque, int32_t reach) {
    const uint64_t west = opaque & bits_span(0, reach);
    const uint64_t east = opaque & bits_span(reach, 2 * reach);
    return bits_span(west != 0 ? bits_highest(west) : 0, east != 0 ? bits_lowest(east) : 2 * reach);
}

/* Water casts no shadow. Nor do bodies on the first ring, but rock does even there. */
static void find_opaque(const Grid *grid, Box window, int32_t reach, int32_t ring,
                        uint64_t *opaque) {
    grid_read(grid, LAYER_SOLID, window, opaque);
    for (int32_t y = reach - ring; y <= reach + ring; y++) {
        opaque[y] &= ~bits_span(reach - ring, reach + ring);
    }
    uint64_t terrain[SIGHT_MAX_ROWS];
    uint64_t rock[SIGHT_MAX_ROWS];
    if (grid_may_have_terrain(grid, window) && grid_read(grid, LAYER_TERRAIN, window, terrain)) {
        grid_read(grid, LAYER_ROCK, window, rock);
        for (int32_t y = 0; y <= 2 * reach; y++) {
            opaque[y] = (opaque[y] & ~terrain[y]) | rock[y];
        }
    }
}

/* Works outwards, on a row to the north and one to the south at a time. */
static void cast_shadows(Survey *survey, const Grid *grid, Point cell) {
    const int32_t reach = survey->reach;
    const int32_t ring = survey->own_radius + 1;
    uint64_t window[SIGHT_MAX_ROWS];
    find_opaque(grid, box_around(cell, reach), reach, ring, window);

    const uint64_t *opaque = &window[reach];
    uint64_t *seen = &survey->rows[SIGHT_MARGIN + reach];
    memset(survey->rows, 0, SIGHT_MARGIN * sizeof *seen);
    memset(&seen[reach + 1], 0, SIGHT_MARGIN * sizeof *seen);
    seen[0] = seen_in_own_row(opaque[0], reach);

    const RowPair none = {0, 0};
    const RowPair west = none | bits_span(0, reach - 1);
    const RowPair middle = none | bits_span(reach, reach);
    const RowPair east = none | bits_span(reach + 1, 2 * reach);
    RowPair inside = none | bits_span(reach - ring, reach + ring);
    RowPair steep = middle;
    RowPair lit = none | (seen[0] & ~opaque[0]);
    for (int32_t distance = 1; distance <= reach; distance++) {
        inside = distance <= ring ? inside : none;
        const RowPair diagonal = (lit >> 1 & west) | (lit & middle) | (lit << 1 & east);
        const RowPair rows = inside | (diagonal & (lit | ~steep));
        seen[-distance] = rows[0];
        seen[distance] = rows[1];
        lit = rows & ~(RowPair){opaque[-distance], opaque[distance]};
        steep |= steep << 1 | steep >> 1;
    }
}

/* The part of a body's square that a scan sweeps, in the coordinates of `seen`. */
static Box swept_cells(const Survey *survey, const Sighting *sighting) {
    const Point viewer = {survey->reach, survey->reach};
    return box_intersect(
        box_around(point_add(viewer, sighting->cells), body_cell_radius(sighting->body)),
        box_around(viewer, survey->reach));
}

/* The margins spare it from clipping the body's square, which is 5 or 7 cells on a side. */
static bool is_in_view(const Survey *survey, Point cells, int32_t radius) {
    const uint64_t *rows = &survey_seen(survey)[survey->reach + cells.y];
    const uint64_t any =
        rows[-radius] | rows[-2] | rows[-1] | rows[0] | rows[1] | rows[2] | rows[radius];
    const uint64_t from_west =
        any << SIGHT_MARGIN >> (SIGHT_MARGIN + survey->reach + cells.x - radius);
    return (from_west & ((UINT64_C(2) << 2 * radius) - 1)) != 0;
}

static bool is_revealed(const Rules *rules, const Sighting *sighting) {
    const SmallOffset stride = sighting->body->stride;
    return rules->reveal_speed > 0 &&
           (sighting->gap <= STRIKE_GAP ||
            point_length((Point){stride.x, stride.y}) >= rules->reveal_speed);
}

/* One roll for each viewer, target and tick, so that looking twice does not help. */
static bool is_hidden(const Rules *rules, Dice viewers, const Sighting *sighting) {
    const Body *body = sighting->body;
    Dice dice = {hash_add(viewers.state, body->id)};
    return dice_range(&dice, 1, 99) <= body_hide_odds(body) * body_is_alive(body) &&
           !is_revealed(rules, sighting);
}

static bool has_spotted(const Animal *hunter, BodyId id) {
    bool is_found = false;
    for (int32_t i = 0; i < MOST_SPOTTED; i++) {
        is_found |= hunter->spotted[i] == id;
    }
    return is_found;
}

/* A chase does not end at the edge of the matching ground, and a hunter that the player drops
 * beside prey goes for it. Without the last case, a race that all matched the ground would starve
 * them. */
static bool is_found_out(const World *world, const Body *hunter, const Sighting *prey) {
    const Animal *animal = world_animal_of(world, hunter);
    return prey->body->wounds > 0 || has_spotted(animal, prey->body->id) ||
           (hunter->generation == 0 && animal->deeds.meals == 0) ||
           (prey->gap == 0 && body_energy_state(hunter) == ENERGY_STARVING);
}

static bool is_quarry(const Body *hunter, const Body *body) {
    return body_is_living_animal(body) && body->species != hunter->species;
}

static bool is_overlooked(const World *world, const Body *hunter, const Sighting *sighting) {
    const Body *body = sighting->body;
    if (!is_quarry(hunter, body) || !world_blends_in(world, body) ||
        is_found_out(world, hunter, sighting)) {
        return false;
    }
    const uint64_t pair = hash_add(hash_add(hash_mix(world->seed), PURPOSE_BLENDING),
                                   (uint64_t)hunter->id << 32 | body->id);
    Dice dice = {hash_add(pair, ((uint64_t)world->tick + pair % BLENDING_TICKS) / BLENDING_TICKS)};
    return dice_range(&dice, 1, 100) <= world->rules.blending;
}

static void drop_overlooked(Survey *survey, const World *world, const Body *hunter) {
    int32_t count = 0;
    for (int32_t i = 0; i < survey->count; i++) {
        survey->sightings[count] = survey->sightings[i];
        count += !is_overlooked(world, hunter, &survey->sightings[i]);
    }
    survey->count = count;
}

/* Each is written down, and then kept or not, since a branch here would be a toss-up. */
static void list_bodies_in_range(Survey *survey, const World *world, const Body *viewer) {
    const Space space = world->grid.space;
    const Point position = viewer->position;
    const Point within_cell = point_subtract(position, cell_origin(cell_of(position)));
    const int32_t own_radius = survey->own_radius;
    const uint32_t sight = (uint32_t)body_sight(viewer);
    BodyRef found[GRID_MAX_FOUND];
    const Box centers = box_around(cell_of(position), survey->reach + 1 + MAX_CELL_RADIUS);
    const int32_t count = grid_find(&world->grid, centers, found);
    Sighting *next = survey->sightings;
    for (int32_t i = 0; i < count; i++) {
        const Body *body = world_body_at(world, found[i]);
        const Point offset = space_offset(&space, position, body->position);
        const Point cells = cell_of(point_add(within_cell, offset));
        const int32_t gap = point_extent(cells) - own_radius - body_cell_radius(body) - 1;
        *next = (Sighting){.body = body, .offset = offset, .cells = cells, .gap = gap};
        next += (uint32_t)gap <= sight; /* the viewer's own is below 0 */
    }
    survey->count = (int32_t)(next - survey->sightings);
    assert(survey->count <= SIGHT_MAX_BODIES);
}

void survey_take(Survey *survey, const World *world, const Body *viewer) {
    survey->own_radius = body_cell_radius(viewer);
    survey->reach = survey->own_radius + body_sight(viewer);
    list_bodies_in_range(survey, world, viewer);
    cast_shadows(survey, &world->grid, cell_of(viewer->position));

    const Dice dice = world_dice(world, viewer->id, PURPOSE_CAMOUFLAGE);
    const Sighting *end = &survey->sightings[survey->count];
    Sighting *next = survey->sightings;
    for (const Sighting *sighting = survey->sightings; sighting < end; sighting++) {
        const Body *body = sighting->body;
        const bool in_view = is_in_view(survey, sighting->cells, body_cell_radius(body));
        *next = *sighting;
        next->in_view = in_view;
        next += !is_hidden(&world->rules, dice, sighting);
    }
    survey->count = (int32_t)(next - survey->sightings);
    if (viewer->diet == DIET_CARNIVORE && rules_have_blending(&world->rules)) {
        drop_overlooked(survey, world, viewer);
    }
}

void survey_note_spotted(const Survey *survey, const World *world, const Body *viewer,
                         Animal *animal) {
    if (viewer->diet != DIET_CARNIVORE || !rules_have_blending(&world->rules)) {
        return;
    }
    BodyId spotted[MOST_SPOTTED] = {0};
    int32_t gaps[MOST_SPOTTED] = {0};
    int32_t count = 0;
    for (const Sighting *seen = survey->sightings; seen < survey->sightings + survey->count;
         seen++) {
        if (!is_quarry(viewer, seen->body) ||
            !(seen->in_view || has_spotted(animal, seen->body->id))) {
            continue;
        }
        int32_t place = count;
        count = int_min(count + 1, MOST_SPOTTED);
        for (; place > 0 && gaps[place - 1] > seen->gap; place--) {
            if (place < MOST_SPOTTED) {
                spotted[place] = spotted[place - 1];
                gaps[place] = gaps[place - 1];
            }
        }
        if (place < MOST_SPOTTED) {
            spotted[place] = seen->body->id;
            gaps[place] = seen->gap;
        }
    }
    memcpy(animal->spotted, spotted, sizeof spotted);
}

const Sighting *survey_look_up(const Survey *survey, BodyId id) {
    for (int32_t i = 0; i < survey->count; i++) {
        if (survey->sightings[i].body->id == id) {
            return &survey->sightings[i];
        }
    }
    return NULL;
}

/* How many cells a sweep from the viewer's own cell passes before it comes to this one. */
static int32_t sweep_position(Point cell) {
    const int32_t ring = point_extent(cell);
    const int32_t inner_cells = (2 * ring - 1) * (2 * ring - 1);
    const int32_t from_corner = 2 * ring + cell.x + cell.y;
    const bool north_or_east = cell.y == -ring || cell.x == ring;
    return inner_cells + (north_or_east ? from_corner : 8 * ring - from_corner);
}

static int32_t first_met(const Survey *survey, const Sighting *sighting) {
    const Box cells = swept_cells(survey, sighting);
    int32_t first = INT32_MAX;
    for (int32_t y = cells.min.y; y <= cells.max.y; y++) {
        for (int32_t x = cells.min.x; x <= cells.max.x; x++) {
            if ((survey_seen(survey)[y] & bits_span(x, x)) != 0) {
                const Point cell = {x - survey->reach, y - survey->reach};
                first = int_min(first, sweep_position(cell));
            }
        }
    }
    return first;
}

int32_t survey_scan(const Survey *survey, const Sighting *found[SIGHT_MAX_BODIES]) {
    int32_t positions[SIGHT_MAX_BODIES];
    int32_t count = 0;
    for (int32_t i = 0; i < survey->count; i++) {
        const Sighting *sighting = &survey->sightings[i];
        if (!sighting->in_view) {
            continue;
        }
        const int32_t position = first_met(survey, sighting);
        int32_t place = count++;
        for (; place > 0 && positions[place - 1] > position; place--) {
            positions[place] = positions[place - 1];
            found[place] = found[place - 1];
        }
        positions[place] = position;
        found[place] = sighting;
    }
    return count;
}
