/* A ranking as one HTML page, with no script and nothing to fetch. */
#ifndef APP_JOBS_RANKING_PAGE_H
#define APP_JOBS_RANKING_PAGE_H

#include "app/jobs/contest.h"

#include <stdio.h>

/* Every such page begins so. */
#define RANKING_PAGE_START                                                       \
    VERBATIM("<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n<meta " \
             "name=\"generator\" content=\"terrarium arena\">\n")

/* False if the pictures cannot be drawn. The caller checks the file for write errors. */
bool ranking_page_write(const Contest *contest, const char *assets, FILE *file, Error *error);

#endif
