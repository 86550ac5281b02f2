#include "sim/past/lives.h"

#include "sim/core/bodies.h"
#include "sim/ecology/eggs.h"
#include "sim/past/naming.h"

enum {
    DEAD_END_HASTE = 16,   /* a dead end is forgotten so many times sooner */
    CLOSE_GENERATIONS = 4, /* below one that the player cares about, no record is a dead end */
};

const Life *lives_find(const Past *past, BodyId id) {
    const int32_t place = ID_SEARCH(&past->lives, id);
    return place < past->lives.count && past->lives.items[place].id == id
               ? &past->lives.items[place]
               : NULL;
}

/* They are merged in from the end, so that no record moves twice. */
void lives_add(Past *past, const Death *deaths, int32_t count) {
    int32_t unmoved = past->lives.count;
    int32_t fresh = 0;
    for (int32_t i = 0; i < count; i++) {
        fresh += lives_find(past, deaths[i].life.id) == NULL;
    }
    for (int32_t i = 0; i < fresh; i++) {
        ARRAY_PUSH(&past->lives, (Life){0});
    }
    Life *lives = past->lives.items;
    for (int32_t i = count - 1, end = past->lives.count; i >= 0; i--) {
        const Life *life = &deaths[i].life;
        while (unmoved > 0 && lives[unmoved - 1].id > life->id) {
            lives[--end] = lives[--unmoved];
        }
        unmoved -= unmoved > 0 && lives[unmoved - 1].id == life->id; /* ids have come round */
        lives[--end] = *life;
    }
}

void lives_remove(Past *past, const Life *life) {
    ARRAY_REMOVE(&past->lives, (int32_t)(life - past->lives.items));
    past->lives_kept = int_min(past->lives_kept, past->lives.count);
}

/* What pruning knows of a life. These lie beside the lives. */
typedef struct {
    bool is_needed; /* it has a name, or is the parent of a living animal or an egg */
    bool has_living;
    bool is_doomed;
    uint8_t closeness; /* generations left in which its descendants are close to one held dear */
} Standing;

typedef struct {
    Past *past;
    Standing *standings;
    Standing nobody; /* to write to, for one with no record */
} Pruning;

static Standing *standing_of(Pruning *pruning, BodyId id) {
    const Life *life = lives_find(pruning->past, id);
    pruning->nobody = (Standing){0};
    return life != NULL ? &pruning->standings[life - pruning->past->lives.items] : &pruning->nobody;
}

static void keep_parent(Pruning *pruning, BodyId parent) {
    Standing *standing = standing_of(pruning, parent);
    standing->is_needed = standing->has_living = true;
}

static void mark_parents(Pruning *pruning, const World *world) {
    FOR_EACH_BODY(body, world, ANIMALS) {
        if (body_is_alive(body) && bodies_is_recorded(world, body)) {
            keep_parent(pruning, body->parent);
        }
    }
    for (int32_t i = 0; i < world->endless.border.count; i++) {
        keep_parent(pruning, world->endless.border.items[i].body.parent);
    }
    for (int32_t i = 0; i < world->grid.present.count; i++) {
        const EggArray *eggs = eggs_in_chunk(world, world->grid.present.items[i]);
        for (int32_t place = 0; place < eggs->count; place++) {
            keep_parent(pruning, eggs->items[place].parent);
        }
    }
}

/* A parent's id is below its child's, so one pass each way does it. */
static void mark_lines(Pruning *pruning) {
    const Past *past = pruning->past;
    for (int32_t i = past->lives.count - 1; i >= 0; i--) {
        standing_of(pruning, past->lives.items[i].ancestor)->has_living |=
            pruning->standings[i].has_living;
    }
    for (int32_t i = 0; i < past->lives.count; i++) {
        const Life *life = &past->lives.items[i];
        pruning->standings[i].is_needed |= names_find(&past->names, life->id) != NULL;
        pruning->standings[i].closeness =
            (uint8_t)(name_is_dear(names_find(&past->names, life->ancestor))
                          ? CLOSE_GENERATIONS
                          : int_max(0, standing_of(pruning, life->ancestor)->closeness - 1));
    }
}

static void doom_the_stalest(Pruning *pruning, World *world) {
    const Past *past = pruning->past;
    Queue *queue = &world->queue;
    queue_clear(queue);
    for (int32_t i = 0; i < past->lives.count; i++) {
        const Standing *standing = &pruning->standings[i];
        const uint64_t haste = standing->has_living || standing->closeness > 0 ? 1 : DEAD_END_HASTE;
        const uint64_t staleness = haste * (uint64_t)(world->tick - past->lives.items[i].death);
        if (!standing->is_needed) {
            const uint64_t rank = staleness < UINT32_MAX ? UINT32_MAX - staleness : 0;
            queue_add(queue, (Ticket){rank << 32 | past->lives.items[i].id, i, 0});
        }
    }
    queue_sort(queue);
    for (int32_t i = 0; i < int_min(queue->tickets.count, past->lives.count - LIVES_AFTER_PRUNING);
         i++) {
        pruning->standings[queue->tickets.items[i].index].is_doomed = true;
    }
}

static void drop_the_doomed(Pruning *pruning) {
    Past *past = pruning->past;
    for (int32_t i = 0; i < past->lives.count; i++) {
        Life *life = &past->lives.items[i];
        if (standing_of(pruning, life->ancestor)->is_doomed) {
            life->ancestor = lives_find(past, life->ancestor)->ancestor;
        }
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < past->lives.count; i++) {
        if (!pruning->standings[i].is_doomed) {
            past->lives.items[kept++] = past->lives.items[i];
        }
    }
    past->lives.count = past->lives_kept = kept;
}

void lives_prune_if_due(World *world) {
    Past *past = &world->past;
    if (past->lives.count < int_max(past->lives_kept, LIVES_AFTER_PRUNING) + LIVES_BEFORE_PRUNING -
                                LIVES_AFTER_PRUNING) {
        return;
    }
    Pruning pruning = {past, memory_allocate((size_t)past->lives.count, sizeof(Standing)), {0}};
    mark_parents(&pruning, world);
    mark_lines(&pruning);
    doom_the_stalest(&pruning, world);
    drop_the_doomed(&pruning);
    free(pruning.standings);
}
