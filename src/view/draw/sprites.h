/* All the game's pictures, drawn at any size and angle. */
#ifndef VIEW_DRAW_SPRITES_H
#define VIEW_DRAW_SPRITES_H

#include "terrarium/species.h"
#include "view/draw/cache.h"
#include "view/draw/sheet.h"

/* The sheets of the looks come first, under the looks' own numbers. */
typedef enum {
    SHEET_TELEPORTER = LOOK_COUNT,
    SHEET_ICON,
    SHEET_SYMBOLS,
    SHEET_EGGS,
    SHEET_COUNT
} SheetId;

enum { WALK_FRAMES = 8, CORPSE_FRAME = WALK_FRAMES, PLANT_FRAMES = 4 };

/* The frames of SHEET_EGGS. */
enum { EGG_FRAME_WHOLE, EGG_FRAME_SEED, EGG_FRAME_HALF_SHELL, EGG_FRAMES };

/* The frames of SHEET_SYMBOLS. */
typedef enum {
    SYMBOL_DISC,
    SYMBOL_ALARM,
    SYMBOL_PAUSE,
    SYMBOL_PLAY,
    SYMBOL_STEP,
    SYMBOL_SLOWER,
    SYMBOL_FASTER,
    SYMBOL_GRID,
    SYMBOL_FIT,
    SYMBOL_HELP,
    SYMBOL_POINTER,
    SYMBOL_HAND,
    SYMBOL_CROSS,
    SYMBOL_ROCK,
    SYMBOL_WATER,
    SYMBOL_ERASER,
    SYMBOL_BRUSH,
    SYMBOL_EYE,
    SYMBOL_DETOUR,
    SYMBOL_RING,
    SYMBOL_DOT,
    SYMBOL_BURST,
    SYMBOL_TARGET,
    SYMBOL_WAVE,
    SYMBOL_MENU,
    SYMBOL_PANELS,
    SYMBOL_FILM,
    SYMBOL_PIN,
    SYMBOL_BACK,
    SYMBOL_UNDO,
    SYMBOL_SAVE,
    SYMBOL_FOLDER,
    SYMBOL_COUNT
} Symbol;

typedef struct {
    Sheet sheets[SHEET_COUNT];
    Cache cache;
    bool is_hurried; /* as in a zoom: a few sizes are stretched to serve for all */
} Sprites;

/* Call sprites_destroy afterwards, even if this fails. */
bool sprites_load(Sprites *sprites, SDL_Renderer *renderer, const char *assets, Error *error);
void sprites_destroy(Sprites *sprites);

void sprites_draw(Sprites *sprites, SheetId sheet, Rendition rendition, Point center, double alpha);
void sprites_draw_symbol(Sprites *sprites, Symbol symbol, Point center, int32_t size, Color color);
void sprites_draw_round_rect(Sprites *sprites, SDL_Rect rect, int32_t radius, Color color);

#endif
