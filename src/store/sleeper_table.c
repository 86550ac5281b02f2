#include "store/sleeper_table.h"

#include "sim/wakefulness.h"

enum { CHUNK_COUNT = ENDLESS_CHUNKS * ENDLESS_CHUNKS };

static int compare_to_deposit(const void *checksum, const void *deposit) {
    return database_compare_bits(*(const uint64_t *)checksum,
                                 (*(Deposit *const *)deposit)->checksum);
}

static int compare_deposits(const void *a, const void *b) {
    return compare_to_deposit(&(*(Deposit *const *)a)->checksum, b);
}

/* `latest` has the last one gathered of each chunk, since most are in many keyframes running. */
static void gather(DepositArray *all, const Snapshot *snapshot, const Deposit **latest) {
    for (int32_t i = 0; i < snapshot->sleepers.count; i++) {
        Deposit *deposit = snapshot->sleepers.items[i];
        if (latest[deposit->chunk] != deposit) {
            latest[deposit->chunk] = deposit;
            ARRAY_PUSH(all, deposit);
        }
    }
}

static void write_sleeper(Database *database, Deposit *deposit) {
    Blob *blob = deposit_fetch(deposit, &database->error);
    database->has_failed = blob == NULL;
    if (blob != NULL) {
        database_bits(database, deposit->checksum);
        database_number(database, deposit->chunk, 0, CHUNK_COUNT - 1);
        database_number(database, (int64_t)blob->size, 0, BLOB_MAX_SIZE);
        database_bytes(database, blob->packed, &(size_t){blob->packed_size}, BLOB_MAX_SIZE);
        database_add_row(database);
    }
    blob_release(blob);
}

void sleeper_table_write(Database *database, const Save *save) {
    DepositArray all = {0};
    const Deposit **latest = (const Deposit **)memory_allocate(CHUNK_COUNT, sizeof(Deposit *));
    for (int32_t i = 0; i < save->recording.keyframes.count; i++) {
        gather(&all, save->recording.keyframes.items[i], latest);
    }
    gather(&all, save->state, latest);
    free((void *)latest);
    if (all.count > 1) {
        qsort((void *)all.items, (size_t)all.count, sizeof(Deposit *), compare_deposits);
    }
    for (int32_t i = 0; i < all.count && !database->has_failed; i++) {
        if (i == 0 || all.items[i]->checksum != all.items[i - 1]->checksum) {
            write_sleeper(database, all.items[i]);
        }
    }
    free((void *)all.items);
}

void sleeper_table_read(Database *database, SleeperTable *table) {
    DepositArray *all = &table->deposits;
    table->vault = vault_create();
    while (database_next_row(database)) {
        const uint64_t checksum = database_bits(database, 0);
        const int32_t chunk = (int32_t)database_number(database, 0, 0, CHUNK_COUNT - 1);
        const size_t size = (size_t)database_number(database, 0, 0, BLOB_MAX_SIZE);
        size_t packed_size = 0;
        const void *packed = database_bytes(database, NULL, &packed_size, BLOB_MAX_SIZE);
        if (database_require(
                database,
                all->count == 0 ||
                    compare_to_deposit(&checksum, (const void *)&all->items[all->count - 1]) > 0)) {
            ARRAY_PUSH(all, vault_deposit(table->vault, chunk,
                                          blob_assemble(checksum, size, packed, packed_size)));
        }
    }
}

void sleeper_table_destroy(SleeperTable *table) {
    for (int32_t i = 0; i < table->deposits.count; i++) {
        deposit_release(table->deposits.items[i]);
    }
    free((void *)table->deposits.items);
    vault_release(table->vault);
}

void sleeper_list_write(Database *database, const Snapshot *snapshot) {
    WireWriter names = {0};
    for (int32_t i = 0; i < snapshot->sleepers.count; i++) {
        wire_write_uint(&names, snapshot->sleepers.items[i]->checksum, sizeof(uint64_t));
    }
    database_bytes(database, names.data, &names.size, SIZE_MAX);
    free(names.data);
}

static Deposit *find(const DepositArray *all, uint64_t checksum) {
    Deposit *const *found =
        all->count > 0
            ? (Deposit *const *)bsearch(&checksum, (void *)all->items, (size_t)all->count,
                                        sizeof(Deposit *), compare_to_deposit)
            : NULL;
    return found != NULL ? *found : NULL;
}

void sleeper_list_read(Database *database, const SleeperTable *table, Snapshot *snapshot) {
    if (table->vault == NULL) {
        return;
    }
    snapshot->vault = vault_retain(table->vault);
    WireReader names = {0};
    names.at = database_bytes(database, NULL, &names.left, CHUNK_COUNT * sizeof(uint64_t));
    for (int32_t last = -1; names.left > 0;) {
        Deposit *deposit = find(&table->deposits, wire_read_uint(&names, sizeof(uint64_t)));
        if (!database_require(database, deposit != NULL && deposit->chunk > last) ||
            deposit == NULL) {
            return;
        }
        last = deposit->chunk;
        ARRAY_PUSH(&snapshot->sleepers, deposit_retain(deposit));
    }
}
