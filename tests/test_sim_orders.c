/* Placing orders: the refusals and their order, order numbers, events and antennas. */
#include "support/stage.h"

/* Each case has every later fault as well, so these show which refusal comes first. */
TEST(move_refusals) {
    Stage *stage = stage_open(256);
    const BodyId me = stage_put(stage, 128, 128, HERBIVORE(.speed = 10));
    assert_int_equal(stage_try(stage, me, MOVE(-1, 0, 1)), REFUSED_TOO_SLOW);
    assert_int_equal(stage_try(stage, me, MOVE(-1, 0, 16)), REFUSED_TOO_FAST);
    const Point outside[] = {{-1, 9}, {9, -1}, {256, 9}, {9, 256}, {INT32_MIN, INT32_MAX}};
    for (int32_t i = 0; i < COUNT_OF(outside); i++) {
        assert_int_equal(stage_try(stage, me, MOVE(outside[i].x, outside[i].y, 2)),
                         REFUSED_OUTSIDE);
    }
    assert_point(stage_body(stage, me)->position, 128, 128);
    assert_int_equal(stage_try(stage, me, MOVE(255, 255, 15)), ACCEPTED);
    assert_int_equal(stage_try(stage, me, MOVE(0, 0, 2)), ACCEPTED);
    stage_close(stage);
}

TEST(attack_and_defense_refusals) {
    Stage *stage = stage_open(512);
    const BodyId me = stage_put(stage, 128, 128, CARNIVORE(.fill = 1));
    const BodyId plant = stage_put(stage, 168, 128, PLANT());
    const BodyId far_kin = stage_put(stage, 480, 480, CARNIVORE());
    assert_int_equal(stage_try(stage, me, ATTACK(NOBODY)), REFUSED_NO_TARGET);
    assert_int_equal(stage_try(stage, me, ATTACK(plant)), REFUSED_NO_TARGET);
    assert_int_equal(stage_try(stage, me, ATTACK(me)), REFUSED_SELF);
    assert_int_equal(stage_try(stage, me, ATTACK(far_kin)), ACCEPTED);
    assert_int_equal(stage_try(stage, me, DEFEND(NOBODY)), REFUSED_NO_TARGET);
    assert_int_equal(stage_try(stage, me, DEFEND(plant)), REFUSED_NO_TARGET);
    assert_int_equal(stage_try(stage, me, DEFEND(far_kin)), ACCEPTED);
    stage_close(stage);
}

TEST(a_fed_herbivore_strikes_only_who_struck_it_last_tick) {
    Stage *stage = stage_open(256);
    const BodyId fed = stage_put(stage, 128, 128, HERBIVORE(.fill = 0.6));
    const BodyId hungry = stage_put(stage, 168, 128, HERBIVORE());
    const BodyId bystander = stage_put(stage, 88, 128, HERBIVORE());
    assert_int_equal(stage_try(stage, fed, ATTACK(hungry)), REFUSED_UNPROVOKED);
    assert_int_equal(stage_try(stage, hungry, ATTACK(fed)), ACCEPTED);
    stage_order(stage, hungry, ATTACK(fed));
    assert_int_equal(stage_try(stage, fed, ATTACK(bystander)), REFUSED_UNPROVOKED);
    assert_int_equal(stage_try(stage, fed, ATTACK(hungry)), ACCEPTED);
    assert_int_equal(stage_try(stage, fed, ATTACK(hungry)), REFUSED_UNPROVOKED);
    stage_close(stage);
}

TEST(eat_refusals) {
    Stage *stage = stage_open(512);
    const BodyId me = stage_put(stage, 200, 200, CARNIVORE(.fill = 1));
    const BodyId gap_6 = stage_put(stage, 288, 200, PLANT());
    const BodyId gap_5 = stage_put(stage, 200, 280, PLANT());
    const BodyId gap_1 = stage_put(stage, 152, 240, PLANT());
    const BodyId plant = stage_put(stage, 160, 160, PLANT());
    const BodyId living = stage_put(stage, 240, 200, HERBIVORE(.camouflage = 100));
    const BodyId corpse = stage_put(stage, 240, 160, CARNIVORE(.dead = true));
    assert_int_equal(stage_try(stage, me, EAT(NOBODY)), REFUSED_NO_TARGET);
    assert_int_equal(stage_try(stage, me, EAT(gap_6)), REFUSED_FULL);
    stage_body(stage, me)->energy = 440; /* the most that is not full */
    assert_int_equal(stage_try(stage, me, EAT(gap_6)), REFUSED_OUT_OF_SIGHT);
    assert_int_equal(stage_try(stage, me, EAT(999)), REFUSED_OUT_OF_SIGHT);
    assert_int_equal(stage_try(stage, me, EAT(gap_5)), REFUSED_NOT_TOUCHING);
    assert_int_equal(stage_try(stage, me, EAT(gap_1)), REFUSED_NOT_TOUCHING);
    assert_int_equal(stage_try(stage, me, EAT(plant)), REFUSED_WRONG_FOOD);
    assert_int_equal(stage_try(stage, me, EAT(living)), REFUSED_STILL_ALIVE);
    assert_int_equal(stage_try(stage, me, EAT(corpse)), ACCEPTED);
    assert_int_equal(stage_try(stage, living, EAT(me)), REFUSED_WRONG_FOOD);
    assert_int_equal(stage_try(stage, living, EAT(corpse)), REFUSED_WRONG_FOOD);
    stage_close(stage);
}

TEST(breed_refusals) {
    static const char DNA[8001];
    Stage *stage = stage_open(256);
    const BodyId me = stage_put(stage, 128, 128, HERBIVORE(.radius = 12));
    Body *body = stage_body(stage, me);
    body->breed_wait = 50;
    body->incubation = 0;
    assert_int_equal(stage_try(stage, me, BREED(DNA, 8001)), REFUSED_ALREADY_BREEDING);
    body->incubation = INCUBATION_NONE;
    assert_int_equal(stage_try(stage, me, BREED(DNA, 8001)), REFUSED_NOT_ADULT);
    body->radius = 13;
    assert_int_equal(stage_try(stage, me, BREED(DNA, 8001)), REFUSED_NOT_FED);
    body->energy = 300;
    body->breed_wait = 1;
    assert_int_equal(stage_try(stage, me, BREED(DNA, 8001)), REFUSED_TOO_SOON);
    assert_int_equal(stage_try(stage, me, BREED(DNA, 8001)), REFUSED_DNA_TOO_LONG);
    stage_order(stage, me, BREED(DNA, 8000));
    assert_int_equal(stage_try(stage, me, BREED(NULL, 0)), REFUSED_ALREADY_BREEDING);
    stage_close(stage);
}

TEST(all_kinds_of_order_share_a_tick_and_a_numbering) {
    Stage *stage = stage_open(512);
    const BodyId me = stage_put(stage, 128, 128, CARNIVORE(.store = 20, .radius = 13, .fill = 0.7));
    const BodyId foe = stage_put(stage, 168, 128, CARNIVORE());
    const BodyId corpse = stage_put(stage, 88, 128, HERBIVORE(.dead = true));
    assert_int_equal(stage_try(stage, me, MOVE(0, 0, 1)), REFUSED_TOO_SLOW); /* takes no number */
    stage_order(stage, me, DEFEND(foe));
    stage_order(stage, me, MOVE(128, 133, 5));
    stage_order(stage, me, BREED(NULL, 0));
    stage_order(stage, me, EAT(corpse));
    stage_order(stage, me, ATTACK(foe));
    stage_order(stage, foe, DEFEND(me));
    stage_step(stage, 1);

    const Events *events = stage_events(stage, me);
    assert_int_equal(events->happened,
                     EVENT_DEFENSE_DONE | EVENT_ARRIVED | EVENT_EAT_DONE | EVENT_ATTACK_DONE);
    assert_int_equal(events->defense.number, 0);
    assert_int_equal(events->defense.target, foe);
    assert_int_equal(events->move.number, 1);
    assert_point(events->move.destination, 128, 133);
    assert_int_equal(events->bite.number, 3);
    assert_int_equal(events->bite.target, corpse);
    assert_int_equal(events->attack.number, 4);
    assert_int_equal(events->attack.target, foe);
    assert_int_equal(stage_events(stage, foe)->defense.number, 0);

    stage_step(stage, 1);
    assert_int_equal(stage_events(stage, me)->happened, 0);
    stage_step(stage, 10);
    assert_int_equal(stage_events(stage, me)->happened, EVENT_GAVE_BIRTH);
    assert_int_equal(stage_events(stage, me)->breed_order, 2);
    stage_close(stage);
}

TEST(the_last_order_of_a_kind_counts) {
    Stage *stage = stage_open(256);
    const BodyId me = stage_put(stage, 128, 128, CARNIVORE());
    const BodyId first = stage_put(stage, 168, 128, HERBIVORE());
    const BodyId last = stage_put(stage, 88, 128, HERBIVORE());
    stage_order(stage, me, ATTACK(first));
    stage_order(stage, me, ATTACK(last));
    stage_order(stage, me, MOVE(128, 0, 5));
    stage_order(stage, me, STOP);
    stage_order(stage, me, MOVE(128, 255, 4));
    assert_int_equal(stage_try(stage, me, MOVE(128, 0, 99)), REFUSED_TOO_FAST);
    assert_point(stage_body(stage, me)->position, 128, 132);
    assert_false(events_have(stage_events(stage, first), EVENT_ATTACKED));
    assert_true(events_have(stage_events(stage, last), EVENT_ATTACKED));
    stage_close(stage);
}

typedef struct {
    int32_t turns;
    uint32_t heard;
    int32_t antennas_seen;
} Record;

static void keep_record(Turn *turn, void *context) {
    Record *record = context;
    record->turns++;
    record->heard = turn->animal->events.happened;
    record->antennas_seen = turn->survey.count > 0 ? turn->survey.sightings[0].body->antennas : -1;
}

TEST(a_brain_hears_each_event_once_and_the_dead_get_no_turn) {
    Record record = {0};
    Stage *stage = stage_open(256);
    const BodyId foe = stage_put(stage, 168, 128, CARNIVORE());
    stage_put(stage, 128, 128,
              HERBIVORE(.brain = {.think = keep_record, .context = &record}, .age = 647));
    stage_order(stage, foe, ATTACK(foe + 1));
    stage_step(stage, 1);
    assert_int_equal(record.heard, EVENT_BORN);
    stage_step(stage, 1);
    assert_int_equal(record.heard, EVENT_ATTACKED);
    stage_step(stage, 1);
    assert_int_equal(record.heard, 0);
    stage_step(stage, 10);
    assert_int_equal(record.turns, 4);
    stage_close(stage);
}

TEST(antennas_show_from_the_next_tick) {
    Record record = {0};
    Stage *stage = stage_open(256);
    const BodyId sender = stage_put(stage, 168, 128, HERBIVORE());
    stage_put(stage, 128, 128, HERBIVORE(.brain = {.think = keep_record, .context = &record}));
    stage_order(stage, sender, SIGNAL(99));
    stage_step(stage, 1);
    assert_int_equal(record.antennas_seen, 0);
    stage_order(stage, sender, SIGNAL(100));
    stage_order(stage, sender, SIGNAL(-1));
    stage_step(stage, 1);
    assert_int_equal(record.antennas_seen, 99);
    stage_step(stage, 1);
    assert_int_equal(record.antennas_seen, 99);
    assert_near(stage_body(stage, sender)->energy, 220 - 3 * 0.011);
    stage_close(stage);
}

static void roll_dice(Turn *turn, void *context) {
    int32_t *tally = context;
    for (int32_t i = 0; i < 30; i++) {
        const int32_t roll = turn_random(turn, -1, 1);
        assert_in_range(roll + 1, 0, 2);
        tally[roll + 1]++;
    }
}

TEST(a_brains_dice_are_even_and_the_same_in_the_same_world) {
    int32_t tallies[2][3] = {{0}};
    for (int32_t i = 0; i < 2; i++) {
        Stage *stage = stage_open(256);
        stage_put(stage, 128, 128, HERBIVORE(.brain = {.think = roll_dice, .context = tallies[i]}));
        stage_step(stage, 30);
        stage_close(stage);
    }
    assert_memory_equal(tallies[0], tallies[1], sizeof tallies[0]);
    for (int32_t face = 0; face < 3; face++) {
        assert_in_range(tallies[0][face], 250, 350);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_brains_dice_are_even_and_the_same_in_the_same_world),
        cmocka_unit_test(move_refusals),
        cmocka_unit_test(attack_and_defense_refusals),
        cmocka_unit_test(a_fed_herbivore_strikes_only_who_struck_it_last_tick),
        cmocka_unit_test(eat_refusals),
        cmocka_unit_test(breed_refusals),
        cmocka_unit_test(all_kinds_of_order_share_a_tick_and_a_numbering),
        cmocka_unit_test(the_last_order_of_a_kind_counts),
        cmocka_unit_test(a_brain_hears_each_event_once_and_the_dead_get_no_turn),
        cmocka_unit_test(antennas_show_from_the_next_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
