/* The scenarios that the menu offers: the built-in ones, and the one that the game started on. */
#ifndef UI_MODEL_CATALOG_H
#define UI_MODEL_CATALOG_H

#include "content/scenario.h"
#include "runner/background_job.h"
#include "ui/model/loaded_world.h"

/* Where the menu keeps it. A built-in challenge is in the list of challenges instead. */
typedef enum { SHELF_FRONT, SHELF_MORE, SHELF_NONE } Shelf;

typedef struct {
    const char *file; /* lasts as long as the catalog */
    Scenario *scenario;
    Shelf shelf;
} CatalogEntry;

typedef struct {
    OwnedOptions first;
    Stock stock;
    ARRAY(CatalogEntry) entries; /* in the order of the shelves */
    Error error;                 /* why there are none */
} Catalog;

/* The caller owns the job, whose result is a Catalog. */
BackgroundJob *catalog_start_reading(const WorldOptions *first);

/* The entries from `first` up to but without `end`. */
typedef struct {
    int32_t first, end;
} ShelfSpan;

ShelfSpan catalog_span(const Catalog *catalog, Shelf shelf);

/* The count of entries if it is none of them. */
int32_t catalog_find(const Catalog *catalog, const char *file);

#endif
