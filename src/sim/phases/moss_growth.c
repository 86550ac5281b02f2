/* Moss spreads from moss, up to what the ground bears, and withers where it is thicker than that.
 *
 * A chunk has a visit every VISIT_TICKS, in which half of its patches have a turn: the black
 * squares of a chessboard, and next time the white. Visits go in order, on one thread. */
#include "sim/core/moss_bed.h"
#include "sim/core/state.h"
#include "sim/phases/phases.h"

#include <string.h>

enum {
    VISIT_TICKS = 16,
    OWN_VIGOR = 2, /* for each thickness of the patch's own; a neighbor's counts once */
    WET_VIGOR = 4, /* for each degree of wetness, if there is any moss to spread */
    SURE_VIGOR = 16,
    SPORE_CHANCE = 4, /* in 256, as are the next two */
    BROUGHT_CHANCE = 48,
    WITHERING_CHANCE = 43,
};

/* A chunk's patches, inside a ring of its neighbors'. */
typedef uint8_t Surroundings[CHUNK_PATCHES + 2][CHUNK_PATCHES + 2];

static const Moss *moss_beside(const Grid *grid, Point chunk, Point step) {
    static const Moss BARE;
    const Chunk *neighbor = grid_chunk(grid, point_add(chunk, step));
    return neighbor != NULL ? &neighbor->moss : &BARE;
}

static void survey(Surroundings around, const Grid *grid, Point chunk, const Moss *moss) {
    const int32_t last = CHUNK_PATCHES - 1;
    const Moss *west = moss_beside(grid, chunk, (Point){-1, 0});
    const Moss *east = moss_beside(grid, chunk, (Point){1, 0});
    moss_read_row(moss_beside(grid, chunk, (Point){0, -1}), last, &around[0][1]);
    for (int32_t y = 0; y < CHUNK_PATCHES; y++) {
        around[y + 1][0] = (uint8_t)moss_thickness(west, (Point){last, y});
        moss_read_row(moss, y, &around[y + 1][1]);
        around[y + 1][CHUNK_PATCHES + 1] = (uint8_t)moss_thickness(east, (Point){0, y});
    }
    moss_read_row(moss_beside(grid, chunk, (Point){0, 1}), 0, &around[CHUNK_PATCHES + 1][1]);
}

typedef struct {
    MossBed bed;
    Surroundings around;
    uint8_t spores[CHUNK_PATCHES][CHUNK_PATCHES]; /* the chance in 256 that one takes */
    Dice dice;
    int32_t color; /* of the squares whose turn it is */
} Visit;

/* In bytes and with no branch, so that the compiler can do many patches at once. */
static void grow_row(Visit *restrict visit, int32_t y, uint8_t grown[restrict CHUNK_PATCHES]) {
    uint8_t borne[CHUNK_PATCHES];
    uint8_t rolls[CHUNK_PATCHES];
    moss_bed_row(&visit->bed, y, borne);
    for (size_t x = 0; x < CHUNK_PATCHES; x += sizeof(uint64_t)) {
        memcpy(&rolls[x], &(uint64_t){dice_next(&visit->dice)}, sizeof(uint64_t));
    }
    const uint8_t *north = &visit->around[y][1];
    const uint8_t *row = &visit->around[y + 1][1];
    const uint8_t *south = &visit->around[y + 2][1];
    uint8_t square = (uint8_t)(visit->color + y);
    for (int32_t x = 0; x < CHUNK_PATCHES; x++, square++) {
        const uint8_t own = row[x];
        const uint8_t near =
            (uint8_t)(OWN_VIGOR * own + row[x - 1] + row[x + 1] + north[x] + south[x]);
        const uint8_t vigor = (uint8_t)(near + WET_VIGOR * visit->bed.wetness[y][x]);
        const uint8_t roll = rolls[x];
        const uint8_t spreads = (near > 0) & ((uint8_t)(roll % SURE_VIGOR) < vigor);
        const uint8_t gain = (own < borne[x]) & (spreads | (roll < visit->spores[y][x]));
        const uint8_t loss = (own > borne[x]) & (roll < WITHERING_CHANCE);
        grown[x] = (uint8_t)(own + (gain & square) - (loss & square));
    }
}

/* On sterile soil there are only the spores that water and plants bring. */
static void bring_spores(Visit *visit, const World *world, Point chunk) {
    enum { SOD_PATCHES = CHUNK_PATCHES / CHUNK_SODS };
    for (int32_t y = 0; y < CHUNK_PATCHES; y++) {
        for (int32_t x = 0; x < CHUNK_PATCHES; x++) {
            const Point within = {x / SOD_PATCHES, y / SOD_PATCHES};
            const Sod *sod = world_sod(world, point_add(point_scale(chunk, CHUNK_SODS), within));
            const bool is_wet =
                visit->bed.wetness[y][x] == SHORE_REACH || (sod != NULL && sod->watering > 0);
            visit->spores[y][x] = is_wet ? BROUGHT_CHANCE : 0;
        }
    }
    BodyRef found[GRID_MAX_FOUND];
    const int32_t count = grid_find(&world->grid, chunk_cells(chunk), found);
    for (int32_t i = 0; i < count; i++) {
        const Body *body = world_body_at(world, found[i]);
        if (body_is_plant(body)) {
            const Point patch = {body->position.x / PATCH_SIZE, body->position.y / PATCH_SIZE};
            visit->spores[patch.y % CHUNK_PATCHES][patch.x % CHUNK_PATCHES] = BROUGHT_CHANCE;
        }
    }
}

static void pay_visit(World *world, int32_t index, uint64_t lottery) {
    const Point at = grid_chunk_at(&world->grid, index);
    Chunk *chunk = world->grid.table[index];
    Visit visit;
    visit.dice = (Dice){hash_add(lottery, (uint64_t)index)};
    visit.color = (int32_t)(world->tick / VISIT_TICKS % 2);
    moss_bed_lay(&visit.bed, &world->grid.space, world->seed, at, &chunk->moss);
    moss_bed_block(&visit.bed, chunk);
    moss_bed_water(&visit.bed, &world->grid, at);
    moss_bed_moisten(&visit.bed, world, at);
    if (world->rules.sterile) {
        bring_spores(&visit, world, at);
    } else {
        memset(visit.spores, SPORE_CHANCE, sizeof visit.spores);
    }
    survey(visit.around, &world->grid, at, &chunk->moss);
    for (int32_t y = 0; y < CHUNK_PATCHES; y++) {
        uint8_t grown[CHUNK_PATCHES];
        grow_row(&visit, y, grown);
        if (memcmp(grown, &visit.around[y + 1][1], sizeof grown) != 0) {
            moss_write_row(&chunk->moss, y, grown);
        }
    }
}

void grow_moss(World *world) {
    const uint64_t lottery = world_lottery(world, PURPOSE_MOSS);
    for (int32_t i = 0; i < world->grid.present.count; i++) {
        const int32_t index = world->grid.present.items[i];
        if (grid_is_due(index, world->tick, VISIT_TICKS)) {
            pay_visit(world, index, lottery);
        }
    }
}
