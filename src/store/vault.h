/* Keeps sleeping chunks in the working file, to which a thread of its own writes them. What that
 * has not written yet, or cannot, stays in memory, so a full disk loses nothing.
 *
 * A deposit never changes, and lasts while anyone holds it. So a world, its keyframes and a save
 * on its way to disk share theirs, and a rewind finds each chunk as it then slept. Any thread may
 * call any of these. */
#ifndef STORE_VAULT_H
#define STORE_VAULT_H

#include "store/blob.h"

typedef struct Vault Vault;

/* It is all that a sleeping chunk keeps in memory, so it is small. */
typedef struct {
    atomic_int holders;
    uint16_t chunk;     /* its place in the grid's table */
    uint16_t kibibytes; /* packed, and rounded up */
    uint64_t checksum;

    /* The vault's own. */
    Vault *vault;
    int64_t row;
    Blob *unwritten;
} Deposit;

typedef ARRAY(Deposit *) DepositArray;

/* The caller holds the result. It has no file and no thread until the first deposit. */
Vault *vault_create(void);
Vault *vault_retain(Vault *vault);
void vault_release(Vault *vault); /* accepts NULL */

/* Takes over the caller's hold on the blob, and gives one on the result. It waits only for a disk
 * that is far behind. */
Deposit *vault_deposit(Vault *vault, int32_t chunk, Blob *blob);

/* False, with the cause, from a failed write until a later one works. */
bool vault_is_sound(Vault *vault, Error *error);

/* The same once all is written, or has failed again. */
bool vault_flush(Vault *vault, Error *error);

Deposit *deposit_retain(Deposit *deposit); /* both accept NULL */
void deposit_release(Deposit *deposit);

/* It may wait for the disk. The caller holds the result. NULL on failure. */
Blob *deposit_fetch(Deposit *deposit, Error *error);

#endif
