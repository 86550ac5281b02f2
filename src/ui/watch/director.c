#include "ui/watch/director.h"

#include "sim/past/chronicle.h"
#include "sim/past/naming.h"
#include "ui/watch/framing.h"
#include "ui/watch/sky_themes.h"
#include "ui/watch/themes.h"

#include <math.h>
#include <string.h>

/* All in seconds. */
static const double USUAL_SHOT = 13, CALM_SHOT = 20;
static const double LONGEST_HUNT = 180; /* a player's brain might never give one up */
static const double BREATHER = 1;       /* that a hunter may take without ending its hunt */
/* That a caption stays: before a hunt's end replaces it, before other news does, and before a cut.
 */
static const double GLANCE = 1.5, QUICK_READING = 2.75, READING = 4;
static const double LONGEST_CAPTION = 8;
static const double CAPTION_FADE = 0.25;
static const double LEAD = 0.5; /* by which the camera aims ahead of a hunter */

/* All in spans. */
static const double LONGEST_PAN = 0.8;
static const double LOST = 1.3; /* a subject that is this far off has been teleported */
static const double DEAD_ZONE = 0.14, HUNT_DEAD_ZONE = 0.05;

static const double URGENT = 3.5; /* the worth that cuts another shot short */
static const double DEAR_INTEREST =
    5; /* of a favorite at the least, or it would never beat a hunt */
static const double FASTEST_FOR_SEASONS = 16;
enum { LEASH = 1500 };           /* pixels from home: going on would make new land without end */
enum { CHRONICLE_TICKS = 1500 }; /* for which an entry is news */

static bool is_calm(const Frame *frame) {
    return frame->pacer.pace.speed > DIRECTOR_CALM_SPEED;
}

/* ---- Choosing */

typedef struct {
    Highlight highlight;
    double worth;
} Choice;

static double fondness(const Frame *frame, BodyId id) {
    const Name *name = names_find(&frame->names, id);
    if (name_is_dear(name)) {
        return 4;
    }
    return name != NULL ? 1.5 : 1;
}

static double worth_of(const Director *director, const Frame *frame, const Highlight *highlight) {
    const bool is_dear = name_is_dear(names_find(&frame->names, highlight->self.id));
    const double worth = fmax(theme_info(highlight->theme)->interest, is_dear ? DEAR_INTEREST : 0) *
                         novelty_of(&director->novelty, highlight, director->clock);
    if (theme_is_wide(highlight->theme)) {
        return worth;
    }
    const Point place = highlight->self.position;
    if (frame->awake_area.is_endless &&
        point_extent(space_offset(&frame->space, director->home, place)) > LEASH) {
        return 0;
    }
    const Camera *camera = &director->dolly.camera;
    const Point way = space_offset(&frame->space, vector_floor(camera->center), place);
    const bool is_near =
        hypot(way.x, way.y) * camera->zoom < LONGEST_PAN * screen_span(camera->screen);
    return worth * (is_near ? 1.25 : 1) *
           fmax(fondness(frame, highlight->self.id), fondness(frame, highlight->other.id));
}

/* NULL unless the latest is news, and not of the player's own doing. */
static const ChronicleEntry *untold_entry(const Director *director, const Frame *frame) {
    const int32_t count = chronicle_count(frame->chronicle);
    const ChronicleEntry *entry = count > 0 ? chronicle_entry(frame->chronicle, count - 1) : NULL;
    return entry != NULL && !entry_is_act(entry->kind) && entry->tick > director->chronicle_told &&
                   (is_calm(frame) || entry->tick > frame->tick - CHRONICLE_TICKS)
               ? entry
               : NULL;
}

static bool world_shows(const Director *director, const Moment *moment, Theme theme) {
    const Frame *frame = moment->frame;
    if (theme == THEME_OVERVIEW || theme == THEME_CHRONICLE) {
        return theme == THEME_OVERVIEW || untold_entry(director, frame) != NULL;
    }
    const bool lasts = !is_calm(frame) ||
                       (theme == THEME_SEASON && frame->pacer.pace.speed <= FASTEST_FOR_SEASONS);
    return lasts && sky_shows(moment, theme);
}

static void consider(Choice *best, const Director *director, const Frame *frame,
                     const Highlight *highlight, bool only_fleeting) {
    if (!only_fleeting || theme_info(highlight->theme)->is_fleeting) {
        const double worth = worth_of(director, frame, highlight);
        *best = worth > best->worth ? (Choice){*highlight, worth} : *best;
    }
}

static Choice choose(const Director *director, const Moment *moment, bool only_fleeting) {
    const Frame *frame = moment->frame;
    Choice best = {{.theme = THEME_OVERVIEW}, 0};
    for (Theme theme = THEME_FIRST_RAIN; theme < THEME_COUNT; theme++) {
        if (world_shows(director, moment, theme)) {
            consider(&best, director, frame, &(Highlight){.theme = theme}, only_fleeting);
        }
    }
    for (int32_t i = 0; !is_calm(frame) && i < frame->highlights.list.count; i++) {
        consider(&best, director, frame, &frame->highlights.list.items[i], only_fleeting);
    }
    return best;
}

/* A faster world needs more room for the same walk. */
static Camera close_framing(const Director *director, const Frame *frame) {
    const Highlight *highlight = &director->shot.highlight;
    const double width =
        theme_info(highlight->theme)->width * sqrt(fmax(1, frame->pacer.pace.speed));
    return framing_close(director->dolly.goal, frame, highlight->self.position, width);
}

static Camera wide_framing(const Director *director, const Frame *frame) {
    const bool is_whole = director->shot.highlight.theme == THEME_OVERVIEW || is_calm(frame);
    return (is_whole ? framing_whole : framing_wide)(director->dolly.goal, frame);
}

static void begin_shot(Director *director, const Frame *frame, const Highlight *highlight) {
    director->shot = (Shot){*highlight, director->clock, director->clock, false, 0};
    director->shot_count++;
    director->caption.is_wanted = false;
    novelty_note(&director->novelty, highlight, director->clock);
    Dolly *dolly = &director->dolly;
    dolly->goal = (theme_is_wide(highlight->theme) ? wide_framing : close_framing)(director, frame);
    dolly_dip_if_beyond(dolly, LONGEST_PAN);
}

static bool is_on_hunt(const Director *director, const Frame *frame) {
    const Shot *shot = &director->shot;
    const bool is_hunt =
        shot->highlight.theme == THEME_HUNT || frame->highlights.doing.theme == THEME_HUNT;
    return is_hunt && director->clock < shot->began + LONGEST_HUNT;
}

static void consider_cutting(Director *director, const Moment *moment) {
    const Frame *frame = moment->frame;
    const Shot *shot = &director->shot;
    const Theme theme = shot->highlight.theme;
    const double age = director->clock - shot->began;
    const bool is_due = theme == THEME_NONE || (is_calm(frame) && !theme_is_wide(theme));
    const bool is_being_read =
        shot->is_told ? director->clock < director->caption.since + READING
                      : director->clock < shot->seen + READING && !theme_is_doing(theme);
    if (!is_due && (age < DIRECTOR_LEAST_SHOT || is_being_read || is_on_hunt(director, frame))) {
        return;
    }
    const bool is_over = is_due || age >= (is_calm(frame) ? CALM_SHOT : USUAL_SHOT);
    const Choice choice = choose(director, moment, !is_over);
    if (is_over || choice.worth >= URGENT) {
        begin_shot(director, frame, &choice.highlight);
    }
}

/* ---- Following the subject's story */

/* The shot goes on, and widens if the new theme needs more room. */
static void turn_to(Director *director, const Frame *frame, Highlight highlight) {
    Shot *shot = &director->shot;
    shot->highlight = highlight;
    shot->seen = director->clock;
    shot->is_told = false;
    Camera *goal = &director->dolly.goal;
    goal->zoom = fmin(goal->zoom, close_framing(director, frame).zoom);
}

static void end_hunt(Director *director, const Frame *frame, Theme theme) {
    Highlight highlight = director->shot.highlight;
    highlight.theme = theme;
    turn_to(director, frame, highlight);
    /* A second try that was too short for a caption of its own has no end to tell. */
    director->shot.is_told = theme != THEME_CATCH && director->shot.captions > 0 &&
                             theme_ends_hunt(director->caption.theme);
}

static void follow_hunt(Director *director, const Frame *frame) {
    const Highlights *now = &frame->highlights;
    Shot *shot = &director->shot;
    const Body *prey = &now->other;
    if (prey->id != NOBODY && !body_is_alive(prey)) {
        const bool has_killed =
            now->doing.self.id == now->subject.id && now->doing.count > shot->highlight.count;
        end_hunt(director, frame, has_killed ? THEME_CATCH : THEME_LOST_PREY);
    } else if (now->doing.theme == THEME_HUNT) {
        const Highlight *before = &shot->highlight;
        const bool reads_the_same = now->doing.self.id == before->self.id &&
                                    now->doing.other.species == before->other.species &&
                                    names_find(&frame->names, before->other.id) ==
                                        names_find(&frame->names, now->doing.other.id);
        shot->is_told = shot->is_told && reads_the_same;
        shot->highlight = now->doing;
        shot->seen = director->clock;
    } else if (director->clock > shot->seen + BREATHER) {
        const bool stands =
            prey->activity == ACTIVITY_BRACING || prey->activity == ACTIVITY_DEFENDING;
        end_hunt(director, frame, stands ? THEME_STANDOFF : THEME_ESCAPE);
    }
}

/* The birth or the egg that the subject was expecting; or NULL. */
static const Highlight *find_young(const Highlights *highlights) {
    const BodyId id = highlights->subject.id;
    for (int32_t i = 0; i < highlights->list.count; i++) {
        const Highlight *event = &highlights->list.items[i];
        if ((event->theme == THEME_BIRTH && event->other.id == id) ||
            (event->theme == THEME_LAYING && event->self.id == id)) {
            return event;
        }
    }
    return NULL;
}

static void follow_story(Director *director, const Frame *frame) {
    const Highlights *now = &frame->highlights;
    Shot *shot = &director->shot;
    const Theme theme = shot->highlight.theme;
    const Highlight *young = theme == THEME_EXPECTING ? find_young(now) : NULL;
    if (now->subject.id == NOBODY) { /* nothing is left to say or to wait for */
        shot->highlight.theme = theme == THEME_HUNT ? THEME_PORTRAIT : theme;
        shot->is_told = true;
        director->caption.is_wanted = false;
    } else if (!body_is_alive(&now->subject)) {
        if (theme != THEME_DEATH) {
            turn_to(director, frame,
                    (Highlight){THEME_DEATH, shot->highlight.self, .count = now->subject.cause});
        }
    } else if (theme == THEME_HUNT) {
        follow_hunt(director, frame);
    } else if (now->doing.theme == THEME_HUNT) {
        if (shot->is_told || !theme_ends_hunt(theme)) {
            turn_to(director, frame, now->doing);
            novelty_note(&director->novelty, &now->doing, director->clock);
        }
    } else if (young != NULL) {
        turn_to(director, frame, *young);
        novelty_note(&director->novelty, young, director->clock);
    } else if (now->doing.theme == theme) {
        shot->highlight = now->doing;
        shot->seen = director->clock;
    } else if (theme_is_doing(theme) && shot->captions == 0 &&
               director->clock > shot->seen + BREATHER) { /* it stopped before the camera came */
        turn_to(director, frame, now->doing);
    }
}

/* ---- Aiming */

static Vector place_of(const Director *director, const Moment *moment, Body body) {
    body.position =
        space_near(&moment->frame->space, body.position, vector_floor(director->dolly.goal.center));
    return creature_place(moment, &body);
}

static void aim(Director *director, const Moment *moment) {
    const Frame *frame = moment->frame;
    const Highlights *now = &frame->highlights;
    const Theme theme = director->shot.highlight.theme;
    Dolly *dolly = &director->dolly;
    Vector place = place_of(director, moment, now->subject);
    if (theme == THEME_HUNT && now->other.id != NOBODY) {
        const Vector prey = place_of(director, moment, now->other);
        const double ticks = LEAD * TICKS_PER_SECOND * frame->pacer.pace.speed;
        place = (Vector){(place.x + prey.x + now->subject.stride.x * ticks) / 2,
                         (place.y + prey.y + now->subject.stride.y * ticks) / 2};
    }
    dolly->goal =
        framing_follow(dolly->goal, frame, place, theme == THEME_HUNT ? HUNT_DEAD_ZONE : DEAD_ZONE);
    dolly_dip_if_beyond(dolly, LOST);
}

/* ---- Captions */

static bool can_tell(const Director *director, const Moment *moment, bool has_subject) {
    const Shot *shot = &director->shot;
    const Theme theme = shot->highlight.theme;
    const Dolly *dolly = &director->dolly;
    if (dolly->is_dipping || dolly->darkness >= 1) {
        return false;
    }
    if (theme_is_wide(theme)) {
        return theme != THEME_CHRONICLE || untold_entry(director, moment->frame) != NULL;
    }
    const Highlights *now = &moment->frame->highlights;
    if (!has_subject || (theme_is_doing(theme) && now->doing.theme != theme)) {
        return false;
    }
    const Camera *camera = &dolly->camera;
    const Point spot = camera_to_screen(camera, place_of(director, moment, now->subject));
    const bool is_close = camera->zoom > 0.6 * dolly->goal.zoom;
    return !theme_is_doing(theme) || (is_close && box_holds((Box){{0, 0}, camera->screen}, spot));
}

static void tell(Director *director, const Frame *frame) {
    Shot *shot = &director->shot;
    const Theme theme = shot->highlight.theme;
    Caption *caption = &director->caption;
    const Message line = theme_caption(frame, &shot->highlight, director->turns[theme]++);
    if (!theme_is_wide(theme) || strcmp(line.text, caption->line.text) != 0) {
        *caption = (Caption){line, theme, director->clock, 0, true, caption->count + 1};
    }
    shot->is_told = true;
    shot->captions++;
    if (theme == THEME_CHRONICLE) {
        director->chronicle_told = untold_entry(director, frame)->tick;
    }
}

/* The old one fades out before the new one is written. */
static void update_caption(Director *director, const Moment *moment, bool has_subject) {
    const Shot *shot = &director->shot;
    Caption *caption = &director->caption;
    const double age = director->clock - caption->since;
    const double least = theme_ends_hunt(shot->highlight.theme) ? GLANCE : QUICK_READING;
    const bool has_lapsed =
        theme_is_doing(caption->theme) && director->clock > shot->seen + 2 * BREATHER;
    if ((!shot->is_told && age > least) || (has_lapsed && age > READING) ||
        (age > LONGEST_CAPTION && caption->theme != THEME_HUNT)) {
        caption->is_wanted = false;
    }
    const double change = moment->seconds / CAPTION_FADE;
    caption->opacity = caption->is_wanted ? fmin(1, caption->opacity + change)
                                          : fmax(0, caption->opacity - change);
    if (!shot->is_told && !caption->is_wanted && caption->opacity == 0 &&
        can_tell(director, moment, has_subject)) {
        tell(director, moment->frame);
    }
}

/* ---- The whole */

void director_start(Director *director, const Camera *camera, const Frame *frame) {
    director->dolly = (Dolly){*camera, *camera, .is_brisk = false};
    director->shot = (Shot){0};
    director->caption = (Caption){.count = director->caption.count};
    if (director->chronicle_told > frame->tick) { /* the world has been rewound */
        director->chronicle_told = frame->tick;
    }
    director->home = space_wrap(&frame->space, vector_floor(camera->center));
}

void director_resize(Director *director, Point screen) {
    Dolly *dolly = &director->dolly;
    const double growth = screen_span(screen) / screen_span(dolly->camera.screen);
    dolly->camera.screen = dolly->goal.screen = screen;
    dolly->camera.zoom *= growth;
    dolly->goal.zoom *= growth;
}

HighlightRequest director_request(const Director *director) {
    const Highlight *highlight = &director->shot.highlight;
    return (HighlightRequest){true, highlight->self.id,
                              highlight->theme == THEME_HUNT ? highlight->other.id : NOBODY};
}

/* A frame may answer an earlier request. */
static bool is_answer(const Director *director, const Frame *frame) {
    return highlight_requests_equal(frame->highlights.request, director_request(director));
}

static bool knows_subject(const Director *director, const Frame *frame) {
    return is_answer(director, frame) && frame->highlights.subject.id != NOBODY;
}

void director_update(Director *director, const Moment *moment) {
    const Frame *frame = moment->frame;
    director->clock += frame->pacer.pace.paused ? 0 : moment->seconds;
    if (is_answer(director, frame) && director->shot.highlight.self.id != NOBODY) {
        follow_story(director, frame);
    }
    if (is_answer(director, frame)) {
        consider_cutting(director, moment);
    }
    if (knows_subject(director, frame)) {
        aim(director, moment);
    } else if (theme_is_wide(director->shot.highlight.theme)) { /* the window may be resized */
        director->dolly.goal = wide_framing(director, frame);
    }
    director->dolly.is_brisk = theme_is_brisk(director->shot.highlight.theme);
    dolly_move(&director->dolly, moment->seconds);
    update_caption(director, moment, knows_subject(director, frame));
}

bool director_find_subject(const Director *director, const Moment *moment, Vector *place) {
    *place = place_of(director, moment, moment->frame->highlights.subject);
    return knows_subject(director, moment->frame);
}

bool director_is_still(const Director *director) {
    const Caption *caption = &director->caption;
    return dolly_is_still(&director->dolly) && caption->opacity == (caption->is_wanted ? 1 : 0);
}
