#include "store/dormitory.h"

#include "base/error.h"
#include "sim/endless.h"
#include "store/tract_wire.h"

enum { CHUNK_COUNT = ENDLESS_CHUNKS * ENDLESS_CHUNKS, NOT_SCOUTED = -1 };

_Static_assert(CHUNK_COUNT - 1 <= UINT16_MAX, "a deposit has 16 bits for its place");

typedef struct {
    Dormitory face; /* first, so that the world's pointer to it is one to the whole */
    Vault *vault;
    Scout *scout;
    int32_t scouted; /* the place in the table that it was last sent to */
    Coder writing, reading;
    Error read_error;
    BitSet asleep;
    Deposit *deposits[CHUNK_COUNT]; /* beside the grid's table; held */
} Wards;

static Wards *wards_of(const World *world) {
    return (Wards *)world->endless.dormitory;
}

/* Takes over the caller's hold. NULL for none. */
static void set_deposit(Wards *wards, int32_t index, Deposit *deposit) {
    const uint64_t bit = UINT64_C(1) << (index & 63);
    uint64_t *word = &wards->asleep.items[index >> 6];
    *word = deposit != NULL ? *word | bit : *word & ~bit;
    deposit_release(wards->deposits[index]);
    wards->deposits[index] = deposit;
}

static bool fetch(Dormitory *dormitory, const World *world, Point chunk, Tract *tract) {
    Wards *wards = (Wards *)dormitory;
    Error *error = &wards->read_error;
    Load load;
    bool ok = scout_take(wards->scout, chunk, wards->deposits[grid_index_of(&world->grid, chunk)],
                         &load, error);
    *tract = load.tract;
    if (load.blob != NULL) {
        wards->reading.codec.arrays = 0;
        ok = tract_unpack(&wards->reading, load.blob, world, chunk, tract, error) ||
             error_set(error, "cannot wake the chunk at (%d, %d): %s", chunk.x * CHUNK_SIZE,
                       chunk.y * CHUNK_SIZE, error->message);
        blob_release(load.blob);
    }
    return ok;
}

static void keep(Dormitory *dormitory, const World *world, const Tract *tract) {
    Wards *wards = (Wards *)dormitory;
    const int32_t index = grid_index_of(&world->grid, tract->chunk);
    wards->writing.codec = (Codec){.writer = wards->writing.codec.writer};
    Blob *blob = tract_pack(&wards->writing, world, tract, NULL);
    set_deposit(wards, index, vault_deposit(wards->vault, index, blob));
}

static void send_scout(Wards *wards, const World *world, Point observer) {
    const int32_t place = grid_index_of(&world->grid, observer);
    if (wards->scouted != place) {
        wards->scouted = place;
        scout_send(wards->scout, &world->grid, wards->deposits, observer);
    }
}

static void note_move(Dormitory *dormitory, const World *world) {
    Wards *wards = (Wards *)dormitory;
    for (int32_t i = 0; i < world->grid.present.count; i++) {
        set_deposit(wards, world->grid.present.items[i], NULL);
    }
    wards->scouted = NOT_SCOUTED;
    send_scout(wards, world, world->endless.wakefulness.observer);
}

static void destroy(Dormitory *dormitory) {
    Wards *wards = (Wards *)dormitory;
    scout_destroy(wards->scout);
    FOR_EACH_MEMBER(index, &wards->asleep) {
        deposit_release(wards->deposits[index]);
    }
    vault_release(wards->vault);
    coder_destroy(&wards->writing);
    coder_destroy(&wards->reading);
    free(wards->asleep.items);
    free(wards);
}

void dormitory_attach(World *world, Vault *vault, const DepositArray *sleepers) {
    assert(world->endless.wakefulness.is_endless && world->endless.dormitory == NULL);
    Wards *wards = memory_allocate(1, sizeof *wards);
    wards->face = (Dormitory){fetch, keep, note_move, destroy};
    wards->vault = vault != NULL ? vault_retain(vault) : vault_create();
    wards->scout = scout_create(&world->endless.atlas, world->seed);
    wards->scouted = NOT_SCOUTED;
    bit_set_clear(&wards->asleep, CHUNK_COUNT);
    for (int32_t i = 0; i < sleepers->count; i++) {
        set_deposit(wards, sleepers->items[i]->chunk, deposit_retain(sleepers->items[i]));
    }
    world->endless.dormitory = &wards->face;
}

Vault *dormitory_vault(const World *world) {
    return wards_of(world) != NULL ? wards_of(world)->vault : NULL;
}

void dormitory_list(const World *world, DepositArray *sleepers) {
    const Wards *wards = wards_of(world);
    if (wards != NULL) {
        FOR_EACH_MEMBER(index, &wards->asleep) {
            ARRAY_PUSH(sleepers, deposit_retain(wards->deposits[index]));
        }
    }
}

bool dormitory_prepare(World *world, Point observer) {
    Wards *wards = wards_of(world);
    if (wards == NULL) {
        return true;
    }
    send_scout(wards, world, endless_wrap(observer));
    Point loading[SCOUT_MOST_ERRANDS];
    const int32_t count = scout_list_loading(wards->scout, loading);
    for (int32_t i = 0; i < count; i++) {
        if (is_in_range(observer, loading[i])) {
            return false;
        }
    }
    return true;
}

const Error *dormitory_read_error(const World *world) {
    static const Error NO_DORMITORY = {"this world has nowhere to keep its sleeping chunks"};
    return wards_of(world) != NULL ? &wards_of(world)->read_error : &NO_DORMITORY;
}

void dormitory_call_roll(const World *world, RollCall *roll) {
    const Wards *wards = wards_of(world);
    *roll = (RollCall){.awake_count = world->grid.present.count};
    if (wards != NULL) {
        memcpy(roll->asleep, wards->asleep.items, sizeof roll->asleep);
        for (int32_t i = 0; i < COUNT_OF(roll->asleep); i++) {
            roll->asleep_count += bits_count(roll->asleep[i]);
        }
        roll->loading_count = scout_list_loading(wards->scout, roll->loading);
        roll->loads = scout_count_loads(wards->scout);
    }
}
