/* The sentences in which news is shown. */
#include "runner/news.h"

#include "base/message.h"
#include "base/utf8.h"
#include "base/words.h"

#include <stdio.h>

static const struct {
    const char *pet_died, *died_out, *died_out_here, *crash;
} BY_CAUSE[CAUSE_COUNT] = {
    [CAUSE_OLD_AGE] = {N_("%s died of old age"), N_("%s died out, mostly from old age"),
                       N_("%s died out around here, mostly from old age"),
                       N_("%s fell to %d, mostly from old age")},
    [CAUSE_STARVED] = {N_("%s starved"), N_("%s died out, mostly from hunger"),
                       N_("%s died out around here, mostly from hunger"),
                       N_("%s fell to %d, mostly from hunger")},
    [CAUSE_KILLED] = {N_("%s was killed"), N_("%s died out, mostly from hunting"),
                      N_("%s died out around here, mostly from hunting"),
                      N_("%s fell to %d, mostly from hunting")},
    [CAUSE_EATEN] = {N_("%s was eaten up"), N_("%s died out, mostly from grazing"),
                     N_("%s died out around here, mostly from grazing"),
                     N_("%s fell to %d, mostly from grazing")},
    [CAUSE_SICK] = {N_("%s died of sickness"), N_("%s died out, mostly from sickness"),
                    N_("%s died out around here, mostly from sickness"),
                    N_("%s fell to %d, mostly from sickness")},
    [CAUSE_LOST] = {N_("%s was lost in a teleporter"), N_("%s died out, mostly from teleporters"),
                    N_("%s died out around here, mostly from teleporters"),
                    N_("%s fell to %d, mostly from teleporters")},
    [CAUSE_REMOVED] = {N_("%s was taken out"), N_("%s died out, mostly from removal"),
                       N_("%s died out around here, mostly from removal"),
                       N_("%s fell to %d, mostly from removal")},
    [CAUSE_FAULT] = {N_("%s died of faults in its brain"), N_("%s died out, mostly from faults"),
                     N_("%s died out around here, mostly from faults"),
                     N_("%s fell to %d, mostly from faults")},
};

static const struct {
    const char *eggs, *seeds;
} ONLY_EGGS[CAUSE_COUNT] = {
    [CAUSE_OLD_AGE] = {N_("Only eggs remain of %s, after old age"),
                       N_("Only seeds remain of %s, after old age")},
    [CAUSE_STARVED] = {N_("Only eggs remain of %s, after hunger"),
                       N_("Only seeds remain of %s, after hunger")},
    [CAUSE_KILLED] = {N_("Only eggs remain of %s, after hunting"),
                      N_("Only seeds remain of %s, after hunting")},
    [CAUSE_EATEN] = {N_("Only eggs remain of %s, after grazing"),
                     N_("Only seeds remain of %s, after grazing")},
    [CAUSE_SICK] = {N_("Only eggs remain of %s, after sickness"),
                    N_("Only seeds remain of %s, after sickness")},
    [CAUSE_LOST] = {N_("Only eggs remain of %s, after teleporters"),
                    N_("Only seeds remain of %s, after teleporters")},
    [CAUSE_REMOVED] = {N_("Only eggs remain of %s, after removal"),
                       N_("Only seeds remain of %s, after removal")},
    [CAUSE_FAULT] = {N_("Only eggs remain of %s, after faults"),
                     N_("Only seeds remain of %s, after faults")},
};

/* Translators: each "%s" here is the name of a species, which has no plural. */
static const char *sentence_of_days(NewsKind kind, int32_t days) {
    switch (kind) {
    case NEWS_RETREATS_IN_DRY:
        return PLURAL("%s is retreating after %d dry day", "%s is retreating after %d dry days",
                      days);
    case NEWS_RETREATS_IN_WET:
        return PLURAL("%s is retreating after %d wet day", "%s is retreating after %d wet days",
                      days);
    case NEWS_SPREADS_IN_DRY:
        return PLURAL("%s is spreading after %d dry day", "%s is spreading after %d dry days",
                      days);
    default:
        return PLURAL("%s is spreading after %d wet day", "%s is spreading after %d wet days",
                      days);
    }
}

static const char *sentence_of(const News *news, bool is_plant) {
    const char *const sentences[NEWS_KIND_COUNT] = {
        [NEWS_PET_YOUNG] = N_("%s has a young one"),
        [NEWS_PET_DIED] = BY_CAUSE[news->cause].pet_died,
        [NEWS_PET_KILLED] = N_("%s was killed by %s"),
        [NEWS_PET_KILLED_BY_PET] = N_("%s was killed by %s"),
        [NEWS_PET_MADE_KILL] = N_("%s made a kill: %s"),
        [NEWS_GENERATION] = N_("%s reaches generation %d"),
        [NEWS_DIED_OUT] = BY_CAUSE[news->cause].died_out,
        [NEWS_DIED_OUT_HERE] = BY_CAUSE[news->cause].died_out_here,
        [NEWS_BACK] = N_("%s is back"),
        [NEWS_BOOM] = N_("%s booms, from %d to %d"),
        [NEWS_CRASH] = BY_CAUSE[news->cause].crash,
        [NEWS_PET_EGG] = N_("%s laid an egg"),
        [NEWS_ONLY_EGGS] = is_plant ? ONLY_EGGS[news->cause].seeds : ONLY_EGGS[news->cause].eggs,
        [NEWS_ONLY_EGGS_HERE] = is_plant ? N_("Only seeds remain of %s around here")
                                         : N_("Only eggs remain of %s around here"),
        [NEWS_EGGS_GONE] = is_plant ? N_("%s is extinct: its last seed is gone")
                                    : N_("%s is extinct: its last egg is gone"),
        [NEWS_EGGS_GONE_HERE] = is_plant ? N_("%s has lost its last seed around here")
                                         : N_("%s has lost its last egg around here"),
        [NEWS_BACK_FROM_EGGS] =
            is_plant ? N_("%s is back from its seeds") : N_("%s is back from its eggs"),
        [NEWS_RETREATS_IN_DRY] = N_("%s is retreating in the dry weather"),
        [NEWS_RETREATS_IN_WET] = N_("%s is retreating in the wet weather"),
        [NEWS_SPREADS_IN_DRY] = N_("%s is spreading in the dry weather"),
        [NEWS_SPREADS_IN_WET] = N_("%s is spreading in the wet weather"),
        [NEWS_BOOM_ON_LITTER] = N_("%s booms on autumn's litter, to %d"),
        [NEWS_FOOD_DWINDLED] = N_("%s fell to %d as %s declined"),
        [NEWS_DRY_SPELL] = N_("A dry spell is setting in"),
        [NEWS_RAINS_BACK] = N_("The rains have returned"),
        [NEWS_FOUNDERS_WILT] = N_("Plants on the wrong ground are wilting"),
    };
    return _(sentences[news->kind]);
}

/* Translators: a pet's name if it has one, then its species, and then a world. The sentences with
 * "A" and "An" differ only in English. */
static Message word_journey(const News *news, const char *species) {
    const char *pet = news->pet;
    const char *world = news->world[0] != '\0' ? news->world : _("another world");
    const bool is_named = pet[0] != '\0';
    const bool takes_an = words_take_an(species);
    switch (news->kind) {
    case NEWS_MORE_ARRIVED:
        return message_format(
            PLURAL("%d more animal has arrived", "%d more animals have arrived", news->count),
            news->count);
    case NEWS_LEFT:
        return message_format(_("%s the %s left for %s"), pet, species, world);
    case NEWS_LAST_LEFT:
        return message_format(_("The last %s left for %s"), species, world);
    case NEWS_CAME_HOME:
        return is_named ? message_format(_("%s the %s came home: nobody took it"), pet, species)
                        : message_format(takes_an ? _("An %s came home: nobody took it")
                                                  : _("A %s came home: nobody took it"),
                                         species);
    default:
        return is_named ? message_format(_("%s the %s arrived from %s"), pet, species, world)
                        : message_format(takes_an ? _("An %s arrived from %s")
                                                  : _("A %s arrived from %s"),
                                         species, world);
    }
}

/* A pet's sentence takes up to two names. A species' takes its name and up to two more things. */
void news_word(News *news, const Species *species) {
    const bool is_plant = species[news->species].diet == DIET_PLANT;
    if (news_is_of_travel(news->kind)) {
        const char *name = news->own_name[0] != '\0' ? news->own_name : species[news->species].name;
        utf8_copy(news->text, sizeof news->text, word_journey(news, name).text);
    } else if ((news->kind >= NEWS_PET_YOUNG && news->kind <= NEWS_PET_MADE_KILL) ||
               news->kind == NEWS_PET_EGG) {
        snprintf(news->text, sizeof news->text, sentence_of(news, is_plant), news->pet,
                 news->kind == NEWS_PET_KILLED_BY_PET ? news->other_pet
                                                      : species[news->other_species].name);
    } else if (news->kind >= NEWS_RETREATS_IN_DRY && news->kind <= NEWS_SPREADS_IN_WET &&
               news->old_count > 1) {
        snprintf(news->text, sizeof news->text, sentence_of_days(news->kind, news->old_count),
                 species[news->species].name, news->old_count);
    } else if (news->kind == NEWS_FOOD_DWINDLED) {
        snprintf(news->text, sizeof news->text, sentence_of(news, is_plant),
                 species[news->species].name, news->count, species[news->other_species].name);
    } else if (news->kind != NEWS_IN_ENGLISH) {
        snprintf(news->text, sizeof news->text, sentence_of(news, is_plant),
                 species[news->species].name,
                 news->kind == NEWS_BOOM ? news->old_count : news->count, news->count);
    }
}
