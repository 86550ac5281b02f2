#include "ui/model/absence.h"

#include "base/codec.h"

#include <stdlib.h>

static const char CLOSING_EXTRA[] = "closed";

static void code_closing(Codec *codec, Closing *closing) {
    CODE(codec, closing->time, 0, CODEC_MAX_TALLY);
    CODE(codec, closing->due_tick, 0, CODEC_MAX_TALLY);
    CODE(codec, closing->is_paused, 0, 1);
}

void absence_write(Save *save, Closing closing) {
    Codec codec = {0};
    code_closing(&codec, &closing);
    save_set_extra(save, CLOSING_EXTRA, codec.writer.data, codec.writer.size);
    free(codec.writer.data);
}

Absence absence_read(const Save *save, int64_t tick, int64_t now) {
    const Bytes *extra = save_extra(save, CLOSING_EXTRA);
    if (extra == NULL) {
        return (Absence){.kind = ABSENCE_NONE};
    }
    Closing closing = {0};
    Codec codec = codec_reading(bytes_data(extra), extra->size);
    code_closing(&codec, &closing);
    if (!codec_finish(&codec)) {
        return (Absence){.kind = ABSENCE_DAMAGED};
    }
    if (closing.is_paused) {
        return (Absence){.kind = ABSENCE_PAUSED};
    }
    const bool is_clock_behind = now < closing.time;
    const int64_t seconds = is_clock_behind ? 0 : now - closing.time;
    const int64_t owed = closing.due_tick + seconds * TICKS_PER_SECOND - tick;
    if (owed <= 0) {
        return (Absence){.kind = is_clock_behind ? ABSENCE_CLOCK_BEHIND : ABSENCE_NONE};
    }
    const bool is_cut = owed > ABSENCE_MOST_TICKS;
    return (Absence){ABSENCE_OWED, is_cut ? ABSENCE_MOST_TICKS : owed, is_cut};
}
