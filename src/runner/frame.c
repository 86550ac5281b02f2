#include "runner/frame.h"

#include "base/hash.h"
#include "script/brain/packed_value.h"
#include "sim/commands.h"
#include "sim/core/bodies.h"
#include "sim/ecology/eggs.h"
#include "sim/ecology/neighbors.h"
#include "sim/past/chronicle.h"
#include "sim/past/naming.h"
#include "sim/past/pedigree.h"
#include "sim/turn/turn.h"

static void release_species(Frame *frame) {
    for (int32_t i = 0; i < frame->species.count; i++) {
        species_release(&frame->species.items[i]);
    }
    frame->species.count = 0;
}

/* A program in C can give a plant an animal's look, or the other way round. */
static Species with_fitting_look(Species species) {
    if ((species.diet == DIET_PLANT) != (species.look >= LOOK_FIRST_PLANT)) {
        species.look = species_default(species.name, species.diet).look;
    }
    return species;
}

static void capture_species(Frame *frame, const World *world) {
    release_species(frame);
    ARRAY_COPY(&frame->faults, &world->faults);
    frame->census.count = 0;
    for (int32_t i = 0; i < world->species.count; i++) {
        species_retain(&world->species.items[i]);
        ARRAY_PUSH(&frame->species, with_fitting_look(world->species.items[i]));
        ARRAY_PUSH(&frame->census, world->census.items[i]);
    }
}

static bool is_in_sample(const Frame *frame, const Request *request, const Body *body) {
    return (body->id & (uint32_t)(frame->sampling - 1)) == 0 || body->id == request->selected ||
           (body->is_traced && names_find(&frame->names, body->id) != NULL);
}

static void capture_web(Frame *frame, Web web, Point weaver) {
    if (web.ticks_left > 0) {
        web.center = space_near(&frame->space, web.center, weaver);
        ARRAY_PUSH(&frame->webs, web);
    }
}

static void capture_situation(Frame *frame, const World *world, const Body *body) {
    const Animal *animal = world_animal_of(world, body);
    const Body *food = (animal->events.happened & EVENT_EAT_DONE) != 0
                           ? bodies_find_near(world, body, STRIKE_GAP, animal->events.bite.target)
                           : NULL;
    const bool is_on_water =
        animal->is_afloat && world_terrain(world, body->position) == TERRAIN_WATER;
    if (food != NULL || is_on_water || animal->orders.is_snared) {
        ARRAY_PUSH(&frame->situations, (Situation){body->id, is_on_water, animal->orders.is_snared,
                                                   food != NULL ? *food : (Body){0}});
    }
}

static int compare_situations(const void *a, const void *b) {
    const BodyId first = ((const Situation *)a)->animal;
    const BodyId second = ((const Situation *)b)->animal;
    return (first > second) - (first < second);
}

const Situation *frame_situation(const Frame *frame, BodyId animal) {
    static const Situation NONE = {0};
    const Situation *found =
        frame->situations.count > 0
            ? bsearch(&(Situation){.animal = animal}, frame->situations.items,
                      (size_t)frame->situations.count, sizeof(Situation), compare_situations)
            : NULL;
    return found != NULL ? found : &NONE;
}

static void capture_chunk(Frame *frame, const World *world, Point chunk, const Request *request) {
    const Point corner = point_scale(chunk, CHUNK_SIZE);
    const Box pixels = {corner, point_add(corner, (Point){CHUNK_SIZE - 1, CHUNK_SIZE - 1})};
    BodyRef found[GRID_MAX_FOUND];
    const int32_t count =
        grid_find(&world->grid, box_cells(box_intersect(pixels, request->area)), found);
    for (int32_t i = 0; i < count; i++) {
        const Body *original = world_body_at(world, found[i]);
        if (!is_in_sample(frame, request, original)) {
            continue;
        }
        if (request->wants_steering && body_is_living_animal(original)) {
            ARRAY_PUSH(&frame->marks,
                       (SteeringMark){frame->bodies.count, insight_steering(world, original)});
        }
        Body body = *original;
        const Point within = {body.position.x % CHUNK_SIZE, body.position.y % CHUNK_SIZE};
        body.position = point_add(corner, within);
        ARRAY_PUSH(&frame->bodies, body);
        if (request->is_close && !body_is_plant(original)) {
            capture_web(frame, world_animal_of(world, original)->web, body.position);
        }
        if (request->is_close && world->rules.lifestyles && body_is_living_animal(original)) {
            capture_situation(frame, world, original);
        }
    }
}

/* The chunk's coordinates are not wrapped. */
static void capture_eggs(Frame *frame, const World *world, Point chunk, const Request *request) {
    const Point corner = point_scale(chunk, CHUNK_SIZE);
    const Point wrapped = space_wrap(&world->grid.space, corner);
    const EggArray *eggs =
        eggs_in_chunk(world, grid_index_of(&world->grid, chunk_of_pixel(wrapped)));
    for (int32_t i = 0; i < eggs->count; i++) {
        const Point position = point_add(corner, point_subtract(eggs->items[i].position, wrapped));
        EggMark mark = {.position = position, .species = eggs->items[i].species};
        if (request->has_pointed_egg && point_equal(position, request->pointed_egg)) {
            const Body young = egg_newborn(world, &eggs->items[i]);
            mark.has_need = true;
            mark.need = egg_need(world, young, neighbors_count(world, &young));
        }
        if (box_holds(request->area, position)) {
            ARRAY_PUSH(&frame->eggs, mark);
        }
    }
}

/* A power of two, as if the bodies were evenly spread. */
static int32_t choose_sampling(const World *world, Box area) {
    const Point size = world->grid.space.size;
    const double share =
        (area.max.x + 1.0 - area.min.x) / size.x * (area.max.y + 1.0 - area.min.y) / size.y;
    int32_t sampling = 1;
    while (share * world_body_count(world) > (double)FRAME_MOST_DOTS * sampling) {
        sampling *= 2;
    }
    return sampling;
}

static void capture_area(Frame *frame, const World *world, const Request *request) {
    Box area = request->area;
    frame->bodies.count = 0;
    frame->eggs.count = 0;
    frame->webs.count = 0;
    frame->situations.count = 0;
    frame->marks.count = 0;
    if (!world->grid.space.wraps) {
        area = box_intersect(area, space_box(&world->grid.space));
    }
    frame->sampling = 1;
    if (box_is_empty(area)) {
        return;
    }
    frame->sampling = request->is_close ? 1 : choose_sampling(world, area);
    const Box cells = box_cells(area);
    for (int32_t y = cells.min.y >> CHUNK_SHIFT; y <= cells.max.y >> CHUNK_SHIFT; y++) {
        for (int32_t x = cells.min.x >> CHUNK_SHIFT; x <= cells.max.x >> CHUNK_SHIFT; x++) {
            capture_chunk(frame, world, (Point){x, y}, request);
            if (request->is_close) {
                capture_eggs(frame, world, (Point){x, y}, request);
            }
        }
    }
    if (frame->situations.count > 0) {
        qsort(frame->situations.items, (size_t)frame->situations.count, sizeof(Situation),
              compare_situations);
    }
}

static void capture_teleporters(Frame *frame, const World *world, Box area) {
    const Point middle = box_center(area);
    const Point to_center = {TELEPORTER_SIZE / 2, TELEPORTER_SIZE / 2};
    frame->teleporters.count = 0;
    for (int32_t i = 0; i < world->teleporters.count; i++) {
        const Teleporter *teleporter = &world->teleporters.items[i];
        const Point center = point_add(teleporter->corner, to_center);
        ARRAY_PUSH(&frame->teleporters,
                   (Teleport){space_near(&world->grid.space, center, middle), teleporter->stride});
    }
}

static void capture_brain_report(BrainReport *brain_report, const World *world, const Body *body) {
    const BrainLog *brain_log = world_brain_log(world, body);
    const Bytes *memory = world_memory(world, body);
    *brain_report = (BrainReport){.ledger = *world_ledger(world, body)};
    if (brain_log != NULL) {
        brain_report->brain_log = *brain_log;
    }
    if (memory->size > 0) {
        packed_value_describe(world, bytes_data(memory), memory->size, brain_report->memory,
                              sizeof brain_report->memory);
    }
}

static void capture_selection(Frame *frame, const World *world, const Request *request) {
    const Body *body = request->selected != NOBODY ? bodies_find(world, request->selected) : NULL;
    frame->selected = request->selected;
    frame->has_selection = body != NULL;
    frame->has_insight = body != NULL && request->wants_insight && body_is_living_animal(body);
    if (body != NULL) {
        frame->selection = *body;
        frame->selection.position =
            space_near(&frame->space, body->position, box_center(request->area));
    }
    frame->breeding =
        body != NULL && body_is_living_animal(body)
            ? (BreedingCheck){breeding_refusal(world, body), neighbors_of(world, body)}
            : (BreedingCheck){0};
    frame->has_brain_report = body != NULL && !body_is_plant(body);
    if (frame->has_brain_report) {
        capture_brain_report(&frame->brain_report, world, body);
    }
    if (frame->has_insight) {
        insight_take(&frame->insight, world, body, frame->pacer.pace.paused);
    }
}

static void capture_footprint(Frame *frame, const World *world, const Request *request) {
    Body *body = &frame->footprint;
    frame->verdict =
        request->has_preview ? command_preview(world, &request->preview, body) : VERDICT_GONE;
    frame->has_footprint = frame->verdict != VERDICT_GONE;
    if (frame->has_footprint) {
        body->position = space_near(&frame->space, body->position, request->preview.point);
    }
}

static void capture_minimap(Frame *frame, const World *world, const Request *request) {
    const int32_t count = request->wants_minimap ? world_body_count(world) : 0;
    frame->minimap.count = 0;
    const int32_t stride = count / MINIMAP_MAX_DOTS + 1;
    for (int32_t i = 0; i + stride <= count; i += stride) {
        /* Bodies lie in order of place, so even steps would draw streaks. */
        const Body *body =
            world_body(world, i + (int32_t)(hash_mix((uint64_t)i) % (uint64_t)stride));
        if (body_is_alive(body)) {
            ARRAY_PUSH(&frame->minimap, (MinimapDot){body->position, body->species});
        }
    }
}

/* The youngest come first, since the oldest would die as the player watched. */
static uint64_t visiting_order(const Body *body) {
    return (uint64_t)body->age << 32 | body->id;
}

static void capture_next(Frame *frame, const World *world, const Request *request) {
    frame->sought = request->wants_next ? request->sought : SPECIES_UNKNOWN;
    frame->next = NOBODY;
    const Body *last = &frame->selection;
    const bool goes_on =
        frame->has_selection && last->species == request->sought && body_is_alive(last);
    const uint64_t first = goes_on ? visiting_order(last) + 1 : 0;
    uint64_t least = UINT64_MAX;
    for (int32_t i = 0; request->wants_next && i < world_body_count(world); i++) {
        const Body *body = world_body(world, i);
        const uint64_t distance = visiting_order(body) - first; /* it wraps */
        if (body->species == request->sought && body_is_alive(body) && distance <= least) {
            least = distance;
            frame->next = body->id;
        }
    }
}

static void capture_weather(Frame *frame, const World *world, Box area) {
    frame->sky = world_sky(world);
    frame->groundwater = world->groundwater;
    for (DeviceKind kind = 0; kind < DEVICE_COUNT; kind++) {
        const Device *device = &world->devices[kind];
        frame->devices[kind] = (Device){
            space_near(&frame->space, device->position, box_center(area)), device->ticks_left};
    }
}

static void copy_family(Family *copy, const Family *family) {
    RelativeArray descendants = copy->descendants;
    ARRAY_COPY(&descendants, &family->descendants);
    *copy = *family;
    copy->descendants = descendants;
}

static void capture_lines(Frame *frame, const World *world, const Request *request) {
    frame->lines.count = 0;
    if (!request->wants_lines) {
        return;
    }
    const Pedigree pedigree = pedigree_of(world, SPECIES_UNKNOWN);
    for (int32_t i = 0; i < frame->names.list.count; i++) {
        const PedigreeEntry *entry = pedigree_find(&pedigree, frame->names.list.items[i].id);
        ARRAY_PUSH(&frame->lines, entry != NULL ? entry->living : 0);
    }
    free(pedigree.items);
}

/* It reads the frame's family. */
static Lead find_lead(const Frame *frame, const World *world, const Request *request) {
    const Relative *self = &frame->family.self;
    if (self->living > 0) {
        return (Lead){0};
    }
    if (self->is_alive) {
        const Point near = space_wrap(&frame->space, box_center(request->area));
        return lead_from_living(world, bodies_find(world, self->life.id), near);
    }
    const Life *life = self->life.id != NOBODY ? &self->life : &request->forgotten;
    return life->id != NOBODY ? lead_from_dead(world, life) : (Lead){0};
}

static void capture_past(Frame *frame, const World *world, const Request *request) {
    const Past *past = &world->past;
    ARRAY_COPY(&frame->names.list, &past->names.list);
    ARRAY_COPY(&frame->food_web, &past->food_web);
    chronicle_copy(&frame->chronicle, past->chronicle);
    family_find(&frame->family, world, request->selected);
    if (request->lit == request->selected) {
        copy_family(&frame->lit_family, &frame->family);
    } else {
        family_find(&frame->lit_family, world, request->lit);
    }
    frame->lead = find_lead(frame, world, request);
    capture_lines(frame, world, request);
}

static void capture_travel(Frame *frame, const Travel *travel, BodyId selected) {
    frame->visitors.count = 0;
    for (int32_t i = 0; i < travel->visitors.count; i++) {
        const BodyId id = travel->visitors.items[i].id;
        const int32_t place = ID_SEARCH(&frame->visitors, id);
        if (travel->visitors.items[i].passport.trips > 0) {
            ARRAY_INSERT(&frame->visitors, place, id);
        }
    }
    const Visitor *visitor = travel_find_visitor(travel, selected);
    frame->passport =
        visitor != NULL && visitor->passport.trips > 0 ? visitor->passport : (Passport){0};
    ARRAY_COPY(&frame->foreign_species, &travel->foreign_species);
    ARRAY_COPY(&frame->crossings, &travel->crossings);
    memory_copy(frame->stays, travel->stays, WORLD_MAX_SPECIES, sizeof(Stay));
}

bool frame_is_visitor(const Frame *frame, BodyId animal) {
    const int32_t place = ID_SEARCH(&frame->visitors, animal);
    return place < frame->visitors.count && frame->visitors.items[place] == animal;
}

const ForeignSpecies *frame_foreign_species(const Frame *frame, int32_t species) {
    for (int32_t i = 0; i < frame->foreign_species.count; i++) {
        if (frame->foreign_species.items[i].species == species) {
            return &frame->foreign_species.items[i];
        }
    }
    return NULL;
}

void frame_capture(Frame *frame, const World *world, const Request *request) {
    frame->tick = world->tick;
    frame->seed = world->seed;
    frame->space = world->grid.space;
    frame->rules = world->rules;
    frame->is_jar = world->is_jar;
    memory_copy(frame->is_entrant, world->is_entrant, WORLD_MAX_SPECIES, sizeof(bool));
    memory_copy(frame->lasting, world->lasting, WORLD_MAX_SPECIES, sizeof(Lasting));
    frame->health = world->is_jar ? jar_health(world) : (JarHealth){0};
    frame->recipe = world->is_jar ? recipe_progress(world) : (RecipeProgress){0};
    frame->phase_times = *world_phase_times(world);
    capture_weather(frame, world, request->area);
    capture_species(frame, world);
    capture_past(frame, world, request);
    capture_travel(frame, &world->past.travel, request->selected);
    capture_area(frame, world, request);
    capture_teleporters(frame, world, request->area);
    ground_update_capture(&frame->ground, world, request->area, request->terrain_version);
    frame->awake_area = world_awake_area(world);
    frame->region_map = world->endless.region_map;
    chunk_store_status(world, &frame->status);
    avatar_capture(&frame->avatar, world, box_center(request->area));
    ARRAY_COPY(&frame->entrants, &world->race.entrants);
    frame->challenge = *world_challenge(world);
    highlights_capture(&frame->highlights, world, request->highlights, box_center(request->area));
    capture_minimap(frame, world, request);
    capture_selection(frame, world, request);
    capture_next(frame, world, request);
    capture_footprint(frame, world, request);
    headcount_take(&frame->headcount, world,
                   request->wants_headcount ? request->counted : SPECIES_UNKNOWN);
}

void frame_destroy(Frame *frame) {
    release_species(frame);
    free(frame->species.items);
    free(frame->faults.items);
    free(frame->census.items);
    free(frame->bodies.items);
    free(frame->eggs.items);
    free(frame->webs.items);
    free(frame->situations.items);
    free(frame->teleporters.items);
    ground_update_destroy(&frame->ground);
    free(frame->entrants.items);
    free(frame->marks.items);
    free(frame->minimap.items);
    free(frame->highlights.list.items);
    free(frame->effects.items);
    free(frame->trails.items);
    free(frame->names.list.items);
    free(frame->family.descendants.items);
    free(frame->lit_family.descendants.items);
    free(frame->lines.items);
    free(frame->food_web.items);
    free(frame->visitors.items);
    free(frame->crossings.items);
    free(frame->foreign_species.items);
    free(frame->headcount.dots.items);
    chronicle_destroy(frame->chronicle);
    history_destroy(&frame->history);
    history_destroy(&frame->old_future);
    insight_destroy(&frame->insight);
}
