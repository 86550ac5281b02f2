/* Feet wear moss away, corpses feed it, and it spreads. Wearing only subtracts and feeding only
 * adds, and each is over before the next begins, so the order of the bodies plays no part. */
#include "sim/moss_bed.h"
#include "sim/phases.h"
#include "sim/sifting.h"

enum {
    WEAR = 2,           /* shared by the two patches that a walker passes between */
    FEEDING_TICKS = 3,  /* between the times that a corpse feeds the moss */
    FEEDING_REACH = 52, /* pixels */
    VISIT_TICKS = 16,   /* between the visits to a chunk */
    VISITS = 4,         /* in which each of its patches has one turn */
    SPORE_ODDS = 64,
};

static Chunk *chunk_holding(World *world, Point patch) {
    Grid *grid = &world->grid;
    const Point pixel = space_wrap(&grid->space, point_scale(patch, PATCH_SIZE));
    return box_holds(space_box(&grid->space), pixel)
               ? grid->table[grid_index_of(grid, chunk_of_pixel(pixel))]
               : NULL;
}

static void thicken(World *world, Point patch, int32_t by) {
    Chunk *chunk = by != 0 ? chunk_holding(world, patch) : NULL;
    if (chunk != NULL && (by < 0 || patch_has_soil(chunk, patch_within_chunk(patch)))) {
        moss_thicken(&chunk->moss, patch_within_chunk(patch), by);
    }
}

/* A body's last stride, with x as its longer axis, in pixels from the middle of patch (0, 0). */
typedef struct {
    Point from, to;
    bool is_steep; /* and so has its axes swapped */
} Track;

static Point swap_if(bool swaps, Point point) {
    return swaps ? (Point){point.y, point.x} : point;
}

static inline Track track_of(const Body *body) {
    const Point stride = {body->stride.x, body->stride.y};
    const Point end = point_subtract(body->position, (Point){PATCH_SIZE / 2, PATCH_SIZE / 2});
    const bool is_steep = abs(stride.y) > abs(stride.x);
    return (Track){swap_if(is_steep, point_subtract(end, stride)), swap_if(is_steep, end),
                   is_steep};
}

/* As a smooth line is drawn: at each column of patches that the track crosses, the nearer of the
 * two beside it takes more of the wear. */
static void wear(World *world, const Body *body) {
    const Track track = track_of(body);
    const Point way = point_subtract(track.to, track.from);
    const int32_t last = int_max(track.from.x, track.to.x) >> PATCH_SHIFT;
    for (int32_t x = (int_min(track.from.x, track.to.x) >> PATCH_SHIFT) + 1; x <= last; x++) {
        const int32_t y = track.from.y + way.y * (x * PATCH_SIZE - track.from.x) / way.x;
        const int32_t second = ((y & (PATCH_SIZE - 1)) * WEAR + PATCH_SIZE / 2) / PATCH_SIZE;
        thicken(world, swap_if(track.is_steep, (Point){x, y >> PATCH_SHIFT}), second - WEAR);
        thicken(world, swap_if(track.is_steep, (Point){x, (y >> PATCH_SHIFT) + 1}), -second);
    }
}

static inline bool wears(const World *world, const Body *body) {
    (void)world;
    const Track track = track_of(body);
    return body_is_alive(body) && track.from.x >> PATCH_SHIFT != track.to.x >> PATCH_SHIFT;
}

DEFINE_SIEVE(find_wearers, wears)

/* A patch's chance falls with its distance. */
static void feed(World *world, const Body *corpse) {
    Dice dice = world_dice(world, corpse->id, PURPOSE_MOSS);
    const Box pixels = box_around(corpse->position, FEEDING_REACH - PATCH_SIZE / 2);
    const Box patches = {patch_of(pixels.min), patch_of(pixels.max)};
    for (Point patch = patches.min; patch.y <= patches.max.y; patch.y++) {
        for (patch.x = patches.min.x; patch.x <= patches.max.x; patch.x++) {
            const Point middle =
                point_add(point_scale(patch, PATCH_SIZE), (Point){PATCH_SIZE / 2, PATCH_SIZE / 2});
            if (point_norm(space_offset(&world->grid.space, corpse->position, middle)) <
                dice_range(&dice, 1, FEEDING_REACH * FEEDING_REACH)) {
                thicken(world, patch, 1);
            }
        }
    }
}

static inline bool feeds(const World *world, const Body *body) {
    (void)world;
    return body->state == BODY_CORPSE && body->rot % FEEDING_TICKS == 1;
}

DEFINE_SIEVE(find_feeders, feeds)

typedef struct {
    const World *world;
    Chunk *chunk;
    Point corner; /* patches */
    MossBed bed;
    Dice dice;
} Visit;

static int32_t thickness_near(const Visit *visit, Point patch) {
    return (uint32_t)(patch.x | patch.y) < CHUNK_PATCHES
               ? moss_thickness(&visit->chunk->moss, patch)
               : world_moss(visit->world, point_add(visit->corner, patch));
}

/* Moss that has moss around it grows surely, and bare ground is slow to heal. */
static bool takes_hold(Visit *visit, Point patch, int32_t thickness) {
    enum { OWN_WEIGHT = 4, SURE = 32 };
    const int32_t vigor = OWN_WEIGHT * thickness +
                          thickness_near(visit, (Point){patch.x - 1, patch.y}) +
                          thickness_near(visit, (Point){patch.x + 1, patch.y}) +
                          thickness_near(visit, (Point){patch.x, patch.y - 1}) +
                          thickness_near(visit, (Point){patch.x, patch.y + 1});
    if (vigor == 0) {
        return dice_one_in(&visit->dice, SPORE_ODDS);
    }
    return dice_range(&visit->dice, 1, SURE) <= vigor + 4 * moss_bed_wetness(&visit->bed, patch);
}

static void take_turn(Visit *visit, Point patch) {
    enum { WITHERING_ODDS = 3 };
    Moss *moss = &visit->chunk->moss;
    const int32_t thickness = moss_thickness(moss, patch);
    const int32_t borne = moss_bed_bears(&visit->bed, patch);
    if (!patch_has_soil(visit->chunk, patch)) {
        moss_thicken(moss, patch, -thickness);
    } else if (thickness < borne && takes_hold(visit, patch, thickness)) {
        moss_thicken(moss, patch, 1);
    } else if (thickness > borne && dice_one_in(&visit->dice, WITHERING_ODDS)) {
        moss_thicken(moss, patch, -1);
    }
}

/* One patch of each run of VISITS has its turn, in an order that shows no pattern. */
static void pay_visit(World *world, int32_t index, uint64_t lottery) {
    const Point at = grid_chunk_at(&world->grid, index);
    Visit visit = {world, world->grid.table[index], point_scale(at, CHUNK_PATCHES),
                   .dice = {hash_add(lottery, (uint64_t)index)}};
    moss_bed_lay(&visit.bed, &world->grid.space, world->seed, at, &visit.chunk->moss);
    moss_bed_water(&visit.bed, &world->grid, at);
    const uint64_t round = (uint64_t)world->tick / VISIT_TICKS;
    for (int32_t y = 0; y < CHUNK_PATCHES; y++) {
        uint64_t order = hash_add((uint64_t)index * CHUNK_PATCHES, (uint64_t)y);
        for (int32_t x = 0; x < CHUNK_PATCHES; x += VISITS, order /= VISITS) {
            take_turn(&visit, (Point){x + (int32_t)((order + round) % VISITS), y});
        }
    }
}

/* The visits of one tick are scattered, so that no wave of growth sweeps the world. */
static void spread(World *world) {
    const uint64_t lottery = world_lottery(world, PURPOSE_MOSS);
    for (int32_t i = 0; i < world->grid.present.count; i++) {
        const int32_t index = world->grid.present.items[i];
        const uint64_t delay = (uint64_t)index * HASH_GOLDEN / (UINT64_MAX / VISIT_TICKS + 1);
        if (delay == (uint64_t)world->tick % VISIT_TICKS) {
            pay_visit(world, index, lottery);
        }
    }
}

void tend_moss(World *world) {
    const Body *animals = world->bodies[ANIMALS].items;
    const BitSet *wearers = sift(world, ANIMALS, find_wearers);
    FOR_EACH_MEMBER(i, wearers) {
        wear(world, &animals[i]);
    }
    const BitSet *feeders = sift(world, ANIMALS, find_feeders);
    FOR_EACH_MEMBER(i, feeders) {
        feed(world, &animals[i]);
    }
    spread(world);
}
