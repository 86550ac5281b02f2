/* Attacks and defenses. Newborns are hungry, so they never heal, and 2090 wounds kill them. */
#include "support/stage.h"

enum { FATAL = 190 * 11 };

static Stage *open_ring(uint64_t seed) {
    return stage_open_with((WorldConfig){walled(512, 512), seed, plain_rules()});
}

static uint32_t outcome_at(Point point, Role target) {
    Stage *stage = open_ring(1);
    const BodyId me = stage_put(stage, 207, 200, CARNIVORE());
    const BodyId foe = stage_put(stage, point.x, point.y, target);
    stage_order(stage, me, ATTACK(foe));
    stage_step(stage, 1);
    assert_int_equal(stage_body(stage, foe)->wounds, stage_events(stage, me)->damage);
    const uint32_t heard = stage_events(stage, me)->happened | stage_events(stage, foe)->happened;
    stage_close(stage);
    return heard;
}

TEST(an_attack_reaches_across_one_empty_cell) {
    const uint32_t hit = EVENT_ATTACK_DONE | EVENT_ATTACKED;
    const uint32_t missed = EVENT_ATTACK_DONE | EVENT_TARGET_ESCAPED;
    assert_int_equal(outcome_at((Point){255, 255}, HERBIVORE()), hit);
    assert_int_equal(outcome_at((Point){152, 200}, HERBIVORE()), hit);
    assert_int_equal(outcome_at((Point){256, 200}, HERBIVORE()), missed);
    assert_int_equal(outcome_at((Point){200, 151}, HERBIVORE()), missed);
    assert_int_equal(outcome_at((Point){263, 200}, HERBIVORE(.size = 48, .radius = 17)), hit);
    assert_int_equal(outcome_at((Point){264, 200}, HERBIVORE(.size = 48, .radius = 17)), missed);
    assert_int_equal(outcome_at((Point){240, 200}, HERBIVORE(.dead = true)), EVENT_ATTACK_DONE);
}

TEST(a_target_that_has_left_the_world_has_escaped) {
    Stage *stage = open_ring(1);
    const BodyId me = stage_put(stage, 200, 200, CARNIVORE());
    const BodyId corpse = stage_put(stage, 240, 200, HERBIVORE(.dead = true));
    stage_body(stage, corpse)->rot = 60;
    stage_order(stage, me, ATTACK(corpse));
    stage_step(stage, 1);
    assert_int_equal(stage_events(stage, me)->happened, EVENT_ATTACK_DONE | EVENT_TARGET_ESCAPED);
    stage_close(stage);
}

static int32_t wounds_from_blows(int32_t attack_worth, int32_t defense_worth, uint8_t attack,
                                 uint8_t defense) {
    Stage *stage = open_ring(1);
    stage->world->rules.attack_worth = attack_worth;
    stage->world->rules.defense_worth = defense_worth;
    const BodyId me = stage_put(stage, 200, 200, CARNIVORE(.attack = attack));
    const BodyId foe = stage_put(stage, 240, 200, HERBIVORE(.defense = defense));
    int32_t wounds = 0;
    for (int32_t i = 0; i < 20; i++) {
        stage_order(stage, me, ATTACK(foe));
        stage_order(stage, foe, DEFEND(me));
        stage_step(stage, 1);
        wounds += stage_body(stage, foe)->wounds;
        stage_body(stage, foe)->wounds = 0;
    }
    stage_close(stage);
    return wounds;
}

TEST(the_settings_say_what_a_point_of_attack_or_defense_is_worth) {
    const int32_t classic = wounds_from_blows(25, 25, 80, 96);
    assert_int_equal(wounds_from_blows(50, 60, 40, 40), classic);
    assert_true(wounds_from_blows(18, 25, 80, 96) < classic);
    assert_true(wounds_from_blows(25, 60, 80, 96) < classic);
}

TEST(without_hungry_attacks_a_herbivore_can_only_hit_back) {
    Stage *stage = open_ring(1);
    stage->world->rules.hungry_attacks = false;
    const BodyId grazer = stage_put(stage, 200, 200, HERBIVORE(.fill = 0.3));
    const BodyId hunter = stage_put(stage, 240, 200, CARNIVORE());
    assert_int_equal(stage_try(stage, grazer, ATTACK(hunter)), REFUSED_BY_RULES);
    assert_int_equal(stage_try(stage, hunter, ATTACK(grazer)), ACCEPTED);
    assert_int_equal(stage_try(stage, grazer, ATTACK(hunter)), ACCEPTED);
    assert_int_equal(stage_try(stage, grazer, ATTACK(hunter)), REFUSED_BY_RULES);
    stage_close(stage);
}

TEST(blows_land_before_anybody_moves) {
    Stage *stage = open_ring(1);
    const BodyId me = stage_put(stage, 200, 200, CARNIVORE());
    const BodyId foe = stage_put(stage, 248, 200, HERBIVORE(.speed = 50));
    stage_order(stage, foe, MOVE(500, 200, 40));
    stage_order(stage, me, ATTACK(foe));
    stage_step(stage, 1);
    assert_true(events_have_attacker(stage_events(stage, foe), me));
    assert_point(stage_body(stage, foe)->position, 288, 200);
    stage_close(stage);
}

typedef enum { GUARD_NONE, GUARD_ATTACKER, GUARD_OTHER } Guard;

typedef struct {
    int32_t least, most;
    double mean, harmless;
} Blows;

static Blows trade_blows(Role attacker, Role defender, Guard guard) {
    enum { ROUNDS = 20000 };
    Stage *stage = open_ring(7);
    const BodyId me = stage_put(stage, 200, 200, attacker);
    const BodyId foe = stage_put(stage, 240, 200, defender);
    const BodyId other = stage_put(stage, 280, 200, CARNIVORE(.dead = true));
    Blows blows = {.least = INT32_MAX};
    for (int32_t i = 0; i < ROUNDS; i++) {
        FOR_EACH_BODY(body, stage->world, ANIMALS) {
            body->age = body->wounds = body->rot = 0;
            body->energy = body_is_alive(body) ? 100 : 0;
        }
        stage_order(stage, me, ATTACK(foe));
        if (guard != GUARD_NONE) {
            stage_order(stage, foe, DEFEND(guard == GUARD_ATTACKER ? me : other));
        }
        stage_step(stage, 1);
        const int32_t damage = stage_events(stage, me)->damage;
        assert_true(events_have_attacker(stage_events(stage, foe), me));
        blows.least = int_min(blows.least, damage);
        blows.most = int_max(blows.most, damage);
        blows.mean += (double)damage / ROUNDS;
        blows.harmless += damage == 0 ? 1.0 / ROUNDS : 0;
    }
    stage_close(stage);
    return blows;
}

TEST(an_attack_rolls_from_0_to_just_under_its_ceiling) {
    const Blows weak = trade_blows(HERBIVORE(), HERBIVORE(), GUARD_NONE);
    assert_int_equal(weak.least, 0);
    assert_int_equal(weak.most, 50 * 11 - 1);
    assert_between(weak.mean, 270, 279);
    const Blows strong = trade_blows(CARNIVORE(.attack = 8, .radius = 13), HERBIVORE(), GUARD_NONE);
    assert_int_equal(strong.most, 104 * 13 - 1);
}

/* For even rolls below a and d, with a <= d, the mean is a * a / 6d and a / 2d of blows hurt. */
TEST(a_defense_works_only_against_the_attacker_that_it_names) {
    const Role defender = HERBIVORE(.defense = 100, .radius = 13); /* d = 975, a = 550 */
    const Blows guarded = trade_blows(HERBIVORE(), defender, GUARD_ATTACKER);
    assert_between(guarded.mean, 49, 54);
    assert_between(guarded.harmless, 0.705, 0.73);
    assert_between(trade_blows(HERBIVORE(), defender, GUARD_OTHER).mean, 270, 279);
}

TEST(a_kill_caps_the_wounds_and_reports_the_whole_roll) {
    Stage *stage = open_ring(1);
    const BodyId me = stage_put(stage, 200, 200, CARNIVORE());
    const BodyId foe = stage_put(stage, 240, 200, HERBIVORE());
    stage_body(stage, foe)->wounds = FATAL - 1;
    stage_order(stage, me, ATTACK(foe));
    stage_order(stage, foe, MOVE(400, 200, 5));
    stage_step(stage, 1);
    assert_int_equal(stage_events(stage, me)->happened, EVENT_ATTACK_DONE | EVENT_TARGET_KILLED);
    assert_true(stage_events(stage, me)->damage > 1);
    assert_near(stage_body(stage, me)->energy, 220 - 0.011);

    const Body *corpse = stage_body(stage, foe);
    assert_int_equal(corpse->state, BODY_CORPSE);
    assert_int_equal(corpse->cause, CAUSE_KILLED);
    assert_int_equal(corpse->wounds, FATAL);
    assert_int_equal(corpse->morsels, 275);
    assert_int_equal(corpse->rot, 0);
    assert_point(corpse->position, 240, 200);
    assert_int_equal(stage_events(stage, foe)->happened, 0);
    stage_close(stage);
}

TEST(the_dead_do_not_strike_and_either_may_strike_first) {
    int32_t elder_wins = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        Stage *stage = open_ring(seed);
        const BodyId elder = stage_put(stage, 200, 200, CARNIVORE());
        const BodyId younger = stage_put(stage, 240, 200, CARNIVORE());
        stage_body(stage, elder)->wounds = stage_body(stage, younger)->wounds = FATAL - 1;
        stage_order(stage, elder, ATTACK(younger));
        stage_order(stage, younger, ATTACK(elder));
        stage_step(stage, 1);
        assert_int_equal(world_corpse_count(stage->world), 1);
        elder_wins += body_is_alive(stage_body(stage, elder));
        stage_close(stage);
    }
    assert_between(elder_wins, 450, 550);
}

TEST(a_surrounded_animal_hears_of_every_attacker) {
    Stage *stage = open_ring(1);
    const BodyId me = stage_put(stage, 200, 200, HERBIVORE(.size = 48, .radius = 24));
    for (int32_t i = 0; i < 9; i++) {
        if (i != 4) {
            const BodyId foe = stage_put(stage, 144 + i % 3 * 56, 144 + i / 3 * 56, HERBIVORE());
            stage_order(stage, foe, ATTACK(me));
        }
    }
    stage_step(stage, 1);
    assert_int_equal(stage_events(stage, me)->attacker_count, 8);
    int32_t damage = 0;
    for (BodyId foe = me + 1; foe <= me + 8; foe++) {
        assert_true(events_have_attacker(stage_events(stage, me), foe));
        damage += stage_events(stage, foe)->damage;
    }
    assert_int_equal(stage_body(stage, me)->wounds, damage);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_attack_reaches_across_one_empty_cell),
        cmocka_unit_test(a_target_that_has_left_the_world_has_escaped),
        cmocka_unit_test(the_settings_say_what_a_point_of_attack_or_defense_is_worth),
        cmocka_unit_test(without_hungry_attacks_a_herbivore_can_only_hit_back),
        cmocka_unit_test(blows_land_before_anybody_moves),
        cmocka_unit_test(an_attack_rolls_from_0_to_just_under_its_ceiling),
        cmocka_unit_test(a_defense_works_only_against_the_attacker_that_it_names),
        cmocka_unit_test(a_kill_caps_the_wounds_and_reports_the_whole_roll),
        cmocka_unit_test(the_dead_do_not_strike_and_either_may_strike_first),
        cmocka_unit_test(a_surrounded_animal_hears_of_every_attacker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
