/* Says what the egg or seed under the pointer is, and what it waits for. */
#include "ui/control/tools.h"
#include "ui/kit/widgets.h"
#include "ui/model/life_phrases.h"
#include "ui/panels/panels.h"
#include "view/eggs.h"
#include "view/overlay.h"

enum { LEAST_REACH = 6 }; /* points from an egg's middle */

static bool is_under_body(const Moment *moment, Point screen) {
    for (int32_t i = 0; i < moment->frame->bodies.count; i++) {
        const SDL_Rect square = overlay_square(moment, &moment->frame->bodies.items[i]);
        if (SDL_PointInRect(&(SDL_Point){screen.x, screen.y}, &square)) {
            return true;
        }
    }
    return false;
}

/* NULL if there is none within so many screen pixels. */
static const EggMark *egg_near_pointer(const Game *game, int32_t reach) {
    const EggMark *nearest = NULL;
    int64_t least = (int64_t)reach * reach;
    for (int32_t i = 0; i < game->frame->eggs.count; i++) {
        const EggMark *egg = &game->frame->eggs.items[i];
        const Point center = camera_to_screen(&game->camera, vector_of(egg->position));
        const int64_t norm = point_norm(point_subtract(center, game->pointer.at));
        if (norm <= least) {
            least = norm;
            nearest = egg;
        }
    }
    return nearest;
}

static int32_t reach_of(const Game *game) {
    return int_max(game_pixels(game, LEAST_REACH), (int32_t)(EGG_PICTURE * game->camera.zoom / 2));
}

const EggMark *egg_under_pointer(const Game *game) {
    if (game->active.tool != TOOL_LOOK || !tool_is_ready(game)) {
        return NULL;
    }
    const EggMark *egg = egg_near_pointer(game, reach_of(game));
    const Moment moment = game_moment(game);
    return egg != NULL && !is_under_body(&moment, game->pointer.at) ? egg : NULL;
}

void egg_tooltip_offer(Game *game) {
    static const char *const NEEDS[EGG_NEED_COUNT] = {
        [EGG_NEEDS_NOTHING] = N_("It has all that it needs, but may wait for many minutes"),
        [EGG_NEEDS_LIGHT] = N_("It waits for more light"),
        [EGG_NEEDS_WETTER_GROUND] = N_("It waits for the ground to be wetter"),
        [EGG_NEEDS_DRIER_GROUND] = N_("It waits for the ground to be drier"),
        [EGG_NEEDS_LITTER] = N_("It waits for more litter to feed on"),
        [EGG_NEEDS_GAP] = N_("It waits for a gap between the plants"),
        [EGG_NEEDS_NO_KIN] = N_("It waits until none of its kind is near"),
        [EGG_NEEDS_PLANTS] = N_("It waits for a plant to grow near"),
        [EGG_NEEDS_PREY] = N_("It waits for ten herbivores to be near"),
        [EGG_NEEDS_FEWER_HUNTERS] = N_("It waits until fewer hunters are near, even behind a wall"),
    };
    const EggMark *egg = egg_under_pointer(game);
    if (egg == NULL || !egg->has_need) {
        return;
    }
    const Species *species = &game->frame->species.items[egg->species];
    const bool is_seed = species->diet == DIET_PLANT;
    const Point center = camera_to_screen(&game->camera, vector_of(egg->position));
    /* Translators: %s is a species. */
    const char *seed = is_fungus(&game->frame->rules, species) ? _("%s spore") : _("%s seed");
    game->tooltip_label = message_format(is_seed ? seed : _("%s egg"), species->name);
    game->tooltip = (Tooltip){game->tooltip_label.text, _(NEEDS[egg->need]), NULL,
                              rect_of(box_around(center, reach_of(game))), .side = {0, -1}};
}
