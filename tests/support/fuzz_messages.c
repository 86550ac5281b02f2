#include "support/fuzz_messages.h"

#include "base/utf8.h"
#include "sim/journeys.h"
#include "support/audit.h"
#include "support/fuzz_parts.h"
#include "support/linked.h"
#include "support/saga.h"
#include "support/scratch.h"
#include "support/scripted.h"
#include "support/stage.h"

#include <assert.h>

enum { TICKS = 6 };

static const PeerId SENDER = {1, "ann"};

/* The bytes are a packet's, on the topic that suits them and also on the one that does not. */
static void hear(Site *site, const void *data, size_t size) {
    stranger_say_bytes(&SENDER, NULL, data, size);
    stranger_say_bytes(&SENDER, site, data, size);
    network_turn();
}

static void hear_parts(Site *site, WireReader reader) {
    Packer packer = {0};
    WireReader journey;
    WireReader species;
    for (uint64_t trip = 1; trip <= MOST_UNDER_WAY_EACH && fuzz_next_part(&reader, &journey) &&
                            fuzz_next_part(&reader, &species);
         trip++) {
        Parcel parcel = {blob_pack(&packer, journey.at, journey.left, NULL),
                         blob_pack(&packer, species.at, species.left, NULL)};
        stranger_say(&SENDER, site,
                     (Packet){.kind = PACKET_TRAVELER, .trip = trip, .parcel = parcel});
        parcel_clear(&parcel);
    }
    packer_destroy(&packer);
    network_turn();
}

/* One of its animals is away, with the number 1 in its passport, so a traveler can be that one. */
static Site *open_site(void) {
    Site *site = site_create(
        "Here", "", world_create(&(WorldConfig){walled(384, 384), 1, rules_preset(PRESET_LIVING)}));
    const Species ant = still_species("Ant");
    site_drop(site, &ant);
    const Journey away = {.mark = 1, .traveler.passport.traveler = 1};
    site->link->mailbox.first_mark = site->link->mailbox.last_mark = away.mark;
    timeline_apply(
        site->timeline,
        &(Command){.kind = COMMAND_DEPART, .body = site_drop(site, &ant), .journey = &away}, false);
    site->settings.is_never_saved = true;
    site_link(site);
    stranger_appear(&SENDER, false);
    return site;
}

/* Whatever has come in can be sent on, and comes home from there. */
static void send_all_in_vain(Site *site) {
    const Travel *travel = &site->world->past.travel;
    const int32_t visitors = travel->visitors.count;
    stranger_appear(&SENDER, true);
    network_turn();
    for (int32_t i = visitors - 1; i >= 0; i--) {
        site_send(site, travel->visitors.items[i].id, NULL);
    }
    stranger_say_bytes(&SENDER, NULL, "", 0);
    network_pass(0);
    assert(travel->visitors.count + site->status.outbox == visitors);
}

static void check_saving(const Site *site) {
    Save save = site_save(site);
    assert(save.state->fault == NULL);
    World *copy = saga_restore(save.state);
    assert_same_world(copy, site->world);
    world_destroy(copy);
    assert_replays(&save);
    const Bytes *extra = save_extra(&save, "link");
    Mailbox mailbox;
    assert_true(mailbox_read(bytes_data(extra), extra->size, &mailbox));
    mailbox_clear(&mailbox);
    save_clear(&save);
    for (int32_t i = 0; i < LINK_NOTICE_RING; i++) {
        assert(utf8_is_line(site->status.notices[i].text.text));
    }
}

bool fuzz_feed_messages(const uint8_t *data, size_t size) {
    network_open(false);
    Site *site = open_site();
    if (fuzz_is_unwrapped(data, size)) {
        hear_parts(site, (WireReader){data, size, false});
    } else {
        hear(site, data, size);
    }
    const bool is_shown =
        site->status.peers.count > 0 && site->status.peers.items[0].status.count > 0;
    const int32_t held = site->status.inbox;
    if (held > 0) {
        check_saving(site);
        while (site->status.inbox > 0 && !site->link->mailbox.inbox.items[0].is_released) {
            stranger_release(&SENDER, site, site->link->mailbox.inbox.items[0].claim);
        }
        assert(world_body_count(site->world) == 1 + held);
        audit_world(site->world);
        send_all_in_vain(site);
        site_step(site, TICKS);
        check_saving(site);
    }
    network_close();
    return is_shown || held > 0;
}

/* ---- The starting inputs */

static void write_packet(const char *folder, const char *name, Packet packet, size_t cut) {
    Bytes bytes = packet_write(&packet);
    scratch_write_bytes(path_join(folder, name).text, bytes_data(&bytes), bytes.size - cut);
    bytes_clear(&bytes);
    parcel_clear(&packet.parcel);
}

static void write_travelers(const char *folder, const char *name, Traveler traveler,
                            const Species *species, int32_t count) {
    WireWriter writer = {0};
    for (int32_t i = 0; i < count; i++) {
        traveler.passport.traveler = (uint64_t)i + 1;
        Parcel parcel = parcel_of(&traveler, &species[i]);
        fuzz_add_blob(&writer, parcel.journey);
        fuzz_add_blob(&writer, parcel.species);
        parcel_clear(&parcel);
    }
    scratch_write_bytes(path_join(folder, name).text, writer.data, writer.size);
    free(writer.data);
}

void fuzz_write_messages(const char *folder) {
    const Path path = path_join(folder, "messages");
    const Species kinds[] = {still_species("Ant"), still_species("Beetle"),
                             species_default("Beetle", DIET_CARNIVORE),
                             species_default("Weed", DIET_PLANT)};
    const Traveler plain = {body_newborn(kinds), .passport.traveler = 2};
    write_packet(path.text, "good-status",
                 (Packet){.name = "庭", .kind = PACKET_STATUS, .status = {true, 1, {{7, 3}}}}, 0);
    write_packet(path.text, "good-packed",
                 (Packet){.kind = PACKET_TRAVELER, .parcel = parcel_of(&plain, kinds)}, 0);
    write_packet(path.text, "bad-cut",
                 (Packet){.kind = PACKET_TRAVELER, .parcel = parcel_of(&plain, kinds)}, 1);
    write_packet(path.text, "bad-receipt", (Packet){.kind = PACKET_RECEIPT, .claim = 5}, 0);
    write_travelers(path.text, "good-three", plain, kinds, 3);
    write_travelers(path.text, "bad-plant", plain, &kinds[3], 1);

    Stage *stage = stage_open(256);
    stage_put(stage, 150, 100, PLANT());
    const BodyId id = scripted_put(stage, 100, 100, HERBIVORE(.speed = 10, .sight = 50),
                                   "think = function(me) local m = me.memory "
                                   "m.was = m.me and m.me.energy; m.me = me.food[1] "
                                   "m.list = { 1.5, 'a', #(m.list or '') } me:instinct() end");
    stage_step(stage, 2);
    assert_int_equal(stage->world->census.items[1].lost_turns, 0);
    Traveler scripted = traveler_of(stage->world, stage_body(stage, id), 2);
    scripted.passport = (Passport){2, "Pip", 1, "Elm", 1, {"Elm"}};
    write_travelers(path.text, "good-scripted", scripted, world_species(stage->world, 1), 1);
    bytes_clear(&scripted.memory);
    stage_close(stage);
}
