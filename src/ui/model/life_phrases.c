#include "ui/model/life_phrases.h"

#include "sim/rules/anatomy.h"
#include "sim/rules/lifestyle.h"
#include "sim/rules/shade.h"

/* The clause may be NULL. */
static void add_clause(Message *phrase, const char *clause) {
    if (clause != NULL) {
        *phrase = phrase->text[0] != '\0' ? message_format("%s · %s", phrase->text, clause)
                                          : message_format("%s", clause);
    }
}

bool keeps_hours(const Rules *rules, const Species *species) {
    return species->diet != DIET_PLANT &&
           (species->active == ACTIVE_WHEN_WET ? rules->moisture : rules->day_length > 0);
}

const char *favorite_under(const Rules *rules, const Species *species) {
    return rules->lifestyles && species->favorite[0] != '\0' ? species->favorite : NULL;
}

Message phrase_way_of_life(const Rules *rules, const Species *species) {
    const char *const lifestyles[LIFESTYLE_COUNT] = {[LIFESTYLE_FLIER] = _("Flies"),
                                                     [LIFESTYLE_SWIMMER] = _("Swims"),
                                                     [LIFESTYLE_SNAIL] = _("Has a shell"),
                                                     [LIFESTYLE_WEAVER] = _("Spins webs"),
                                                     [LIFESTYLE_DECOMPOSER] = _("Lives on litter"),
                                                     [LIFESTYLE_THICKET] = _("Grows in thickets")};
    const char *const hours[ACTIVE_COUNT] = {[ACTIVE_BY_DAY] = _("Out by day"),
                                             [ACTIVE_BY_NIGHT] = _("Out by night"),
                                             [ACTIVE_WHEN_WET] = _("Out when wet")};
    const char *const grounds[GROUND_KIND_COUNT] = {_("Likes dry ground"), _("Likes damp ground"),
                                                    _("Likes wet ground")};
    Message phrase = {""};
    add_clause(&phrase, lifestyles[lifestyle_under(rules, species)]);
    add_clause(&phrase, keeps_hours(rules, species) ? hours[species->active] : NULL);
    if (favorite_under(rules, species) != NULL) {
        /* Translators: %s is the species that is its favorite food. */
        add_clause(&phrase, message_format(_("Likes %s"), species->favorite).text);
    }
    if (rules->moisture && species->diet == DIET_PLANT) {
        add_clause(&phrase, species->has_moisture ? grounds[ground_kind(species->moisture)]
                                                  : _("Gets by on any ground"));
    }
    return phrase;
}

const char *phrase_keyword(const Rules *rules, const Species *species) {
    /* Translators: these and the next stand under a species' name, in about ten letters. */
    const char *const grounds[GROUND_KIND_COUNT] = {_("dry soil"), _("damp soil"), _("wet soil")};
    const char *const lifestyles[LIFESTYLE_COUNT] = {[LIFESTYLE_FLIER] = _("flies"),
                                                     [LIFESTYLE_SWIMMER] = _("swims"),
                                                     [LIFESTYLE_WEAVER] = _("spins"),
                                                     [LIFESTYLE_DECOMPOSER] = _("eats litter")};
    const char *const hours[ACTIVE_COUNT] = {[ACTIVE_BY_DAY] = _("by day"),
                                             [ACTIVE_BY_NIGHT] = _("by night"),
                                             [ACTIVE_WHEN_WET] = _("in the wet")};
    const char *lifestyle = lifestyles[lifestyle_under(rules, species)];
    if (lifestyle != NULL) {
        return lifestyle;
    }
    if (species->diet == DIET_PLANT) {
        return rules->moisture && species->has_moisture ? grounds[ground_kind(species->moisture)]
                                                        : _("any soil");
    }
    if (keeps_hours(rules, species) && hours[species->active] != NULL) {
        return hours[species->active];
    }
    return species->diet == DIET_CARNIVORE ? _("hunts") : _("grazes");
}

bool is_fungus(const Rules *rules, const Species *species) {
    return species->diet == DIET_PLANT && lifestyle_under(rules, species) == LIFESTYLE_DECOMPOSER;
}

const char *phrase_wrong_ground(const Frame *frame, const Species *species, Point pixel) {
    const Sod *sod = ground_update_sod(&frame->ground, &frame->space, pixel);
    if (species->diet != DIET_PLANT || sod == NULL ||
        moisture_fit(&frame->rules, species, sod->moisture) > 0) {
        return NULL;
    }
    return sod->moisture < species->moisture ? _("Too dry here") : _("Too wet here");
}

static Doing plant_doing(const Frame *frame, const Body *plant, const Condition *condition) {
    const Species *species = &frame->species.items[plant->species];
    const int32_t moisture = condition->soil.moisture;
    if (condition->has_soil && moisture_fit(&frame->rules, species, moisture) == 0) {
        return (Doing){_("Wilting"), moisture < species->moisture
                                         ? _("The ground is too dry for it")
                                         : _("The ground is too wet for it")};
    }
    if (condition->lifestyle == LIFESTYLE_DECOMPOSER) {
        return (Doing){NULL, plant->incubation >= 0 ? _("It is ripening its spores")
                                                    : _("It feeds on litter, and needs no light")};
    }
    if (frame->sky.is_night && !condition->is_under_lamp) {
        return (Doing){_("Resting"), _("It waits for the morning light")};
    }
    return (Doing){0};
}

static const char *sleep_reason(const Species *species) {
    switch (species->active) {
    case ACTIVE_BY_NIGHT:
        return _("It sleeps until dark, and is hard to see");
    case ACTIVE_WHEN_WET:
        return _("It is too dry here, so it waits for rain or dew");
    default:
        return _("It sleeps until morning, and is hard to see");
    }
}

static Doing animal_doing(const Frame *frame, const Body *body, const Condition *condition) {
    const Lifestyle lifestyle = condition->lifestyle;
    const bool roams = body->activity == ACTIVITY_WANDERING;
    if (body->activity == ACTIVITY_SLEEPING) {
        return (Doing){NULL, sleep_reason(&frame->species.items[body->species])};
    }
    if (body->activity == ACTIVITY_SPINNING) {
        return (Doing){NULL, _("Whatever enters the web will be held fast")};
    }
    if (condition->is_in_web && lifestyle != LIFESTYLE_WEAVER) {
        return (Doing){_("Snared"), _("It is caught in a web, and can hardly move")};
    }
    if (condition->is_in_web && body->activity == ACTIVITY_LURKING) {
        return (Doing){_("Waiting in its web"), _("Whatever blunders in is held fast")};
    }
    if (lifestyle == LIFESTYLE_DECOMPOSER && body->activity == ACTIVITY_GRAZING &&
        condition->soil.litter > 0) {
        return (Doing){_("Eating litter"), _("It turns dead leaves into richer soil")};
    }
    if (lifestyle == LIFESTYLE_FLIER && roams) {
        return (Doing){_("Flying"), NULL};
    }
    return (Doing){lifestyle == LIFESTYLE_SWIMMER && condition->is_afloat && roams ? _("Swimming")
                                                                                   : NULL,
                   NULL};
}

Doing phrase_doing(const Frame *frame, const Body *body, const Condition *condition) {
    return (body_is_plant(body) ? plant_doing : animal_doing)(frame, body, condition);
}
