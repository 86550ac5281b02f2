/* libFuzzer's way in. The variable FUZZ_TARGET names the reader. */
#include "base/codec.h"
#include "base/dice.h"
#include "support/fuzzing.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

/* Blind changes seldom put a number at the edge of its range without spoiling all that follows. So
 * half of the changes to unpacked parts swap one number for another near a power of two. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    Dice dice = {seed};
    if (!fuzz_is_unwrapped(data, size) || dice_one_in(&dice, 2)) {
        return LLVMFuzzerMutate(data, size, most);
    }
    const size_t at = dice_next(&dice) % size;
    Codec old = codec_reading(data + at, size - at);
    codec_number(&old, 0, INT64_MIN, INT64_MAX, "");
    const int32_t bits = dice_range(&dice, 0, dice_one_in(&dice, 2) ? 8 : 53);
    const int64_t number = (INT64_C(1) << bits) + dice_range(&dice, -2, 1);
    Codec changed = {0};
    wire_write(&changed.writer, data, at);
    codec_number(&changed, dice_one_in(&dice, 4) ? -number : number, INT64_MIN, INT64_MAX, "");
    wire_write(&changed.writer, old.reader.at, old.reader.left);
    size = changed.writer.size < most ? changed.writer.size : most;
    memcpy(data, changed.writer.data, size);
    free(changed.writer.data);
    return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *name = getenv("FUZZ_TARGET");
    for (int32_t i = 0; name != NULL && i < FUZZ_TARGET_COUNT; i++) {
        if (strcmp(FUZZ_TARGETS[i].name, name) == 0) {
            FUZZ_TARGETS[i].feed(data, size);
            return 0;
        }
    }
    abort();
}
