/* The pins, stars and names that named animals wear. They are handed out in order of claim, and one
 * that would touch another is left out. So that none flickers, one that is worn already comes
 * before its equals, needs less room than a new one, and once lost stays off for a while. */
#include "sim/past/naming.h"
#include "ui/kit/widgets.h"
#include "ui/model/journal.h"
#include "ui/panels/panels.h"
#include "view/badges.h"
#include "view/overlay.h"

enum { MOST_TAGS = 8, MOST_PINS = 20 }; /* but favorites, and the selected one, may go past these */
enum { PIN = 11, STAR = 18, TAG_HEIGHT = 16, WIDEST_TAG = 130, ELBOW_ROOM = 8 }; /* points */

static const double NAMING_ZOOM = 0.6; /* points to a world pixel; from this, all may wear names */
static const double PLAIN_SECONDS = 2;
static const Color TAG = 0xd8141810;

typedef enum { CLAIM_SELECTED, CLAIM_FAVORITE, CLAIM_CHOSEN, CLAIM_ANY } Claim;

typedef struct {
    const Name *name;
    Claim claim;
    Point at; /* the middle of its pin */
    WornTag worn;
    TagKind kind; /* that it gets now */
} Wearer;

typedef struct {
    Game *game;
    int32_t count, tags, pins;
    Wearer wearers[MOST_NAMES];
    int32_t taken_count;
    SDL_Rect taken[2 * MOST_NAMES];
} Handout;

static Claim claim_of(const Game *game, const Name *name) {
    if (name->id == game->active.selected) {
        return CLAIM_SELECTED;
    }
    if (name->is_favorite) {
        return CLAIM_FAVORITE;
    }
    return name->is_chosen ? CLAIM_CHOSEN : CLAIM_ANY;
}

static WornTag worn_before(const Game *game, BodyId id) {
    const WornTags *worn = &game->active.worn_tags;
    const int32_t place = ID_SEARCH(worn, id);
    return place < worn->count && worn->items[place].id == id ? worn->items[place]
                                                              : (WornTag){.id = id};
}

/* Where a small world repeats on the screen, one copy of each will do. */
static void find_wearers(Handout *handout, const Moment *moment) {
    const Game *game = handout->game;
    const Frame *frame = game->frame;
    bool is_found[MOST_NAMES] = {0};
    for (int32_t i = 0; frame->names.list.count > 0 && i < frame->bodies.count; i++) {
        const Body *body = &frame->bodies.items[i];
        const Name *name = body_is_alive(body) ? names_find(&frame->names, body->id) : NULL;
        if (name == NULL || is_found[name - frame->names.list.items]) {
            continue;
        }
        const SDL_Rect square = overlay_square(moment, body);
        if (SDL_HasIntersection(&(SDL_Rect){square.x, square.y, square.w + 1, square.h + 1},
                                &(SDL_Rect){0, 0, game->window.pixels.x, game->window.pixels.y})) {
            is_found[name - frame->names.list.items] = true;
            const Point at = {rect_center(square).x,
                              square.y - game_pixels(game, name->is_favorite ? 7 : 4)};
            handout->wearers[handout->count++] =
                (Wearer){name, claim_of(game, name), at, worn_before(game, body->id), TAG_NONE};
        }
    }
}

static int compare_claims(const void *a, const void *b) {
    const Wearer *first = a;
    const Wearer *second = b;
    if (first->claim != second->claim) {
        return (int)first->claim - (int)second->claim;
    }
    return first->worn.kind != second->worn.kind ? (int)second->worn.kind - (int)first->worn.kind
                                                 : id_compare(first->worn.id, second->worn.id);
}

static int compare_ids(const void *a, const void *b) {
    return id_compare(((const WornTag *)a)->id, ((const WornTag *)b)->id);
}

static SDL_Rect pin_place(const Game *game, const Wearer *wearer) {
    const int32_t size = game_pixels(game, wearer->name->is_favorite ? STAR : PIN);
    return (SDL_Rect){wearer->at.x - size / 2, wearer->at.y - size / 2, size, size};
}

static SDL_Rect tag_place(const Game *game, const Wearer *wearer) {
    const int32_t width =
        int_min(game_pixels(game, WIDEST_TAG),
                text_width(game->text, STYLE_SMALL, wearer->name->text) + 2 * game_pixels(game, 4));
    const int32_t height = game_pixels(game, TAG_HEIGHT);
    return (SDL_Rect){wearer->at.x - width / 2, pin_place(game, wearer).y - height, width, height};
}

static bool has_room(const Handout *handout, const Wearer *wearer, TagKind kind, SDL_Rect place) {
    const Game *game = handout->game;
    const bool is_new = kind > wearer->worn.kind && wearer->claim != CLAIM_SELECTED;
    if (is_new && !game->pace.paused && game->now < wearer->worn.plain_until) {
        return false;
    }
    place = rect_inset(place, is_new ? -game_pixels(game, ELBOW_ROOM) : 0);
    for (int32_t i = 0; i < handout->taken_count; i++) {
        if (SDL_HasIntersection(&place, &handout->taken[i])) {
            return false;
        }
    }
    return true;
}

static TagKind choose_kind(const Handout *handout, const Wearer *wearer) {
    const Game *game = handout->game;
    const bool is_dear = wearer->claim <= CLAIM_FAVORITE;
    if ((!is_dear && handout->pins >= MOST_PINS) ||
        !has_room(handout, wearer, TAG_PIN, pin_place(game, wearer))) {
        return TAG_NONE;
    }
    const bool is_close = game->camera.zoom >= NAMING_ZOOM * game->window.scale;
    const bool may_have_tag =
        is_dear ? handout->tags < 2 * MOST_TAGS : is_close && handout->tags < MOST_TAGS;
    return may_have_tag && has_room(handout, wearer, TAG_NAME, tag_place(game, wearer)) ? TAG_NAME
                                                                                        : TAG_PIN;
}

static void draw_pin(Handout *handout, const Wearer *wearer) {
    Game *game = handout->game;
    const SDL_Rect place = pin_place(game, wearer);
    if (wearer->name->is_favorite) {
        badge_draw_star(&game->view->sprites, wearer->at, place.w, true, ACCENT);
    } else {
        sprites_draw_symbol(&game->view->sprites, SYMBOL_PIN, wearer->at, place.w, ACCENT);
    }
    draw_log_add(game, "bar", place, wearer->name->is_favorite ? "star" : "pin");
    handout->taken[handout->taken_count++] = place;
    handout->pins++;
}

static void draw_tag(Handout *handout, const Wearer *wearer) {
    Game *game = handout->game;
    const SDL_Rect place = tag_place(game, wearer);
    const int32_t edge = game_pixels(game, 4);
    widget_round_rect(game, place, 5, TAG);
    widget_text(game, (Pen){STYLE_SMALL, ACCENT, ALIGN_CENTER},
                (SDL_Rect){place.x + edge, place.y, place.w - 2 * edge, place.h},
                wearer->name->text);
    handout->taken[handout->taken_count++] = place;
    handout->tags++;
}

/* Among equals, names are handed out before bare pins, which would take all the room for them. */
static void hand_out(Handout *handout, Claim claim, TagKind least) {
    for (int32_t i = 0; i < handout->count; i++) {
        Wearer *wearer = &handout->wearers[i];
        const TagKind kind = wearer->claim == claim && wearer->kind == TAG_NONE
                                 ? choose_kind(handout, wearer)
                                 : TAG_NONE;
        if (kind >= least) {
            wearer->kind = kind;
            draw_pin(handout, wearer);
        }
        if (kind == TAG_NAME) {
            draw_tag(handout, wearer);
        }
    }
}

static void remember(const Handout *handout) {
    Game *game = handout->game;
    WornTags *worn = &game->active.worn_tags;
    worn->count = handout->count;
    for (int32_t i = 0; i < handout->count; i++) {
        const Wearer *wearer = &handout->wearers[i];
        worn->items[i] = wearer->worn;
        worn->items[i].kind = wearer->kind;
        if (wearer->kind < wearer->worn.kind) {
            worn->items[i].plain_until = game->now + PLAIN_SECONDS;
        }
    }
    qsort(worn->items, (size_t)worn->count, sizeof(WornTag), compare_ids);
}

void name_tags_draw(Game *game, const Moment *moment) {
    Handout handout = {.game = game};
    game->drawing = "tags";
    find_wearers(&handout, moment);
    qsort(handout.wearers, (size_t)handout.count, sizeof(Wearer), compare_claims);
    for (Claim claim = 0; claim <= CLAIM_ANY; claim++) {
        hand_out(&handout, claim, TAG_NAME);
        hand_out(&handout, claim, TAG_PIN);
    }
    remember(&handout);
}
