#include "app/jobs/report.h"

#include "base/message.h"
#include "sim/core/state.h"

#include <inttypes.h>
#include <stdio.h>

static void print_aim(const Aim *aim) {
    printf(aim->is_ceiling ? _("%s: %d, and the aim is at most %d\n")
                           : _("%s: %d, and the aim is at least %d\n"),
           aim->label, aim->count, aim->wanted);
}

static void print_aims(const Challenge *challenge, const char *indent) {
    for (int32_t i = 0; i < challenge->aim_count; i++) {
        fputs(indent, stdout);
        print_aim(&challenge->aims[i]);
    }
}

static void print_bonuses(const Challenge *challenge, const char *indent) {
    if (!challenge->has_stars) {
        return;
    }
    printf("%s%s\n", indent, _("a win earns a star, and one more for each of these:"));
    for (int32_t i = 0; i < CHALLENGE_BONUSES; i++) {
        printf("%s  ", indent);
        print_aim(&challenge->bonuses[i]);
    }
}

static void print_species_terms(const World *world, const Challenge *challenge) {
    for (int32_t i = 0; i < world_species_count(world); i++) {
        if (challenge->must_survive[i] > 1) {
            printf(_("    must survive: %d %s\n"), challenge->must_survive[i],
                   world_species(world, i)->name);
        } else if (challenge->must_survive[i] == 1) {
            printf(_("    must survive: %s\n"), world_species(world, i)->name);
        }
    }
    for (int32_t i = 0; i < world_species_count(world); i++) {
        if (challenge->drops[i] > 0) {
            /* Translators: how many of a species the player may drop. */
            printf(_("    stock: %d %s\n"), challenge->drops[i], world_species(world, i)->name);
        }
    }
}

static void print_tools(const Challenge *challenge) {
    for (Measure measure = MEASURE_ERASE; measure <= MEASURE_LAMP; measure++) {
        const int32_t left = challenge_stock(challenge, measure);
        if (left > 0) {
            const char *const terms[MEASURE_COUNT] = {
                [MEASURE_ERASE] =
                    PLURAL("stock: %d cell of erasing", "stock: %d cells of erasing", left),
                [MEASURE_ROCK] = PLURAL("stock: %d cell of rock", "stock: %d cells of rock", left),
                [MEASURE_WATER] =
                    PLURAL("stock: %d cell of water", "stock: %d cells of water", left),
                [MEASURE_MISTER] =
                    PLURAL("stock: %d tick of the mister", "stock: %d ticks of the mister", left),
                [MEASURE_LAMP] =
                    PLURAL("stock: %d tick of the lamp", "stock: %d ticks of the lamp", left)};
            printf("    %s\n", message_format(terms[measure], left).text);
        }
    }
}

void challenge_print_terms(const World *world) {
    const Challenge *challenge = world_challenge(world);
    if (challenge->state == CHALLENGE_NONE) {
        return;
    }
    printf(challenge->must_hold ? _("  challenge, to be met at tick %" PRId64 ": %s\n")
                                : _("  challenge, to be met by tick %" PRId64 ": %s\n"),
           challenge->deadline, challenge->brief);
    print_aims(challenge, "    ");
    print_species_terms(world, challenge);
    print_tools(challenge);
    print_bonuses(challenge, "    ");
}

void challenge_print_state(const World *world) {
    const Challenge *challenge = world_challenge(world);
    if (challenge->state == CHALLENGE_OPEN) {
        printf(_("\nchallenge open until tick %" PRId64 "\n"), challenge->deadline);
    } else if (challenge->state != CHALLENGE_NONE) {
        printf(challenge->state == CHALLENGE_WON ? _("\nchallenge won. %s\n")
                                                 : _("\nchallenge lost. %s\n"),
               challenge_verdict(challenge, world->species.items, true).text);
    }
    print_aims(challenge, "  ");
    print_bonuses(challenge, "  ");
    if (challenge_stars(challenge) > 0) {
        printf(_("  stars: %d of %d\n"), challenge_stars(challenge), MOST_STARS);
    }
}

static void add_aims(cJSON *list, const Aim *aims, int32_t count) {
    for (const Aim *aim = aims; aim < aims + count; aim++) {
        cJSON *item = json_append_object(list);
        json_add_text(item, "label", aim->label);
        json_add_integer(item, "count", aim->count);
        json_add_integer(item, aim->is_ceiling ? "at_most" : "at_least", aim->wanted);
        if (aim->has_shade) {
            json_add_text(item, "shade", SHADE_NAMES[aim->shade]);
        }
        if (aim->measure != MEASURE_BODIES) {
            json_add_text(item, "used", MEASURE_NAMES[aim->measure]);
        }
    }
}

void challenge_add_json(cJSON *report, const World *world) {
    const Challenge *challenge = world_challenge(world);
    if (challenge->state == CHALLENGE_NONE) {
        return;
    }
    cJSON *object = json_add_object(report, "challenge");
    json_add_text(object, "state", CHALLENGE_STATE_NAMES[challenge->state]);
    json_add_text(object, "verdict",
                  challenge_verdict(challenge, world->species.items, false).text);
    json_add_integer(object, "deadline", challenge->deadline);
    add_aims(json_add_list(object, "aims"), challenge->aims, challenge->aim_count);
    if (challenge->has_stars) {
        json_add_integer(object, "stars", challenge_stars(challenge));
        add_aims(json_add_list(object, "star_aims"), challenge->bonuses, CHALLENGE_BONUSES);
    }
}
