/* A sprite sheet in memory. */
#ifndef VIEW_DRAW_SHEET_H
#define VIEW_DRAW_SHEET_H

#include "terrarium/error.h"
#include "view/draw/stack.h"

typedef struct {
    int32_t frames, rows;
    Drawing *drawings; /* row after row */
} Sheet;

/* The PNG must have exactly that many frames in each of that many rows. */
bool sheet_load(Sheet *sheet, const char *path, int32_t frames, int32_t rows, Error *error);
void sheet_destroy(Sheet *sheet);

static inline const Drawing *sheet_drawing(const Sheet *sheet, int32_t row, int32_t frame) {
    return &sheet->drawings[row * sheet->frames + frame];
}

/* From its first row, as stack_render does. */
SDL_Surface *sheet_render(const Sheet *sheet, const Rendition *rendition);

#endif
