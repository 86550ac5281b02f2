#include "support/clutter.h"
#include "support/rocks.h"

#include <stdio.h>

Point random_point(const World *world, Dice *dice) {
    Point point;
    point.x = dice_range(dice, 0, world_space(world).size.x - 1);
    point.y = dice_range(dice, 0, world_space(world).size.y - 1);
    return point;
}

void clutter_with_rocks(World *world, int32_t count, Dice *dice) {
    const Space space = world_space(world);
    for (int32_t i = 0; i < count; i++) {
        Box rock = box_around(random_point(world, dice), 0);
        rock.max.x += dice_range(dice, 0, 63);
        rock.max.y += dice_range(dice, 0, 63);
        add_rock(world, box_intersect(rock, space_box(&space)));
    }
}

static void trim_traits(Species *species) {
    int32_t left = species_trait_budget(species);
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        species->traits[trait] = (uint8_t)int_min(species->traits[trait], left);
        left -= species->traits[trait];
    }
}

void draw_way_of_life(Species *species, int32_t species_count, Dice *dice) {
    do {
        species->lifestyle = (Lifestyle)dice_range(dice, 0, LIFESTYLE_COUNT - 1);
    } while (!lifestyle_suits_diet(species->lifestyle, species->diet));
    trim_traits(species);
    if (species->diet == DIET_PLANT) {
        species->has_moisture = dice_one_in(dice, 2);
        species->moisture = species->has_moisture ? dice_range(dice, 10, 70) : 0;
        return;
    }
    species->active = (ActiveTime)dice_range(dice, 0, ACTIVE_COUNT - 1);
    if (dice_one_in(dice, 2)) {
        snprintf(species->favorite, sizeof species->favorite, "%d",
                 dice_range(dice, 0, species_count - 1));
    }
}

static Role random_role(Dice *dice) {
    Role role = HERBIVORE(.size = 48, .store = 100, .speed = 100, .fill = 1);
    role.sight = (uint8_t)(10 * dice_range(dice, 0, 10));
    role.dead = dice_one_in(dice, 10);
    role = dice_one_in(dice, 5) ? PLANT(.size = 48) : role;
    role.radius = dice_range(dice, 11, 20);
    return role;
}

Stage *clutter_stage(uint64_t seed) {
    Dice dice = {hash_mix(seed)};
    Space space = {.wraps = seed % 3 == 0};
    space.size.x = space.wraps ? 512 * dice_range(&dice, 1, 2) : 8 * dice_range(&dice, 30, 90);
    space.size.y = space.wraps ? 512 : 8 * dice_range(&dice, 30, 90);
    Stage *stage = stage_open_with((WorldConfig){space, seed, plain_rules()});
    clutter_with_rocks(stage->world, seed % 2 == 0 ? 8 : 0, &dice);
    for (int32_t tries = dice_range(&dice, 10, 150); tries > 0; tries--) {
        const Point point = random_point(stage->world, &dice);
        stage_try_put(stage, point.x, point.y, random_role(&dice));
    }
    return stage;
}

int32_t map_index(const CellMap *map, Point cell) {
    if (map->wraps) {
        cell = (Point){int_wrap(cell.x, map->size.x), int_wrap(cell.y, map->size.y)};
    }
    const bool inside = cell.x >= 0 && cell.y >= 0 && cell.x < map->size.x && cell.y < map->size.y;
    return inside ? cell.y * map->size.x + cell.x : -1;
}

BodyId map_at(const CellMap *map, Point cell) {
    const int32_t index = map_index(map, cell);
    return index >= 0 ? map->cells[index] : MAP_OUTSIDE;
}

void map_fill(CellMap *map, Box cells, BodyId id) {
    for (int32_t y = cells.min.y; y <= cells.max.y; y++) {
        for (int32_t x = cells.min.x; x <= cells.max.x; x++) {
            map->cells[map_index(map, (Point){x, y})] = id;
        }
    }
}

CellMap map_world(const World *world) {
    CellMap map = {world->grid.cells, world->grid.space.wraps, NULL};
    map.cells = memory_allocate((size_t)map.size.x * (size_t)map.size.y, sizeof *map.cells);
    for (int32_t y = 0; y < map.size.y; y++) {
        for (int32_t x = 0; x < map.size.x; x++) {
            const Chunk *chunk = grid_chunk(&world->grid, (Point){x / 64, y / 64});
            const bool rock = (chunk->layers[LAYER_ROCK][y % 64] >> x % 64 & 1) != 0;
            const bool terrain = (chunk->layers[LAYER_TERRAIN][y % 64] >> x % 64 & 1) != 0;
            map.cells[y * map.size.x + x] = rock ? MAP_ROCK : terrain ? MAP_WATER : NOBODY;
        }
    }
    for (int32_t i = 0; i < world_body_count(world); i++) {
        map_fill(&map, body_square(world_body(world, i)), world_body(world, i)->id);
    }
    return map;
}
