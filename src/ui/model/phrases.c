#include "ui/model/phrases.h"

#include "mind/instinct.h"
#include "script/brain/script.h"
#include "sim/ecology/neighbors.h"
#include "sim/rules/lifestyle.h"
#include "sim/rules/sky.h"
#include "ui/model/life_phrases.h"
#include "ui/model/lineage.h"
#include "ui/model/travel_phrases.h"
#include "view/lanes.h"

#include <inttypes.h>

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

Number number_text_short(int64_t value) {
    Number number = number_text(value);
    if (value >= 1000) {
        const bool is_millions = value >= 1000000;
        /* Translators: short for millions and thousands. */
        snprintf(number.text, sizeof number.text, is_millions ? _("%lldM") : _("%lldk"),
                 (long long)(value / (is_millions ? 1000000 : 1000)));
    }
    return number;
}

Number number_text(int64_t value) {
    char digits[24];
    const int32_t count = snprintf(digits, sizeof digits, "%" PRId64, value);
    Number number = {0};
    char *next = number.text;
    for (int32_t i = 0; i < count; i++) {
        if (i > 0 && (count - i) % 3 == 0) {
            *next++ = ',';
        }
        *next++ = digits[i];
    }
    return number;
}

Message phrase_duration(int64_t ticks) {
    const long long seconds = ticks / TICKS_PER_SECOND;
    return seconds < 3600 ? message_format("%lld:%02lld", seconds / 60, seconds % 60)
                          : message_format("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60,
                                           seconds % 60);
}

/* These two are NULL while the rule has its usual value. */
static const char *unusual_rain(const Rules *rules) {
    if (rules->rain == 0) {
        return rules->moisture ? _("drought") : NULL;
    }
    if (rules->rain < USUAL_RAIN) {
        return _("less rain");
    }
    return rules->rain > USUAL_RAIN ? _("more rain") : NULL;
}

static const char *unusual_light(const Frame *frame) {
    if (frame_light_share(frame) < 1) {
        return _("dim");
    }
    return frame_light_share(frame) > 1 ? _("bright") : NULL;
}

Message phrase_clock(const Frame *frame, int32_t most_parts) {
    const Rules *rules = &frame->rules;
    const char *rain = unusual_rain(rules);
    const bool has_season =
        rules->year_length > 0 && !pacer_is_fleeting(&frame->pacer, rules->year_length);
    const bool has_weather =
        rules->rain > 0 && rain == NULL && !pacer_is_fleeting(&frame->pacer, WEATHER_CYCLE);
    const Message day = rules->day_length > 0
                            ? message_format(_("Day %s"), number_text(frame->sky.day).text)
                            : message_format(_("Tick %s"), number_text(frame->tick).text);
    const struct {
        const char *text;
        int32_t rank; /* the lowest is the last to be dropped */
    } parts[] = {{day.text, 2},
                 {has_season ? _(SEASON_NAMES[frame->sky.season]) : NULL, 3},
                 {has_weather ? _(WEATHER_NAMES[frame->sky.weather]) : NULL, 4},
                 {rain, 0},
                 {unusual_light(frame), 1}};
    Message clock = {""};
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        int32_t ahead = 0;
        for (int32_t other = 0; other < COUNT_OF(parts); other++) {
            ahead += parts[other].text != NULL && parts[other].rank < parts[i].rank;
        }
        if (parts[i].text != NULL && ahead < most_parts) {
            /* Translators: this joins the parts of the clock, as in "Day 12, autumn, rain". */
            const Message joined = message_format(_("%s, %s"), clock.text, parts[i].text);
            clock = clock.text[0] != '\0' ? joined : message_format("%s", parts[i].text);
        }
    }
    return clock;
}

const char *phrase_spell(const Frame *frame) {
    if (frame->rules.rain == 0) {
        return _("No rain falls at all.");
    }
    if (frame->rules.rain > USUAL_RAIN) {
        return _("It rains all the time.");
    }
    return sky_spell_at(frame->seed, frame->tick) % 2 == 0 ? _("Wet spell: it often rains.")
                                                           : _("Dry spell: showers are rare.");
}

const char *phrase_groundwater(const Frame *frame) {
    static const struct {
        double below;
        const char *text;
    } LEVELS[] = {{55, N_("The ground is parched.")},
                  {85, N_("The ground is rather dry.")},
                  {120, N_("The ground is as usual.")},
                  {170, N_("The ground is rather wet.")},
                  {MOST_GROUNDWATER, N_("The ground is sodden.")}};
    int32_t i = 0;
    while (i + 1 < COUNT_OF(LEVELS) && frame->groundwater.level >= LEVELS[i].below) {
        i++;
    }
    return _(LEVELS[i].text);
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

const char *phrase_death(Cause cause) {
    return _(DEATHS[cause].event);
}

static Message death_reason(const Frame *frame, const InspectedBody *inspected) {
    const Life *life = &inspected->lineage.self.life;
    if (life_has_left(life)) {
        return phrase_whereabouts(frame, life);
    }
    if (lineage_is_gone(&inspected->lineage)) {
        return life->cause == CAUSE_KILLED ? message_format(_("It was killed by %s"),
                                                            frame->species.items[life->killer].name)
                                           : message_format("%s", _(DEATHS[life->cause].reason));
    }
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

static Message living_heading(const Frame *frame, const Body *body, const Condition *condition) {
    static const char *const HEADINGS[] = {
        N_("Idle"),      N_("Growing"), N_("Wandering"), N_("Foraging"),  N_("Grazing"),
        N_("Prowling"),  N_("Chasing"), N_("Attacking"), N_("Feeding"),   N_("Fleeing"),
        N_("Defending"), N_("Racing"),  N_("Resting"),   N_("Following"), N_("Stampeding"),
        N_("Bracing"),   N_("Lurking"), N_("Rotting"),   N_("Sleeping"),  N_("Spinning a web")};
    _Static_assert(COUNT_OF(HEADINGS) == ACTIVITY_COUNT, "each activity has a heading");
    const bool is_led = body->id == frame->avatar.id && body->activity == ACTIVITY_WANDERING;
    const char *usual = is_led ? _("Walking") : _(HEADINGS[body->activity]);
    const char *own = phrase_doing(frame, body, condition).heading;
    const bool is_drowsy = condition->is_drowsy && body->activity != ACTIVITY_SLEEPING;
    /* Translators: %s is a heading such as "Foraging". */
    return message_format(is_drowsy ? _("%s, and drowsy") : "%s", own != NULL ? own : usual);
}

Message phrase_activity(const Frame *frame, const InspectedBody *inspected) {
    if (!inspected->has_gone && body_is_alive(&inspected->body)) {
        return living_heading(frame, &inspected->body, &inspected->condition);
    }
    if (lineage_has_left(&inspected->lineage)) {
        return message_format(_("In another world"));
    }
    bool has_died = inspected->body.state == BODY_CORPSE || lineage_is_gone(&inspected->lineage);
    for (int32_t i = 0; i < inspected->story.count; i++) {
        has_died = has_died || inspected->story.items[i].kind == WORLD_EVENT_DEATH;
    }
    return message_format(has_died ? _("Dead") : _("Gone"));
}

static Message avatar_reason(const Avatar *avatar, const Body *body, const Condition *condition) {
    if (condition->is_in_web && condition->lifestyle != LIFESTYLE_WEAVER) {
        return message_format(_("You are caught in a web"));
    }
    if (body_energy_state(body) == ENERGY_STARVING) {
        return message_format(_("You are starving, and each step costs"));
    }
    if (condition->lifestyle == LIFESTYLE_DECOMPOSER && body->activity == ACTIVITY_RESTING &&
        condition->has_soil && condition->soil.litter < body_bite(body)) {
        return message_format(_("There is too little litter here to eat"));
    }
    if (!body_is_fed(body)) {
        return message_format(_("You are too hungry to heal, grow or breed"));
    }
    if (condition->is_drowsy) {
        return message_format(_("It is your bedtime: keep still to sleep unseen"));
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
        return avatar_reason(&frame->avatar, body, &inspected->condition);
    }
    const char *own = phrase_doing(frame, body, &inspected->condition).reason;
    if (own != NULL) {
        return message_format("%s", own);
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

static Message phrase_crowding(Neighbors neighbors) {
    return message_format(
        PLURAL("%d other lives too close to it", "%d others live too close to it", neighbors.kin),
        neighbors.kin);
}

bool breeding_check_blames_food(const Rules *rules, const Body *body, BreedingCheck check) {
    return check.refusal == REFUSED_CROWDED && check.neighbors.extra_room < 0 &&
           check.neighbors.crowding <= crowding_limit(rules, body->diet);
}

static BreedingPhrase phrase_scarcity(const Rules *rules, const Species *species) {
    return (BreedingPhrase){
        lifestyle_under(rules, species) == LIFESTYLE_DECOMPOSER
            ? message_format(_("Too little litter here to breed"))
            /* Translators: %s is the species that is its favorite food. */
            : message_format(_("Too little %s here to breed"), species->favorite),
        message_format(_("This place cannot feed any more of its kind"))};
}

BreedingPhrase phrase_breeding(const Frame *frame, const Body *body, BreedingCheck check) {
    const Rules *rules = &frame->rules;
    const Species *species = &frame->species.items[body->species];
    if (breeding_check_blames_food(rules, body, check)) {
        return phrase_scarcity(rules, species);
    }
    if (body->incubation == INCUBATION_TICKS &&
        lifestyle_crosses_water(lifestyle_under(rules, species))) {
        return (BreedingPhrase){message_format(_("Due to give birth")),
                                message_format(_("It has to be ashore first"))};
    }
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
                                phrase_crowding(check.neighbors)};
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

typedef struct {
    const char *born, *bore, *laid, *hatched, *young_hatched;
} BirthWords;

static BirthWords birth_words(const Rules *rules, const Species *species) {
    if (species->diet != DIET_PLANT) {
        return (BirthWords){_("Born"), _("Gave birth"), _("Laid an egg"), _("Hatched from an egg"),
                            _("An egg that it laid hatched")};
    }
    if (is_fungus(rules, species)) {
        return (BirthWords){_("Sprouted"), _("Spread its spores"), _("Left a spore in the ground"),
                            _("Sprouted after a wait"), _("A spore that it left sprouted")};
    }
    return (BirthWords){_("Sprouted"), _("Sowed a seed"), _("Left a seed in the ground"),
                        _("Sprouted after a wait"), _("A seed that it left sprouted")};
}

Message phrase_event(const Frame *frame, const WorldEvent *event, BodyId id) {
    const bool is_own = event->body == id;
    const BirthWords words = birth_words(&frame->rules, &frame->species.items[event->species]);
    const char *other = other_party(frame, event, id);
    switch (event->kind) {
    case WORLD_EVENT_ARRIVAL:
        return message_format(_("Dropped in by you"));
    case WORLD_EVENT_BIRTH:
        return message_format("%s", is_own ? words.born : words.bore);
    case WORLD_EVENT_LAYING:
        return message_format("%s", words.laid);
    case WORLD_EVENT_HATCHING:
        return message_format("%s", is_own ? words.hatched : words.young_hatched);
    case WORLD_EVENT_MEAL:
        /* Translators: entries in the story of one creature; %s is another's species. */
        return message_format(is_own ? _("Ate %s") : _("Fed on by %s"), other);
    case WORLD_EVENT_BLOW:
        return message_format(is_own ? _("Attacked by %s") : _("Attacked %s"), other);
    case WORLD_EVENT_DEATH:
        return message_format("%s", phrase_death((Cause)event->amount));
    case WORLD_EVENT_EMIGRATION:
    case WORLD_EVENT_IMMIGRATION:
        return phrase_journey(frame, event);
    default:
        return message_format(_("Moved, or teleported"));
    }
}

const char *phrase_method_name(Avoid avoid) {
    const char *const names[AVOID_COUNT] = {
        /* Translators: these three are ways around obstacles. */
        [AVOID_STRAIGHT] = _("Straight"),
        [AVOID_SEARCH] = _("Search"),
        [AVOID_AUTO] = _("Auto")};
    return names[avoid] != NULL ? names[avoid] : lanes_original_name(avoid);
}

const char *phrase_method(Avoid avoid) {
    static const char *const SUMMARIES[AVOID_COUNT] = {
        [AVOID_STRAIGHT] = N_("Gives up when it is blocked"),
        [AVOID_BYPASS] = N_("Bumps, then steps aside"),
        [AVOID_CORNERS] = N_("Rounds the corners ahead"),
        [AVOID_SEARCH] = N_("Follows the shortest path"),
        [AVOID_AUTO] = N_("Rounds corners, or searches"),
    };
    return _(SUMMARIES[avoid]);
}
