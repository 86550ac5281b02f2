#include "link/link_thread.h"

#include "link/exchange.h"
#include "link/room.h"
#include "platform/clock.h"

/* Seconds between looks at the timers. */
static const double BUSY_WAIT = 0.05;
static const double IDLE_WAIT = 0.5;

/* The functions here are entered and left with the link locked, but for this one. */
static void wake(void *context) {
    Link *link = context;
    mutex_lock(&link->lock);
    link_wake_thread(link);
    mutex_unlock(&link->lock);
}

static void set_problem(Link *link, const Error *problem) {
    if (strcmp(problem->message, link->status.problem.message) != 0) {
        link->status.problem = *problem;
        link_note_change(link);
    }
}

/* A broker that keeps failing in the same way, or in turns, is told of once. */
typedef struct {
    Broker *broker;
    BrokerState last;
    double connected_at;
    bool has_told_of_problem, has_told_of_link;
} Session;

static void follow_broker(Link *link, Session *session, const BrokerState *state, double now) {
    LinkStatus *status = &link->status;
    const bool is_new = state->connections != session->last.connections;
    if (is_new || (session->last.is_connected && !state->is_connected)) {
        link->peers.count = 0;
        link->status_due = 0;
        session->connected_at = now;
        status->totals.connections = state->connections;
        link_note_change(link);
    }
    session->last = *state;
    link->is_broker_slow = state->is_slow;
    if (status->state != LINK_LEAVING) {
        status->state = state->is_connected ? LINK_ONLINE : LINK_CONNECTING;
    }
    Error problem = {""};
    if (state->problem.message[0] != '\0') {
        error_set(&problem, _("No link to %s: %s"), status->address.host, state->problem.message);
        if (!session->has_told_of_problem) {
            link_tell(link, true, "%s", problem.message);
        }
        session->has_told_of_problem = true;
        session->has_told_of_link = false;
    } else if (state->is_connected && !session->has_told_of_link &&
               (!session->has_told_of_problem || now - session->connected_at > IDLE_WAIT)) {
        link_tell(link, false, _("Linked to the room “%s”"), status->address.room);
        session->has_told_of_problem = false;
        session->has_told_of_link = true;
    }
    if (!link->cannot_write) {
        set_problem(link, &problem);
    }
}

static void receive(Link *link, Session *session) {
    BrokerMessages messages;
    mutex_unlock(&link->lock);
    const BrokerState state = broker_receive(session->broker, &messages);
    mutex_lock(&link->lock);
    follow_broker(link, session, &state, clock_seconds());
    for (int32_t i = 0; i < messages.count && state.is_connected && !link->must_stop; i++) {
        exchange_receive(link, &messages.items[i], clock_seconds());
    }
    broker_messages_clear(&messages);
}

/* No packet leaves before all that it tells of is on the disk. */
static void write_and_send(Link *link, Broker *broker) {
    MailboxChanges changes = mailbox_file_changes(&link->file, &link->mailbox, &link->log);
    BrokerMessages messages = link->outgoing;
    link->outgoing = (BrokerMessages){0};
    mutex_unlock(&link->lock);
    Error error = {""};
    const bool is_written = mailbox_file_write(&link->file, &changes, &error);
    if (is_written && broker != NULL) {
        broker_publish(broker, &messages);
    }
    broker_messages_clear(&messages);
    mutex_lock(&link->lock);
    if (is_written == link->cannot_write) {
        link->cannot_write = !is_written;
        set_problem(link, &error);
        if (!is_written) {
            link_tell(link, true, "%s", error.message);
        }
    }
}

static bool is_over(const Link *link) {
    return link->must_stop || link->has_stopped_waiting ||
           (link->status.state == LINK_LEAVING && link->has_been_served &&
            exchange_is_settled(link));
}

static void converse(Link *link, Session *session) {
    while (!is_over(link)) {
        const int64_t wakes = link->wakes;
        receive(link, session);
        if (session->last.is_connected) {
            room_keep_up(link, clock_seconds());
        }
        exchange_keep_up(link, clock_seconds());
        if (link_is_out_of_time(link)) {
            link_note_change(link); /* for the last link_serve */
        }
        write_and_send(link, session->broker);
        const bool is_idle = link->status.state != LINK_LEAVING && exchange_is_settled(link);
        const double due = clock_seconds() + (is_idle ? IDLE_WAIT : BUSY_WAIT);
        while (link->wakes == wakes && mutex_wait_until(&link->lock, due)) {
        }
    }
}

static void close_down(Link *link, Broker *broker) {
    link->is_closed = true;
    link_forget_room(link);
    write_and_send(link, broker);
    mutex_unlock(&link->lock);
    if (broker != NULL) {
        broker_close(broker);
    }
    mailbox_file_close(&link->file);
    mutex_lock(&link->lock);
    memset(link->broker.password, 0, sizeof link->broker.password);
    link->status.state = LINK_OFF;
    link->status.problem = (Error){""};
    link_note_change(link);
}

void *link_thread_run(void *argument) {
    Link *link = argument;
    mutex_lock(&link->lock);
    while (!link->has_been_served && link->status.state != LINK_LEAVING && !link->must_stop) {
        mutex_wait(&link->lock);
    }
    link->broker.wake = wake;
    link->broker.context = link;
    Error error;
    Session session = {0};
    if (!is_over(link)) {
        session.broker = broker_open(&link->broker, &error);
        if (session.broker != NULL) {
            converse(link, &session);
        } else {
            link_tell(link, true, "%s", error.message);
        }
    }
    close_down(link, session.broker);
    mutex_unlock(&link->lock);
    return NULL;
}
