/* Tells a clip that --clip wrote from any other animation, and from the window's clips, which
 * cannot be made again. Its label holds a checksum, so one that has been edited is not ours. */
#ifndef APP_JOBS_OWN_CLIP_H
#define APP_JOBS_OWN_CLIP_H

#include "base/bytes.h"
#include "terrarium/error.h"

#include <stdbool.h>

bool own_clip_sign(Bytes *webp, Error *error);

/* False too if the file cannot be read. */
bool own_clip_is_at(const char *path);

#endif
