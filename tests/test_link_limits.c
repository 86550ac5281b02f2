/* The table of limits in docs/link.md, to the last unit. That needs a clock that the test sets, so
 * there is no broker here. */
#include "base/utf8.h"
#include "sim/core/setup.h"
#include "support/linked.h"
#include "support/scratch.h"
#include "support/unit.h"

/* With logins, all the worlds of one are one peer. With none, each world is a peer. */
static PeerId anns(int32_t world) {
    return (PeerId){(uint64_t)world % 8, "ann"};
}

static PeerId nameless(int32_t world) {
    return (PeerId){(uint64_t)world, ""};
}

static Species kind(int32_t number) {
    return still_species(message_format("Kind %d", number).text);
}

static Decline bring(Site *site, PeerId from, int32_t number) {
    const Species species = kind(number);
    return stranger_deliver(&from, site, newborn_parcel(&species));
}

/* As if it had played for long enough that no rate stands in the way. */
static Site *rested(Site *site) {
    site->link->ticks += 1000;
    return site;
}

static Decline hold(Site *site, PeerId from, Species species, uint64_t *claim) {
    return stranger_offer(&from, rested(site), newborn_parcel(&species), claim);
}

static void assert_rate(PeerId (*peer)(int32_t), int32_t burst, int32_t interval) {
    network_open(false);
    Site *site = site_join("Ash");
    int32_t sent = 0;
    while (sent < burst) {
        assert_int_equal(bring(site, peer(sent++), 0), WELCOME);
    }
    for (int32_t tick = 0; tick <= 3 * interval; tick++) {
        const bool is_due = tick > 0 && tick % interval == 0;
        assert_int_equal(bring(site, peer(sent++), 0), is_due ? WELCOME : DECLINE_BUSY);
        site_step(site, 1);
    }
    network_close();
}

TEST(one_peer_brings_8_and_then_one_in_25_ticks) {
    assert_rate(anns, 8, 25);
}

TEST(all_peers_bring_16_and_then_one_in_10_ticks) {
    assert_rate(nameless, 16, 10);
}

TEST(one_peer_has_32_recent_visitors_and_all_have_256) {
    network_open(false);
    Site *site = site_join("Ash");
    for (int32_t i = 0; i <= 32; i++) {
        assert_int_equal(bring(rested(site), anns(i), 0), i < 32 ? WELCOME : DECLINE_BUSY);
    }
    for (int32_t i = 32; i <= 256; i++) {
        assert_int_equal(bring(rested(site), nameless(i % 64), 0),
                         i < 256 ? WELCOME : DECLINE_BUSY);
    }
    timeline_apply(site->timeline, &(Command){.kind = COMMAND_REMOVE, .body = 1}, false);
    assert_int_equal(bring(rested(site), anns(0), 0), WELCOME);
    site->world->past.travel.visitors.items[0].since = -5999;
    assert_int_equal(bring(rested(site), anns(0), 0), DECLINE_BUSY);
    site->world->past.travel.visitors.items[0].since = -6000;
    assert_int_equal(bring(rested(site), anns(0), 0), WELCOME);
    network_close();
}

TEST(one_peer_has_12_species_and_all_have_128) {
    network_open(false);
    Site *site = site_join("Ash");
    for (int32_t i = 0; i < 11; i++) {
        assert_int_equal(bring(rested(site), anns(i), i), WELCOME);
    }
    uint64_t claim = 0;
    assert_int_equal(hold(site, anns(0), kind(11), &claim), WELCOME);
    assert_int_equal(bring(rested(site), anns(1), 12), DECLINE_TOO_MANY_SPECIES);
    stranger_release(&(PeerId){0, "ann"}, site, claim);
    assert_int_equal(site_count(site, "Kind 11"), 1);
    assert_int_equal(bring(rested(site), anns(1), 0), WELCOME);
    for (int32_t i = 12; i <= 128; i++) {
        assert_int_equal(bring(rested(site), nameless(i % 64), i),
                         i < 128 ? WELCOME : DECLINE_TOO_MANY_SPECIES);
    }
    network_close();
}

TEST(versions_that_race_for_one_place_get_no_more) {
    network_open(false);
    Site *site = site_join("Ash");
    for (int32_t i = 0; i < 12; i++) {
        assert_int_equal(bring(rested(site), anns(0), i), WELCOME);
    }
    assert_int_equal(bring(rested(site), nameless(1), 12), WELCOME);
    timeline_apply(site->timeline, &(Command){.kind = COMMAND_REMOVE, .body = 1}, false);
    timeline_apply(site->timeline, &(Command){.kind = COMMAND_REMOVE, .body = 13}, false);
    Species version = kind(12);
    version.color = 1;
    assert_int_equal(hold(site, anns(0), version, NULL), DECLINE_TOO_MANY_SPECIES);

    version = kind(0);
    uint64_t claims[4];
    for (version.color = 0; version.color < 4; version.color++) {
        assert_int_equal(hold(site, anns(0), version, &claims[version.color]), WELCOME);
    }
    for (int32_t i = 0; i < 4; i++) {
        stranger_release(&(PeerId){0, "ann"}, site, claims[i]);
    }
    assert_int_equal(world_species_count(site->world), 13);
    assert_int_equal(site_count(site, "Kind 0"), 4);
    network_close();
}

TEST(the_last_64_species_are_the_players) {
    network_open(false);
    World *world = meadow_of(2048);
    for (int32_t i = 0; i < 191; i++) {
        const Species species = kind(1000 + i);
        world_add_species(world, &species);
    }
    Site *site = site_create("Ash", "", world);
    site_link(site);
    assert_int_equal(bring(site, anns(0), 0), WELCOME);
    assert_int_equal(bring(site, nameless(1), 1), DECLINE_TOO_MANY_SPECIES);
    assert_int_equal(site_notices(site, "no room for more species"), 1);
    network_close();
}

TEST(one_peer_has_4_on_their_way_and_all_have_64_for_a_day) {
    network_open(false);
    Site *site = site_join("Ash");
    assert_int_equal(bring(site, anns(0), 0), WELCOME);
    for (int32_t i = 0; i <= 4; i++) {
        assert_int_equal(hold(site, anns(i), kind(0), NULL), i < 4 ? WELCOME : DECLINE_BUSY);
    }
    for (int32_t i = 4; i <= 64; i++) {
        assert_int_equal(hold(site, nameless(i), kind(0), NULL), i < 64 ? WELCOME : DECLINE_BUSY);
    }
    site->link->mailbox.inbox.items[9].since -= 23 * 60 * 60;
    assert_int_equal(hold(site, nameless(0), kind(0), NULL), DECLINE_BUSY);
    site->link->mailbox.inbox.items[9].since -= 61 * 60;
    assert_int_equal(hold(site, anns(5), kind(0), NULL), DECLINE_BUSY);
    assert_int_equal(hold(site, nameless(0), kind(0), NULL), WELCOME);
    assert_int_equal(site->status.inbox, 64);
    network_close();
}

TEST(one_peer_shows_8_worlds_and_all_show_128_and_no_other_sends_a_traveler) {
    network_open(false);
    Site *site = site_join("Ash");
    for (uint64_t i = 0; i < 9; i++) {
        stranger_appear(&(PeerId){i, "ann"}, false);
    }
    assert_int_equal(bring(site, (PeerId){8, "ann"}, 0), DECLINE_BUSY);
    assert_int_equal(site->status.peers.count, 8);
    for (uint64_t i = 0; i < 300; i++) {
        stranger_appear(&(PeerId){i, ""}, false);
    }
    assert_int_equal(bring(site, nameless(300), 0), DECLINE_BUSY);
    assert_true(site->status.peers.count == 128 && site->status.inbox == 0);
    network_close();
}

static int32_t count_answers(Network *network, Site *site, int32_t questions) {
    broker_messages_clear(&network->mail);
    for (int32_t i = 0; i < questions; i++) {
        stranger_say(&(PeerId){(uint64_t)i, "ann"}, site, (Packet){.kind = PACKET_RELEASE});
    }
    network_turn();
    return network->mail.count;
}

TEST(one_peer_is_heard_500_times_a_second) {
    Network *network = network_open(false);
    Site *site = site_join("Ash");
    const double flooded = (double)(int64_t)network->now + 1;
    network->now = flooded;
    assert_int_equal(count_answers(network, site, 2000), 500);
    assert_int_equal(bring(site, (PeerId){1, "bob"}, 0), WELCOME);
    network->now = flooded + 0.5;
    assert_int_equal(count_answers(network, site, 2000), 250);
    network_close();
}

TEST(one_logins_silent_worlds_do_not_fill_the_outbox) {
    network_open(false);
    Site *site = site_join("Ash");
    const Species species = kind(0);
    for (uint64_t i = 0; i < 8; i++) {
        stranger_appear(&(PeerId){i, "ann"}, true);
    }
    network_turn();
    for (int32_t i = 0; i < OUTBOX_SIZE; i++) {
        site_send(site, site_drop(site, &species), NULL);
    }
    assert_int_equal(site->status.outbox, 4);
    network_close();
}

TEST(a_crowd_of_peers_does_not_flood_the_notices) {
    network_open(false);
    Site *site = site_join("Ash");
    const int64_t before = site->status.notice_count;
    for (uint64_t i = 0; i < 300; i++) {
        stranger_say_bytes(&(PeerId){i, ""}, site, "junk", 4);
    }
    network_turn();
    assert_in_range(site->status.notice_count - before, 8, 12);
    network_close();
}

static void stand_on_teleporter(Site *site, const char *species) {
    const Point middle = point_add(site->world->teleporters.items[0].corner,
                                   (Point){TELEPORTER_SIZE / 2, TELEPORTER_SIZE / 2});
    const Command move = {
        .kind = COMMAND_MOVE, .body = site_find(site, species)->id, .point = middle};
    assert_int_equal(timeline_apply(site->timeline, &move, false).verdict, VERDICT_DONE);
    site_step(site, 1);
}

TEST(no_teleporter_sends_an_arrival_on_for_150_ticks) {
    network_open(false);
    Site *site = site_join("Ash");
    assert_int_equal(bring(site, anns(0), 0), WELCOME);
    stranger_appear(&(PeerId){0, "ann"}, true);
    network_turn();
    site_step(site, 148);
    stand_on_teleporter(site, "Kind 0");
    assert_int_equal(site->status.outbox, 0);
    stand_on_teleporter(site, "Kind 0");
    assert_int_equal(site->status.outbox, 1);
    network_close();
}

TEST(no_teleporter_sends_a_favorite_away) {
    network_open(false);
    Site *site = site_join("Ash");
    stranger_appear(&(PeerId){0, "ann"}, true);
    network_turn();
    const Species ant = species_default("Ant", DIET_HERBIVORE);
    Command star = {.kind = COMMAND_FAVORITE, .body = site_drop(site, &ant), .value = 1};
    timeline_apply(site->timeline, &star, false);
    stand_on_teleporter(site, "Ant");
    assert_int_equal(site->status.outbox, 0);
    star.value = 0;
    timeline_apply(site->timeline, &star, false);
    stand_on_teleporter(site, "Ant");
    assert_int_equal(site->status.outbox, 1);
    network_close();
}

TEST(a_slow_broker_gets_no_repeats_and_no_travelers_from_teleporters) {
    const PeerId ann = {1, "ann"};
    network_open(false);
    Site *site = site_join("Ash");
    stranger_appear(&ann, true);
    network_turn();
    const Species ant = still_species("Ant");
    const BodyId id = site_drop(site, &ant);
    site->link->is_broker_slow = true;
    stand_on_teleporter(site, "Ant");
    assert_int_equal(site->status.outbox, 0);
    site_send(site, id, NULL);
    for (int32_t seconds = 0; seconds < 3; seconds++) {
        network_pass(1);
    }
    assert_int_equal(stranger_unread(&ann, PACKET_TRAVELER), 1);
    site->link->is_broker_slow = false;
    network_pass(0.1);
    assert_int_equal(stranger_unread(&ann, PACKET_TRAVELER), 1);
    network_close();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_peer_brings_8_and_then_one_in_25_ticks),
        cmocka_unit_test(all_peers_bring_16_and_then_one_in_10_ticks),
        cmocka_unit_test(one_peer_has_32_recent_visitors_and_all_have_256),
        cmocka_unit_test(one_peer_has_12_species_and_all_have_128),
        cmocka_unit_test(versions_that_race_for_one_place_get_no_more),
        cmocka_unit_test(the_last_64_species_are_the_players),
        cmocka_unit_test(one_peer_has_4_on_their_way_and_all_have_64_for_a_day),
        cmocka_unit_test(one_peer_shows_8_worlds_and_all_show_128_and_no_other_sends_a_traveler),
        cmocka_unit_test(one_peer_is_heard_500_times_a_second),
        cmocka_unit_test(one_logins_silent_worlds_do_not_fill_the_outbox),
        cmocka_unit_test(a_crowd_of_peers_does_not_flood_the_notices),
        cmocka_unit_test(no_teleporter_sends_an_arrival_on_for_150_ticks),
        cmocka_unit_test(no_teleporter_sends_a_favorite_away),
        cmocka_unit_test(a_slow_broker_gets_no_repeats_and_no_travelers_from_teleporters),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
