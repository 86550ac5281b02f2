#include "link/packet.h"

#include "sim/rules/version.h"
#include "terrarium/world.h"

#include <stdlib.h>

_Static_assert(SAVE_FORMAT == 3, "a parcel has a save's records, so raise LINK_VERSION too");

enum { MAGIC = 0x6b6e4c54 }; /* "TLnk" */

static void code_heading(Codec *codec, Packet *packet) {
    uint32_t magic = MAGIC;
    CODE_FIXED(codec, magic, MAGIC, MAGIC);
    CODE(codec, packet->version, 0, INT32_MAX);
    CODE_LINE(codec, packet->name);
}

static void code_status(Codec *codec, WorldStatus *status) {
    CODE(codec, status->is_open, 0, 1);
    CODE(codec, status->count, 0, PACKET_MAX_COUNTS);
    for (int32_t i = 0; i < status->count; i++) {
        CODE(codec, status->animals[i].species, INT64_MIN, INT64_MAX);
        CODE(codec, status->animals[i].alive, 1, WORLD_MAX_BODIES);
    }
}

static void code_contents(Codec *codec, Packet *packet) {
    CODE(codec, packet->kind, 0, PACKET_KIND_COUNT - 1);
    if (packet->kind == PACKET_STATUS) {
        code_status(codec, &packet->status);
        return;
    }
    CODE(codec, packet->trip, INT64_MIN, INT64_MAX);
    if (packet->kind == PACKET_TRAVELER) {
        parcel_code(codec, &packet->parcel);
        codec_require(codec, parcel_is_within_limits(&packet->parcel), "parcel");
    } else if (packet->kind == PACKET_REFUSAL) {
        CODE(codec, packet->reason, 0, DECLINE_COUNT - 1);
    } else {
        CODE(codec, packet->claim, INT64_MIN, INT64_MAX);
    }
}

Bytes packet_write(const Packet *packet) {
    Codec codec = {0};
    Packet copy = *packet;
    copy.version = LINK_VERSION;
    code_heading(&codec, &copy);
    code_contents(&codec, &copy);
    Bytes bytes = {0};
    bytes_set(&bytes, codec.writer.data, codec.writer.size);
    free(codec.writer.data);
    return bytes;
}

PacketReading packet_read(const void *data, size_t size, Packet *packet) {
    Codec codec = codec_reading(data, size);
    *packet = (Packet){0};
    code_heading(&codec, packet);
    if (!codec_require(&codec, size <= PACKET_MAX_SIZE, "size")) {
        packet->name[0] = '\0';
        return PACKET_DAMAGED;
    }
    if (packet->version != LINK_VERSION) {
        return PACKET_OTHER_VERSION;
    }
    code_contents(&codec, packet);
    return codec_finish(&codec) ? PACKET_SOUND : PACKET_DAMAGED;
}
