#include "sound/noise.h"

/* The filter is of the trapezoidal kind, which stays stable while its band moves. */
void noise_render(Noise *noise, Dice *dice, double hertz, double sharpness, const Block *block,
                  float *samples) {
    const double angle = M_PI * fmin(hertz / block->rate, 0.4);
    const float step = tanf((float)angle);
    const float feedback = 1 / (1 + step * (step + 1 / (float)sharpness));
    const float softening = (float)(3 * angle / (1 + 3 * angle));
    const float gain = (float)(2.4 / sqrt(angle * sharpness)) * 0x1p-31F;
    Noise state = *noise;
    for (int32_t i = 0; i < block->count; i++) {
        const float white = gain * (float)((int64_t)(dice_next(dice) >> 32) + INT32_MIN);
        const float band = feedback * (state.band + step * (white - state.low));
        state.low += 2 * step * band;
        state.band = 2 * band - state.band;
        state.soft += softening * (band - state.soft);
        samples[i] = state.soft;
    }
    *noise = state;
}
