#include "ui/model/phrases.h"

#include "mind/instinct.h"
#include "script/brain/script.h"
#include "sim/ecology/neighbors.h"

/* As the reason for a death, and as an entry in the story of a life. */
static const struct {
    const char *reason, *event;
} DEATHS[CAUSE_COUNT] = {
    [CAUSE_OLD_AGE] = {N_("It died of old age"), N_("Died of old age")},
    [CAUSE_STARVED] = {N_("It starved"), N_("Starved")},
    [CAUSE_KILLED] = {N_("It was killed"), N_("Was killed")},
    [CAUSE_EATEN] = {N_("It was eaten up"), N_("Was eaten up")},
    [CAUSE_SICK] = {N_("It died of sickness"), N_("Died of sickness")},
    [CAUSE_LOST] = {N_("It was lost in a teleporter"), N_("Was lost in a teleporter")},
    [CAUSE_REMOVED] = {N_("It was taken out"), N_("Was taken out")},
    [CAUSE_FAULT] = {N_("It died of faults in its brain"), N_("Died of faults in its brain")},
};

Message phrase_duration(int64_t ticks) {
    const long long seconds = ticks / TICKS_PER_SECOND;
    return seconds < 3600 ? message_format("%lld:%02lld", seconds / 60, seconds % 60)
                          : message_format("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60,
                                           seconds % 60);
}

/* The species that it has just struck, or that heads the list which its activity concerns; or NULL.
 */
static const char *species_in_mind(const Frame *frame, Activity activity) {
    const WorldEvent *blow = &frame->story.items[0];
    if (activity == ACTIVITY_ATTACKING && frame->story.count > 0 &&
        blow->kind == WORLD_EVENT_BLOW && blow->other == frame->selected) {
        return frame->species.items[blow->species].name;
    }
    const bool hunts = activity == ACTIVITY_CHASING || activity == ACTIVITY_ATTACKING;
    const ListKind kind = activity == ACTIVITY_FORAGING ? LIST_FOOD : LIST_THREATS;
    const RankedList *list = &frame->insight.lists[hunts ? LIST_PREY : kind];
    for (int32_t i = 0; frame->has_insight && list->count > 0 && i < frame->bodies.count; i++) {
        if (frame->bodies.items[i].id == list->items[0]) {
            return frame->species.items[frame->bodies.items[i].species].name;
        }
    }
    return NULL;
}

static const char *plant_reason(const Body *plant) {
    if (plant->incubation >= 0) {
        return _("It is setting seed");
    }
    if (plant->morsels < body_whole_morsels(plant)) {
        return _("It spends its sunlight on regrowing");
    }
    return body_is_adult(plant) ? _("It basks until it can seed again")
                                : _("It basks, and is still growing");
}

/* Its code may have any motive, so this says only what can be seen. NULL if the instinct's words
 * fit as well. */
static const char *scripted_reason(const Body *body) {
    const bool is_still = point_extent(stride_of(body)) == 0;
    const char *roaming =
        is_still ? _("It is stuck: Mind says on what") : _("It goes where its code sends it");
    const char *const reasons[ACTIVITY_COUNT] = {
        [ACTIVITY_WANDERING] = roaming,
        [ACTIVITY_PROWLING] = roaming,
        [ACTIVITY_FORAGING] =
            body->diet == DIET_CARNIVORE ? _("It makes for a corpse") : _("It makes for a plant"),
        [ACTIVITY_CHASING] = _("It goes after another animal"),
        [ACTIVITY_FOLLOWING] = _("It makes for one of its kind"),
        [ACTIVITY_RESTING] = _("Its code has it stand still"),
        [ACTIVITY_IDLE] = _("It goes by its own code")};
    return reasons[body->activity];
}

/* If `has_name`, it may have a %s for the species in mind. */
static const char *animal_reason(const Frame *frame, const Body *body, bool has_name) {
    if (script_has_think(&frame->species.items[body->species]) && scripted_reason(body) != NULL) {
        return scripted_reason(body);
    }
    const bool is_hungry = instinct_is_peckish(body);
    /* Translators: here and in the next sentences, %s is the name of a species. */
    const char *hunt = has_name ? _("It hunts %s") : _("It hunts its prey");
    const char *hungry_hunt =
        has_name ? _("It is hungry, and hunts %s") : _("It is hungry, and hunts its prey");
    const char *graze =
        has_name ? _("It is hungry, and has seen %s") : _("It is hungry, and has seen a plant");
    switch (body->activity) {
    case ACTIVITY_FLEEING:
        return has_name ? _("Danger is close: %s") : _("Danger is close: it was seen or warned of");
    case ACTIVITY_DEFENDING:
        return has_name ? _("It stands its ground against %s")
                        : _("It stands its ground against a hunter");
    case ACTIVITY_FORAGING:
        return body->diet == DIET_CARNIVORE ? _("It is hungry, and has seen a corpse") : graze;
    case ACTIVITY_GRAZING:
    case ACTIVITY_FEEDING:
        return _("It eats until it is full, or the food runs out");
    case ACTIVITY_CHASING:
    case ACTIVITY_ATTACKING:
        return is_hungry ? hungry_hunt : hunt;
    case ACTIVITY_RACING:
        return _("It heeds nothing but its goal");
    case ACTIVITY_IDLE:
        return _("It has not acted yet");
    case ACTIVITY_FOLLOWING:
        return body->diet == DIET_CARNIVORE ? _("It keeps close to one that may lead to a meal")
                                            : _("It keeps with the eldest of its herd");
    case ACTIVITY_STAMPEDING:
        return _("One of its herd has raised its antennas in alarm");
    case ACTIVITY_BRACING:
        return has_name ? _("It trusts its armor against %s")
                        : _("It trusts its armor against a hunter");
    case ACTIVITY_LURKING:
        return _("It lies in wait for prey to walk by");
    case ACTIVITY_RESTING:
        return frame->entrants.count > 0 ? _("Its run is over, until the next heat")
                                         : _("It is catching its breath");
    default:
        return is_hungry || body->activity == ACTIVITY_PROWLING
                   ? _("It is hungry, but has no meal within reach")
                   : _("It is fed, and sees no danger");
    }
}

static const char *other_party(const Frame *frame, const WorldEvent *event, BodyId id) {
    return frame->species.items[event->body == id ? event->other_species : event->species].name;
}

static Message death_reason(const Frame *frame, const InspectedBody *inspected) {
    const Story *story = &inspected->story;
    const BodyId id = inspected->body.id;
    for (int32_t i = 0; i < story->count; i++) {
        const WorldEvent *death = &story->items[i];
        if (death->kind == WORLD_EVENT_DEATH && death->amount == CAUSE_KILLED &&
            i + 1 < story->count) {
            return message_format(_("It was killed by %s"), other_party(frame, death + 1, id));
        }
        if (death->kind == WORLD_EVENT_DEATH) {
            return message_format("%s", _(DEATHS[death->amount].reason));
        }
    }
    if (inspected->body.state == BODY_CORPSE) {
        return message_format("%s", _(DEATHS[inspected->body.cause].reason));
    }
    if (frame->entrants.count > 0) {
        return message_format(_("Each heat has fresh racers"));
    }
    return message_format(frame->awake_area.is_endless ? _("It is asleep, or has left the world")
                                                       : _("It has left the world"));
}

const char *phrase_activity(const InspectedBody *inspected) {
    static const char *const HEADINGS[] = {
        N_("Idle"),      N_("Growing"), N_("Wandering"), N_("Foraging"),  N_("Grazing"),
        N_("Prowling"),  N_("Chasing"), N_("Attacking"), N_("Feeding"),   N_("Fleeing"),
        N_("Defending"), N_("Racing"),  N_("Resting"),   N_("Following"), N_("Stampeding"),
        N_("Bracing"),   N_("Lurking"), N_("Rotting")};
    _Static_assert(COUNT_OF(HEADINGS) == ACTIVITY_COUNT, "each activity has a heading");
    if (!inspected->has_gone && body_is_alive(&inspected->body)) {
        return _(HEADINGS[inspected->body.activity]);
    }
    bool has_died = inspected->body.state == BODY_CORPSE;
    for (int32_t i = 0; i < inspected->story.count; i++) {
        has_died = has_died || inspected->story.items[i].kind == WORLD_EVENT_DEATH;
    }
    return has_died ? _("Dead") : _("Gone");
}

static Message avatar_reason(const Avatar *avatar, const Body *body) {
    if (body_energy_state(body) == ENERGY_STARVING) {
        return message_format(_("You are starving, and each step costs"));
    }
    if (!body_is_fed(body)) {
        return message_format(_("You are too hungry to heal, grow or breed"));
    }
    const int32_t young = avatar->young;
    const char *count =
        young == PLAYER_CONTROL_YOUNG
            ? PLURAL("You have had %d young or more", "You have had %d young or more", young)
            : PLURAL("You have had %d young", "You have had %d young", young);
    return message_format(young > 0 ? count : _("Have young, and you can live on in them"), young);
}

Message phrase_reason(const Frame *frame, const InspectedBody *inspected) {
    const Body *body = &inspected->body;
    if (inspected->has_gone || !body_is_alive(body)) {
        return death_reason(frame, inspected);
    }
    if (body->id == frame->avatar.id && frame->avatar.is_alive) {
        return avatar_reason(&frame->avatar, body);
    }
    const char *name = species_in_mind(frame, (Activity)body->activity);
    return message_format(
        body_is_plant(body) ? plant_reason(body) : animal_reason(frame, body, name != NULL), name);
}

static Message phrase_prey_needed(const Rules *rules, Neighbors neighbors) {
    const int32_t hunters = neighbors.alive[DIET_CARNIVORE];
    /* Translators: the last number is the prey that there is. */
    return message_format(PLURAL("%d hunter needs %d prey to breed, not %d",
                                 "%d hunters need %d prey to breed, not %d", hunters),
                          hunters, hunters * rules->prey_per_hunter,
                          neighbors.alive[DIET_HERBIVORE]);
}

static Message phrase_crowding(const Rules *rules, Diet diet, Neighbors neighbors) {
    return message_format(PLURAL("%d in its circle: %d%% of what it can bear",
                                 "%d in its circle: %d%% of what it can bear", neighbors.kin),
                          neighbors.kin,
                          (100 * neighbors.crowding - 1) / int_max(1, crowding_limit(rules, diet)) +
                              1);
}

BreedingPhrase phrase_breeding(const Rules *rules, const Body *body, BreedingCheck check) {
    switch (check.refusal) {
    case REFUSED_ALREADY_BREEDING:
        return (BreedingPhrase){
            message_format(_("Carrying a young one")),
            message_format(_("%d%% grown; it must be fed to go on"), body_percent_incubated(body))};
    case REFUSED_NOT_ADULT:
        return (BreedingPhrase){message_format(_("Too young to breed")),
                                message_format(_("It has to reach its full size first"))};
    case REFUSED_NOT_FED:
        return (BreedingPhrase){message_format(_("Too hungry to breed")),
                                message_format(_("It has to eat first"))};
    case REFUSED_TOO_SOON:
        return (BreedingPhrase){
            message_format(_("Not yet ready to breed")),
            /* Translators: a time, such as 0:42. */
            message_format(_("It has to wait another %s"),
                           phrase_duration(body->breed_wait + TICKS_PER_SECOND - 1).text)};
    case REFUSED_TOO_FEW_PREY:
        return (BreedingPhrase){message_format(_("Too many hunters for the prey here")),
                                phrase_prey_needed(rules, check.neighbors)};
    case REFUSED_CROWDED:
        return (BreedingPhrase){message_format(_("Too many of its own kind here")),
                                phrase_crowding(rules, body->diet, check.neighbors)};
    default:
        assert(check.refusal == ACCEPTED);
        return (BreedingPhrase){message_format(_("Ready to breed")),
                                message_format(_("Its brain decides when"))};
    }
}

Message phrase_only_eggs(const Species *species, int64_t count) {
    return message_format(species->diet == DIET_PLANT
                              ? PLURAL("Only %lld seed remains", "Only %lld seeds remain", count)
                              : PLURAL("Only %lld egg remains", "Only %lld eggs remain", count),
                          (long long)count);
}

Message phrase_event(const Frame *frame, const WorldEvent *event, BodyId id) {
    const bool is_own = event->body == id;
    const bool is_plant = frame->species.items[event->species].diet == DIET_PLANT;
    const char *other = other_party(frame, event, id);
    switch (event->kind) {
    case WORLD_EVENT_ARRIVAL:
        return message_format(_("Dropped in by you"));
    case WORLD_EVENT_BIRTH:
        if (is_plant) {
            return message_format(is_own ? _("Sprouted") : _("Sowed a seed"));
        }
        return message_format(is_own ? _("Born") : _("Gave birth"));
    case WORLD_EVENT_LAYING:
        return message_format(is_plant ? _("Left a seed in the ground") : _("Laid an egg"));
    case WORLD_EVENT_HATCHING:
        if (is_plant) {
            return message_format(is_own ? _("Sprouted after a wait")
                                         : _("A seed that it left sprouted"));
        }
        return message_format(is_own ? _("Hatched from an egg") : _("An egg that it laid hatched"));
    case WORLD_EVENT_MEAL:
        /* Translators: entries in the story of one creature; %s is another's species. */
        return message_format(is_own ? _("Ate %s") : _("Fed on by %s"), other);
    case WORLD_EVENT_BLOW:
        return message_format(is_own ? _("Attacked by %s") : _("Attacked %s"), other);
    case WORLD_EVENT_DEATH:
        return message_format("%s", _(DEATHS[event->amount].event));
    default:
        return message_format(_("Moved, or teleported"));
    }
}

const char *phrase_method(Avoid avoid) {
    static const char *const SUMMARIES[AVOID_COUNT] = {
        [AVOID_STRAIGHT] = N_("Walks straight, and gives up if blocked"),
        [AVOID_BYPASS] = N_("GetBypass: bumps, then steps aside"),
        [AVOID_CORNERS] = N_("FindNextPosition: rounds the corners"),
        [AVOID_SEARCH] = N_("Finds the shortest path, and follows it"),
        [AVOID_AUTO] = N_("Rounds corners, and searches if stuck"),
    };
    return _(SUMMARIES[avoid]);
}
