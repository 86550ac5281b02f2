#include "view/clip/clip.h"

#include "base/message.h"
#include "view/clip/clip_encoder.h"
#include "view/clip/rerun.h"
#include "view/fog_of_war.h"
#include "view/picture.h"

#include <assert.h>

/* Seconds. It is never reached, but with no limit at all the ground would change in jumps. */
static const double GROUND_BUDGET = 3600;

typedef struct {
    const ClipPlan *plan;
    Rerun rerun;
    Frame frame;
    Offscreen offscreen;
    FogOfWar fog;
    ClipEncoder *encoder;
} Studio;

static void draw(Studio *studio, const Shot *shot, bool is_first) {
    const ClipPlan *plan = studio->plan;
    View *view = studio->offscreen.view;
    const Space space = world_space(studio->rerun.world);
    const Request request = view_request(view, &shot->camera, &space);
    studio->frame.pacer = shot->pacer;
    rerun_capture(&studio->rerun, &studio->frame, &request);
    const Frame *frame =
        plan->filter != NULL ? plan->filter(plan->context, &studio->frame) : &studio->frame;
    Moment moment = {frame, &shot->camera, shot->progress, 1.0 / CLIP_RATE};
    view_draw(view, &moment, (ViewOptions){.grid = shot->grid, .ground_seconds = GROUND_BUDGET});
    if (plan->has_labels) {
        offscreen_label_lanes(&studio->offscreen, &moment);
    }
    if (plan->filter != NULL) {
        moment.seconds = is_first ? CLIP_SECONDS : moment.seconds; /* it has fallen already */
        fog_of_war_draw(&studio->fog, view->renderer, &moment);
    }
    SDL_RenderFlush(view->renderer);
    view_end_frame(view);
}

static bool shoot(Studio *studio, Error *error) {
    const ClipPlan *plan = studio->plan;
    for (int32_t i = 0; i < plan->shots->count; i++) {
        const Shot *shot = &plan->shots->items[i];
        if (!rerun_advance(&studio->rerun, shot->instant, error)) {
            return error_set(error, _("cannot play the world again: %s"), error->message);
        }
        draw(studio, shot, i == 0);
        if (!clip_encoder_add(studio->encoder, studio->offscreen.image, error)) {
            return false;
        }
        if (plan->report != NULL) {
            plan->report(plan->context, i + 1);
        }
    }
    return true;
}

bool clip_make(const ClipPlan *plan, Bytes *webp, Error *error) {
    assert(plan->shots->count >= 2);
    const Point size = plan->shots->items[0].camera.screen;
    Studio *studio = memory_allocate(1, sizeof *studio);
    studio->plan = plan;
    studio->rerun = (Rerun){plan->past, .threads = plan->threads};
    studio->encoder = clip_encoder_create(size, CLIP_RATE, error);
    const bool ok = studio->encoder != NULL &&
                    offscreen_open(&studio->offscreen, size, plan->assets, error) &&
                    shoot(studio, error) && clip_encoder_finish(studio->encoder, webp, error);
    clip_encoder_destroy(studio->encoder);
    fog_of_war_destroy(&studio->fog);
    offscreen_close(&studio->offscreen);
    frame_destroy(&studio->frame);
    rerun_destroy(&studio->rerun);
    free(studio);
    return ok;
}
