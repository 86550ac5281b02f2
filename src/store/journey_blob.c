#include "store/journey_blob.h"

#include "sim/codec/records.h"

Blob *journey_pack(const Journey *journey) {
    Coder coder = {0};
    Journey copy = *journey;
    journey_code(&coder.codec, &copy);
    Blob *blob = coder_pack(&coder, NULL);
    coder_destroy(&coder);
    return blob;
}

bool journey_unpack(const Blob *blob, CommandKind kind, Journey *journey, Error *error) {
    Coder coder = {0};
    *journey = (Journey){0};
    bool ok = coder_open(&coder, blob, error);
    if (ok) {
        const Traveler *traveler = &journey->traveler;
        journey_code(&coder.codec, journey);
        codec_require(&coder.codec, kind == COMMAND_LINK || traveler->passport.traveler != 0,
                      "passport");
        codec_require(&coder.codec, kind != COMMAND_ARRIVE || traveler->body.morsels > 0, "body");
        ok = coder_close(&coder, error);
    }
    coder_destroy(&coder);
    return ok;
}
