#include "view/sky/weather.h"

#include "view/draw/specks.h"

#include <math.h>

static const Color RAIN = 0xd4e6f8;
static const Color MOONLIGHT = 0xf4f8ff;
static const Color FIREFLY = 0xe4ff58;
static const Color ICE = 0xffffff;
static const Color PETALS[] = {0xffc8dc, 0xffe8f0};

static const Vector AT_HOME = {0, 0};

static void draw_speck(const Scenery *scenery, const Particle *particle, Speck speck, Vector offset,
                       double alpha) {
    speck.size *= particle->scale;
    speck_draw(&scenery->sprites->cache, speck, particle_on_screen(scenery, particle, offset),
               alpha * particle->alpha);
}

/* Whether there is water for so many of its own pixels on each side of its home. */
static bool is_on_water(const Scenery *scenery, const Particle *particle, double reach) {
    static const Point SIDES[] = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const Point home = vector_floor(particle->place);
    const int32_t pixels = (int32_t)(reach * particle->scale / scenery->moment->camera->zoom);
    for (int32_t i = 0; i < (pixels > 0 ? COUNT_OF(SIDES) : 1); i++) {
        const Point cell = cell_of(point_add(home, point_scale(SIDES[i], pixels)));
        if (terrain_copy_terrain(scenery->terrain_copy, cell) != TERRAIN_WATER) {
            return false;
        }
    }
    return true;
}

/* From 0 to 1 and back, in its life. */
static double swell(const Particle *particle) {
    return 4 * particle->age * (1 - particle->age);
}

static void draw_raindrop(const Scenery *scenery, Particle *particle) {
    static const double LANDING = 0.7; /* of its life */
    static const double HEIGHT = 150;
    const double nearness = particle_roll(particle);
    if (particle->age < LANDING) {
        const double length = nearness < 0.6 ? 24 : 36;
        const double above = HEIGHT * (1 - particle->age / LANDING) + length / 2;
        draw_speck(scenery, particle, (Speck){SPECK_STREAK, length, .color = RAIN},
                   (Vector){above / STREAK_SLANT, -above},
                   (0.3 + 0.35 * nearness) * fade_in(0, 0.2, particle->age));
    } else if (nearness > 0.4) {
        const double spread = (particle->age - LANDING) / (1 - LANDING);
        draw_speck(scenery, particle, (Speck){SPECK_RING, 3 + 6 * spread, .color = RAIN}, AT_HOME,
                   0.5 * (1 - spread));
    }
}

static void draw_ripple(const Scenery *scenery, Particle *particle) {
    const double widest = 14 + 14 * particle_roll(particle);
    if (is_on_water(scenery, particle, 0.4 * widest)) {
        const double size = widest * particle->age * (2 - particle->age);
        const double alpha = 0.75 * (1 - particle->age);
        draw_speck(scenery, particle, (Speck){SPECK_RING, size, .color = RAIN}, AT_HOME, alpha);
        draw_speck(scenery, particle, (Speck){SPECK_RING, size * particle->age / 2, .color = RAIN},
                   AT_HOME, alpha * particle->age);
    }
}

static void draw_glint(const Scenery *scenery, Particle *particle) {
    const double length = 7 + 16 * particle_roll(particle) * particle_roll(particle);
    if (is_on_water(scenery, particle, length / 2 + 2)) {
        draw_speck(scenery, particle, (Speck){SPECK_GLINT, length, .color = MOONLIGHT},
                   (Vector){6 * (particle->age - 0.5), 0}, 0.85 * pow(swell(particle), 3));
    }
}

static void draw_frost(const Scenery *scenery, Particle *particle) {
    if (!is_on_water(scenery, particle, 0)) {
        draw_speck(scenery, particle,
                   (Speck){SPECK_SPARKLE, 7 + 6 * particle_roll(particle), .color = ICE}, AT_HOME,
                   pow(swell(particle), 6));
    }
}

static void draw_firefly(const Scenery *scenery, Particle *particle) {
    const Frame *frame = scenery->moment->frame;
    const Sod *sod =
        ground_update_sod(&frame->ground, &frame->space, vector_floor(particle->place));
    const double welcome = 0.1 + fade_in(25, 85, sod_sample(&frame->rules, sod).moisture);
    const double presence = fade_in(0, 0.1, welcome - particle_roll(particle));
    const double turn = 2 * M_PI * particle->age;
    const double start = 2 * M_PI * particle_roll(particle);
    const double pace = 2 * particle_roll(particle) - 1;
    const Vector offset = {34 * cos(start + pace * turn) + 9 * sin(2 * turn + 3 * start),
                           26 * sin(2 * start + 0.7 * turn) + 7 * cos(3 * pace * turn)};
    const double pulse = 0.25 + 0.75 * fade_in(-0.8, 0.7, sin(start + 3 * turn));
    draw_speck(scenery, particle, (Speck){SPECK_GLOW, 34, .color = FIREFLY}, offset,
               presence * pulse * fade_in(0, 0.6, swell(particle)));
}

/* Of something that flutters down on the breeze, which blows the way that the rain slants. */
static Vector flutter(Particle *particle) {
    const double sway = sin(2 * M_PI * (particle_roll(particle) + 2 * particle->age));
    const double left = 0.5 - particle->age;
    return (Vector){150 * left + 12 * sway, -110 * left + 6 * sway};
}

static double spin(Particle *particle) {
    const double start = particle_roll(particle);
    return 2 * M_PI * (start + (3 * particle_roll(particle) - 1.5) * particle->age);
}

static void draw_petal(const Scenery *scenery, Particle *particle) {
    const Color color = PETALS[dice_range(&particle->dice, 0, COUNT_OF(PETALS) - 1)];
    const Speck petal = {SPECK_PETAL, 12, spin(particle), color};
    draw_speck(scenery, particle, petal, flutter(particle), 0.9 * fade_in(0, 0.5, swell(particle)));
}

static void draw_leaf(const Scenery *scenery, Particle *particle) {
    Rendition leaf = {.frame = dice_range(&particle->dice, 0, LEAF_FRAMES - 1),
                      .size = (int32_t)(22 * particle->scale),
                      .shadowed = true};
    leaf.angle = spin(particle);
    sprites_draw(scenery->sprites, SHEET_LITTER, leaf,
                 particle_on_screen(scenery, particle, flutter(particle)),
                 particle->alpha * fade_in(0, 0.5, swell(particle)));
}

static void draw_flake(const Scenery *scenery, Particle *particle) {
    const Speck flake = {SPECK_DOT, 4 + 3 * particle_roll(particle), .color = ICE};
    draw_speck(scenery, particle, flake, flutter(particle), 0.85 * swell(particle));
}

typedef struct {
    AirKind amount;
    ParticleKind particles;
} Sprinkle;

static const Sprinkle ON_GROUND[] = {
    {AIR_MOONLIGHT, {"glints", 26, 16, 16, 13, draw_glint}},
    {AIR_RAIN, {"ripples", 30, 22, 14, 6, draw_ripple}},
    {AIR_FROST, {"frost", 56, 64, 8, 11, draw_frost}},
};

static const Sprinkle IN_AIR[] = {
    {AIR_PETALS, {"petals", 200, 230, 100, 40, draw_petal}},
    {AIR_LEAVES, {"leaves", 230, 270, 105, 36, draw_leaf}},
    {AIR_FROST, {"flakes", 130, 160, 95, 50, draw_flake}},
    {AIR_FIREFLIES, {"fireflies", 110, 84, 60, 48, draw_firefly}},
    {AIR_RAIN, {"rain", 30, 50, 190, 2.6, draw_raindrop}},
};

void weather_draw_on_ground(const Scenery *scenery, const Atmosphere *atmosphere) {
    for (int32_t i = 0; i < COUNT_OF(ON_GROUND); i++) {
        particles_draw(scenery, &ON_GROUND[i].particles, atmosphere->amounts[ON_GROUND[i].amount]);
    }
}

void weather_draw_in_air(const Scenery *scenery, const Atmosphere *atmosphere) {
    for (int32_t i = 0; i < COUNT_OF(IN_AIR); i++) {
        particles_draw(scenery, &IN_AIR[i].particles, atmosphere->amounts[IN_AIR[i].amount]);
    }
}
