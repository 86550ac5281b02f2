#include "sim/turn/brain_log.h"

#include "base/utf8.h"
#include "sim/core/bodies.h"
#include "sim/turn/turn.h"

#include <inttypes.h>

const char *const ORDER_VERBS[ORDER_KIND_COUNT] = {
    N_("move"),   N_("attack"),       N_("defend"),     N_("eat"),       N_("breed"),
    N_("crouch"), N_("set antennas"), N_("eat litter"), N_("spin a web")};

void world_watch(World *world, BodyId body, int32_t species) {
    world->watched_body = body;
    world->watched_species = species;
}

const BrainLog *world_brain_log(const World *world, const Body *body) {
    return world_animal_of(world, body)->brain_log;
}

const Ledger *world_ledger(const World *world, const Body *body) {
    return &world_animal_of(world, body)->ledger;
}

const Bytes *world_memory(const World *world, const Body *body) {
    return &world_animal_of(world, body)->memory;
}

static void open_brain_log_if(Animal *animal, bool is_wanted) {
    if (is_wanted && animal->brain_log == NULL) {
        animal->brain_log = memory_allocate(1, sizeof *animal->brain_log);
    }
}

void brain_log_begin_turn(const Turn *turn) {
    const World *world = turn->world;
    open_brain_log_if(turn->animal, turn->self->id == world->watched_body ||
                                        turn->self->species == world->watched_species);
}

/* The order so many before the last, if it is of this tick; or NULL. */
static BrainLogOrder *order_of_tick(BrainLog *brain_log, int64_t tick, int32_t back) {
    if (back >= brain_log->order_count || back >= BRAIN_LOG_RING) {
        return NULL;
    }
    BrainLogOrder *order = &brain_log->orders[(brain_log->order_count - 1 - back) % BRAIN_LOG_RING];
    return order->tick == tick ? order : NULL;
}

static void add_order(BrainLog *brain_log, const BrainLogOrder *order) {
    BrainLogOrder *earlier = NULL;
    for (int32_t back = 0; (earlier = order_of_tick(brain_log, order->tick, back)) != NULL;
         back++) {
        if (earlier->kind == order->kind && earlier->refusal == order->refusal) {
            *earlier = *order;
            return;
        }
    }
    brain_log->orders[brain_log->order_count++ % BRAIN_LOG_RING] = *order;
}

void brain_log_note_move(const Turn *turn, Point destination, int32_t speed, Refusal refusal) {
    if (turn->animal->brain_log != NULL) {
        add_order(turn->animal->brain_log, &(BrainLogOrder){turn->world->tick, ORDER_MOVE, refusal,
                                                            .point = destination, .speed = speed});
    }
}

void brain_log_note_trip(const Turn *turn, Point destination, const Body *target, int32_t speed,
                         Refusal refusal) {
    if (turn->animal->brain_log != NULL) {
        add_order(turn->animal->brain_log,
                  &(BrainLogOrder){turn->world->tick, ORDER_MOVE, refusal, .is_trip = true,
                                   .point = destination, .speed = speed,
                                   .target = target != NULL ? target->id : NOBODY,
                                   .target_species = target != NULL ? target->species : 0});
    }
}

void brain_log_note_signal(const Turn *turn, int32_t antennas, Refusal refusal) {
    if (turn->animal->brain_log != NULL) {
        add_order(turn->animal->brain_log,
                  &(BrainLogOrder){turn->world->tick, ORDER_SIGNAL, refusal, .amount = antennas});
    }
}

void brain_log_note_order(const Turn *turn, OrderKind kind, const Body *target, Refusal refusal) {
    if (turn->animal->brain_log != NULL) {
        add_order(turn->animal->brain_log,
                  &(BrainLogOrder){turn->world->tick, kind, refusal,
                                   .target = target != NULL ? target->id : NOBODY,
                                   .target_species = target != NULL ? target->species : 0});
    }
}

void brain_log_note_result(const World *world, const Body *body, ResultKind result,
                           const Body *other, int32_t amount) {
    BrainLog *brain_log = world_animal_of(world, body)->brain_log;
    if (brain_log != NULL) {
        brain_log->orders[brain_log->order_count++ % BRAIN_LOG_RING] =
            (BrainLogOrder){world->tick,
                            .point = body->position,
                            .target = other != NULL ? other->id : NOBODY,
                            .target_species = other != NULL ? other->species : 0,
                            .result = result,
                            .amount = amount};
    }
}

static bool is_between_legs(const BrainLog *brain_log, Point position) {
    for (int64_t n = brain_log->order_count - 1; n >= brain_log_ring_start(brain_log->order_count);
         n--) {
        const BrainLogOrder *order = &brain_log->orders[n % BRAIN_LOG_RING];
        if (order->kind == ORDER_MOVE && order->result == RESULT_NONE &&
            order->refusal == ACCEPTED && !order->is_void) {
            return order->is_trip &&
                   (order->target != NOBODY || !point_equal(order->point, position));
        }
    }
    return false;
}

void brain_log_note_arrival(const World *world, const Body *walker) {
    const BrainLog *brain_log = world_animal_of(world, walker)->brain_log;
    if (brain_log != NULL && !is_between_legs(brain_log, walker->position)) {
        brain_log_note_result(world, walker, RESULT_ARRIVED, NULL, 0);
    }
}

void brain_log_note_block(const World *world, const Body *walker) {
    enum { OVERLAPPING = -1 }; /* as a gap */
    const Animal *animal = world_animal_of(world, walker);
    if (animal->brain_log != NULL) {
        const Blocker *blocker = &animal->events.blocker;
        const Terrain terrain = blocker->kind == BLOCKER_TERRAIN
                                    ? world_terrain(world, cell_center(blocker->cell))
                                    : TERRAIN_SOIL;
        brain_log_note_result(world, walker, RESULT_BLOCKED,
                              bodies_find_near(world, walker, OVERLAPPING, blocker->body),
                              (int32_t)terrain);
    }
}

static BrainLogLine *line_back(BrainLog *brain_log, int32_t back) {
    return &brain_log->lines[(brain_log->line_count - 1 - back) % BRAIN_LOG_RING];
}

static void add_line(const Turn *turn, const char *text, bool is_fault) {
    open_brain_log_if(turn->animal, turn->world->keeps_events);
    BrainLog *brain_log = turn->animal->brain_log;
    const int64_t tick = turn->world->tick;
    if (brain_log == NULL) {
        return;
    }
    if (!is_fault && brain_log->line_count >= BRAIN_LOG_LINES_A_TURN &&
        line_back(brain_log, BRAIN_LOG_LINES_A_TURN - 1)->tick == tick) {
        line_back(brain_log, 0)->dropped++;
        return;
    }
    BrainLogLine *line = &brain_log->lines[brain_log->line_count++ % BRAIN_LOG_RING];
    *line = (BrainLogLine){.tick = tick, .is_fault = is_fault};
    utf8_copy_line(line->text, sizeof line->text, text);
}

void turn_log(Turn *turn, const char *text) {
    add_line(turn, text, false);
}

void brain_log_note_fault(const Turn *turn, const char *text) {
    add_line(turn, text, true);
    BrainLog *brain_log = turn->animal->brain_log;
    BrainLogOrder *order = NULL;
    for (int32_t back = 0;
         brain_log != NULL && (order = order_of_tick(brain_log, turn->world->tick, back)) != NULL;
         back++) {
        order->is_void = true;
    }
}

void brain_log_note_reload(const World *world, int32_t species) {
    for (int32_t i = 0; i < world->animals.count; i++) {
        BrainLog *brain_log = world->animals.items[i].brain_log;
        if (brain_log != NULL && world->bodies[ANIMALS].items[i].species == species) {
            brain_log->old_line_count = brain_log->line_count;
        }
    }
}

static Message phrase_move(const BrainLogOrder *order, const char *target) {
    if (order->speed == 0 && order->refusal == ACCEPTED) {
        return message_format(_("stop"));
    }
    if (order->refusal == REFUSED_NO_TARGET) {
        /* Translators: "go" is an order that steers around things, and "move" one that does not. */
        return message_format(order->is_trip ? _("go to %s") : _("move to %s"), target);
    }
    if (order->target != NOBODY) {
        return message_format(order->is_trip ? _("go to %s at speed %d")
                                             : _("move to %s at speed %d"),
                              target, order->speed);
    }
    return message_format(order->is_trip ? _("go to (%d, %d) at speed %d")
                                         : _("move to (%d, %d) at speed %d"),
                          order->point.x, order->point.y, order->speed);
}

static Message phrase_deed(const BrainLogOrder *order, const char *target) {
    switch (order->kind) {
    case ORDER_MOVE:
        return phrase_move(order, target);
    case ORDER_ATTACK:
        return message_format(_("attack %s"), target);
    case ORDER_EAT:
        return message_format(_("eat %s"), target);
    case ORDER_DEFEND:
        return message_format(_("defend against %s"), target);
    default:
        return order->kind == ORDER_SIGNAL && order->refusal == ACCEPTED
                   ? message_format(_("set antennas to %d"), order->amount)
                   : message_format("%s", _(ORDER_VERBS[order->kind]));
    }
}

static Message phrase_result(const BrainLogOrder *entry, const char *other) {
    const int32_t amount = entry->amount;
    switch (entry->result) {
    case RESULT_ARRIVED:
        return message_format(_("arrived at (%d, %d)"), entry->point.x, entry->point.y);
    case RESULT_BLOCKED:
        return entry->target != NOBODY
                   ? message_format(_("blocked by %s"), other)
                   : message_format(amount == TERRAIN_SOIL   ? _("blocked by the wall")
                                    : amount == TERRAIN_ROCK ? _("blocked by rock")
                                                             : _("blocked by water"));
    case RESULT_WOUNDED:
        return message_format(PLURAL("dealt %s %d wound", "dealt %s %d wounds", amount), other,
                              amount);
    case RESULT_KILLED:
        return message_format(_("killed %s"), other);
    case RESULT_MISSED:
        return message_format(_("missed: out of reach"));
    case RESULT_STRUCK_CORPSE:
        return message_format(_("missed: %s was dead already"), other);
    case RESULT_FED:
        return entry->target != NOBODY
                   ? message_format(_("gained %d energy from %s"), amount, other)
                   : message_format(_("gained %d energy from litter"), amount);
    case RESULT_FOOD_GONE:
        return message_format(_("gained nothing: the food was gone"));
    default:
        return message_format(PLURAL("took %d wound from %s", "took %d wounds from %s", amount),
                              amount, other);
    }
}

Message brain_log_phrase(const BrainLogOrder *order, const Species *species) {
    const Message target =
        order->target != NOBODY
            ? message_format("%s #%" PRIu32, species[order->target_species].name, order->target)
            : message_format(_("nobody"));
    if (order->result != RESULT_NONE) {
        return phrase_result(order, target.text);
    }
    const Message deed = phrase_deed(order, target.text);
    if (order->refusal != ACCEPTED) {
        /* Translators: an order, and the reason. */
        return message_format(_("%s: refused, %s"), deed.text, _(REFUSAL_REASONS[order->refusal]));
    }
    return order->is_void ? message_format(_("%s: lost to a fault"), deed.text) : deed;
}
