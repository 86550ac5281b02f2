#include "view/sky/condensation.h"

#include "view/draw/specks.h"
#include "view/ground/vessel.h"

#include <math.h>

enum { SPACING = 26 /* world pixels along the wall, to a bead */, MOST_BEADS = 600 };

static const double FADING = 0.2; /* of the amount, over which one bead comes or goes */
static const Color WATER = 0xeafcff;

static void draw_bead(const Scenery *scenery, int32_t number, int32_t count, double amount) {
    const Camera *camera = scenery->moment->camera;
    const Frame *frame = scenery->moment->frame;
    const Vector size = vector_of(frame->space.size);
    Particle bead = {.dice = {hash_add(hash_text(frame->seed, "beads"), (uint64_t)number)}};
    const double alpha = fade_in(0, FADING, amount - (1 - FADING) * particle_roll(&bead));
    const double along = (number + 1.4 * particle_roll(&bead)) / (count + 1) * (size.x + size.y);
    const double out = 5 + (VESSEL_WALL - 10) * particle_roll(&bead);
    const double width = 4 + 7 * pow(particle_roll(&bead), 2);
    const bool is_far_side = number % 2 == 1;
    const Vector place = along < size.x
                             ? (Vector){along, is_far_side ? size.y + out : -out}
                             : (Vector){is_far_side ? size.x + out : -out, along - size.x};
    speck_draw(&scenery->sprites->cache, (Speck){SPECK_BEAD, width * camera->zoom, .color = WATER},
               camera_to_screen(camera, place), alpha);
}

void condensation_draw(const Scenery *scenery, double amount) {
    const Point size = scenery->moment->frame->space.size;
    const int32_t count = amount > 0 ? int_min(MOST_BEADS, 2 * (size.x + size.y) / SPACING) : 0;
    for (int32_t i = 0; i < count; i++) {
        draw_bead(scenery, i, count, amount);
    }
}
