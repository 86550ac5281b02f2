#include "support/fuzz_parts.h"

#include <string.h>

/* Ends each part. Unlike a length, it survives bytes being put in or taken out. */
static const char MARK[4] = "\xfe|\xfe|";

void fuzz_add_part(WireWriter *writer, const void *data, size_t size) {
    wire_write(writer, data, size);
    wire_write(writer, MARK, sizeof MARK);
}

void fuzz_add_blob(WireWriter *writer, const Blob *blob) {
    Packer packer = {0};
    fuzz_add_part(writer, blob_unpack(&packer, blob, &(Error){0}), blob->size);
    packer_destroy(&packer);
}

bool fuzz_is_unwrapped(const uint8_t *data, size_t size) {
    return size >= sizeof MARK && memcmp(data + size - sizeof MARK, MARK, sizeof MARK) == 0;
}

bool fuzz_next_part(WireReader *reader, WireReader *part) {
    for (size_t size = 0; size + sizeof MARK <= reader->left; size++) {
        if (memcmp(reader->at + size, MARK, sizeof MARK) == 0) {
            *part = (WireReader){wire_read(reader, size + sizeof MARK), size, false};
            return true;
        }
    }
    return false;
}
