#include "ui/saves/catch_up.h"

#include "platform/clock.h"
#include "ui/control/saver.h"
#include "ui/kit/widgets.h"
#include "ui/model/absence.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"
#include "ui/past/chronicle_view.h"
#include "ui/skip/rush.h"

#include <math.h>

enum { WIDTH = 460, HEIGHT = 204, EDGE = 24, TOP = 54, BUTTON_WIDTH = 120 }; /* points */

typedef enum {
    STAGE_ASKING,
    STAGE_STARTING,
    STAGE_RUNNING,
    STAGE_STOPPING, /* until a frame shows where it stopped */
} Stage;

struct CatchUp {
    Stage stage;
    Absence absence;
    Parting parting;
    bool ends_paused;
};

static const Dialog CATCH_UP_DIALOG;

static bool is_under_way(const Game *game) {
    return game->active.catch_up != NULL && game->active.catch_up->stage != STAGE_STOPPING;
}

/* NULL if nothing keeps it from catching up. */
static const char *why_it_waited(const Game *game, Absence absence) {
    if (game_is_in_past(game)) {
        return _("You left this jar in its past, so it has waited for you");
    }
    if (game_is_creature(game)) {
        return _("You left this jar as a creature, so it has waited for you");
    }
    switch (absence.kind) {
    case ABSENCE_PAUSED:
        return _("You left this jar paused, so it has waited for you");
    case ABSENCE_CLOCK_BEHIND:
        return _("The clock has gone back, so this jar is as you left it");
    case ABSENCE_DAMAGED:
        return _("The time of closing cannot be read, so this jar is as you left it");
    default:
        return NULL;
    }
}

static void tell_of_waiting(Game *game, const char *why) {
    enum { READING_SECONDS = 10 };
    notice_show(game, false, why);
    game->notice.until = game->now + READING_SECONDS;
    journal_note(game, "waited", why);
}

void catch_up_begin(Game *game, const LoadedWorld *loaded_world) {
    ActiveWorld *active = &game->active;
    if (active->saver.is_older_copy) {
        tell_of_waiting(game,
                        _("This is an older copy  ·  It becomes the latest if you change it"));
        return;
    }
    if (!active->saver.identity.lives_on || active->challenge != CHALLENGE_NONE) {
        return;
    }
    const int64_t tick = game->frame->tick;
    const Absence absence = absence_read(&loaded_world->opening.save, tick, clock_unix_time());
    const char *why = why_it_waited(game, absence);
    if (why != NULL) {
        tell_of_waiting(game, why);
    } else if (absence.kind == ABSENCE_OWED) {
        active->catch_up = memory_allocate(1, sizeof *active->catch_up);
        *active->catch_up = (CatchUp){game->pace.paused ? STAGE_ASKING : STAGE_STARTING, absence,
                                      recap_note_parting(game->frame), game->pace.paused};
        active->saver.due_tick = tick + absence.ticks;
        game->dialog = &CATCH_UP_DIALOG;
        journal_note(game, "owed", message_format("%lld", (long long)absence.ticks).text);
    }
}

void catch_up_end_world(Game *game) {
    if (game->active.catch_up != NULL) {
        recap_forget_parting(&game->active.catch_up->parting);
    }
    free(game->active.catch_up);
    game->active.catch_up = NULL;
}

/* Whatever is still owed is let go. */
static void stop(Game *game) {
    if (is_under_way(game)) {
        game->active.catch_up->stage = STAGE_STOPPING;
        game_set_pace(game, true, 1);
    }
}

static void finish(Game *game) {
    const CatchUp *catch_up = game->active.catch_up;
    const int64_t played = game->frame->tick - catch_up->parting.tick;
    if (played > 0) {
        ChronicleView *view = chronicle_view_of(game);
        view->recap = recap_of_absence(game->frame, &catch_up->parting);
        view->recap_state = RECAP_SHOWN;
        view->recap_seconds = 0;
    }
    game->dialog = game->dialog == &CATCH_UP_DIALOG ? NULL : game->dialog;
    game_set_pace(game, catch_up->ends_paused, 1);
    game->active.saver.due_tick = 0;
    saver_autosave_now(game);
    journal_note(game, "caught_up", message_format("%lld", (long long)played).text);
    catch_up_end_world(game);
}

bool catch_up_poll(Game *game) {
    ActiveWorld *active = &game->active;
    CatchUp *catch_up = active->catch_up;
    if (catch_up == NULL) {
        return false;
    }
    const Frame *frame = rush_frame(game);
    const bool has_failed = frame->fault_pauses.count + frame->stalls.count > 0;
    if (catch_up->stage == STAGE_RUNNING && !has_failed && game->pace.paused) {
        catch_up->stage = STAGE_STARTING; /* to leave for another world, which may not open */
    }
    if (game->loader != NULL) {
        return false;
    }
    catch_up->ends_paused = catch_up->ends_paused || has_failed;
    if (catch_up->stage == STAGE_STOPPING) {
        const bool has_stopped = frame->pacer.pace.paused && frame->pacer.pace.speed == 1;
        if (has_stopped) {
            finish(game);
        }
        return has_stopped;
    }
    if (frame->tick >= active->saver.due_tick || has_failed || game->dialog != &CATCH_UP_DIALOG) {
        stop(game);
    } else if (catch_up->stage == STAGE_STARTING) {
        catch_up->stage = STAGE_RUNNING;
        runner_set_pace(active->runner, (Pace){true, INFINITY}, 0); /* --ticks does not stop it */
        rush_start(game, (Destination){active->saver.due_tick, false});
    }
    return false;
}

static void start(Game *game) {
    if (is_under_way(game) && game->active.catch_up->stage == STAGE_ASKING) {
        game->active.catch_up->stage = STAGE_STARTING;
    }
}

/* Enter does not skip, since it may be pressed once too often on the way here. */
static bool press_key(Game *game, Keystroke key) {
    if (key.code == SDLK_ESCAPE) {
        stop(game);
    } else if (keystroke_is_enter(key)) {
        start(game);
    } else {
        return false;
    }
    return true;
}

static Message phrase_absence(Absence absence) {
    enum { MINUTE = 60 * TICKS_PER_SECOND, HOUR = 60 * MINUTE };
    const int hours = (int)((absence.ticks + HOUR / 2) / HOUR);
    const int minutes = (int)((absence.ticks + MINUTE - 1) / MINUTE);
    if (absence.is_cut) {
        return message_format(_("You were away for over %d hours."), ABSENCE_MOST_HOURS);
    }
    return hours >= 2 ? message_format(PLURAL("It has %d hour to make up.",
                                              "It has %d hours to make up.", hours),
                                       hours)
                      : message_format(PLURAL("It has %d minute to make up.",
                                              "It has %d minutes to make up.", minutes),
                                       minutes);
}

static double share_done(const Game *game) {
    return rush_share(game, game->active.catch_up->parting.tick, game->active.saver.due_tick);
}

static Message summarize(const Game *game) {
    return game->active.catch_up->stage == STAGE_ASKING
               ? (Message){""}
               : message_format(_("The jar is catching up: %d%%  ·  Esc skips the rest"),
                                (int)(100 * share_done(game)));
}

static void draw(Game *game) {
    const CatchUp *catch_up = game->active.catch_up;
    const Message title =
        message_format(_("“%s” has lived on"), phrase_short_name(game->active.name).text);
    const Point corner = widget_dialog(game, (Point){WIDTH, HEIGHT}, title.text, NULL);
    widget_text(game, (Pen){STYLE_BODY, INK, ALIGN_LEFT},
                widget_rect(game, corner, EDGE, TOP, WIDTH - 2 * EDGE, LINE),
                phrase_absence(catch_up->absence).text);
    widget_text(
        game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT},
        widget_rect(game, corner, EDGE, TOP + LINE + 2, WIDTH - 2 * EDGE, LINE),
        message_format(_("A jar catches up on %d hours at most."), ABSENCE_MOST_HOURS).text);
    rush_draw_progress(game, widget_rect(game, corner, EDGE, TOP + 50, WIDTH - 2 * EDGE, 2 * LINE),
                       share_done(game));
    SDL_Rect button = widget_rect(game, corner, WIDTH - EDGE - BUTTON_WIDTH,
                                  HEIGHT - EDGE - BUTTON + 6, BUTTON_WIDTH, BUTTON);
    if (widget_button(game, (Hotspot){button, .click = stop, .name = "skip"}, _("Skip the rest"),
                      false)) {
        game->tooltip = (Tooltip){_("Play on from here"), NULL, _("Esc"), button, .side = {0, 1}};
    }
    if (catch_up->stage == STAGE_ASKING) {
        button.x -= button.w + game_pixels(game, MARGIN);
        widget_button(game, (Hotspot){button, .click = start, .name = "start"}, _("Catch up"),
                      true);
    }
}

static const Dialog CATCH_UP_DIALOG = {"catch_up", draw, press_key, .summarize = summarize,
                                       .awaits_job = true};
