/* Where worlds meet: a broker, and a room on it. */
#ifndef LINK_ADDRESS_H
#define LINK_ADDRESS_H

#include "base/message.h"

#include <stdint.h>

enum { HOST_SIZE = 256, LOGIN_SIZE = 33, ROOM_SIZE = 101 }; /* bytes, with the terminator */

typedef struct {
    bool uses_tls;
    char login[LOGIN_SIZE]; /* or "" */
    char host[HOST_SIZE];
    int32_t port;
    char room[ROOM_SIZE]; /* any line of text */
} LinkAddress;

/* From mqtt://[LOGIN@]HOST[:PORT]/ROOM, or mqtts://. An error quotes none of it, since a password
 * may have been typed there. */
bool link_address_parse(const char *text, LinkAddress *address, Error *error);
Message link_address_text(const LinkAddress *address);

/* Whether it can be one level of a topic, as a broker's access rules need. */
bool login_is_valid(const char *login);

/* Whether nobody else can read what is sent there. */
bool link_address_is_private(const LinkAddress *address);

#endif
