#include "sim/past/lead.h"

#include "sim/core/bodies.h"
#include "sim/past/naming.h"
#include "sim/past/pedigree.h"
#include "sim/rules/anatomy.h"
#include "sim/rules/shade.h"

enum { OLD = 60, YOUNG = 35 }; /* percent of the age that it can reach */

static int32_t percent_lived(const World *world, const Body *body) {
    return 100 * body->age / body_oldest_age(body, world->rules.longevity);
}

/* What stands against one with no living descendant. */
static LeadKind find_drawback(const World *world, const Body *body) {
    if (percent_lived(world, body) >= OLD) {
        return LEAD_FROM_OLD;
    }
    if (rules_have_blending(&world->rules) && body->diet == DIET_HERBIVORE &&
        !shade_matches((Shade)body->shade, bodies_life_of(world, body).moisture)) {
        return LEAD_FROM_ODD;
    }
    return LEAD_NONE;
}

static Lead lead_to(const PedigreeEntry *entry, LeadKind kind, BodyId from) {
    return entry != NULL ? (Lead){kind, from, entry->id, entry->body != NULL, entry->living, 0}
                         : (Lead){0};
}

/* The one with the most living descendants, or else a young one with no drawback. */
static const PedigreeEntry *find_likeliest(const World *world, const Pedigree *pedigree,
                                           Point near) {
    const PedigreeEntry *best = NULL;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < pedigree->count; i++) {
        const PedigreeEntry *entry = &pedigree->items[i];
        const Body *body = entry->body;
        const int32_t most = best != NULL ? best->living : 0;
        if (body == NULL || entry->living < most ||
            name_is_dear(names_find(&world->past.names, entry->id))) {
            continue;
        }
        const int64_t distance = point_norm(space_offset(&world->grid.space, near, body->position));
        if ((entry->living > most || distance < least) &&
            (entry->living > 0 ||
             (percent_lived(world, body) < YOUNG && find_drawback(world, body) == LEAD_NONE))) {
            best = entry;
            least = distance;
        }
    }
    return best;
}

Lead lead_from_living(const World *world, const Body *body, Point near) {
    const LeadKind drawback = find_drawback(world, body);
    const Names *names = &world->past.names;
    const bool is_one_of_few =
        name_is_dear(names_find(names, body->id)) && names_count_dear(names) < ENOUGH_DEAR;
    if (drawback == LEAD_NONE && !is_one_of_few) {
        return (Lead){0};
    }
    const Pedigree pedigree = pedigree_of(world, body->species);
    const Lead lead = lead_to(find_likeliest(world, &pedigree, near),
                              drawback != LEAD_NONE ? drawback : LEAD_FROM_FEW, body->id);
    free(pedigree.items);
    return lead;
}

static Lead lead_to_ancestor(const Pedigree *pedigree, const Life *life) {
    const PedigreeEntry *entry = pedigree_find(pedigree, life->ancestor);
    while (entry != NULL && entry->living == 0) {
        entry = entry->ancestor < entry->id ? pedigree_find(pedigree, entry->ancestor) : NULL;
    }
    Lead lead = lead_to(entry, LEAD_TO_ANCESTOR, life->id);
    if (entry != NULL) {
        lead.remove = life->generation -
                      (entry->body != NULL ? entry->body->generation : entry->life->generation);
    }
    return lead;
}

static bool is_peer(const World *world, const PedigreeEntry *entry, const Life *life) {
    const int64_t end = entry->body != NULL ? world->tick : entry->life->death;
    const int32_t age = entry->body != NULL ? entry->body->age : entry->life->age;
    return end - age <= life->death && end >= life->death - life->age;
}

/* Of lines that are as large, the one whose founder was born nearest to it in order. */
static Lead lead_to_largest(const World *world, const Pedigree *pedigree, const Life *life,
                            LeadKind kind) {
    const PedigreeEntry *best = NULL;
    for (int32_t i = 0; i < pedigree->count; i++) {
        const PedigreeEntry *entry = &pedigree->items[i];
        if (entry->living > 0 && (kind != LEAD_TO_PEER || is_peer(world, entry, life)) &&
            (best == NULL || entry->living > best->living ||
             (entry->living == best->living &&
              llabs((int64_t)entry->id - life->id) < llabs((int64_t)best->id - life->id)))) {
            best = entry;
        }
    }
    return lead_to(best, kind, life->id);
}

Lead lead_from_dead(const World *world, const Life *life) {
    const Pedigree pedigree = pedigree_of(world, life->species);
    Lead lead = lead_to_ancestor(&pedigree, life);
    for (LeadKind kind = LEAD_TO_PEER; lead.kind == LEAD_NONE && kind <= LEAD_TO_STRANGER; kind++) {
        lead = lead_to_largest(world, &pedigree, life, kind);
    }
    free(pedigree.items);
    return lead;
}
