#include "view/moisture_overlay.h"

enum { LEAST_SQUARE = 8 };     /* screen pixels; from afar, one sod stands for several */
enum { NUMBERED_SQUARE = 44 }; /* points */
enum { DEEP_BLUE = 80 };       /* moisture */

static const double OPACITY = 0.65;
static const Color DARK_INK = 0xff10181c;
static const Color PALE_INK = 0xfff4f8ff;

/* Red to blue by way of a pale middle, which the color-blind can read too. */
Color moisture_overlay_color(int32_t moisture) {
    static const Color STOPS[] = {0xd8481c, 0xf8a444, 0xf4f0c8, 0x58b8f0, 0x2850e0};
    enum { SPAN = MOST_MOISTURE / (COUNT_OF(STOPS) - 1) };
    const int32_t stop = int_min(moisture / SPAN, COUNT_OF(STOPS) - 2);
    const uint32_t share = (uint32_t)(moisture - stop * SPAN);
    Color color = 0xff000000;
    for (int32_t shift = 0; shift < 24; shift += 8) {
        const uint32_t from = STOPS[stop] >> shift & 255;
        const uint32_t to = STOPS[stop + 1] >> shift & 255;
        color |= (from * (SPAN - share) + to * share) / SPAN << shift;
    }
    return color;
}

static void draw_square(const Marker *marker, Box pixels) {
    const Frame *frame = marker->moment->frame;
    const Sod *sod = ground_update_sod(&frame->ground, &frame->space, box_center(pixels));
    if (sod == NULL) {
        return;
    }
    const SDL_Rect square = rect_of(camera_box_to_screen(marker->moment->camera, pixels));
    paint_fill(marker->sprites->cache.renderer, square,
               color_with_alpha(moisture_overlay_color(sod->moisture), OPACITY));
    if (SOD_SIZE * marker->moment->camera->zoom >= NUMBERED_SQUARE * marker->scale) {
        text_draw(marker->text,
                  (Pen){STYLE_SMALL, sod->moisture < DEEP_BLUE ? DARK_INK : PALE_INK, ALIGN_CENTER},
                  square, message_format("%d", sod->moisture).text);
    }
}

void moisture_overlay_draw(Marker marker) {
    const Moment *moment = marker.moment;
    const Box visible = camera_visible(moment->camera, &moment->frame->space);
    int32_t side = SOD_SIZE;
    while (side * moment->camera->zoom < LEAST_SQUARE) {
        side *= 2;
    }
    for (int32_t y = visible.min.y & -side; y <= visible.max.y; y += side) {
        for (int32_t x = visible.min.x & -side; x <= visible.max.x; x += side) {
            const Box square = {{x, y}, {x + side - 1, y + side - 1}};
            draw_square(&marker, moment->frame->space.wraps
                                     ? square
                                     : box_intersect(square, space_box(&moment->frame->space)));
        }
    }
}
