/* Under the rule `conservation`, energy enters a world only as light. */
#include "mind/instinct.h"
#include "sim/core/bodies.h"
#include "sim/ecology/eggs.h"
#include "sim/ecology/habitat.h"
#include "sim/ecology/litter.h"
#include "sim/ecology/moisture.h"
#include "support/clutter.h"

#include <math.h>
#include <stdio.h>

static const double ROUNDING = 1e-6;

static double worth_of_morsel(const World *world, int32_t species) {
    return world_species(world, species)->diet == DIET_PLANT ? 1 : world->rules.meat;
}

/* What it has put into its young so far, by the manual's figures and not by the engine's. */
static double embryo_value(const World *world, const Body *body) {
    const int32_t store_per_radius = body_store(body) / body->radius;
    const double flesh = worth_of_morsel(world, body->species);
    const double energy = 0.4 * store_per_radius * 11;
    const double morsels =
        fmin(body_is_plant(body) ? 550 : 275, floor((2.0 * body_store(body) - energy) / flesh));
    return body->incubation > 0 ? (energy + morsels * flesh) * body->incubation / 10 : 0;
}

typedef struct {
    double value; /* its energy, its flesh and its young */
    double eaten; /* in all its life */
    double light; /* that a plant can get in the coming tick */
} Entry;

typedef struct {
    ARRAY(Entry) entries; /* by id */
    ARRAY(Egg) eggs;
    double totals[KINGDOM_COUNT];
    double litter;
    double due;   /* in the young that the coming tick will bring out */
    double light; /* that the coming tick can give at most */
} Books;

static double egg_value(const World *world, const Egg *egg) {
    return egg->energy + egg->morsels * worth_of_morsel(world, egg->species);
}

static double all_litter(const World *world) {
    const Point last = sod_of(space_box(&world->grid.space).max);
    double litter = 0;
    for (Point sod = {0, 0}; sod.y <= last.y; sod.y++) {
        for (sod.x = 0; sod.x <= last.x; sod.x++) {
            litter += world_soil(world, sod_center(sod)).litter;
        }
    }
    return litter;
}

/* The soil may grow richer in the tick, before the plant basks. */
static double coming_light(const World *coming, const Body *plant) {
    Sod *sod = world_sod(coming, sod_of(plant->position));
    if (sod == NULL) {
        return habitat_light(coming, plant);
    }
    const Sod before = *sod;
    FOR_EACH_BODY(body, coming, ANIMALS) {
        const Point way = space_offset(&coming->grid.space, plant->position, body->position);
        if (world_lifestyle(coming, body) == LIFESTYLE_DECOMPOSER &&
            point_extent(way) <= SOD_SIZE + body_top_speed(body)) {
            sod->humus = (uint16_t)int_min(sod->humus + body_bite(body), MOST_HUMUS);
        }
    }
    const double light = habitat_light(coming, plant);
    *sod = before;
    return light;
}

static Books open_books(const World *world) {
    World coming = *world;
    coming.tick++;
    coming.sky = world_sky(&coming);
    Books books = {.litter = all_litter(world)};
    while (books.entries.count <= (int32_t)world->last_id) {
        ARRAY_PUSH(&books.entries, (Entry){0});
    }
    for (int32_t i = 0; i < world_body_count(world); i++) {
        const Body *body = world_body(world, i);
        const bool is_plant = body_is_plant(body);
        Entry *entry = &books.entries.items[body->id];
        entry->value = body->energy + body->morsels * worth_of_morsel(world, body->species) +
                       embryo_value(world, body);
        entry->eaten = is_plant ? 0 : world_animal_of(world, body)->ledger.totals[ACCOUNT_EATING];
        books.totals[is_plant ? PLANTS : ANIMALS] += entry->value;
        books.due += body->incubation == INCUBATION_TICKS ? embryo_value(world, body) : 0;
        entry->light = is_plant ? coming_light(&coming, body) : 0;
        books.light += entry->light;
    }
    for (int32_t i = 0; i < world->grid.present.count; i++) {
        const EggArray *eggs = eggs_in_chunk(world, world->grid.present.items[i]);
        for (const Egg *egg = eggs->items; egg != NULL && egg < eggs->items + eggs->count; egg++) {
            const bool is_seed = world_species(world, egg->species)->diet == DIET_PLANT;
            books.totals[is_seed ? PLANTS : ANIMALS] += egg_value(world, egg);
            ARRAY_PUSH(&books.eggs, *egg);
        }
    }
    return books;
}

static void close_books(Books *books) {
    free(books->entries.items);
    free(books->eggs.items);
}

/* Of those eggs in `books` that `others` lacks. */
static double value_of_other_eggs(const World *world, const Books *books, const Books *others) {
    double value = 0;
    for (int32_t i = 0; i < books->eggs.count; i++) {
        const Egg *egg = &books->eggs.items[i];
        bool is_shared = false;
        for (int32_t j = 0; j < others->eggs.count; j++) {
            const Egg *other = &others->eggs.items[j];
            is_shared |=
                other->parent == egg->parent && point_equal(other->position, egg->position);
        }
        value += is_shared ? 0 : egg_value(world, egg);
    }
    return value;
}

/* The totals would hide a small leak behind all that a tick wastes, so each body is held to its
 * own income too, and the young to what was put into them. A fungus has no books of its own. */
static double step_and_find_excess(World *world) {
    Books before = open_books(world);
    world_step(world);
    Books after = open_books(world);
    double excess = 0;
    double grazed = 0;
    double young = value_of_other_eggs(world, &after, &before);
    for (int32_t i = 0; i < world_body_count(world); i++) {
        const Body *body = world_body(world, i);
        const Entry *now = &after.entries.items[body->id];
        if ((int32_t)body->id >= before.entries.count) {
            young += now->value;
            continue;
        }
        const Entry *then = &before.entries.items[body->id];
        const double income = body_is_plant(body) ? then->light : now->eaten - then->eaten;
        if (!body_is_plant(body) || world_lifestyle(world, body) != LIFESTYLE_DECOMPOSER) {
            excess = fmax(excess, now->value - then->value - income);
        }
        grazed += body->diet == DIET_HERBIVORE ? income : 0;
    }
    const double animals_gain = after.totals[ANIMALS] - before.totals[ANIMALS];
    const double plants_gain = after.totals[PLANTS] - before.totals[PLANTS];
    excess = fmax(excess, young - before.due - value_of_other_eggs(world, &before, &after));
    excess = fmax(excess, animals_gain - grazed);
    excess = fmax(excess, animals_gain + plants_gain + after.litter - before.litter - before.light);
    close_books(&before);
    close_books(&after);
    return excess;
}

/* Breeds whenever it may, and kills and eats its own young. */
static void eat_own_young(Turn *turn, void *context) {
    (void)context;
    turn_instinct(turn);
    turn_breed(turn, "dna", 3);
    turn_spin_web(turn);
    const Body *found[TURN_MAX_BODIES];
    for (int32_t i = turn_scan(turn, found) - 1; i >= 0; i--) {
        const Body *self = turn->self;
        if (found[i]->species == self->species && found[i]->radius < self->radius) {
            turn_move_to(turn, found[i]->position, 5);
            (body_is_alive(found[i]) ? turn_attack : turn_eat)(turn, found[i]);
        }
    }
}

enum { SPECIES = 6 };

static Species random_species(int32_t index, Dice *dice) {
    char name[16];
    snprintf(name, sizeof name, "%d", index);
    Species species = species_default(name, (Diet)(index % DIET_COUNT));
    species.size = dice_range(dice, SPECIES_MIN_SIZE, dice_one_in(dice, 3) ? SPECIES_MAX_SIZE : 28);
    species.seed_spread = dice_range(dice, 100, 400);
    species.brain = index == DIET_CARNIVORE ? (Brain){.think = eat_own_young} : instinct_brain();
    for (int32_t lot = 0; lot < 10; lot++) {
        const int32_t trait = dice_range(dice, 0, TRAIT_COUNT - 1);
        if (species.diet != DIET_PLANT || trait == TRAIT_ENERGY) {
            species.traits[trait] += 10;
        }
    }
    draw_way_of_life(&species, SPECIES, dice);
    return species;
}

/* Little light leaves a plant little room to hide a leak in. */
static Rules random_rules(Dice *dice) {
    static const int32_t MEATS[] = {1, 3, 4, 8, 37, 100};
    static const int32_t LIGHTS[] = {30, 60, 550, 10000};
    Rules rules = rules_preset((Preset)dice_range(dice, 0, PRESET_COUNT - 1));
    rules.meat = MEATS[dice_range(dice, 0, COUNT_OF(MEATS) - 1)];
    rules.light = LIGHTS[dice_range(dice, 0, COUNT_OF(LIGHTS) - 1)];
    rules.roots = dice_range(dice, 0, 60);
    rules.herd = dice_range(dice, 0, 1) * 400;
    rules.territory = dice_range(dice, 0, 1) * 200;
    rules.prey_per_hunter = dice_range(dice, 0, 1);
    rules.dormancy = dice_range(dice, 0, 100);
    rules.mutation = dice_range(dice, 0, 1) * 100;
    rules.day_length /= 4;
    rules.year_length /= 8;
    return rules;
}

static World *random_world(uint64_t seed, bool conserves) {
    Dice dice = {hash_mix(seed)};
    WorldConfig config = {{{1024, 1024}, seed % 2 == 0}, seed, random_rules(&dice)};
    config.rules.conservation = conserves;
    World *world = world_create(&config);
    topsoil_lay(world);
    for (int32_t i = 0; i < SPECIES; i++) {
        const Species species = random_species(i, &dice);
        const Population population = {.species = world_add_species(world, &species),
                                       .age = AGE_MIXED,
                                       .count = species.diet == DIET_CARNIVORE ? 4 : 16};
        assert_true(world_populate(world, &population, &(Error){""}));
    }
    return world;
}

/* A reload changes the build of young that are half paid for, or lie dormant. */
static double play(World *world, int32_t ticks) {
    Dice dice = {world_seed(world)};
    double excess = 0;
    for (int32_t tick = 0; tick < ticks; tick++) {
        if (dice_one_in(&dice, 100)) {
            const Species species = random_species(dice_range(&dice, 0, SPECIES - 1), &dice);
            assert_int_equal(
                world_apply(world, &(Command){COMMAND_RELOAD, .species = species}).verdict,
                VERDICT_DONE);
        }
        if (dice_one_in(&dice, 200)) {
            Command device = {dice_one_in(&dice, 2) ? COMMAND_MIST : COMMAND_LAMP, .value = 100};
            device.point = random_point(world, &dice);
            world_apply(world, &device);
        }
        excess = fmax(excess, step_and_find_excess(world));
    }
    return excess;
}

TEST(the_books_balance_in_every_tick_of_random_worlds) {
    int64_t born[DIET_COUNT] = {0};
    int64_t dormant = 0;
    int64_t hatched = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        World *world = random_world(seed, true);
        world_keep_events(world);
        assert_between(play(world, 1200), 0, ROUNDING);
        for (int32_t i = 0; i < SPECIES; i++) {
            born[i % DIET_COUNT] += world_census(world, i)->born;
            dormant += world_census(world, i)->dormant;
        }
        int32_t count = 0;
        const WorldEvent *events = world_take_events(world, &count);
        for (int32_t i = 0; i < count; i++) {
            hatched += events[i].kind == WORLD_EVENT_HATCHING;
        }
        world_destroy(world);
    }
    /* The worlds must have been eventful for that to mean much. */
    assert_true(born[DIET_PLANT] > 100 && born[DIET_HERBIVORE] > 100 && born[DIET_CARNIVORE] > 50);
    assert_true(dormant > 100 && hatched > 10);
}

TEST(the_audit_finds_the_leaks_of_the_2008_rules) {
    for (uint64_t seed = 1; seed <= 8; seed++) {
        World *world = random_world(seed, false);
        assert_true(play(world, 300) > 1);
        world_destroy(world);
    }
}

static Stage *open_conserving(int32_t meat) {
    Rules rules = plain_rules();
    rules.conservation = true;
    rules.meat = meat;
    return stage_open_with((WorldConfig){walled(512, 512), 1, rules});
}

/* Its store is filled before each tick. Returns its child. */
static const Body *breed_on_a_full_store(Stage *stage, BodyId parent) {
    stage_body(stage, parent)->energy = body_store(stage_body(stage, parent));
    stage_order(stage, parent, BREED(NULL, 0));
    for (int32_t tick = 0; tick < INCUBATION_TICKS + 2; tick++) {
        stage_body(stage, parent)->energy = body_store(stage_body(stage, parent));
        stage_step(stage, 1);
    }
    return stage_body(stage, parent + 1);
}

TEST(a_birth_costs_the_childs_energy_and_its_meat) {
    Stage *stage = open_conserving(4);
    const BodyId parent = stage_put(stage, 256, 256, HERBIVORE(.store = 10, .radius = 13));
    const Body *child = breed_on_a_full_store(stage, parent);
    assert_near(child->energy, 660);
    assert_int_equal(child->morsels, 275);
    assert_near(stage_animal(stage, parent)->ledger.totals[ACCOUNT_BREEDING], 660 + 4 * 275);
    stage_close(stage);
}

TEST(where_meat_is_too_dear_the_young_are_born_thin_and_fill_out) {
    Stage *stage = open_conserving(100);
    const BodyId parent = stage_put(stage, 256, 256, HERBIVORE(.store = 10, .radius = 13));
    const BodyId child = breed_on_a_full_store(stage, parent)->id;
    assert_int_equal(stage_body(stage, child)->morsels, (2 * 1950 - 660) / 100);
    for (int32_t tick = 0; tick < 30; tick++) {
        stage_body(stage, child)->energy = body_store(stage_body(stage, child));
        stage_step(stage, 1);
    }
    assert_int_equal(stage_body(stage, child)->morsels, 275);
    assert_near(stage_animal(stage, child)->ledger.totals[ACCOUNT_GROWING], 100 * (275 - 32));
    stage_close(stage);
}

TEST(a_pixel_of_growth_costs_its_meat) {
    Stage *stage = open_conserving(4);
    const BodyId young = stage_put(stage, 256, 256, HERBIVORE(.store = 10, .fill = 1));
    stage_body(stage, young)->growth_wait = 1;
    stage_step(stage, 1);
    assert_int_equal(stage_body(stage, young)->morsels, 300);
    assert_near(stage_animal(stage, young)->ledger.totals[ACCOUNT_GROWING], 10 + 4 * 25);
    stage_close(stage);
}

static Stage *open_in_the_dark(void) {
    Stage *stage = open_conserving(4);
    Rules *rules = &stage->world->rules;
    rules->litter = rules->lifestyles = true;
    rules->light = 0;
    topsoil_lay(stage->world);
    return stage;
}

/* Each bite is checked by itself, so that no upkeep or rot hides a leak. */
TEST(a_grazer_that_eats_its_own_dung_gets_no_more_than_the_plant_lost) {
    Stage *stage = open_in_the_dark();
    World *world = stage->world;
    const BodyId plant = stage_put(stage, 256, 256, PLANT(.store = 100, .fill = 0.09));
    const BodyId me = stage_put(
        stage, 296, 256, HERBIVORE(.store = 80, .bite = 2, .lifestyle = LIFESTYLE_DECOMPOSER));
    const Ledger *ledger = &stage_animal(stage, me)->ledger;
    const int32_t whole = stage_body(stage, plant)->morsels;
    for (int32_t meal = 0; meal < 10; meal++) {
        stage_order(stage, me, EAT(plant));
        stage_step(stage, 1);
        assert_true(all_litter(world) > 0);
        while (stage_try(stage, me, EAT_LITTER) == ACCEPTED) {
            assert_true(ledger->totals[ACCOUNT_EATING] + all_litter(world) <=
                        whole - stage_body(stage, plant)->morsels);
        }
        assert_near(all_litter(world), 0);
    }
    const int32_t lost = whole - stage_body(stage, plant)->morsels;
    assert_between(ledger->totals[ACCOUNT_EATING], 0.95 * lost, lost);
    stage_close(stage);
}

TEST(a_fungus_gains_no_more_than_the_litter_loses_and_nothing_from_light) {
    Stage *stage = open_in_the_dark();
    World *world = stage->world;
    world->rules.light = 10000;
    stage_apply(stage, (Command){COMMAND_LAMP, .point = {256, 256}, .value = COMMAND_MAX_TICKS});
    const BodyId fungus =
        stage_put(stage, 256, 256, PLANT(.store = 100, .lifestyle = LIFESTYLE_DECOMPOSER));
    stage_body(stage, fungus)->morsels /= 2;
    litter_drop(world, (Point){256, 256}, AMPLE_LITTER);
    double gained = 0;
    for (int32_t tick = 0; tick < 20 * TOPSOIL_VISIT_TICKS; tick++) {
        const Body before = *stage_body(stage, fungus);
        const double litter = all_litter(world);
        stage_step(stage, 1);
        const Body *after = stage_body(stage, fungus);
        const double gain = after->energy + after->morsels - before.energy - before.morsels;
        assert_true(gain <= litter - all_litter(world));
        gained += fmax(0, gain);
    }
    assert_between(gained, AMPLE_LITTER / 2.0, AMPLE_LITTER);
    stage_close(stage);
}

TEST(in_the_dark_decomposers_only_run_down) {
    Stage *stage = open_in_the_dark();
    World *world = stage->world;
    sow(world, PLANT(.store = 30, .seed_spread = 100, .lifestyle = LIFESTYLE_DECOMPOSER), 8);
    sow(world, HERBIVORE(.store = 20, .bite = 20, .lifestyle = LIFESTYLE_DECOMPOSER), 8);
    litter_drop(world, (Point){256, 256}, UINT16_MAX);
    for (int32_t tick = 0; tick < 30000 && world_body_count(world) > 0; tick++) {
        assert_between(step_and_find_excess(world), 0, ROUNDING);
    }
    assert_true(world_census(world, 0)->born + world_census(world, 1)->born > 0);
    assert_int_equal(world_body_count(world), 0);
    stage_close(stage);
}

TEST(a_plant_pays_for_what_it_sheds) {
    Stage *stage = open_in_the_dark();
    const BodyId plant = stage_put(stage, 256, 256, PLANT(.store = 100));
    const double before = stage_body(stage, plant)->energy;
    const int32_t upkeep = TOPSOIL_VISIT_TICKS * stage_body(stage, plant)->radius;
    stage_step(stage, TOPSOIL_VISIT_TICKS);
    assert_between(all_litter(stage->world), 1, before - upkeep - stage_body(stage, plant)->energy);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_books_balance_in_every_tick_of_random_worlds),
        cmocka_unit_test(the_audit_finds_the_leaks_of_the_2008_rules),
        cmocka_unit_test(a_birth_costs_the_childs_energy_and_its_meat),
        cmocka_unit_test(where_meat_is_too_dear_the_young_are_born_thin_and_fill_out),
        cmocka_unit_test(a_pixel_of_growth_costs_its_meat),
        cmocka_unit_test(a_grazer_that_eats_its_own_dung_gets_no_more_than_the_plant_lost),
        cmocka_unit_test(a_fungus_gains_no_more_than_the_litter_loses_and_nothing_from_light),
        cmocka_unit_test(in_the_dark_decomposers_only_run_down),
        cmocka_unit_test(a_plant_pays_for_what_it_sheds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
