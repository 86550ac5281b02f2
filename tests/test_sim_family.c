/* Names, the records of lives, families, and the food web. */
#include "runner/playback.h"
#include "sim/codec/records.h"
#include "sim/core/bodies.h"
#include "sim/past/family.h"
#include "sim/past/lives.h"
#include "sim/past/naming.h"
#include "store/csv.h"
#include "support/scratch.h"
#include "support/stage.h"

#include <string.h>

static const Role GRUB = {.diet = DIET_HERBIVORE, .store = 10};

static Verdict name_it(World *world, BodyId id, const char *name) {
    Command command = {COMMAND_NAME, .body = id};
    snprintf(command.name, sizeof command.name, "%s", name);
    return world_apply(world, &command).verdict;
}

static BodyId drop(World *world, const char *species, Diet diet) {
    const Point point = {100 + 64 * (int32_t)(world->last_id % 28),
                         100 + 64 * (int32_t)(world->last_id / 28 % 28)};
    assert_int_equal(
        world_apply(world, &(Command){COMMAND_DROP, species_default(species, diet), .point = point})
            .count,
        1);
    return world->last_id;
}

static const char *name_of(const World *world, BodyId id) {
    return names_text(&world->past.names, id);
}

/* As a birth would leave it. */
static BodyId bear(Stage *stage, BodyId parent, Dice *dice) {
    BodyId id = NOBODY;
    const int32_t side = world_space(stage->world).size.x;
    while (id == NOBODY) {
        const int32_t x = dice_range(dice, 32, side - 32);
        id = stage_try_put(stage, x, dice_range(dice, 32, side - 32), GRUB);
    }
    Body *child = stage_body(stage, id);
    if (parent != NOBODY) {
        child->parent = parent;
        child->generation = stage_body(stage, parent)->generation + 1;
        child->is_traced = stage_body(stage, parent)->is_traced;
    }
    return id;
}

static void end_life(Stage *stage, BodyId id) {
    stage_apply(stage, (Command){COMMAND_REMOVE, .body = id});
}

static int32_t count_living(const World *world, BodyId id) {
    Family family = {0};
    family_find(&family, world, id);
    free(family.descendants.items);
    return family.self.living;
}

TEST(dropped_animals_get_names_that_nothing_else_has_and_plants_use_none) {
    Stage *stage = stage_open(2048);
    World *world = stage->world;
    assert_string_equal(name_of(world, drop(world, "Bramble", DIET_PLANT)), "");
    const BodyId first = drop(world, "Grub", DIET_HERBIVORE);
    assert_string_equal(name_of(world, first), "Pip");
    assert_int_equal(name_it(world, first, "Nettle"), VERDICT_DONE);
    assert_string_equal(name_of(world, drop(world, "Grub", DIET_HERBIVORE)), "Acorn");
    assert_int_equal(name_it(world, 1, "Thorn"), VERDICT_NO_ANIMAL);
    assert_int_equal(name_it(world, 99, "Ghost"), VERDICT_GONE);
    world->past.names.suggested = 33;
    assert_string_equal(name_of(world, drop(world, "Grub", DIET_HERBIVORE)), "Nettle 2");
    stage_close(stage);
}

TEST(a_name_is_one_line_of_any_text) {
    Stage *stage = stage_open(512);
    World *world = stage->world;
    const BodyId id = stage_put(stage, 100, 100, GRUB);
    assert_int_equal(name_it(world, id, "かぶと \"%s\"; --"), VERDICT_DONE);
    assert_int_equal(name_it(world, id, "two\nlines"), VERDICT_BAD_NAME);
    assert_int_equal(name_it(world, id, "\xff"), VERDICT_BAD_NAME);
    Command endless = {COMMAND_NAME, .body = id};
    memset(endless.name, 'a', sizeof endless.name);
    assert_int_equal(world_apply(world, &endless).verdict, VERDICT_BAD_NAME);
    assert_string_equal(name_of(world, id), "かぶと \"%s\"; --");
    assert_int_equal(name_it(world, id, ""), VERDICT_DONE);
    assert_null(names_find(&world->past.names, id));
    stage_close(stage);
}

TEST(when_names_run_out_the_dead_lose_theirs_first_and_a_favorite_never_does) {
    Stage *stage = stage_open(2048);
    World *world = stage->world;
    for (int32_t i = 0; i < MOST_NAMES; i++) {
        drop(world, "Grub", DIET_HERBIVORE);
    }
    stage_apply(stage, (Command){COMMAND_FAVORITE, .body = 1, .value = 1});
    end_life(stage, 1);
    end_life(stage, 5);
    drop(world, "Grub", DIET_HERBIVORE);
    assert_string_equal(name_of(world, 5), "");
    assert_string_equal(name_of(world, 2), "Bramble");
    drop(world, "Grub", DIET_HERBIVORE);
    assert_string_equal(name_of(world, 2), "");
    assert_string_equal(name_of(world, 34), "Bramble 2");

    for (int32_t i = 1; i < MOST_NAMES; i++) {
        name_it(world, world->past.names.list.items[i].id, "Mine");
    }
    const BodyId late = drop(world, "Grub", DIET_HERBIVORE);
    assert_string_equal(name_of(world, late), "");
    assert_int_equal(name_it(world, late, "Late"), VERDICT_TOO_MANY_NAMES);
    end_life(stage, 7);
    assert_int_equal(name_it(world, late, "Late"), VERDICT_DONE);
    assert_string_equal(name_of(world, 1), "Pip");
    stage_close(stage);
}

TEST(a_life_goes_on_record_with_its_meals_its_young_and_its_end) {
    Stage *stage = stage_open(512);
    World *world = stage->world;
    const BodyId plant = stage_put(stage, 100, 100, PLANT(.store = 10));
    const BodyId grazer =
        stage_put(stage, 140, 100, HERBIVORE(.store = 100, .radius = 13, .fill = 0.6));
    for (int32_t meal = 0; meal < 2; meal++) {
        for (int32_t bite = 0; bite < 3; bite++) {
            assert_int_equal(stage_try(stage, grazer, EAT(plant)), ACCEPTED);
        }
        stage_step(stage, 20);
    }
    assert_int_equal(stage_try(stage, grazer, BREED(NULL, 0)), ACCEPTED);
    stage_step(stage, INCUBATION_TICKS + 2);
    const BodyId child = world->last_id;
    assert_int_equal(stage_body(stage, child)->parent, grazer);

    const BodyId hunter = stage_put(stage, 180, 100, CARNIVORE(.store = 10, .attack = 80));
    while (body_is_alive(stage_body(stage, grazer))) {
        stage_try(stage, hunter, ATTACK(grazer));
    }
    Family family = {0};
    family_find(&family, world, grazer);
    const Life *life = &family.self.life;
    assert_false(family.self.is_alive);
    assert_true(life->meals == 2 && life->young == 1 && life->cause == CAUSE_KILLED);
    assert_int_equal(life->killer, stage_body(stage, hunter)->species);
    assert_int_equal(life->death, world->tick);
    assert_int_equal(family.heir.life.id, child);
    family_find(&family, world, hunter);
    assert_int_equal(family.self.life.kills, 1);

    assert_int_equal(world->past.food_web.count, 1);
    const FoodLink link = world->past.food_web.items[0];
    assert_true(link.eater == stage_body(stage, child)->species && link.food == 0 &&
                link.meals == 2);
    free(family.descendants.items);
    stage_close(stage);
}

TEST(the_heir_is_the_nearest_descendant_or_else_a_sibling) {
    Stage *stage = stage_open(1024);
    Dice dice = {1};
    const BodyId root = bear(stage, NOBODY, &dice);
    const BodyId elder = bear(stage, root, &dice);
    const BodyId younger = bear(stage, root, &dice);
    const BodyId grandchild = bear(stage, elder, &dice);
    name_it(stage->world, root, "Eve");
    end_life(stage, root);
    Family family = {0};
    family_find(&family, stage->world, root);
    assert_true(family.self.living == 3 && family.heir.life.id == younger);
    end_life(stage, younger);
    end_life(stage, elder);
    family_find(&family, stage->world, younger);
    assert_true(family.self.living == 0 && family.heir.life.id == grandchild);
    family_find(&family, stage->world, grandchild);
    assert_int_equal(family.ancestor_count, 2);
    assert_int_equal(family.ancestors[0].life.id, elder);
    assert_int_equal(family.named_ancestor.life.id, root);
    assert_int_equal(family.heir.life.id, NOBODY);
    free(family.descendants.items);
    stage_close(stage);
}

enum { HERD = 60, BIRTHS = 30000 };

static int32_t count_plainly(const World *world, const BodyId *parents, BodyId root) {
    int32_t count = 0;
    FOR_EACH_BODY(body, world, ANIMALS) {
        BodyId id = parents[body->id];
        while (id > root) {
            id = parents[id];
        }
        count += id == root;
    }
    return count;
}

TEST(pruning_bounds_the_records_and_keeps_every_count_of_descendants) {
    Stage *stage = stage_open(1024);
    World *world = stage->world;
    BodyId *parents = memory_allocate(HERD + BIRTHS + 1, sizeof *parents);
    BodyId herd[HERD];
    Dice dice = {7};
    for (int32_t i = 0; i < HERD; i++) {
        herd[i] = bear(stage, NOBODY, &dice);
    }
    name_it(world, herd[0], "First");
    for (int32_t i = 0; i < BIRTHS; i++) {
        const BodyId parent = herd[dice_range(&dice, 0, HERD - 1)];
        const BodyId child = bear(stage, parent, &dice);
        parents[child] = parent;
        BodyId *place = &herd[dice_range(&dice, 0, HERD - 1)];
        world->tick++;
        end_life(stage, *place);
        *place = child;
        assert_true(world->past.lives.count < LIVES_BEFORE_PRUNING);
    }
    assert_non_null(lives_find(&world->past, 1));
    int32_t spliced = 0;
    for (int32_t i = 0; i < world->past.lives.count; i += 1 + i / 100) {
        const Life *life = &world->past.lives.items[i];
        assert_int_equal(count_living(world, life->id), count_plainly(world, parents, life->id));
        spliced += life->ancestor != life->parent;
    }
    assert_true(spliced > 0);
    for (int32_t i = 0; i < HERD; i++) {
        const BodyId parent = parents[herd[i]];
        assert_true(lives_find(&world->past, parent) != NULL || stage_find(stage, parent) != NULL);
    }
    free(parents);
    stage_close(stage);
}

TEST(a_large_world_records_only_the_lines_that_have_a_name) {
    Stage *stage = stage_open(12288);
    World *world = stage->world;
    Dice dice = {1};
    const BodyId named = bear(stage, NOBODY, &dice);
    const BodyId child = bear(stage, named, &dice);
    const BodyId plain = bear(stage, NOBODY, &dice);
    sow(world, GRUB, MOST_RECORDED_ANIMALS + 10);
    assert_int_equal(name_it(world, named, "Eve"), VERDICT_DONE);
    bear(stage, child, &dice);
    bear(stage, plain, &dice);
    Family family = {0};
    family_find(&family, world, plain);
    assert_true(!family.is_complete && family.self.living == 1);
    end_life(stage, plain);
    end_life(stage, child);
    end_life(stage, named);
    assert_int_equal(world->past.lives.count, 2);
    family_find(&family, world, named);
    assert_true(family.is_complete && family.self.living == 1);
    free(family.descendants.items);
    stage_close(stage);
}

TEST(a_name_in_a_large_world_takes_in_the_living_grandchildren) {
    Stage *stage = stage_open(12288);
    Dice dice = {1};
    const BodyId named = bear(stage, NOBODY, &dice);
    const BodyId grandchild = bear(stage, bear(stage, named, &dice), &dice);
    const BodyId stranger = bear(stage, NOBODY, &dice);
    sow(stage->world, GRUB, MOST_RECORDED_ANIMALS + 10);
    assert_int_equal(name_it(stage->world, named, "Eve"), VERDICT_DONE);
    assert_true(stage_body(stage, grandchild)->is_traced);
    assert_false(stage_body(stage, stranger)->is_traced);
    assert_int_equal(count_living(stage->world, named), 2);
    stage_close(stage);
}

static World *open_pasture(int32_t threads) {
    World *world = world_create(&(WorldConfig){walled(1536, 1536), 3, timeless_rules()});
    world_set_threads(world, threads);
    sow(world, PLANT(.store = 10, .seed_spread = 300), 90);
    sow(world, HERBIVORE(.store = 10, .bite = 2, .speed = 8, .sight = 40), 70);
    sow(world, CARNIVORE(.store = 18, .bite = 1, .speed = 10, .sight = 60), 12);
    return world;
}

static uint64_t hash_past(World *world) {
    Codec codec = {0};
    past_code(&codec, world, &world->past);
    assert_null(codec.fault);
    const uint64_t hash = hash_bytes(0, codec.writer.data, codec.writer.size);
    free(codec.writer.data);
    return hash;
}

static void play(Playback *playback, int32_t ticks) {
    for (int32_t i = 0; i < ticks || playback_is_seeking(playback); i++) {
        playback_step(playback);
    }
}

TEST(the_past_is_saved_rewinds_and_replays_on_any_threads) {
    enum { GRAZER = 100 };
    World *world = open_pasture(2);
    Playback *playback = playback_create(world, NULL);
    play(playback, 30);
    const uint64_t early = hash_past(world);
    play(playback, 1);
    playback_apply(playback, &(Command){COMMAND_NAME, .body = GRAZER, .name = "O'Hara ムシ"},
                   false);
    playback_apply(playback, &(Command){COMMAND_FAVORITE, .body = GRAZER + 1, .value = 1}, false);
    play(playback, 700);
    Save save = {0};
    playback_save(playback, &save);
    assert_true(save_write(&save, "past.terrarium", &(Error){0}));
    save_clear(&save);
    play(playback, 700);
    const uint64_t late = hash_past(world);
    assert_true(world->past.lives.count > 20 && world->past.food_web.count > 1);
    playback_destroy(playback);
    world_destroy(world);

    assert_true(save_read(&save, "past.terrarium", &(Error){0}));
    world = save_restore(&save, "", NO_PLUGINS, &(Error){0});
    playback = playback_create(world, &save);
    playback_jump(playback, (TimeJump){TIME_JUMP_TO, .ticks = 30});
    play(playback, 0);
    assert_int_equal(hash_past(world), early);
    play(playback, 1401);
    assert_int_equal(hash_past(world), late);
    assert_string_equal(name_of(world, GRAZER), "O'Hara ムシ");
    assert_true(names_find(&world->past.names, GRAZER + 1)->is_favorite);
    save_clear(&save);
    playback_destroy(playback);
    world_destroy(world);
}

TEST(a_trace_has_the_parent_and_the_shade_where_there_is_one) {
    Stage *stage = stage_open_with((WorldConfig){walled(512, 512), 1, timeless_rules()});
    stage_put(stage, 100, 100, PLANT(.store = 10));
    const BodyId child = bear(stage, stage_put(stage, 200, 100, GRUB), &(Dice){1});
    stage_body(stage, child)->shade = SHADE_DARK;
    for (int32_t has_shades = 1; has_shades >= 0; has_shades--) {
        stage->world->rules.blending = stage->world->rules.shade_change = has_shades;
        char text[1024] = "";
        FILE *file = fmemopen(text, sizeof text, "w");
        csv_write_trace(file, stage->world);
        fclose(file);
        assert_mentions(text, ",growing,50,,\n0,2,");
        assert_mentions(text, has_shades ? ",idle,50,,1\n0,3," : ",idle,50,,\n0,3,");
        assert_mentions(text, has_shades ? ",idle,50,2,2\n" : ",idle,50,2,\n");
    }
    stage_close(stage);
}

static void deaths_are_merged_in_by_id_and_one_that_has_come_round_replaces_the_old(void **state) {
    (void)state;
    static const Death EARLIER[] = {{.life.id = 2}, {.life.id = 4}, {.life.id = 6}};
    static const Death LATER[] = {
        {.life.id = 1}, {.life = {4, .age = 9}}, {.life.id = 5}, {.life.id = 7}};
    static const BodyId IDS[] = {1, 2, 4, 5, 6, 7};
    Past past = {0};
    lives_add(&past, EARLIER, COUNT_OF(EARLIER));
    lives_add(&past, LATER, COUNT_OF(LATER));
    assert_int_equal(past.lives.count, COUNT_OF(IDS));
    for (int32_t i = 0; i < COUNT_OF(IDS); i++) {
        assert_int_equal(past.lives.items[i].id, IDS[i]);
    }
    assert_int_equal(lives_find(&past, 4)->age, 9);
    free(past.lives.items);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dropped_animals_get_names_that_nothing_else_has_and_plants_use_none),
        cmocka_unit_test(a_name_is_one_line_of_any_text),
        cmocka_unit_test(when_names_run_out_the_dead_lose_theirs_first_and_a_favorite_never_does),
        cmocka_unit_test(a_life_goes_on_record_with_its_meals_its_young_and_its_end),
        cmocka_unit_test(the_heir_is_the_nearest_descendant_or_else_a_sibling),
        cmocka_unit_test(pruning_bounds_the_records_and_keeps_every_count_of_descendants),
        cmocka_unit_test(a_large_world_records_only_the_lines_that_have_a_name),
        cmocka_unit_test(a_name_in_a_large_world_takes_in_the_living_grandchildren),
        cmocka_unit_test(the_past_is_saved_rewinds_and_replays_on_any_threads),
        cmocka_unit_test(deaths_are_merged_in_by_id_and_one_that_has_come_round_replaces_the_old),
        cmocka_unit_test(a_trace_has_the_parent_and_the_shade_where_there_is_one),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
