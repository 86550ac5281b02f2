#include "link/address.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "base/words.h"

#include <ctype.h>
#include <mosquitto.h>
#include <stdlib.h>
#include <string.h>

enum { PLAIN_PORT = 1883, TLS_PORT = 8883, MOST_PORT = 65535 };

typedef struct {
    const char *start, *end;
} Span;

static Span trimmed(Span span) {
    while (span.start < span.end && isspace((unsigned char)*span.start)) {
        span.start++;
    }
    while (span.start < span.end && isspace((unsigned char)span.end[-1])) {
        span.end--;
    }
    return span;
}

static const char *find(Span span, char letter) {
    return memchr(span.start, letter, (size_t)(span.end - span.start));
}

static bool copy_span(char *target, size_t size, Span span) {
    const size_t length = (size_t)(span.end - span.start);
    if (length >= size) {
        return false;
    }
    memcpy(target, span.start, length);
    target[length] = '\0';
    return true;
}

static bool suits_topic(const char *text) {
    return utf8_is_line(text) &&
           mosquitto_validate_utf8(text, (int)strlen(text)) == MOSQ_ERR_SUCCESS;
}

bool login_is_valid(const char *login) {
    return strlen(login) < LOGIN_SIZE && suits_topic(login) && strpbrk(login, "/+#") == NULL;
}

static bool read_login(Span span, LinkAddress *address, Error *error) {
    if (find(span, ':') != NULL) {
        return error_set(error,
                         _("a password does not belong in the address, where others can see "
                           "it: set TERRARIUM_LINK_PASSWORD, or type it in the Link dialog"));
    }
    return (copy_span(address->login, LOGIN_SIZE, span) && login_is_valid(address->login)) ||
           error_set(error, _("a login has at most %d bytes, and no /, + or #"), LOGIN_SIZE - 1);
}

static bool read_host_and_port(Span span, LinkAddress *address, Error *error) {
    const char *bracket = span.start < span.end && *span.start == '[' ? find(span, ']') : NULL;
    const char *colon = find((Span){bracket != NULL ? bracket : span.start, span.end}, ':');
    const char *end = colon != NULL ? colon : span.end;
    const Span host = bracket != NULL && bracket + 1 == end ? (Span){span.start + 1, bracket}
                                                            : (Span){span.start, end};
    if (host.start == host.end || !copy_span(address->host, HOST_SIZE, host) ||
        !utf8_is_line(address->host) || strpbrk(address->host, " []@") != NULL) {
        return error_set(error, _("the address needs a host, as in mqtt://localhost:1883/garden"));
    }
    char digits[8];
    int64_t port = address->uses_tls ? TLS_PORT : PLAIN_PORT;
    if (colon != NULL && !(copy_span(digits, sizeof digits, (Span){colon + 1, span.end}) &&
                           words_to_integer(digits, 1, MOST_PORT, &port))) {
        return error_set(error, _("the port must be a number from 1 to %d"), MOST_PORT);
    }
    address->port = (int32_t)port;
    return true;
}

static bool read_room(Span span, LinkAddress *address, Error *error) {
    while (span.end > span.start && span.end[-1] == '/') {
        span.end--;
    }
    span = trimmed(span);
    if (span.start == span.end) {
        return error_set(error, _("the address needs a room, as in mqtt://localhost:1883/garden"));
    }
    return (copy_span(address->room, ROOM_SIZE, span) && suits_topic(address->room)) ||
           error_set(error, _("a room's name is one line of UTF-8, of at most %d bytes"),
                     ROOM_SIZE - 1);
}

bool link_address_parse(const char *text, LinkAddress *address, Error *error) {
    *address = (LinkAddress){0};
    const Span whole = trimmed((Span){text, text + strlen(text)});
    const char *mark = strstr(whole.start, "://");
    char scheme[8] = "";
    if (mark == NULL || !copy_span(scheme, sizeof scheme, (Span){whole.start, mark}) ||
        !(words_equal(scheme, "mqtt") || words_equal(scheme, "mqtts"))) {
        return error_set(error, _("the address must start with mqtt:// or mqtts://"));
    }
    address->uses_tls = words_equal(scheme, "mqtts");
    Span server = {mark + strlen("://"), whole.end};
    const char *slash = find(server, '/');
    server.end = slash != NULL ? slash : whole.end;
    const char *at = NULL; /* the last, since a login may be an e-mail address */
    for (const char *next = server.start; next < server.end; next++) {
        at = *next == '@' ? next : at;
    }
    return (at == NULL || read_login((Span){server.start, at}, address, error)) &&
           read_host_and_port((Span){at != NULL ? at + 1 : server.start, server.end}, address,
                              error) &&
           read_room((Span){slash != NULL ? slash + 1 : whole.end, whole.end}, address, error);
}

Message link_address_text(const LinkAddress *address) {
    const bool is_ipv6 = strchr(address->host, ':') != NULL;
    return message_format("%s://%s%s%s%s%s:%d/%s", address->uses_tls ? "mqtts" : "mqtt",
                          address->login, address->login[0] != '\0' ? "@" : "", is_ipv6 ? "[" : "",
                          address->host, is_ipv6 ? "]" : "", address->port, address->room);
}

/* Anything but four plain bytes may be looked up as a name, and lead anywhere. */
static bool is_loopback_number(const char *host) {
    uint8_t parts[4] = {0};
    const char *next = host;
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        char *end = NULL;
        parts[i] = (uint8_t)strtoul(next, &end, 10);
        next = end + (*end == '.');
    }
    return strcmp(host, message_format("127.%d.%d.%d", parts[1], parts[2], parts[3]).text) == 0;
}

bool link_address_is_private(const LinkAddress *address) {
    const char *host = address->host;
    return address->uses_tls || is_loopback_number(host) || words_equal(host, "localhost") ||
           strcmp(host, "::1") == 0;
}
