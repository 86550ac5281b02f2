/* The topics of a room. Each ends with its sender's login and id, so that a broker's access rules
 * can keep one player from posing as another:
 *
 *     terrarium/ROOM/status/LOGIN/ID            a world tells the room of itself
 *     terrarium/ROOM/mail/LOGIN/ID/LOGIN/ID     to one world, from another
 *
 * The login is empty on a broker that asks for none. */
#ifndef LINK_TOPICS_H
#define LINK_TOPICS_H

#include "link/broker.h"

#include <string.h>

/* One world in a room. */
typedef struct {
    uint64_t id;
    char login[LOGIN_SIZE];
} PeerId;

static inline bool peer_ids_equal(const PeerId *a, const PeerId *b) {
    return a->id == b->id && strcmp(a->login, b->login) == 0;
}

/* What the room's topics start with. Letter case and Unicode's other spellings do not count, and
 * the four signs %, /, + and # are written as in a URL. */
Topic topic_of_room(const char *room);

/* A NULL sender gives the filter for all senders. */
Topic topic_for_status(const Topic *room, const PeerId *from);
Topic topic_for_mail(const Topic *room, const PeerId *to, const PeerId *from);

typedef enum { TOPIC_UNKNOWN, TOPIC_STATUS, TOPIC_MAIL } TopicKind;

TopicKind topic_read(const Topic *room, const PeerId *self, const char *topic, PeerId *from);

#endif
