/* What a world does with a stranger's travelers, over a real broker. */
#include "base/utf8.h"
#include "link/admission.h"
#include "script/brain/script.h"
#include "sim/codec/records.h"
#include "sim/codec/upgrade.h"
#include "sim/core/bodies.h"
#include "sim/core/setup.h"
#include "store/journey_blob.h"
#include "store/species_blob.h"
#include "support/audit.h"
#include "support/linked.h"
#include "support/saga.h"
#include "support/scratch.h"
#include "support/scripted.h"
#include "support/unit.h"

#include <float.h>

static const PeerId ANN = {1, "ann"};
static const PeerId BOB = {2, "bob"};

static Decline bring(const PeerId *from, Site *site, const Species *species) {
    return stranger_deliver(from, site, newborn_parcel(species));
}

static void assert_saves_and_replays(Site *site) {
    Save save = site_save(site);
    Error error;
    const bool is_written = save_write(&save, "world.terrarium", &error);
    save_clear(&save);
    if (!is_written || !save_read(&save, "world.terrarium", &error)) {
        fail_msg("%s", error.message);
    }
    assert_true(assert_replays(&save).hash == world_hash(site->world));
    site_reopen(site, &save);
    site_link(site);
    save_clear(&save);
}

TEST(a_forged_body_is_cut_down_to_what_its_species_allows) {
    network_open(true);
    Site *site = site_join("Ash");
    const Species moth = still_species("Moth");
    Traveler forged = newborn_traveler(&moth);
    forged.body = (Body){.energy = DBL_MAX,
                         .id = UINT32_MAX,
                         .generation = INT32_MAX,
                         .age = UINT16_MAX,
                         .morsels = UINT16_MAX,
                         .wounds = UINT16_MAX,
                         .radius = UINT8_MAX,
                         .young = UINT16_MAX};
    memset(forged.body.traits, SPECIES_MAX_POINTS, sizeof forged.body.traits);
    forged.meals = forged.kills = UINT16_MAX;
    bytes_set(&forged.memory, "\xfd\xff not a value", 14);
    assert_int_equal(stranger_deliver(&ANN, site, parcel_of(&forged, &moth)), WELCOME);
    bytes_clear(&forged.memory);

    const Body *body = site_find(site, "Moth");
    const Body adult = body_adult(&moth);
    assert_true(body->id == 1 && body->radius == adult.radius);
    assert_true(body->energy == body_store(&adult));
    assert_memory_equal(body->traits, moth.traits, sizeof moth.traits);
    assert_true(body->generation < INT32_MAX / 2); /* so its young can travel too */
    audit_world(site->world);
    site_step(site, 3);
    assert_saves_and_replays(site);
    network_close();
}

TEST(a_traveler_cannot_lie_about_where_it_has_just_been) {
    network_open(true);
    Site *site = site_join("Ash");
    const Species moth = still_species("Moth");
    Journey forged = {1, "Birch (bob)", newborn_traveler(&moth), true, true, 99, "Beetle"};
    Passport *passport = &forged.traveler.passport;
    *passport = (Passport){1, "%n%s", 0, "Birch (bob)", 2, {"Elm", "Birch (bob)"}};
    assert_int_equal(stranger_deliver(&ANN, site, parcel_pack(&forged, &moth)), WELCOME);
    *passport = (Passport){2, "", INT32_MAX, "Elm", 6, {"1", "2", "3", "4", "5", "Birch (bob)"}};
    assert_int_equal(stranger_deliver(&ANN, site, parcel_pack(&forged, &moth)), WELCOME);

    const Travel *travel = &site->world->past.travel;
    const Visitor *visitors = travel->visitors.items;
    assert_true(visitors[0].passport.trips == 1 && visitors[0].passport.stamp_count == 1);
    assert_string_equal(visitors[0].passport.home, "Afar (ann)");
    assert_true(visitors[0].sender == site->status.peers.items[0].key);
    assert_int_equal(visitors[1].passport.trips, INT32_MAX);
    assert_string_equal(visitors[1].passport.stamps[0], "2");
    assert_string_equal(visitors[1].passport.stamps[5], "Afar (ann)");
    assert_true(travel->grounded_until == NOBODY && travel->mark != 1);
    assert_string_equal(species_own_name(site->world, 0), "Moth");
    assert_saves_and_replays(site);
    network_close();
}

static Traveler unpacked(const Parcel *parcel) {
    Journey journey;
    assert_true(journey_unpack(parcel->journey, COMMAND_ARRIVE, &journey, &(Error){0}));
    return journey.traveler;
}

TEST(a_forged_number_takes_no_other_animals_place) {
    network_open(true);
    Site *site = site_join("Ash");
    const Species ant = still_species("Ant");
    const Species moth = still_species("Moth");
    const Species gnat = still_species("Gnat");
    const BodyId native = site_drop(site, &ant);
    Save save = site_save(site);
    Parcel parcel = stranger_take(&ANN, site, native);
    const Traveler real = unpacked(&parcel);
    assert_int_equal(stranger_deliver(&BOB, site, parcel_of(&real, &moth)), WELCOME);
    assert_true(site_count(site, "Moth") == 1 && site_find(site, "Moth")->id != native);
    assert_int_equal(stranger_deliver(&ANN, site, parcel), WELCOME);
    assert_int_equal(site_find(site, "Ant")->id, native);
    assert_int_equal(stranger_deliver(&BOB, site, parcel_of(&real, &gnat)), WELCOME);

    parcel = stranger_take(&ANN, site, native);
    site_reopen(site, &save);
    site_link(site);
    assert_true(site_count(site, "Ant") == 0 && site_count(site, "Moth") == 1);
    parcel_clear(&parcel);
    save_clear(&save);
    network_close();
}

/* As the species' blob is written, so that the sender need not be able to load it. */
static Parcel parcel_with_source(const Species *species, const char *path, const char *text) {
    enum { SCRIPT = 2 };
    Coder coder = {0};
    Codec *codec = &coder.codec;
    Species copy = *species;
    format_code(codec);
    species_code(codec, &copy);
    codec_number(codec, SCRIPT, SCRIPT, SCRIPT, "");
    codec_span(codec, path, &(size_t){strlen(path)}, PATH_SIZE, "");
    codec_span(codec, text, &(size_t){strlen(text)}, PATH_SIZE, "");
    codec_raw(codec, (uint8_t[3]){0}, 3); /* no entry, original or modules */
    Parcel parcel = newborn_parcel(species);
    blob_release(parcel.species);
    parcel.species = coder_pack(&coder, NULL);
    coder_destroy(&coder);
    return parcel;
}

static void think_in_c(Turn *turn, void *context) {
    (void)turn, (void)context;
}

/* Each comes from a login of its own, since a peer is told of once. */
static void assert_turned_away(Site *site, Parcel parcel, const char *cause) {
    PeerId from = {1, ""};
    snprintf(from.login, sizeof from.login, "%d", (int)site->status.notice_count);
    assert_int_equal(stranger_deliver(&from, site, parcel), DECLINE_DAMAGED);
    const LinkStatus *status = &site->status;
    const char *notice = status->notices[(status->notice_count - 1) % LINK_NOTICE_RING].text.text;
    assert_mentions(notice, cause);
    assert_true(utf8_is_line(notice));
}

TEST(what_is_no_animal_with_a_sound_brain_is_turned_away) {
    network_open(true);
    Site *site = site_join("Ash");
    const Species weed = species_default("Weed", DIET_PLANT);
    Species moth = still_species("Moth");
    assert_turned_away(site, newborn_parcel(&weed), "plant");
    static const char *const SOURCES[] = {
        "while true do end",
        "local t = {} for i = 1, 1e9 do t[i] = ('x'):rep(9999) .. i end",
        "return {",
        "io.open('made', 'w') return {}",
        "error('%n\\27[2J\\n\\xff')",
    };
    for (int32_t i = 0; i < COUNT_OF(SOURCES); i++) {
        assert_turned_away(site, parcel_with_source(&moth, "\xff\n", SOURCES[i]), "does not load");
    }
    scratch_write("private.lua", "return 1");
    assert_turned_away(
        site,
        parcel_with_source(&moth, path_resolve("moth.lua").text, "require('private') return {}"),
        "private");
    moth.brain.think = think_in_c;
    assert_turned_away(site, newborn_parcel(&moth), "written in C");
    assert_false(path_exists("made"));
    assert_int_equal(world_species_count(site->world), 0);

    assert_int_equal(
        stranger_deliver(&ANN, site,
                         parcel_with_source(&moth, "../\xff.lua",
                                            "return { think = function() while 1 do end end }")),
        WELCOME);
    site_step(site, 2);
    assert_true(site->world->census.items[0].lost_turns > 0);
    assert_saves_and_replays(site);
    network_close();
}

TEST(a_namesake_replaces_nothing_and_travels_on_under_its_own_name) {
    network_open(true);
    Site *site = site_create("Ash", "", meadow_of(2048));
    const Species palette = species_default("Mine", DIET_CARNIVORE);
    const Species local = species_default("Local", DIET_PLANT);
    site->settings.own = &palette;
    site->settings.own_count = 1;
    site_drop(site, &local);
    site_link(site);
    static const char *const NAMES[] = {"Local", "Beetle", "Mine"};
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        const Species foreign = still_species(NAMES[i]);
        assert_int_equal(bring(&ANN, site, &foreign), WELCOME);
        assert_int_equal(bring(&BOB, site, &foreign), WELCOME);
        const Message here = message_format("%s 2", NAMES[i]);
        assert_int_equal(site_count(site, here.text), 2);
        Parcel parcel = stranger_take(&ANN, site, site_find(site, here.text)->id);
        Species sent;
        assert_true(parcel_open_species(&parcel, &sent, &(Error){0}));
        assert_true(species_equal(&sent, &foreign));
        parcel_clear(&parcel);
    }
    assert_true(species_equal(world_species(site->world, 0), &local));
    assert_int_equal(bring(&ANN, site, &palette), WELCOME);
    assert_int_equal(site_count(site, "Mine"), 1);
    network_close();
}

TEST(one_that_passes_for_the_players_species_gets_the_players_brain) {
    network_open(true);
    Site *site = site_create("Ash", "", meadow_of(2048));
    const Species theirs = scripted_species("", "think = function(me) me.memory.theirs = 1 end");
    Species mine = scripted_species("", "think = function(me) end");
    mine.brain.fingerprint = theirs.brain.fingerprint; /* as a forger could arrange */
    site->settings.own = &mine;
    site->settings.own_count = 1;
    site_link(site);
    assert_int_equal(bring(&ANN, site, &theirs), WELCOME);
    assert_ptr_equal(world_species(site->world, 0)->brain.context, mine.brain.context);
    species_release(&theirs);
    species_release(&mine);
    network_close();
}

TEST(a_new_version_takes_the_place_of_one_that_has_died_out) {
    network_open(true);
    Site *site = site_join("Ash");
    Species moth = still_species("Moth");
    for (uint32_t version = 1; version <= 3; version++) {
        moth.color = version;
        assert_int_equal(bring(version < 3 ? &ANN : &BOB, site, &moth), WELCOME);
        assert_int_equal(world_species_count(site->world), 1);
        assert_int_equal(world_species(site->world, 0)->color, version);
        const Command remove = {.kind = COMMAND_REMOVE, .body = site_find(site, "Moth")->id};
        timeline_apply(site->timeline, &remove, false);
    }
    assert_true(site->world->past.travel.foreign_species.items[0].sender ==
                site->status.peers.items[1].key);
    utf8_copy(moth.author, sizeof moth.author, "Another");
    assert_int_equal(bring(&ANN, site, &moth), WELCOME);
    moth.color++;
    assert_int_equal(bring(&ANN, site, &moth), WELCOME);
    assert_true(site_count(site, "Moth 2") == 1 && site_count(site, "Moth 3") == 1);
    assert_saves_and_replays(site);
    network_close();
}

TEST(a_scenarios_limits_hold_for_the_species_and_for_the_body) {
    network_open(true);
    Site *site = site_create("Ash", "", meadow_of(2048));
    site->settings.limits.is_set[TRAIT_SPEED] = true;
    site->settings.limits.most[TRAIT_SPEED] = 10;
    site_link(site);
    site->settings.limits = (Limits){0}; /* a save has no scenario */
    assert_saves_and_replays(site);
    Species moth = still_species("Moth");
    Traveler traveler = newborn_traveler(&moth);
    moth.traits[TRAIT_SPEED] = 11;
    assert_int_equal(stranger_deliver(&ANN, site, parcel_of(&traveler, &moth)),
                     DECLINE_OVER_LIMITS);
    moth.traits[TRAIT_SPEED] = 10;
    traveler.body.traits[TRAIT_SPEED] = 11;
    assert_int_equal(stranger_deliver(&ANN, site, parcel_of(&traveler, &moth)),
                     DECLINE_OVER_LIMITS);
    assert_int_equal(site_notices(site, "limit is 10"), 1);
    assert_int_equal(bring(&ANN, site, &moth), WELCOME);
    network_close();
}

TEST(a_refusal_holds_for_a_whole_login_and_after_a_restart) {
    network_open(true);
    Site *site = site_join("Ash");
    const Species moth = still_species("Moth");
    const Species beetle = still_species("Beetle");
    const BodyId native = site_drop(site, &moth);
    Save save = site_save(site);
    assert_int_equal(bring(&ANN, site, &beetle), WELCOME);
    const LinkRefusal ann = {site->status.peers.items[0].key, "Afar (ann)"};
    link_set_refusal(site->link, &ann, true);
    link_set_refusal(site->link, &(LinkRefusal){.name = "Beetle"}, true);
    for (int32_t i = 0; i < 2; i++) {
        assert_int_equal(bring(&(PeerId){77, "ann"}, site, &moth), DECLINE_PEER);
        assert_int_equal(bring(&BOB, site, &beetle), DECLINE_SPECIES);
        assert_int_equal(bring(&BOB, site, &moth), WELCOME);
        stranger_appear(&ANN, true);
        stranger_say_bytes(&ANN, site, "junk", 4);
        stranger_sync(&ANN, site);
        site_send(site, native, NULL);
        assert_int_equal(site_notices(site, "No world in the room"), 1);
        assert_int_equal(site_notices(site, "could not be read"), 0);
        site_reopen(site, &save);
        site_link(site);
    }
    link_set_refusal(site->link, &ann, false);
    assert_int_equal(bring(&ANN, site, &moth), WELCOME);
    save_clear(&save);
    network_close();
}

TEST(names_stay_text) {
    network_open(true);
    Site *site = site_join("Ash");
    const PeerId odd = {1, "%s%n庭"};
    stranger_say(&odd, NULL, (Packet){.name = "苔%n/#\xc2\x9b", .kind = PACKET_STATUS});
    stranger_say(&BOB, NULL, (Packet){.name = "two\nlines\x1b[2J", .kind = PACKET_STATUS});
    stranger_sync(&odd, site);
    assert_int_equal(site->status.peers.count, 1);
    assert_string_equal(site->status.peers.items[0].name, "苔%n/#   (%s%n庭)");
    assert_int_equal(site_notices(site, "A message from ? (bob) could not be read"), 1);

    Species longest = still_species("");
    for (size_t i = 0; i + 3 < sizeof longest.name; i += 3) {
        utf8_copy(longest.name + i, 4, "虫");
    }
    for (longest.color = 0; longest.color < 2; longest.color++) {
        assert_int_equal(bring(&odd, site, &longest), WELCOME);
    }
    const Species broken = still_species("a\tb");
    assert_int_equal(bring(&odd, site, &broken), DECLINE_DAMAGED);
    assert_int_equal(world_species_count(site->world), 2);
    assert_saves_and_replays(site);
    network_close();
}

TEST(a_newer_or_older_game_is_shown_and_told_of_once) {
    network_open(true);
    Site *site = site_join("Ash");
    for (int32_t i = 0; i < 2; i++) {
        stranger_say_bytes(&ANN, NULL, "TLnk\x7e\x02N?", 8);
        stranger_say_bytes(&BOB, NULL, "TLnk\x00\x02O", 7);
    }
    stranger_sync(&ANN, site);
    assert_int_equal(site_notices(site, "N (ann) has a newer"), 1);
    assert_int_equal(site_notices(site, "O (bob) has an older"), 1);
    assert_int_equal(site->status.peers.items[0].state, PEER_NEWER);
    const Species moth = still_species("Moth");
    site_send(site, site_drop(site, &moth), NULL);
    assert_int_equal(site_count(site, "Moth"), 1);
    network_close();
}

TEST(another_login_with_the_same_id_gets_none_of_its_travelers) {
    network_open(true);
    Site *site = site_join("Ash");
    const PeerId impostor = {ANN.id, "mallory"};
    stranger_appear(&ANN, false);
    stranger_appear(&impostor, true);
    stranger_sync(&ANN, site);
    const Species moth = still_species("Moth");
    link_send(site->link, site_drop(site, &moth), site->status.peers.items[0].id);
    site_serve(site);
    assert_int_equal(site_notices(site, "That world cannot take"), 1);
    network_close();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_forged_body_is_cut_down_to_what_its_species_allows),
        cmocka_unit_test(a_traveler_cannot_lie_about_where_it_has_just_been),
        cmocka_unit_test(a_forged_number_takes_no_other_animals_place),
        cmocka_unit_test(what_is_no_animal_with_a_sound_brain_is_turned_away),
        cmocka_unit_test(a_namesake_replaces_nothing_and_travels_on_under_its_own_name),
        cmocka_unit_test(one_that_passes_for_the_players_species_gets_the_players_brain),
        cmocka_unit_test(a_new_version_takes_the_place_of_one_that_has_died_out),
        cmocka_unit_test(a_scenarios_limits_hold_for_the_species_and_for_the_body),
        cmocka_unit_test(a_refusal_holds_for_a_whole_login_and_after_a_restart),
        cmocka_unit_test(names_stay_text),
        cmocka_unit_test(a_newer_or_older_game_is_shown_and_told_of_once),
        cmocka_unit_test(another_login_with_the_same_id_gets_none_of_its_travelers),
    };
    return cmocka_run_group_tests(tests, scratch_enter_with_broker, scratch_leave);
}
