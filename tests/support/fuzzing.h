/* Feeds any bytes to a reader, and uses what comes of them. `make fuzz` does so from libFuzzer, and
 * `make test` from tests/fuzz/corpus. */
#ifndef SUPPORT_FUZZING_H
#define SUPPORT_FUZZING_H

#include "store/snapshot.h"
#include "support/fuzz_parts.h"

typedef struct {
    const char *name;
    /* Whether the bytes were accepted. It writes files in the working directory. */
    bool (*feed)(const uint8_t *data, size_t size);
} FuzzTarget;

enum { FUZZ_TARGET_COUNT = 4 };

/* "saves" takes either a whole file, or what fuzz_unwrap gives, which gets past the checksums and
 * the compression. "messages" is as fuzz_messages.h describes. */
extern const FuzzTarget FUZZ_TARGETS[FUZZ_TARGET_COUNT];

/* The snapshot's tick, count of species and unpacked parts. The caller frees the data. */
WireWriter fuzz_unwrap(const Snapshot *snapshot);

#endif
