#include "support/linked.h"

#include "base/utf8.h"
#include "link/exchange.h"
#include "link/room.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "sim/core/bodies.h"
#include "sim/core/setup.h"
#include "support/audit.h"
#include "support/local_broker.h"
#include "support/scratch.h"
#include "support/stage.h"

#include <inttypes.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <time.h>

static const double TURN_SECONDS = 0.002; /* with no broker */

static Network network;
static Broker *strangers; /* their one connection, or NULL with no broker */
static LinkAddress address = {.host = "127.0.0.1"};

static void write_stock(void) {
    if (mkdir("stock", 0777) == 0) {
        scratch_write("stock/species/beetle.lua", "return { name = 'Beetle', diet = 'herbivore' }");
    }
}

int scratch_enter_with_broker(void **state) {
    const int result = scratch_enter(state);
    address.port = local_broker_start();
    return address.port != 0 ? result : -1;
}

/* ---- The network */

/* With setenv, the C library would keep every value that a fuzzer's run has given it. */
void network_move_data_folder(void) {
    static char variable[PATH_SIZE + 64];
    const Path here = path_resolve(".");
    assert_true(path_is_absolute(here.text)); /* or it is ignored, and the player's is used */
    snprintf(variable, sizeof variable, "XDG_DATA_HOME=%s/%016" PRIx64, here.text,
             process_unique_number());
    putenv(variable);
}

static void ignore(void *context) {
    (void)context;
}

static bool listen_for_strangers(void) {
    BrokerMessages heard;
    const bool is_connected = broker_receive(strangers, &heard).is_connected;
    for (int32_t i = 0; i < heard.count; i++) {
        ARRAY_PUSH(&network.mail, heard.items[i]);
    }
    free(heard.items);
    return is_connected;
}

Network *network_open(bool has_broker) {
    write_stock();
    network_move_data_folder();
    snprintf(address.room, sizeof address.room, "庭/%" PRIx64, process_unique_number());
    network = (Network){.now = clock_seconds(), .topic = topic_of_room(address.room)};
    strangers = NULL;
    if (has_broker) {
        BrokerConfig config = {address, .will = {"will"}, .most_bytes = PACKET_MAX_SIZE,
                               .wake = ignore};
        utf8_copy(config.subscriptions[0].text, TOPIC_SIZE,
                  message_format("%s/mail/#", network.topic.text).text);
        config.subscriptions[1] = (Topic){"nothing"};
        strangers = broker_open(&config, &(Error){0});
        WAIT_UNTIL(listen_for_strangers())
    }
    return &network;
}

static void end_site(Site *site) {
    link_destroy(site->link);
    link_status_destroy(&site->status);
    if (!world_awake_area(site->world).is_endless) { /* whose sleepers the audit cannot count */
        audit_world(site->world);
    }
    timeline_destroy(site->timeline);
    world_destroy(site->world);
}

void network_close(void) {
    for (int32_t i = 0; i < network.sites.count; i++) {
        end_site(network.sites.items[i]);
        free(network.sites.items[i]);
    }
    if (strangers != NULL) {
        broker_close(strangers);
    }
    free((void *)network.sites.items);
    broker_messages_clear(&network.in_flight);
    broker_messages_clear(&network.mail);
}

void network_deliver(const BrokerMessage *message) {
    for (int32_t i = 0; i < network.sites.count; i++) {
        Link *link = network.sites.items[i]->link;
        mutex_lock(&link->lock);
        if (!link->is_closed) {
            exchange_receive(link, message, network.now);
        }
        mutex_unlock(&link->lock);
    }
}

void network_turn(void) {
    if (strangers != NULL) {
        nanosleep(&(struct timespec){0, 1000000}, NULL);
        listen_for_strangers();
    }
    BrokerMessages messages = network.in_flight;
    network.in_flight = (BrokerMessages){0};
    for (int32_t i = 0; i < messages.count; i++) {
        network_deliver(&messages.items[i]);
    }
    broker_messages_clear(&messages);
    network.now += TURN_SECONDS;
    for (int32_t i = 0; i < network.sites.count; i++) {
        site_serve(network.sites.items[i]);
        if (strangers == NULL) {
            site_flush(network.sites.items[i]);
        }
    }
}

void network_pass(double seconds) {
    network.now += seconds;
    network_turn();
    network_turn();
}

double network_deadline(void) {
    return strangers != NULL ? clock_seconds() + 60 : network.now + 15;
}

void network_wait(double due, const char *what) {
    if ((strangers != NULL ? clock_seconds() : network.now) > due) {
        fail_msg("never: %s", what);
    }
    network_turn();
}

static const LinkPeer *find_peer(const Site *site, const Site *other) {
    for (int32_t i = 0; i < site->status.peers.count; i++) {
        if (strncmp(site->status.peers.items[i].name, other->name, strlen(other->name)) == 0) {
            return &site->status.peers.items[i];
        }
    }
    return NULL;
}

static bool is_settled(const Site *site) {
    mutex_lock(&site->link->lock);
    bool is = site->status.state == LINK_ONLINE && exchange_is_settled(site->link) &&
              site->status.version == site->link->status.version;
    mutex_unlock(&site->link->lock);
    for (int32_t i = 0; i < network.sites.count; i++) {
        const Site *other = network.sites.items[i];
        const LinkPeer *peer = find_peer(site, other);
        is = is && (other == site || other->status.state == LINK_OFF ||
                    (peer != NULL && (peer->state == PEER_OPEN) != other->status.is_behind));
    }
    return is || site->status.state == LINK_OFF;
}

static bool are_all_settled(void) {
    bool are = true;
    for (int32_t i = 0; i < network.sites.count; i++) {
        are = are && is_settled(network.sites.items[i]);
    }
    return are;
}

/* Twice, since a site may be given a traveler after it has been looked at. */
void network_settle(void) {
    for (int32_t i = 0; i < 2; i++) {
        network_turn();
        WAIT_UNTIL(are_all_settled())
    }
}

/* ---- Sites */

World *meadow_of(int32_t side) {
    return world_create(&(WorldConfig){walled(side, side), 1, plain_rules()});
}

Site *site_create(const char *name, const char *login, World *world) {
    Site *site = memory_allocate(1, sizeof *site);
    site->name = name;
    site->world = world;
    site->timeline = timeline_create(world, NULL, NO_PLUGINS);
    site->link = link_create(&(Save){0}, "", 0);
    site->settings = (LinkSettings){.address = address, .name = name, .assets = "stock"};
    utf8_copy(site->settings.address.login, LOGIN_SIZE, login);
    ARRAY_PUSH(&network.sites, site);
    return site;
}

void site_link(Site *site) {
    Error error;
    if (!(strangers != NULL ? link_open : link_open_unthreaded)(site->link, &site->settings,
                                                                &error)) {
        fail_msg("%s", error.message);
    }
    if (strangers == NULL) {
        site->link->status.state = LINK_ONLINE;
        sqlite3_exec(site->link->file.connection, "PRAGMA synchronous = OFF", NULL, NULL, NULL);
        for (int32_t i = 0; i < network.sites.count; i++) { /* as a broker has kept them */
            network.sites.items[i]->link->status_due = 0;
        }
    }
    site_serve(site);
    WAIT_UNTIL(site->status.state == LINK_ONLINE)
}

Site *site_join(const char *name) {
    Site *site = site_create(name, "", meadow_of(2048));
    site_link(site);
    network_settle();
    return site;
}

static Outcome apply(void *context, const Command *command) {
    return timeline_apply(context, command, false);
}

void site_serve(Site *site) {
    link_serve(site->link, &(LinkedWorld){site->world, timeline_is_in_past(site->timeline), apply,
                                          site->timeline});
    link_status(site->link, &site->status);
}

static void keep_as_mail(const BrokerMessage *message) {
    BrokerMessage copy = {message->topic, {0}, 0};
    bytes_set(&copy.payload, bytes_data(&message->payload), message->payload.size);
    ARRAY_PUSH(&network.mail, copy);
}

void site_flush(Site *site) {
    Link *link = site->link;
    if (link->is_closed) {
        return;
    }
    room_keep_up(link, network.now);
    exchange_keep_up(link, network.now);
    MailboxChanges changes = mailbox_file_changes(&link->file, &link->mailbox, &link->log);
    assert_true(mailbox_file_write(&link->file, &changes, &(Error){0}));
    for (int32_t i = 0; i < link->outgoing.count; i++) {
        keep_as_mail(&link->outgoing.items[i]);
        ARRAY_PUSH(&network.in_flight, link->outgoing.items[i]);
    }
    link->outgoing.count = 0;
}

static void step(const Site *site) {
    Error error;
    if (!timeline_step(site->timeline, &error)) {
        fail_msg("%s", error.message);
    }
}

void site_step(Site *site, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        step(site);
        site_serve(site);
    }
}

Save site_save(const Site *site) {
    Save save = {0};
    timeline_save(site->timeline, &save);
    link_save(site->link, &save);
    return save;
}

void site_reopen(Site *site, const Save *save) {
    if (strangers == NULL && !site->link->is_closed) { /* its will */
        ARRAY_PUSH(&network.in_flight, (BrokerMessage){.topic = site->link->broker.will});
    }
    end_site(site);
    Error error;
    site->world = save_restore(save, "save", NO_PLUGINS, &error);
    if (site->world == NULL) {
        fail_msg("%s", error.message);
    }
    site->timeline = timeline_create(site->world, save, NO_PLUGINS);
    site->link = link_create(save, "save", 0);
}

static void finish_seeking(Site *site) {
    site_serve(site);
    while (timeline_is_seeking(site->timeline)) {
        site_step(site, 1);
    }
}

void site_undo(Site *site) {
    assert_true(timeline_undo(site->timeline, &(Error){0}));
    finish_seeking(site);
}

void site_seek(Site *site, int64_t tick) {
    assert_true(timeline_seek(site->timeline, tick, &(Error){0}));
    finish_seeking(site);
}

BodyId site_drop(Site *site, const Species *species) {
    const Point corner = world_spawn_area(site->world).max;
    const int32_t place = (int32_t)site->world->last_id % 64;
    const Command drop = {
        .kind = COMMAND_DROP,
        .species = *species,
        .point = {corner.x - 40 - place % 8 * 64, corner.y - 40 - place / 8 * 64}};
    assert_int_equal(timeline_apply(site->timeline, &drop, false).verdict, VERDICT_DONE);
    return site->world->last_id;
}

void site_send(Site *site, BodyId animal, const Site *to) {
    const LinkPeer *peer = to != NULL ? find_peer(site, to) : NULL;
    link_send(site->link, animal, peer != NULL ? peer->id : to != NULL);
    site_serve(site);
}

const Body *site_find(const Site *site, const char *species) {
    FOR_EACH_BODY(body, site->world, ANIMALS) {
        if (body_is_alive(body) && body->species == world_find_species(site->world, species)) {
            return body;
        }
    }
    return NULL;
}

int32_t site_count(const Site *site, const char *species) {
    const int32_t index = world_find_species(site->world, species);
    return index != SPECIES_UNKNOWN ? (int32_t)site->world->census.items[index].alive : 0;
}

int32_t site_notices(const Site *site, const char *part) {
    int32_t count = 0;
    for (int32_t i = 0; i < LINK_NOTICE_RING; i++) {
        count += strstr(site->status.notices[i].text.text, part) != NULL;
    }
    return count;
}

/* ---- Strangers */

Species still_species(const char *name) {
    Species species = species_default(name, DIET_HERBIVORE);
    species.traits[TRAIT_ENERGY] = 20;
    return species;
}

Traveler newborn_traveler(const Species *species) {
    return (Traveler){body_newborn(species), .passport.traveler = process_unique_number() | 1};
}

Parcel parcel_of(const Traveler *traveler, const Species *species) {
    return parcel_pack(&(Journey){.traveler = *traveler}, species);
}

Parcel newborn_parcel(const Species *species) {
    const Traveler traveler = newborn_traveler(species);
    return parcel_of(&traveler, species);
}

void stranger_say_bytes(const PeerId *from, const Site *to, const void *data, size_t size) {
    BrokerMessage message = {.topic = to != NULL
                                          ? topic_for_mail(&network.topic, &to->link->self, from)
                                          : topic_for_status(&network.topic, from)};
    bytes_set(&message.payload, data, size);
    ARRAY_PUSH(&network.in_flight, message);
    if (strangers != NULL) {
        broker_publish(strangers, &network.in_flight);
    }
}

void stranger_say(const PeerId *from, const Site *to, Packet packet) {
    if (packet.name[0] == '\0') {
        utf8_copy(packet.name, sizeof packet.name, "Afar");
    }
    Bytes bytes = packet_write(&packet);
    stranger_say_bytes(from, to, bytes_data(&bytes), bytes.size);
    bytes_clear(&bytes);
}

void stranger_appear(const PeerId *who, bool is_open) {
    stranger_say(who, NULL, (Packet){.kind = PACKET_STATUS, .status.is_open = is_open});
}

/* Takes the first such packet out of the mail. */
static bool take_mail(const PeerId *who, PacketKind kind, PacketKind other, Packet *packet) {
    for (int32_t i = 0; i < network.mail.count; i++) {
        BrokerMessage *message = &network.mail.items[i];
        if (topic_read(&network.topic, who, message->topic.text, &(PeerId){0}) != TOPIC_MAIL) {
            continue;
        }
        assert_int_equal(packet_read(bytes_data(&message->payload), message->payload.size, packet),
                         PACKET_SOUND);
        if (packet->kind == kind || packet->kind == other) {
            bytes_clear(&message->payload);
            ARRAY_REMOVE(&network.mail, i);
            return true;
        }
        parcel_clear(&packet->parcel);
    }
    return false;
}

Packet stranger_hear(const PeerId *who, PacketKind kind, PacketKind other) {
    Packet packet;
    WAIT_UNTIL(take_mail(who, kind, other, &packet))
    return packet;
}

/* A site answers every release, in its turn. */
void stranger_release(const PeerId *from, Site *to, uint64_t claim) {
    stranger_say(from, to, (Packet){.kind = PACKET_RELEASE, .claim = claim});
    while (stranger_hear(from, PACKET_DONE, PACKET_DONE).claim != claim) {
    }
    site_serve(to);
}

void stranger_sync(const PeerId *who, Site *site) {
    stranger_release(who, site, process_unique_number());
    broker_messages_clear(&network.mail);
}

int32_t stranger_unread(const PeerId *who, PacketKind kind) {
    int32_t count = 0;
    for (Packet packet; take_mail(who, kind, kind, &packet); count++) {
        parcel_clear(&packet.parcel);
    }
    return count;
}

Decline stranger_offer(const PeerId *from, Site *to, Parcel parcel, uint64_t *claim) {
    const uint64_t trip = process_unique_number();
    if (strangers == NULL) {
        broker_messages_clear(&network.mail);
    }
    stranger_appear(from, false);
    stranger_say(from, to, (Packet){.kind = PACKET_TRAVELER, .trip = trip, .parcel = parcel});
    parcel_clear(&parcel);
    Packet answer;
    do {
        answer = stranger_hear(from, PACKET_RECEIPT, PACKET_REFUSAL);
    } while (answer.trip != trip);
    if (claim != NULL) {
        *claim = answer.claim;
    }
    site_serve(to);
    return answer.kind == PACKET_RECEIPT ? WELCOME : answer.reason;
}

Decline stranger_deliver(const PeerId *from, Site *to, Parcel parcel) {
    uint64_t claim = 0;
    const Decline answer = stranger_offer(from, to, parcel, &claim);
    if (answer == WELCOME) {
        stranger_release(from, to, claim);
    }
    return answer;
}

Parcel stranger_take(const PeerId *who, Site *from, BodyId animal) {
    stranger_appear(who, true);
    stranger_sync(who, from);
    site_send(from, animal, NULL);
    const Packet offer = stranger_hear(who, PACKET_TRAVELER, PACKET_TRAVELER);
    const uint64_t claim = process_unique_number();
    stranger_say(who, from, (Packet){.kind = PACKET_RECEIPT, .trip = offer.trip, .claim = claim});
    assert_int_equal(stranger_hear(who, PACKET_RELEASE, PACKET_RECALL).kind, PACKET_RELEASE);
    stranger_say(who, from, (Packet){.kind = PACKET_DONE, .claim = claim});
    stranger_appear(who, false);
    stranger_sync(who, from);
    return offer.parcel;
}
