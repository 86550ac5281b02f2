#include "content/terrain_table.h"

#include "sim/core/moss.h"

#include <stdlib.h>

enum {
    MAX_SCALE = 256,
    FARTHEST_BOX = 1000000, /* pixels */
    MAX_BOX_CELLS = (WORLD_MAX_SIDE / CELL_SIZE) * (WORLD_MAX_SIDE / CELL_SIZE),
};

enum { BOX_X, BOX_Y, BOX_W, BOX_H, BOX_WIDTH, BOX_HEIGHT, BOX_KEY_COUNT };

static const char *const BOX_KEYS[BOX_KEY_COUNT] = {"x", "y", "w", "h", "width", "height"};

Point geography_map_size(const Geography *geography) {
    return point_scale(geography->map.size, geography->scale * CELL_SIZE);
}

static bool read_map(const Value *file, const Value *scale, Geography *geography, Error *error) {
    Path written = {""};
    geography->scale = 1;
    if (!value_to_path(file, &written, error) ||
        !value_to_int32(scale, 1, MAX_SCALE, &geography->scale, error)) {
        return false;
    }
    geography->map_path = path_join(path_folder(file->file).text, written.text);
    if (!path_exists(geography->map_path.text)) {
        return value_error(file, error, _("there is no map file \"%s\""), geography->map_path.text);
    }
    if (!map_read(&geography->map, geography->map_path.text, error)) {
        return false;
    }
    const Point size = geography_map_size(geography);
    return point_extent(size) <= WORLD_MAX_SIDE ||
           value_error(scale != NULL ? scale : file, error,
                       _("at this scale the map is %d x %d pixels, and the limit is %d a side"),
                       size.x, size.y, WORLD_MAX_SIDE);
}

static bool read_damp(const Value *table, int32_t damp[2][2], Error *error) {
    static const char *const CORNERS[] = {"north_west", "north_east", "south_west", "south_east"};
    const Value *fields[COUNT_OF(CORNERS)] = {0};
    if (table != NULL && table->kind != VALUE_TABLE) {
        return value_refuse(table, _("%s must be like { north_east = -50 }, not %s"), error);
    }
    bool ok = value_to_fields(table, ROLE_KEY, CORNERS, COUNT_OF(CORNERS), fields, error);
    for (int32_t i = 0; ok && i < COUNT_OF(CORNERS); i++) {
        ok = value_to_int32(fields[i], -MOSS_MOST_DAMP, MOSS_MOST_DAMP, &damp[i / 2][i % 2], error);
    }
    return ok;
}

bool geography_read_terrain(const Value *table, Geography *geography, Error *error) {
    enum { ROCK, WATER, LOGS, DAMP, MAP, SCALE, COUNT };
    static const char *const KEYS[COUNT] = {"rock", "water", "logs", "damp", "file", "scale"};
    const Value *fields[COUNT] = {0};
    if (table != NULL && table->kind != VALUE_TABLE) {
        return value_refuse(
            table,
            _("%s must be like { rock = 5, water = 3 } or { file = \"island.png\" }, not %s"),
            error);
    }
    if (!value_to_fields(table, ROLE_KEY, KEYS, COUNT, fields, error)) {
        return false;
    }
    if (!value_to_int32(fields[LOGS], 0, 100, &geography->log_percent, error) ||
        !read_damp(fields[DAMP], geography->damp, error)) {
        return false;
    }
    if (fields[MAP] != NULL && (fields[ROCK] != NULL || fields[WATER] != NULL)) {
        return value_error(table, error,
                           _("terrain comes from a file or from percentages, not both"));
    }
    if (fields[MAP] != NULL) {
        return read_map(fields[MAP], fields[SCALE], geography, error);
    }
    if (fields[SCALE] != NULL) {
        return value_error(fields[SCALE], error, _("\"scale\" is only for terrain from a file"));
    }
    return value_to_int32(fields[ROCK], 0, LANDSCAPE_MAX_PERCENT, &geography->rock_percent,
                          error) &&
           value_to_int32(fields[WATER], 0, LANDSCAPE_MAX_PERCENT, &geography->water_percent,
                          error);
}

static bool take_synonym(const Value **field, const Value *synonym, Error *error) {
    if (synonym == NULL) {
        return true;
    }
    if (*field != NULL) {
        return value_error(synonym, error, _("\"%s\" is given twice: also as \"%s\" on line %d"),
                           synonym->key, (*field)->key, (*field)->line);
    }
    *field = synonym;
    return true;
}

static bool read_pixels(const Value *entry, Box *pixels, Error *error) {
    const Value *fields[BOX_KEY_COUNT] = {0};
    if (!value_to_fields(entry, ROLE_KEY, BOX_KEYS, BOX_KEY_COUNT, fields, error) ||
        !take_synonym(&fields[BOX_W], fields[BOX_WIDTH], error) ||
        !take_synonym(&fields[BOX_H], fields[BOX_HEIGHT], error)) {
        return false;
    }
    int32_t numbers[BOX_H + 1] = {0};
    for (int32_t i = 0; i < COUNT_OF(numbers); i++) {
        if (fields[i] == NULL) {
            return value_error(entry, error, _("a box needs x, y, w and h, and this one has no %s"),
                               BOX_KEYS[i]);
        }
        const int32_t least = i < BOX_W ? -FARTHEST_BOX : 1;
        if (!value_to_int32(fields[i], least, FARTHEST_BOX, &numbers[i], error)) {
            return false;
        }
    }
    const Point corner = {numbers[BOX_X], numbers[BOX_Y]};
    *pixels = (Box){corner, point_add(corner, (Point){numbers[BOX_W] - 1, numbers[BOX_H] - 1})};
    return true;
}

bool geography_read_box(const Value *entry, const Space *space, Box *cells, Error *error) {
    Box whole = {0};
    if (!read_pixels(entry, &whole, error)) {
        return false;
    }
    const Box inside = box_intersect(whole, space_box(space));
    if (box_is_empty(inside)) {
        return value_error(entry, error,
                           _("the box at (%d, %d) is outside the world, which is %d x %d"),
                           whole.min.x, whole.min.y, space->size.x, space->size.y);
    }
    *cells = box_cells(inside);
    return true;
}

bool geography_read_boxes(const Value *list, const Space *space, BoxList *boxes, Error *error) {
    int32_t count = 0;
    if (!value_to_list(list, &count, error)) {
        return false;
    }
    int64_t total = 0;
    for (int32_t i = 0; i < count; i++) {
        Box cells = {0};
        if (!geography_read_box(&list->items[i], space, &cells, error)) {
            return false;
        }
        total += (int64_t)(cells.max.x - cells.min.x + 1) * (cells.max.y - cells.min.y + 1);
        if (total > MAX_BOX_CELLS) {
            return value_error(&list->items[i], error,
                               _("the boxes add up to more than the limit of %d cells"),
                               MAX_BOX_CELLS);
        }
        ARRAY_PUSH(boxes, cells);
    }
    return true;
}

static void paint_boxes(const BoxList *boxes, Terrain terrain, World *world) {
    for (int32_t i = 0; i < boxes->count; i++) {
        world_paint(world, boxes->items[i], terrain);
    }
}

/* Paints each run of like cells as one box. */
static void paint_map_row(const Map *map, int32_t y, int32_t scale, World *world) {
    const Space space = world_space(world);
    for (int32_t x = 0; x < map->size.x;) {
        const Point first = {x, y};
        while (x < map->size.x && map_at(map, (Point){x, y}) == map_at(map, first)) {
            x++;
        }
        const Box run = {point_scale(first, scale), {x * scale - 1, (y + 1) * scale - 1}};
        const Box inside = box_intersect(run, box_cells(space_box(&space)));
        if (map_at(map, first) != TERRAIN_SOIL && !box_is_empty(inside)) {
            world_paint(world, inside, map_at(map, first));
        }
    }
}

void geography_paint(const Geography *geography, World *world) {
    for (int32_t y = 0; y < geography->map.size.y; y++) {
        paint_map_row(&geography->map, y, geography->scale, world);
    }
    paint_boxes(&geography->water, TERRAIN_WATER, world);
    paint_boxes(&geography->rocks, TERRAIN_ROCK, world);
}

void geography_destroy(Geography *geography) {
    free(geography->map.cells);
    free(geography->rocks.items);
    free(geography->water.items);
}
