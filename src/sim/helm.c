#include "sim/helm.h"

#include "sim/bodies.h"

void world_set_pilot(World *world, Brain pilot) {
    world->helm.pilot = pilot;
}

const Body *world_avatar(const World *world) {
    const Body *body = world->helm.body != NOBODY ? bodies_find(world, world->helm.body) : NULL;
    return body != NULL && body_is_alive(body) ? body : NULL;
}

Outcome helm_take_over(World *world, const Command *command) {
    world->helm.body = command->body;
    return (Outcome){VERDICT_DONE, 0, command->point};
}

Outcome helm_steer(World *world, const Command *command) {
    (void)world;
    return (Outcome){VERDICT_NO_ANIMAL, 0, command->point};
}

void helm_note_birth(World *world, BodyId parent, const Body *child) {
    (void)world, (void)parent, (void)child;
}

uint64_t helm_hash(uint64_t hash, const Helm *helm) {
    return helm->body != NOBODY ? hash_add(hash, helm->body) : hash;
}

void helm_code(Codec *codec, const World *world, Helm *helm) {
    (void)world;
    CODE(codec, helm->body, 0, UINT32_MAX);
}
