#include "ui/past/trait_phrases.h"

#include "sim/rules/lifestyle.h"
#include "ui/model/phrases.h"

#include <math.h>
#include <string.h>

Body adult_with_traits(const Species *species, const uint8_t traits[TRAIT_COUNT]) {
    Body adult = body_adult(species);
    memcpy(adult.traits, traits, sizeof adult.traits);
    return adult;
}

int32_t top_pace(const Rules *rules, const Species *species, const Body *body) {
    return lifestyle_under(rules, species) == LIFESTYLE_SNAIL ? SNAIL_PACE : body_top_speed(body);
}

/* Awake, and standing up. */
static int32_t percent_hidden(const Body *body) {
    Body plain = *body;
    plain.crouches = false;
    plain.activity = ACTIVITY_IDLE;
    return (int32_t)lround(100.0 * body_hide_odds(&plain) / 99);
}

static Message figure_of(const Rules *rules, const Species *species, const Body *body,
                         Trait trait) {
    int32_t figure = body_store(body);
    switch (trait) {
    case TRAIT_SPEED:
        return message_format("%.2g", (double)top_pace(rules, species, body) * TICKS_PER_SECOND /
                                          CELL_SIZE);
    case TRAIT_CAMOUFLAGE:
        return message_format("%d%%", percent_hidden(body));
    case TRAIT_ATTACK:
    case TRAIT_DEFENSE:
        figure = (body_roll_ceiling(rules, body, trait) - 1) * rules->damage / 100;
        break;
    case TRAIT_BITE:
        figure = body_bite(body);
        break;
    case TRAIT_SIGHT:
        figure = body_sight(body);
        break;
    default:
        break;
    }
    return message_format("%s", number_text(figure).text);
}

Message phrase_trait_effect(const Rules *rules, const Species *species, const Body *body,
                            Trait trait) {
    const char *const effects[TRAIT_COUNT] = {
        /* Translators: what an animal's traits do, in about twenty letters. Each %s is a number. */
        [TRAIT_ENERGY] = _("Stores up to %s"),       [TRAIT_BITE] = _("Eats %s a bite"),
        [TRAIT_ATTACK] = _("Hits for up to %s"),     [TRAIT_DEFENSE] = _("Blocks up to %s"),
        [TRAIT_SPEED] = _("Goes %s cells a second"), [TRAIT_CAMOUFLAGE] = _("Hides %s of the time"),
        [TRAIT_SIGHT] = _("Sees %s cells away")};
    if (trait == TRAIT_CAMOUFLAGE && percent_hidden(body) == 0) {
        return message_format(_("Has no camouflage"));
    }
    return message_format(effects[trait], figure_of(rules, species, body, trait).text);
}

const char *phrase_trait_meaning(Trait trait) {
    static const char *const MEANINGS[TRAIT_COUNT] = {
        [TRAIT_ENERGY] = N_("The most energy that it can hold"),
        [TRAIT_BITE] = N_("The leaves or meat that it takes in one bite"),
        [TRAIT_ATTACK] = N_("Wounds in one blow, mostly set by its size and diet"),
        [TRAIT_DEFENSE] = N_("Wounds that it can ward off from one blow"),
        [TRAIT_SPEED] = N_("Its top speed at 1×, in cells of the grid"),
        [TRAIT_CAMOUFLAGE] = N_("How often others overlook it while it is slow"),
        [TRAIT_SIGHT] = N_("How far it sees, in cells of the grid")};
    return _(MEANINGS[trait]);
}

Message phrase_trait_points(Trait trait, int32_t points) {
    /* Translators: here and in the next, %s is a trait, such as "attack". */
    return points == 0
               ? message_format(_("No extra points on %s"), _(TRAIT_NAMES[trait]))
               : message_format(PLURAL("%d extra point on %s", "%d extra points on %s", points),
                                points, _(TRAIT_NAMES[trait]));
}

Message phrase_trait_drift(const Rules *rules, const Species *species,
                           const uint8_t means[TRAIT_COUNT], Trait trait) {
    const char *const drifts[TRAIT_COUNT] = {
        /* Translators: each has a number for the living, and then one for the first of them. */
        [TRAIT_ENERGY] = _("An adult now stores up to %s energy, from %s at first."),
        [TRAIT_BITE] = _("An adult now eats %s a bite, from %s at first."),
        [TRAIT_ATTACK] = _("An adult now hits for up to %s wounds, from %s at first."),
        [TRAIT_DEFENSE] = _("An adult now blocks up to %s wounds, from %s at first."),
        [TRAIT_SPEED] = _("It now goes %s cells a second, from %s at first."),
        [TRAIT_CAMOUFLAGE] = _("It now hides %s of the time, from %s at first."),
        [TRAIT_SIGHT] = _("It now sees %s cells away, from %s at first.")};
    const Body first = body_adult(species);
    const Body living = adult_with_traits(species, means);
    const Message before = figure_of(rules, species, &first, trait);
    const Message now = figure_of(rules, species, &living, trait);
    /* Translators: %s is a trait, such as "sight". */
    return strcmp(before.text, now.text) == 0
               ? message_format(_("Its points on %s have drifted, though to no effect yet."),
                                _(TRAIT_NAMES[trait]))
               : message_format(drifts[trait], now.text, before.text);
}
