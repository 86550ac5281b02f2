#include "store/vault.h"

#include "base/geometry.h"
#include "store/working_file.h"

#include <pthread.h>
#include <stdlib.h>

enum { MOST_UNWRITTEN = 1024 };

typedef ARRAY(RowChange) Changes;

struct Vault {
    atomic_int holders;
    pthread_mutex_t file_lock; /* never taken while the other is held */
    WorkingFile file;

    pthread_mutex_t lock;
    pthread_cond_t changed;
    pthread_t writer;
    bool has_writer, is_writing, is_closing;
    int64_t last_row;
    DepositArray unwritten; /* in order of row; not held, so each leaves when it is let go */
    ARRAY(int64_t) dead_rows;
    bool has_failed, may_retry;
    Error error;
};

Vault *vault_create(void) {
    Vault *vault = memory_allocate(1, sizeof *vault);
    atomic_init(&vault->holders, 1);
    pthread_mutex_init(&vault->file_lock, NULL);
    pthread_mutex_init(&vault->lock, NULL);
    pthread_cond_init(&vault->changed, NULL);
    return vault;
}

Vault *vault_retain(Vault *vault) {
    atomic_fetch_add(&vault->holders, 1);
    return vault;
}

void vault_release(Vault *vault) {
    if (vault == NULL || atomic_fetch_sub(&vault->holders, 1) != 1) {
        return;
    }
    pthread_mutex_lock(&vault->lock);
    vault->is_closing = true;
    pthread_cond_broadcast(&vault->changed);
    pthread_mutex_unlock(&vault->lock);
    if (vault->has_writer) {
        pthread_join(vault->writer, NULL);
    }
    working_file_close(&vault->file);
    pthread_cond_destroy(&vault->changed);
    pthread_mutex_destroy(&vault->lock);
    pthread_mutex_destroy(&vault->file_lock);
    free((void *)vault->unwritten.items);
    free(vault->dead_rows.items);
    free(vault);
}

/* The functions from here to `write_behind` are entered and left with the lock held. */

static bool has_work(const Vault *vault) {
    return vault->has_failed ? vault->may_retry : vault->unwritten.count > 0;
}

/* The dead go first, which makes room. */
static Changes list_changes(const Vault *vault) {
    Changes changes = {0};
    for (int32_t i = 0; i < vault->dead_rows.count; i++) {
        ARRAY_PUSH(&changes, (RowChange){vault->dead_rows.items[i], NULL});
    }
    for (int32_t i = 0; i < vault->unwritten.count; i++) {
        const Deposit *deposit = vault->unwritten.items[i];
        ARRAY_PUSH(&changes, (RowChange){deposit->row, blob_retain(deposit->unwritten)});
    }
    return changes;
}

static void forget_written(Vault *vault, int32_t dead_rows, int64_t last_row) {
    int32_t count = 0;
    for (; count < vault->unwritten.count && vault->unwritten.items[count]->row <= last_row;
         count++) {
        blob_release(vault->unwritten.items[count]->unwritten);
        vault->unwritten.items[count]->unwritten = NULL;
    }
    ARRAY_REMOVE_RUN(&vault->unwritten, 0, count);
    ARRAY_REMOVE_RUN(&vault->dead_rows, 0, dead_rows);
}

static void write_all(Vault *vault) {
    const Changes changes = list_changes(vault);
    const int32_t dead_rows = vault->dead_rows.count;
    const int64_t last_row = vault->last_row;
    vault->is_writing = true;
    vault->may_retry = false;
    pthread_mutex_unlock(&vault->lock);

    Error error = {""};
    pthread_mutex_lock(&vault->file_lock);
    const bool ok = working_file_change(&vault->file, changes.items, changes.count, &error);
    pthread_mutex_unlock(&vault->file_lock);
    for (int32_t i = 0; i < changes.count; i++) {
        blob_release(changes.items[i].blob);
    }
    free(changes.items);

    pthread_mutex_lock(&vault->lock);
    if (ok) {
        forget_written(vault, dead_rows, last_row);
    }
    vault->is_writing = false;
    vault->has_failed = !ok;
    vault->error = error;
    pthread_cond_broadcast(&vault->changed);
}

/* With no thread to be had, the caller writes. */
static void await_progress(Vault *vault) {
    if (vault->has_writer || vault->is_writing) {
        pthread_cond_wait(&vault->changed, &vault->lock);
    } else {
        write_all(vault);
    }
}

static void *write_behind(void *argument) {
    Vault *vault = argument;
    pthread_mutex_lock(&vault->lock);
    while (!vault->is_closing) {
        if (has_work(vault) && !vault->is_writing) {
            write_all(vault);
        } else {
            pthread_cond_wait(&vault->changed, &vault->lock);
        }
    }
    pthread_mutex_unlock(&vault->lock);
    return NULL;
}

Deposit *vault_deposit(Vault *vault, int32_t chunk, Blob *blob) {
    const uint16_t weight = (uint16_t)int_min((int32_t)(blob->packed_size / 1024) + 1, UINT16_MAX);
    Deposit *deposit = memory_allocate(1, sizeof *deposit);
    pthread_mutex_lock(&vault->lock);
    *deposit = (Deposit){
        1, (uint16_t)chunk, weight, blob->checksum, vault_retain(vault), ++vault->last_row, blob};
    ARRAY_PUSH(&vault->unwritten, deposit);
    vault->has_writer =
        vault->has_writer || pthread_create(&vault->writer, NULL, write_behind, vault) == 0;
    pthread_cond_broadcast(&vault->changed);
    while (vault->unwritten.count > MOST_UNWRITTEN && !vault->has_failed) {
        await_progress(vault);
    }
    pthread_mutex_unlock(&vault->lock);
    return deposit;
}

bool vault_is_sound(Vault *vault, Error *error) {
    pthread_mutex_lock(&vault->lock);
    const bool is_sound = !vault->has_failed;
    if (!is_sound) {
        *error = vault->error;
    }
    pthread_mutex_unlock(&vault->lock);
    return is_sound;
}

bool vault_flush(Vault *vault, Error *error) {
    pthread_mutex_lock(&vault->lock);
    vault->may_retry = vault->has_failed;
    pthread_cond_broadcast(&vault->changed);
    while (has_work(vault) || vault->is_writing) {
        await_progress(vault);
    }
    pthread_mutex_unlock(&vault->lock);
    return vault_is_sound(vault, error);
}

Deposit *deposit_retain(Deposit *deposit) {
    if (deposit != NULL) {
        atomic_fetch_add(&deposit->holders, 1);
    }
    return deposit;
}

/* Its row may be on its way to the file, so it is deleted either way, with the next write. */
void deposit_release(Deposit *deposit) {
    if (deposit == NULL || atomic_fetch_sub(&deposit->holders, 1) != 1) {
        return;
    }
    Vault *vault = deposit->vault;
    pthread_mutex_lock(&vault->lock);
    for (int32_t i = 0; deposit->unwritten != NULL && i < vault->unwritten.count; i++) {
        if (vault->unwritten.items[i] == deposit) {
            ARRAY_REMOVE(&vault->unwritten, i);
        }
    }
    ARRAY_PUSH(&vault->dead_rows, deposit->row);
    pthread_mutex_unlock(&vault->lock);
    blob_release(deposit->unwritten);
    free(deposit);
    vault_release(vault);
}

Blob *deposit_fetch(Deposit *deposit, Error *error) {
    Vault *vault = deposit->vault;
    pthread_mutex_lock(&vault->lock);
    Blob *blob = blob_retain(deposit->unwritten);
    pthread_mutex_unlock(&vault->lock);
    if (blob == NULL) {
        pthread_mutex_lock(&vault->file_lock);
        blob = working_file_read(&vault->file, deposit->row, error);
        pthread_mutex_unlock(&vault->file_lock);
    }
    return blob;
}
