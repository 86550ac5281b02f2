#include "sound/reverb.h"

#include "base/memory.h"

#include <stdlib.h>

static const double DECAY = 1.1;     /* seconds to fall by 60 dB */
static const double DULLNESS = 3000; /* hertz, above which it falls faster */
static const float WETNESS = 0.2F;

Reverb reverb_create(int32_t rate) {
    static const double DELAYS[REVERB_LINES] = {0.0313, 0.0419, 0.0533, 0.0677}; /* seconds */
    Reverb reverb = {.damping = (float)(1 - exp(-2 * M_PI * DULLNESS / rate))};
    for (int32_t i = 0; i < REVERB_LINES; i++) {
        const int32_t length = (int32_t)ceil(DELAYS[i] * rate);
        reverb.lines[i] = (DelayLine){memory_allocate((size_t)length, sizeof(float)), length,
                                      .gain = (float)pow(0.001, DELAYS[i] / DECAY)};
    }
    return reverb;
}

void reverb_destroy(Reverb *reverb) {
    for (int32_t i = 0; i < REVERB_LINES; i++) {
        free(reverb->lines[i].samples);
    }
}

static float line_read(DelayLine *line, float damping) {
    line->damped += damping * (line->gain * line->samples[line->at] - line->damped);
    return line->damped;
}

static void line_write(DelayLine *line, float sample) {
    line->samples[line->at] = sample;
    line->at = line->at + 1 < line->length ? line->at + 1 : 0;
}

/* The lines are mixed by a Hadamard matrix, which neither adds energy nor loses any. */
void reverb_apply(Reverb *reverb, Block *block) {
    DelayLine *lines = reverb->lines;
    for (int32_t i = 0; i < block->count; i++) {
        Stereo *frame = &block->frames[i];
        const float a = line_read(&lines[0], reverb->damping);
        const float b = line_read(&lines[1], reverb->damping);
        const float c = line_read(&lines[2], reverb->damping);
        const float d = line_read(&lines[3], reverb->damping);
        line_write(&lines[0], frame->left + (a + b + c + d) / 2);
        line_write(&lines[1], frame->right + (a - b + c - d) / 2);
        line_write(&lines[2], frame->right + (a + b - c - d) / 2);
        line_write(&lines[3], frame->left + (a - b - c + d) / 2);
        frame->left += WETNESS * (a - d);
        frame->right += WETNESS * (b - c);
    }
}
