/* A fuzzer's input as a row of unpacked parts, which gets past checksums and compression. */
#ifndef SUPPORT_FUZZ_PARTS_H
#define SUPPORT_FUZZ_PARTS_H

#include "store/blob.h"

void fuzz_add_part(WireWriter *writer, const void *data, size_t size);
void fuzz_add_blob(WireWriter *writer, const Blob *blob);

bool fuzz_is_unwrapped(const uint8_t *data, size_t size);  /* it ends with a part */
bool fuzz_next_part(WireReader *reader, WireReader *part); /* false after the last */

#endif
