/* The order of a contest whose matches are all done. Each diet is a league of its own. */
#ifndef APP_JOBS_RANKING_H
#define APP_JOBS_RANKING_H

#include "app/jobs/contest.h"

typedef struct {
    const Contender *entry;
    const Match *matches; /* one for each seed */
    int32_t rank;         /* within its diet, from 1; equals share one */
    int64_t points, lived, born, lost_turns, died_of_faults; /* over all its matches */
    double score, margin; /* the mean over the seeds, and its standard error: NAN for one seed */
    int32_t worst, best;  /* among its matches */
    int32_t survived;
    const char *trouble; /* why it cannot play, or its first fault, or "" */
} Standing;

/* One for each entry, for the caller to free. Carnivores come first, and the broken last. */
Standing *ranking_create(const Contest *contest);

static inline bool standing_is_in_league(const Standing *standing, Diet diet) {
    return !contender_is_broken(standing->entry) && standing->entry->species.diet == diet;
}

/* The arguments that open the final, where the best of each diet meet. The caller frees them. NULL
 * unless two could play. */
char *ranking_final(const Contest *contest, const Standing *standings);

/* A sentence on what was played. */
Message ranking_describe(const Contest *contest);

/* And one on how it was scored. */
const char *ranking_explain_score(void);

#endif
