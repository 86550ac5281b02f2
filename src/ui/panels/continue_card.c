/* The card that offers the last world at the start. The new jar behind it is dimmed and stands
 * still, so that nobody takes it for their own. */
#include "ui/dialogs/dialogs.h"
#include "ui/kit/save_preview.h"
#include "ui/kit/widgets.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"
#include "ui/panels/panels.h"
#include "ui/past/chronicle_phrases.h"

typedef enum { CHOICE_CONTINUE, CHOICE_EMPTY_JAR, CHOICE_GALLERY, CHOICE_COUNT } Choice;

struct ContinueCard {
    BackgroundJob *job;   /* NULL while the gallery is open, which may delete what it found */
    const SaveList *list; /* the job's, once that is done */
    SavePicture picture;
    Choice choice;
    bool has_paused; /* the backdrop */
};

static const Dialog CONTINUE_DIALOG;

void continue_card_open(Game *game) {
    game->continue_card = memory_allocate(1, sizeof *game->continue_card);
    game->continue_card->job = save_list_start_reading(true);
    game->active.is_backdrop = true; /* until it is known that there is no world to offer */
}

static void forget_list(ContinueCard *card) {
    background_job_dismiss(card->job);
    save_preview_free_picture(&card->picture);
    *card = (ContinueCard){.has_paused = card->has_paused};
}

void continue_card_close(Game *game) {
    if (game->continue_card != NULL) {
        forget_list(game->continue_card);
    }
    free(game->continue_card);
    game->continue_card = NULL;
}

/* The backdrop is autosaved only once it has been touched or watched for a while. */
static void leave_to_backdrop(Game *game) {
    if (game->continue_card->has_paused) {
        game_set_paused(game, false);
    }
    continue_card_close(game);
}

static void offer(Game *game) {
    ContinueCard *card = game->continue_card;
    if (card->list->passed_over.message[0] != '\0') {
        notice_post_failure(game, _("The last world cannot be opened"), &card->list->passed_over);
        journal_note(game, "open_failed", card->list->passed_over.message);
    }
    game->active.is_backdrop = game->active.is_backdrop && card->list->last != NULL &&
                               !game->active.saver.identity.is_named;
    if (!game_is_backdrop(game)) {
        leave_to_backdrop(game);
        return;
    }
    card->has_paused = card->has_paused || !game->pace.paused;
    game_set_paused(game, true);
    game->dialog = &CONTINUE_DIALOG;
    journal_note(game, "continue_offered", card->list->last->label.title);
}

bool continue_card_poll(Game *game) {
    ContinueCard *card = game->continue_card;
    if (card != NULL && game->browser != NULL) {
        forget_list(card);
    }
    if (card == NULL || game->dialog != NULL || game->browser != NULL) {
        return false;
    }
    if (card->job == NULL) {
        card->job = save_list_start_reading(true);
    }
    card->list = background_job_result(card->job);
    const bool is_read = card->list != NULL;
    if (is_read) {
        offer(game);
    }
    return is_read;
}

void continue_card_accept(Game *game) {
    if (game->dialog == &CONTINUE_DIALOG) {
        world_loader_start_file(game, game->continue_card->list->last->file.path.text, true);
    }
}

static void decline(Game *game) {
    if (game->dialog == &CONTINUE_DIALOG) {
        game->dialog = NULL;
        leave_to_backdrop(game);
        /* Translators: %s is a key. */
        notice_post(game, false, _("This is a new jar  ·  %s has your own worlds"),
                    action_keys_now(game, "open_saves").text);
        journal_event(game, "decline");
    }
}

static void take(Game *game, Choice choice) {
    if (choice == CHOICE_EMPTY_JAR) {
        world_loader_start_jar(game, true);
    } else {
        action_run(game, action_named(game, choice == CHOICE_CONTINUE ? "continue" : "open_saves"),
                   (Trigger){0});
    }
}

static void press_choice(Game *game, const Hotspot *hotspot) {
    take(game, (Choice)hotspot->index);
}

static bool press_key(Game *game, Keystroke key) {
    ContinueCard *card = game->continue_card;
    const int32_t move = (key.code == SDLK_DOWN || key.code == SDLK_TAB) - (key.code == SDLK_UP);
    if (move != 0) {
        card->choice = (Choice)int_wrap((int32_t)card->choice + move, CHOICE_COUNT);
    } else if (key.is_repeat) { /* it may be held from the gallery */
        return true;
    } else if (keystroke_is_enter(key)) {
        take(game, card->choice);
    } else if (key.code == SDLK_ESCAPE) {
        decline(game);
    } else if (key.has_control && key.code == SDLK_o) {
        take(game, CHOICE_GALLERY);
    } else {
        return false;
    }
    return true;
}

static void draw_choices(Game *game, SDL_Rect button) {
    static const struct {
        const char *name, *label;
    } CHOICES[CHOICE_COUNT] = {{"continue", N_("Continue")},
                               {"empty_jar", N_("Start an empty jar")},
                               {"open_saves", N_("All your worlds")}};
    for (Choice i = 0; i < CHOICE_COUNT; i++) {
        widget_button(game, (Hotspot){button, press_choice, (int32_t)i, .name = CHOICES[i].name},
                      _(CHOICES[i].label), i == game->continue_card->choice);
        button.y += button.h + game_pixels(game, 8);
    }
}

static void draw(Game *game) {
    enum { EDGE = 24, TOP = 58, SIDE = 210, WIDEST_PICTURE = 300, NARROWEST_PICTURE = 120 };
    enum { CHOICES = CHOICE_COUNT * (BUTTON + 8) - 8, WORDS = 60 }; /* all in points */
    static const Color VEIL = 0x90080c08;
    ContinueCard *card = game->continue_card;
    const SaveEntry *entry = card->list->last;
    const int32_t room = (int32_t)(game->window.pixels.x / game->window.scale) - SIDE - 3 * EDGE;
    const int32_t width = room >= NARROWEST_PICTURE ? int_min(room, WIDEST_PICTURE) : 0;
    const int32_t picture_height = width * 2 / 3;
    const int32_t left = width > 0 ? width + 2 * EDGE : EDGE;
    const int32_t height = int_max(picture_height, WORDS + CHOICES);
    paint_fill(game->window.renderer,
               (SDL_Rect){0, 0, game->window.pixels.x, game->window.pixels.y}, VEIL);
    const Point corner = widget_dialog(game, (Point){left + SIDE + EDGE, TOP + height + EDGE},
                                       _("Welcome back"), NULL);
    widget_symbol_button(game,
                         (Hotspot){widget_rect(game, corner, left + SIDE - 20, 14, 28, 28),
                                   .click = decline, .name = "close"},
                         SYMBOL_CROSS);
    if (width > 0) {
        const SDL_Rect picture = widget_rect(game, corner, EDGE, TOP, width, picture_height);
        widget_hotspot(game, (Hotspot){picture, press_choice, CHOICE_CONTINUE, .name = "picture"});
        save_preview_draw_picture(game, &card->picture, entry, picture);
    }
    widget_text(game, (Pen){STYLE_TITLE, ACCENT, ALIGN_LEFT},
                widget_rect(game, corner, left, TOP, SIDE, 26), entry->label.title);
    SDL_Rect line = widget_rect(game, corner, left, TOP + 28, SIDE, LINE);
    widget_put_words(game, &line, INK, save_preview_phrase_day(&entry->label).text);
    widget_put_words(game, &line, FAINT_INK, save_preview_phrase_seen(entry).text);
    draw_choices(game, widget_rect(game, corner, left, TOP + height - CHOICES, SIDE, BUTTON));
}

static Message summarize(const Game *game) {
    const ContinueCard *card = game->continue_card;
    /* Translators: a key, and a world's name. */
    const Message offered =
        message_format(_("Press %s to continue “%s”"), action_keys_now(game, "continue").text,
                       phrase_short_name(card->list->last->label.title).text);
    return card->choice == CHOICE_CONTINUE ? offered : (Message){""};
}

static const Dialog CONTINUE_DIALOG = {"continue", draw, press_key, .summarize = summarize};
