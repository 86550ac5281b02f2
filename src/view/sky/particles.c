#include "view/sky/particles.h"

#include <math.h>

static const double SOFTNESS = 8; /* a particle fades in while the amount grows by 1 in so many */

static double scale_of(const Camera *camera) {
    return fmax(0.55, pow(camera->zoom, camera->zoom < 1 ? 0.3 : 0.75));
}

/* All but its place, alpha and scale. */
static Particle living_particle(const Scenery *scenery, uint64_t key, double life) {
    const double tick = moment_tick(scenery->moment) + 1 - scenery->lag;
    const double head_start = (double)(key >> 40) / (1 << 24);
    const double lives = tick / life + head_start;
    const int64_t number = (int64_t)lives;
    return (Particle){.age = lives - (double)number, .dice = {hash_add(key, (uint64_t)number)}};
}

Particle particle_at(const Scenery *scenery, uint64_t key, double life) {
    const Moment *moment = scenery->moment;
    Particle particle = living_particle(scenery, hash_add(moment->frame->seed, key), life);
    particle.alpha = 1;
    particle.scale = scale_of(moment->camera);
    return particle;
}

Point particle_on_screen(const Scenery *scenery, const Particle *particle, Vector offset) {
    const Camera *camera = scenery->moment->camera;
    const double stretch = particle->scale / camera->zoom;
    return camera_to_screen(camera, (Vector){particle->place.x + offset.x * stretch,
                                             particle->place.y + offset.y * stretch});
}

/* The squares are stretched so that a whole number of them fits the world, and a seam is no edge.
 */
static void draw_lattice(const Scenery *scenery, const ParticleKind *kind, int32_t level,
                         double amount) {
    const Moment *moment = scenery->moment;
    const Space *space = &moment->frame->space;
    const double spacing = ldexp(kind->spacing, level);
    const Point count = {(int32_t)ceil(space->size.x / spacing),
                         (int32_t)ceil(space->size.y / spacing)};
    const Vector side = {(double)space->size.x / count.x, (double)space->size.y / count.y};
    const double scale = scale_of(moment->camera);
    const Box near = box_grow(camera_visible(moment->camera, space),
                              (int32_t)(kind->reach * scale / moment->camera->zoom));
    const Box squares = {vector_floor((Vector){near.min.x / side.x, near.min.y / side.y}),
                         vector_floor((Vector){near.max.x / side.x, near.max.y / side.y})};
    const uint64_t seed = hash_add(hash_text(moment->frame->seed, kind->name), (uint64_t)level);
    for (int32_t y = squares.min.y; y <= squares.max.y; y++) {
        const uint64_t row = hash_add(seed, (uint64_t)int_wrap(y, count.y));
        for (int32_t x = squares.min.x; x <= squares.max.x; x++) {
            Particle particle =
                living_particle(scenery, hash_add(row, (uint64_t)int_wrap(x, count.x)), kind->life);
            const double lead = amount - particle_roll(&particle);
            if (lead > 0) {
                particle.alpha = SDL_min(1, lead * SOFTNESS / amount);
                particle.scale = scale;
                particle.place.x = (x + particle_roll(&particle)) * side.x;
                particle.place.y = (y + particle_roll(&particle)) * side.y;
                kind->draw(scenery, &particle);
            }
        }
    }
}

/* Between two lattices, the particles of one give way to those of the other. */
void particles_draw(const Scenery *scenery, const ParticleKind *kind, double amount) {
    if (amount <= 0) {
        return;
    }
    const double level = fmax(0, log2(kind->gap / (kind->spacing * scenery->moment->camera->zoom)));
    const double fine = (exp2(2 * (floor(level) + 1 - level)) - 1) / 3; /* keeps their number */
    draw_lattice(scenery, kind, (int32_t)level, amount * fine);
    if (fine < 1) {
        draw_lattice(scenery, kind, (int32_t)level + 1, amount * (1 - fine));
    }
}
