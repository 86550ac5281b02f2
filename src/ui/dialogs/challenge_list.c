#include "ui/dialogs/challenge_list.h"

#include "ui/challenges/aim_widgets.h"
#include "ui/challenges/sequence.h"
#include "ui/dialogs/dialogs.h"
#include "ui/model/journal.h"
#include "view/creatures.h"

enum { WIDEST = 820, TALLEST = 560, EDGE = 16, TITLE = 50, HEADING = 22, GAP = 6 }; /* points */
enum { COLUMNS = 2, ROWS = SEQUENCE_LENGTH / COLUMNS };

static const char FILE_NAME[] = "challenges.txt";

typedef struct {
    Path assets;
    Scenario *scenarios[SEQUENCE_LENGTH]; /* NULL for one that cannot be read */
} Shelf;

struct ChallengeList {
    BackgroundJob *job;
    const Shelf *shelf; /* the job's, once it is done */
    BestStars best;
    int32_t chosen;
};

static void read_shelf(void *data) {
    Shelf *shelf = data;
    for (int32_t i = 0; i < SEQUENCE_LENGTH; i++) {
        const WorldOptions options = {.assets = shelf->assets.text, .scenario = SEQUENCE[i]};
        shelf->scenarios[i] = scenario_open(&options, &(Error){0});
    }
}

static void destroy_shelf(void *data) {
    Shelf *shelf = data;
    for (int32_t i = 0; i < SEQUENCE_LENGTH; i++) {
        scenario_close(shelf->scenarios[i]);
    }
    free(shelf);
}

void challenge_list_record(Game *game) {
    const Challenge *challenge = &game->frame->challenge;
    const int32_t place = sequence_find(challenge->built_in);
    Error error;
    if (place != SEQUENCE_NONE && !challenge->is_altered && challenge_stars(challenge) > 0 &&
        !best_stars_raise(player_file(FILE_NAME).text, place, challenge_stars(challenge), &error)) {
        game->failure = (Failure){_("Your stars could not be remembered"), error};
    }
}

void challenge_list_play(Game *game, int32_t place) {
    world_loader_start(game, &(WorldOptions){.assets = game->assets, .scenario = SEQUENCE[place]});
}

static void press_card(Game *game, const Hotspot *hotspot) {
    challenge_list_play(game, hotspot->index);
}

static bool press_key(Game *game, Keystroke key) {
    ChallengeList *list = game->challenge_list;
    const int32_t step = (key.code == SDLK_DOWN) - (key.code == SDLK_UP) +
                         ROWS * ((key.code == SDLK_RIGHT) - (key.code == SDLK_LEFT));
    if (key.has_control || (step == 0 && !keystroke_is_enter(key))) {
        return false;
    }
    list->chosen = int_wrap(list->chosen + step, SEQUENCE_LENGTH);
    if (step == 0 && !key.is_repeat) {
        challenge_list_play(game, list->chosen);
    }
    return true;
}

/* Whoever its last aim is about. */
static const Species *emblem_of(const Scenario *scenario) {
    const Challenge *challenge = &scenario->challenge;
    const int32_t species = scenario->has_challenge
                                ? challenge->aims[challenge->aim_count - 1].species
                                : AIM_WHOLE_DIET;
    return species != AIM_WHOLE_DIET ? &scenario->species.items[species] : NULL;
}

static void draw_description(Game *game, SDL_Rect room, const char *description, Color color) {
    const SDL_Rect line = {room.x, room.y, room.w, game_pixels(game, 15)};
    const Pen pen = {STYLE_SMALL, color, ALIGN_LEFT};
    const Pen counter = {STYLE_SMALL, 0, ALIGN_LEFT};
    if (line.h * text_draw_wrapped(game->text, counter, line, description) <= room.h) {
        text_draw_wrapped(game->text, pen, line, description);
    } else {
        widget_text(game, pen, line, description);
    }
}

static void draw_card(Game *game, SDL_Rect card, int32_t place) {
    const ChallengeList *list = game->challenge_list;
    const Scenario *scenario = list->shelf != NULL ? list->shelf->scenarios[place] : NULL;
    const bool is_chosen = place == list->chosen;
    widget_round_rect(game, card, 8, WELL);
    widget_row(game, (Hotspot){card, press_card, place, .name = SEQUENCE[place]}, is_chosen);
    const int32_t side = int_min(card.h, game_pixels(game, 68));
    const int32_t inset = int_max(game_pixels(game, 2), (card.h - game_pixels(game, 56)) / 2);
    SDL_Rect room = {card.x + side, card.y + inset, card.w - side - game_pixels(game, MARGIN),
                     card.h - inset};
    const SDL_Rect line = rect_take_top(&room, game_pixels(game, 20));
    widget_stars(game, STYLE_STRONG, line, list->best.stars[place]);
    const char *name = scenario != NULL ? scenario->name : SEQUENCE[place];
    /* Translators: a challenge's number and name. */
    const char *format =
        place == best_stars_suggest(&list->best) ? _("%d. %s  ·  up next") : _("%d. %s");
    widget_text(game, (Pen){STYLE_STRONG, INK, ALIGN_LEFT}, line,
                list->shelf != NULL ? message_format(format, place + 1, name).text : "");
    if (scenario == NULL) {
        return;
    }
    draw_description(game, room, scenario->description, is_chosen ? INK : FAINT_INK);
    if (emblem_of(scenario) != NULL) {
        creature_draw_portrait(&game->view->sprites, emblem_of(scenario),
                               (Point){card.x + side / 2, rect_center(card).y}, side * 2 / 3, 1);
    }
}

static void draw(Game *game) {
    const Point size = {
        int_min(WIDEST, (int32_t)(game->window.pixels.x / game->window.scale) - 2 * MARGIN),
        int_min(TALLEST, (int32_t)(game->window.pixels.y / game->window.scale) - 2 * MARGIN)};
    const Point corner = widget_dialog(game, size, _("Challenges"), widget_close_dialog);
    const double width = (size.x - 2 * EDGE - MARGIN) / (double)COLUMNS;
    const double pitch = (size.y - TITLE - HEADING - EDGE + GAP) / (double)ROWS;
    const char *const headings[COLUMNS] = {_("Learn the game"), _("Test yourself")};
    int32_t total = 0;
    for (int32_t i = 0; i < SEQUENCE_LENGTH; i++) {
        const int32_t column = i / ROWS;
        const double x = EDGE + column * (width + MARGIN);
        if (i % ROWS == 0) {
            widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT},
                        widget_rect(game, corner, x + 8, TITLE, width, LINE), headings[column]);
        }
        draw_card(
            game,
            widget_rect(game, corner, x, TITLE + HEADING + i % ROWS * pitch, width, pitch - GAP),
            i);
        total += game->challenge_list->best.stars[i];
    }
    widget_text(game, (Pen){STYLE_BODY, ACCENT, ALIGN_RIGHT},
                widget_rect(game, corner, size.x / 2.0, 12, size.x / 2.0 - 56, BUTTON),
                message_format(_("%d of %d stars"), total, SEQUENCE_LENGTH * MOST_STARS).text);
}

static const Dialog LIST_DIALOG = {"challenges", draw, .press_key = press_key};

void challenge_list_open(Game *game) {
    if (game->challenge_list == NULL) {
        Shelf *shelf = memory_allocate(1, sizeof *shelf);
        shelf->assets = path_from(game->assets);
        game->challenge_list = memory_allocate(1, sizeof *game->challenge_list);
        game->challenge_list->job = background_job_start(read_shelf, destroy_shelf, shelf);
    }
    ChallengeList *list = game->challenge_list;
    list->best = best_stars_read(player_file(FILE_NAME).text);
    list->chosen = int_max(0, best_stars_suggest(&list->best));
    game->dialog = &LIST_DIALOG;
}

bool challenge_list_poll(Game *game) {
    ChallengeList *list = game->challenge_list;
    if (list == NULL || list->shelf != NULL) {
        return false;
    }
    list->shelf = background_job_result(list->job);
    return list->shelf != NULL;
}

void challenge_list_close(Game *game) {
    if (game->challenge_list != NULL) {
        background_job_dismiss(game->challenge_list->job);
    }
    free(game->challenge_list);
    game->challenge_list = NULL;
}
