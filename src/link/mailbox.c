#include "link/mailbox.h"

#include "sim/codec/upgrade.h"

#include <stdlib.h>

static void code_peer(Codec *codec, PeerId *peer) {
    CODE(codec, peer->id, INT64_MIN, INT64_MAX);
    CODE_LINE(codec, peer->login);
    codec_require(codec, login_is_valid(peer->login), "peer->login");
}

static void code_traveler(Codec *codec, Parcel *parcel) {
    parcel_code(codec, parcel);
    codec_require(codec, parcel->species != NULL, "parcel");
}

static void code_incoming(Codec *codec, Incoming *incoming) {
    CODE(codec, incoming->trip, INT64_MIN, INT64_MAX);
    CODE(codec, incoming->claim, INT64_MIN, INT64_MAX);
    code_peer(codec, &incoming->from);
    CODE(codec, incoming->sender, INT64_MIN, INT64_MAX);
    code_traveler(codec, &incoming->parcel);
    CODE(codec, incoming->since, -CODEC_MAX_TALLY, CODEC_MAX_TALLY);
    CODE(codec, incoming->is_new_species, 0, 1);
    CODE(codec, incoming->is_released, 0, 1);
    CODE(codec, incoming->is_grounded, 0, 1);
}

static void code_mailbox(Codec *codec, Mailbox *mailbox) {
    format_code(codec);
    CODE(codec, mailbox->key, INT64_MIN, INT64_MAX);
    CODE(codec, mailbox->id, INT64_MIN, INT64_MAX);
    CODE_DOUBLE(codec, mailbox->created, (double)-CODEC_MAX_TALLY, (double)CODEC_MAX_TALLY);
    CODE(codec, mailbox->openings, 0, CODEC_MAX_TALLY);
    CODE(codec, mailbox->secret, INT64_MIN, INT64_MAX);
    CODE(codec, mailbox->revision, 0, CODEC_MAX_TALLY);
    CODE(codec, mailbox->first_mark, INT64_MIN, INT64_MAX);
    CODE(codec, mailbox->last_mark, INT64_MIN, INT64_MAX);
    CODE_EACH(codec, mailbox->limits.is_set, CODE, 0, 1)
    CODE_EACH(codec, mailbox->limits.most, CODE, 0, SPECIES_MAX_POINTS)
    CODE_COUNT(codec, &mailbox->outbox, OUTBOX_SIZE);
    for (int32_t i = 0; i < mailbox->outbox.count; i++) {
        code_traveler(codec, &mailbox->outbox.items[i].parcel);
        CODE(codec, mailbox->outbox.items[i].is_grounded, 0, 1);
    }
    CODE_COUNT(codec, &mailbox->handovers, MOST_HANDOVERS);
    for (int32_t i = 0; i < mailbox->handovers.count; i++) {
        CODE(codec, mailbox->handovers.items[i].claim, INT64_MIN, INT64_MAX);
        code_peer(codec, &mailbox->handovers.items[i].to);
    }
    CODE_COUNT(codec, &mailbox->inbox, INBOX_SIZE);
    for (int32_t i = 0; i < mailbox->inbox.count; i++) {
        code_incoming(codec, &mailbox->inbox.items[i]);
    }
    CODE_COUNT(codec, &mailbox->refusals, MOST_REFUSALS);
    for (int32_t i = 0; i < mailbox->refusals.count; i++) {
        CODE(codec, mailbox->refusals.items[i].peer, INT64_MIN, INT64_MAX);
        CODE_LINE(codec, mailbox->refusals.items[i].name);
    }
}

Bytes mailbox_write(const Mailbox *mailbox) {
    Codec codec = {0};
    Mailbox same = *mailbox;
    code_mailbox(&codec, &same);
    Bytes bytes = {0};
    bytes_set(&bytes, codec.writer.data, codec.writer.size);
    free(codec.writer.data);
    return bytes;
}

bool mailbox_read(const void *data, size_t size, Mailbox *mailbox) {
    Codec codec = codec_reading(data, size);
    *mailbox = (Mailbox){0};
    code_mailbox(&codec, mailbox);
    if (!codec_finish(&codec)) {
        mailbox_clear(mailbox);
    }
    return codec.fault == NULL;
}

void outbox_remove(Mailbox *mailbox, const Outgoing *outgoing) {
    const int32_t index = (int32_t)(outgoing - mailbox->outbox.items);
    parcel_clear(&mailbox->outbox.items[index].parcel);
    ARRAY_REMOVE(&mailbox->outbox, index);
    mailbox->revision++;
}

void inbox_remove(Mailbox *mailbox, const Incoming *incoming) {
    const int32_t index = (int32_t)(incoming - mailbox->inbox.items);
    parcel_clear(&mailbox->inbox.items[index].parcel);
    ARRAY_REMOVE(&mailbox->inbox, index);
    mailbox->revision++;
}

void mailbox_empty(Mailbox *mailbox) {
    while (mailbox->outbox.count > 0) {
        outbox_remove(mailbox, mailbox->outbox.items);
    }
    while (mailbox->inbox.count > 0) {
        inbox_remove(mailbox, mailbox->inbox.items);
    }
    mailbox->handovers.count = 0;
}

void mailbox_clear(Mailbox *mailbox) {
    mailbox_empty(mailbox);
    free(mailbox->outbox.items);
    free(mailbox->handovers.items);
    free(mailbox->inbox.items);
    free(mailbox->refusals.items);
    *mailbox = (Mailbox){0};
}

void travel_log_add(TravelLog *log, Mailbox *mailbox, LoggedJourney entry) {
    ARRAY_PUSH(&log->entries, entry);
    log->bytes += parcel_size(&entry.parcel);
    mailbox->last_mark = entry.mark;
    mailbox->revision++;
    while (log->entries.count > TRAVEL_LOG_ENTRIES || log->bytes > TRAVEL_LOG_BYTES) {
        LoggedJourney *oldest = log->entries.items;
        mailbox->first_mark = oldest->mark;
        log->bytes -= parcel_size(&oldest->parcel);
        parcel_clear(&oldest->parcel);
        ARRAY_REMOVE(&log->entries, 0);
        log->first++;
    }
}

int32_t travel_log_find(const TravelLog *log, const Mailbox *mailbox, uint64_t mark) {
    for (int32_t i = log->entries.count; i > 0; i--) {
        if (log->entries.items[i - 1].mark == mark) {
            return i;
        }
    }
    return mark == mailbox->first_mark ? 0 : TRAVEL_LOG_UNKNOWN;
}

void travel_log_clear(TravelLog *log) {
    for (int32_t i = 0; i < log->entries.count; i++) {
        parcel_clear(&log->entries.items[i].parcel);
    }
    free(log->entries.items);
    *log = (TravelLog){0};
}
