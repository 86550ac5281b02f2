#include "link/link.h"

#include "base/files.h"
#include "base/utf8.h"
#include "link/link_thread.h"
#include "link/state.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "platform/process.h"
#include "sim/core/state.h"

#define MAILBOX_EXTRA "link"

static const double LEAVING_SECONDS = 1.2;

/* All the saves of one world must come to the same key, even those from before it was linked. */
static void choose_key(Link *link, const Save *save, const char *path, uint64_t world_id) {
    if (save->label.identity.world != 0) {
        link->mailbox.key = save->label.identity.world;
    } else if (save->state != NULL) {
        link->mailbox.key = save->state->hash;
        link->mailbox.created = file_info(path).written;
    } else {
        link->mailbox.key = world_id != 0 ? world_id : process_unique_number();
    }
}

Link *link_create(const Save *save, const char *path, uint64_t world_id) {
    Link *link = memory_allocate(1, sizeof *link);
    mutex_init(&link->lock);
    link->is_closed = true;
    link->status.version = 1;
    const Bytes *extra = save_extra(save, MAILBOX_EXTRA);
    if (extra == NULL || !mailbox_read(bytes_data(extra), extra->size, &link->mailbox)) {
        choose_key(link, save, path, world_id);
    }
    return link;
}

static void join_thread(Link *link) {
    if (link->has_thread) {
        thread_join(link->thread);
        link->has_thread = false;
    }
}

void link_stop(Link *link) {
    if (link == NULL) {
        return;
    }
    mutex_lock(&link->lock);
    link->must_stop = true;
    link->wake = NULL;
    link_wake_thread(link);
    mutex_unlock(&link->lock);
    join_thread(link);
}

void link_destroy(Link *link) {
    if (link == NULL) {
        return;
    }
    link_stop(link);
    link_forget_room(link);
    mailbox_file_close(&link->file);
    species_list_destroy(&link->own_species);
    mailbox_clear(&link->mailbox);
    travel_log_clear(&link->log);
    broker_messages_clear(&link->outgoing);
    free(link->peers.items);
    free(link->quotas.items);
    free(link->offers.items);
    free(link->requests.items);
    free(link->opened.items);
    mutex_destroy(&link->lock);
    free(link);
}

const char *link_obstacle(const World *world) {
    if (world->challenge.state == CHALLENGE_OPEN) {
        return _("a challenge cannot be linked until it is over");
    }
    return world->race.entrants.count > 0 ? _("a race cannot be linked") : NULL;
}

static bool set_password(BrokerConfig *config, const char *given, Error *error) {
    const char *password =
        given != NULL && given[0] != '\0' ? given : getenv(LINK_PASSWORD_VARIABLE);
    if (config->address.login[0] == '\0' || password == NULL || password[0] == '\0') {
        return true;
    }
    if (!link_address_is_private(&config->address)) {
        return error_set(error, _("mqtt:// would show your password to the network: use mqtts://"));
    }
    if (strlen(password) >= PASSWORD_SIZE) {
        return error_set(error, _("a password has at most %d bytes"), PASSWORD_SIZE - 1);
    }
    memcpy(config->password, password, strlen(password));
    return true;
}

static bool set_authority(BrokerConfig *config, const char *path, Error *error) {
    if (path == NULL || path[0] == '\0') {
        return true;
    }
    if (!config->address.uses_tls) {
        return error_set(error, _("a certificate is of no use to mqtt://: use mqtts://"));
    }
    config->authority = path_resolve(path);
    FileBytes file;
    const bool ok = file_bytes_read(&file, path, 1, error) &&
                    (strstr(file.bytes, VERBATIM("BEGIN CERTIFICATE")) != NULL ||
                     error_set(error, _("%s: it holds no certificate in PEM form"), path));
    free(file.bytes);
    return ok;
}

static bool list_own_species(Link *link, const LinkSettings *settings, Error *error) {
    species_list_destroy(&link->own_species);
    for (int32_t i = 0; i < settings->own_count; i++) {
        species_retain(&settings->own[i]);
        ARRAY_PUSH(&link->own_species, settings->own[i]);
    }
    return stock_read_species(settings->assets, &link->own_species, error);
}

/* It works on a copy, so that a failure changes nothing and the world's thread waits for no disk.
 */
static bool open_mailbox(Link *link, const LinkSettings *settings, Error *error) {
    mutex_lock(&link->lock);
    Bytes bytes = mailbox_write(&link->mailbox);
    mutex_unlock(&link->lock);
    Mailbox mailbox;
    mailbox_read(bytes_data(&bytes), bytes.size, &mailbox);
    bytes_clear(&bytes);
    bool ok = true;
    if (settings->is_never_saved) {
        mailbox.id = mailbox.id != 0 ? mailbox.id : process_unique_number() | 1;
    } else {
        ok = mailbox_file_open(&link->file, &mailbox, &link->log, error);
    }
    if (memchr(settings->limits.is_set, true, sizeof settings->limits.is_set) != NULL) {
        mailbox.limits = settings->limits;
    }
    MailboxChanges changes = mailbox_file_changes(&link->file, &mailbox, &link->log);
    if (!ok || !mailbox_file_write(&link->file, &changes, error)) {
        mailbox_file_close(&link->file);
        mailbox_clear(&mailbox);
        return false;
    }
    mutex_lock(&link->lock);
    mailbox_clear(&link->mailbox);
    link->mailbox = mailbox;
    mutex_unlock(&link->lock);
    return true;
}

static void turn_on(Link *link, const LinkSettings *settings) {
    BrokerConfig *config = &link->broker;
    LinkStatus *status = &link->status;
    link->self.id = link->mailbox.id;
    utf8_copy(link->self.login, sizeof link->self.login, settings->address.login);
    link->room = topic_of_room(settings->address.room);
    config->subscriptions[0] = topic_for_status(&link->room, NULL);
    config->subscriptions[1] = topic_for_mail(&link->room, &link->self, NULL);
    config->will = topic_for_status(&link->room, &link->self);
    link->is_closed = link->has_been_served = link->cannot_write = false;
    link->is_catching_up = link->has_told_of_teleporter = link->has_stopped_waiting = false;
    link->census_due = 0;
    link->wake = settings->wake;
    link->context = settings->context;
    status->state = LINK_CONNECTING;
    status->address = settings->address;
    status->totals = (LinkTotals){0};
    utf8_copy_line(status->name, sizeof status->name, settings->name);
    link_note_change(link);
}

static bool open_link(Link *link, const LinkSettings *settings, bool has_thread, Error *error) {
    join_thread(link);
    link->broker = (BrokerConfig){settings->address, .most_bytes = PACKET_MAX_SIZE};
    if (!set_password(&link->broker, settings->password, error) ||
        !set_authority(&link->broker, settings->authority, error) ||
        !list_own_species(link, settings, error) || !open_mailbox(link, settings, error)) {
        return false;
    }
    mutex_lock(&link->lock);
    assert(link->status.state == LINK_OFF);
    const int failure = has_thread ? thread_start(&link->thread, link_thread_run, link) : 0;
    if (failure == 0) {
        link->has_thread = has_thread;
        turn_on(link, settings);
    }
    mutex_unlock(&link->lock);
    if (failure != 0) {
        mailbox_file_close(&link->file);
        return error_set(error, _("cannot start the link's thread: %s"), strerror(failure));
    }
    return true;
}

bool link_open(Link *link, const LinkSettings *settings, Error *error) {
    return open_link(link, settings, true, error);
}

bool link_open_unthreaded(Link *link, const LinkSettings *settings, Error *error) {
    return open_link(link, settings, false, error);
}

void link_add_own_species(Link *link, const Species *species) {
    SpeciesList *own = &link->own_species;
    species_retain(species);
    mutex_lock(&link->lock);
    for (int32_t i = 0; i < own->count; i++) {
        if (strcmp(own->items[i].name, species->name) == 0) {
            species_release(&own->items[i]);
            ARRAY_REMOVE(own, i);
            break;
        }
    }
    ARRAY_INSERT(own, 0, *species);
    mutex_unlock(&link->lock);
}

void link_leave(Link *link) {
    mutex_lock(&link->lock);
    if (!link->is_closed && link->status.state != LINK_LEAVING) {
        link->status.state = LINK_LEAVING;
        link->leave_by = clock_seconds() + LEAVING_SECONDS;
        link->has_been_served = false;
        link_wake_thread(link);
        link_note_change(link);
    }
    mutex_unlock(&link->lock);
}

void link_save(Link *link, Save *save) {
    mutex_lock(&link->lock);
    /* Even before any link, unless choose_key would find the same key in the label. */
    if (link->mailbox.id != 0 || link->mailbox.created != 0 ||
        link->mailbox.key != save->label.identity.world) {
        Bytes bytes = mailbox_write(&link->mailbox);
        save_set_extra(save, MAILBOX_EXTRA, bytes_data(&bytes), bytes.size);
        bytes_clear(&bytes);
    }
    link->unsaved_entries = 0;
    link->unsaved_bytes = 0;
    mutex_unlock(&link->lock);
}

bool link_wants_save(Link *link) {
    mutex_lock(&link->lock);
    const bool wants = link->unsaved_entries > TRAVEL_LOG_ENTRIES / 4 ||
                       link->unsaved_bytes > TRAVEL_LOG_BYTES / 4;
    mutex_unlock(&link->lock);
    return wants;
}

void link_send(Link *link, BodyId animal, uint64_t peer) {
    mutex_lock(&link->lock);
    if (!link->is_closed) {
        ARRAY_PUSH(&link->requests, (SendRequest){animal, peer});
        link_note_change(link);
    } else {
        link_tell(link, true, _("No animal can travel until the link is up"));
    }
    mutex_unlock(&link->lock);
}

void link_set_refusal(Link *link, const LinkRefusal *refusal, bool is_refused) {
    mutex_lock(&link->lock);
    Mailbox *mailbox = &link->mailbox;
    const LinkRefusal *known = link_find_refusal(link, refusal->peer, refusal->name);
    if (!link->is_closed && is_refused != (known != NULL)) {
        if (!is_refused) {
            ARRAY_REMOVE(&mailbox->refusals, (int32_t)(known - mailbox->refusals.items));
        } else if (mailbox->refusals.count < MOST_REFUSALS) {
            LinkRefusal added = {.peer = refusal->peer};
            utf8_copy_line(added.name, sizeof added.name, refusal->name);
            ARRAY_PUSH(&mailbox->refusals, added);
        } else {
            link_tell(link, true, _("At most %d species and worlds can be refused"), MOST_REFUSALS);
        }
        mailbox->revision++;
        link_wake_thread(link);
        link_note_change(link);
    }
    mutex_unlock(&link->lock);
}

bool link_status(Link *link, LinkStatus *status) {
    mutex_lock(&link->lock);
    const bool is_stale = status->version != link->status.version;
    if (is_stale) {
        LinkStatus fresh = link->status;
        fresh.outbox = link->mailbox.outbox.count;
        fresh.inbox = link->mailbox.inbox.count;
        ARRAY_COPY(&fresh.refusals, &link->mailbox.refusals);
        for (int32_t i = 0; i < link->peers.count; i++) {
            LinkPeer peer = link->peers.items[i].shown;
            peer.is_refused = link_find_refusal(link, peer.key, NULL) != NULL;
            ARRAY_PUSH(&fresh.peers, peer);
        }
        link_status_destroy(status);
        *status = fresh;
    }
    mutex_unlock(&link->lock);
    return is_stale;
}

void link_status_destroy(LinkStatus *status) {
    free(status->peers.items);
    free(status->refusals.items);
    *status = (LinkStatus){0};
}

void link_wait(Link *link, double seconds) {
    const double due = clock_seconds() + seconds;
    mutex_lock(&link->lock);
    while (!link->must_serve && mutex_wait_until(&link->lock, due)) {
    }
    mutex_unlock(&link->lock);
}

int32_t link_peer_count(const LinkPeer *peer, uint64_t species) {
    for (int32_t i = 0; i < peer->status.count; i++) {
        if (peer->status.animals[i].species == species) {
            return peer->status.animals[i].alive;
        }
    }
    return 0;
}
