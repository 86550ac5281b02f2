/* Draws bodies, with their webs, their traces and the signs over them. */
#ifndef VIEW_CREATURES_H
#define VIEW_CREATURES_H

#include "view/draw/moment.h"
#include "view/draw/sprites.h"
#include "view/poses.h"
#include "view/traces.h"

/* All zeroes is ready. */
typedef struct {
    Poses poses;
    Traces traces;
    int64_t scenes;
    bool is_thrifty; /* as the view is */
} Creatures;

/* The one color that stands for it: its species' own, in its shade, only for a living animal. */
Color creature_color(const Frame *frame, const Body *body);

/* False while any of them is still easing into its pose. */
bool creatures_draw(Creatures *creatures, Sprites *sprites, const Moment *moment);

/* A member of a species standing still, `size` screen pixels across. */
void creature_draw_portrait(Sprites *sprites, const Species *species, Point center, int32_t size,
                            double alpha);

/* The same, for one animal of the species. */
void creature_draw_individual(Sprites *sprites, const Species *species, Shade shade,
                              const uint8_t traits[TRAIT_COUNT], Point center, int32_t size,
                              double alpha);

/* Brief flourishes where something has just happened: a blow, a birth, an egg, a death. */
void effects_draw(Sprites *sprites, const Moment *moment);

/* From far away, bodies are dots in one texture, as there may be a million. All zeroes is ready. */
typedef struct {
    SDL_Texture *texture;
    Point size;
} Dots;

void dots_destroy(Dots *dots);
void dots_draw(Dots *dots, SDL_Renderer *renderer, const Moment *moment);

#endif
