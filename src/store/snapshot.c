#include "store/snapshot.h"

#include "base/message.h"
#include "mind/instinct.h"
#include "sim/codec/records.h"
#include "sim/core/bodies.h"
#include "sim/ecology/moisture.h"
#include "sim/endless.h"
#include "store/chunk_codec.h"
#include "store/species_blob.h"

enum { FIRST_SPECIES = 1, CHUNK_BATCH = 256 };

static int32_t first_chunk(const Snapshot *snapshot) {
    return FIRST_SPECIES + snapshot->species_count;
}

Snapshot *snapshot_create(int32_t species_count, int32_t part_count) {
    assert(species_count >= 0 && species_count <= WORLD_MAX_SPECIES && part_count > species_count);
    Snapshot *snapshot = memory_allocate(1, sizeof *snapshot + (size_t)part_count * sizeof(Blob *));
    atomic_init(&snapshot->holders, 1);
    snapshot->species_count = species_count;
    snapshot->part_count = part_count;
    return snapshot;
}

Snapshot *snapshot_retain(Snapshot *snapshot) {
    atomic_fetch_add(&snapshot->holders, 1);
    return snapshot;
}

void snapshot_release(Snapshot *snapshot) {
    if (snapshot != NULL && atomic_fetch_sub(&snapshot->holders, 1) == 1) {
        for (int32_t i = 0; i < snapshot->part_count; i++) {
            blob_release(snapshot->parts[i]);
        }
        for (int32_t i = 0; i < snapshot->sleepers.count; i++) {
            swapped_chunk_release(snapshot->sleepers.items[i].swapped);
        }
        free(snapshot->sleepers.items);
        chunk_swap_release(snapshot->swap);
        free(snapshot);
    }
}

/* The part of `other` that stands for the same thing, or NULL. */
static Blob *counterpart(const Snapshot *snapshot, int32_t part, const Snapshot *other) {
    if (other == NULL) {
        return NULL;
    }
    if (part < first_chunk(snapshot)) {
        return part < first_chunk(other) ? other->parts[part] : NULL;
    }
    part += first_chunk(other) - first_chunk(snapshot);
    return part < other->part_count ? other->parts[part] : NULL;
}

static size_t weigh_superseded(const SleepingChunkArray *old, const SleepingChunkArray *fresh) {
    size_t size = 0;
    for (int32_t i = 0, j = 0; i < old->count; i++) {
        const SwappedChunk *swapped = old->items[i].swapped;
        while (j < fresh->count && fresh->items[j].swapped != swapped &&
               fresh->items[j].swapped->chunk < swapped->chunk) {
            j++;
        }
        if (j < fresh->count && fresh->items[j].swapped == swapped) {
            j++;
        } else {
            size += (size_t)swapped->kibibytes * 1024;
        }
    }
    return size;
}

size_t snapshot_footprint(const Snapshot *snapshot, const Snapshot *other) {
    size_t size = sizeof *snapshot + (size_t)snapshot->part_count * sizeof(Blob *);
    size += (size_t)snapshot->sleepers.capacity * sizeof(SleepingChunk);
    size += other != NULL ? weigh_superseded(&other->sleepers, &snapshot->sleepers) : 0;
    for (int32_t i = 0; i < snapshot->part_count; i++) {
        if (snapshot->parts[i] != counterpart(snapshot, i, other)) {
            size += blob_footprint(snapshot->parts[i]);
        }
    }
    return size;
}

static bool is_within_limit(const Snapshot *snapshot) {
    uint64_t size = 0;
    for (int32_t i = 0; i < snapshot->part_count; i++) {
        size += snapshot->parts[i] != NULL ? snapshot->parts[i]->size : 0;
    }
    return size <= SNAPSHOT_MAX_SIZE;
}

typedef struct {
    const World *world;
    const Snapshot *like;
    Snapshot *snapshot;
    _Atomic(const char *) fault; /* any of those found */
    atomic_size_t arrays;
} Packing;

static Blob *pack_chunk(Coder *coder, const World *world, int32_t index, Blob *like) {
    if (!world->endless.awake_area.is_endless) {
        chunk_write(&coder->codec, world, index);
        return coder_pack(coder, like);
    }
    const ChunkData data = chunk_data_borrow(world, grid_chunk_at(&world->grid, index));
    Blob *blob = chunk_data_pack(coder, world, data, like);
    free(data.bodies.items);
    return blob;
}

static void pack_chunks(void *context, int32_t first, int32_t end) {
    Packing *packing = context;
    Snapshot *snapshot = packing->snapshot;
    Coder coder = {0};
    for (int32_t i = first; i < end; i++) {
        const int32_t part = first_chunk(snapshot) + i;
        snapshot->parts[part] =
            pack_chunk(&coder, packing->world, packing->world->grid.present.items[i],
                       counterpart(snapshot, part, packing->like));
    }
    packing->arrays += coder.codec.arrays;
    if (coder.codec.fault != NULL) {
        packing->fault = coder.codec.fault;
    }
    coder_destroy(&coder);
}

Snapshot *snapshot_take(const World *world, const Snapshot *like) {
    const int32_t species = world->species.count;
    Snapshot *snapshot =
        snapshot_create(species, FIRST_SPECIES + species + world->grid.present.count);
    snapshot->tick = world->tick;
    snapshot->hash = world_hash(world);
    snapshot->swap =
        chunk_store_swap(world) != NULL ? chunk_swap_retain(chunk_store_swap(world)) : NULL;
    chunk_store_list(world, &snapshot->sleepers);

    Coder coder = {0};
    config_code(&coder.codec, &(WorldConfig){world->grid.space, world->seed, world->rules},
                &(bool){world->endless.awake_area.is_endless});
    World whole = *world; /* a codec takes nothing const */
    world_code(&coder.codec, &whole);
    snapshot->parts[0] = coder_pack(&coder, counterpart(snapshot, 0, like));
    for (int32_t i = 0; i < species; i++) {
        const int32_t part = FIRST_SPECIES + i;
        snapshot->parts[part] =
            species_pack(&coder, &world->species.items[i], counterpart(snapshot, part, like));
    }
    Packing packing = {world, like, snapshot, NULL, 0};
    pool_run(world->pool, world->grid.present.count, CHUNK_BATCH, pack_chunks, &packing);
    codec_require(&coder.codec, packing.fault == NULL, packing.fault);
    codec_charge(&coder.codec, packing.arrays);
    codec_require(&coder.codec, is_within_limit(snapshot), VERBATIM("size, of over 1 GiB"));
    snapshot->fault = coder.codec.fault;
    coder_destroy(&coder);
    return snapshot;
}

static bool read_species(World *world, const Snapshot *snapshot, Plugins plugins, Error *error) {
    Coder coder = {0};
    bool ok = true;
    for (int32_t i = 0; ok && i < snapshot->species_count; i++) {
        Species species;
        ok = species_unpack(&coder, snapshot->parts[FIRST_SPECIES + i], plugins, &species, error);
        if (ok) {
            ok = world_find_species(world, species.name) == SPECIES_UNKNOWN ||
                 error_set(error, _("it is damaged: two species are called \"%s\""), species.name);
            if (ok) {
                world_add_species(world, &species);
            }
            species_release(&species);
        }
    }
    coder_destroy(&coder);
    return ok;
}

static bool check_count(const Snapshot *snapshot, int32_t chunks, Error *error) {
    return snapshot->part_count == first_chunk(snapshot) + chunks ||
           error_set(error, _("it is damaged: impossible %s"), VERBATIM("count of chunks"));
}

static bool read_chunks(Coder *coder, World *world, const Snapshot *snapshot, Error *error) {
    for (int32_t i = 0; i < world->grid.present.count; i++) {
        if (!coder_open(coder, snapshot->parts[first_chunk(snapshot) + i], error)) {
            return false;
        }
        chunk_read(&coder->codec, world, i);
        if (!coder_close(coder, error)) {
            return false;
        }
    }
    bodies_note_afloat(world);
    return true;
}

static bool read_endless_chunks(Coder *coder, World *world, const Snapshot *snapshot,
                                Error *error) {
    Point awake[MOST_AWAKE];
    const int32_t count = awake_area_list(&world->endless.awake_area, awake);
    if (!check_count(snapshot, count, error)) {
        return false;
    }
    for (int32_t i = 0; i < count; i++) {
        ChunkData data;
        if (!chunk_data_unpack(coder, snapshot->parts[first_chunk(snapshot) + i], world, awake[i],
                               &data, error)) {
            return false;
        }
        endless_admit(world, &data);
    }
    chunk_store_attach(world, snapshot->swap, &snapshot->sleepers);
    return border_bodies_wake(world) ||
           error_set(error, _("it is damaged: impossible %s"), "overlap");
}

/* No two are alike, and none is about to be given out again. */
static bool check_ids(World *world, Error *error) {
    Queue *queue = &world->queue;
    for (int32_t i = 0; i < world_body_count(world); i++) {
        queue_add(queue, (Ticket){.key = (BodyId)(world->last_id - world_body(world, i)->id)});
    }
    for (int32_t i = 0; i < world->endless.border.count; i++) {
        const BodyId id = world->endless.border.items[i].body.id;
        queue_add(queue, (Ticket){.key = (BodyId)(world->last_id - id)});
    }
    queue_sort(queue);
    const Ticket *ages = queue->tickets.items;
    for (int32_t i = 0; i < queue->tickets.count; i++) {
        if (ages[i].key > INT32_MAX || (i > 0 && ages[i].key == ages[i - 1].key)) {
            return error_set(error, _("it is damaged: impossible %s"), "body->id");
        }
    }
    return true;
}

static World *read_config(Coder *coder, const Snapshot *snapshot, Error *error) {
    if (!is_within_limit(snapshot)) {
        error_set(error, _("it unpacks to more than the limit of 1 GiB"));
        return NULL;
    }
    WorldConfig config = {0};
    if (!coder_open(coder, snapshot->parts[0], error)) {
        return NULL;
    }
    bool is_endless = false;
    config_code(&coder->codec, &config, &is_endless);
    if (!coder_check(coder, error)) {
        return NULL;
    }
    if (is_endless) {
        return world_create_endless(&config);
    }
    const Point last = chunk_of_pixel(space_box(&config.space).max);
    return check_count(snapshot, (last.x + 1) * (last.y + 1), error) ? world_create(&config) : NULL;
}

static bool fill(Coder *coder, World *world, const Snapshot *snapshot, Plugins plugins,
                 Error *error) {
    if (!read_species(world, snapshot, plugins, error)) {
        return false;
    }
    world_code(&coder->codec, world);
    world->sky = world_sky(world);
    world_set_player_brain(world, player_brain());
    codec_require(&coder->codec, world->tick == snapshot->tick, "world->tick");
    return coder_close(coder, error) &&
           (world->endless.awake_area.is_endless ? read_endless_chunks
                                                 : read_chunks)(coder, world, snapshot, error) &&
           check_ids(world, error);
}

World *snapshot_restore(const Snapshot *snapshot, Plugins plugins, Error *error) {
    Coder coder = {0};
    World *world = read_config(&coder, snapshot, error);
    if (world != NULL && !fill(&coder, world, snapshot, plugins, error)) {
        world_destroy(world);
        world = NULL;
    }
    if (world != NULL && codec_lacks(&coder.codec, 3)) {
        topsoil_lay(world);
    }
    coder_destroy(&coder);
    return world;
}
