/* The figures that follow from traits and sizes, against those measured on the 2008 game. */
#include "support/csv.h"
#include "support/stage.h"

TEST(traits) {
    const Rules classic = rules_preset(PRESET_CLASSIC);
    Csv csv = csv_open("traits.csv");
    while (csv_next(&csv)) {
        const uint8_t p = (uint8_t)csv_int(&csv, "points");
        /* Single precision cost the original 1 in these two rows, and we do not copy that. */
        const int32_t accident = p == 53 || p == 59;
        for (Diet diet = DIET_HERBIVORE; diet <= DIET_CARNIVORE; diet++) {
            const bool meat = diet == DIET_CARNIVORE;
            Body body = role_body((Role){.diet = diet, .store = p});
            csv_expect(&csv, "energy_per_radius", body_store(&body) / 11.0);
            body = role_body((Role){.diet = diet, .bite = p});
            csv_expect(&csv, "bite_per_radius", body_bite(&body) / 11.0 - accident);
            body = role_body((Role){.diet = diet, .attack = p});
            csv_expect(&csv, meat ? "carn_attack_per_radius" : "herb_attack_per_radius",
                       body_roll_ceiling(&classic, &body, TRAIT_ATTACK) / 11.0);
            body = role_body((Role){.diet = diet, .defense = p});
            csv_expect(&csv, meat ? "carn_defence_per_radius" : "herb_defence_per_radius",
                       body_roll_ceiling(&classic, &body, TRAIT_DEFENSE) / 11.0);
            body = role_body((Role){.diet = diet, .speed = p});
            csv_expect(&csv, "top_speed", body_top_speed(&body) - accident);
            body = role_body((Role){.diet = diet, .camouflage = p});
            csv_expect(&csv, "hide_odds", body_hide_odds(&body));
            body = role_body((Role){.diet = diet, .sight = p});
            csv_expect(&csv, "sight_cells", body_sight(&body));
        }
    }
    csv_close(&csv, 101);
}

static void expect_life_figures(const Csv *csv, const Species *species) {
    const Body newborn = body_newborn(species);
    const Body adult = body_adult(species);
    csv_expect(csv, "adult_radius", adult.radius);
    csv_expect(csv, "lifespan", body_lifespan(&newborn));
    csv_expect(csv, "growth_wait", newborn.growth_wait);
    csv_expect(csv, "breed_wait", body_full_breed_wait(&adult));
    csv_expect(csv, "birth_morsels", newborn.morsels);
    csv_expect(csv, "adult_morsels", adult.morsels);
}

TEST(animal_sizes) {
    Csv csv = csv_open("animal_sizes.csv");
    while (csv_next(&csv)) {
        const Diet diet = csv_int(&csv, "carnivore") ? DIET_CARNIVORE : DIET_HERBIVORE;
        const Species species = role_species((Role){.diet = diet, .size = csv_int(&csv, "size")});
        expect_life_figures(&csv, &species);
        csv_expect(&csv, "birth_radius", body_newborn(&species).radius);
    }
    csv_close(&csv, 36);
}

/* A plant's height is its radius, so we keep no other. */
TEST(plants) {
    Csv csv = csv_open("plants.csv");
    while (csv_next(&csv)) {
        const Species species = role_species(
            PLANT(.size = csv_int(&csv, "size"), .store = (uint8_t)csv_int(&csv, "energy_pts")));
        const Body newborn = body_newborn(&species);
        expect_life_figures(&csv, &species);
        csv_expect(&csv, "energy_per_radius", body_store(&newborn) / 11.0);
        csv_expect(&csv, "birth_energy", newborn.energy);
        csv_expect(&csv, "birth_height", newborn.radius);
        csv_expect(&csv, "adult_height", body_adult(&species).radius);
    }
    csv_close(&csv, 72);
}

TEST(cell_radius) {
    Csv csv = csv_open("cell_radius.csv");
    while (csv_next(&csv)) {
        csv_expect(&csv, "cell_radius", cell_radius_of(csv_int(&csv, "radius")));
    }
    csv_close(&csv, 14);
}

TEST(energy_states) {
    static const char *const STATES[] = {"dead", "deterioration", "hungry", "normal", "full"};
    Csv csv = csv_open("energy_states.csv");
    while (csv_next(&csv)) {
        const Species species =
            role_species(HERBIVORE(.size = 48, .store = (uint8_t)csv_int(&csv, "energy_pts")));
        Body body = body_newborn(&species);
        csv_expect(&csv, "birth_energy", body.energy);
        body.radius = (uint8_t)csv_int(&csv, "radius");
        body.energy = 0;
        body_gain(&body, csv_real(&csv, "energy_offered"));
        csv_expect(&csv, "energy_stored", body.energy);
        csv_expect_text(&csv, "state", STATES[body_energy_state(&body)]);
    }
    csv_close(&csv, 340);
}

TEST(move_cost) {
    Csv csv = csv_open("move_cost.csv");
    while (csv_next(&csv)) {
        const Body body = role_body(HERBIVORE(.size = 48, .radius = csv_int(&csv, "radius")));
        const double distance = point_length(csv_point(&csv, "dx", "dy"));
        csv_expect(&csv, "distance", distance);
        csv_expect(&csv, "energy", body_move_cost(&body, csv_int(&csv, "speed"), distance));
    }
    csv_close(&csv, 226);
}

/* Nothing casts shade, so 200 of the 201 levels never occur. The row for full light does. */
TEST(light_energy) {
    Stage *stage = stage_open(256);
    const BodyId plant = stage_put(stage, 128, 128, PLANT(.store = 100));
    const double after_upkeep = stage_body(stage, plant)->energy - 11;
    stage_step(stage, 1);

    int32_t compared = 0;
    Csv csv = csv_open("light_energy.csv");
    while (csv_next(&csv)) {
        if (csv_int(&csv, "light_percent") == 100) {
            csv_expect(&csv, "energy_gained", stage_body(stage, plant)->energy - after_upkeep);
            compared++;
        }
    }
    csv_close(&csv, 201);
    assert_int_equal(compared, 1);
    stage_close(stage);
}

TEST(adjacency) {
    const Space space = walled(1024, 1024);
    Csv csv = csv_open("adjacency.csv");
    while (csv_next(&csv)) {
        Body a = role_body(HERBIVORE(.size = 48, .radius = csv_int(&csv, "radius_a")));
        Body b = role_body(HERBIVORE(.size = 48, .radius = csv_int(&csv, "radius_b")));
        a.position = csv_point(&csv, "ax", "ay");
        b.position = csv_point(&csv, "bx", "by");
        const int32_t gap = body_gap(&space, &a, &b);
        csv_expect(&csv, "within_0", gap <= 0);
        csv_expect(&csv, "within_1", gap <= 1);
        csv_expect(&csv, "within_3", gap <= 3);
    }
    csv_close(&csv, 1083);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(traits),        cmocka_unit_test(animal_sizes),
        cmocka_unit_test(plants),        cmocka_unit_test(cell_radius),
        cmocka_unit_test(energy_states), cmocka_unit_test(move_cost),
        cmocka_unit_test(light_energy),  cmocka_unit_test(adjacency),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
