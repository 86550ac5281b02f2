/* The tables that a job can write as it goes. The caller checks the files for errors. */
#ifndef STORE_CSV_H
#define STORE_CSV_H

#include "nav/route.h"
#include "store/history.h"
#include "terrarium/world.h"

#include <stdio.h>

#define CSV_BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Without their line ends. New columns go last. */
#define CSV_CENSUS_HEADER "tick,species,diet,alive,born,died"
#define CSV_TRACE_HEADER \
    "tick,id,species,alive,x,y,radius,energy,age,morsels,wounds,activity,moisture,parent,morph"
#define CSV_PATHS_HEADER "problem,arrived,length,bumps,cells,skipped"

/* Whether the text's first line is the header, or at least `least` of its first columns, as a table
 * from before the others were added has. */
bool csv_has_header(const char *text, const char *header, int32_t least);

/* One field, quoted if need be, that no spreadsheet takes for a formula. */
void csv_write_text(FILE *file, const char *text);

/* Cuts the next line off *text, and undoes csv_write_text in place. Gives the number of its fields,
 * of which it keeps the first `most`. */
int32_t csv_split_row(char **text, const char **fields, int32_t most);

/* A row for each species. */
void csv_write_census_header(FILE *file);
void csv_write_census(FILE *file, const World *world);

/* The whole table: the census's columns, then deaths by cause and mean trait points. `species` has
 * one for each series. */
void csv_write_history(FILE *file, const History *history, const Species *species);

/* A row for each body, in order of id. */
void csv_write_trace_header(FILE *file);
void csv_write_trace(FILE *file, const World *world);

/* A row for each problem. */
void csv_write_paths_header(FILE *file);
void csv_write_path(FILE *file, int32_t problem, const Route *route);
void csv_write_skipped_path(FILE *file, int32_t problem);

#endif
