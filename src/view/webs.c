#include "view/webs.h"

#include "sim/rules/lifestyle.h"

#include <math.h>

enum { WEB_PICTURE = 2 * WEB_RADIUS + 6 }; /* world pixels across */

/* Ticks, for each frame on the way to the whole web and for each after it. */
static const double SPINNING_TICKS = 3;
static const double FRAYING_TICKS = 25;

/* All lie at one angle, since so large a picture is slow to make. */
static void draw_frame(Sprites *sprites, const Camera *camera, const Web *web, int32_t frame,
                       double alpha) {
    const Rendition rendition = {.frame = frame, .size = (int32_t)(WEB_PICTURE * camera->zoom)};
    sprites_draw(sprites, SHEET_WEB, rendition, camera_to_screen(camera, vector_of(web->center)),
                 alpha);
}

void webs_draw(Sprites *sprites, const Moment *moment) {
    const Frame *frame = moment->frame;
    const Camera *camera = moment->camera;
    const Box near = box_grow(camera_visible(camera, &frame->space), WEB_PICTURE / 2);
    for (int32_t i = 0; i < frame->webs.count; i++) {
        const Web *web = &frame->webs.items[i];
        if (!box_holds(near, web->center)) {
            continue;
        }
        const double left = web->ticks_left - moment->progress;
        const double spun = (WEB_TICKS - left) / SPINNING_TICKS;
        if (spun < WEB_FRAME_WHOLE + 1) { /* each frame comes in over the one before */
            const int32_t coming = (int32_t)spun;
            if (coming > 0) {
                draw_frame(sprites, camera, web, coming - 1, 1 - pow(spun - coming, 2));
            }
            draw_frame(sprites, camera, web, coming, spun - coming);
        } else {
            const int32_t worn = WEB_FRAME_TATTERS - (int32_t)(left / FRAYING_TICKS);
            draw_frame(sprites, camera, web, int_max(WEB_FRAME_WHOLE, worn), left / SPINNING_TICKS);
        }
    }
}
