#include "sim/diary.h"

#include "base/error.h"
#include "base/utf8.h"
#include "sim/bodies.h"
#include "sim/turn.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

const char *const ORDER_VERBS[ORDER_KIND_COUNT] = {"move", "attack", "defend",
                                                   "eat",  "breed",  "crouch"};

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
    Error one_line;
    error_set(&one_line, "%s", text);
    utf8_mend(one_line.message);
    DiaryLine *line = &diary->lines[diary->line_count++ % DIARY_RING];
    *line = (DiaryLine){.tick = tick, .is_fault = is_fault};
    utf8_copy(line->text, sizeof line->text, one_line.message);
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

PRINTF_LIKE(1) static OrderPhrase say(const char *format, ...) {
    OrderPhrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

static OrderPhrase phrase_deed(const DiaryOrder *order, const char *target) {
    if (order->kind == ORDER_BREED || order->kind == ORDER_CROUCH) {
        return say("%s", ORDER_VERBS[order->kind]);
    }
    if (order->kind != ORDER_MOVE) {
        return say("%s %s%s", ORDER_VERBS[order->kind],
                   order->kind == ORDER_DEFEND ? "against " : "", target);
    }
    return order->speed == 0 && order->refusal == ACCEPTED
               ? say("stop")
               : say("move to (%d, %d) at speed %d", order->point.x, order->point.y, order->speed);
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
        return say("missed: no such animal in reach");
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
