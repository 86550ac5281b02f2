#include "mind/insight.h"

#include "mind/task.h"
#include "sim/core/bodies.h"

#include <string.h>

Point insight_bump_point(const Space *space, const TripRecord *record, int32_t cell_radius) {
    const Box square = box_pixels(box_around(cell_of(record->bumped_at), cell_radius));
    if (!record->bump.is_wall) {
        return box_clamp(square,
                         space_near(space, cell_center(record->bump.cell), record->bumped_at));
    }
    const Box inner = box_grow(space_box(space), -(cell_radius + 1) * CELL_SIZE);
    const Point outwards = point_subtract(record->bumped_at, box_clamp(inner, record->bumped_at));
    return box_clamp(square, point_add(record->bumped_at, point_scale(outwards, 4 * CELL_SIZE)));
}

Steering insight_steering(const World *world, const Body *body) {
    const Animal *animal = world_animal_of(world, body);
    Steering steering = {.id = body->id, .turns_since_bump = INT32_MAX};
    Notes notes;
    memcpy(&notes, &animal->instinct_state, sizeof notes);
    if (notes.task == TASK_NONE) {
        return steering;
    }
    steering.method = (Avoid)notes.trip.method;
    steering.is_on_detour = notes.trip.leg == LEG_DETOUR || notes.trip.leg == LEG_PATH;
    steering.leg_end = notes.trip.leg_end;
    if (animal->record != NULL && animal->record->has_bumped) {
        steering.turns_since_bump = animal->record->turns_since_bump;
        steering.bump =
            insight_bump_point(&world->grid.space, animal->record, body_cell_radius(body));
    }
    return steering;
}

static void note_lists(Insight *insight, const Mind *mind) {
    for (ListKind kind = 0; kind < LIST_COUNT; kind++) {
        insight->lists[kind].count = mind->lists[kind].count;
        for (int32_t i = 0; i < mind->lists[kind].count; i++) {
            insight->lists[kind].items[i] = mind->lists[kind].items[i]->body->id;
        }
    }
}

static void note_areas(Insight *insight, Mind *mind) {
    Bump bump;
    const Walker walker = task_walker(mind, MIN_SPEED, &bump);
    Scene scene;
    trip_survey(&insight->trip, &walker, &scene);
    const Point goal = space_near(mind->land.space, insight->trip.destination, walker.position);
    for (int32_t i = 0; i < scene.count; i++) {
        ARRAY_PUSH(&insight->areas, corners_area(&scene, i, goal));
    }
}

void insight_note(Insight *insight, Mind *mind) {
    const Animal *animal = mind->turn->animal;
    note_lists(insight, mind);
    insight->areas.count = 0;
    search_destroy(insight->search);
    insight->travels = mind->notes.task != TASK_NONE;
    insight->trip = mind->notes.trip;
    insight->record = *animal->record;
    insight->search = search_clone(animal->search);
    if (insight->travels) {
        note_areas(insight, mind);
    }
}

/* It owns copies of all that the original owns. */
static Animal copy_animal(const Animal *animal) {
    Animal copy = *animal;
    copy.inherited_dna = copy.child_dna = copy.memory = (Bytes){0};
    copy.brain_log = NULL;
    bytes_set(&copy.memory, bytes_data(&animal->memory), animal->memory.size);
    bytes_set(&copy.inherited_dna, bytes_data(&animal->inherited_dna), animal->inherited_dna.size);
    copy.search = search_clone(animal->search);
    copy.record = memory_allocate(1, sizeof *copy.record);
    if (animal->record != NULL) {
        *copy.record = *animal->record;
    }
    return copy;
}

static void rehearse(Insight *insight, const World *world, const Body *body, bool to_the_end) {
    search_destroy(insight->search);
    *insight = (Insight){.searches_to_the_end = to_the_end,
                         .areas = {insight->areas.items, 0, insight->areas.capacity},
                         .sketch.shapes = insight->sketch.shapes};
    insight->sketch.shapes.count = 0;
    const Brain *brain = world_brain_of(world, body);
    World next = *world; /* shares all with the world, but rolls the coming tick's dice */
    next.tick++;
    next.sky = world_sky(&next);
    Animal animal = copy_animal(world_animal_of(world, body));
    Turn turn;
    turn_begin(&turn, &next, body, &animal);
    turn.insight = insight;
    if (brain->think != NULL) {
        brain->think(&turn, brain->context);
    }
    insight->reach = turn.survey.reach;
    memcpy(insight->seen, survey_seen(&turn.survey),
           (size_t)(2 * insight->reach + 1) * sizeof(uint64_t));
    insight->activity = (Activity)animal.orders.activity;
    insight->runs = !insight->travels && animal.orders.move.speed > 0;
    insight->refuge = animal.orders.move.destination;
    animal_clear(&animal);
}

void insight_take(Insight *insight, const World *world, const Body *body, bool to_the_end) {
    rehearse(insight, world, body, false);
    if (to_the_end && insight->search != NULL && insight->search->status == SEARCH_WORKING) {
        const Sketch sketch = insight->sketch;
        insight->sketch = (Sketch){0};
        rehearse(insight, world, body, true);
        free(insight->sketch.shapes.items);
        insight->sketch = sketch;
    }
}

void insight_destroy(Insight *insight) {
    free(insight->sketch.shapes.items);
    search_destroy(insight->search);
    free(insight->areas.items);
}
