#include "sim/helm.h"

#include "sim/bodies.h"

#include <string.h>

static const Box PUSHES = {{-COMMAND_FULL_PUSH, -COMMAND_FULL_PUSH},
                           {COMMAND_FULL_PUSH, COMMAND_FULL_PUSH}};

void world_set_pilot(World *world, Brain pilot) {
    world->helm.pilot = pilot;
}

static const Body *find_living_animal(const World *world, BodyId id) {
    const Body *body = bodies_find(world, id);
    return body != NULL && body_is_living_animal(body) ? body : NULL;
}

static bool is_manned(const Helm *helm) {
    return helm->body != NOBODY && helm->mourning == 0;
}

const Body *world_avatar(const World *world) {
    return is_manned(&world->helm) ? find_living_animal(world, world->helm.body) : NULL;
}

bool helm_has_borne(const Helm *helm, BodyId body) {
    for (int32_t i = 0; i < HELM_YOUNG; i++) {
        if (helm->brood.young[i] == body) {
            return body != NOBODY;
        }
    }
    return false;
}

/* Lowest first. */
static int64_t claim_to_inherit(const World *world, const Body *body) {
    const Helm *helm = &world->helm;
    return helm_has_borne(helm, body->id)
               ? -1 - body->age
               : point_norm(space_offset(&world->grid.space, helm->grave, body->position));
}

const Body *world_heir(const World *world) {
    const Body *heir = NULL;
    int64_t best = INT64_MAX;
    if (world->helm.mourning == 0) {
        return NULL;
    }
    FOR_EACH_BODY(body, world, ANIMALS) {
        if (body->species == world->helm.species && body_is_alive(body)) {
            const int64_t claim = claim_to_inherit(world, body);
            if (heir == NULL || claim < best || (claim == best && body->id < heir->id)) {
                heir = body;
                best = claim;
            }
        }
    }
    return heir;
}

/* It keeps track of any young, in case the player comes back. */
static void vacate(Helm *helm) {
    const HelmBrood brood = helm->brood.young[0] != NOBODY ? helm->brood : (HelmBrood){0};
    *helm = (Helm){.brood = brood, .pilot = helm->pilot};
}

Outcome helm_take_over(World *world, const Command *command) {
    Helm *helm = &world->helm;
    if (command->body == NOBODY) {
        const Verdict verdict = helm->body != NOBODY ? VERDICT_DONE : VERDICT_NO_ANIMAL;
        vacate(helm);
        return (Outcome){verdict, 0, command->point};
    }
    const Body *body = find_living_animal(world, command->body);
    if (body == NULL) {
        return (Outcome){VERDICT_NO_ANIMAL, 0, command->point};
    }
    if (helm->body != body->id) {
        vacate(helm);
        helm->body = body->id;
        helm->brood =
            helm->brood.parent == body->id ? helm->brood : (HelmBrood){.parent = body->id};
        helm->reins.pressed = CONTROL_WALK; /* with no push, which ends whatever it was about */
    }
    return (Outcome){VERDICT_DONE, 0, body->position};
}

static void push_on(Reins *reins, Point push) {
    if (point_equal(push, reins->push)) {
        return;
    }
    const bool comes_back = (reins->held & CONTROL_WALK) && point_equal(push, reins->last_push);
    reins->swerve = comes_back ? reins->push : (Point){0, 0};
    reins->push = push;
}

Outcome helm_steer(World *world, const Command *command) {
    const Space *space = &world->grid.space;
    Reins *reins = &world->helm.reins;
    const uint32_t controls = command->controls & CONTROL_ALL;
    const uint32_t fresh = controls & ~reins->held;
    if (!is_manned(&world->helm)) {
        return (Outcome){VERDICT_NO_ANIMAL, 0, command->point};
    }
    if (controls & CONTROL_WALK) {
        push_on(reins, box_clamp(PUSHES, command->from));
        reins->pressed &= ~(uint32_t)CONTROL_GO;
    }
    if (controls & CONTROL_GO) {
        reins->goal = box_clamp(space_box(space), space_wrap(space, command->point));
        reins->quarry = command->body;
    }
    if (fresh & (CONTROL_GO | CONTROL_EAT | CONTROL_ATTACK)) { /* a tapped step gives way */
        reins->pressed &= ~(uint32_t)CONTROL_WALK;
    }
    if (controls & CONTROL_CROUCH) {
        reins->crouches = !reins->crouches && world->rules.crouch;
    }
    reins->pressed |= fresh;
    reins->held = controls & CONTROL_HELD;
    return (Outcome){VERDICT_DONE, 0, command->point};
}

void helm_end_turn(Helm *helm) {
    Reins *reins = &helm->reins;
    reins->pressed = 0;
    reins->last_push = reins->push;
    reins->swerve = (Point){0, 0};
    if (helm->mourning > 0 && --helm->mourning == 0) {
        vacate(helm);
    }
}

void helm_note_birth(World *world, BodyId parent, const Body *child) {
    HelmBrood *brood = &world->helm.brood;
    if (parent == brood->parent) {
        memmove(&brood->young[1], &brood->young[0], (HELM_YOUNG - 1) * sizeof *brood->young);
        brood->young[0] = child->id;
    }
}

void helm_note_sleep(Helm *helm, const Body *body) {
    if (body->id == helm->body && is_manned(helm)) {
        vacate(helm);
    }
}

void helm_note_death(Helm *helm, const Body *body) {
    if (body->id == helm->body) {
        helm->reins = (Reins){0};
        helm->mourning = HELM_MOURNING_TICKS;
        helm->species = body->species;
        helm->grave = body->position;
    }
}

uint64_t helm_hash(uint64_t hash, const Helm *helm) {
    if (helm->brood.parent == NOBODY) {
        return hash;
    }
    const int32_t ending[] = {helm->mourning, helm->species, helm->grave.x, helm->grave.y};
    hash = hash_bytes(hash_add(hash, helm->body), &helm->reins, sizeof helm->reins);
    return hash_bytes(hash_bytes(hash, &helm->brood, sizeof helm->brood), ending, sizeof ending);
}

static void code_reins(Codec *codec, const World *world, Reins *reins) {
    CODE(codec, reins->held, 0, CONTROL_HELD);
    CODE(codec, reins->pressed, 0, CONTROL_ALL);
    CODE(codec, reins->crouches, 0, 1);
    codec_point(codec, &reins->push, PUSHES, "reins->push");
    codec_point(codec, &reins->last_push, PUSHES, "reins->last_push");
    codec_point(codec, &reins->swerve, PUSHES, "reins->swerve");
    codec_point(codec, &reins->goal, space_box(&world->grid.space), "reins->goal");
    CODE(codec, reins->quarry, 0, UINT32_MAX);
}

void helm_code(Codec *codec, const World *world, Helm *helm) {
    CODE(codec, helm->brood.parent, 0, UINT32_MAX);
    if (helm->brood.parent == NOBODY) {
        return;
    }
    for (int32_t i = 0; i < HELM_YOUNG; i++) {
        CODE(codec, helm->brood.young[i], 0, UINT32_MAX);
    }
    CODE(codec, helm->body, 0, UINT32_MAX);
    if (helm->body == NOBODY) {
        return;
    }
    code_reins(codec, world, &helm->reins);
    CODE(codec, helm->mourning, 0, HELM_MOURNING_TICKS);
    CODE(codec, helm->species, 0, WORLD_MAX_SPECIES - 1);
    codec_point(codec, &helm->grave, space_box(&world->grid.space), "helm->grave");
}
