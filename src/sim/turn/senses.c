/* What a brain can read in its turn. */
#include "sim/turn/turn.h"

const Body *turn_self(const Turn *turn) {
    return turn->self;
}

const Events *turn_events(const Turn *turn) {
    return &turn->animal->events;
}

int32_t turn_max_speed(const Turn *turn) {
    return body_top_speed(turn->self);
}

int32_t turn_max_energy(const Turn *turn) {
    return body_store(turn->self);
}

Point turn_world_size(const Turn *turn) {
    return turn->world->grid.space.size;
}

Sky turn_sky(const Turn *turn) {
    return turn->world->sky;
}

SoilSample turn_soil(const Turn *turn, Point point) {
    return world_soil(turn->world, point);
}

bool turn_is_bedtime(const Turn *turn) {
    return turn->animal->orders.is_drowsy;
}

bool turn_web(const Turn *turn, Point *center) {
    *center = turn->animal->web.center;
    return turn->animal->web.ticks_left > 0;
}

bool turn_is_moving(const Turn *turn) {
    const Animal *animal = turn->animal;
    return animal->orders.move.speed > 0 || (animal->move.speed > 0 && !animal->orders.stop);
}

int32_t turn_scan(const Turn *turn, const Body *found[TURN_MAX_BODIES]) {
    const Sighting *sightings[SIGHT_MAX_BODIES];
    const int32_t count = survey_scan(&turn->survey, sightings);
    for (int32_t i = 0; i < count; i++) {
        found[i] = sightings[i]->body;
    }
    return count;
}

const Body *turn_look_up(const Turn *turn, BodyId id) {
    const Sighting *sighting = survey_look_up(&turn->survey, id);
    return sighting != NULL ? sighting->body : NULL;
}

Point turn_offset(const Turn *turn, Point to) {
    return space_offset(&turn->world->grid.space, turn->self->position, to);
}

int32_t turn_gap(const Turn *turn, const Body *other) {
    return body_gap(&turn->world->grid.space, turn->self, other);
}

const void *turn_dna(const Turn *turn, size_t *size) {
    *size = turn->animal->inherited_dna.size;
    return bytes_data(&turn->animal->inherited_dna);
}

const void *turn_memory(const Turn *turn, size_t *size) {
    *size = turn->animal->memory.size;
    return bytes_data(&turn->animal->memory);
}

int32_t turn_random(Turn *turn, int32_t low, int32_t high) {
    return dice_range(&turn->dice, low, high);
}
