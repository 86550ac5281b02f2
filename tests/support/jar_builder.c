#include "support/jar_builder.h"

#include "base/dice.h"
#include "content/stock.h"
#include "runner/jar_recipe.h"
#include "runner/pacer.h"
#include "sim/core/setup.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    WALL_GAP = 40,    /* pixels */
    DRAG_STEP = 70,   /* pixels on each axis, at most, between two drops of one drag */
    MOST_EXCESS = 70, /* percent more than a prompt asks for */
};

typedef struct {
    World *world;
    SpeciesList stock;
    Dice dice;
    Point pointer;
} Builder;

static void pause_for(Builder *builder, int32_t least_seconds, int32_t most_seconds) {
    int32_t ticks = dice_range(&builder->dice, least_seconds * TICKS_PER_SECOND,
                               most_seconds * TICKS_PER_SECOND);
    for (; ticks > 0; ticks--) {
        world_step(builder->world);
    }
}

static int32_t draw_near(Dice *dice, int32_t at, int32_t range, int32_t side) {
    return dice_range(dice, int_max(WALL_GAP, at - range), int_min(side - WALL_GAP, at + range));
}

static void move_pointer(Builder *builder, int32_t range) {
    const Point size = world_space(builder->world).size;
    builder->pointer.x = draw_near(&builder->dice, builder->pointer.x, range, size.x);
    builder->pointer.y = draw_near(&builder->dice, builder->pointer.y, range, size.y);
}

static void paint_pond(Builder *builder, int32_t cells) {
    move_pointer(builder, WORLD_MAX_SIDE);
    while (cells > 0) {
        Command stroke = {COMMAND_PAINT, .terrain = TERRAIN_WATER, .from = builder->pointer,
                          .brush = RECIPE_BRUSH};
        move_pointer(builder, DRAG_STEP);
        stroke.point = builder->pointer;
        cells -= world_apply(builder->world, &stroke).count;
    }
}

static const Species *stock_species(const Builder *builder, const char *name) {
    const Species *species = builder->stock.items;
    while (strcmp(species->name, name) != 0) {
        species++;
        assert(species < builder->stock.items + builder->stock.count);
    }
    return species;
}

/* Some of each kind, in one drag each. It pays no heed to the ground, nor to where the food is. */
static void drop_bodies(Builder *builder, const RecipeItem *item, int32_t count) {
    int32_t kinds = 0;
    while (kinds < RECIPE_MOST_OFFERS && item->offers[kinds] != NULL) {
        kinds++;
    }
    for (int32_t i = 0; i < kinds; i++) {
        Command drop = {COMMAND_DROP, .species = *stock_species(builder, item->offers[i])};
        const int32_t share = count / (kinds - i);
        int32_t left =
            i + 1 < kinds ? dice_range(&builder->dice, (share + 1) / 2, share * 3 / 2) : count;
        count -= left;
        move_pointer(builder, WORLD_MAX_SIDE);
        while (left > 0) {
            move_pointer(builder, DRAG_STEP);
            drop.point = builder->pointer;
            left -= world_apply(builder->world, &drop).count;
        }
        pause_for(builder, 1, 6);
    }
}

void jar_build(World *world) {
    Builder builder = {world, .dice = {hash_mix(world_seed(world))}};
    const bool has_stock = stock_read_species("assets", &builder.stock, &(Error){0});
    assert(has_stock);
    (void)has_stock;
    for (RecipeStep step = 0; step < STEP_COUNT; step++) {
        pause_for(&builder, 3, 20);
        const RecipeItem *item = &RECIPE[step];
        const int32_t count =
            item->wanted * (100 + dice_range(&builder.dice, 0, MOST_EXCESS)) / 100;
        if (step == STEP_WATER) {
            paint_pond(&builder, count);
        } else {
            drop_bodies(&builder, item, count);
        }
    }
    species_list_destroy(&builder.stock);
}
