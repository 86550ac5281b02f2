/* An SQLite file of numbered blobs, in $TMPDIR or else /var/tmp. It is made when first written, and
 * has no name from then on, so nothing is left of it however the program ends. For one thread at a
 * time. */
#ifndef STORE_WORKING_FILE_H
#define STORE_WORKING_FILE_H

#include "store/blob.h"

/* All zeroes is empty. */
typedef struct {
    struct sqlite3 *connection;
} WorkingFile;

typedef struct {
    int64_t number;
    Blob *blob; /* NULL to delete the row */
} RowChange;

void working_file_close(WorkingFile *file);

/* All of them, or none. */
bool working_file_change(WorkingFile *file, const RowChange *changes, int32_t count, Error *error);

/* The caller holds the result. NULL on failure. */
Blob *working_file_read(WorkingFile *file, int64_t number, Error *error);

#endif
