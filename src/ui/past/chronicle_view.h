/* Where the player is in the chronicle, and the recap that a saved world opens with. */
#ifndef UI_MODEL_CHRONICLE_VIEW_H
#define UI_MODEL_CHRONICLE_VIEW_H

#include "ui/past/recap.h"

typedef enum { RECAP_DUE, RECAP_SHOWN, RECAP_OVER } RecapState;

struct ChronicleView {
    int32_t rows;     /* that the dialog has room for */
    int32_t top;      /* the entry in the first of them */
    bool follows_end; /* it scrolls as entries come */
    bool uses_keys;
    int32_t chosen; /* the entry that the keys are on */

    RecapState recap_state;
    Recap recap;
    double recap_seconds; /* for which the world has played under it */
    double recap_drawn;   /* when it last was */
};

static inline ChronicleView *chronicle_view_of(Game *game) {
    if (game->active.chronicle_view == NULL) {
        game->active.chronicle_view = memory_allocate(1, sizeof(ChronicleView));
    }
    return game->active.chronicle_view;
}

#endif
