#include "ui/watch/novelty.h"

#include <math.h>

/* Half-lives. A hunt never ends the same way twice, and so is soon new again. */
static const double THEME_MEMORY = 90, HUNT_MEMORY = 15, PAIR_MEMORY = 480, SHORT_MEMORY = 20;

static const double BODY_REST = 120;      /* until the same body is as good as any other */
static const double WIDE_THEME_REST = 70; /* longer than a dawn or a new season lasts */

/* What has never been shown is spread out: just after one such thing the next is held back, and it
 * then gains its own worth again in each such time. */
static const double CRAVING = 50, LEAST_CRAVING = 0.5, MOST_CRAVING = 6;

static double wear_at(Wear wear, double half_life, double now) {
    return wear.amount * exp2((wear.since - now) / half_life);
}

static void add_wear(Wear *wear, double half_life, double now) {
    *wear = (Wear){wear_at(*wear, half_life, now) + 1, now};
}

static double memory_for(Theme theme) {
    return theme == THEME_HUNT ? HUNT_MEMORY : THEME_MEMORY;
}

void novelty_note(Novelty *novelty, const Highlight *highlight, double now) {
    const Theme theme = highlight->theme;
    add_wear(&novelty->themes[theme], memory_for(theme), now);
    Wear *pair = &novelty->pairs[theme][highlight->self.species];
    novelty->last_new = pair->amount == 0 ? now : novelty->last_new;
    add_wear(pair, PAIR_MEMORY, now);
    if (theme_is_wide(theme)) {
        add_wear(&novelty->wide_shots, SHORT_MEMORY, now);
        return;
    }
    add_wear(&novelty->species[highlight->self.species], SHORT_MEMORY, now);
    const uint32_t place = novelty->bodies_shown++ % NOVELTY_BODIES;
    novelty->bodies[place].id = highlight->self.id;
    novelty->bodies[place].shown = now;
}

static double novelty_of_body(const Novelty *novelty, BodyId id, double now) {
    double least = 1;
    for (int32_t i = 0; i < NOVELTY_BODIES; i++) {
        if (novelty->bodies[i].id == id) {
            least = fmin(least, (now - novelty->bodies[i].shown) / BODY_REST);
        }
    }
    return least;
}

static double novelty_of_pair(const Novelty *novelty, Wear wear, double now) {
    return wear.amount > 0
               ? 1 / (1 + wear_at(wear, PAIR_MEMORY, now))
               : fmin(MOST_CRAVING, LEAST_CRAVING + (now - novelty->last_new) / CRAVING);
}

double novelty_of(const Novelty *novelty, const Highlight *highlight, double now) {
    const Theme theme = highlight->theme;
    const uint8_t species = highlight->self.species;
    const Wear wear = novelty->themes[theme];
    const double of_theme = novelty_of_pair(novelty, novelty->pairs[theme][species], now) /
                            (1 + 3 * wear_at(wear, memory_for(theme), now));
    if (theme_is_wide(theme)) {
        const bool is_resting = wear.amount > 0 && now < wear.since + WIDE_THEME_REST;
        return is_resting ? 0
                          : of_theme / (1 + 2 * wear_at(novelty->wide_shots, SHORT_MEMORY, now));
    }
    return of_theme * novelty_of_body(novelty, highlight->self.id, now) /
           (1 + wear_at(novelty->species[species], SHORT_MEMORY, now));
}
