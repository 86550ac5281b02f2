#include "support/stage.h"

#include "mind/instinct.h"
#include "sim/core/bodies.h"
#include "support/audit.h"

#include <stdio.h>

Rules plain_rules(void) {
    Rules rules = rules_preset(PRESET_CLASSIC);
    rules.cap = 0;
    rules.teleporters = 0;
    return rules;
}

Rules timeless_rules(void) {
    Rules rules = rules_preset(PRESET_LIVING);
    rules.day_length = rules.year_length = rules.rain = 0;
    rules.moisture = rules.litter = false;
    return rules;
}

Space walled(int32_t width, int32_t height) {
    return (Space){{width, height}, false};
}

Space wrapping(int32_t width, int32_t height) {
    return (Space){{width, height}, true};
}

Stage *stage_open(int32_t side) {
    return stage_open_with((WorldConfig){walled(side, side), 1, plain_rules()});
}

Stage *stage_open_with(WorldConfig config) {
    Stage *stage = memory_allocate(1, sizeof *stage);
    stage->world = world_create(&config);
    return stage;
}

void stage_close(Stage *stage) {
    audit_world(stage->world);
    world_destroy(stage->world);
    free(stage->cues.items);
    free(stage);
}

static Refusal perform(Turn *turn, const Cue *cue) {
    const Order *order = &cue->order;
    const Body *target = order->target != NOBODY ? &cue->target : NULL;
    switch (order->player_action) {
    case DO_MOVE:
        return turn_move_to(turn, order->point, order->number);
    case DO_ATTACK:
        return turn_attack(turn, target);
    case DO_DEFEND:
        return turn_defend(turn, target);
    case DO_EAT:
        return turn_eat(turn, target);
    case DO_BREED:
        return turn_breed(turn, order->dna, order->size);
    case DO_EAT_LITTER:
        return turn_eat_litter(turn);
    case DO_SPIN:
        return turn_spin_web(turn);
    case DO_STOP:
        turn_stop(turn);
        break;
    case DO_SIGNAL:
        turn_set_antennas(turn, order->number);
        break;
    }
    return ACCEPTED;
}

static void obey(Turn *turn, void *context) {
    Stage *stage = context;
    for (int32_t i = 0; i < stage->cues.count; i++) {
        Cue *cue = &stage->cues.items[i];
        if (cue->actor == turn->self->id) {
            cue->answer = perform(turn, cue);
        }
    }
}

typedef struct {
    char text[SPECIES_NAME_SIZE];
} StageName;

static int32_t size_of(const Role *role) {
    return role->size != 0 ? role->size : 26;
}

static StageName name_of(const Role *role) {
    StageName name;
    const int length =
        snprintf(name.text, sizeof name.text, "%s %d %d/%d/%d/%d/%d/%d/%d %d %d %d %d %d %d",
                 DIET_NAMES[role->diet], size_of(role), role->store, role->bite, role->attack,
                 role->defense, role->speed, role->camouflage, role->sight, role->seed_spread,
                 role->avoid, role->habit, role->ranking, role->brain.think != NULL, role->clan);
    if (role->lifestyle != LIFESTYLE_NONE || role->active != ACTIVE_ALWAYS || role->moisture != 0 ||
        role->favorite != NULL) {
        snprintf(name.text + length, sizeof name.text - (size_t)length, " %d %d %d %d",
                 role->lifestyle, role->active, role->moisture, role->favorite != NULL);
    }
    return name;
}

Species role_species(Role role) {
    Species species = {
        .diet = role.diet,
        .size = size_of(&role),
        .traits = {role.store, role.bite, role.attack, role.defense, role.speed, role.camouflage,
                   role.sight},
        .seed_spread = role.seed_spread,
        .avoid = role.avoid,
        .habit = role.habit,
        .rankings = {role.ranking, role.ranking, role.ranking},
        .brain = role.brain,
        .lifestyle = role.lifestyle,
        .active = role.active,
        .has_moisture = role.moisture != 0,
        .moisture = role.moisture,
    };
    snprintf(species.name, sizeof species.name, "%s", name_of(&role).text);
    if (role.favorite != NULL) {
        snprintf(species.favorite, sizeof species.favorite, "%s", name_of(role.favorite).text);
    }
    return species;
}

Body role_body(Role role) {
    const Species species = role_species(role);
    Body body = body_newborn(&species);
    body.age = (uint16_t)role.age;
    if (role.radius != 0) {
        body.radius = (uint8_t)role.radius;
        body.morsels = (uint16_t)body_whole_morsels(&body);
    }
    body.energy = role.fill != 0 ? role.fill * body_store(&body) : 2.0 * body_store(&body) / 5;
    return body;
}

static int32_t enlist(Stage *stage, Role role) {
    Species species = role_species(role);
    if (species.brain.think == NULL) {
        species.brain = (Brain){.think = obey, .context = stage};
    }
    const int32_t known = world_find_species(stage->world, species.name);
    return known != SPECIES_UNKNOWN ? known : world_add_species(stage->world, &species);
}

BodyId stage_try_put(Stage *stage, int32_t x, int32_t y, Role role) {
    Body body = role_body(role);
    body.position = (Point){x, y};
    if (grid_is_closed(&stage->world->grid, body_square(&body),
                       lifestyle_crosses_water(role.lifestyle))) {
        return NOBODY;
    }
    body.species = (uint8_t)enlist(stage, role);
    Body *added = bodies_add(stage->world, &body);
    if (role.dead) {
        bodies_kill(stage->world, added, CAUSE_OLD_AGE);
    }
    return added->id;
}

BodyId stage_put(Stage *stage, int32_t x, int32_t y, Role role) {
    const BodyId id = stage_try_put(stage, x, y, role);
    if (id == NOBODY) {
        fail_msg("there is no room at (%d, %d)", x, y);
    }
    return id;
}

Outcome stage_apply(Stage *stage, Command command) {
    const Outcome outcome = world_apply(stage->world, &command);
    assert_int_equal(outcome.verdict, VERDICT_DONE);
    return outcome;
}

void sow(World *world, Role role, int32_t count) {
    role.brain = instinct_brain();
    const Species species = role_species(role);
    const Population population = {
        .species = world_add_species(world, &species), .age = AGE_MIXED, .count = count};
    assert_true(world_populate(world, &population, &(Error){""}));
}

void stage_remove(Stage *stage, BodyId id) {
    Body *body = stage_body(stage, id);
    if (body_is_alive(body)) {
        bodies_lift(stage->world, body);
        bodies_lose(stage->world, body);
    } else {
        bodies_remove_corpse(stage->world, body);
    }
    bodies_sweep(stage->world);
}

Body *stage_find(const Stage *stage, BodyId id) {
    for (Kingdom kingdom = 0; kingdom < KINGDOM_COUNT; kingdom++) {
        FOR_EACH_BODY(body, stage->world, kingdom) {
            if (body->id == id) {
                return body;
            }
        }
    }
    return NULL;
}

Body *stage_body(const Stage *stage, BodyId id) {
    Body *body = stage_find(stage, id);
    if (body == NULL) {
        fail_msg("body %u is gone at tick %d", id, (int)world_tick(stage->world));
    }
    return body;
}

Animal *stage_animal(const Stage *stage, BodyId id) {
    return world_animal_of(stage->world, stage_body(stage, id));
}

const Events *stage_events(const Stage *stage, BodyId id) {
    return &stage_animal(stage, id)->events;
}

void stage_order(Stage *stage, BodyId actor, Order order) {
    const Body *target = stage_find(stage, order.target);
    const Body vanished = {.id = order.target, .diet = DIET_HERBIVORE};
    ARRAY_PUSH(&stage->cues, (Cue){actor, order, target != NULL ? *target : vanished, ACCEPTED});
}

/* All but the last `exempt` cues must be accepted. */
static void play_cues(Stage *stage, int32_t exempt) {
    world_step(stage->world);
    for (int32_t i = 0; i < stage->cues.count - exempt; i++) {
        assert_int_equal(stage->cues.items[i].answer, ACCEPTED);
    }
    stage->cues.count = 0;
}

void stage_step(Stage *stage, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        play_cues(stage, 0);
    }
}

Refusal stage_try(Stage *stage, BodyId actor, Order order) {
    stage_order(stage, actor, order);
    const Cue *cue = &stage->cues.items[stage->cues.count - 1];
    play_cues(stage, 1);
    return cue->answer;
}
