/* What a world remembers of its past, as bytes. */
#include "sim/codec/records.h"

#include "sim/past/chronicle.h"

enum { MOST_LINKS = WORLD_MAX_SPECIES * (WORLD_MAX_SPECIES + 1) };

/* As its difference from another, which is short. */
static void code_id(Codec *codec, BodyId *id, BodyId base) {
    const int64_t step =
        codec_number(codec, (int64_t)*id - base, -(int64_t)base, (int64_t)UINT32_MAX - base, "id");
    if (codec->is_reading) {
        *id = (BodyId)(base + step);
    }
}

static void code_life(Codec *codec, const World *world, Life *life, BodyId previous) {
    code_id(codec, &life->id, previous);
    codec_require(codec, life->id > previous, "life->id");
    code_id(codec, &life->parent, life->id);
    code_id(codec, &life->ancestor, life->parent);
    CODE(codec, life->generation, 0, UINT32_MAX);
    CODE(codec, life->death, 0, world->tick);
    CODE(codec, life->traveler, INT64_MIN, INT64_MAX);
    CODE(codec, life->age, 0, UINT16_MAX);
    CODE(codec, life->young, 0, UINT16_MAX);
    CODE(codec, life->meals, 0, UINT16_MAX);
    CODE(codec, life->kills, 0, UINT16_MAX);
    CODE(codec, life->species, 0, world->species.count - 1);
    CODE(codec, life->shade, 0, SHADE_COUNT - 1);
    CODE(codec, life->cause, 0, CAUSE_COUNT - 1);
    CODE(codec, life->killer, 0, world->species.count - 1);
    CODE(codec, life->moisture, 0, MOST_MOISTURE);
    CODE_LIST(codec, life->traits, TRAIT_SINCE, CODE, 0, SPECIES_MAX_POINTS)
}

static void code_names(Codec *codec, const World *world, Names *names) {
    CODE(codec, names->suggested, 0, INT32_MAX / 2);
    CODE_COUNT(codec, &names->list, MOST_NAMES);
    for (int32_t i = 0; i < names->list.count; i++) {
        Name *name = &names->list.items[i];
        CODE(codec, name->id, 1, UINT32_MAX);
        codec_require(codec, i == 0 || name->id > name[-1].id, "name->id");
        CODE(codec, name->is_chosen, 0, 1);
        CODE(codec, name->is_favorite, 0, 1);
        CODE(codec, name->is_dead, 0, 1);
        CODE(codec, name->has_left, 0, !name->is_dead);
        CODE(codec, name->since, 0, world->tick);
        CODE_LINE(codec, name->text);
    }
}

static void code_food_web(Codec *codec, const World *world, FoodWeb *web) {
    CODE_COUNT(codec, web, world->species.count > 0 ? MOST_LINKS : 0);
    for (int32_t i = 0; i < web->count; i++) {
        FoodLink *link = &web->items[i];
        CODE(codec, link->eater, 0, world->species.count - 1);
        CODE(codec, link->food, FOOD_LITTER, world->species.count - 1);
        CODE(codec, link->meals, 1, CODEC_MAX_TALLY);
    }
}

void past_code(Codec *codec, const World *world, Past *past) {
    CODE_COUNT(codec, &past->lives, world->species.count > 0 ? 2 * WORLD_MAX_BODIES : 0);
    for (int32_t i = 0; i < past->lives.count; i++) {
        code_life(codec, world, &past->lives.items[i],
                  i > 0 ? past->lives.items[i - 1].id : NOBODY);
    }
    CODE(codec, past->lives_kept, 0, past->lives.count);
    CODE(codec, past->sustained_ticks, 0, world->tick);
    code_names(codec, world, &past->names);
    code_food_web(codec, world, &past->food_web);
    travel_code(codec, world, &past->travel);
    chronicle_code(codec, world, past->chronicle);
}
