#include "ui/guests.h"

#include "sim/anatomy.h"

#include <string.h>

enum { LEAST_RING = 16 };   /* points */
enum { MOST_RINGS = 1000 }; /* for a species: more would be slow to draw, and need no finding */

/* None is a color of the ground. */
static const Color COLORS[] = {0xffffffff, 0xffff5ce1, 0xff4ce6ff, 0xffff9a2e,
                               0xffb49aff, 0xfffff04a, 0xffff5a50};
static const Color RING_SHADOW = 0x90080c08;

Color guest_color(const Game *game, const Offer *offer) {
    for (int32_t i = 0; offer->file.text[0] != '\0' && i < game->brought.count; i++) {
        if (strcmp(game->brought.items[i].text, offer->file.text) == 0) {
            return COLORS[i % COUNT_OF(COLORS)];
        }
    }
    return 0;
}

void guest_draw_ring(Game *game, Point center, int32_t size, Color color) {
    Sprites *sprites = &game->view->sprites;
    sprites_draw_symbol(sprites, SYMBOL_RING, point_add(center, (Point){1, 1}), size, RING_SHADOW);
    sprites_draw_symbol(sprites, SYMBOL_RING, center, size, color);
}

void guests_mark(Game *game, const Moment *moment) {
    const Frame *frame = moment->frame;
    const Roster *roster = &game->visit.roster;
    Color colors[WORLD_MAX_SPECIES] = {0};
    int32_t rings[WORLD_MAX_SPECIES] = {0};
    for (int32_t i = 0; i < roster->offers.count; i++) {
        const Offer *offer = &roster->offers.items[i];
        if (offer->in_world != SPECIES_UNKNOWN) {
            colors[offer->in_world] = guest_color(game, offer);
        }
    }
    for (int32_t i = 0; game->brought.count > 0 && i < frame->bodies.count; i++) {
        rings[frame->bodies.items[i].species]++;
    }
    const int32_t least = game_pixels(game, LEAST_RING);
    for (int32_t i = 0; game->brought.count > 0 && i < frame->bodies.count; i++) {
        const Body *body = &frame->bodies.items[i];
        if (colors[body->species] != 0 && rings[body->species] <= MOST_RINGS &&
            body_is_alive(body)) {
            const int32_t size = int_max(least, creature_size(moment->camera, body) * 5 / 4);
            /* It fades as the body grows plain to see. */
            guest_draw_ring(
                game, camera_to_screen(moment->camera, creature_place(moment, body)), size,
                color_with_alpha(colors[body->species], SDL_max(0.45, 2.0 * least / size)));
        }
    }
}
