#include "ui/palette/palette_grid.h"

#include "ui/control/species_registry.h"
#include "ui/past/species_lists.h"

enum { HEADING = 19 };

static const struct {
    int32_t columns, height;
} SHAPES[] = {[CELL_SHAPE_ROW] = {1, 41},
              [CELL_SHAPE_TALL] = {2, 52},
              [CELL_SHAPE_CARD] = {2, 36},
              [CELL_SHAPE_TILE] = {PALETTE_MOST_COLUMNS, 46}};

/* A race or a challenge has a short list of its own. */
static bool is_grouped(const Game *game) {
    return !game_is_race(game) && game->active.challenge == CHALLENGE_NONE;
}

static int32_t group_of(const Game *game, int32_t entry) {
    const PaletteEntry *entries = game->active.registry.entries.items;
    return is_grouped(game) ? (int32_t)species_registry_current(game, &entries[entry])->diet : 0;
}

static void add_group(const Game *game, PaletteGrid *grid, int32_t group) {
    int32_t members = 0;
    for (int32_t entry = 0; entry < game->active.registry.entries.count; entry++) {
        if (group_of(game, entry) != group) {
            continue;
        }
        if (members == 0 && is_grouped(game)) {
            ARRAY_PUSH(&grid->lines, (PaletteLine){DIET_HEADINGS[group], .height = HEADING});
        }
        if (members++ % grid->columns == 0) {
            ARRAY_PUSH(&grid->lines, (PaletteLine){.height = SHAPES[grid->shape].height});
        }
        PaletteLine *line = &grid->lines.items[grid->lines.count - 1];
        line->entries[line->count++] = entry;
    }
}

/* A race shows its own species, and scrolls to the rest. */
static void lay_out(const Game *game, PaletteGrid *grid, CellShape shape) {
    grid->shape = shape;
    grid->columns = SHAPES[shape].columns;
    grid->height = grid->lines.count = 0;
    for (int32_t group = 0; group < DIET_COUNT; group++) {
        add_group(game, grid, group);
    }
    const int32_t wanted =
        game_is_race(game) ? palette_grid_line_of(grid, game->active.registry.species_known - 1) + 1
                           : grid->lines.count;
    for (int32_t i = 0; i < int_min(wanted, grid->lines.count); i++) {
        grid->height += grid->lines.items[i].height;
    }
}

/* A tile has no room to tell a challenge's stock. */
PaletteGrid palette_grid_arrange(const Game *game, int32_t room) {
    const CellShape last =
        game->frame->challenge.state == CHALLENGE_OPEN ? CELL_SHAPE_CARD : CELL_SHAPE_TILE;
    PaletteGrid grid = {0};
    lay_out(game, &grid, is_grouped(game) ? CELL_SHAPE_TALL : CELL_SHAPE_ROW);
    while (grid.height > room && grid.shape < last) {
        lay_out(game, &grid, grid.shape == CELL_SHAPE_ROW ? CELL_SHAPE_CARD : grid.shape + 1);
    }
    grid.height = int_min(grid.height, int_max(room, SHAPES[grid.shape].height));
    return grid;
}

int32_t palette_grid_line_of(const PaletteGrid *grid, int32_t entry) {
    for (int32_t line = 0; line < grid->lines.count; line++) {
        for (int32_t i = 0; i < grid->lines.items[line].count; i++) {
            if (grid->lines.items[line].entries[i] == entry) {
                return line;
            }
        }
    }
    return 0;
}

int32_t palette_grid_first_showing(const PaletteGrid *grid, int32_t line) {
    int32_t height = 0;
    for (int32_t i = int_min(line, grid->lines.count - 1); i >= 0; i--) {
        height += grid->lines.items[i].height;
        if (height > grid->height) {
            return i + 1;
        }
    }
    return 0;
}

/* Walks through each group's copy of the registry in turn. */
int32_t palette_grid_neighbor(const Game *game, int32_t entry, int32_t step) {
    const int32_t count = game->active.registry.entries.count;
    int32_t place = group_of(game, entry) * count + entry;
    do {
        place = int_wrap(place + step, DIET_COUNT * count);
    } while (group_of(game, place % count) != place / count);
    return place % count;
}
