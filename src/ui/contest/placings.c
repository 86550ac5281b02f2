#include "ui/contest/placings.h"

#include <stdlib.h>

static int compare_placings(const void *first, const void *second) {
    const Placing *a = first;
    const Placing *b = second;
    if (a->diet != b->diet) {
        return (int)b->diet - (int)a->diet;
    }
    return a->points != b->points ? (a->points < b->points) - (a->points > b->points)
                                  : a->species - b->species;
}

void placings_find(Placings *placings, const Frame *frame) {
    Placing *items = placings->items;
    placings->count = placings->diets = 0;
    for (int32_t i = 0; i < frame->species.count; i++) {
        if (frame->is_entrant[i]) {
            items[placings->count++] =
                (Placing){i, frame->species.items[i].diet,
                          .points = lasting_points(&frame->lasting[i], frame->tick)};
        }
    }
    qsort(items, (size_t)placings->count, sizeof *items, compare_placings);
    for (int32_t i = 0, best = 0; i < placings->count; i++) {
        if (i == 0 || items[i].diet != items[best].diet) {
            best = i;
            placings->diets++;
        }
        const bool is_tied = i > best && items[i].points == items[i - 1].points;
        items[i].rank = is_tied ? items[i - 1].rank : i - best + 1;
        items[i].share =
            items[best].points > 0 ? (double)items[i].points / (double)items[best].points : 0;
    }
}
