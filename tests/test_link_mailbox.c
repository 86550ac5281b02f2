/* Which mailbox a world gets when it is linked: its save's, its file's, or a new one. */
#include "base/files.h"
#include "platform/file.h"
#include "sim/core/bodies.h"
#include "store/journey_blob.h"
#include "support/linked.h"
#include "support/roaming.h"
#include "support/scratch.h"
#include "support/unit.h"

#include <time.h>
#include <utime.h>

static const PeerId ANN = {1, "ann"};
static const char *const GROUNDED = "Another copy of this world";

static BodyId drop_ant(Site *site) {
    const Species ant = still_species("Ant");
    return site_drop(site, &ant);
}

static void give_away(Site *site, BodyId animal) {
    Parcel parcel = stranger_take(&ANN, site, animal);
    parcel_clear(&parcel);
}

static Parcel guest(void) {
    const Species moth = still_species("Moth");
    return newborn_parcel(&moth);
}

/* Into the outbox, and not yet onto the disk. */
static void set_out(Site *site, BodyId animal) {
    stranger_appear(&ANN, true);
    stranger_sync(&ANN, site);
    site_send(site, animal, NULL);
    assert_int_equal(site->status.outbox, 1);
}

static void relink(Site *site, const Save *save) {
    site_reopen(site, save);
    site_link(site);
}

static void assert_is_grounded(Site *site, const char *species) {
    const int32_t before = site_notices(site, "may have left already");
    assert_non_null(site_find(site, species));
    site_send(site, site_find(site, species)->id, NULL);
    assert_int_equal(site_notices(site, "may have left already"), before + 1);
}

static Site *open_beside(const Save *save) {
    Site *site = site_create("Twin", "", meadow_of(256));
    relink(site, save);
    return site;
}

TEST(a_save_that_got_to_the_disk_first_brings_its_outbox_home_once) {
    network_open(false);
    Site *site = site_join("Fern");
    set_out(site, drop_ant(site));
    Save ahead = site_save(site);
    for (int32_t i = 0; i < 2; i++) {
        relink(site, &ahead);
        network_settle();
        assert_int_equal(site_count(site, "Ant"), 1);
        assert_int_equal(site_notices(site, GROUNDED), 0);
    }
    save_clear(&ahead);
    network_close();
}

TEST(a_save_that_is_ahead_by_no_journey_keeps_the_log) {
    network_open(false);
    Site *site = site_join("Fern");
    const BodyId ant = drop_ant(site);
    Save old = site_save(site);
    give_away(site, ant);
    link_set_refusal(site->link, &(LinkRefusal){.name = "Moth"}, true);
    Save ahead = site_save(site);
    relink(site, &ahead);
    assert_int_equal(site->status.refusals.count, 1);
    relink(site, &old);
    assert_int_equal(site_count(site, "Ant"), 0);
    save_clear(&old);
    save_clear(&ahead);
    network_close();
}

TEST(a_save_that_was_ahead_is_a_copy_once_an_older_one_has_been_linked) {
    network_open(false);
    Site *site = site_join("Fern");
    const BodyId first = drop_ant(site);
    const BodyId second = drop_ant(site);
    Save old = site_save(site);
    set_out(site, first);
    for (int32_t i = 0; i < 20; i++) { /* so that its revision is the higher */
        link_set_refusal(site->link, &(LinkRefusal){.name = "Moth"}, i % 2 == 0);
    }
    Save ahead = site_save(site);
    relink(site, &old);
    give_away(site, second);
    relink(site, &ahead);
    assert_is_grounded(site, "Ant");
    save_clear(&old);
    save_clear(&ahead);
    network_close();
}

TEST(on_another_computer_all_that_a_save_holds_are_grounded) {
    network_open(false);
    Site *site = site_join("Fern");
    uint64_t claim = 0;
    assert_int_equal(stranger_offer(&ANN, site, guest(), &claim), WELCOME);
    set_out(site, drop_ant(site));
    Save save = site_save(site);
    const uint64_t id = site->link->self.id;

    network_move_data_folder();
    relink(site, &save);
    assert_true(site->link->self.id != id);
    assert_int_equal(site_notices(site, GROUNDED), 1);
    assert_is_grounded(site, "Ant");
    stranger_release(&ANN, site, claim);
    assert_is_grounded(site, "Moth");
    give_away(site, drop_ant(site));
    save_clear(&save);
    network_close();
}

TEST(a_copy_that_is_rewound_has_no_animal_both_on_its_ground_and_in_its_outbox) {
    network_open(false);
    Site *site = site_join("Fern");
    const BodyId ant = drop_ant(site);
    Save before = site_save(site);
    set_out(site, ant);
    link_save(site->link, &before);
    network_move_data_folder();
    relink(site, &before);
    assert_int_equal(site->status.outbox, 0);
    assert_int_equal(site_count(site, "Ant"), 1);
    save_clear(&before);
    network_close();
}

TEST(a_second_program_is_a_copy_even_before_any_journey_and_keeps_its_own_guests) {
    network_open(false);
    Site *site = site_join("Fern");
    const BodyId ant = drop_ant(site);
    assert_int_equal(stranger_offer(&ANN, site, guest(), NULL), WELCOME);
    Save save = site_save(site);
    Site *twin = site_create("Twin", "", meadow_of(256));
    site_reopen(twin, &save);
    assert_true(link_open_unthreaded(twin->link, &twin->settings, &(Error){0}));
    Save unserved = site_save(twin);
    relink(twin, &unserved);
    assert_true(twin->link->self.id != site->link->self.id);
    assert_int_equal(twin->status.inbox, 0);
    assert_is_grounded(twin, "Ant");

    assert_int_equal(stranger_deliver(&ANN, twin, guest()), WELCOME);
    relink(twin, &unserved);
    assert_int_equal(site_count(twin, "Moth"), 1);
    assert_is_grounded(twin, "Ant");
    site_reopen(twin, &unserved);
    give_away(site, ant);
    save_clear(&save);
    save_clear(&unserved);
    network_close();
}

TEST(a_file_from_a_backup_does_not_answer_for_a_later_save) {
    network_open(false);
    Site *site = site_join("Fern");
    const Path path = site->link->file.path;
    drop_ant(site);
    Save save = site_save(site);
    site_reopen(site, &save);
    assert_true(file_overwrite(path.text, scratch_write("backup", "")));
    site_link(site);
    Save later = site_save(site);
    site_reopen(site, &later);
    assert_true(file_overwrite("backup", path.text));
    site_link(site);
    assert_is_grounded(site, "Ant");
    save_clear(&save);
    save_clear(&later);
    network_close();
}

static void date_the_save(time_t when) {
    assert_int_equal(utime(scratch_write("save", ""), &(struct utimbuf){when, when}), 0);
}

TEST(a_save_from_before_any_link_is_known_by_its_contents_and_its_date) {
    network_open(false);
    Site *site = site_create("Fern", "", meadow_of(1024));
    const BodyId ant = drop_ant(site);
    Save first = {0};
    timeline_save(site->timeline, &first); /* as a run with no link does */
    date_the_save(1000);
    site_reopen(site, &first);
    site_step(site, 1);
    Save autosave = site_save(site);
    autosave.label.identity.world = 77;
    site_link(site);
    give_away(site, ant);

    relink(site, &first);
    assert_int_equal(site_count(site, "Ant"), 0);
    relink(site, &autosave);
    assert_int_equal(site_count(site, "Ant"), 0);

    date_the_save(time(NULL) + 1000); /* made anew, so it is another world */
    relink(site, &first);
    give_away(site, ant);
    relink(site, &first);
    assert_int_equal(site_count(site, "Ant"), 0);
    save_clear(&first);
    save_clear(&autosave);
    network_close();
}

static void assert_cannot_link(Site *site, const char *cause) {
    Error error;
    assert_false(link_open_unthreaded(site->link, &site->settings, &error));
    assert_mentions(error.message, cause);
    site_serve(site);
    assert_int_equal(site->status.state, LINK_OFF);
}

TEST(a_damaged_file_is_named_and_the_world_links_without_it) {
    network_open(false);
    Site *site = site_join("Fern");
    const Path path = site->link->file.path;
    drop_ant(site);
    Save save = site_save(site);
    site_reopen(site, &save);
    scratch_write(path.text, "This is no database, though it is long enough to be taken for one.");
    assert_cannot_link(site, path.text);
    assert_cannot_link(site, "Delete that file");
    remove(path.text);
    site_link(site);
    assert_is_grounded(site, "Ant");
    save_clear(&save);
    network_close();
}

TEST(a_failure_to_link_changes_nothing) {
    network_open(false);
    Disk *disk = disk_take_over();
    Site *site = site_join("Fern");
    set_out(site, drop_ant(site));
    Save ahead = site_save(site);
    const uint64_t id = site->link->self.id;
    site_reopen(site, &ahead);

    const Path data = path_from(getenv("XDG_DATA_HOME"));
    setenv("XDG_DATA_HOME", path_resolve(scratch_write("plain", "")).text, 1);
    assert_cannot_link(site, "cannot make this folder");
    setenv("XDG_DATA_HOME", data.text, 1);
    disk->last_write = disk->writes;
    assert_cannot_link(site, "travel log");
    disk->last_write = INT32_MAX;

    site_link(site);
    assert_true(site->link->self.id == id);
    assert_int_equal(site_count(site, "Ant"), 1);
    assert_int_equal(site_notices(site, GROUNDED), 0);
    save_clear(&ahead);
    network_close();
}

/* In the passport of that child, from a world whose id is always the same. */
static uint64_t number_of(uint64_t key, BodyId id, BodyId parent) {
    network_open(false);
    Site *site = site_create("Fern", "", meadow_of(1024));
    site->link->mailbox.key = key;
    site->link->mailbox.id = 7;
    site->settings.is_never_saved = true;
    site_link(site);
    while (drop_ant(site) < id) {
    }
    bodies_find(site->world, id)->parent = parent;
    Parcel parcel = stranger_take(&ANN, site, id);
    Journey seen;
    assert_true(journey_unpack(parcel.journey, COMMAND_ARRIVE, &seen, &(Error){0}));
    parcel_clear(&parcel);
    network_close();
    return seen.traveler.passport.traveler;
}

TEST(a_passport_tells_animals_apart_and_tells_nothing_of_the_key) {
    assert_true(number_of(1, 4, 1) == number_of(2, 4, 1));
    assert_true(number_of(1, 4, 1) != number_of(1, 6, 3)); /* which differ in the same bits */
}

static Save forge(const Site *site, const Mailbox *mailbox) {
    Save save = {0};
    timeline_save(site->timeline, &save);
    Bytes bytes = mailbox_write(mailbox);
    save_set_extra(&save, "link", bytes_data(&bytes), bytes.size);
    bytes_clear(&bytes);
    return save;
}

TEST(a_forged_save_takes_over_no_other_world) {
    network_open(false);
    Site *site = site_join("Fern");
    const BodyId ant = drop_ant(site);
    Save real = site_save(site);
    const Mailbox known = site->link->mailbox;
    give_away(site, ant);
    site_reopen(site, &real);

    /* The room knows its id, and whoever was given an old save knows its key. */
    Mailbox forged = {.key = 1, .id = known.id, .openings = 1, .revision = CODEC_MAX_TALLY};
    Save save = forge(site, &forged);
    Site *twin = open_beside(&save);
    assert_true(twin->link->self.id != known.id);
    save_clear(&save);
    forged.key = known.key;
    save = forge(site, &forged);
    relink(twin, &save);
    site_reopen(twin, &save);

    site_link(site);
    assert_true(site->link->self.id == known.id);
    assert_int_equal(site_count(site, "Ant"), 0);
    assert_int_equal(site_notices(site, GROUNDED), 0);
    save_clear(&save);
    save_clear(&real);
    network_close();
}

TEST(a_forged_mailbox_stays_in_the_folder_and_can_be_saved_again) {
    network_open(false);
    Site *site = site_create("Fern", "", meadow_of(1024));
    const Species plant = species_default("Weed", DIET_PLANT);
    Mailbox forged = {UINT64_MAX, 5, -1, CODEC_MAX_TALLY, 0, CODEC_MAX_TALLY, .last_mark = 3};
    const Parcel junk = {blob_assemble(1, 1, "x", 1), blob_assemble(1, 1, "", 0)};
    ARRAY_PUSH(&forged.outbox, (Outgoing){.parcel = junk});
    ARRAY_PUSH(&forged.outbox, (Outgoing){.parcel = newborn_parcel(&plant)});
    for (int32_t i = 0; i < INBOX_SIZE; i++) {
        ARRAY_PUSH(&forged.inbox, (Incoming){.parcel = parcel_copy(&junk),
                                             .since = -CODEC_MAX_TALLY,
                                             .is_released = i % 2 == 0});
    }
    Save save = forge(site, &forged);
    relink(site, &save);
    Path folder;
    assert_true(data_folder("link", &folder, &(Error){0}));
    assert_string_equal(path_folder(site->link->file.path.text).text, folder.text);
    assert_int_equal(stranger_deliver(&ANN, site, guest()), WELCOME);
    assert_int_equal(world_body_count(site->world), 1);

    Save again = site_save(site);
    const uint64_t id = site->link->self.id;
    relink(site, &again);
    assert_true(site->link->self.id == id);
    save_set_extra(&again, "link", "junk", 4);
    relink(site, &again);
    assert_is_grounded(site, "Moth");
    mailbox_clear(&forged);
    save_clear(&save);
    save_clear(&again);
    network_close();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_that_got_to_the_disk_first_brings_its_outbox_home_once),
        cmocka_unit_test(a_save_that_is_ahead_by_no_journey_keeps_the_log),
        cmocka_unit_test(a_save_that_was_ahead_is_a_copy_once_an_older_one_has_been_linked),
        cmocka_unit_test(on_another_computer_all_that_a_save_holds_are_grounded),
        cmocka_unit_test(a_copy_that_is_rewound_has_no_animal_both_on_its_ground_and_in_its_outbox),
        cmocka_unit_test(
            a_second_program_is_a_copy_even_before_any_journey_and_keeps_its_own_guests),
        cmocka_unit_test(a_file_from_a_backup_does_not_answer_for_a_later_save),
        cmocka_unit_test(a_save_from_before_any_link_is_known_by_its_contents_and_its_date),
        cmocka_unit_test(a_damaged_file_is_named_and_the_world_links_without_it),
        cmocka_unit_test(a_failure_to_link_changes_nothing),
        cmocka_unit_test(a_passport_tells_animals_apart_and_tells_nothing_of_the_key),
        cmocka_unit_test(a_forged_save_takes_over_no_other_world),
        cmocka_unit_test(a_forged_mailbox_stays_in_the_folder_and_can_be_saved_again),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
