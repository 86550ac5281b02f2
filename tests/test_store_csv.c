#include "sim/core/setup.h"
#include "store/csv.h"
#include "support/unit.h"

#include <stdlib.h>

static World *create_world(void) {
    Rules rules = rules_preset(PRESET_LIVING);
    rules.longevity = 100;
    return world_create(&(WorldConfig){.space.size = {256, 256}, .rules = rules});
}

static int32_t add_species(World *world, const char *name, Diet diet) {
    const Species species = species_default(name, diet);
    return world_add_species(world, &species);
}

static void place(World *world, int32_t species, Point point, int32_t age) {
    Error error;
    const Population one = {.species = species, .age = age, .placed = true, .point = point};
    assert_true(world_populate(world, &one, &error));
}

static void expect_rows(void (*write)(FILE *, const World *), const World *world,
                        const char *rows) {
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    write(file, world);
    fclose(file);
    assert_string_equal(text, rows);
    free(text);
}

TEST(the_trace_is_in_order_of_id) {
    World *world = create_world();
    place(world, add_species(world, "Ant", DIET_HERBIVORE), (Point){40, 48}, 0);
    place(world, add_species(world, "Moss", DIET_PLANT), (Point){120, 128}, 0);
    expect_rows(csv_write_trace, world,
                "0,1,Ant,1,40,48,11,220.000000,0,275,0,idle,50,,1\n"
                "0,2,Moss,1,120,128,11,220.000000,0,550,0,growing,50,,\n");
    world_destroy(world);
}

TEST(the_census_keeps_a_running_total_of_deaths) {
    enum { LIFESPAN = 650 };
    World *world = create_world();
    const int32_t ant = add_species(world, "Ant", DIET_HERBIVORE);
    place(world, ant, (Point){40, 40}, LIFESPAN);
    place(world, ant, (Point){120, 40}, LIFESPAN - 1);
    world_step(world);
    expect_rows(csv_write_census, world, "1,Ant,herbivore,1,0,1\n");
    world_step(world);
    expect_rows(csv_write_census, world, "2,Ant,herbivore,0,0,2\n");
    world_destroy(world);
}

TEST(names_stay_single_fields_of_text) {
    World *world = create_world();
    add_species(world, "草 a-b", DIET_PLANT);
    add_species(world, "a, \"b\"", DIET_PLANT);
    add_species(world, "=1+1", DIET_PLANT);
    add_species(world, "+1", DIET_PLANT);
    add_species(world, "-1", DIET_PLANT);
    add_species(world, "@a", DIET_PLANT);
    expect_rows(csv_write_census, world,
                "0,草 a-b,plant,0,0,0\n"
                "0,\"a, \"\"b\"\"\",plant,0,0,0\n"
                "0,\"'=1+1\",plant,0,0,0\n"
                "0,\"'+1\",plant,0,0,0\n"
                "0,\"'-1\",plant,0,0,0\n"
                "0,\"'@a\",plant,0,0,0\n");
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_trace_is_in_order_of_id),
        cmocka_unit_test(the_census_keeps_a_running_total_of_deaths),
        cmocka_unit_test(names_stay_single_fields_of_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
