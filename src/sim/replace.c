#include "sim/commands.h"

#include "sim/core/state.h"
#include "sim/ecology/moisture.h"
#include "sim/phases/phases.h"
#include "sim/turn/brain_log.h"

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
    const int32_t teleporters = world->rules.teleporters;
    world->rules = *rules;
    world->sky = world_sky(world);
    topsoil_lay(world);
    if (teleporters != rules->teleporters) {
        world->teleporters.count = 0;
        create_teleporters(world, rules->teleporters);
    }
}

static bool has_same_build(const Species *a, const Species *b) {
    return a->diet == b->diet && a->size == b->size && a->lifestyle == b->lifestyle &&
           memcmp(a->traits, b->traits, sizeof a->traits) == 0;
}

void world_replace_species(World *world, int32_t index, const Species *successor) {
    Species *species = &world->species.items[index];
    if (!has_same_build(species, successor)) {
        world->rebuilt_after[index] = world->last_id;
    }
    if (species->brain.fingerprint != successor->brain.fingerprint) {
        brain_log_note_reload(world, index);
    }
    species_retain(successor);
    species_release(species);
    *species = *successor;
    world_match_favorites(world);
    faults_forget(world, index);
}
