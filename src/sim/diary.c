#include "sim/diary.h"

#include "base/error.h"
#include "base/utf8.h"
#include "sim/bodies.h"
#include "sim/turn.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

const char *const ORDER_VERBS[ORDER_KIND_COUNT] = {"move",  "attack", "defend",      "eat",
                                                   "breed", "crouch", "set antennas"};

void world_watch(World *world, BodyId body, int32_t species) {
    world->watched_body = body;
    world->watched_species = species;
}

const Diary *world_diary(const World *world, const Body *body) {
    return world_animal_of(world, body)->diary;
}

const Ledger *world_ledger(const World *world, const Body *body) {
    return &world_animal_of(world, body)->ledger;
}

const Bytes *world_memory(const World *world, const Body *body) {
    return &world_animal_of(world, body)->memory;
}

static void open_diary_if(Animal *animal, bool is_wanted) {
    if (is_wanted && animal->diary == NULL) {
        animal->diary = memory_allocate(1, sizeof *animal->diary);
    }
}

void diary_begin_turn(const Turn *turn) {
    const World *world = turn->world;
    open_diary_if(turn->animal, turn->self->id == world->watched_body ||
                                    turn->self->species == world->watched_species);
}

/* The order so many before the last, if it is of this tick; or NULL. */
static DiaryOrder *order_of_tick(Diary *diary, int64_t tick, int32_t back) {
    if (back >= diary->order_count || back >= DIARY_RING) {
        return NULL;
    }
    DiaryOrder *order = &diary->orders[(diary->order_count - 1 - back) % DIARY_RING];
    return order->tick == tick ? order : NULL;
}

static void add_order(Diary *diary, const DiaryOrder *order) {
    DiaryOrder *earlier = NULL;
    for (int32_t back = 0; (earlier = order_of_tick(diary, order->tick, back)) != NULL; back++) {
        if (earlier->kind == order->kind && earlier->refusal == order->refusal) {
            *earlier = *order;
            return;
        }
    }
    diary->orders[diary->order_count++ % DIARY_RING] = *order;
}

void diary_note_move(const Turn *turn, Point destination, int32_t speed, Refusal refusal) {
    if (turn->animal->diary != NULL) {
        add_order(turn->animal->diary, &(DiaryOrder){turn->world->tick, ORDER_MOVE, refusal,
                                                     .point = destination, .speed = speed});
    }
}

void diary_note_trip(const Turn *turn, Point destination, const Body *target, int32_t speed,
                     Refusal refusal) {
    if (turn->animal->diary != NULL) {
        add_order(turn->animal->diary,
                  &(DiaryOrder){turn->world->tick, ORDER_MOVE, refusal, .is_trip = true,
                                .point = destination, .speed = speed,
                                .target = target != NULL ? target->id : NOBODY,
                                .target_species = target != NULL ? target->species : 0});
    }
}

void diary_note_signal(const Turn *turn, int32_t antennas, Refusal refusal) {
    if (turn->animal->diary != NULL) {
        add_order(turn->animal->diary,
                  &(DiaryOrder){turn->world->tick, ORDER_SIGNAL, refusal, .amount = antennas});
    }
}

void diary_note_order(const Turn *turn, OrderKind kind, const Body *target, Refusal refusal) {
    if (turn->animal->diary != NULL) {
        add_order(turn->animal->diary,
                  &(DiaryOrder){turn->world->tick, kind, refusal,
                                .target = target != NULL ? target->id : NOBODY,
                                .target_species = target != NULL ? target->species : 0});
    }
}

void diary_note_result(const World *world, const Body *body, ResultKind result, const Body *other,
                       int32_t amount) {
    Diary *diary = world_animal_of(world, body)->diary;
    if (diary != NULL) {
        diary->orders[diary->order_count++ % DIARY_RING] =
            (DiaryOrder){world->tick,
                         .point = body->position,
                         .target = other != NULL ? other->id : NOBODY,
                         .target_species = other != NULL ? other->species : 0,
                         .result = result,
                         .amount = amount};
    }
}

static bool is_between_legs(const Diary *diary, Point position) {
    for (int64_t n = diary->order_count - 1; n >= diary_ring_start(diary->order_count); n--) {
        const DiaryOrder *order = &diary->orders[n % DIARY_RING];
        if (order->kind == ORDER_MOVE && order->result == RESULT_NONE &&
            order->refusal == ACCEPTED && !order->is_void) {
            return order->is_trip &&
                   (order->target != NOBODY || !point_equal(order->point, position));
        }
    }
    return false;
}

void diary_note_arrival(const World *world, const Body *walker) {
    const Diary *diary = world_animal_of(world, walker)->diary;
    if (diary != NULL && !is_between_legs(diary, walker->position)) {
        diary_note_result(world, walker, RESULT_ARRIVED, NULL, 0);
    }
}

void diary_note_block(const World *world, const Body *walker) {
    enum { OVERLAPPING = -1 }; /* as a gap */
    const Animal *animal = world_animal_of(world, walker);
    if (animal->diary != NULL) {
        const Blocker *blocker = &animal->events.blocker;
        const Terrain terrain = blocker->kind == BLOCKER_TERRAIN
                                    ? world_terrain(world, cell_center(blocker->cell))
                                    : TERRAIN_SOIL;
        diary_note_result(world, walker, RESULT_BLOCKED,
                          bodies_find_near(world, walker, OVERLAPPING, blocker->body),
                          (int32_t)terrain);
    }
}

static DiaryLine *line_back(Diary *diary, int32_t back) {
    return &diary->lines[(diary->line_count - 1 - back) % DIARY_RING];
}

static void add_line(const Turn *turn, const char *text, bool is_fault) {
    open_diary_if(turn->animal, turn->world->keeps_happenings);
    Diary *diary = turn->animal->diary;
    const int64_t tick = turn->world->tick;
    if (diary == NULL) {
        return;
    }
    if (!is_fault && diary->line_count >= DIARY_LINES_A_TURN &&
        line_back(diary, DIARY_LINES_A_TURN - 1)->tick == tick) {
        line_back(diary, 0)->dropped++;
        return;
    }
    DiaryLine *line = &diary->lines[diary->line_count++ % DIARY_RING];
    *line = (DiaryLine){.tick = tick, .is_fault = is_fault};
    utf8_copy_line(line->text, sizeof line->text, text);
}

void turn_log(Turn *turn, const char *text) {
    add_line(turn, text, false);
}

void diary_note_fault(const Turn *turn, const char *text) {
    add_line(turn, text, true);
    Diary *diary = turn->animal->diary;
    DiaryOrder *order = NULL;
    for (int32_t back = 0;
         diary != NULL && (order = order_of_tick(diary, turn->world->tick, back)) != NULL; back++) {
        order->is_void = true;
    }
}

void diary_note_reload(const World *world, int32_t species) {
    for (int32_t i = 0; i < world->animals.count; i++) {
        Diary *diary = world->animals.items[i].diary;
        if (diary != NULL && world->bodies[ANIMALS].items[i].species == species) {
            diary->old_line_count = diary->line_count;
        }
    }
}

PRINTF_LIKE(1) static OrderPhrase say(const char *format, ...) {
    OrderPhrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

static OrderPhrase phrase_move(const DiaryOrder *order, const char *target) {
    if (order->speed == 0 && order->refusal == ACCEPTED) {
        return say("stop");
    }
    const char *verb = order->is_trip ? "go" : "move";
    if (order->refusal == REFUSED_NO_TARGET) {
        return say("%s to %s", verb, target);
    }
    return order->target != NOBODY ? say("%s to %s at speed %d", verb, target, order->speed)
                                   : say("%s to (%d, %d) at speed %d", verb, order->point.x,
                                         order->point.y, order->speed);
}

static OrderPhrase phrase_deed(const DiaryOrder *order, const char *target) {
    const char *verb = ORDER_VERBS[order->kind];
    switch (order->kind) {
    case ORDER_MOVE:
        return phrase_move(order, target);
    case ORDER_ATTACK:
    case ORDER_EAT:
        return say("%s %s", verb, target);
    case ORDER_DEFEND:
        return say("%s against %s", verb, target);
    case ORDER_SIGNAL:
        return order->refusal == ACCEPTED ? say("%s to %d", verb, order->amount) : say("%s", verb);
    default:
        return say("%s", verb);
    }
}

static OrderPhrase phrase_result(const DiaryOrder *entry, const char *other) {
    const char *plural = entry->amount == 1 ? "" : "s";
    switch (entry->result) {
    case RESULT_ARRIVED:
        return say("arrived at (%d, %d)", entry->point.x, entry->point.y);
    case RESULT_BLOCKED:
        if (entry->target != NOBODY) {
            return say("blocked by %s", other);
        }
        return say("blocked by %s",
                   entry->amount == TERRAIN_SOIL ? "the wall" : TERRAIN_NAMES[entry->amount]);
    case RESULT_WOUNDED:
        return say("dealt %s %d wound%s", other, entry->amount, plural);
    case RESULT_KILLED:
        return say("killed %s", other);
    case RESULT_MISSED:
        return say("missed: out of reach");
    case RESULT_STRUCK_CORPSE:
        return say("missed: %s was dead already", other);
    case RESULT_FED:
        return say("gained %d energy from %s", entry->amount, other);
    case RESULT_FOOD_GONE:
        return say("gained nothing: the food was gone");
    default:
        return say("took %d wound%s from %s", entry->amount, plural, other);
    }
}

OrderPhrase diary_phrase(const DiaryOrder *order, const Species *species) {
    const OrderPhrase target =
        order->target != NOBODY
            ? say("%s #%" PRIu32, species[order->target_species].name, order->target)
            : say("nobody");
    if (order->result != RESULT_NONE) {
        return phrase_result(order, target.text);
    }
    const char *fate = order->is_void ? ": lost to a fault" : "";
    return say("%s%s%s", phrase_deed(order, target.text).text,
               order->refusal != ACCEPTED ? ": refused, " : fate, REFUSAL_REASONS[order->refusal]);
}
