/* How watch mode treats each theme: how much it is worth, how it is shot, and what is said. */
#ifndef UI_WATCH_THEMES_H
#define UI_WATCH_THEMES_H

#include "base/message.h"
#include "runner/frame.h"

enum { THEME_MOST_LINES = 3 };

typedef struct {
    const char *name;                    /* in the journal */
    double interest;                     /* a plain animal has 1 */
    double width;                        /* world pixels across a span; 0 for a wide shot */
    bool is_fleeting;                    /* it will not wait for the end of another shot */
    const char *lines[THEME_MOST_LINES]; /* none where the words depend on the world */
} ThemeInfo;

const ThemeInfo *theme_info(Theme theme);
bool theme_is_brisk(Theme theme); /* its subject may be running */

/* One true line on a highlight of this frame. Each `turn` takes another wording, if there is one.
 */
Message theme_caption(const Frame *frame, const Highlight *highlight, uint32_t turn);

#endif
