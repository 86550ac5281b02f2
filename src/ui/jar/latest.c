#include "ui/jar/latest.h"

#include "sim/rules/lifestyle.h"
#include "ui/control/species_registry.h"
#include "ui/past/chronicle_phrases.h"
#include "ui/past/species_lists.h"

/* Ticks for which each is shown. */
enum { CHRONICLE_TICKS = 300, NEWS_TICKS = 150, JOURNEY_TICKS = 50, IDEA_TICKS = 375 };
enum { SODS_TRIED = 12 }; /* along each side of the jar */
enum { AMPLE_FOOD = 8 };  /* members of a species, for another to live on it */

static bool find_entry(const Frame *frame, Latest *latest) {
    const int32_t count = frame->chronicle != NULL ? chronicle_count(frame->chronicle) : 0;
    const ChronicleEntry *entry = count > 0 ? chronicle_entry(frame->chronicle, count - 1) : NULL;
    if (entry == NULL || entry_is_act(entry->kind) || entry->tick + CHRONICLE_TICKS < frame->tick) {
        return false;
    }
    *latest = (Latest){LATEST_CHRONICLE, phrase_entry(frame, entry).sentence, 0};
    return true;
}

static bool find_news(const Frame *frame, int32_t ticks, Latest *latest) {
    const int32_t slot = (int32_t)((frame->feed.count + FEED_RING - 1) % FEED_RING);
    const News *news = &frame->feed.items[slot];
    if (frame->feed.count == 0 || news->tick + ticks < frame->tick) {
        return false;
    }
    *latest = (Latest){LATEST_NEWS, message_format("%s", news->text), slot};
    return true;
}

bool latest_find_journey(const Frame *frame, Latest *latest) {
    return find_news(frame, JOURNEY_TICKS, latest) &&
           news_is_of_travel(frame->feed.items[latest->index].kind);
}

static const Census *census_of(const Game *game, const PaletteEntry *entry) {
    static const Census NONE = {0};
    return entry != NULL && entry->in_world != SPECIES_UNKNOWN
               ? &game->frame->census.items[entry->in_world]
               : &NONE;
}

/* As far as the frame shows it, in this weather. */
static bool has_ground_for(const Frame *frame, const Species *plant) {
    int32_t sods = 0;
    for (int32_t i = 0; i < SODS_TRIED * SODS_TRIED; i++) {
        const Point pixel = {frame->space.size.x * (2 * (i % SODS_TRIED) + 1) / (2 * SODS_TRIED),
                             frame->space.size.y * (2 * (i / SODS_TRIED) + 1) / (2 * SODS_TRIED)};
        const Sod *sod = ground_update_sod(&frame->ground, &frame->space, pixel);
        sods += sod != NULL && moisture_fit(&frame->rules, plant, sod->moisture) >= ANYWHERE_FIT;
    }
    return !frame->rules.moisture || sods >= SODS_TRIED;
}

/* "" unless the jar lacks the species, and has the food or the ground for it. */
static Message phrase_idea(const Game *game, const PaletteEntry *entry) {
    const Species *species = &entry->species;
    const Census *census = census_of(game, entry);
    const PaletteEntry *food = species_registry_find(game, species->favorite);
    if (census->alive + census->dormant > 0 ||
        (food != NULL && census_of(game, food)->alive < AMPLE_FOOD)) {
        return (Message){0};
    }
    if (species->diet == DIET_PLANT && !has_ground_for(game->frame, species)) {
        return (Message){0};
    }
    const Stay stay =
        entry->in_world != SPECIES_UNKNOWN ? game->frame->stays[entry->in_world] : (Stay){0};
    if (stay.is_passing) {
        return (Message){0};
    }
    /* Translators: each "%s" here is the name of a species, which has no plural. */
    if (stay.has_left) {
        return message_format(_("The last %s has left for another world. Add some?"),
                              species->name);
    }
    if (census_deaths(census) > 0) {
        return message_format(_("%s has died out here. Bring it back?"), species->name);
    }
    return food != NULL ? message_format(_("%s could live on your %s. Add some?"), species->name,
                                         food->species.name)
                        : message_format(_("This jar has no %s yet. Add some?"), species->name);
}

/* The ideas for species that the jar has lost, or for those that it never had, take turns. */
static bool find_idea(const Game *game, Latest *latest, bool is_of_lost, int64_t turn) {
    const SpeciesRegistry *registry = &game->active.registry;
    ARRAY(int32_t) ideas = {0};
    for (int32_t i = 0; i < registry->entries.count; i++) {
        const PaletteEntry *entry = &registry->entries.items[i];
        if ((census_deaths(census_of(game, entry)) > 0) == is_of_lost &&
            phrase_idea(game, entry).text[0] != '\0') {
            ARRAY_PUSH(&ideas, i);
        }
    }
    if (ideas.count > 0) {
        const int32_t index = ideas.items[turn % ideas.count];
        *latest = (Latest){LATEST_IDEA, phrase_idea(game, &registry->entries.items[index]), index};
    }
    free(ideas.items);
    return ideas.count > 0;
}

Latest latest_find(const Game *game) {
    Latest latest = {LATEST_WEATHER, message_format("%s", phrase_spell(game->frame)), 0};
    if (!find_entry(game->frame, &latest) && !find_news(game->frame, NEWS_TICKS, &latest)) {
        const int64_t turn = game->frame->tick / IDEA_TICKS;
        if (turn % 2 == 1 || !find_idea(game, &latest, true, turn / 2)) {
            find_idea(game, &latest, false, turn / 2);
        }
    }
    return latest;
}
