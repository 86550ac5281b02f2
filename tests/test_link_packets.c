/* Topics, packets and mailboxes as bytes. */
#include "base/utf8.h"
#include "support/linked.h"
#include "support/unit.h"

TEST(a_rooms_name_is_one_level_of_a_topic) {
    assert_string_equal(topic_of_room("Straße ＡÉ").text, "terrarium/strasse aé");
    assert_string_equal(topic_of_room("a/+#%／").text, "terrarium/a%2F%2B%23%25%2F");

    char longest[ROOM_SIZE] = ""; /* each of these is 33 bytes once it is folded */
    for (size_t i = 0; i + 3 < sizeof longest; i += 3) {
        utf8_copy(longest + i, 4, "ﷺ");
    }
    const Topic room = topic_of_room(longest);
    const PeerId self = {1, "12345678901234567890123456789012"};
    const PeerId other = {UINT64_MAX, "abcdefghijklmnopqrstuvwxyzabcdef"};
    PeerId from;
    assert_int_equal(topic_read(&room, &self, topic_for_mail(&room, &self, &other).text, &from),
                     TOPIC_MAIL);
    assert_true(peer_ids_equal(&from, &other));
}

TEST(only_the_rooms_own_topics_are_read) {
    const Topic room = topic_of_room("r");
    const PeerId self = {1, ""};
    PeerId from;
    assert_int_equal(topic_read(&room, &self, "terrarium/r/status/庭/00000000000000ff", &from),
                     TOPIC_STATUS);
    assert_true(peer_ids_equal(&from, &(PeerId){255, "庭"}));
    static const char *const OTHERS[] = {
        "",
        "terrarium/r/status/",
        "terrarium/r/status/ann",
        "terrarium/r/status/ann/ff",
        "terrarium/r/status/ann/00000000000000FF",
        "terrarium/r/status/ann/00000000000000ff/more",
        "terrarium/r/status/a\nb/00000000000000ff",
        "terrarium/r/status/123456789012345678901234567890123/00000000000000ff",
        "terrarium/rr/status/ann/00000000000000ff",
        "terrarium/r/mail//0000000000000002/ann/00000000000000ff",
    };
    for (int32_t i = 0; i < COUNT_OF(OTHERS); i++) {
        assert_int_equal(topic_read(&room, &self, OTHERS[i], &from), TOPIC_UNKNOWN);
    }
}

static PacketReading reading_of(const void *data, size_t size) {
    Packet packet;
    const PacketReading reading = packet_read(data, size, &packet);
    parcel_clear(&packet.parcel);
    return reading;
}

static void assert_same_blob(const Blob *a, const Blob *b) {
    assert_true(a->checksum == b->checksum && a->size == b->size);
    assert_int_equal(a->packed_size, b->packed_size);
    assert_memory_equal(a->packed, b->packed, a->packed_size);
}

TEST(every_packet_reads_back_whole_and_not_at_all_when_cut_or_padded) {
    const Species species = still_species("Ant");
    Packet sent = {.name = "庭 %s",
                   .status = {true, 2, {{UINT64_MAX, 1}, {7, WORLD_MAX_BODIES}}},
                   .trip = UINT64_MAX - 1,
                   .claim = 99,
                   .reason = DECLINE_OVER_LIMITS,
                   .parcel = newborn_parcel(&species)};
    for (sent.kind = 0; sent.kind < PACKET_KIND_COUNT; sent.kind++) {
        Bytes bytes = packet_write(&sent);
        Packet read;
        assert_int_equal(packet_read(bytes_data(&bytes), bytes.size, &read), PACKET_SOUND);
        assert_int_equal(read.kind, sent.kind);
        assert_string_equal(read.name, sent.name);
        if (sent.kind == PACKET_STATUS) {
            assert_true(read.status.is_open && read.status.count == 2);
            assert_true(read.status.animals[0].species == UINT64_MAX);
            assert_int_equal(read.status.animals[1].alive, WORLD_MAX_BODIES);
        } else if (sent.kind == PACKET_TRAVELER) {
            assert_same_blob(read.parcel.journey, sent.parcel.journey);
            assert_same_blob(read.parcel.species, sent.parcel.species);
        } else {
            assert_true(sent.kind == PACKET_REFUSAL ? read.reason == sent.reason
                                                    : read.claim == sent.claim);
        }
        assert_true(sent.kind == PACKET_STATUS || read.trip == sent.trip);
        parcel_clear(&read.parcel);

        for (size_t size = 0; size <= bytes.size + 1; size++) {
            uint8_t *exact = memory_allocate(size, 1); /* so that a sanitizer sees an overrun */
            memcpy(exact, bytes_data(&bytes), size < bytes.size ? size : bytes.size);
            assert_int_equal(reading_of(exact, size),
                             size == bytes.size ? PACKET_SOUND : PACKET_DAMAGED);
            free(exact);
        }
        bytes_clear(&bytes);
    }
    parcel_clear(&sent.parcel);
}

/* These bytes may never change: the magic number, and then version 2 and the name "Elm". */
TEST(any_version_can_be_told_by_its_heading) {
    static const char NEWER[] = "TLnk\x04\x06"
                                "Elm and whatever it has come to say";
    Packet packet;
    assert_int_equal(packet_read(NEWER, sizeof NEWER, &packet), PACKET_OTHER_VERSION);
    assert_int_equal(packet.version, 2);
    assert_string_equal(packet.name, "Elm");
    assert_int_equal(reading_of("TLnk\0\0", 6), PACKET_OTHER_VERSION);
    assert_int_equal(reading_of("TLnK\0\0", 6), PACKET_DAMAGED);
    assert_int_equal(reading_of("TLnk\x04\x02\n", 7), PACKET_DAMAGED);
}

/* Its bytes are never unpacked here. */
static Parcel parcel_of_size(size_t packed, size_t unpacked) {
    static const uint8_t ZEROES[2 * PARCEL_MAX_PACKED];
    return (Parcel){blob_assemble(1, 100, ZEROES, 100),
                    blob_assemble(2, unpacked, ZEROES, packed - 100)};
}

static PacketReading reading_of_size(size_t packed, size_t unpacked) {
    Packet packet = {.kind = PACKET_TRAVELER, .trip = INT64_MAX};
    memset(packet.name, 'n', sizeof packet.name - 1);
    packet.parcel = parcel_of_size(packed, unpacked);
    Bytes bytes = packet_write(&packet);
    const PacketReading reading = reading_of(bytes_data(&bytes), bytes.size);
    bytes_clear(&bytes);
    parcel_clear(&packet.parcel);
    return reading;
}

TEST(a_traveler_has_at_most_64_kib_packed_and_256_unpacked) {
    assert_int_equal(reading_of_size(64 << 10, 256 << 10), PACKET_SOUND);
    assert_int_equal(reading_of_size((64 << 10) + 1, 256 << 10), PACKET_DAMAGED);
    assert_int_equal(reading_of_size(64 << 10, (256 << 10) + 1), PACKET_DAMAGED);
}

static Mailbox mailbox_with(int32_t outbox, int32_t inbox, int32_t others, size_t size) {
    const PeerId peer = {INT64_MAX, "abcdefghijklmnopqrstuvwxyzabcdef"};
    Mailbox mailbox = {1, 2, 3.5, 4, 5, 6, 7, 8, .limits = {{true}, {9}}};
    for (int32_t i = 0; i < outbox; i++) {
        ARRAY_PUSH(&mailbox.outbox, (Outgoing){.parcel = parcel_of_size(size, 1),
                                               .is_grounded = true,
                                               .is_under_way = true});
    }
    for (int32_t i = 0; i < inbox; i++) {
        ARRAY_PUSH(&mailbox.inbox,
                   (Incoming){10, 11, peer, 12, parcel_of_size(size, 1), 13, true, true, true, 0});
    }
    for (int32_t i = 0; i < others; i++) {
        ARRAY_PUSH(&mailbox.handovers, (Handover){INT64_MAX, peer, 0});
    }
    for (int32_t i = 0; i < int_min(others, MOST_REFUSALS); i++) {
        ARRAY_PUSH(&mailbox.refusals, (LinkRefusal){14, "カブト"});
    }
    return mailbox;
}

TEST(a_mailbox_reads_back_whole_and_not_at_all_when_cut) {
    Mailbox mailbox = mailbox_with(1, 1, 1, 101);
    Bytes bytes = mailbox_write(&mailbox);
    Mailbox read;
    for (size_t size = 0; size < bytes.size; size++) {
        assert_false(mailbox_read(bytes_data(&bytes), size, &read));
        assert_true(read.key == 0 && read.outbox.items == NULL);
    }
    assert_true(mailbox_read(bytes_data(&bytes), bytes.size, &read));
    assert_memory_equal(&read, &mailbox, offsetof(Mailbox, limits));
    assert_true(read.limits.is_set[0] && read.limits.most[0] == 9);
    assert_true(read.outbox.items[0].is_grounded && !read.outbox.items[0].is_under_way);
    const Incoming *held = read.inbox.items;
    assert_true(held->trip == 10 && held->claim == 11 && held->sender == 12 && held->since == 13);
    assert_true(held->is_new_species && held->is_released && held->is_grounded);
    assert_true(peer_ids_equal(&held->from, &read.handovers.items[0].to));
    assert_string_equal(read.refusals.items[0].name, "カブト");
    bytes_clear(&bytes);
    mailbox_clear(&read);
    mailbox_clear(&mailbox);
}

TEST(the_fullest_mailbox_fits_in_a_save) {
    Mailbox mailbox =
        mailbox_with(OUTBOX_SIZE, INBOX_SIZE, MOST_HANDOVERS, PARCEL_MAX_PACKED + 4096);
    Bytes bytes = mailbox_write(&mailbox);
    mailbox_clear(&mailbox);
    assert_between(bytes.size, 5 << 20, SAVE_MAX_EXTRA);
    assert_true(mailbox_read(bytes_data(&bytes), bytes.size, &mailbox));
    bytes_clear(&bytes);
    mailbox_clear(&mailbox);
}

static void assert_log_keeps(int32_t entries, size_t size) {
    TravelLog log = {0};
    Mailbox mailbox = {0};
    const uint64_t last = (uint64_t)entries + 2;
    for (uint64_t mark = 1; mark <= last; mark++) {
        const bool is_whole = mark <= (uint64_t)entries;
        travel_log_add(&log, &mailbox, (LoggedJourney){mark, parcel_of_size(size, 1)});
        assert_int_equal(travel_log_find(&log, &mailbox, 0), is_whole ? 0 : TRAVEL_LOG_UNKNOWN);
    }
    assert_true(log.entries.count == entries && log.first == 2 && mailbox.last_mark == last);
    assert_int_equal(travel_log_find(&log, &mailbox, 1), TRAVEL_LOG_UNKNOWN);
    assert_int_equal(travel_log_find(&log, &mailbox, 2), 0);
    assert_int_equal(travel_log_find(&log, &mailbox, 3), 1);
    assert_int_equal(travel_log_find(&log, &mailbox, last), entries);
    travel_log_clear(&log);
}

TEST(the_log_keeps_2000_journeys_or_32_mib) {
    assert_log_keeps(2000, 101);
    assert_log_keeps(512, 64 << 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rooms_name_is_one_level_of_a_topic),
        cmocka_unit_test(only_the_rooms_own_topics_are_read),
        cmocka_unit_test(every_packet_reads_back_whole_and_not_at_all_when_cut_or_padded),
        cmocka_unit_test(any_version_can_be_told_by_its_heading),
        cmocka_unit_test(a_traveler_has_at_most_64_kib_packed_and_256_unpacked),
        cmocka_unit_test(a_mailbox_reads_back_whole_and_not_at_all_when_cut),
        cmocka_unit_test(the_fullest_mailbox_fits_in_a_save),
        cmocka_unit_test(the_log_keeps_2000_journeys_or_32_mib),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
