/* The latest news, newest first. A click on an entry goes there. */
#include "sim/past/naming.h"
#include "ui/control/news_link.h"
#include "ui/kit/widgets.h"
#include "ui/panels/panels.h"
#include "view/eggs.h"

enum { ROW = 21, EDGE = 5, ICON = 18, TIME = 50, REVIVE = 74, LINK = 70 }; /* points */

static const double READING_SECONDS = 1.5;

static bool is_hurried(const Game *game) {
    return pacer_rate(&game->frame->pacer) > PACE_HURRIED;
}

/* After a jump, the news that was held may be of another future, with other species. */
static const Feed *feed_shown(const Game *game) {
    const FeedScroll *scroll = &game->active.feed_scroll;
    const Frame *frame = game->frame;
    const bool is_held = (scroll->rows > 0 || (is_hurried(game) && game->now < scroll->until)) &&
                         scroll->jumps == frame->jumps && scroll->species <= frame->species.count;
    return is_held ? &scroll->held : &frame->feed;
}

/* A hotspot's index is a slot in the ring, which keeps its news while newer comes in. */
static void go_there(Game *game, const Hotspot *hotspot) {
    news_link_follow(game, &feed_shown(game)->items[hotspot->index]);
}

static void bring_back(Game *game, const Hotspot *hotspot) {
    const Frame *frame = game->frame;
    game_submit(
        game, (Command){.kind = COMMAND_INTRODUCE,
                        .species =
                            frame->species.items[feed_shown(game)->items[hotspot->index].species]});
}

static void hold(Game *game) {
    FeedScroll *scroll = &game->active.feed_scroll;
    if (feed_shown(game) != &scroll->held) {
        *scroll = (FeedScroll){0, game->frame->feed, game->frame->jumps, game->frame->species.count,
                               game->now + READING_SECONDS};
    }
}

static void scroll(Game *game, int32_t notches) {
    hold(game);
    game->active.feed_scroll.rows -= notches;
}

/* One that has eggs may come back by itself. */
static bool can_revive(const Frame *frame, const News *news) {
    const Census *census = &frame->census.items[news->species];
    return news->is_extinction && census->alive + census->dormant == 0 &&
           frame->challenge.state != CHALLENGE_OPEN;
}

/* The slots of the ring in the order shown: species still to be brought back stay on top. */
static void arrange(const Frame *frame, const Feed *feed, int32_t kept, int32_t slots[FEED_RING]) {
    int32_t count = 0;
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t back = 0; back < kept; back++) {
            const int32_t slot = (int32_t)((feed->count - 1 - back) % FEED_RING);
            if (can_revive(frame, &feed->items[slot]) == (pass == 0)) {
                slots[count++] = slot;
            }
        }
    }
}

static void draw_icon(Game *game, const News *news, Point center) {
    const Species *species = &game->frame->species.items[news->species];
    if (news->kind == NEWS_ONLY_EGGS || news->kind == NEWS_ONLY_EGGS_HERE) {
        egg_draw_portrait(&game->view->sprites, species, center, game_pixels(game, ICON));
    } else {
        creature_draw_portrait(&game->view->sprites, species, center, game_pixels(game, ICON), 1);
    }
}

static void draw_entry(Game *game, Point corner, double width, int32_t slot) {
    const Frame *frame = game->frame;
    const News *news = &feed_shown(game)->items[slot];
    const bool revives = can_revive(frame, news);
    const double tail = revives ? REVIVE : TIME;
    const SDL_Rect row =
        widget_rect(game, corner, EDGE, 0, width - 2 * EDGE - (revives ? tail : 0), ROW);
    SDL_Rect words =
        widget_rect(game, corner, 2 * EDGE + ICON + 3, 0, width - 4 * EDGE - ICON - tail, ROW);
    const bool is_long = text_width(game->text, STYLE_SMALL, news->text) > words.w;
    /* A journey's sentence ends with the other world, which says more than the time. */
    const bool covers_time = is_long && !revives && news_is_of_travel(news->kind);
    words.w += covers_time ? game_pixels(game, TIME - EDGE) : 0;
    if (widget_hotspot(game, (Hotspot){row, go_there, slot, .scroll = scroll, .name = "entry"})) {
        widget_round_rect(game, row, 6, HOVER);
        if (text_width(game->text, STYLE_SMALL, news->text) > words.w) {
            game->tooltip = (Tooltip){news->text, NULL, NULL, row, .side = {0, -1}};
        }
    }
    draw_icon(game, news, rect_center(widget_rect(game, corner, 2 * EDGE - 1, 0, ICON, ROW)));
    widget_text(game, (Pen){STYLE_SMALL, news->is_extinction ? ALARM_INK : INK, ALIGN_LEFT}, words,
                news->text);
    if (revives) {
        widget_button(game,
                      (Hotspot){widget_rect(game, corner, width - EDGE - tail, 1, tail, ROW - 2),
                                bring_back, .index = slot, .name = VERBATIM("Bring back")},
                      _("Bring back"), true);
    } else if (!covers_time) {
        widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_RIGHT},
                    widget_rect(game, corner, width - 2 * EDGE - tail, 0, tail, ROW),
                    phrase_duration(news->tick).text);
    }
}

static Message phrase_no_news(const Frame *frame) {
    for (int32_t i = frame->names.list.count - 1; i >= 0; i--) {
        if (!name_is_gone(&frame->names.list.items[i])) {
            return message_format(_("No news of %s yet"), frame->names.list.items[i].text);
        }
    }
    return message_format(_("No news yet. Drop an animal to follow its life"));
}

static int32_t count_kept(const Feed *feed) {
    return (int32_t)SDL_min(feed->count, FEED_RING);
}

static void confine_scroll(Game *game, int32_t room) {
    FeedScroll *scroll = &game->active.feed_scroll;
    const int32_t most = feed_shown(game) == &scroll->held ? count_kept(&scroll->held) - room : 0;
    scroll->rows = int_max(0, int_min(scroll->rows, most));
}

/* At the end of a row. */
static void draw_link(Game *game, SDL_Rect panel, int32_t row, const char *action,
                      const char *label) {
    const SDL_Rect link = widget_rect(game, (Point){panel.x + panel.w, panel.y}, -EDGE - 2 - LINK,
                                      EDGE + row * ROW + 1, LINK, ROW - 2);
    if (widget_button(game, widget_action_hotspot(game, link, action), label, false)) {
        widget_action_tooltip(game, action, link, (Point){0, -1});
    }
}

/* Returns how many of the last rows have one. */
static int32_t draw_links(Game *game, SDL_Rect panel, int32_t room) {
    const bool has_families = room > 1 && names_count_dear(&game->frame->names) > 0 &&
                              !game_is_race(game) && !game_is_creature(game);
    draw_link(game, panel, room - 1, "chronicle", _("Chronicle"));
    if (has_families) {
        draw_link(game, panel, room - 2, "family_tree", _("Families"));
    }
    return 1 + has_families;
}

void news_panel_draw(Game *game, SDL_Rect panel) {
    const int32_t room = (int32_t)((panel.h / game->window.scale - 2 * EDGE + 0.5) / ROW);
    const int32_t links = draw_links(game, panel, room);
    if (is_hurried(game)) {
        hold(game);
    }
    confine_scroll(game, room);
    const Feed *feed = feed_shown(game);
    if (feed->count == 0) {
        widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_CENTER}, panel,
                    game->frame->challenge.state == CHALLENGE_OPEN
                        ? _("No news yet")
                        : phrase_no_news(game->frame).text);
        return;
    }
    const int32_t kept = count_kept(feed);
    const int32_t rows = int_min(kept, room);
    const int32_t first = game->active.feed_scroll.rows;
    int32_t slots[FEED_RING] = {0};
    arrange(game->frame, feed, kept, slots);
    if (rows < kept) {
        const SDL_Rect track = rect_inset(panel, game_pixels(game, CORNER));
        const int32_t width = game_pixels(game, 2);
        paint_fill(game->window.renderer,
                   (SDL_Rect){panel.x + panel.w - 2 * width, track.y + track.h * first / kept,
                              width, track.h * rows / kept},
                   FAINT_INK);
    }
    for (int32_t i = 0; i < rows; i++) {
        draw_entry(game, (Point){panel.x, panel.y + game_pixels(game, EDGE + i * ROW)},
                   panel.w / game->window.scale - (i >= room - links ? LINK : 0), slots[first + i]);
    }
}
