/* What the interface draws on the world itself: rings, name tags, brackets and previews. */
#include "sim/core/anatomy.h"
#include "sim/ecology/neighbors.h"
#include "ui/control/species_registry.h"
#include "ui/control/tools.h"
#include "ui/kit/widgets.h"
#include "ui/panels/panels.h"
#include "view/chunk_overlay.h"
#include "view/lanes.h"
#include "view/marks.h"
#include "view/overlay.h"

enum { RING = 18, BADGE = 14 }; /* points */
enum { MOST_RINGS = 1000 };     /* for a species: more would be slow to draw, and need no finding */

static const double NAMING_ZOOM = 0.6; /* points to a world pixel; from this, pets wear names */

void overlays_draw_ring(Game *game, Point center, int32_t size, Color color) {
    const bool encloses = size <= game_pixels(game, RING);
    const Point shoulder = {center.x + size * 3 / 8, center.y - size * 3 / 8};
    sprites_draw_symbol(&game->view->sprites, SYMBOL_RING, encloses ? center : shoulder,
                        game_pixels(game, encloses ? RING : BADGE), color);
}

static void mark_added_species(Game *game, const Moment *moment) {
    const Frame *frame = moment->frame;
    const SpeciesRegistry *registry = &game->active.registry;
    Color colors[WORLD_MAX_SPECIES] = {0};
    int32_t rings[WORLD_MAX_SPECIES] = {0};
    for (int32_t i = 0; i < registry->entries.count; i++) {
        const PaletteEntry *entry = &registry->entries.items[i];
        if (entry->in_world != SPECIES_UNKNOWN) {
            colors[entry->in_world] = species_registry_ring_color(game, entry);
        }
    }
    for (int32_t i = 0; game->added_files.count > 0 && i < frame->bodies.count; i++) {
        rings[frame->bodies.items[i].species]++;
    }
    for (int32_t i = 0; game->added_files.count > 0 && i < frame->bodies.count; i++) {
        const Body *body = &frame->bodies.items[i];
        if (colors[body->species] != 0 && rings[body->species] <= MOST_RINGS &&
            body_is_alive(body)) {
            overlays_draw_ring(game, camera_to_screen(moment->camera, creature_place(moment, body)),
                               creature_size(moment->camera, body), colors[body->species]);
        }
    }
}

static void mark_aim_areas(Game *game, const Moment *moment) {
    const Challenge *challenge = &game->frame->challenge;
    for (int32_t i = 0; challenge->state == CHALLENGE_OPEN && i < challenge->aim_count; i++) {
        const Aim *aim = &challenge->aims[i];
        if (!box_is_empty(aim->area)) {
            const SDL_Rect area = rect_of(camera_box_to_screen(moment->camera, aim->area));
            const Marker marker = game_marker(game, moment);
            paint_outline(game->window.renderer, area, game_pixels(game, 2),
                          color_with_alpha(ACCENT, 0.8));
            mark_draw_tag(&marker, (Point){rect_center(area).x, area.y}, 0, aim->label, ACCENT);
        }
    }
}

static void mark_pets(Game *game, const Moment *moment) {
    const Frame *frame = game->frame;
    const Marker marker = game_marker(game, moment);
    const BodyId oldest = game_first_pet(game);
    for (int32_t i = 0; frame->pets.adopted > 0 && i < frame->bodies.count; i++) {
        const Body *body = &frame->bodies.items[i];
        if (body->generation > 0 || body->id < oldest || !body_is_alive(body)) {
            continue;
        }
        const PetName name = pets_name(&frame->pets, body->id);
        const SDL_Rect square = overlay_square(moment, body);
        const Point above = {rect_center(square).x, square.y - game_pixels(game, 4)};
        if (name.text[0] != '\0') {
            sprites_draw_symbol(marker.sprites, SYMBOL_PIN, above, game_pixels(game, 11), ACCENT);
        }
        if (name.text[0] != '\0' && !body_is_plant(body) &&
            moment->camera->zoom >= NAMING_ZOOM * marker.scale) {
            mark_draw_tag(&marker, above, 12, name.text, ACCENT);
        }
    }
}

/* Within it are the neighbors that keep the selected animal from breeding. */
static void mark_neighbor_range(Game *game, const Moment *moment) {
    const Body *body = &game->frame->selection;
    if (game->frame->has_selection && body_is_living_animal(body) && !game_is_race(game) &&
        breeding_check_blames_neighbors(game->active.inspected.breeding)) {
        overlay_draw_range(&game->view->sprites, moment, body, neighbor_range(body->diet),
                           game_pixels(game, 3), color_with_alpha(ACCENT, 0.6));
    }
}

void overlays_draw(Game *game, const Moment *moment) {
    const Frame *frame = game->frame;
    const Tool *tool = tool_in_hand(game);
    const bool shows_thoughts = game->preferences.shows_thoughts && frame->has_insight;
    if (frame->awake_area.is_endless) {
        chunk_overlay_draw_shade(game_marker(game, moment));
    }
    if (frame->awake_area.is_endless && game->preferences.shows_grid) {
        chunk_overlay_draw_states(game_marker(game, moment));
    }
    if (game_is_race(game)) {
        lanes_draw_labels(game_marker(game, moment));
    }
    mark_aim_areas(game, moment);
    mark_neighbor_range(game, moment);
    thoughts_draw_steering(game_marker(game, moment), shows_thoughts ? frame->selected : NOBODY);
    if (shows_thoughts) {
        thoughts_draw_insight(game_marker(game, moment));
    }
    mark_added_species(game, moment);
    mark_pets(game, moment);
    player_hud_draw_marks(game, moment);
    if (frame->has_selection && !game_is_creature(game)) {
        overlay_draw_brackets(game->window.renderer, overlay_square(moment, &frame->selection),
                              game_pixels(game, 2), ACCENT);
    }
    if (tool->draw != NULL && tool_is_ready(game)) {
        tool->draw(game, moment);
    }
}
