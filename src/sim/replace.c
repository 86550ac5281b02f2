#include "sim/commands.h"

#include "sim/core/state.h"
#include "sim/ecology/moisture.h"
#include "sim/phases/phases.h"

#include <string.h>

static bool has_same_terrain(const Chunk *a, const Chunk *b) {
    const size_t size = sizeof a->layers[LAYER_ROCK];
    return memcmp(a->layers[LAYER_TERRAIN], b->layers[LAYER_TERRAIN], size) == 0 &&
           memcmp(a->layers[LAYER_ROCK], b->layers[LAYER_ROCK], size) == 0 &&
           memcmp(&a->log, &b->log, sizeof a->log) == 0 &&
           memcmp(a->moss.damp, b->moss.damp, sizeof a->moss.damp) == 0;
}

static void carry_moss_version(Moss *moss, const Moss *before) {
    moss->version = before->version + (memcmp(moss->patches, before->patches, MOSS_BYTES) != 0);
}

static void carry_versions(Grid *grid, const Grid *old) {
    assert(point_equal(grid->chunks, old->chunks));
    grid->terrain_version = old->terrain_version;
    for (int32_t i = 0; i < grid->chunks.x * grid->chunks.y; i++) {
        Chunk *chunk = grid->table[i];
        const Chunk *before = old->table[i];
        if (chunk != NULL) {
            chunk->terrain_version = before != NULL && has_same_terrain(chunk, before)
                                         ? before->terrain_version
                                         : ++grid->terrain_version;
        }
        if (chunk != NULL && before != NULL) {
            carry_moss_version(&chunk->moss, &before->moss);
        }
    }
}

void world_replace(World *world, World *other) {
    World old = *world;
    *world = *other;
    carry_versions(&world->grid, &old.grid);
    world->recorded = old.recorded;
    world->watched_body = old.watched_body;
    world->watched_species = old.watched_species;
    world->keeps_events = old.keeps_events;
    world->stopwatch = old.stopwatch;
    world->pool = old.pool;
    old.pool = other->pool;
    *other = old;
    world_destroy(other);
}

void world_replace_rules(World *world, const Rules *rules) {
    world->rules = *rules;
    world->sky = world_sky(world);
    topsoil_lay(world);
    if (world->teleporters.count != rules->teleporters) {
        world->teleporters.count = 0;
        create_teleporters(world);
    }
}
