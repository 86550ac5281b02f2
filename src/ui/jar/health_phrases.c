#include "ui/jar/health_phrases.h"

#include "ui/model/phrases.h"

/* Translators: each "%s" here is the name of a species, which has no plural. */
static const char *const SENTENCES[JAR_STATE_COUNT] = {
    [JAR_EMPTY] = N_("Nothing lives here yet"),
    [JAR_NO_PLANTS] = N_("There are no plants, so the animals will starve"),
    [JAR_ONLY_SEEDS] = N_("The plants are gone, but their seeds wait for better ground"),
    [JAR_TOO_DARK] = N_("It is too dark for the plants to grow"),
    [JAR_NO_PREY] = N_("The hunters have no grazers to eat"),
    [JAR_TOO_MANY_HUNTERS] = N_("There are too many hunters for so few grazers"),
    [JAR_TOO_DRY] = N_("%s is wilting, because its ground is too dry"),
    [JAR_TOO_WET] = N_("%s is wilting, because its ground is too wet"),
    [JAR_FOOD_SHORT] = N_("%s is running out of %s"),
    [JAR_FOOD_GONE] = N_("%s has no %s to eat, and so has few young"),
    [JAR_GRAZERS_HUNGRY] = N_("The grazers are hungry, and need more plants"),
    [JAR_NO_GRAZERS] = N_("The plants have the jar to themselves"),
    [JAR_GRAZERS_IN_EGGS] = N_("The grazers are gone, but their eggs will hatch"),
    [JAR_NO_HUNTERS] = N_("Nothing hunts the grazers"),
    [JAR_HUNTERS_IN_EGGS] = N_("The hunters are gone, but their eggs wait for more grazers"),
    [JAR_WELL] = N_("All is well: it has plants, grazers and hunters"),
};

static bool lives_as(const Frame *frame, int32_t species, Diet diet) {
    return species >= 0 && frame->species.items[species].diet == diet &&
           frame->census.items[species].alive > 0;
}

/* The link by which a species has had most meals from one of that diet that still lives. */
static FoodLink living_food(const Frame *frame, int32_t eater, Diet diet) {
    FoodLink best = {0};
    for (int32_t i = 0; i < frame->food_web.count; i++) {
        const FoodLink *link = &frame->food_web.items[i];
        if (link->eater == eater && link->meals > best.meals && lives_as(frame, link->food, diet)) {
            best = *link;
        }
    }
    return best;
}

/* One chain of the jar's own food web. The hunters take turns, a day each. */
static Message phrase_food_chain(const Frame *frame) {
    const Species *species = frame->species.items;
    Message chains[4];
    int32_t count = 0;
    for (int32_t hunter = 0; hunter < frame->species.count && count < COUNT_OF(chains); hunter++) {
        const FoodLink prey = living_food(frame, hunter, DIET_HERBIVORE);
        const FoodLink plant = living_food(frame, prey.food, DIET_PLANT);
        if (lives_as(frame, hunter, DIET_CARNIVORE) && prey.meals > 0 && plant.meals > 0) {
            /* Translators: a plant, a grazer and a hunter. */
            chains[count++] = message_format(_("All is well: %s feeds %s, which feeds %s"),
                                             species[plant.food].name, species[prey.food].name,
                                             species[hunter].name);
        }
    }
    return count > 0 ? chains[frame->sky.day % count]
                     : message_format("%s", _(SENTENCES[JAR_WELL]));
}

Message phrase_health(const Frame *frame) {
    const JarHealth *health = &frame->health;
    const Species *species = frame->species.items;
    const char *sentence = _(SENTENCES[health->state]);
    switch (health->state) {
    case JAR_TOO_DRY:
    case JAR_TOO_WET:
        return message_format(sentence, species[health->species].name);
    case JAR_FOOD_SHORT:
    case JAR_FOOD_GONE:
        return message_format(sentence, species[health->species].name, species[health->food].name);
    case JAR_WELL:
        return phrase_food_chain(frame);
    default:
        return message_format("%s", sentence);
    }
}

Message phrase_sustained(const Frame *frame) {
    const int32_t day_length = frame->rules.day_length > 0
                                   ? frame->rules.day_length
                                   : RULE_INFO[RULE_INDEX_day_length].presets[PRESET_LIVING];
    const int64_t days = frame->health.sustained_ticks / day_length;
    return days > 0 ? message_format(
                          PLURAL("Self-sustaining for %s day", "Self-sustaining for %s days", days),
                          number_text(days).text)
                    : (Message){0};
}
