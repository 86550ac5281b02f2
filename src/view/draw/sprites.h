/* All the game's pictures, drawn at any size and angle. */
#ifndef VIEW_DRAW_SPRITES_H
#define VIEW_DRAW_SPRITES_H

#include "terrarium/species.h"
#include "view/draw/cache.h"
#include "view/draw/physique.h"

/* The sheets of the looks come first, under the looks' own numbers. */
typedef enum {
    SHEET_TELEPORTER = LOOK_COUNT,
    SHEET_ICON,
    SHEET_SYMBOLS,
    SHEET_EGGS,
    SHEET_LOG,
    SHEET_LITTER,
    SHEET_WEB,
    SHEET_TRACES,
    SHEET_COUNT
} SheetId;

enum { WALK_FRAMES = 8, CORPSE_FRAME = WALK_FRAMES, SLEEP_FRAME, ANIMAL_FRAMES };

/* A plant's first frames run from whole to grazed. */
enum { GRAZING_FRAMES = 4, BLOSSOM_FRAME = GRAZING_FRAMES, PLANT_FRAMES };

enum { LOG_FRAMES = 3 };

/* The frames of SHEET_LITTER, which starts with leaves. */
enum {
    LEAF_FRAMES = 4,
    LITTER_FRAME_TWIG = LEAF_FRAMES,
    LITTER_FRAME_DUNG,
    LITTER_FRAME_LILY_PAD,
    LITTER_FRAME_LILY,
    LITTER_FRAMES
};

/* The frames of SHEET_WEB, in the order of a web's life. */
enum {
    WEB_FRAME_SPOKES,
    WEB_FRAME_HALF_SPUN,
    WEB_FRAME_WHOLE,
    WEB_FRAME_FRAYED,
    WEB_FRAME_TATTERS,
    WEB_FRAMES
};

/* The frames of SHEET_TRACES. */
enum {
    TRACE_FRAME_SLIME,
    TRACE_FRAME_GLINT,
    TRACE_FRAME_RIPPLE,
    TRACE_FRAME_WAKE,
    TRACE_FRAME_SILK,
    TRACE_FRAMES
};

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
    SYMBOL_MISTER,
    SYMBOL_LAMP,
    SYMBOL_SUN,
    SYMBOL_MOON,
    SYMBOL_CLOUD,
    SYMBOL_RAIN,
    SYMBOL_DROPLET,
    SYMBOL_SLEEP,
    SYMBOL_SPEAKER,
    SYMBOL_MUTED,
    SYMBOL_COUNT
} Symbol;

typedef struct {
    Sheet sheets[SHEET_COUNT];
    Cache cache;
    Color dimming;   /* taken from white to tint all that is drawn, as 0xRRGGBB */
    bool is_hurried; /* as in a zoom: a few sizes are stretched to serve for all */
} Sprites;

/* Call sprites_destroy afterwards, even if this fails. */
bool sprites_load(Sprites *sprites, SDL_Renderer *renderer, const char *assets, Error *error);
void sprites_destroy(Sprites *sprites);

void sprites_draw(Sprites *sprites, SheetId sheet, Rendition rendition, Point center, double alpha);

/* A plant's look takes no notice of the physique. */
void sprites_draw_body(Sprites *sprites, Look look, Physique physique, Rendition rendition,
                       Point center, double alpha);

void sprites_draw_symbol(Sprites *sprites, Symbol symbol, Point center, int32_t size, Color color);
void sprites_draw_round_rect(Sprites *sprites, SDL_Rect rect, int32_t radius, Color color);

#endif
