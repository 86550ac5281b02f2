/* A read-only picture of the part of a world that is in view. Drawing uses only this, so a slow
 * tick cannot stall the window, and drawing cannot change the outcome. */
#ifndef RUNNER_FRAME_H
#define RUNNER_FRAME_H

#include "base/memory.h"
#include "mind/insight.h"
#include "runner/avatar.h"
#include "runner/fault_watch.h"
#include "runner/ground_update.h"
#include "runner/headcount.h"
#include "runner/highlights.h"
#include "runner/jar_health.h"
#include "runner/jar_recipe.h"
#include "runner/news.h"
#include "runner/pacer.h"
#include "runner/story.h"
#include "runner/timeline.h"
#include "runner/trails.h"
#include "sim/core/awake_area.h"
#include "sim/core/challenge.h"
#include "sim/core/faults.h"
#include "sim/core/phase_times.h"
#include "sim/core/race.h"
#include "sim/core/setup.h"
#include "sim/core/state.h"
#include "sim/ecology/eggs.h"
#include "sim/past/family.h"
#include "sim/past/lead.h"
#include "sim/turn/brain_log.h"
#include "store/chunk_store.h"
#include "store/history.h"
#include "terrarium/world.h"

enum {
    COMMAND_RESULT_RING = 128,
    EFFECT_TICKS = 4, /* for which an event stays in frames */
    MINIMAP_MAX_DOTS = 4000,
    FRAME_MOST_DOTS = 100000, /* about; from afar, a frame holds an even sample of more */
    MEMORY_TEXT_SIZE = 4096,
};

/* What the next frame should show. This is no command: it is neither logged nor hashed. But the
 * runner has an endless world's observer follow the middle of the area, by commands of its own. */
typedef struct {
    Box area;                /* pixels; where the world wraps it may lie past the edges */
    int64_t terrain_version; /* the newest that the viewer has */
    bool is_close;           /* animals in the area keep a record of how they steer */
    bool wants_steering;
    BodyId selected;
    BodyId lit;         /* the animal whose descendants are lit up, or NOBODY */
    Life forgotten;     /* the selected animal's, once the world has pruned it; or all zeroes */
    bool wants_lines;   /* of all the named animals */
    bool wants_insight; /* into the selected body */
    bool wants_minimap;
    HighlightRequest highlights;
    bool wants_next; /* of the species `sought`, after the selected body */
    int32_t sought;
    bool wants_headcount; /* of the species `counted` */
    int32_t counted;
    bool has_pointed_egg;
    Point pointed_egg; /* its position in a frame */
    bool has_preview;
    Command preview; /* a drop or a move; its brain is never used */
} Request;

typedef struct {
    Point center;
    Point stride; /* pixels that it drifted in the last tick */
} Teleport;

typedef struct {
    int32_t body; /* its index in the frame */
    Steering steering;
} SteeringMark;

typedef struct {
    Point position;
    uint16_t species;
} MinimapDot;

/* An egg or a seed. */
typedef struct {
    Point position;
    uint8_t species;
    bool has_need; /* only the one that the request points at */
    EggNeed need;
} EggMark;

/* What an animal is at or in, which its body does not tell. */
typedef struct {
    BodyId animal;
    bool is_on_water, is_snared;
    Body food; /* that it bit in the last tick; all zeroes if there is none */
} Situation;

/* Why an animal may not breed, and the count that the rule went by. */
typedef struct {
    Refusal refusal;
    Neighbors neighbors;
} BreedingCheck;

static inline bool breeding_check_blames_neighbors(BreedingCheck check) {
    return check.refusal == REFUSED_CROWDED || check.refusal == REFUSED_TOO_FEW_PREY;
}

/* What an animal remembers, has ordered and logged, and has spent. A corpse has no memory. */
typedef struct {
    char memory[MEMORY_TEXT_SIZE]; /* "" if it has none */
    BrainLog brain_log;
    Ledger ledger;
} BrainReport;

/* What came of a command of the player's, less its species' brain. Travel has no results. */
typedef struct {
    int64_t tick;
    Command command;
    Outcome outcome;
    bool has_branched;
} CommandResult;

/* Frames get skipped, so results are numbered: number n is in items[n % COMMAND_RESULT_RING]. */
typedef struct {
    int64_t count;
    CommandResult items[COMMAND_RESULT_RING];
} CommandResults;

/* The times that something could not be done. */
typedef struct {
    int64_t count;
    Error latest;
} FailureCount;

/* All zeroes is empty. Positions are those within the request's area, and so not wrapped. */
typedef struct {
    int64_t tick;
    uint64_t seed;
    Space space;
    Rules rules;
    bool is_jar;
    JarHealth health; /* this and the next are all zeroes unless it is a jar */
    RecipeProgress recipe;
    Sky sky;
    Groundwater groundwater;
    Device devices[DEVICE_COUNT];
    ARRAY(Species) species; /* it holds their brains */
    ARRAY(FaultReport) faults;
    ARRAY(Census) census;
    bool is_entrant[WORLD_MAX_SPECIES]; /* the species that were added to a contest */
    Lasting lasting[WORLD_MAX_SPECIES]; /* lasting_score gives their scores at `tick` */
    ARRAY(Body) bodies;                 /* a tick ago, each stood at its position less its stride */
    int32_t sampling;                   /* one body in so many is among them */
    ARRAY(EggMark) eggs;                /* only if the request is close */
    ARRAY(Web) webs;                    /* likewise */
    ARRAY(Situation) situations;        /* likewise, and only under the rule `lifestyles`; by id */
    PhaseTimes phase_times;
    ARRAY(Teleport) teleporters;

    GroundUpdate ground;
    AwakeArea awake_area;
    RegionMap region_map;
    ChunkStatus status;
    Avatar avatar;

    Challenge challenge;
    ARRAY(MinimapDot) minimap; /* the living, or an even sample of them; animals last */
    Highlights highlights;
    ARRAY(Entrant) entrants;
    ARRAY(SteeringMark) marks;

    BodyId selected; /* the request's, even if it has gone */
    int32_t sought;  /* the request's, or SPECIES_UNKNOWN */
    BodyId next;     /* of its living, by age and round again; or NOBODY */
    bool has_selection, has_brain_report, has_insight;
    Body selection;
    BreedingCheck breeding; /* all zeroes unless that is a living animal */
    BrainReport brain_report;
    Insight insight;

    Names names;
    Family family;        /* the selected body's; positions are wrapped */
    Family lit_family;    /* likewise */
    Lead lead;            /* from the selected animal */
    ARRAY(int32_t) lines; /* the living descendants of each name; empty unless they were wanted */
    FoodWeb food_web;
    Chronicle *chronicle;
    Headcount headcount;

    ARRAY(BodyId) visitors; /* the living that have come from other worlds, in order */
    Passport passport;      /* the selected animal's; all zeroes unless it is one of those */
    ARRAY(ForeignSpecies) foreign_species;
    Crossings crossings;
    Stay stays[WORLD_MAX_SPECIES];

    bool has_footprint;
    Verdict verdict;
    Body footprint; /* what the preview would put where */

    /* The runner adds these. */
    Pacer pacer;
    CommandResults results;
    FailureCount failures;
    FailureCount stalls; /* of the working file; each has paused the world */
    TimelineSpan span;
    bool can_redo;
    int64_t jumps;  /* begun so far. After one, the world may have other species and bodies. */
    int64_t target; /* after the tick while it seeks, and otherwise the same */
    History history, old_future; /* either may have more series than there are species yet */
    Feed feed;
    FaultPauses fault_pauses;
    ARRAY(WorldEvent) effects;
    TrailLegs trails;
    Story story; /* the selected body's */
} Frame;

/* It reads frame->pacer: while paused, an insight finishes any search at once. */
void frame_capture(Frame *frame, const World *world, const Request *request);
void frame_destroy(Frame *frame);

static inline bool frame_has_sky(const Frame *frame) {
    return frame->rules.day_length > 0 || frame->rules.rain > 0 || frame->rules.moisture;
}

/* The rule `light`, as a share of its preset's. */
static inline double frame_light_share(const Frame *frame) {
    return (double)frame->rules.light / RULE_INFO[RULE_INDEX_light].presets[frame->rules.preset];
}

/* All zeroes if there is nothing to tell. The food's position may lie across a seam. */
const Situation *frame_situation(const Frame *frame, BodyId animal);

bool frame_is_visitor(const Frame *frame, BodyId animal);

/* NULL unless a visitor brought that species. */
const ForeignSpecies *frame_foreign_species(const Frame *frame, int32_t species);

#endif
