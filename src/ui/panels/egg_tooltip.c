/* Says what the egg or seed under the pointer is, and what it waits for. */
#include "ui/control/tools.h"
#include "ui/kit/widgets.h"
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

void egg_tooltip_offer(Game *game) {
    if (game->active.tool != TOOL_LOOK || !tool_is_ready(game)) {
        return;
    }
    const int32_t reach =
        int_max(game_pixels(game, LEAST_REACH), (int32_t)(EGG_PICTURE * game->camera.zoom / 2));
    const EggMark *egg = egg_near_pointer(game, reach);
    const Moment moment = game_moment(game);
    if (egg == NULL || is_under_body(&moment, game->pointer.at)) {
        return;
    }
    const Species *species = &game->frame->species.items[egg->species];
    const bool is_seed = species->diet == DIET_PLANT;
    const Point center = camera_to_screen(&game->camera, vector_of(egg->position));
    /* Translators: %s is a species. */
    game->tooltip_label = message_format(is_seed ? _("%s seed") : _("%s egg"), species->name);
    game->tooltip = (Tooltip){game->tooltip_label.text,
                              is_seed ? _("It waits for room and light")
                                      : _("It waits for food, room and few hunters"),
                              NULL,
                              rect_of(box_around(center, reach)),
                              {0, -1}};
}
