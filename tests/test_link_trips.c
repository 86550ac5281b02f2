/* Trips between linked worlds over a real broker, and what becomes of them when a world is rewound.
 */
#include "base/utf8.h"
#include "content/species_file.h"
#include "script/brain/packed_value.h"
#include "sim/core/bodies.h"
#include "sim/core/setup.h"
#include "sim/journeys.h"
#include "sim/past/naming.h"
#include "support/linked.h"
#include "support/local_broker.h"
#include "support/roaming.h"
#include "support/saga.h"
#include "support/scratch.h"
#include "support/unit.h"

#include <time.h>

static const PeerId ANN = {1, "ann"};

static BodyId drop(Site *site, const char *name) {
    const Species species = still_species(name);
    return site_drop(site, &species);
}

/* A world that has just been reopened may be out of the other's sight for a moment. */
static bool has_sent(Site *from, BodyId animal, const Site *to, int64_t delivered) {
    if (bodies_find(from->world, animal) != NULL) {
        site_send(from, animal, to);
    }
    return from->status.totals.delivered > delivered;
}

static void travel(Site *from, const char *species, const Site *to) {
    const int64_t delivered = from->status.totals.delivered;
    assert_non_null(site_find(from, species));
    const BodyId animal = site_find(from, species)->id;
    WAIT_UNTIL(has_sent(from, animal, to, delivered))
    network_settle();
}

static void assert_site_replays(const Site *site) {
    Save save = site_save(site);
    assert_true(assert_replays(&save).hash == world_hash(site->world));
    save_clear(&save);
}

static Message memory_of(const Site *site, const Body *body) {
    const Bytes *memory = &world_animal_of(site->world, body)->memory;
    Message text;
    packed_value_describe(site->world, bytes_data(memory), memory->size, text.text,
                          sizeof text.text);
    return text;
}

static Species read_diarist(void) {
    scratch_write("secret-folder/diarist.lua",
                  "local count = require('lib.count')\r\n"
                  "return { name = 'Diarist', diet = 'herbivore',\r\n"
                  "  think = function(me) me.memory.turns = count(me.memory.turns) end }");
    scratch_write("secret-folder/lib/count.lua", "return function(n) return (n or 0) + 1 end");
    Species species;
    Error error;
    if (!species_from_file(path_resolve("secret-folder/diarist.lua").text, &species, NULL,
                           &error)) {
        fail_msg("%s", error.message);
    }
    return species;
}

TEST(an_animal_tours_three_worlds_and_comes_home_as_itself) {
    network_open(true);
    Site *sites[] = {site_join("Ash"), site_join("白樺 %s"),
                     site_create("Cedar", "cy", meadow_of(2048))};
    site_link(sites[2]);
    network_settle();
    assert_int_equal(site_notices(sites[0], "the link has added one"), 1);
    const Species diarist = read_diarist();
    const BodyId id = site_drop(sites[0], &diarist);
    species_release(&diarist);
    timeline_apply(sites[0]->timeline, &(Command){.kind = COMMAND_NAME, .body = id, .name = "Momo"},
                   false);
    for (int32_t i = 0; i < 3; i++) {
        Site *to = sites[(i + 1) % 3];
        site_step(sites[i], 2);
        const Body left = *site_find(sites[i], "Diarist");
        travel(sites[i], "Diarist", to);
        const Body *body = site_find(to, "Diarist");
        assert_int_equal(site_count(sites[i], "Diarist"), 0);
        assert_true(body->age == left.age && body->energy == left.energy);
        assert_mentions(memory_of(to, body).text, message_format("turns = %d", 2 * i + 2).text);
        assert_string_equal(names_find(&to->world->past.names, body->id)->text, "Momo");
    }
    assert_int_equal(site_find(sites[0], "Diarist")->id, id);
    assert_int_equal(world_species_count(sites[0]->world), 1);
    const Passport *passport = &travel_find_visitor(&sites[0]->world->past.travel, id)->passport;
    assert_true(passport->trips == 3 && passport->stamp_count == 3);
    assert_string_equal(passport->home, "Ash");
    assert_string_equal(passport->stamps[1], "白樺 %s");
    assert_string_equal(passport->stamps[2], "Cedar (cy)");
    for (int32_t i = 0; i < 3; i++) {
        assert_site_replays(sites[i]);
    }
    network_close();
}

static bool has_words(const Blob *blob, const char *words) {
    Packer packer = {0};
    const uint8_t *bytes = blob_unpack(&packer, blob, &(Error){0});
    bool has = false;
    for (size_t i = 0; i + strlen(words) <= blob->size; i++) {
        has = has || memcmp(bytes + i, words, strlen(words)) == 0;
    }
    packer_destroy(&packer);
    return has;
}

TEST(a_packet_has_the_code_but_none_of_the_senders_folders) {
    network_open(true);
    Site *site = site_join("Ash");
    const Species diarist = read_diarist();
    Parcel parcel = stranger_take(&ANN, site, site_drop(site, &diarist));
    assert_true(has_words(parcel.species, "(n or 0) + 1") &&
                has_words(parcel.species, "diarist.lua"));
    assert_false(has_words(parcel.species, "secret-folder") ||
                 has_words(parcel.species, "terrarium-test"));
    parcel_clear(&parcel);
    species_release(&diarist);
    network_close();
}

static void say(Site *site, PacketKind kind, uint64_t trip, uint64_t claim) {
    stranger_say(&ANN, site, (Packet){.kind = kind, .trip = trip, .claim = claim});
}

static Packet hear(PacketKind kind) {
    Packet packet = stranger_hear(&ANN, kind, kind);
    parcel_clear(&packet.parcel);
    return packet;
}

/* Gives the number of its trip. */
static uint64_t offer_to_ann(Site *site, BodyId animal) {
    stranger_appear(&ANN, true);
    stranger_sync(&ANN, site);
    site_send(site, animal, NULL);
    return hear(PACKET_TRAVELER).trip;
}

TEST(a_sender_repeats_what_is_lost_and_releases_to_one_claim_only) {
    network_open(true);
    Site *site = site_join("Ash");
    const uint64_t trip = offer_to_ann(site, drop(site, "Ant"));
    assert_true(hear(PACKET_TRAVELER).trip == trip);
    stranger_say(&(PeerId){1, "bob"}, site,
                 (Packet){.kind = PACKET_RECEIPT, .trip = trip, .claim = 6});
    say(site, PACKET_RECEIPT, trip, 7);
    assert_int_equal(hear(PACKET_RELEASE).claim, 7);
    assert_int_equal(hear(PACKET_RELEASE).claim, 7);
    say(site, PACKET_RECEIPT, trip, 8);
    assert_int_equal(hear(PACKET_RECALL).claim, 8);
    say(site, PACKET_REFUSAL, trip, 0);
    say(site, PACKET_DONE, 0, 7);
    say(site, PACKET_DONE, 0, 7);
    say(site, PACKET_RECEIPT, trip, 7);
    assert_int_equal(hear(PACKET_RECALL).claim, 7);
    network_settle();
    assert_true(site_count(site, "Ant") == 0 && site->status.totals.delivered == 1);
    network_close();
}

TEST(a_receiver_repeats_what_is_lost_and_lets_a_traveler_in_once) {
    network_open(true);
    Site *site = site_join("Ash");
    const Species moth = still_species("Moth");
    Packet offer = {.kind = PACKET_TRAVELER, .trip = 5, .parcel = newborn_parcel(&moth)};
    stranger_appear(&ANN, false);
    stranger_say(&ANN, site, offer);
    stranger_say(&ANN, site, offer);
    const uint64_t claim = hear(PACKET_RECEIPT).claim;
    stranger_say(&ANN, site, offer);
    assert_true(hear(PACKET_RECEIPT).claim == claim);
    assert_true(site->status.inbox == 1 && site_count(site, "Moth") == 0);
    stranger_release(&ANN, site, claim);
    stranger_release(&ANN, site, claim);
    say(site, PACKET_RECALL, 0, claim);
    stranger_sync(&ANN, site);

    stranger_say(&ANN, site, offer); /* very late */
    const uint64_t second = hear(PACKET_RECEIPT).claim;
    assert_true(second != claim);
    stranger_release(&ANN, site, claim);
    say(site, PACKET_RECALL, 0, second);
    stranger_release(&ANN, site, second);
    assert_true(site->status.inbox == 0 && site_count(site, "Moth") == 1);
    parcel_clear(&offer.parcel);
    network_close();
}

static void assert_comes_home(Site *site, BodyId ant, uint64_t trip) {
    WAIT_UNTIL(site_count(site, "Ant") == 1)
    assert_int_equal(site_find(site, "Ant")->id, ant);
    say(site, PACKET_RECEIPT, trip, 9);
    assert_int_equal(stranger_hear(&ANN, PACKET_RECALL, PACKET_RELEASE).kind, PACKET_RECALL);
}

TEST(one_that_nobody_takes_comes_home) {
    network_open(true);
    Site *site = site_join("Ash");
    const BodyId ant = drop(site, "Ant");
    uint64_t trip = offer_to_ann(site, ant);
    stranger_say(&ANN, site,
                 (Packet){.kind = PACKET_REFUSAL, .trip = trip, .reason = DECLINE_SPECIES});
    assert_comes_home(site, ant, trip);
    assert_int_equal(site_notices(site, "Afar (ann) has refused"), 1);

    trip = offer_to_ann(site, ant);
    stranger_say_bytes(&ANN, NULL, "", 0);
    assert_comes_home(site, ant, trip);

    Save save = site_save(site);
    trip = offer_to_ann(site, ant);
    site_reopen(site, &save);
    site_link(site);
    assert_comes_home(site, ant, trip);
    save_clear(&save);
    network_close();
}

TEST(a_silent_peer_has_ten_seconds) {
    network_open(false);
    Site *site = site_join("Ash");
    const BodyId ant = drop(site, "Ant");
    const uint64_t trip = offer_to_ann(site, ant);
    network_pass(9.9);
    assert_int_equal(site_count(site, "Ant"), 0);
    network_pass(0.1);
    assert_int_equal(site_count(site, "Ant"), 1);
    assert_comes_home(site, ant, trip);
    network_pass(9.8);
    assert_int_equal(site->status.peers.count, 1);
    network_pass(0.3);
    assert_int_equal(site->status.peers.count, 0);
    network_close();
}

static bool finds_broker_slow(const Site *site) {
    mutex_lock(&site->link->lock);
    const bool is_slow = site->link->is_broker_slow;
    mutex_unlock(&site->link->lock);
    return is_slow;
}

TEST(a_broker_counts_as_slow_until_it_has_caught_up) {
    network_open(true);
    Site *site = site_join("Ash");
    offer_to_ann(site, drop(site, "Ant"));
    assert_true(local_broker_freeze(true));
    WAIT_UNTIL(finds_broker_slow(site))
    assert_true(local_broker_freeze(false));
    WAIT_UNTIL(!finds_broker_slow(site))
    network_close();
}

TEST(no_packet_leaves_until_the_disk_has_taken_the_change) {
    Disk *disk = disk_take_over();
    network_open(true);
    Site *site = site_join("Ash");
    const uint64_t trip = offer_to_ann(site, drop(site, "Ant"));
    disk->last_write = 0;
    say(site, PACKET_RECEIPT, trip, 7);
    WAIT_UNTIL(site_notices(site, "cannot write") == 1)
    assert_mentions(site->status.problem.message, "travel log");
    const PeerId self = site->link->self;
    stranger_say(&self, site, (Packet){.kind = PACKET_DONE}); /* time for the other to come */
    stranger_hear(&self, PACKET_DONE, PACKET_DONE);
    assert_int_equal(stranger_unread(&ANN, PACKET_RELEASE), 0);
    disk->last_write = INT32_MAX;
    assert_int_equal(hear(PACKET_RELEASE).claim, 7);
    WAIT_UNTIL(site->status.problem.message[0] == '\0')
    network_close();
}

TEST(the_links_teleporter_goes_with_it) {
    network_open(false);
    Site *site = site_join("Ash");
    assert_int_equal(site->world->teleporters.count, 1);
    link_leave(site->link);
    site_serve(site);
    assert_int_equal(site->world->teleporters.count, 0);
    network_close();
}

TEST(leaving_waits_for_a_slow_world_to_take_its_traveler_back) {
    network_open(true);
    Site *site = site_join("Ash");
    offer_to_ann(site, drop(site, "Ant"));
    link_leave(site->link);
    nanosleep(&(struct timespec){.tv_sec = 2}, NULL); /* one long tick */
    WAIT_UNTIL(site->status.state == LINK_OFF)
    assert_true(site_count(site, "Ant") == 1 && site->world->teleporters.count == 0);
    network_close();
}

TEST(a_link_that_has_left_opens_again_as_the_same_world) {
    network_open(true);
    Site *ash = site_join("Ash");
    Site *birch = site_join("Birch");
    drop(ash, "Ant");
    travel(ash, "Ant", birch);
    const uint64_t id = ash->link->self.id;
    link_leave(ash->link);
    site_serve(ash);
    WAIT_UNTIL(ash->status.state == LINK_OFF && birch->status.peers.count == 0)
    site_send(ash, NOBODY, NULL);
    assert_int_equal(site_notices(ash, "until the link is up"), 1);
    site_link(ash);
    network_settle();
    travel(birch, "Ant", ash);
    assert_true(ash->link->self.id == id && site_count(ash, "Ant") == 1);
    network_close();
}

TEST(undo_a_branch_and_an_older_save_all_catch_up) {
    network_open(true);
    Site *ash = site_join("Ash");
    Site *birch = site_join("Birch");
    drop(ash, "Ant");
    drop(birch, "Moth");
    drop(birch, "Gnat");
    Save old = site_save(ash);
    site_step(ash, 3);
    drop(ash, "Mite");
    site_step(ash, 3);
    travel(ash, "Ant", birch);
    travel(birch, "Moth", ash);
    travel(birch, "Gnat", ash);
    travel(ash, "Gnat", birch);
    site_step(ash, 3);
    for (int32_t way = 0; way < 3; way++) {
        if (way == 0) {
            site_undo(ash);
        } else if (way == 1) {
            site_seek(ash, 1);
            assert_true(ash->status.is_behind && site_count(ash, "Ant") == 1);
            drop(ash, "Flea");
        } else {
            site_reopen(ash, &old);
            site_link(ash);
        }
        network_settle();
        assert_int_equal(site_notices(ash, "4 later journeys"), way == 1 ? 2 : 1);
        assert_true(site_count(ash, "Ant") == 0 && site_count(ash, "Gnat") == 0);
        assert_true(site_count(ash, "Moth") == 1 && site_count(ash, "Flea") == (way == 1));
        assert_int_equal(world_body_count(birch->world), 2);
        assert_site_replays(ash);
    }
    travel(birch, "Ant", ash);
    assert_int_equal(site_count(ash, "Ant"), 1);
    save_clear(&old);
    network_close();
}

TEST(one_that_is_not_born_yet_in_the_new_future_never_is) {
    network_open(true);
    Site *ash = site_join("Ash");
    Site *birch = site_join("Birch");
    const BodyId first = drop(ash, "Ant");
    travel(ash, "Ant", birch);
    site_undo(ash);
    assert_true(drop(ash, "Ant") > first);
    travel(ash, "Ant", birch);
    assert_int_equal(site_count(birch, "Ant"), 2);
    network_close();
}

TEST(one_that_came_home_under_a_new_id_is_not_sent_twice) {
    network_open(true);
    Site *site = site_join("Ash");
    const BodyId ant = drop(site, "Ant");
    const uint64_t trip = offer_to_ann(site, ant);
    say(site, PACKET_REFUSAL, trip, 0);
    assert_comes_home(site, ant, trip);
    Parcel parcel = stranger_take(&ANN, site, ant);
    parcel_clear(&parcel);
    site_undo(site);
    assert_int_equal(site_notices(site, "3 later journeys"), 1);
    assert_int_equal(site_count(site, "Ant"), 0);
    network_close();
}

TEST(in_an_endless_world_one_that_sleeps_is_grounded_and_one_unborn_grounds_nobody) {
    network_open(true);
    World *world = roaming_open(1);
    Site *ash = site_create("Ash", "", world);
    site_link(ash);
    Site *birch = site_join("Birch");
    drop(ash, "Ant");
    travel(ash, "Ant", birch);
    site_undo(ash);
    assert_int_equal(world->past.travel.grounded_until, NOBODY);

    const Point home = world_awake_area(world).observer;
    const BodyId gnat = drop(ash, "Gnat");
    for (int32_t east = 30; east <= 31; east++) { /* the last place stays awake too */
        const Command away = observe_chunk(point_add(home, (Point){east, 0}));
        timeline_apply(ash->timeline, &away, false);
    }
    assert_null(bodies_find(world, gnat));
    Save asleep = site_save(ash);
    const Command back = observe_chunk(home);
    timeline_apply(ash->timeline, &back, false);
    assert_non_null(bodies_find(world, gnat));
    travel(ash, "Gnat", birch);
    site_reopen(ash, &asleep);
    site_link(ash);
    timeline_apply(ash->timeline, &back, false);
    network_settle();
    site_send(ash, gnat, birch);
    assert_int_equal(site_notices(ash, "may have left already"), 1);
    save_clear(&asleep);
    network_close();
}

TEST(in_the_past_nobody_comes_or_goes) {
    network_open(true);
    Site *site = site_join("Ash");
    const Species moth = still_species("Moth");
    const BodyId ant = drop(site, "Ant");
    uint64_t claim = 0;
    assert_int_equal(stranger_offer(&ANN, site, newborn_parcel(&moth), &claim), WELCOME);
    site_step(site, 5);
    site_seek(site, 2);
    stranger_release(&ANN, site, claim);
    assert_int_equal(stranger_deliver(&ANN, site, newborn_parcel(&moth)), DECLINE_BUSY);
    site_send(site, ant, NULL);
    assert_int_equal(site_notices(site, "back in the present"), 1);
    assert_true(timeline_is_in_past(site->timeline) && site_count(site, "Moth") == 0);
    site_seek(site, 5);
    assert_true(site_count(site, "Moth") == 1 && site_count(site, "Ant") == 1);
    network_close();
}

TEST(a_world_that_is_back_in_its_challenge_is_left_alone) {
    network_open(false);
    Site *site = site_join("Ash");
    const Species moth = still_species("Moth");
    site->world->challenge.state = CHALLENGE_OPEN;
    site_serve(site);
    assert_int_equal(stranger_deliver(&ANN, site, newborn_parcel(&moth)), DECLINE_BUSY);
    network_close();
}

TEST(a_full_world_keeps_a_traveler_until_there_is_room) {
    network_open(true);
    Site *site = site_create("Ash", "", meadow_of(256));
    site_link(site);
    Command paint = {.kind = COMMAND_PAINT,
                     .point = {128, 250},
                     .from = {128, 0},
                     .terrain = TERRAIN_ROCK,
                     .brush = COMMAND_MAX_BRUSH};
    timeline_apply(site->timeline, &paint, false);
    const Species moth = still_species("Moth");
    uint64_t claim = 0;
    assert_int_equal(stranger_offer(&ANN, site, newborn_parcel(&moth), &claim), WELCOME);
    stranger_release(&ANN, site, claim);
    say(site, PACKET_RECALL, 0, claim); /* the answer to a receipt that came very late */
    stranger_sync(&ANN, site);
    site_step(site, 3);
    assert_true(site->status.inbox == 1 && site_count(site, "Moth") == 0);
    paint.terrain = TERRAIN_SOIL;
    timeline_apply(site->timeline, &paint, false);
    site_serve(site);
    assert_true(site->status.inbox == 0 && site_count(site, "Moth") == 1);

    site_undo(site); /* and so does one that catches up */
    assert_true(site->status.is_behind && site_count(site, "Moth") == 0);
    site_undo(site);
    assert_true(!site->status.is_behind && site_count(site, "Moth") == 1);
    network_close();
}

/* Many more than a second's worth, of every kind that is answered or unpacked. */
TEST(a_flood_from_one_login_keeps_nobody_else_out) {
    network_open(true);
    Site *ash = site_join("Ash");
    Site *birch = site_join("Birch");
    const Species moth = still_species("Moth");
    Packet packet = {.parcel = newborn_parcel(&moth)};
    drop(birch, "Ant");
    for (uint64_t i = 0; i < 900; i++) {
        packet.kind = (PacketKind)(i % PACKET_KIND_COUNT);
        packet.trip = packet.claim = i;
        stranger_say(&(PeerId){i % 20, "mallory"}, packet.kind == PACKET_STATUS ? NULL : ash,
                     packet);
    }
    site_send(birch, site_find(birch, "Ant")->id, ash);
    WAIT_UNTIL(site_count(ash, "Ant") == 1)
    assert_in_range(ash->status.inbox, 0, MOST_UNDER_WAY_EACH);
    parcel_clear(&packet.parcel);
    network_close();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_animal_tours_three_worlds_and_comes_home_as_itself),
        cmocka_unit_test(a_packet_has_the_code_but_none_of_the_senders_folders),
        cmocka_unit_test(a_sender_repeats_what_is_lost_and_releases_to_one_claim_only),
        cmocka_unit_test(a_receiver_repeats_what_is_lost_and_lets_a_traveler_in_once),
        cmocka_unit_test(one_that_nobody_takes_comes_home),
        cmocka_unit_test(a_silent_peer_has_ten_seconds),
        cmocka_unit_test(a_broker_counts_as_slow_until_it_has_caught_up),
        cmocka_unit_test(no_packet_leaves_until_the_disk_has_taken_the_change),
        cmocka_unit_test(the_links_teleporter_goes_with_it),
        cmocka_unit_test(leaving_waits_for_a_slow_world_to_take_its_traveler_back),
        cmocka_unit_test(a_link_that_has_left_opens_again_as_the_same_world),
        cmocka_unit_test(undo_a_branch_and_an_older_save_all_catch_up),
        cmocka_unit_test(one_that_is_not_born_yet_in_the_new_future_never_is),
        cmocka_unit_test(one_that_came_home_under_a_new_id_is_not_sent_twice),
        cmocka_unit_test(
            in_an_endless_world_one_that_sleeps_is_grounded_and_one_unborn_grounds_nobody),
        cmocka_unit_test(in_the_past_nobody_comes_or_goes),
        cmocka_unit_test(a_world_that_is_back_in_its_challenge_is_left_alone),
        cmocka_unit_test(a_full_world_keeps_a_traveler_until_there_is_room),
        cmocka_unit_test(a_flood_from_one_login_keeps_nobody_else_out),
    };
    return cmocka_run_group_tests(tests, scratch_enter_with_broker, scratch_leave);
}
