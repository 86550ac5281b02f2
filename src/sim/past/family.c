#include "sim/past/family.h"

#include "sim/core/bodies.h"
#include "sim/ecology/eggs.h"
#include "sim/past/lives.h"
#include "sim/past/naming.h"

static Relative living_relative(const World *world, const Body *body) {
    return (Relative){bodies_life_of(world, body), true, body->position, RELATIVE_ROOT, 0};
}

/* NULL unless it lives. Unlike bodies_find, it spares the plants, which are most of a world. */
static const Body *find_animal(const World *world, BodyId id) {
    FOR_EACH_BODY(body, world, ANIMALS) {
        if (body->id == id) {
            return body_is_alive(body) ? body : NULL;
        }
    }
    return NULL;
}

/* All zeroes if it is neither on record nor a living animal. */
static Relative find_relative(const World *world, BodyId id) {
    const Life *life = lives_find(&world->past, id);
    if (life != NULL) {
        return (Relative){*life, .above = RELATIVE_ROOT};
    }
    const Body *body = id != NOBODY ? find_animal(world, id) : NULL;
    return body != NULL ? living_relative(world, body) : (Relative){0};
}

/* Sets *place to RELATIVE_ROOT for the root itself. */
static bool is_in_line(const RelativeArray *descendants, BodyId root, BodyId id, int32_t *place) {
    *place = id == root ? RELATIVE_ROOT : ID_SEARCH(descendants, id);
    return id == root || (descendants->count > 0 && *place < descendants->count &&
                          descendants->items[*place].life.id == id);
}

static int compare_relatives(const void *a, const void *b) {
    return id_compare(((const Relative *)a)->life.id, ((const Relative *)b)->life.id);
}

/* All of its species that came after it, by id. The unrecorded are too many for every frame. */
static void list_candidates(RelativeArray *list, const World *world, const Life *root,
                            bool with_unrecorded) {
    list->count = 0;
    FOR_EACH_BODY(body, world, ANIMALS) {
        if (body->species == root->species && body->id > root->id && body_is_alive(body) &&
            (with_unrecorded || bodies_is_recorded(world, body) || body->parent == root->id)) {
            ARRAY_PUSH(list, living_relative(world, body));
        }
    }
    const Past *past = &world->past;
    for (int32_t i = ID_SEARCH(&past->lives, root->id); i < past->lives.count; i++) {
        if (past->lives.items[i].species == root->species && past->lives.items[i].id != root->id) {
            ARRAY_PUSH(list, (Relative){.life = past->lives.items[i]});
        }
    }
    if (list->count > 0) {
        qsort(list->items, (size_t)list->count, sizeof(Relative), compare_relatives);
    }
}

/* A parent's id is below its child's, so one pass each way does it. Returns how many live. */
static int32_t keep_descendants(RelativeArray *list, const Life *root) {
    const int32_t candidates = list->count;
    list->count = 0;
    for (int32_t i = 0; i < candidates; i++) {
        Relative candidate = list->items[i];
        if (is_in_line(list, root->id, candidate.life.ancestor, &candidate.above)) {
            list->items[list->count++] = candidate;
        }
    }
    int32_t living = 0;
    for (int32_t i = list->count - 1; i >= 0; i--) {
        const Relative *relative = &list->items[i];
        *(relative->above == RELATIVE_ROOT ? &living : &list->items[relative->above].living) +=
            relative->living + relative->is_alive;
    }
    return living;
}

static int32_t list_descendants(RelativeArray *list, const World *world, const Life *root) {
    list_candidates(list, world, root, false);
    return keep_descendants(list, root);
}

static Relative choose_heir(const RelativeArray *relatives, BodyId but) {
    Relative heir = {0};
    for (int32_t i = 0; i < relatives->count; i++) {
        const Relative *relative = &relatives->items[i];
        if (relative->is_alive && relative->life.id != but &&
            (!heir.is_alive || relative->life.generation <= heir.life.generation)) {
            heir = *relative;
        }
    }
    return heir;
}

static void list_ancestors(Family *family, const World *world) {
    Relative last = family->self;
    while (
        last.life.ancestor != NOBODY && last.life.ancestor < last.life.id &&
        (family->ancestor_count < FAMILY_ANCESTORS || family->named_ancestor.life.id == NOBODY)) {
        last = find_relative(world, last.life.ancestor);
        if (last.life.id != NOBODY && family->ancestor_count < FAMILY_ANCESTORS) {
            family->ancestors[family->ancestor_count++] = last;
        }
        if (family->named_ancestor.life.id == NOBODY &&
            names_find(&world->past.names, last.life.id) != NULL) {
            family->named_ancestor = last;
        }
    }
}

static int32_t count_living(const RelativeArray *relatives, BodyId ancestor) {
    const int32_t place = ID_SEARCH(relatives, ancestor);
    return place < relatives->count ? relatives->items[place].living : 0;
}

/* The farthest ancestor's descendants tell which of the nearer ones have any that live. */
static void choose_distant_heir(Family *family, const World *world) {
    const int32_t farthest = family->self.is_alive ? 0 : family->ancestor_count - 1;
    RelativeArray kin = {0};
    list_descendants(&kin, world, &family->ancestors[farthest].life);
    int32_t shared = 0;
    while (shared < farthest && count_living(&kin, family->ancestors[shared].life.id) == 0) {
        shared++;
    }
    const Life *ancestor = &family->ancestors[shared].life;
    if (shared < farthest) {
        list_descendants(&kin, world, ancestor);
    }
    family->heir = choose_heir(&kin, family->self.life.id);
    if (family->heir.is_alive) {
        family->heir_remove = family->self.life.generation - ancestor->generation;
    }
    free(kin.items);
}

typedef void EggVisit(Egg *egg, void *context);

static void visit_eggs(const World *world, const Family *family, EggVisit *visit, void *context) {
    for (int32_t i = 0; i < world->grid.present.count; i++) {
        const EggArray *eggs = eggs_in_chunk(world, world->grid.present.items[i]);
        for (Egg *egg = eggs->items; eggs->count > 0 && egg < eggs->items + eggs->count; egg++) {
            if (egg->species == family->self.life.species &&
                is_in_line(&family->descendants, family->self.life.id, egg->parent,
                           &(int32_t){0})) {
                visit(egg, context);
            }
        }
    }
}

static void count_egg(Egg *egg, void *count) {
    (void)egg;
    ++*(int32_t *)count;
}

static void trace_egg(Egg *egg, void *nothing) {
    (void)nothing;
    egg->is_traced = true;
}

void family_find(Family *family, const World *world, BodyId id) {
    *family = (Family){.self = find_relative(world, id), .descendants = family->descendants};
    family->descendants.count = 0;
    if (family->self.life.id == NOBODY) {
        return;
    }
    family->is_complete =
        !family->self.is_alive || bodies_is_recorded(world, find_animal(world, id));
    list_ancestors(family, world);
    family->self.living = list_descendants(&family->descendants, world, &family->self.life);
    visit_eggs(world, family, count_egg, &family->eggs);
    family->heir = choose_heir(&family->descendants, id);
    if (!family->heir.is_alive && family->ancestor_count > 0) {
        choose_distant_heir(family, world);
    }
}

bool family_has_emigrant(const Family *family) {
    bool is_found = life_has_left(&family->self.life);
    for (int32_t i = 0; !is_found && i < family->descendants.count; i++) {
        is_found = life_has_left(&family->descendants.items[i].life);
    }
    return is_found;
}

void family_trace(World *world, BodyId id) {
    Family family = {.self = find_relative(world, id)};
    if (family.self.life.id == NOBODY) {
        return;
    }
    list_candidates(&family.descendants, world, &family.self.life, true);
    keep_descendants(&family.descendants, &family.self.life);
    FOR_EACH_BODY(body, world, ANIMALS) {
        body->is_traced |= is_in_line(&family.descendants, id, body->id, &(int32_t){0});
    }
    visit_eggs(world, &family, trace_egg, NULL);
    free(family.descendants.items);
}
