#include "mind/pilot.h"

Brain pilot_brain(void) {
    return (Brain){0};
}
