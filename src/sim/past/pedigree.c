#include "sim/past/pedigree.h"

#include "sim/core/bodies.h"

static int compare_entries(const void *a, const void *b) {
    return id_compare(((const PedigreeEntry *)a)->id, ((const PedigreeEntry *)b)->id);
}

PedigreeEntry *pedigree_find(const Pedigree *pedigree, BodyId id) {
    const int32_t place = ID_SEARCH(pedigree, id);
    return place < pedigree->count && pedigree->items[place].id == id ? &pedigree->items[place]
                                                                      : NULL;
}

/* A parent's id is below its child's, so one pass from the end does it. */
static void count_living(Pedigree *pedigree) {
    for (int32_t i = pedigree->count - 1; i >= 0; i--) {
        const PedigreeEntry *entry = &pedigree->items[i];
        const int32_t living = entry->living + (entry->body != NULL);
        PedigreeEntry *above = living > 0 && entry->ancestor < entry->id
                                   ? pedigree_find(pedigree, entry->ancestor)
                                   : NULL;
        if (above != NULL) {
            above->living += living;
        }
    }
}

Pedigree pedigree_of(const World *world, int32_t species) {
    const bool takes_all = species == SPECIES_UNKNOWN;
    Pedigree pedigree = {0};
    for (int32_t i = 0; i < world->past.lives.count; i++) {
        const Life *life = &world->past.lives.items[i];
        if (takes_all || life->species == species) {
            ARRAY_PUSH(&pedigree, (PedigreeEntry){life->id, life->ancestor, .life = life});
        }
    }
    FOR_EACH_BODY(body, world, ANIMALS) {
        if ((takes_all || body->species == species) && body_is_alive(body) &&
            bodies_is_recorded(world, body)) {
            ARRAY_PUSH(&pedigree, (PedigreeEntry){body->id, body->parent, .body = body});
        }
    }
    if (pedigree.count > 0) {
        qsort(pedigree.items, (size_t)pedigree.count, sizeof(PedigreeEntry), compare_entries);
    }
    count_living(&pedigree);
    return pedigree;
}
