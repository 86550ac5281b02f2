/* Only this file's thread calls libmosquitto. Looking up a host and connecting can block it for
 * minutes, so nobody joins it: the last of its two holders frees the broker. */
#include "link/broker.h"

#include "base/utf8.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "platform/thread.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <mosquitto.h>
#include <mqtt_protocol.h>
#include <stdlib.h>
#include <string.h>

enum {
    AT_MOST_ONCE = 0,
    AT_LEAST_ONCE = 1,
    KEEPALIVE_SECONDS = 15,
    MOST_QUEUED = 1024, /* messages each way, past which they are dropped */
    MOST_QUEUED_BYTES = 8 << 20,
    BUSY_POLL_MS = 2, /* nothing wakes the library's wait, so it is short after any traffic */
    IDLE_POLL_MS = 40,
};

/* Seconds. */
static const double ANSWER_WAIT = 10;
static const double FIRST_RETRY = 0.2;
static const double SLOWEST_RETRY = 10;
static const double BUSY_SPELL = 0.25;
static const double SLOW_ANSWER = 0.25;
static const double FAREWELL_WAIT = 0.3;

struct Broker {
    BrokerConfig config;
    char client_id[24]; /* the same each time, so that a new connection ends a stale one */

    Mutex lock; /* for the rest */
    int32_t holders;
    bool is_closing;
    BrokerState state;
    bool has_unread_problem; /* which a later failure must not hide */
    BrokerMessages incoming, outgoing;
    size_t incoming_bytes;
};

/* One attempt to connect, and all that follows it. */
typedef struct {
    Broker *broker;
    struct mosquitto *client;
    int32_t unacknowledged;
    bool is_connected;
    double last_traffic;
    int timed_id;       /* one message at a time is timed until it is acknowledged; or 0 */
    double timed_since; /* when that one was published */
    double lag;         /* seconds that the last one took */
    Error failure;      /* that ends it, or "" */
    Error tls_cause;    /* in the words of the TLS library, or "" */
} Connection;

void broker_messages_clear(BrokerMessages *messages) {
    for (int32_t i = 0; i < messages->count; i++) {
        bytes_clear(&messages->items[i].payload);
    }
    free(messages->items);
    *messages = (BrokerMessages){0};
}

static void wake_and_unlock(Broker *broker) {
    if (!broker->is_closing) {
        broker->config.wake(broker->config.context);
    }
    mutex_unlock(&broker->lock);
}

static void release_and_unlock(Broker *broker) {
    const bool is_last = --broker->holders == 0;
    mutex_wake_all(&broker->lock);
    mutex_unlock(&broker->lock);
    if (is_last) {
        broker_messages_clear(&broker->incoming);
        broker_messages_clear(&broker->outgoing);
        mutex_destroy(&broker->lock);
        free(broker);
    }
}

/* ---- The library's callbacks */

static const char *explain_refused_login(const BrokerConfig *config) {
    if (config->address.login[0] == '\0') {
        return _("it wants a login, as in mqtts://LOGIN@HOST/ROOM, and a password");
    }
    return config->password[0] == '\0' ? _("it wants a password: set TERRARIUM_LINK_PASSWORD, or "
                                           "type it in the Link dialog")
                                       : _("it does not take this login and password");
}

static void on_connect(struct mosquitto *client, void *data, int reason) {
    Connection *connection = data;
    BrokerConfig *config = &connection->broker->config;
    if (reason == MQTT_RC_NOT_AUTHORIZED || reason == MQTT_RC_BAD_USERNAME_OR_PASSWORD) {
        error_set(&connection->failure, "%s", explain_refused_login(config));
    } else if (reason != MQTT_RC_SUCCESS) {
        error_set(&connection->failure, "%s", mosquitto_reason_string(reason));
    } else {
        char *const topics[] = {config->subscriptions[0].text, config->subscriptions[1].text};
        /* At QoS 1, each message that Mosquitto 2.0.11 drops for its size keeps a place among
         * those in flight, so twenty of them would leave this world deaf. */
        mosquitto_subscribe_multiple(client, NULL, COUNT_OF(topics), topics, AT_MOST_ONCE, 0, NULL);
    }
}

static void refuse_room(Connection *connection) {
    error_set(&connection->failure, _("its access rules keep this login out of the room"));
}

static void on_subscribe(struct mosquitto *client, void *data, int id, int count,
                         const int *granted) {
    (void)client, (void)id;
    Connection *connection = data;
    for (int i = 0; i < count; i++) {
        if (granted[i] >= MQTT_RC_UNSPECIFIED) {
            refuse_room(connection);
            return;
        }
    }
    Broker *broker = connection->broker;
    connection->is_connected = true;
    connection->last_traffic = clock_seconds();
    mutex_lock(&broker->lock);
    broker->state =
        (BrokerState){.is_connected = true, .connections = broker->state.connections + 1};
    broker->has_unread_problem = false;
    wake_and_unlock(broker);
}

static void on_publish(struct mosquitto *client, void *data, int id, int reason,
                       const mosquitto_property *properties) {
    (void)client, (void)properties;
    Connection *connection = data;
    connection->unacknowledged--;
    if (id == connection->timed_id) {
        connection->timed_id = 0;
        connection->lag = clock_seconds() - connection->timed_since;
    }
    if (reason == MQTT_RC_NOT_AUTHORIZED) {
        refuse_room(connection);
    }
}

static void on_message(struct mosquitto *client, void *data, const struct mosquitto_message *got) {
    (void)client;
    Connection *connection = data;
    Broker *broker = connection->broker;
    const size_t size = (size_t)got->payloadlen;
    connection->last_traffic = clock_seconds();
    mutex_lock(&broker->lock);
    if (strlen(got->topic) < TOPIC_SIZE && size <= broker->config.most_bytes &&
        broker->incoming.count < MOST_QUEUED && broker->incoming_bytes < MOST_QUEUED_BYTES) {
        BrokerMessage message = {0};
        utf8_copy(message.topic.text, TOPIC_SIZE, got->topic);
        bytes_set(&message.payload, got->payload, size);
        ARRAY_PUSH(&broker->incoming, message);
        broker->incoming_bytes += size;
    }
    wake_and_unlock(broker);
}

/* The log is the only place where the library tells why TLS has failed. */
static void on_log(struct mosquitto *client, void *data, int level, const char *text) {
    (void)client;
    Connection *connection = data;
    if (level == MOSQ_LOG_ERR && connection->tls_cause.message[0] == '\0') {
        error_set(&connection->tls_cause, "%s", text);
    }
}

/* ---- One connection */

static bool explain_tls(const BrokerConfig *config, const char *cause, Error *failure) {
    if (strstr(cause, VERBATIM("host name verification")) != NULL) {
        return error_set(failure, _("its certificate was made for another host name"));
    }
    if (strstr(cause, VERBATIM("load CA certificates")) != NULL) {
        return error_set(failure, _("the certificate in %s cannot be read"),
                         config->authority.text);
    }
    if (strstr(cause, VERBATIM("certificate verify")) == NULL) {
        const char *colon = strrchr(cause, ':');
        return error_set(failure, _("TLS failed (%s). Check the port, and whether it has TLS"),
                         colon != NULL ? colon + 1 + (colon[1] == ' ') : cause);
    }
    if (config->authority.text[0] != '\0') {
        return error_set(failure, _("its certificate has expired, or %s does not vouch for it"),
                         config->authority.text);
    }
    return error_set(failure,
                     _("its certificate has expired, or is not trusted. If it is home-made, name "
                       "its file in the Link dialog or with --link-ca"));
}

static bool check(Connection *connection, int result) {
    const int cause = errno;
    const BrokerConfig *config = &connection->broker->config;
    Error *failure = &connection->failure;
    if (result == MOSQ_ERR_SUCCESS || failure->message[0] != '\0') {
        return failure->message[0] == '\0';
    }
    if (connection->is_connected) {
        return error_set(failure, _("the connection was lost"));
    }
    if (connection->tls_cause.message[0] != '\0') {
        return explain_tls(config, connection->tls_cause.message, failure);
    }
    if (result == MOSQ_ERR_EAI) {
        return error_set(failure, _("there is no host of that name"));
    }
    if (result == MOSQ_ERR_CONN_LOST || result == MOSQ_ERR_PROTOCOL ||
        (result == MOSQ_ERR_ERRNO && (cause == ECONNRESET || cause == EPIPE || cause == EPROTO))) {
        return error_set(failure, "%s",
                         config->address.uses_tls
                             ? _("it hung up. Check the port, and whether it has TLS")
                             : _("it hung up. Check the port, and whether it wants mqtts://"));
    }
    return error_set(failure, "%s",
                     result == MOSQ_ERR_ERRNO ? strerror(cause) : mosquitto_strerror(result));
}

/* The library checks the certificate and the host's name unless it is told not to. */
static bool set_up_tls(Connection *connection) {
    struct mosquitto *client = connection->client;
    const char *authority = connection->broker->config.authority.text;
    mosquitto_log_callback_set(client, on_log);
    return check(connection, authority[0] != '\0'
                                 ? mosquitto_tls_set(client, authority, NULL, NULL, NULL, NULL)
                                 : mosquitto_int_option(client, MOSQ_OPT_TLS_USE_OS_CERTS, 1));
}

static bool dial(Connection *connection) {
    const BrokerConfig *config = &connection->broker->config;
    const LinkAddress *address = &config->address;
    struct mosquitto *client = connection->client;
    mosquitto_connect_callback_set(client, on_connect);
    mosquitto_subscribe_callback_set(client, on_subscribe);
    mosquitto_publish_v5_callback_set(client, on_publish);
    mosquitto_message_callback_set(client, on_message);
    mosquitto_int_option(client, MOSQ_OPT_PROTOCOL_VERSION, MQTT_PROTOCOL_V5);
    mosquitto_int_option(client, MOSQ_OPT_TCP_NODELAY, 1);
    mosquitto_property *properties = NULL;
    mosquitto_property_add_int32(&properties, MQTT_PROP_MAXIMUM_PACKET_SIZE,
                                 config->most_bytes + 2 * TOPIC_SIZE);
    const char *password = config->password[0] != '\0' ? config->password : NULL;
    const bool ok =
        check(connection,
              mosquitto_will_set(client, config->will.text, 0, NULL, AT_LEAST_ONCE, true)) &&
        (address->login[0] == '\0' ||
         check(connection, mosquitto_username_pw_set(client, address->login, password))) &&
        (!address->uses_tls || set_up_tls(connection)) &&
        check(connection, mosquitto_connect_bind_v5(client, address->host, address->port,
                                                    KEEPALIVE_SECONDS, NULL, properties));
    mosquitto_property_free_all(&properties);
    return ok;
}

static void send_message(Connection *connection, const BrokerMessage *message) {
    mosquitto_property *properties = NULL;
    if (message->kept_seconds > 0) {
        mosquitto_property_add_int32(&properties, MQTT_PROP_MESSAGE_EXPIRY_INTERVAL,
                                     (uint32_t)message->kept_seconds);
    }
    int id = 0;
    connection->last_traffic = clock_seconds();
    if (mosquitto_publish_v5(connection->client, &id, message->topic.text,
                             (int)message->payload.size, bytes_data(&message->payload),
                             AT_LEAST_ONCE, message->kept_seconds > 0,
                             properties) == MOSQ_ERR_SUCCESS) {
        connection->unacknowledged++;
        if (connection->timed_id == 0) {
            connection->timed_id = id;
            connection->timed_since = connection->last_traffic;
        }
    }
    mosquitto_property_free_all(&properties);
}

static bool is_slow(const Connection *connection) {
    const double waited = connection->timed_id != 0 ? clock_seconds() - connection->timed_since : 0;
    return connection->unacknowledged > 0 && fmax(waited, connection->lag) > SLOW_ANSWER;
}

/* Returns whether the broker is being closed. */
static bool send_queued(Connection *connection) {
    Broker *broker = connection->broker;
    mutex_lock(&broker->lock);
    BrokerMessages messages = broker->outgoing;
    broker->outgoing = (BrokerMessages){0};
    const bool is_closing = broker->is_closing;
    const bool was_slow = broker->state.is_slow;
    broker->state.is_slow = is_slow(connection);
    if (broker->state.is_slow != was_slow) {
        wake_and_unlock(broker);
    } else {
        mutex_unlock(&broker->lock);
    }
    for (int32_t i = 0; i < messages.count && connection->unacknowledged < MOST_QUEUED; i++) {
        send_message(connection, &messages.items[i]);
    }
    broker_messages_clear(&messages);
    return is_closing;
}

static void converse(Connection *connection) {
    const double began = clock_seconds();
    connection->last_traffic = began;
    double farewell = INFINITY;
    for (bool goes_on = true; goes_on;) {
        const bool is_closing = send_queued(connection);
        const double now = clock_seconds();
        farewell = is_closing ? fmin(farewell, now + FAREWELL_WAIT) : farewell;
        if (is_closing && (connection->unacknowledged == 0 || now > farewell)) {
            mosquitto_disconnect_v5(connection->client, MQTT_RC_DISCONNECT_WITH_WILL_MSG, NULL);
            return;
        }
        if (!connection->is_connected && now - began > ANSWER_WAIT) {
            error_set(&connection->failure, _("it does not answer"));
        }
        const int wait = now - connection->last_traffic < BUSY_SPELL ? BUSY_POLL_MS : IDLE_POLL_MS;
        goes_on = check(connection, mosquitto_loop(connection->client, wait, 1));
    }
}

static void *run(void *argument) {
    Broker *broker = argument;
    double delay = FIRST_RETRY;
    mutex_lock(&broker->lock);
    while (!broker->is_closing) {
        mutex_unlock(&broker->lock);
        Connection connection = {.broker = broker};
        connection.client = memory_or_exit(mosquitto_new(broker->client_id, true, &connection));
        const double began = clock_seconds();
        if (dial(&connection)) {
            converse(&connection);
        }
        mosquitto_destroy(connection.client);

        mutex_lock(&broker->lock);
        if (!broker->has_unread_problem) {
            broker->state = (BrokerState){.connections = broker->state.connections,
                                          .problem = connection.failure};
            broker->has_unread_problem = true;
        }
        broker_messages_clear(&broker->outgoing);
        wake_and_unlock(broker);
        const bool has_lasted = connection.is_connected && clock_seconds() - began > FIRST_RETRY;
        delay = has_lasted ? FIRST_RETRY : fmin(1.5 * delay, SLOWEST_RETRY);
        const double due = clock_seconds() + delay;
        mutex_lock(&broker->lock);
        while (!broker->is_closing && mutex_wait_until(&broker->lock, due)) {
        }
    }
    release_and_unlock(broker);
    return NULL;
}

/* ---- For the caller */

Broker *broker_open(const BrokerConfig *config, Error *error) {
    mosquitto_lib_init();
    Broker *broker = memory_allocate(1, sizeof *broker);
    broker->config = *config;
    snprintf(broker->client_id, sizeof broker->client_id, "t%016" PRIx64, process_unique_number());
    mutex_init(&broker->lock);
    broker->holders = 2;
    const int failure = thread_start(NULL, run, broker);
    if (failure != 0) {
        error_set(error, _("cannot start the link's thread: %s"), strerror(failure));
        mutex_destroy(&broker->lock);
        free(broker);
        return NULL;
    }
    return broker;
}

void broker_close(Broker *broker) {
    const double due = clock_seconds() + 2 * FAREWELL_WAIT;
    mutex_lock(&broker->lock);
    broker->is_closing = true;
    mutex_wake_all(&broker->lock);
    while (broker->holders > 1 && mutex_wait_until(&broker->lock, due)) {
    }
    release_and_unlock(broker);
}

void broker_publish(Broker *broker, BrokerMessages *messages) {
    mutex_lock(&broker->lock);
    for (int32_t i = 0;
         i < messages->count && broker->state.is_connected && broker->outgoing.count < MOST_QUEUED;
         i++) {
        ARRAY_PUSH(&broker->outgoing, messages->items[i]);
        messages->items[i].payload = (Bytes){0};
    }
    mutex_unlock(&broker->lock);
    broker_messages_clear(messages);
}

BrokerState broker_receive(Broker *broker, BrokerMessages *messages) {
    mutex_lock(&broker->lock);
    *messages = broker->incoming;
    broker->incoming = (BrokerMessages){0};
    broker->incoming_bytes = 0;
    broker->has_unread_problem = false;
    const BrokerState state = broker->state;
    mutex_unlock(&broker->lock);
    return state;
}
