/* Sixteen directions, clockwise from the east, without calling on trigonometry. */
#ifndef BASE_COMPASS_H
#define BASE_COMPASS_H

#include "base/geometry.h"

enum { COMPASS_POINTS = 16 };

/* An offset of about `length` pixels. The direction may be any whole number. */
static inline Point compass_offset(int32_t direction, int32_t length) {
    static const int32_t COSINES[COMPASS_POINTS] = {1000,  924,  707,  383,  0, -383, -707, -924,
                                                    -1000, -924, -707, -383, 0, 383,  707,  924};
    return (Point){COSINES[int_wrap(direction, COMPASS_POINTS)] * length / 1000,
                   COSINES[int_wrap(direction - 4, COMPASS_POINTS)] * length / 1000};
}

/* The direction nearest to that of a short offset. */
static inline int32_t compass_direction(Point offset) {
    int32_t best = 0;
    int32_t most = INT32_MIN;
    for (int32_t direction = 0; direction < COMPASS_POINTS; direction++) {
        const Point unit = compass_offset(direction, 1000);
        const int32_t along = unit.x * offset.x + unit.y * offset.y;
        best = along > most ? direction : best;
        most = int_max(most, along);
    }
    return best;
}

#endif
