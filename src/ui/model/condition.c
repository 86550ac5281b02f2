#include "ui/model/condition.h"

#include "sim/rules/lifestyle.h"

static bool is_in_web(const Frame *frame, const Body *body) {
    for (int32_t i = 0; i < frame->webs.count; i++) {
        const Point way = space_offset(&frame->space, frame->webs.items[i].center, body->position);
        if (point_norm(way) <= (int64_t)WEB_RADIUS * WEB_RADIUS) {
            return true;
        }
    }
    return false;
}

Condition condition_of(const Frame *frame, const TerrainCopy *terrain, const Body *body) {
    const Sod *sod = ground_update_sod(&frame->ground, &frame->space, body->position);
    const double lamplight =
        device_strength(&frame->devices[DEVICE_LAMP], &frame->space, body->position);
    Condition condition = {lifestyle_under(&frame->rules, &frame->species.items[body->species]),
                           sod != NULL, sod_sample(&frame->rules, sod),
                           .is_under_lamp = lamplight > 0};
    if (body_is_living_animal(body)) {
        condition.is_drowsy =
            is_bedtime(&frame->rules, &frame->sky, frame->species.items[body->species].active,
                       body->id, sod != NULL ? sod->moisture : MOST_MOISTURE, lamplight);
        condition.is_in_web = is_in_web(frame, body);
        condition.is_afloat =
            terrain != NULL && lifestyle_crosses_water(condition.lifestyle) &&
            terrain_copy_terrain(terrain, cell_of(body->position)) == TERRAIN_WATER;
    }
    return condition;
}
