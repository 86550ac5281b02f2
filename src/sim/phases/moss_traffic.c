/* What animals do to moss: feet wear it away, and corpses feed it. Wearing only subtracts, feeding
 * only adds, and one is over before the other begins, so the order of the bodies plays no part. */
#include "sim/phases/parallel_pass.h"
#include "sim/phases/phases.h"

enum {
    WEAR = 4,           /* shared by the two patches that a walker passes between */
    FEEDING_TICKS = 4,  /* between the times that a corpse feeds the moss */
    FEEDING_REACH = 52, /* pixels */
};

static inline void thicken(World *world, Point patch, int32_t by) {
    const Grid *grid = &world->grid;
    Point at = chunk_of_patch(patch);
    if ((uint32_t)at.x >= (uint32_t)grid->chunks.x || (uint32_t)at.y >= (uint32_t)grid->chunks.y) {
        if (!grid->space.wraps) {
            return;
        }
        at = (Point){int_wrap(at.x, grid->chunks.x), int_wrap(at.y, grid->chunks.y)};
    }
    Chunk *chunk = grid->table[grid_index_of(grid, at)];
    if (chunk != NULL) {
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

static inline bool is_steep_stride(const Body *body) {
    return body->stride.y * body->stride.y > body->stride.x * body->stride.x;
}

static Track track_of(const Body *body) {
    const Point stride = {body->stride.x, body->stride.y};
    const Point end = point_subtract(body->position, (Point){PATCH_SIZE / 2, PATCH_SIZE / 2});
    const bool is_steep = is_steep_stride(body);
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

/* Whether its track crosses a column. */
static inline bool wears(const World *world, const Body *body) {
    (void)world;
    const bool is_steep = is_steep_stride(body);
    const int32_t end = (is_steep ? body->position.y : body->position.x) - PATCH_SIZE / 2;
    return (end ^ (end - (is_steep ? body->stride.y : body->stride.x))) >> PATCH_SHIFT != 0;
}

DEFINE_PARALLEL_PASS(find_wearers, wears)

/* A patch's chance falls with its distance, to none at FEEDING_REACH. */
static void feed(World *world, const Body *corpse) {
    _Static_assert(2 * FEEDING_REACH / PATCH_SIZE < sizeof(uint64_t), "a row's rolls fit a word");
    Dice dice = world_dice(world, corpse->id, PURPOSE_MOSS);
    const Point center = point_subtract(corpse->position, (Point){PATCH_SIZE / 2, PATCH_SIZE / 2});
    const Point first = patch_of(box_around(center, FEEDING_REACH - PATCH_SIZE).min);
    const Point last = patch_of(box_around(center, FEEDING_REACH).max);
    for (Point patch = first; patch.y <= last.y; patch.y++) {
        uint64_t rolls = dice_next(&dice);
        for (patch.x = first.x; patch.x <= last.x; patch.x++, rolls >>= 8) {
            const Point way = point_subtract(point_scale(patch, PATCH_SIZE), center);
            if (256 * point_norm(way) < (int64_t)(rolls & 255) * FEEDING_REACH * FEEDING_REACH) {
                thicken(world, patch, 1);
            }
        }
    }
}

static inline bool feeds(const World *world, const Body *body) {
    (void)world;
    return body->state == BODY_CORPSE && body->rot % FEEDING_TICKS == 1;
}

DEFINE_PARALLEL_PASS(find_feeders, feeds)

void tread_moss(World *world) {
    const Body *animals = world->bodies[ANIMALS].items;
    const BitSet *wearers = parallel_pass(world, ANIMALS, find_wearers);
    FOR_EACH_MEMBER(i, wearers) {
        const Lifestyle lifestyle = world_lifestyle(world, &animals[i]);
        if (lifestyle != LIFESTYLE_FLIER && lifestyle != LIFESTYLE_SNAIL) {
            wear(world, &animals[i]);
        }
    }
    const BitSet *feeders = parallel_pass(world, ANIMALS, find_feeders);
    FOR_EACH_MEMBER(i, feeders) {
        feed(world, &animals[i]);
    }
}
