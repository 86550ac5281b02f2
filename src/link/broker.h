/* A connection to an MQTT broker, which a thread of its own makes and makes again. No call waits
 * for the network. Any message may be lost or come twice. */
#ifndef LINK_BROKER_H
#define LINK_BROKER_H

#include "base/bytes.h"
#include "base/memory.h"
#include "link/address.h"
#include "platform/path.h"

enum { TOPIC_SIZE = 512, PASSWORD_SIZE = 256, BROKER_SUBSCRIPTIONS = 2 };

typedef struct {
    char text[TOPIC_SIZE];
} Topic;

typedef struct {
    Topic topic;
    Bytes payload;
    int32_t kept_seconds; /* for which the broker keeps it for those who come later; or 0 */
} BrokerMessage;

typedef ARRAY(BrokerMessage) BrokerMessages;

typedef struct {
    LinkAddress address;
    char password[PASSWORD_SIZE];
    Path authority; /* a file of certificates to trust in place of the system's; or "" */
    Topic subscriptions[BROKER_SUBSCRIPTIONS];
    Topic will;                  /* whose kept message the broker clears when the connection ends */
    uint32_t most_bytes;         /* of a message that comes */
    void (*wake)(void *context); /* there is news. It must not call the broker. */
    void *context;
} BrokerConfig;

typedef struct {
    bool is_connected;   /* and subscribed */
    int64_t connections; /* so far */
    Error problem;       /* or "" */
    bool is_slow;        /* it is behind with what has been published, so more would only queue */
} BrokerState;

typedef struct Broker Broker;

Broker *broker_open(const BrokerConfig *config, Error *error); /* NULL on failure */

/* It waits a moment for what has been published to go out. `wake` is not called afterwards. */
void broker_close(Broker *broker);

/* Takes the messages over, and leaves the list empty. Unless it is connected, they are dropped. */
void broker_publish(Broker *broker, BrokerMessages *messages);

/* Fills an empty list with those that have come. */
BrokerState broker_receive(Broker *broker, BrokerMessages *messages);

/* Leaves the list all zeroes. */
void broker_messages_clear(BrokerMessages *messages);

#endif
