#include "ui/past/guide_phrases.h"

#include "mind/instinct.h"
#include "script/brain/script.h"
#include "sim/rules/lifestyle.h"
#include "ui/model/phrases.h"
#include "ui/past/meals.h"
#include "ui/past/species_lists.h"
#include "ui/past/trait_phrases.h"

enum {
    FEWEST_TO_JUDGE = 10, /* animals on a kind of ground, or deaths */
    CLEAR_MAJORITY = 60,  /* percent */
    CLEAR_DRIFT = 3,      /* trait points */
};

/* The sentence may be NULL. */
static void add(Sentences *sentences, const char *sentence) {
    if (sentence != NULL && sentences->count < MOST_SENTENCES) {
        sentences->items[sentences->count++] = message_format("%s", sentence);
    }
}

const char *phrase_food(const Frame *frame, int32_t food) {
    return food == FOOD_LITTER ? _("Litter") : frame->species.items[food].name;
}

/* A decomposer's lifestyle tells what it lives on. */
static const char *diet_sentence(const Rules *rules, const Species *species) {
    const char *const diets[DIET_COUNT] = {
        [DIET_PLANT] = _("It lives on light, and spreads by seed."),
        [DIET_HERBIVORE] = _("It grazes on plants."),
        [DIET_CARNIVORE] = _("It hunts, and its meals include carrion.")};
    return lifestyle_under(rules, species) != LIFESTYLE_DECOMPOSER ? diets[species->diet] : NULL;
}

static const char *lifestyle_sentence(const Rules *rules, const Species *species) {
    const char *const lifestyles[LIFESTYLE_COUNT] = {
        [LIFESTYLE_FLIER] = _("It flies, so water is no obstacle to it."),
        [LIFESTYLE_SWIMMER] = _("It swims with ease, but is slow ashore."),
        [LIFESTYLE_SNAIL] = _("It is very slow, but its shell wards off blows."),
        [LIFESTYLE_WEAVER] = _("It spins webs, which slow its prey to a crawl."),
        [LIFESTYLE_DECOMPOSER] = _("It lives on litter, and leaves richer soil."),
        [LIFESTYLE_THICKET] = _("It grows in thickets.")};
    return lifestyles[lifestyle_under(rules, species)];
}

static const char *hours_sentence(const Rules *rules, const Species *species) {
    const char *const hours[ACTIVE_COUNT] = {
        [ACTIVE_BY_DAY] = _("It is out by day, and sleeps at night."),
        [ACTIVE_BY_NIGHT] = _("It is out by night, and sleeps through the day."),
        [ACTIVE_WHEN_WET] = _("It comes out only in rain or on damp ground.")};
    const bool keeps_hours =
        species->active == ACTIVE_WHEN_WET ? rules->moisture : rules->day_length > 0;
    return keeps_hours ? hours[species->active] : NULL;
}

/* A habit is the instinct's, which other code may never call. */
static const char *habit_sentence(const Species *species) {
    const char *const habits[HABIT_COUNT] = {
        [HABIT_HERD] = _("It keeps to a herd, which flees together."),
        [HABIT_STAND] = _("It never flees, but stands its ground."),
        [HABIT_AMBUSH] = _("It lies in wait, and pounces on what comes near."),
        [HABIT_SPRINT] = _("It creeps up on its prey, and then sprints."),
        [HABIT_SCAVENGE] = _("It follows other hunters, and eats what they leave.")};
    const bool has_instinct = species->brain.think == instinct_brain().think ||
                              (script_source(species) != NULL && !script_has_think(species));
    return has_instinct ? habits[species->habit] : _("It has a brain of its own.");
}

static void add_ground(Sentences *sentences, const Rules *rules, const Species *species) {
    const char *const grounds[GROUND_KIND_COUNT] = {
        _("It likes dry ground best."), _("It likes ground that is neither dry nor wet."),
        _("It likes wet ground best.")};
    if (rules->moisture) {
        add(sentences, species->has_moisture ? grounds[ground_kind(species->moisture)]
                                             : _("It gets by on any ground."));
    }
}

static void add_meals(Sentences *sentences, const Frame *frame, int32_t species) {
    const FoodWeb *web = &frame->food_web;
    const FoodLink food = meals_main_food(web, species);
    const FoodLink eater = meals_main_eater(web, species);
    const int64_t meals = meals_eaten(web, species);
    if (meals > 0) {
        /* Translators: a species or "Litter", and two numbers. */
        add(sentences, message_format(PLURAL("Its main food is %s: %s of %s meal.",
                                             "Its main food is %s: %s of %s meals.", meals),
                                      phrase_food(frame, food.food), number_text(food.meals).text,
                                      number_text(meals).text)
                           .text);
    }
    if (eater.meals > 0) {
        /* Translators: a species, and a number. */
        add(sentences,
            message_format(PLURAL("It is eaten most by %s: %s meal.",
                                  "It is eaten most by %s: %s meals.", eater.meals),
                           phrase_food(frame, eater.eater), number_text(eater.meals).text)
                .text);
    }
}

static const char *fate_sentence(const Census *census) {
    const char *const fates[CAUSE_COUNT] = {[CAUSE_OLD_AGE] = _("Most die of old age."),
                                            [CAUSE_STARVED] = _("Most die of hunger."),
                                            [CAUSE_KILLED] = _("Most die in a fight or a hunt."),
                                            [CAUSE_EATEN] = _("Most are eaten in the end."),
                                            [CAUSE_SICK] = _("Most die of sickness.")};
    const int64_t deaths = census_deaths(census);
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
        if (deaths >= FEWEST_TO_JUDGE && 2 * census->died[cause] > deaths) {
            return fates[cause];
        }
    }
    return NULL;
}

static void add_drift(Sentences *sentences, const Rules *rules, const Species *species,
                      const Headcount *headcount) {
    Trait most = 0;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        if (abs(headcount->traits[trait] - species->traits[trait]) >
            abs(headcount->traits[most] - species->traits[most])) {
            most = trait;
        }
    }
    if (abs(headcount->traits[most] - species->traits[most]) >= CLEAR_DRIFT) {
        add(sentences, phrase_trait_drift(rules, species, headcount->traits, most).text);
    }
}

Sentences phrase_nature(const Rules *rules, const Species *kind) {
    Sentences sentences = {0};
    add(&sentences, diet_sentence(rules, kind));
    add(&sentences, lifestyle_sentence(rules, kind));
    if (kind->diet == DIET_PLANT) {
        add_ground(&sentences, rules, kind);
    } else {
        add(&sentences, hours_sentence(rules, kind));
        add(&sentences, habit_sentence(kind));
    }
    return sentences;
}

Sentences phrase_ways(const Frame *frame, int32_t species, const Headcount *headcount) {
    const Rules *rules = &frame->rules;
    const Species *kind = &frame->species.items[species];
    Sentences sentences = phrase_nature(rules, kind);
    add_meals(&sentences, frame, species);
    if (headcount != NULL && rules->mutation > 0) {
        add_drift(&sentences, rules, kind, headcount);
    }
    add(&sentences, fate_sentence(&frame->census.items[species]));
    if (headcount != NULL && headcount->sampling == 1 && headcount->latest_generation > 0) {
        add(&sentences, message_format(_("The living reach generation %s."),
                                       number_text(headcount->latest_generation).text)
                            .text);
    }
    return sentences;
}

static int32_t count_on(const Headcount *headcount, GroundKind ground) {
    const int32_t *counts = headcount->counts[ground];
    return counts[SHADE_PALE] + counts[SHADE_MIDDLE] + counts[SHADE_DARK];
}

static bool prevails(const Headcount *headcount, GroundKind ground, Shade shade) {
    const int32_t all = count_on(headcount, ground);
    return all >= FEWEST_TO_JUDGE && 100 * headcount->counts[ground][shade] >= CLEAR_MAJORITY * all;
}

/* One shade may prevail everywhere by chance, or because the founders had it. So only a difference
 * between the grounds is put down to hunters. */
const char *phrase_shades(const Frame *frame, const Headcount *headcount) {
    const int64_t killed = frame->census.items[headcount->species].died[CAUSE_KILLED];
    const bool is_pale_on_dry = prevails(headcount, GROUND_DRY, SHADE_PALE);
    const bool is_dark_on_wet = prevails(headcount, GROUND_WET, SHADE_DARK);
    if (!rules_have_blending(&frame->rules)) {
        return _("In this world, no shade hides an animal from hunters.");
    }
    if (headcount->dots.count < FEWEST_TO_JUDGE) {
        return _("Too few are alive to tell whether a shade does better.");
    }
    if (killed < FEWEST_TO_JUDGE) {
        return killed == 0 ? _("None has been killed, so hunters have not sorted its shades.")
                           : _("Few have been killed, so hunters have hardly sorted its shades.");
    }
    if (is_pale_on_dry && is_dark_on_wet) {
        return _("Most are pale on dry ground and dark on wet. Hunters overlook those that match "
                 "their ground, so they live to pass their shade on.");
    }
    if ((is_pale_on_dry && prevails(headcount, GROUND_WET, SHADE_PALE)) ||
        (is_dark_on_wet && prevails(headcount, GROUND_DRY, SHADE_DARK))) {
        return _(
            "One shade prevails on dry and wet ground alike, though it hides them on only one.");
    }
    if (is_pale_on_dry) {
        return _("Most on dry ground are pale, which is the shade that hunters overlook there.");
    }
    return is_dark_on_wet
               ? _("Most on wet ground are dark, which is the shade that hunters overlook there.")
               : _("Hunters overlook the pale on dry ground and the dark on wet, but these counts "
                   "show no clear effect.");
}

Message phrase_numbers(const Frame *frame, int32_t index) {
    const Species *species = &frame->species.items[index];
    const Census *census = &frame->census.items[index];
    if (census->alive == 0) {
        const char *lost =
            frame->stays[index].has_left ? _("The last one left for another world") : _("Extinct");
        const char *gone = frame->awake_area.is_endless ? _("None is near") : lost;
        return census->dormant > 0 ? phrase_only_eggs(species, census->dormant)
                                   : message_format("%s", gone);
    }
    const Message alive = message_format(PLURAL("%s alive", "%s alive", census->alive),
                                         number_text(census->alive).text);
    const Message waiting = message_format(
        species->diet == DIET_PLANT ? PLURAL("%s seed waiting", "%s seeds waiting", census->dormant)
                                    : PLURAL("%s egg waiting", "%s eggs waiting", census->dormant),
        number_text(census->dormant).text);
    return census->dormant > 0 ? message_format("%s  ·  %s", alive.text, waiting.text) : alive;
}
