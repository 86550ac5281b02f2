#include "ui/model/catalog.h"

#include "base/message.h"
#include "base/words.h"

#include <stdlib.h>

/* Any that is not named comes after these on the front shelf. */
static const char *const LEADERS[] = {"jar",     "empty-jar", "meadow", "endless",
                                      "wetland", "evolution", "course"};

/* The arena's ground, and the benchmarks. */
static const char *const SPECIALTIES[] = {"match", "throng", "multitude", "million"};

/* The count if it is not there. */
static int32_t place_among(const char *const *names, int32_t count, const char *name) {
    int32_t place = 0;
    while (place < count && !words_equal(names[place], name)) {
        place++;
    }
    return place;
}

static Shelf stock_shelf(const CatalogEntry *entry) {
    if (place_among(SPECIALTIES, COUNT_OF(SPECIALTIES), entry->file) < COUNT_OF(SPECIALTIES)) {
        return SHELF_MORE;
    }
    return entry->scenario->has_challenge ? SHELF_NONE : SHELF_FRONT;
}

static int32_t rank_of(const CatalogEntry *entry) {
    const int32_t place = entry->shelf == SHELF_MORE
                              ? place_among(SPECIALTIES, COUNT_OF(SPECIALTIES), entry->file)
                              : place_among(LEADERS, COUNT_OF(LEADERS), entry->file);
    return (int32_t)entry->shelf * (COUNT_OF(LEADERS) + COUNT_OF(SPECIALTIES)) + place;
}

static void add_entry(Catalog *catalog, const char *file, bool is_stock) {
    const WorldOptions options = {.assets = catalog->first.options.assets, .scenario = file};
    CatalogEntry entry = {file, scenario_open(&options, &catalog->error), SHELF_FRONT};
    if (entry.scenario == NULL) {
        return;
    }
    entry.shelf = is_stock ? stock_shelf(&entry) : SHELF_FRONT;
    int32_t place = catalog->entries.count;
    while (place > 0 && rank_of(&catalog->entries.items[place - 1]) > rank_of(&entry)) {
        place--;
    }
    ARRAY_INSERT(&catalog->entries, place, entry);
}

ShelfSpan catalog_span(const Catalog *catalog, Shelf shelf) {
    ShelfSpan span = {0, 0};
    for (int32_t i = 0; i < catalog->entries.count; i++) {
        span.first += catalog->entries.items[i].shelf < shelf;
        span.end += catalog->entries.items[i].shelf <= shelf;
    }
    return span;
}

int32_t catalog_find(const Catalog *catalog, const char *file) {
    int32_t index = 0;
    while (index < catalog->entries.count &&
           !words_equal(catalog->entries.items[index].file, file) &&
           !path_same_file(catalog->entries.items[index].scenario->path.text, file)) {
        index++;
    }
    return index;
}

static void read_catalog(void *data) {
    Catalog *catalog = data;
    const WorldOptions *first = &catalog->first.options;
    if (stock_open(&catalog->stock, first->assets, STOCK_SCENARIOS, &catalog->error)) {
        error_set(&catalog->error, _("there are no scenarios in %s"), catalog->stock.folder.text);
    }
    for (int32_t i = 0; i < catalog->stock.names.count; i++) {
        add_entry(catalog, catalog->stock.names.items[i], true);
    }
    if (catalog_find(catalog, first->scenario) == catalog->entries.count &&
        !save_is_named(first->scenario)) {
        add_entry(catalog, first->scenario, false);
    }
}

static void destroy_catalog(void *data) {
    Catalog *catalog = data;
    for (int32_t i = 0; i < catalog->entries.count; i++) {
        scenario_close(catalog->entries.items[i].scenario);
    }
    free(catalog->entries.items);
    stock_close(&catalog->stock);
    owned_options_destroy(&catalog->first);
    free(catalog);
}

BackgroundJob *catalog_start_reading(const WorldOptions *first) {
    Catalog *catalog = memory_allocate(1, sizeof *catalog);
    catalog->first = owned_options_from(first);
    return background_job_start(read_catalog, destroy_catalog, catalog);
}
