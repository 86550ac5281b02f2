/* What must hold in any world, checked on seeded random ones. */
#include "mind/instinct.h"
#include "sim/core/bodies.h"
#include "support/audit.h"
#include "support/clutter.h"
#include "support/heat.h"

#include <stdio.h>

enum { SPECIES = 8 };

/* Places any order on anything, with no regard for the rules. */
static void blunder(Turn *turn, void *context) {
    static const char DNA[] = "some bytes of DNA";
    (void)context;
    Dice *dice = &turn->dice;
    const Survey *survey = &turn->survey;
    for (int32_t i = 0; i < survey->count; i++) {
        const Body *other = survey->sightings[i].body;
        turn->animal->instinct_state.bytes[i] += other->antennas;
        turn_eat(turn, other);
        if (survey->sightings[i].gap <= 2 && dice_one_in(dice, 6)) {
            (dice_one_in(dice, 2) ? turn_attack : turn_defend)(turn, other);
        }
    }
    if (dice_one_in(dice, 5)) {
        const Point to = random_point(turn->world, dice);
        turn_move_to(turn, to, dice_range(dice, 0, dice_one_in(dice, 20) ? 110 : 8));
    } else if (dice_one_in(dice, 10)) {
        turn_stop(turn);
    }
    if (dice_one_in(dice, 8)) {
        (dice_one_in(dice, 8) ? turn_spin_web : turn_eat_litter)(turn);
        turn_set_activity(turn, (Activity)dice_range(dice, 0, ACTIVITY_COUNT - 1));
    }
    turn_set_antennas(turn, dice_range(dice, -5, 105));
    turn_breed(turn, DNA, (size_t)dice_range(dice, 0, sizeof DNA));
}

static Species random_species(int32_t index, Dice *dice) {
    static const Diet DIETS[SPECIES] = {DIET_PLANT,     DIET_PLANT,     DIET_HERBIVORE,
                                        DIET_HERBIVORE, DIET_HERBIVORE, DIET_HERBIVORE,
                                        DIET_CARNIVORE, DIET_CARNIVORE};
    char name[16];
    snprintf(name, sizeof name, "%d", index);
    Species species = species_default(name, DIETS[index]);
    species.size = dice_range(dice, SPECIES_MIN_SIZE, SPECIES_MAX_SIZE);
    species.seed_spread = dice_range(dice, 0, SPECIES_MAX_SEED_SPREAD);
    species.avoid = (Avoid)dice_range(dice, 0, AVOID_COUNT - 1);
    species.rankings[LIST_FOOD] = (Ranking)dice_range(dice, 0, RANKING_COUNT - 1);
    species.habit = (Habit)(hash_mix(dice->state) %
                            (species.diet == DIET_CARNIVORE ? HABIT_COUNT : HABIT_AMBUSH));
    species.brain = index % 2 == 0 ? instinct_brain() : (Brain){.think = blunder};
    for (int32_t lot = 0; lot < 5; lot++) {
        species.traits[species.diet == DIET_PLANT ? 0 : dice_range(dice, 0, TRAIT_COUNT - 1)] += 20;
    }
    draw_way_of_life(&species, SPECIES, dice);
    return species;
}

/* One for each way around obstacles. */
static void add_entrants(World *world, Dice *dice) {
    for (Avoid avoid = 0; avoid < AVOID_COUNT; avoid++) {
        const Species species = role_species(racer(avoid, 26));
        Population population = {
            .species = world_add_species(world, &species), .placed = true, .races = true};
        do {
            population.point = random_point(world, dice);
            population.goal = random_point(world, dice);
        } while (!world_populate(world, &population, &(Error){""}));
    }
}

/* The low bits of `kind` choose the preset, the edges and the terrain, and its whole the rest. */
static World *random_world(uint64_t kind, uint64_t seed, int32_t scale) {
    Dice dice = {hash_mix(kind)};
    WorldConfig config = {.seed = seed, .rules = rules_preset((Preset)(kind % 2))};
    config.space.wraps = (kind & 2) != 0;
    const int32_t unit = config.space.wraps ? CHUNK_SIZE : CELL_SIZE;
    config.space.size.x = scale * unit * dice_range(&dice, 512 / unit, 1024 / unit);
    config.space.size.y = scale * unit * dice_range(&dice, 512 / unit, 1024 / unit);
    const int32_t each = config.space.size.x * config.space.size.y / 70000;
    config.rules.teleporters = dice_range(&dice, 0, 2);
    config.rules.cap = config.rules.cap != 0 ? 4 * each : 0;
    config.rules.longevity = kind == 0 ? config.rules.longevity : 100;
    config.rules.mutation = kind % 3 == 0 ? 50 : 0;
    config.rules.day_length /= 8;
    config.rules.year_length /= 16;

    World *world = world_create(&config);
    world_grow_landscape(world, (int32_t)(kind & 4), 2 * (int32_t)(kind & 4));
    world_fell_logs(world, 20 * (int32_t)(kind & 4));
    clutter_with_rocks(world, (kind & 4) != 0 ? 2 * each : 0, &dice);
    for (int32_t i = 0; i < SPECIES; i++) {
        const Species species = random_species(i, &dice);
        const Population population = {
            .species = world_add_species(world, &species), .age = AGE_MIXED, .count = each};
        assert_true(world_populate(world, &population, &(Error){""}));
    }
    add_entrants(world, &dice);
    return world;
}

static Command random_command(const World *world, Dice *dice) {
    Command command = {.kind = (CommandKind)dice_range(dice, 0, COMMAND_SET_AVOID)};
    if (command.kind == COMMAND_INTRODUCE && !dice_one_in(dice, 4)) {
        command.kind = COMMAND_DROP;
    }
    if (dice_one_in(dice, 200)) {
        command = (Command){COMMAND_REMOVE_SPECIES, .value = dice_range(dice, 0, 1)};
    }
    command.species = *world_species(world, dice_range(dice, 0, SPECIES - 1));
    command.species.avoid = (Avoid)dice_range(dice, 0, AVOID_COUNT - 1);
    command.point = command.from = random_point(world, dice);
    command.from.x += dice_range(dice, -60, 60);
    command.from.y += dice_range(dice, -60, 60);
    command.body = (BodyId)dice_range(dice, 1, (int32_t)world->last_id);
    command.terrain = (Terrain)dice_range(dice, 0, TERRAIN_COUNT - 1);
    command.brush = dice_range(dice, 0, command.terrain == TERRAIN_SOIL ? COMMAND_MAX_BRUSH : 3);
    return command;
}

/* Changes the weather, or takes away what some species lives by, or gives that back. */
static Command random_upset(const World *world, Dice *dice) {
    static const int32_t RULES[] = {RULE_INDEX_rain, RULE_INDEX_moisture, RULE_INDEX_litter,
                                    RULE_INDEX_lifestyles};
    static const CommandKind KINDS[] = {COMMAND_MIST, COMMAND_LAMP, COMMAND_SET_RULE,
                                        COMMAND_RELOAD};
    Command command = {.kind = KINDS[dice_range(dice, 0, COUNT_OF(KINDS) - 1)]};
    command.point = random_point(world, dice);
    command.species = random_species(dice_range(dice, 0, SPECIES - 1), dice);
    const RuleInfo *rule = &RULE_INFO[RULES[dice_range(dice, 0, COUNT_OF(RULES) - 1)]];
    snprintf(command.rule, sizeof command.rule, "%s", rule->name);
    command.value = dice_range(dice, 0, command.kind == COMMAND_SET_RULE ? rule->most : 100);
    return command;
}

/* One tick, after a command now and then. */
static void advance(World *world) {
    Dice dice = {hash_mix((uint64_t)world_tick(world))};
    if (dice_one_in(&dice, 2)) {
        const Command command = random_command(world, &dice);
        world_apply(world, &command);
    }
    if (dice_one_in(&dice, 20)) {
        const Command command = random_upset(world, &dice);
        world_apply(world, &command);
    }
    world_step(world);
}

static void add_up(const World *world, Census *total) {
    for (int32_t i = 0; i < world_species_count(world); i++) {
        total->race.runs += world_census(world, i)->race.runs;
        total->born += world_census(world, i)->born;
        for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
            total->died[cause] += world_census(world, i)->died[cause];
        }
    }
}

/* Ticks that animals have spent so. */
typedef struct {
    int32_t afloat, asleep, snared;
} Sights;

static void watch(const World *world, Sights *sights) {
    FOR_EACH_BODY(body, world, ANIMALS) {
        sights->afloat += world_animal_of(world, body)->is_afloat;
        sights->asleep += body->activity == ACTIVITY_SLEEPING;
        sights->snared += world_animal_of(world, body)->orders.is_snared;
    }
}

TEST(every_tick_passes_the_audit) {
    Census total = {0};
    Sights sights = {0};
    for (uint64_t kind = 0; kind < 32; kind++) {
        World *world = random_world(kind, kind, 1);
        for (int32_t tick = 0; tick < 500; tick++) {
            advance(world);
            audit_world(world);
            watch(world, &sights);
        }
        add_up(world, &total);
        world_destroy(world);
    }
    /* The worlds must have been eventful for that to mean much. */
    assert_true(total.born > 100 && total.died[CAUSE_REMOVED] > 100 && total.race.runs > 100);
    assert_true(sights.afloat > 1000 && sights.asleep > 1000 && sights.snared > 1000);
    for (Cause cause = 0; cause <= CAUSE_SICK; cause++) {
        assert_true(total.died[cause] > 10);
    }
}

static uint64_t final_hash(World *world, int32_t ticks) {
    while (world_tick(world) < ticks) {
        advance(world);
    }
    const uint64_t hash = world_hash(world);
    world_destroy(world);
    return hash;
}

TEST(two_worlds_stepped_in_turns_end_as_each_does_alone) {
    for (uint64_t kind = 0; kind < 8; kind++) {
        World *first = random_world(kind, 1, 1);
        World *second = random_world(kind, 2, 1);
        for (int32_t tick = 0; tick < 100; tick++) {
            advance(first);
            advance(second);
        }
        assert_int_not_equal(world_hash(first), world_hash(second));
        assert_int_equal(final_hash(first, 100), final_hash(random_world(kind, 1, 1), 100));
        assert_int_equal(final_hash(second, 100), final_hash(random_world(kind, 2, 1), 100));
    }
}

/* The hash holds the seed itself, so it would differ even if the dice ignored it. */
TEST(another_seed_plays_out_differently) {
    World *first = random_world(0, 1, 1);
    World *second = random_world(0, 1, 1);
    second->seed = 2;
    world_step(first);
    world_step(second);
    second->seed = 1;
    assert_int_not_equal(final_hash(first, 1), final_hash(second, 1));
}

TEST(the_number_of_threads_changes_nothing) {
    for (uint64_t kind = 4; kind < 8; kind += 3) {
        const uint64_t alone = final_hash(random_world(kind, 1, 4), 60);
        for (int32_t threads = 2; threads <= 5; threads += 3) {
            World *world = random_world(kind, 1, 4);
            assert_true(world->animals.count > 500); /* enough to be shared out */
            world_set_threads(world, threads);
            assert_int_equal(final_hash(world, 60), alone);
        }
    }
}

static void shuffle(World *world, Kingdom kingdom, Dice *dice) {
    Body *bodies = world->bodies[kingdom].items;
    Animal *animals = world->animals.items;
    for (int32_t i = world->bodies[kingdom].count - 1; i >= 0; i--) {
        const int32_t j = dice_range(dice, 0, i);
        const Body body = bodies[i];
        bodies[i] = bodies[j];
        bodies[j] = body;
        if (kingdom == ANIMALS) {
            const Animal animal = animals[i];
            animals[i] = animals[j];
            animals[j] = animal;
        }
        grid_file(&world->grid, cell_of(bodies[i].position), body_ref(kingdom, i));
    }
}

TEST(the_order_of_bodies_in_memory_changes_nothing) {
    for (uint64_t kind = 0; kind < 8; kind++) {
        World *tidy = random_world(kind, 1, 1);
        World *shuffled = random_world(kind, 1, 1);
        Dice dice = {kind};
        for (int32_t tick = 0; tick < 300; tick++) {
            shuffle(shuffled, PLANTS, &dice);
            shuffle(shuffled, ANIMALS, &dice);
            advance(tidy);
            advance(shuffled);
            assert_int_equal(world_hash(shuffled), world_hash(tidy));
        }
        world_destroy(tidy);
        world_destroy(shuffled);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tick_passes_the_audit),
        cmocka_unit_test(two_worlds_stepped_in_turns_end_as_each_does_alone),
        cmocka_unit_test(another_seed_plays_out_differently),
        cmocka_unit_test(the_number_of_threads_changes_nothing),
        cmocka_unit_test(the_order_of_bodies_in_memory_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
