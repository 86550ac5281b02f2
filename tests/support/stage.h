/* A small world built by hand, whose animals do what the test tells them to. */
#ifndef SUPPORT_STAGE_H
#define SUPPORT_STAGE_H

#include "sim/turn/turn.h"
#include "support/unit.h"

/* A body to put on the stage. Those with the same first group of fields share a species. */
typedef struct Role {
    Diet diet;
    int32_t size;                                                   /* 26 if left out */
    uint8_t store, bite, attack, defense, speed, camouflage, sight; /* trait points */
    uint8_t moisture; /* that a plant likes; any, if left out */
    int32_t seed_spread;
    Avoid avoid;
    Habit habit;
    Ranking ranking;             /* of all three lists */
    Brain brain;                 /* if left out, it obeys stage_order */
    const struct Role *favorite; /* food */
    int32_t clan;                /* tells apart species that are otherwise alike */
    Lifestyle lifestyle;
    ActiveTime active;

    int32_t radius; /* a newborn's if left out */
    double fill;    /* the share of its store; a newborn's 0.4 if left out */
    int32_t age;
    bool dead;
} Role;

#define PLANT(...) ((Role){.diet = DIET_PLANT, __VA_ARGS__})
#define HERBIVORE(...) ((Role){.diet = DIET_HERBIVORE, __VA_ARGS__})
#define CARNIVORE(...) ((Role){.diet = DIET_CARNIVORE, __VA_ARGS__})

typedef enum {
    DO_MOVE,
    DO_STOP,
    DO_ATTACK,
    DO_DEFEND,
    DO_EAT,
    DO_BREED,
    DO_SIGNAL,
    DO_EAT_LITTER,
    DO_SPIN
} PlayerAction;

typedef struct {
    PlayerAction player_action;
    Point point;
    int32_t number; /* the speed, or the antennas */
    BodyId target;
    const void *dna;
    size_t size;
} Order;

#define MOVE(x, y, speed) ((Order){.player_action = DO_MOVE, .point = {x, y}, .number = (speed)})
#define STOP ((Order){.player_action = DO_STOP})
#define ATTACK(id) ((Order){.player_action = DO_ATTACK, .target = (id)})
#define DEFEND(id) ((Order){.player_action = DO_DEFEND, .target = (id)})
#define EAT(id) ((Order){.player_action = DO_EAT, .target = (id)})
#define BREED(data, bytes) ((Order){.player_action = DO_BREED, .dna = (data), .size = (bytes)})
#define SIGNAL(antennas) ((Order){.player_action = DO_SIGNAL, .number = (antennas)})
#define EAT_LITTER ((Order){.player_action = DO_EAT_LITTER})
#define SPIN ((Order){.player_action = DO_SPIN})

typedef struct {
    BodyId actor;
    Order order;
    Body target; /* as it was when the order was given */
    Refusal answer;
} Cue;

typedef struct {
    World *world;
    ARRAY(Cue) cues; /* for the coming tick */
} Stage;

/* `classic`, with no sickness and no teleporter. */
Rules plain_rules(void);

/* `living`, with no nights, seasons, rain, moisture or litter. */
Rules timeless_rules(void);

/* The first is square and walled, with plain rules. */
Stage *stage_open(int32_t side);
Stage *stage_open_with(WorldConfig config);

/* Audits the world, and frees it. */
void stage_close(Stage *stage);

Space walled(int32_t width, int32_t height);
Space wrapping(int32_t width, int32_t height);

Species role_species(Role role);
Body role_body(Role role);

/* On exactly that pixel. Where there is no room, the first fails and the second gives NOBODY. */
BodyId stage_put(Stage *stage, int32_t x, int32_t y, Role role);
BodyId stage_try_put(Stage *stage, int32_t x, int32_t y, Role role);

/* Fails the test unless the command is carried out. */
Outcome stage_apply(Stage *stage, Command command);

/* Scatters a new species with the standard instinct, at mixed ages. */
void sow(World *world, Role role, int32_t count);

/* Takes a body out of the world between ticks. */
void stage_remove(Stage *stage, BodyId id);

/* Good until the next step. Once the body is gone, the first gives NULL and the second fails. */
Body *stage_find(const Stage *stage, BodyId id);
Body *stage_body(const Stage *stage, BodyId id);

Animal *stage_animal(const Stage *stage, BodyId id);

/* What it will hear in its next turn. */
const Events *stage_events(const Stage *stage, BodyId id);

/* Has the animal place an order in its next turn. The step fails the test if it is refused. */
void stage_order(Stage *stage, BodyId actor, Order order);

void stage_step(Stage *stage, int32_t ticks);

/* Gives an order that may be refused, steps once, and returns the answer. */
Refusal stage_try(Stage *stage, BodyId actor, Order order);

#endif
