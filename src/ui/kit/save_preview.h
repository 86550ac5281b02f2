/* A saved world's picture, and the words that go with it. */
#ifndef UI_KIT_SAVE_PREVIEW_H
#define UI_KIT_SAVE_PREVIEW_H

#include "ui/model/game.h"
#include "ui/model/save_list.h"

/* A thumbnail is read only once it comes into view. All zeroes is ready. */
typedef struct {
    const SaveEntry *entry;
    SDL_Surface *image; /* or NULL */
    Plot plot;
} SavePicture;

/* With a badge if the world lives on while it is closed. */
void save_preview_draw_picture(Game *game, SavePicture *picture, const SaveEntry *entry,
                               SDL_Rect place);
void save_preview_free_picture(SavePicture *picture);

/* "Day 14", or the tick of a world that has no days. */
Message save_preview_phrase_day(const SaveLabel *label);

/* "3 h ago", or the path of a file that is in neither folder. */
Message save_preview_phrase_seen(const SaveEntry *entry);

#endif
