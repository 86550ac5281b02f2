/* What the game remembers from one run to the next, and the folder that it keeps files in. */
#ifndef UI_MODEL_PREFERENCES_H
#define UI_MODEL_PREFERENCES_H

#include "platform/path.h"
#include "terrarium/point.h"

#include <SDL_rect.h>

typedef struct {
    Point window;  /* 0 x 0 for the default */
    SDL_Rect mini; /* where the small window last stood; empty if it never has */
    bool is_fullscreen;
    bool shows_grid, shows_thoughts, shows_steering, shows_moisture, shows_dock;
    bool is_chart_logarithmic;
    bool was_welcomed;
    bool fades_panels, is_mini, is_muted;
    int32_t prompts_done; /* a bit for each Prompt that was done or skipped */
    int32_t volume;       /* percent */
} Preferences;

/* A file in the player's data folder. It is "" if there can be no such folder. */
Path player_file(const char *name);

/* Nothing here is worth a complaint: what cannot be read keeps its default. */
Preferences preferences_load(void);
void preferences_save(const Preferences *preferences);

#endif
