#include "link/topics.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <stdlib.h>
#include <utf8proc.h>

enum { ID_DIGITS = 16, MOST_ROOM_BYTES = 3 * ROOM_SIZE };

static void append(Topic *topic, size_t size, const char *text) {
    const size_t length = strlen(topic->text);
    utf8_copy(topic->text + length, size - length, text);
}

Topic topic_of_room(const char *room) {
    char *folded = memory_or_exit(utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)room));
    Topic topic = {"terrarium/"};
    for (const char *at = folded; *at != '\0';) {
        const char *letter = at;
        utf8_next(&at);
        const Message spelled = strchr("%/+#", *letter) != NULL
                                    ? message_format("%%%02X", *letter)
                                    : message_format("%.*s", (int)(at - letter), letter);
        append(&topic, MOST_ROOM_BYTES, spelled.text);
    }
    free(folded);
    return topic;
}

static Topic with_peer(Topic topic, const char *level, const PeerId *peer) {
    append(&topic, TOPIC_SIZE, level);
    append(&topic, TOPIC_SIZE,
           peer != NULL ? message_format("/%s/%016" PRIx64, peer->login, peer->id).text : "/+/+");
    return topic;
}

Topic topic_for_status(const Topic *room, const PeerId *from) {
    return with_peer(*room, "/status", from);
}

Topic topic_for_mail(const Topic *room, const PeerId *to, const PeerId *from) {
    return with_peer(with_peer(*room, "/mail", to), "", from);
}

static bool read_sender(const Topic *filter, const char *topic, PeerId *from) {
    const size_t start = strlen(filter->text) - strlen("+/+");
    if (strncmp(topic, filter->text, start) != 0) {
        return false;
    }
    const char *login = topic + start;
    const size_t length = strcspn(login, "/");
    const char *id = login + length + (login[length] == '/');
    if (length >= LOGIN_SIZE || strspn(id, "0123456789abcdef") != ID_DIGITS ||
        id[ID_DIGITS] != '\0') {
        return false;
    }
    *from = (PeerId){strtoull(id, NULL, 16), ""};
    memcpy(from->login, login, length);
    return login_is_valid(from->login);
}

TopicKind topic_read(const Topic *room, const PeerId *self, const char *topic, PeerId *from) {
    const Topic status = topic_for_status(room, NULL);
    const Topic mail = topic_for_mail(room, self, NULL);
    if (read_sender(&status, topic, from)) {
        return TOPIC_STATUS;
    }
    return read_sender(&mail, topic, from) ? TOPIC_MAIL : TOPIC_UNKNOWN;
}
