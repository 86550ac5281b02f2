/* The mister and the lamp. */
#ifndef SIM_RULES_DEVICE_H
#define SIM_RULES_DEVICE_H

#include "base/space.h"

typedef enum { DEVICE_MISTER, DEVICE_LAMP, DEVICE_COUNT } DeviceKind;

enum { DEVICE_RADIUS = 160 }; /* pixels */

/* What the player holds over a spot. */
typedef struct {
    Point position;
    int32_t ticks_left; /* 0 while it is off */
} Device;

/* How strongly it acts on a pixel: 1 right under it, and 0 from DEVICE_RADIUS on. */
static inline double device_strength(const Device *device, const Space *space, Point pixel) {
    if (device->ticks_left == 0) {
        return 0;
    }
    const double away = (double)point_norm(space_offset(space, device->position, pixel)) /
                        (DEVICE_RADIUS * DEVICE_RADIUS);
    return away < 1 ? 1 - away : 0;
}

#endif
