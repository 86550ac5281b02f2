#include "view/picture.h"

#include "base/message.h"
#include "sim/core/awake_area.h"
#include "view/lanes.h"

#include <math.h>
#include <stb_image_write.h>

bool offscreen_open(Offscreen *offscreen, Point size, const char *assets, Error *error) {
    *offscreen = (Offscreen){
        .image = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888)};
    offscreen->renderer =
        offscreen->image != NULL ? SDL_CreateSoftwareRenderer(offscreen->image) : NULL;
    if (offscreen->renderer == NULL) {
        return error_set(error, _("cannot draw the picture: %s"), SDL_GetError());
    }
    offscreen->view = view_create(offscreen->renderer, assets, error);
    return offscreen->view != NULL;
}

void offscreen_close(Offscreen *offscreen) {
    text_destroy(offscreen->text);
    view_destroy(offscreen->view);
    if (offscreen->renderer != NULL) {
        SDL_DestroyRenderer(offscreen->renderer);
    }
    SDL_FreeSurface(offscreen->image);
}

/* A challenge's entrants are in no lanes. */
void offscreen_label_lanes(Offscreen *offscreen, const Moment *moment) {
    const Frame *frame = moment->frame;
    if (frame->entrants.count == 0 || frame->challenge.state != CHALLENGE_NONE) {
        return;
    }
    const double scale = fmax(1, 2 * moment->camera->zoom); /* as in a window */
    if (offscreen->text == NULL) {
        offscreen->text = text_create(offscreen->renderer, scale, &(Error){0});
    }
    if (offscreen->text != NULL) {
        lanes_draw_labels(
            (Marker){&offscreen->view->sprites, offscreen->text, moment, .scale = scale});
    }
}

Camera offscreen_whole(const Offscreen *offscreen, const World *world) {
    Camera camera = {.screen = {offscreen->image->w, offscreen->image->h}};
    camera_fit(&camera, view_whole(world_spawn_area(world), world->is_jar),
               box_of(offscreen->image->clip_rect));
    return camera;
}

void offscreen_draw(Offscreen *offscreen, const World *world, const Camera *camera,
                    bool has_labels) {
    const Space space = world_space(world);
    const Request request = view_request(offscreen->view, camera, &space);
    Frame frame = {0};
    frame_capture(&frame, world, &request);
    const Moment moment = {&frame, camera, 1, 0};
    view_draw(offscreen->view, &moment, (ViewOptions){.ground_seconds = INFINITY});
    if (has_labels) {
        offscreen_label_lanes(offscreen, &moment);
    }
    SDL_RenderFlush(offscreen->renderer);
    view_end_frame(offscreen->view);
    frame_destroy(&frame);
}

bool picture_check_assets(const char *assets, Error *error) {
    Offscreen offscreen;
    const bool loaded = offscreen_open(&offscreen, (Point){1, 1}, assets, error);
    offscreen_close(&offscreen);
    return loaded;
}

/* stb hands over the whole file in one call. */
static void keep_bytes(void *png, void *bytes, int size) {
    bytes_set(png, bytes, (size_t)size);
}

bool picture_to_png(SDL_Surface *image, Bytes *png) {
    SDL_Surface *rgb =
        image != NULL ? SDL_ConvertSurfaceFormat(image, SDL_PIXELFORMAT_RGB24, 0) : NULL;
    const bool ok = rgb != NULL && stbi_write_png_to_func(keep_bytes, png, rgb->w, rgb->h, 3,
                                                          rgb->pixels, rgb->pitch) != 0;
    SDL_FreeSurface(rgb);
    return ok;
}

bool picture_encode(SDL_Surface *image, FILE *file, Error *error) {
    Bytes png = {0};
    const bool ok = picture_to_png(image, &png);
    fwrite(bytes_data(&png), 1, png.size, file);
    bytes_clear(&png);
    return ok || error_set(error, _("there is not enough memory to write the picture"));
}

bool picture_write(const World *world, const char *assets, FILE *file, Error *error) {
    const Point size = box_size(view_whole(space_box(&world->grid.space), world->is_jar));
    const double zoom = fmin(1, (double)PICTURE_MAX_SIDE / point_extent(size));
    const Point scaled = {(int32_t)ceil(size.x * zoom), (int32_t)ceil(size.y * zoom)};
    Offscreen offscreen;
    bool done = offscreen_open(&offscreen, scaled, assets, error);
    if (done) {
        const Camera camera = offscreen_whole(&offscreen, world);
        offscreen_draw(&offscreen, world, &camera, true);
        done = picture_encode(offscreen.image, file, error);
    }
    offscreen_close(&offscreen);
    return done;
}
