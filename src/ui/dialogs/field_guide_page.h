/* The parts of a page of the field guide, a file each. Each draws within its box, in screen pixels.
 */
#ifndef UI_DIALOGS_FIELD_GUIDE_PAGE_H
#define UI_DIALOGS_FIELD_GUIDE_PAGE_H

#include "ui/kit/widgets.h"
#include "ui/past/family_phrases.h"

typedef struct {
    Game *game;
    int32_t index; /* among the world's species */
    const Species *species;
    const Census *census;
    const Headcount *headcount; /* NULL until a frame has this species' */
    Plot *map, *web;            /* kept from one frame to the next */
} GuidePage;

/* These return the height that they took. */
int32_t field_guide_draw_ways(const GuidePage *page, SDL_Rect box);
int32_t field_guide_draw_shades(const GuidePage *page, SDL_Rect box);
int32_t field_guide_draw_map(const GuidePage *page, SDL_Rect box);

void field_guide_draw_numbers(const GuidePage *page, SDL_Rect box);

/* `turn` answers a click on a species, which is the hotspot's index. */
void field_guide_draw_web(const GuidePage *page, SDL_Rect box,
                          void (*turn)(Game *game, const Hotspot *node));

static const Color GUIDE_GROUNDS[GROUND_KIND_COUNT] = {0xff8c7c54, 0xff5c6c44, 0xff386458};
static const Color GUIDE_SHADES[SHADE_COUNT] = {0xfffdf6dc, 0xffe09c3c, 0xff1c1410};
static const char *const GUIDE_GROUND_NAMES[GROUND_KIND_COUNT] = {
    N_("Dry ground"), N_("Damp ground"), N_("Wet ground")};

static inline bool guide_page_has_shades(const GuidePage *page) {
    return page->species->diet != DIET_PLANT && rules_have_shades(&page->game->frame->rules);
}

/* Draws as much of a paragraph as fits, and takes that from the top of the box. */
void field_guide_draw_paragraph(Game *game, SDL_Rect *box, Color color, const char *paragraph);

#endif
