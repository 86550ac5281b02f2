/* All that is drawn over the world, but for dialogs. Each prefix is a file, and each `_poll` is
 * true if there is something new to draw. */
#ifndef UI_PANELS_PANELS_H
#define UI_PANELS_PANELS_H

#include "ui/model/game.h"

void overlays_draw(Game *game, const Moment *moment);
void panels_draw(Game *game); /* and the dialog and tooltip on top of them */

/* Panels that find their own place. */
void aims_draw(Game *game);
void inspector_draw(Game *game);
void palette_draw(Game *game);
void palette_draw_card(Game *game); /* of the species that is pointed at, over the other panels */
void scoreboard_draw(Game *game);
void time_banner_draw_border(Game *game);
void toolbar_draw(Game *game);

/* Floating panels, which take their place from the head or foot of the room. */
void alerts_draw(Game *game, Box *room);
void lit_banner_draw(Game *game, Box *room);
void moisture_legend_draw(Game *game, Box *room);
void recap_card_draw(Game *game, Box *room);
void perf_meter_draw(Game *game, Box *room);
void hint_line_draw(Game *game, Box *room);
void time_banner_draw(Game *game, Box *room);

/* A line of the palette's header. */
void clock_draw(Game *game, SDL_Rect line);

/* Docked panels. */
void chart_draw(Game *game, SDL_Rect panel);
void minimap_draw(Game *game, SDL_Rect panel);
void news_panel_draw(Game *game, SDL_Rect panel);

/* Sets the tooltip. Call it after the panels, since they may cover the egg. */
const EggMark *egg_under_pointer(const Game *game); /* NULL if there is none */
void egg_tooltip_offer(Game *game);

int32_t scoreboard_height(const Frame *frame); /* points; 0 if there is no race */
int32_t toolbar_left(const Game *game);        /* the top one's edge on the screen */

void continue_card_open(Game *game);
void continue_card_close(Game *game);
void continue_card_accept(Game *game);
bool continue_card_poll(Game *game);

/* On hiding it, the journal gets the figures for all the time that it was shown. */
void perf_meter_toggle(Game *game);
void perf_meter_note_frame(Game *game, double seconds); /* that it took */
bool perf_meter_poll(Game *game);

/* Round a picture of `size` screen pixels; or at its shoulder, where that is too large. */
void overlays_draw_ring(Game *game, Point center, int32_t size, Color color);

/* Parts of the overlays. */
void lit_rings_draw(Game *game, const Moment *moment);
void name_tags_draw(Game *game, const Moment *moment);

/* Of every species' numbers, or of the charted species' traits. */
void graph_draw(Game *game, SDL_Rect room, bool is_of_traits);

/* `heights` are those of the lines' ends on the screen, from the top down. Sets the center of a
 * square of `side` pixels for each, within `room` and clear of the others. Returns how many it has
 * placed, which is fewer than `count` only if the room is full. */
int32_t legend_arrange(SDL_Rect room, int32_t side, const int32_t *heights, int32_t count,
                       Point *centers);

/* Parts of the inspector. `corner` is at its left edge, and the heights are in points. */
enum { MIND_PAGE_LEAST_HEIGHT = 162, MIND_PAGE_HEIGHT = 560 };
enum { PLAYER_HUD_ROW = 24, PLAYER_HUD_HEIGHT = 6 * PLAYER_HUD_ROW };
void mind_page_draw(Game *game, Point corner, int32_t height);
void player_hud_draw_controls(Game *game, Point corner);

/* Over the fog of war. Once the player's animal has died, they point out its heir. */
void player_hud_draw_marks(Game *game, const Moment *moment);

#endif
