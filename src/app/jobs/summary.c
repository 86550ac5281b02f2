#include "app/jobs/summary.h"

#include "app/cli/table.h"
#include "app/jobs/report.h"
#include "sim/core/awake_area.h"
#include "sim/core/topsoil.h"
#include "sim/ecology/prices.h"
#include "sim/rules/anatomy.h"
#include "sim/rules/lifestyle.h"

#include <inttypes.h>
#include <stdio.h>

static void print_traits(const Species *species) {
    static const char *const HEADINGS[] = {N_("trait"), N_("points"), N_("adult")};
    static const char *const MEANINGS[TRAIT_COUNT] = {
        /* Translators: each of these seven is the unit of a number in the column before it. */
        [TRAIT_ENERGY] = N_("energy stored"),
        [TRAIT_BITE] = N_("morsels a bite"),
        [TRAIT_ATTACK] = N_("wounds dealt a blow, at most"),
        [TRAIT_DEFENSE] = N_("wounds warded off a blow, at most"),
        [TRAIT_SPEED] = N_("pixels a tick"),
        [TRAIT_CAMOUFLAGE] = N_("looks in 99 miss it"),
        [TRAIT_SIGHT] = N_("cells seen"),
    };
    Table table = {.columns = "<>><", .indent = 2};
    table_add_headings(&table, HEADINGS, COUNT_OF(HEADINGS));
    table_add_text(&table, "");
    for (Trait trait = 0; trait < (species->diet == DIET_PLANT ? 1 : TRAIT_COUNT); trait++) {
        table_add_text(&table, _(TRAIT_NAMES[trait]));
        table_add(&table, "%d", species->traits[trait]);
        const bool is_capped = trait == TRAIT_SPEED && species->lifestyle == LIFESTYLE_SNAIL;
        table_add(&table, "%d", is_capped ? SNAIL_PACE : species_worth(species, trait));
        table_add_text(&table, _(MEANINGS[trait]));
    }
    table_print(&table);
}

static void print_habits(const Species *species, const Body *adult) {
    const int32_t points =
        lifestyle_price(species->lifestyle, species->diet) + traits_total(species->traits);
    printf(_("  spends %d of %d points; dies of %d wounds; avoid: %s\n"), points,
           SPECIES_MAX_POINTS, body_fatal_wounds(adult), AVOID_NAMES[species->avoid]);
    printf(_("  order: food %s, threats %s, prey %s\n"),
           _(RANKING_NAMES[species->rankings[LIST_FOOD]]),
           _(RANKING_NAMES[species->rankings[LIST_THREATS]]),
           _(RANKING_NAMES[species->rankings[LIST_PREY]]));
    if (species->habit != HABIT_NONE) {
        printf(_("  habit: %s\n"), _(HABIT_NAMES[species->habit]));
    }
}

static Message lifestyle_effects(const Species *species) {
    switch (species->lifestyle) {
    case LIFESTYLE_FLIER:
        return message_format(
            species->diet == DIET_HERBIVORE
                ? _("it crosses water, moves at half the cost, and pollinates what it bites")
                : _("it crosses water, and moves at half the cost"));
    case LIFESTYLE_SWIMMER:
        return message_format(
            _("it swims at half the cost of walking, but has half its top speed ashore"));
    case LIFESTYLE_SNAIL:
        return message_format(_("it takes 1/%d of a blow's wounds while it keeps still, but "
                                "goes at most %d pixels a tick"),
                              SHELL_STRENGTH, SNAIL_PACE);
    case LIFESTYLE_WEAVER:
        return message_format(
            _("for %d energy it spins a web, which slows others within %d pixels for %d ticks"),
            WEB_PRICE, WEB_RADIUS, WEB_TICKS);
    case LIFESTYLE_DECOMPOSER:
        return message_format(species->diet == DIET_PLANT
                                  ? _("it lives on litter in place of light")
                                  : _("it eats litter, and breeds only where there is enough"));
    default:
        return message_format(_("it grows in clumps"));
    }
}

static void print_lifestyle(const Species *species) {
    const int32_t price = lifestyle_price(species->lifestyle, species->diet);
    const char *name = _(LIFESTYLE_NAMES[species->lifestyle]);
    if (price > 0) {
        /* Translators: a word such as "flier"; 10 or more; a clause such as "it crosses water". */
        printf(_("  lifestyle: %s, for %d points: %s\n"), name, price,
               lifestyle_effects(species).text);
    } else if (species->lifestyle != LIFESTYLE_NONE) {
        printf(_("  lifestyle: %s: %s\n"), name, lifestyle_effects(species).text);
    }
}

static void print_animal_likes(const Species *species) {
    static const char *const HOURS[ACTIVE_COUNT] = {
        [ACTIVE_BY_DAY] = N_("  active by day; at night it sleeps, or has half its top speed\n"),
        [ACTIVE_BY_NIGHT] = N_("  active at night; by day it sleeps, or has half its top speed\n"),
        [ACTIVE_WHEN_WET] =
            N_("  active in the wet; in the dry it sleeps, or has half its top speed\n"),
    };
    if (species->active != ACTIVE_ALWAYS) {
        fputs(_(HOURS[species->active]), stdout);
    }
    if (species->favorite[0] != '\0') {
        printf(_("  favorite food: %s; in a world that has it, it breeds only near some\n"),
               species->favorite);
    }
    static const char *const SHADES[SHADE_COUNT] = {
        N_("  starts out pale, which hides it from hunters on dry ground\n"),
        N_("  starts out in the middle shade, which hides it from hunters between wet and dry\n"),
        N_("  starts out dark, which hides it from hunters on wet ground\n"),
    };
    if (species->has_shade) {
        fputs(_(SHADES[species->shade]), stdout);
    }
}

static void print_plant_likes(const Species *species) {
    if (species->has_moisture) {
        printf(_("  likes a moisture of %d, and wilts outside %d to %d\n"), species->moisture,
               int_max(0, species->moisture - MOISTURE_TOLERANCE + 1),
               int_min(MOST_MOISTURE, species->moisture + MOISTURE_TOLERANCE - 1));
    } else {
        printf(_("  has no liked moisture, so it gets by anywhere and thrives nowhere\n"));
    }
}

void summary_print_species(const char *path, const Species *species) {
    const Body adult = body_adult(species);
    const Rules rules = rules_preset(PRESET_LIVING);
    printf(species->author[0] != '\0' ? _("%s: species \"%s\" by %s\n") : _("%s: species \"%s\"\n"),
           path, species->name, species->author);
    printf(_("  %s, size %d, look %s, color #%06" PRIx32 "\n"), _(DIET_NAMES[species->diet]),
           species->size, _(LOOK_NAMES[species->look]), species->color);
    printf(_("  lives %d ticks, is adult after %d, and waits %d between births\n"),
           body_oldest_age(&adult, rules.longevity),
           body_full_growth_wait(&adult) * (adult.radius - BIRTH_RADIUS),
           body_full_breed_wait(&adult));
    printf(species->diet == DIET_PLANT ? _("  pays %.0f energy for each seed\n")
                                       : _("  pays %.0f energy for each of its young\n"),
           INCUBATION_TICKS * incubation_price(&rules, &adult));
    if (species->diet == DIET_PLANT) {
        printf(PLURAL("  spreads its seeds %d pixel\n", "  spreads its seeds %d pixels\n",
                      species->seed_spread),
               species->seed_spread);
        print_plant_likes(species);
    } else {
        print_habits(species, &adult);
        print_animal_likes(species);
    }
    print_lifestyle(species);
    print_traits(species);
}

static void print_rules(const RuleChoices *rules) {
    printf(_("  rules: %s"), PRESET_NAMES[rules->preset]);
    for (int32_t i = 0; i < RULE_COUNT; i++) {
        if (rules->chosen[i]) {
            printf(", %s=%s", RULE_INFO[i].name,
                   rule_value_text(&RULE_INFO[i], rules->values[i]).text);
        }
    }
    putchar('\n');
}

static void print_geography(const Geography *geography) {
    if (geography->map.cells != NULL) {
        printf(_("  terrain: %s at scale %d"), geography->map_path.text, geography->scale);
    } else if (geography->rock_percent + geography->water_percent > 0) {
        printf(_("  terrain: grown to %d%% rock and %d%% water"), geography->rock_percent,
               geography->water_percent);
    } else {
        printf(_("  terrain: bare soil"));
    }
    if (geography->log_percent > 0) {
        printf(", %s",
               message_format(_("logs in %d%% of the chunks"), geography->log_percent).text);
    }
    const int32_t rocks = geography->rocks.count;
    const int32_t pools = geography->water.count;
    if (rocks > 0) {
        printf(", %s", message_format(PLURAL("%d rock", "%d rocks", rocks), rocks).text);
    }
    if (pools > 0) {
        printf(", %s",
               message_format(PLURAL("%d pool of water", "%d pools of water", pools), pools).text);
    }
    putchar('\n');
}

static void print_regions(const RegionMap *region_map) {
    for (const Region *region = region_map->regions;
         region < region_map->regions + region_map->count; region++) {
        printf(_("  region \"%s\": rock %d, water %d, damp %d, and up to %d bodies in %d chunks\n"),
               region->name, region->rock_percent, region->water_percent, region->damp,
               region_count_all(region), REGION_CHUNKS);
    }
}

static void print_entrants(const Scenario *scenario) {
    int32_t entrants = 0;
    for (int32_t i = 0; i < scenario->populate.count; i++) {
        entrants += scenario->populate.items[i].population.races;
    }
    if (entrants > 0) {
        printf(PLURAL("  race: %d entrant\n", "  race: %d entrants\n", entrants), entrants);
    }
}

static void print_population(const World *world) {
    Table table = {.columns = "><<", .indent = 2};
    for (int32_t i = 0; i < world_species_count(world); i++) {
        table_add(&table, "%" PRId64, world_census(world, i)->alive);
        table_add_text(&table, world_species(world, i)->name);
        table_add_text(&table, _(DIET_NAMES[world_species(world, i)->diet]));
    }
    table_print(&table);
}

static void print_space(const World *world) {
    const Space space = world_space(world);
    const char *edges = space.wraps ? _("wrapping") : _("walled");
    printf(_("  %d x %d pixels, %s, seed %" PRIu64 "\n"), space.size.x, space.size.y,
           world_awake_area(world).is_endless ? _("endless") : edges, world_seed(world));
}

void summary_print_scenario(const Scenario *scenario, const World *world) {
    printf(_("%s: scenario \"%s\"\n"), scenario->path.text, scenario->name);
    if (scenario->description[0] != '\0') {
        printf("  %s\n", scenario->description);
    }
    print_space(world);
    if (scenario->region_map.count > 0) {
        print_regions(&scenario->region_map);
    } else {
        print_geography(&scenario->geography);
    }
    print_rules(&scenario->rules);
    print_entrants(scenario);
    challenge_print_terms(world);
    print_population(world);
}

void summary_print_map(const char *path, const Map *map) {
    int32_t counts[TERRAIN_COUNT] = {0};
    for (int32_t i = 0; i < map->size.x * map->size.y; i++) {
        counts[map->cells[i]]++;
    }
    printf(_("%s: map of %d x %d: %d soil, %d rock, %d water\n"), path, map->size.x, map->size.y,
           counts[TERRAIN_SOIL], counts[TERRAIN_ROCK], counts[TERRAIN_WATER]);
}

void summary_print_problems(const char *path, const ProblemList *problems) {
    printf(PLURAL("%s: %d problem\n", "%s: %d problems\n", problems->count), path, problems->count);
}

void summary_print_save(const char *path, const Opening *opening) {
    const Recording *past = &opening->save.recording;
    printf(_("%s: saved world \"%s\" at tick %" PRId64 "\n"), path, opening->save.label.title,
           world_tick(opening->world));
    print_space(opening->world);
    if (past->keyframes.count > 0) {
        printf(PLURAL("  history: ticks %" PRId64 " to %" PRId64 ", with %d command\n",
                      "  history: ticks %" PRId64 " to %" PRId64 ", with %d commands\n",
                      past->commands.count),
               past->keyframes.items[0]->tick, past->last_tick, past->commands.count);
    }
    challenge_print_terms(opening->world);
    print_population(opening->world);
}
