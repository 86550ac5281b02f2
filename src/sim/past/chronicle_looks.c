/* How animals have come to look: shades that take over their ground, and traits that move. */
#include "sim/past/chronicle_parts.h"

enum {
    FEWEST = 20,       /* animals, for a share or a mean to count */
    FEWEST_IN_JAR = 7, /* for a share */
    OPEN_PERCENT = 50,
    TAKEN_PERCENT = 80,
    TAKING_SURVEYS = 3,
    LOSING_SURVEYS = 12,
    MOST_SPOTS = 200, /* that are compared, to find where a shade is thickest */
    NEAR = 256,       /* pixels */
    SHORE = 128,      /* pixels from water */
    TRAIT_MOVE = 5,   /* points */
    TRAIT_QUIET_TICKS = 1500,
};

static const Shade HIDDEN[SIDE_COUNT] = {SHADE_PALE, SHADE_DARK};

typedef struct {
    int32_t alive;
    int32_t standing[SIDE_COUNT], hidden[SIDE_COUNT];
    int64_t points[TRAIT_COUNT];
} Tally;

typedef struct {
    BodyId id;
    Point position;
} Spot;

typedef ARRAY(Spot) SpotArray;

/* SIDE_COUNT for the ground in between. */
static Side side_of(const World *world, const Body *body) {
    static const Side SIDES[GROUND_KIND_COUNT] = {SIDE_DRY, SIDE_COUNT, SIDE_WET};
    return SIDES[ground_kind(world_soil_under(world, body).moisture)];
}

static int compare_spots(const void *a, const void *b) {
    return id_compare(((const Spot *)a)->id, ((const Spot *)b)->id);
}

/* An even sample of those that have the shade and stand on its ground. The caller frees it. */
static SpotArray list_hidden(const World *world, int32_t species, Side side) {
    SpotArray spots = {0};
    FOR_EACH_BODY(body, world, ANIMALS) {
        if (body->species == species && body_is_alive(body) && body->shade == HIDDEN[side] &&
            side_of(world, body) == side) {
            ARRAY_PUSH(&spots, (Spot){body->id, body->position});
        }
    }
    if (spots.count > 0) {
        qsort(spots.items, (size_t)spots.count, sizeof(Spot), compare_spots);
    }
    const int32_t kept = int_min(spots.count, MOST_SPOTS);
    for (int32_t i = 0; i < kept; i++) {
        spots.items[i] = spots.items[(int64_t)i * spots.count / kept];
    }
    spots.count = kept;
    return spots;
}

static Point thickest_of(const World *world, const SpotArray *spots) {
    Point thickest = {0, 0};
    int32_t most = 0;
    for (int32_t i = 0; i < spots->count; i++) {
        const Point at = spots->items[i].position;
        int32_t near = 0;
        for (int32_t other = 0; other < spots->count; other++) {
            const Point way = space_offset(&world->grid.space, at, spots->items[other].position);
            near += point_extent(way) <= NEAR;
        }
        thickest = near > most ? at : thickest;
        most = int_max(most, near);
    }
    return thickest;
}

static bool is_by_water(const World *world, Point point) {
    enum { STEP = SHORE / 4 };
    for (int32_t y = -SHORE; y <= SHORE; y += STEP) {
        for (int32_t x = -SHORE; x <= SHORE; x += STEP) {
            if (world_terrain(world, point_add(point, (Point){x, y})) == TERRAIN_WATER) {
                return true;
            }
        }
    }
    return false;
}

/* If most are by the water, it keeps only those. */
static bool keep_to_shores(const World *world, SpotArray *spots) {
    SpotArray ashore = {0};
    for (int32_t i = 0; i < spots->count; i++) {
        if (is_by_water(world, spots->items[i].position)) {
            ARRAY_PUSH(&ashore, spots->items[i]);
        }
    }
    const bool are_most = 2 * ashore.count > spots->count;
    if (are_most) {
        ARRAY_COPY(spots, &ashore);
    }
    free(ashore.items);
    return are_most;
}

static void tell_of_takeover(World *world, int32_t species, Side side, const Tally *tally) {
    SpotArray spots = list_hidden(world, species, side);
    EntryKind kind = ENTRY_PALE_ON_DRY;
    if (side == SIDE_WET) {
        kind = keep_to_shores(world, &spots) ? ENTRY_DARK_ON_SHORES : ENTRY_DARK_ON_WET;
    }
    chronicle_write(world,
                    (ChronicleEntry){kind, .has_place = true, .place = thickest_of(world, &spots),
                                     .species = species, .shade = HIDDEN[side],
                                     .before = chronicle_notes(world, species)->holds[side].percent,
                                     .after = tally->hidden[side], .among = tally->standing[side]});
    free(spots.items);
}

static void watch_hold(World *world, int32_t species, Side side, const Tally *tally) {
    Hold *hold = &chronicle_notes(world, species)->holds[side];
    if (tally->standing[side] < (world->is_jar ? FEWEST_IN_JAR : FEWEST)) {
        hold->streak = 0;
        return;
    }
    const int32_t percent = 100 * tally->hidden[side] / tally->standing[side];
    if (hold->state == HOLD_OPEN) {
        hold->streak = percent >= TAKEN_PERCENT ? hold->streak + 1 : 0;
        if (hold->streak >= TAKING_SURVEYS) {
            tell_of_takeover(world, species, side, tally);
            *hold = (Hold){HOLD_TAKEN, 0, 0};
        }
        return;
    }
    hold->streak = percent <= OPEN_PERCENT ? hold->streak + 1 : 0;
    if (hold->streak >= (hold->state == HOLD_TAKEN ? LOSING_SURVEYS : 1)) {
        *hold = (Hold){HOLD_OPEN, 0, percent};
    }
}

static int32_t mean_of(const Tally *tally, Trait trait) {
    return (int32_t)((tally->points[trait] + tally->alive / 2) / tally->alive);
}

/* Points that one trait gains, others lose. So only the farthest move is told. */
static void watch_traits(World *world, int32_t species, const Tally *tally) {
    Chronicle *chronicle = world->past.chronicle;
    SpeciesNotes *notes = chronicle_notes(world, species);
    TraitMeans *means = &notes->means;
    const bool is_known = means->is_known && means->build == world->rebuilt_after[species];
    Trait farthest = 0;
    int32_t move = 0;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        const int32_t distance = abs(mean_of(tally, trait) - means->points[trait]);
        farthest = distance > move ? trait : farthest;
        move = int_max(move, distance);
    }
    const bool tells = is_known && move >= TRAIT_MOVE && world->tick >= chronicle->next_trait;
    if (tells) {
        chronicle_write(world,
                        (ChronicleEntry){ENTRY_TRAIT, .has_place = true,
                                         .place = notes->fortunes.last_seen, .species = species,
                                         .trait = farthest, .before = means->points[farthest],
                                         .after = mean_of(tally, farthest), .among = tally->alive,
                                         .span = ticks_since(world, means->since)});
        chronicle->next_trait = world->tick + TRAIT_QUIET_TICKS;
    }
    if (tells || !is_known) {
        *means = (TraitMeans){true, world->rebuilt_after[species], .since = world->tick};
        for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
            means->points[trait] = mean_of(tally, trait);
        }
    }
}

static void count_animal(Tally *tally, const Body *body, Side side) {
    tally->alive++;
    if (side != SIDE_COUNT) {
        tally->standing[side]++;
        tally->hidden[side] += body->shade == HIDDEN[side];
    }
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        tally->points[trait] += body->traits[trait];
    }
}

void looks_survey(World *world) {
    const bool has_shades = rules_have_blending(&world->rules);
    if (!has_shades && world->rules.mutation == 0) {
        return;
    }
    Tally tallies[WORLD_MAX_SPECIES] = {{0}};
    FOR_EACH_BODY(body, world, ANIMALS) {
        if (body_is_alive(body)) {
            count_animal(&tallies[body->species], body,
                         has_shades ? side_of(world, body) : SIDE_COUNT);
        }
    }
    for (int32_t i = 0; i < world->species.count; i++) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            watch_hold(world, i, side, &tallies[i]);
        }
        if (world->rules.mutation > 0 && tallies[i].alive >= FEWEST) {
            watch_traits(world, i, &tallies[i]);
        }
    }
}
