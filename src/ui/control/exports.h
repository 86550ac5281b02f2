/* Files for the player to keep. Each gets a new name in the data folder, and a notice says which.
 */
#ifndef UI_CONTROL_EXPORTS_H
#define UI_CONTROL_EXPORTS_H

#include "ui/model/game.h"

/* Of what has been drawn, and not yet presented. */
void export_screenshot(Game *game);

void export_history(Game *game);

/* This one posts no notice, so any thread may call it. A failure leaves no file. */
bool export_bytes(const char *stem, const char *extension, const Bytes *bytes, Path *path,
                  Error *error);

#endif
