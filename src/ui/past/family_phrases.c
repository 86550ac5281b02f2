#include "ui/past/family_phrases.h"

#include "sim/past/naming.h"
#include "sim/rules/shade.h"
#include "sim/rules/sky.h"
#include "ui/model/phrases.h"
#include "ui/model/travel_phrases.h"
#include "ui/past/family_tally.h"

#include <math.h>

enum { MOST_TRAITS_TOLD = 2, TELLING_SHARE = 5 }; /* a shade is told of if one in so many has it */

const char *phrase_called(const Frame *frame, const Life *life) {
    const char *name = names_text(&frame->names, life->id);
    return name[0] != '\0' ? name : frame->species.items[life->species].name;
}

Message phrase_full_name(const char *name, const Species *species) {
    /* Translators: a pet's name and its species, as in "Pip the Beetle". */
    return name[0] != '\0' ? message_format(_("%s the %s"), name, species->name)
                           : message_format("%s", species->name);
}

Message phrase_fate(const Frame *frame, const Relative *relative) {
    const Life *life = &relative->life;
    if (relative->is_alive) {
        return message_format(_("Alive"));
    }
    if (life_has_left(life)) {
        return phrase_departure(frame, life);
    }
    return life->cause == CAUSE_KILLED
               /* Translators: %s is a species. */
               ? message_format(_("Killed by %s"), frame->species.items[life->killer].name)
               : message_format("%s", phrase_death((Cause)life->cause));
}

Message phrase_death_date(const Frame *frame, const Life *life) {
    if (frame->rules.day_length == 0) {
        /* Translators: %s is a time, such as 12:30. */
        return message_format(_("at %s"), phrase_duration(life->death).text);
    }
    return message_format(_("day %s"),
                          number_text(sky_at(&frame->rules, frame->seed, life->death).day).text);
}

const char *phrase_shade_name(Shade shade) {
    static const char *const NAMES[SHADE_COUNT] = {N_("Pale"), N_("Middle"), N_("Dark")};
    return _(NAMES[shade]);
}

Message phrase_shade(const Frame *frame, const Relative *relative) {
    const char *shade = phrase_shade_name((Shade)relative->life.shade);
    static const char *const PLACES[2][2][GROUND_KIND_COUNT] = {
        {{N_("Stood out on dry ground"), N_("Stood out on damp ground"),
          N_("Stood out on wet ground")},
         {N_("Blended in on dry ground"), N_("Blended in on damp ground"),
          N_("Blended in on wet ground")}},
        {{N_("Stands out on dry ground"), N_("Stands out on damp ground"),
          N_("Stands out on wet ground")},
         {N_("Blends in on dry ground"), N_("Blends in on damp ground"),
          N_("Blends in on wet ground")}}};
    const Life *life = &relative->life;
    if (!rules_have_blending(&frame->rules)) {
        return message_format("%s", rules_have_shades(&frame->rules) ? shade : "");
    }
    const bool blends = shade_matches((Shade)life->shade, life->moisture);
    return message_format("%s · %s", shade,
                          _(PLACES[relative->is_alive][blends][ground_kind(life->moisture)]));
}

Message phrase_descent(const Frame *frame, const Life *life, const Life *ancestor) {
    const uint32_t generations = life->generation - ancestor->generation;
    const char *name = names_text(&frame->names, ancestor->id);
    if (name[0] == '\0') {
        return message_format(PLURAL("%u generation on from the one you picked",
                                     "%u generations on from the one you picked", generations),
                              generations);
    }
    /* Translators: %s is a pet's name. */
    return generations == 1
               ? message_format(_("Young of %s"), name)
               : message_format(PLURAL("Descendant of %s, %u generation on",
                                       "Descendant of %s, %u generations on", generations),
                                name, generations);
}

/* Where some may sleep, or go unrecorded, a line cannot be said to have ended. */
static const char *no_descendants(const Frame *frame, const Family *family) {
    const Relative *self = &family->self;
    if (self->life.young == 0) {
        const char *none =
            life_has_left(&self->life) ? _("It left without young") : _("It had no young");
        return self->is_alive ? _("It has had no young yet") : none;
    }
    if (frame->awake_area.is_endless) {
        return _("No descendant is alive and awake");
    }
    if (family_has_emigrant(family) || frame_is_visitor(frame, self->life.id)) {
        return _("No descendant lives in this world");
    }
    if (!family->is_complete) {
        return _("None of its young is alive");
    }
    return self->is_alive ? _("No descendant is alive") : _("Its line has died out");
}

Message phrase_living(const Frame *frame, const Family *family) {
    const int32_t count = family->self.living;
    const Message eggs = message_format(PLURAL("%d egg", "%d eggs", family->eggs), family->eggs);
    if (count == 0) {
        return family->eggs > 0 ? message_format(PLURAL("Its line waits in %s egg",
                                                        "Its line waits in %s eggs", family->eggs),
                                                 number_text(family->eggs).text)
                                : message_format("%s", no_descendants(frame, family));
    }
    const Message living = message_format(
        family->is_complete ? PLURAL("%s living descendant", "%s living descendants", count)
                            : PLURAL("%s living young", "%s living young", count),
        number_text(count).text);
    return family->eggs > 0 ? message_format("%s · %s", living.text, eggs.text) : living;
}

Message phrase_heir(const Family *family) {
    const Life *self = &family->self.life;
    const Life *heir = &family->heir.life;
    if (!family->heir.is_alive) {
        return message_format(_("It has no living kin on record"));
    }
    if (family->heir_remove > 1) {
        return message_format(_("Its heir is a cousin"));
    }
    if (family->heir_remove == 1) {
        return message_format(heir->parent == self->parent ? _("Its heir is a sibling")
                                                           : _("Its heir is of a sibling's line"));
    }
    const uint32_t generations = heir->generation - self->generation;
    return generations == 1
               ? message_format(_("Its heir is one of its young"))
               : message_format(PLURAL("Its heir is a descendant, %u generation on",
                                       "Its heir is a descendant, %u generations on", generations),
                                generations);
}

const char *phrase_no_record(const Frame *frame) {
    return frame->awake_area.is_endless ? _("That animal is asleep, or no longer on record")
                                        : _("The world has no record of that animal");
}

static void add(FamilySummary *summary, Message sentence) {
    assert(summary->count < SUMMARY_MOST_SENTENCES);
    summary->sentences[summary->count++] = sentence;
}

static Message tell_share(const FamilyTally *tally, Shade shade) {
    const int32_t count = tally->shades[shade];
    const char *const only[SHADE_COUNT] = {_("The one that lives is pale."),
                                           _("The one that lives has the middle shade."),
                                           _("The one that lives is dark.")};
    const char *const all[SHADE_COUNT] = {
        _("They are all pale."), _("They all have the middle shade."), _("They are all dark.")};
    const char *const shares[SHADE_COUNT] = {
        PLURAL("%s of %s is pale.", "%s of %s are pale.", count),
        PLURAL("%s of %s has the middle shade.", "%s of %s have the middle shade.", count),
        PLURAL("%s of %s is dark.", "%s of %s are dark.", count)};
    if (count == tally->living) {
        return message_format("%s", count == 1 ? only[shade] : all[shade]);
    }
    return message_format(shares[shade], number_text(count).text, number_text(tally->living).text);
}

/* What is true of most of them. */
static Message tell_ground(const FamilyTally *tally, Shade shade) {
    const int32_t count = tally->shades[shade];
    const int32_t hidden = tally->blending[shade];
    const char *const all[SHADE_COUNT] = {
        PLURAL("It is on ground dry enough to hide it from hunters.",
               "They are on ground dry enough to hide them from hunters.", count),
        PLURAL("It is on damp ground, which hides it from hunters.",
               "They are on damp ground, which hides them from hunters.", count),
        PLURAL("It is on ground wet enough to hide it from hunters.",
               "They are on ground wet enough to hide them from hunters.", count)};
    const char *const some[SHADE_COUNT] = {
        PLURAL("%s of those is on ground dry enough to hide it from hunters.",
               "%s of those are on ground dry enough to hide them from hunters.", hidden),
        PLURAL("%s of those is on damp ground, which hides it from hunters.",
               "%s of those are on damp ground, which hides them from hunters.", hidden),
        PLURAL("%s of those is on ground wet enough to hide it from hunters.",
               "%s of those are on ground wet enough to hide them from hunters.", hidden)};
    if (hidden == count) {
        return message_format("%s", all[shade]);
    }
    if (hidden == 0) {
        return message_format("%s",
                              PLURAL("It stands out from the ground that it is on.",
                                     "They stand out from the ground that they are on.", count));
    }
    const int32_t odd = count - hidden;
    return hidden >= odd ? message_format(some[shade], number_text(hidden).text)
                         : message_format(PLURAL("%s of those stands out from the ground.",
                                                 "%s of those stand out from the ground.", odd),
                                          number_text(odd).text);
}

static void tell_shade(FamilySummary *summary, const Frame *frame, const FamilyTally *tally,
                       Shade shade) {
    const Message share = tell_share(tally, shade);
    add(summary, rules_have_blending(&frame->rules)
                     /* Translators: this joins two sentences. */
                     ? message_format(_("%s %s"), share.text, tell_ground(tally, shade).text)
                     : share);
}

/* The two commonest. */
static void tell_shades(FamilySummary *summary, const Frame *frame, const FamilyTally *tally) {
    Shade first = SHADE_PALE;
    for (Shade shade = 0; shade < SHADE_COUNT; shade++) {
        first = tally->shades[shade] > tally->shades[first] ? shade : first;
    }
    const Shade one = (first + 1) % SHADE_COUNT;
    const Shade other = (first + 2) % SHADE_COUNT;
    const Shade second = tally->shades[one] >= tally->shades[other] ? one : other;
    tell_shade(summary, frame, tally, first);
    if (tally->shades[second] * TELLING_SHARE >= tally->living) {
        tell_shade(summary, frame, tally, second);
    }
}

static int32_t count_living_odd(const FamilyTally *tally) {
    return tally->living - tally->blending[SHADE_PALE] - tally->blending[SHADE_MIDDLE] -
           tally->blending[SHADE_DARK];
}

/* Hunters are named as a cause only if more of their kills stood out than of the living. */
static Message tell_cause(const Frame *frame, const FamilyTally *tally, Shade first) {
    static const char *const ANCESTORS[SHADE_COUNT] = {N_("Their ancestor was pale."),
                                                       N_("Their ancestor had the middle shade."),
                                                       N_("Their ancestor was dark.")};
    static const char *const ANCESTORS_OF_ONE[SHADE_COUNT] = {
        N_("Its ancestor was pale."), N_("Its ancestor had the middle shade."),
        N_("Its ancestor was dark.")};
    const bool is_sorted =
        rules_have_blending(&frame->rules) && (int64_t)tally->hunted_odd * tally->living >
                                                  (int64_t)count_living_odd(tally) * tally->hunted;
    const char *kept =
        is_sorted ? _("Young take their parent's shade, and hunters take those that stand out.")
                  : _("Young take their parent's shade.");
    const char *changed =
        is_sorted ? _("A few young are born another shade, and hunters take those that stand out.")
                  : _("A few young are born another shade, and pass it on.");
    return message_format(_("%s %s"), _((tally->living == 1 ? ANCESTORS_OF_ONE : ANCESTORS)[first]),
                          tally->shades[first] == tally->living ? kept : changed);
}

static Message tell_hunted(const FamilyTally *tally) {
    /* Translators: the first two count the dead, and the last two the living. */
    return message_format(
        PLURAL("%s of the %s that hunters killed stood out, against %s of the %s alive.",
               "%s of the %s that hunters killed stood out, against %s of the %s alive.",
               tally->hunted_odd),
        number_text(tally->hunted_odd).text, number_text(tally->hunted).text,
        number_text(count_living_odd(tally)).text, number_text(tally->living).text);
}

static void tell_traits(FamilySummary *summary, const FamilyTally *tally, const Life *ancestor) {
    int32_t changes[TRAIT_COUNT];
    for (int32_t trait = 0; trait < TRAIT_COUNT; trait++) {
        changes[trait] = (int32_t)lround((double)tally->trait_sums[trait] / tally->living) -
                         ancestor->traits[trait];
    }
    for (int32_t told = 0; told < MOST_TRAITS_TOLD; told++) {
        int32_t most = 0;
        for (int32_t trait = 0; trait < TRAIT_COUNT; trait++) {
            most = abs(changes[trait]) > abs(changes[most]) ? trait : most;
        }
        if (changes[most] != 0) {
            /* Translators: %s is a trait, such as speed. */
            const char *risen = PLURAL(
                "Its extra points on %s have risen from its ancestor's %d to %d.",
                "On average, their extra points on %s have risen from %d to %d.", tally->living);
            const char *fallen = PLURAL(
                "Its extra points on %s have fallen from its ancestor's %d to %d.",
                "On average, their extra points on %s have fallen from %d to %d.", tally->living);
            add(summary,
                message_format(changes[most] > 0 ? risen : fallen, _(TRAIT_NAMES[most]),
                               ancestor->traits[most], ancestor->traits[most] + changes[most]));
        }
        changes[most] = 0;
    }
}

FamilySummary phrase_summary(const Frame *frame, const Family *family, const Life *ancestor) {
    const FamilyTally tally = family_tally(frame, family);
    FamilySummary summary = {0};
    if (tally.living == 0) {
        return summary;
    }
    if (rules_have_shades(&frame->rules)) {
        tell_shades(&summary, frame, &tally);
        add(&summary, tell_cause(frame, &tally, (Shade)ancestor->shade));
    }
    const int32_t before_traits = summary.count;
    tell_traits(&summary, &tally, ancestor);
    if (summary.count > before_traits && frame->rules.mutation > 0) {
        add(&summary,
            message_format(_("Some young differ a little from their parent, and pass that on.")));
    }
    if (rules_have_blending(&frame->rules) && tally.hunted > 0) {
        add(&summary, tell_hunted(&tally));
    }
    return summary;
}

static Message tell_of_ancestor(const Lead *lead) {
    const int32_t count = lead->living;
    if (lead->remove > 2) {
        return message_format(PLURAL("The line of its ancestor %u generations back has %s living.",
                                     "The line of its ancestor %u generations back has %s living.",
                                     count),
                              lead->remove, number_text(count).text);
    }
    return message_format(
        lead->remove == 1
            ? PLURAL("Its parent's line has %s living.", "Its parent's line has %s living.", count)
            : PLURAL("Its grandparent's line has %s living.",
                     "Its grandparent's line has %s living.", count),
        number_text(count).text);
}

Message phrase_lead(const Lead *lead) {
    const int32_t count = lead->living;
    switch (lead->kind) {
    case LEAD_FROM_OLD:
        return message_format(_("It is old and has no living young, so its line may end with it."));
    case LEAD_FROM_ODD:
        return message_format(
            _("It stands out to hunters and has no living young, so its line may end with it."));
    case LEAD_FROM_FEW:
        return message_format(_("Many lines die out, so it is wise to star a few animals."));
    case LEAD_TO_ANCESTOR:
        return tell_of_ancestor(lead);
    case LEAD_TO_PEER:
        return message_format(
            PLURAL("Another of its kind, from its own day, has %s living descendant.",
                   "Another of its kind, from its own day, has %s living descendants.", count),
            number_text(count).text);
    default:
        return message_format(PLURAL("Another of its kind has %s living descendant.",
                                     "Another of its kind has %s living descendants.", count),
                              number_text(count).text);
    }
}

const char *phrase_lead_button(const Lead *lead) {
    if (lead->kind == LEAD_FROM_FEW) {
        return _("Pick another promising one");
    }
    return lead_is_from_dead_end(lead) ? _("See the family that lived on")
                                       : _("Pick a more promising one");
}

Message phrase_detour(const Lead *lead, const char *name) {
    const bool is_kin = lead->kind == LEAD_TO_ANCESTOR;
    if (name[0] == '\0') {
        return message_format(
            is_kin ? _("These are kin of the one you picked, not its own descendants.")
                   : _("This is another family, not descendants of the one you picked."));
    }
    /* Translators: %s is a pet's name. */
    return message_format(is_kin ? _("These are kin of %s, not its own descendants.")
                                 : _("This is another family, not descendants of %s."),
                          name);
}
