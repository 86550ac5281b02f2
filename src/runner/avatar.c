#include "runner/avatar.h"

void avatar_capture(Avatar *avatar, const World *world, Point near) {
    const Space *space = &world->grid.space;
    const Helm *helm = &world->helm;
    const Body *body = world_avatar(world);
    const Body *heir = world_heir(world);
    *avatar = (Avatar){.id = helm->body, .is_alive = body != NULL, .reins = helm->reins};
    while (avatar->young < HELM_YOUNG && helm->brood.young[avatar->young] != NOBODY) {
        avatar->young++;
    }
    if (body != NULL) {
        prospect_take(&avatar->prospect, world, body, space_near(space, body->position, near));
    }
    if (heir != NULL) {
        avatar->heir = *heir;
        avatar->heir.position = space_near(space, heir->position, near);
        avatar->is_heir_its_young = helm_has_borne(helm, heir->id);
    }
}
