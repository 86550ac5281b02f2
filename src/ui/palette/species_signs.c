#include "ui/palette/species_signs.h"

#include "sim/rules/shade.h"
#include "ui/control/species_registry.h"
#include "ui/kit/widgets.h"
#include "ui/model/life_phrases.h"

enum { MOST_DROPLETS = 5, DROPLET = 11, DROPLET_PITCH = 10 }; /* the last two in points */

/* The middle three are the three kinds of ground, and the outer two their extremes. 0 if it does
 * not care. */
static int32_t count_droplets(const Game *game, const Species *species) {
    enum { PARCHED = 20, SODDEN = 80 };
    const int32_t moisture = species->moisture;
    return species->diet == DIET_PLANT && species->has_moisture && game->frame->rules.moisture
               ? 1 + (moisture >= PARCHED) + (int32_t)ground_kind(moisture) + (moisture >= SODDEN)
               : 0;
}

static void draw_droplets(Game *game, SDL_Rect line, int32_t full, int32_t count) {
    const int32_t pitch = int_min(game_pixels(game, DROPLET_PITCH), line.w / count);
    for (int32_t i = 0; i < count; i++) {
        sprites_draw_symbol(&game->view->sprites, SYMBOL_DROPLET,
                            (Point){line.x + pitch / 2 + i * pitch, rect_center(line).y},
                            int_min(game_pixels(game, DROPLET), 3 * pitch / 2),
                            color_with_alpha(PAST_INK, i < full ? 1 : 0.15));
    }
}

/* NULL if it has none, or the palette lacks it. */
static const Species *favorite_food(const Game *game, const Species *species) {
    const char *name = favorite_under(&game->frame->rules, species);
    const PaletteEntry *food = name != NULL ? species_registry_find(game, name) : NULL;
    return food != NULL ? &food->species : NULL;
}

void species_signs_draw_needs(Game *game, const Species *species, SDL_Rect line) {
    const Species *food = favorite_food(game, species);
    if (count_droplets(game, species) > 0) {
        draw_droplets(game, line, count_droplets(game, species), MOST_DROPLETS);
    } else if (food != NULL) {
        /* Translators: a picture of its favorite food follows. It has room for six letters. */
        widget_put_words(game, &line, FAINT_INK, _("eats"));
        creature_draw_portrait(&game->view->sprites, food,
                               (Point){line.x + line.h / 3, rect_center(line).y}, line.h * 5 / 4,
                               1);
    }
}

void species_signs_draw_brief(Game *game, const Species *species, SDL_Rect line) {
    static const Symbol HOURS[ACTIVE_COUNT] = {[ACTIVE_BY_DAY] = SYMBOL_SUN,
                                               [ACTIVE_BY_NIGHT] = SYMBOL_MOON,
                                               [ACTIVE_WHEN_WET] = SYMBOL_RAIN};
    const Species *food = favorite_food(game, species);
    const int32_t droplets = count_droplets(game, species);
    Point center = {line.x + line.h / 2, rect_center(line).y};
    if (droplets > 0) {
        draw_droplets(game, line, droplets, droplets);
    }
    if (food != NULL) {
        creature_draw_portrait(&game->view->sprites, food, center, line.h, 1);
        center.x += line.h;
    }
    if (species->active != ACTIVE_ALWAYS && keeps_hours(&game->frame->rules, species) &&
        center.x + line.h / 2 <= line.x + line.w) {
        sprites_draw_symbol(&game->view->sprites, HOURS[species->active], center, line.h * 7 / 8,
                            FAINT_INK);
    }
}
