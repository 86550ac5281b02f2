#include "runner/avatar.h"

#include "sim/state.h"

void avatar_capture(Avatar *avatar, const World *world, Point near) {
    (void)near;
    avatar->id = world->helm.body;
}
