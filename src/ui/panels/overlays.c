/* What the interface draws on the world itself: rings, name tags, brackets and previews. */
#include "sim/ecology/neighbors.h"
#include "sim/rules/anatomy.h"
#include "sim/rules/lifestyle.h"
#include "ui/control/species_registry.h"
#include "ui/control/tools.h"
#include "ui/kit/widgets.h"
#include "ui/model/journal.h"
#include "ui/panels/panels.h"
#include "view/chunk_overlay.h"
#include "view/lanes.h"
#include "view/marks.h"
#include "view/overlay.h"
#include "view/sketch_overlay.h"

enum { RING = 18, BADGE = 14 }; /* points */
enum { MOST_RINGS = 1000 };     /* for a species: more would be slow to draw, and need no finding */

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

/* Within it are the neighbors that keep the selected animal from breeding. */
static void mark_neighbor_range(Game *game, const Moment *moment) {
    const Body *body = &game->frame->selection;
    if (game->frame->has_selection && body_is_living_animal(body) && !game_is_race(game) &&
        breeding_check_blames_neighbors(game->active.inspected.breeding)) {
        overlay_draw_range(&game->view->sprites, moment, body, neighbor_range(body->diet),
                           game_pixels(game, 3), color_with_alpha(ACCENT, 0.6));
    }
}

/* A dot on each sod where the plant in hand would thrive. */
static void mark_good_ground(Game *game, const Moment *moment) {
    enum { LEAST_SOD = 24, DOT = 13 }; /* points */
    const Frame *frame = game->frame;
    const Species *plant = game_held_species(game);
    if (plant == NULL || plant->diet != DIET_PLANT || !plant->has_moisture ||
        !frame->rules.moisture || SOD_SIZE * moment->camera->zoom < game_pixels(game, LEAST_SOD)) {
        return;
    }
    const Box visible = camera_visible(moment->camera, &frame->space);
    for (int32_t y = (visible.min.y & -SOD_SIZE) + SOD_SIZE / 2; y <= visible.max.y;
         y += SOD_SIZE) {
        for (int32_t x = (visible.min.x & -SOD_SIZE) + SOD_SIZE / 2; x <= visible.max.x;
             x += SOD_SIZE) {
            const Sod *sod = ground_update_sod(&frame->ground, &frame->space, (Point){x, y});
            if (sod != NULL &&
                terrain_copy_terrain(&game->view->ground.terrain_copy, cell_of((Point){x, y})) ==
                    TERRAIN_SOIL &&
                moisture_fit(&frame->rules, plant, sod->moisture) >= ANYWHERE_FIT) {
                const Point dot = camera_to_screen(moment->camera, (Vector){x, y});
                sprites_draw_symbol(&game->view->sprites, SYMBOL_DOT, dot, game_pixels(game, DOT),
                                    color_with_alpha(INK, 0.75));
                draw_log_add(game, "picture", (SDL_Rect){dot.x, dot.y, 1, 1}, "good_ground");
            }
        }
    }
}

void overlays_draw(Game *game, const Moment *moment) {
    const Frame *frame = game->frame;
    const Tool *tool = tool_in_hand(game);
    const bool shows_thoughts = game->preferences.shows_thoughts && frame->has_insight;
    if (frame->awake_area.is_endless) {
        chunk_overlay_draw_shade(game_marker(game, moment));
    }
    if (game_hides_panels(game)) {
        return;
    }
    if (frame->awake_area.is_endless && game->preferences.shows_grid) {
        chunk_overlay_draw_states(game_marker(game, moment));
    }
    if (game_is_race(game)) {
        lanes_draw_labels(game_marker(game, moment));
    }
    mark_good_ground(game, moment);
    mark_aim_areas(game, moment);
    mark_neighbor_range(game, moment);
    thoughts_draw_steering(game_marker(game, moment), shows_thoughts ? frame->selected : NOBODY);
    if (shows_thoughts) {
        thoughts_draw_insight(game_marker(game, moment));
    }
    sketch_overlay_draw(game_marker(game, moment));
    if (pacer_rate(&frame->pacer) <= PACE_BLURRED) {
        mark_added_species(game, moment);
        lit_rings_draw(game, moment);
        name_tags_draw(game, moment);
    }
    player_hud_draw_marks(game, moment);
    if (frame->has_selection && !game_is_creature(game)) {
        overlay_draw_brackets(game->window.renderer, overlay_square(moment, &frame->selection),
                              game_pixels(game, 2), ACCENT);
    }
    if (tool->draw != NULL && tool_is_ready(game)) {
        tool->draw(game, moment);
    }
}
