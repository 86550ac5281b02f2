#include "app/jobs/own_clip.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/message.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <webp/mux.h>

enum { MOST_MIB = 256 };
enum { FILE_HEADER = 30, CHUNK_HEADER = 8 }; /* bytes; a label changes the first */

#define LABEL_FORMAT                                                             \
    VERBATIM("<x:xmpmeta xmlns:x='adobe:ns:meta/'>"                              \
             "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>" \
             "<rdf:Description xmlns:xmp='http://ns.adobe.com/xap/1.0/' "        \
             "xmp:CreatorTool='Terrarium' xmp:Label='%016" PRIx64 "'/></rdf:RDF></x:xmpmeta>")

/* It is padded with spaces to an even size, and so ends the file. */
typedef struct {
    char text[256];
} Label;

/* Of the bytes that come before its chunk. */
static Label label_of(const uint8_t *webp, size_t size) {
    Label label;
    const int length = snprintf(label.text, sizeof label.text, LABEL_FORMAT,
                                hash_bytes(0, webp + FILE_HEADER, size - FILE_HEADER));
    memset(label.text + length, ' ', sizeof label.text - (size_t)length);
    return label;
}

bool own_clip_sign(Bytes *webp, Error *error) {
    const Label label = label_of(bytes_data(webp), webp->size);
    const WebPData chunk = {(const uint8_t *)label.text, sizeof label.text};
    WebPMux *mux = WebPMuxCreate(&(WebPData){bytes_data(webp), webp->size}, true);
    WebPData labeled = {0};
    const bool ok = mux != NULL && WebPMuxSetChunk(mux, "XMP ", &chunk, false) == WEBP_MUX_OK &&
                    WebPMuxAssemble(mux, &labeled) == WEBP_MUX_OK;
    if (ok) {
        bytes_set(webp, labeled.bytes, labeled.size);
    }
    WebPDataClear(&labeled);
    WebPMuxDelete(mux);
    return ok || error_set(error, _("there is not enough memory to make the clip"));
}

bool own_clip_is_at(const char *path) {
    FileBytes file;
    bool ours = file_bytes_read(&file, path, MOST_MIB, &(Error){0}) &&
                file.size > FILE_HEADER + CHUNK_HEADER + sizeof(Label);
    if (ours) {
        const size_t label_at = file.size - sizeof(Label);
        const Label label = label_of((const uint8_t *)file.bytes, label_at - CHUNK_HEADER);
        ours = memcmp(file.bytes + label_at, label.text, sizeof label.text) == 0;
    }
    free(file.bytes);
    return ours;
}
