#include "ui/skip/skip.h"

#include "sim/rules/sky.h"
#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"
#include "ui/skip/rush.h"

#include <math.h>

static const double UNSEEN = 0.25; /* seconds; the card of a shorter skip would only flash */

typedef struct {
    const char *offer, *under_way, *arrival;
} Wording;

static const Wording MORNING = {N_("Skip to morning"), N_("Skipping to morning…"),
                                N_("It is morning")};
static const Wording NEWS = {N_("Skip until something happens"),
                             N_("Skipping until something happens…"),
                             N_("Nothing has happened in twenty minutes of this world's time")};
static const Wording SEASONS[SEASON_COUNT] = {
    {N_("Skip to spring"), N_("Skipping to spring…"), N_("Spring has come")},
    {N_("Skip to summer"), N_("Skipping to summer…"), N_("Summer has come")},
    {N_("Skip to autumn"), N_("Skipping to autumn…"), N_("Autumn has come")},
    {N_("Skip to winter"), N_("Skipping to winter…"), N_("Winter has come")},
};

static const Dialog SKIP_DIALOG;

/* The first tick of the next part, where each `length` ticks have so many. 0 for a length of 0. */
static int64_t next_start(int64_t tick, int64_t length, int64_t parts) {
    return length > 0 ? ((tick * parts / length + 1) * length + parts - 1) / parts : 0;
}

Destination skip_destination(const Frame *frame, SkipKind kind) {
    switch (kind) {
    case SKIP_TO_MORNING:
        return (Destination){next_start(frame->tick, frame->rules.day_length, 1), false};
    case SKIP_TO_SEASON:
        return (Destination){next_start(frame->tick, frame->rules.year_length, SEASON_COUNT),
                             false};
    default:
        return (Destination){frame->tick + LONGEST_WAIT_FOR_NEWS, true};
    }
}

static const Wording *wording_of(const Frame *frame, SkipKind kind, Destination destination) {
    if (kind == SKIP_TO_SEASON) {
        return &SEASONS[sky_at(&frame->rules, frame->seed, destination.tick).season];
    }
    return kind == SKIP_TO_MORNING ? &MORNING : &NEWS;
}

const char *skip_label(const Frame *frame, SkipKind kind) {
    return _(wording_of(frame, kind, skip_destination(frame, kind))->offer);
}

static const Wording *present_wording(const Game *game) {
    return wording_of(game->frame, game->active.skip.kind, game->active.skip.destination);
}

void skip_begin(Game *game, SkipKind kind) {
    const Destination destination = skip_destination(game->frame, kind);
    if (destination.tick == 0) {
        notice_show(game, true,
                    kind == SKIP_TO_MORNING ? _("This world has no nights")
                                            : _("This world has no seasons"));
    } else if (game_is_creature(game)) {
        notice_post(game, true, _("Hand the animal back first  ·  %s does that"),
                    action_prompt(game, "possess").text);
    } else if (game_has_arrived(game)) {
        game->active.skip =
            (Skip){true, kind, game->pace, game->frame->tick, destination, game->now};
        game->dialog = &SKIP_DIALOG;
        game->notice.until = 0;
        game_set_paused(game, true); /* which calls off a rerun */
        rush_start(game, destination);
    }
}

/* What has paused the world meanwhile, such as a verdict or a fault, leaves it paused. */
static void finish(Game *game, const char *outcome) {
    Skip *skip = &game->active.skip;
    skip->is_under_way = false;
    game->dialog = game->dialog == &SKIP_DIALOG ? NULL : game->dialog;
    game_set_pace(game, skip->pace.paused || game->pace.paused,
                  isinf(game->pace.speed) ? skip->pace.speed : game->pace.speed);
    journal_event(game, outcome);
}

static void tell_of_arrival(Game *game) {
    const Feed *feed = &game->frame->feed;
    const News *latest = &feed->items[(feed->count + FEED_RING - 1) % FEED_RING];
    const bool is_news = game->active.skip.kind == SKIP_TO_NEWS && feed->count > 0 &&
                         latest->tick == game->frame->tick;
    notice_show(game, false, is_news ? latest->text : _(present_wording(game)->arrival));
}

bool skip_poll(Game *game) {
    const Skip *skip = &game->active.skip;
    if (!skip->is_under_way) {
        return false;
    }
    if (game->dialog != &SKIP_DIALOG || game->pace.paused || !isinf(game->pace.speed)) {
        finish(game, "skip_stopped");
    } else if (pacer_has_reached(&rush_frame(game)->pacer, skip->destination)) {
        tell_of_arrival(game);
        finish(game, "skipped");
    }
    return !skip->is_under_way;
}

static bool press_key(Game *game, Keystroke key) {
    if (key.code == SDLK_SPACE) {
        game_set_paused(game, true);
    }
    return key.code == SDLK_SPACE;
}

static double share_done(const Game *game) {
    return rush_share(game, game->active.skip.first_tick, game->active.skip.destination.tick);
}

static Message summarize(const Game *game) {
    /* Translators: %s is a sentence, such as "Skipping to spring…". */
    return message_format(_("%s %d%%  ·  Esc stops"), _(present_wording(game)->under_way),
                          (int)(100 * share_done(game)));
}

/* A small card, which leaves the world in plain view. A click anywhere stops it. */
static void draw(Game *game) {
    enum { WIDTH = 380, HEIGHT = 76, STOP = 64, WORDS = WIDTH - 3 * PADDING - STOP }; /* points */
    widget_hotspot(game, (Hotspot){{0, 0, game->window.pixels.x, game->window.pixels.y},
                                   .click = widget_close_dialog});
    if (game->now < game->active.skip.began + UNSEEN) {
        return;
    }
    const Box room = layout_of(game).free;
    const Point corner = {box_center(room).x - game_pixels(game, WIDTH / 2.0), room.min.y};
    widget_round_rect(game, widget_rect(game, corner, 0, 0, WIDTH, HEIGHT), CORNER, PANEL);
    widget_text(game, (Pen){STYLE_STRONG, INK, ALIGN_LEFT},
                widget_rect(game, corner, PADDING, MARGIN, WIDTH - 2 * PADDING, LINE),
                _(present_wording(game)->under_way));
    rush_draw_progress(game, widget_rect(game, corner, PADDING, MARGIN + LINE + 4, WORDS, 2 * LINE),
                       share_done(game));
    const SDL_Rect button =
        widget_rect(game, corner, WIDTH - PADDING - STOP, HEIGHT - PADDING - 28, STOP, 28);
    if (widget_button(game, (Hotspot){button, .click = widget_close_dialog, .name = "stop"},
                      _("Stop"), false)) {
        game->tooltip = (Tooltip){_("Stop skipping"), NULL, _("Esc"), button, .side = {0, 1}};
    }
}

static const Dialog SKIP_DIALOG = {"skip", draw, press_key, .summarize = summarize,
                                   .awaits_job = true};
