#include "store/scout.h"

#include <pthread.h>

typedef enum { ERRAND_DUE, ERRAND_UNDER_WAY, ERRAND_DONE } ErrandState;

typedef struct {
    Point chunk;
    Deposit *deposit; /* held */
    ErrandState state;
    bool is_dropped; /* while under way: the scout's thread frees it */
    Load load;       /* empty after a failure */
} Errand;

struct Scout {
    Atlas atlas;
    uint64_t seed;
    int64_t loads;
    pthread_t thread;
    bool has_thread;

    pthread_mutex_t lock;
    pthread_cond_t changed;
    Point observer;
    ARRAY(Errand *) errands;
    bool is_closing;
    Error error; /* of the last failure */
};

Scout *scout_create(const Atlas *atlas, uint64_t seed) {
    Scout *scout = memory_allocate(1, sizeof *scout);
    scout->atlas = *atlas;
    scout->seed = seed;
    pthread_mutex_init(&scout->lock, NULL);
    pthread_cond_init(&scout->changed, NULL);
    return scout;
}

static void destroy_errand(Errand *errand) {
    tract_destroy(&errand->load.tract);
    blob_release(errand->load.blob);
    deposit_release(errand->deposit);
    free(errand);
}

/* The functions from here to `run_errands` are entered and left with the lock held. */

static void drop(Scout *scout, int32_t index) {
    Errand *errand = scout->errands.items[index];
    ARRAY_REMOVE(&scout->errands, index);
    errand->is_dropped = true;
    if (errand->state != ERRAND_UNDER_WAY) {
        destroy_errand(errand);
    }
}

/* Its index. */
static int32_t find_or_add(Scout *scout, Point chunk, Deposit *deposit) {
    for (int32_t i = 0; i < scout->errands.count; i++) {
        if (point_equal(scout->errands.items[i]->chunk, chunk)) {
            return i;
        }
    }
    Errand *errand = memory_allocate(1, sizeof *errand);
    errand->chunk = chunk;
    errand->deposit = deposit_retain(deposit);
    ARRAY_PUSH(&scout->errands, errand);
    scout->loads++;
    return scout->errands.count - 1;
}

static Errand *find_nearest_due(const Scout *scout) {
    Errand *nearest = NULL;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < scout->errands.count; i++) {
        Errand *errand = scout->errands.items[i];
        const Point way = endless_offset(scout->observer, errand->chunk);
        const int64_t distance = (int64_t)point_extent(way) << 32 | point_norm(way);
        if (errand->state == ERRAND_DUE && distance < least) {
            nearest = errand;
            least = distance;
        }
    }
    return nearest;
}

static void run(Scout *scout, Errand *errand) {
    errand->state = ERRAND_UNDER_WAY;
    pthread_mutex_unlock(&scout->lock);
    Error error = {""};
    if (errand->deposit != NULL) {
        errand->load.blob = deposit_fetch(errand->deposit, &error);
    } else {
        errand->load.tract = tract_generate(&scout->atlas, scout->seed, errand->chunk);
    }
    pthread_mutex_lock(&scout->lock);
    errand->state = ERRAND_DONE;
    if (error.message[0] != '\0') {
        scout->error = error;
    }
    pthread_cond_broadcast(&scout->changed);
}

static void *run_errands(void *argument) {
    Scout *scout = argument;
    pthread_mutex_lock(&scout->lock);
    while (!scout->is_closing) {
        Errand *errand = find_nearest_due(scout);
        if (errand != NULL) {
            run(scout, errand);
            if (errand->is_dropped) {
                destroy_errand(errand);
            }
        } else {
            pthread_cond_wait(&scout->changed, &scout->lock);
        }
    }
    pthread_mutex_unlock(&scout->lock);
    return NULL;
}

void scout_destroy(Scout *scout) {
    pthread_mutex_lock(&scout->lock);
    while (scout->errands.count > 0) {
        drop(scout, scout->errands.count - 1);
    }
    scout->is_closing = true;
    pthread_cond_broadcast(&scout->changed);
    pthread_mutex_unlock(&scout->lock);
    if (scout->has_thread) {
        pthread_join(scout->thread, NULL);
    }
    pthread_cond_destroy(&scout->changed);
    pthread_mutex_destroy(&scout->lock);
    free((void *)scout->errands.items);
    free(scout);
}

void scout_send(Scout *scout, const Grid *grid, Deposit *const *deposits, Point observer) {
    pthread_mutex_lock(&scout->lock);
    scout->observer = observer;
    for (int32_t i = scout->errands.count - 1; i >= 0; i--) {
        if (point_extent(endless_offset(observer, scout->errands.items[i]->chunk)) >
            SCOUT_KEPT_RANGE) {
            drop(scout, i);
        }
    }
    scout->has_thread =
        scout->has_thread || pthread_create(&scout->thread, NULL, run_errands, scout) == 0;
    for (Point way = {0, -SCOUT_RANGE}; scout->has_thread && way.y <= SCOUT_RANGE; way.y++) {
        for (way.x = -SCOUT_RANGE; way.x <= SCOUT_RANGE; way.x++) {
            const Point chunk = endless_wrap(point_add(observer, way));
            if (grid_chunk(grid, chunk) == NULL) {
                find_or_add(scout, chunk, deposits[grid_index_of(grid, chunk)]);
            }
        }
    }
    pthread_cond_broadcast(&scout->changed);
    pthread_mutex_unlock(&scout->lock);
}

bool scout_take(Scout *scout, Point chunk, Deposit *deposit, Load *load, Error *error) {
    pthread_mutex_lock(&scout->lock);
    const int32_t index = find_or_add(scout, chunk, deposit);
    Errand *errand = scout->errands.items[index];
    assert(errand->deposit == deposit);
    if (errand->state == ERRAND_DUE) {
        run(scout, errand);
    }
    while (errand->state != ERRAND_DONE) {
        pthread_cond_wait(&scout->changed, &scout->lock);
    }
    *load = errand->load;
    errand->load = (Load){0};
    drop(scout, index);
    const bool ok = deposit == NULL || load->blob != NULL;
    if (!ok) {
        *error = scout->error;
    }
    pthread_mutex_unlock(&scout->lock);
    return ok;
}

int32_t scout_list_loading(Scout *scout, Point chunks[SCOUT_MOST_ERRANDS]) {
    int32_t count = 0;
    pthread_mutex_lock(&scout->lock);
    for (int32_t i = 0; i < scout->errands.count; i++) {
        if (scout->errands.items[i]->state != ERRAND_DONE) {
            chunks[count++] = scout->errands.items[i]->chunk;
        }
    }
    pthread_mutex_unlock(&scout->lock);
    return count;
}

int64_t scout_count_loads(const Scout *scout) {
    return scout->loads;
}
