/* The state that the parts of the user interface share. None of it is the world's. */
#ifndef UI_MODEL_GAME_H
#define UI_MODEL_GAME_H

#include "base/message.h"
#include "content/scenario.h"
#include "runner/background_job.h"
#include "runner/runner.h"
#include "runner/watcher.h"
#include "ui/model/condition.h"
#include "ui/model/loaded_world.h"
#include "ui/model/preferences.h"
#include "ui/model/sight_filter.h"
#include "ui/model/window.h"
#include "view/draw/camera.h"
#include "view/draw/plot.h"
#include "view/draw/text.h"
#include "view/fog_of_war.h"
#include "view/marks.h"
#include "view/view.h"

#include <stdio.h>

enum { NOTICE_SIZE = 512, PAN_DIRECTIONS = 4 };

static const double FASTEST_FIXED_SPEED = 32; /* past this it runs as fast as it goes */

static const char SPECIES_FOLDER[] = "species"; /* in the data folder */

typedef struct Game Game;

/* A part of the screen as it was last drawn. Any function may be NULL. */
typedef struct Hotspot Hotspot;
struct Hotspot {
    SDL_Rect rect;
    void (*press)(Game *game, const Hotspot *hotspot);
    int32_t index; /* the panel's own */
    bool slides;   /* `press` is called again at each move, until the button is let go */
    void (*scroll)(Game *game, int32_t notches);
    void (*click)(Game *game); /* in place of a `press` that has no use for the hotspot */
    const char *name; /* for the draw log, or NULL; it is read only as the hotspot is added */
};

/* Each has a row in control/tools.c. */
typedef enum {
    TOOL_LOOK,
    TOOL_DROP,
    TOOL_MOVE,
    TOOL_REMOVE,
    TOOL_ROCK,
    TOOL_WATER,
    TOOL_ERASE,
    TOOL_MISTER,
    TOOL_LAMP,
    TOOL_COUNT
} ToolId;

typedef struct Action Action;

typedef struct {
    const Action *items; /* in the order of the help screen and the toolbar */
    int32_t count;
} ActionTable;

typedef enum { DRAG_NONE, DRAG_PAN, DRAG_TOOL, DRAG_SLIDER } Drag;

enum { POINTER_REMOVED_RING = 256 };

typedef struct {
    Point at; /* screen pixels */
    bool is_inside;

    /* These are of the button that is down. */
    Drag drag;
    uint8_t button;
    Point pressed_at;
    bool has_dragged; /* farther than a click wobbles */
    bool uses_tool;
    bool has_acted;    /* the tool has given a command */
    BodyId pressed_on; /* the tool's own */
    Vector last_use;   /* world pixels */
    Hotspot slider;
    BodyId removed[POINTER_REMOVED_RING]; /* the latest, which frames may still show */
    int32_t removed_count;
} Pointer;

/* The mister or the lamp, from a press of the button until its release. */
typedef struct {
    CommandKind kind;
    bool is_held, is_running, has_acted;
    Point point; /* the last world pixel that it was held over */

    /* Of its last command. */
    Point sent_point;
    int64_t sent_tick;
    int32_t sent_ticks;
    double sent_at;
} DeviceHold;

/* The sliders for rain and light. */
typedef struct {
    int32_t row; /* that the keys move */
    bool uses_keys;
    int32_t sent_percent;
} WeatherControls;

/* It is drawn last, over all the panels. */
typedef struct {
    const char *label;         /* NULL for none */
    const char *detail, *keys; /* either may be NULL */
    SDL_Rect owner;
    Point side;       /* of the owner, as a unit offset */
    const char *note; /* under the detail; or NULL */
} Tooltip;

typedef struct {
    char text[NOTICE_SIZE];
    bool is_refusal;
    double until;
} Notice;

/* Something that went wrong with a save. It has a card, which stays until it is closed. */
typedef struct {
    const char *title; /* NULL for none */
    Error error;
} Failure;

typedef struct {
    SDL_Keycode code; /* as the table of actions would have it */
    bool has_control, is_repeat;
} Keystroke;

static inline bool keystroke_is_enter(Keystroke key) {
    return key.code == SDLK_RETURN || key.code == SDLK_KP_ENTER;
}

/* What covers the window, and takes all clicks. Only `name` and `draw` are required. */
typedef struct {
    const char *name;
    void (*draw)(Game *game);
    bool (*press_key)(Game *game, Keystroke key); /* false if it has no use for the key */
    void (*type)(Game *game, const char *text);
    void (*compose)(Game *game, const char *text); /* what an input method has so far */
    Message (*summarize)(const Game *game); /* for the small window; "" if it awaits an answer */
    bool passes_keys; /* otherwise only Esc, F11, F12 and Ctrl+Q work behind it */
    bool is_animated;
    bool awaits_job;    /* the main loop sleeps lightly */
    bool takes_secrets; /* so nothing that is typed goes in the journal */
    bool shows_notices; /* itself, since it may cover them */
} Dialog;

typedef enum { CHART_POPULATION, CHART_FATES, CHART_TRAITS, CHART_COUNT } ChartTab;

typedef enum { MIND_MEMORY, MIND_LOG, MIND_ORDERS, MIND_LIST_COUNT } MindList;

/* The ticks of a life that has been seen to end. */
typedef struct {
    bool is_known;
    int64_t birth, death;
} Lifespan;

/* An animal as it was last on record, and who can stand in for it once that record is pruned. */
typedef struct {
    Relative self;     /* its id is NOBODY until then */
    BodyId stand_in;   /* a descendant, or NOBODY */
    BodyId forebear;   /* the ancestor that it shares with its heir, unless that is its own */
    bool is_forgotten; /* by the world */
    Life origin;       /* the forgotten one that it stands in for; or all zeroes */
} Lineage;

/* What the inspector knows of the selected body. It outlasts the body. */
typedef struct {
    Body body; /* as last seen; its id is NOBODY until then */
    bool has_gone;
    bool is_from_news;    /* and so it may have gone before it was ever seen */
    bool is_from_link;    /* the same, for one that was picked from a family */
    int64_t last_alive;   /* the tick */
    bool has_noted_death; /* its lifespan has been noted since the last jump */
    Lifespan lifespan;    /* it outlasts a jump */
    char name[NAME_SIZE]; /* "" if it has none */
    Lineage lineage;
    Message detour; /* that a dead end led here; or "" */
    Condition condition;
    Story story;
    BreedingCheck breeding; /* held for long enough to be read */
    double breeding_until;  /* seconds */
    bool has_brain_report;
    BrainReport brain_report;
    int32_t scrolls[MIND_LIST_COUNT]; /* lines */
} InspectedBody;

/* A species in the palette. */
typedef struct {
    Species species;                      /* it holds the brain */
    int32_t in_world;                     /* its index there, or SPECIES_UNKNOWN */
    Path file;                            /* that it follows; or "" */
    char written_name[SPECIES_NAME_SIZE]; /* in the last file that it was read from; or "" */
    bool is_foreign;                      /* a visitor brought it, so it never follows a file */
} PaletteEntry;

typedef struct {
    Path file;
    Error error;
    char kept[SPECIES_NAME_SIZE]; /* the species that it gave when it last loaded; or "" */
} BrokenFile;

typedef struct {
    ARRAY(PaletteEntry)
    entries; /* but in a jar, the world's first species come first, in its order */
    ARRAY(BrokenFile) broken;
    int32_t species_known; /* of the world's */
    int64_t readings;      /* of files, so far */
    Watcher *watcher;
    Path awaited; /* the file whose species goes in hand */
    double opened;
    ARRAY(uint64_t)
    saved_files; /* a key for each species and the file that it followed when saved */
} SpeciesRegistry;

/* What holds a control down: a key by its scancode, or one of these. */
typedef int32_t InputId;
enum { NO_INPUT = SDL_SCANCODE_UNKNOWN, INPUT_POINTER = SDL_NUM_SCANCODES, INPUT_FIRST_BUTTON };

typedef enum {
    HELD_CONTROL_NORTH,
    HELD_CONTROL_WEST,
    HELD_CONTROL_SOUTH,
    HELD_CONTROL_EAST,
    HELD_CONTROL_SPRINT,
    HELD_CONTROL_EAT,
    HELD_CONTROL_ATTACK,
    HELD_CONTROL_COUNT
} HeldControl;

typedef struct {
    InputId inputs[HELD_CONTROL_COUNT];
    Point stick; /* as a push */

    bool is_synced; /* the world has what was last sent, which follows */
    uint32_t sent_controls;
    Point sent_push, goal;
    double sent_at;
} PlayerInput;

/* The animal that the player is, as of the last frame. */
typedef struct {
    BodyId id;
    bool is_alive;
    int32_t wounds;
    int64_t tick;
    double dying_until;
    bool awaits_play; /* no time has passed since the player stepped in */
} Possession;

/* The controller that was last used. */
typedef struct {
    SDL_JoystickID id;
    int16_t axes[SDL_CONTROLLER_AXIS_MAX];
    uint32_t buttons;      /* a bit for each that is down */
    InputId pointer_input; /* that holds the pointer's button down */
    bool is_in_use;        /* more lately than the keys and the mouse */
} Gamepad;

/* News that is scrolled holds still, since what is being read would soon leave the frame's ring. */
typedef struct {
    int32_t rows;
    Feed held;       /* as it was when the scrolling began */
    int64_t jumps;   /* the frame's, then */
    int32_t species; /* the same */
    double until;    /* seconds, for which a fast world's news holds still too */
} FeedScroll;

/* What a jar's label last said of its health. */
typedef struct {
    Message text;
    JarState state;
    int64_t results; /* the frame's count of them then, since the player's acts show at once */
    double until;    /* seconds */
} HealthLine;

typedef enum { LATEST_WEATHER, LATEST_CHRONICLE, LATEST_NEWS, LATEST_IDEA } LatestKind;

/* The label's other line. */
typedef struct {
    LatestKind kind;
    Message text;
    int32_t index; /* of news, its slot in the feed; of an idea, the species in the palette */
} Latest;

typedef enum { TAG_NONE, TAG_PIN, TAG_NAME } TagKind;

/* What a named animal wore when it was last drawn. */
typedef struct {
    BodyId id;
    TagKind kind;
    double plain_until; /* seconds: having lost its tag or pin, it gets no more until then */
} WornTag;

typedef struct {
    int32_t count;
    WornTag items[MOST_NAMES]; /* by id */
} WornTags;

typedef struct SaveJob SaveJob;
typedef struct FamilyTree FamilyTree;
typedef struct Renaming Renaming;
typedef struct WorldNaming WorldNaming;
typedef struct ChronicleView ChronicleView;
typedef struct FieldGuide FieldGuide;
typedef struct WatchMode WatchMode;
typedef struct CatchUp CatchUp;
typedef struct WorldLink WorldLink;
typedef struct RoomView RoomView;

/* Where else the world is to be had, and as it is there: in the file that it was opened from or
 * last saved to, or from its scenario. */
typedef struct {
    Path file; /* "" for a scenario */
    uint64_t stamp;
    SaveDigest digest;
    bool is_superseded; /* it is an autosave, which the next save replaces */
    bool is_outdated;   /* the digest has what --add did, or --set did to a save, and the copy does
                           not */
} OtherCopy;

/* The state that was last opened or saved. It keeps its revision however often it is saved. */
typedef struct {
    SaveDigest digest;
    int64_t number; /* 0 for none */
} Revision;

typedef struct {
    Path file;      /* that Save writes to, or "" */
    uint64_t stamp; /* of that file, as this game last knew it */
    int32_t files_due;
    const SaveJob *last_due; /* of those, while there are any */
    OtherCopy other;
    Revision revision;
    Path autosave;           /* of this world since it was opened, or "" */
    uint64_t autosaved;      /* a key for the state that was last autosaved */
    double due;              /* the next autosave */
    Error autosave_error;    /* of the last one, or "" */
    SaveIdentity identity;   /* with the highest revision that is known */
    int64_t due_tick;        /* that a jar is catching up to, or 0 */
    bool is_older_copy;      /* of a world that has a later save, until this one is saved */
    bool is_paused_to_leave; /* and not by the player */
    bool has_autosaved_last; /* since it was opened, or saved to a file */
    bool has_autosaved;
    bool has_told_of_size; /* of the autosaves' folder */
    bool has_lost_window;
    BackgroundJob *job;
    ARRAY(SaveJob *) waiting;
} Saver;

typedef struct {
    int64_t jumps;     /* asked for */
    double started_at; /* when it last left a frame that had arrived */
    int64_t jumps_seen, failures_seen;
    bool has_settled;   /* since the last jump */
    bool was_playing;   /* when it left the present */
    int64_t pause_tick; /* at the end of a rerun, or 0 */

    /* The chart's timeline as it was last drawn, and its handle while that is dragged. */
    int32_t track_width; /* pixels */
    int64_t track_ticks;
    int64_t grabbed, sought;
} TimeTravel;

typedef enum { SKIP_TO_MORNING, SKIP_TO_SEASON, SKIP_TO_NEWS, SKIP_KINDS } SkipKind;

typedef struct {
    bool is_under_way;
    SkipKind kind;
    Pace pace; /* the player's, to go back to */
    int64_t first_tick;
    Destination destination;
    double began; /* seconds */
} Skip;

/* All that belongs to one world, and starts afresh with the next. */
typedef struct {
    World *world; /* the runner's, while there is one */
    Runner *runner;
    WorldLink *link;
    OwnedOptions setup; /* to play it again */
    TimeTravel time_travel;
    Skip skip;
    Saver saver;
    char name[SCENARIO_NAME_SIZE];
    SpeciesRegistry registry;
    int32_t palette_scroll;   /* lines */
    int32_t palette_reveals;  /* an entry to scroll to when it is next drawn, from 1; or 0 */
    bool is_palette_unfolded; /* by the player, in a window too narrow for it */
    char to_remove[SPECIES_NAME_SIZE]; /* the species that the dialog asks about */
    int64_t command_results_read;
    int32_t scoreboard_height; /* points */
    bool hides_steering;       /* in a race, in place of the preference */
    bool shows_dock;           /* the same, in a race, a jar or a contest */
    bool is_contest;           /* with several entrants */
    bool hides_leaderboard;
    int64_t end_tick; /* at which it pauses, as a match does; or 0 */
    bool has_ended;
    int32_t leaderboard_scroll; /* rows */
    bool is_from_save, is_endless, is_jar;
    bool is_backdrop;         /* to the Continue card */
    ChallengeState challenge; /* as last told to the player */

    ToolId tool;
    DeviceHold device_hold;
    WeatherControls weather_controls;
    int32_t held; /* the species for TOOL_DROP: an index in the palette */
    BodyId selected, carried;
    BodyId lit; /* the animal whose descendants are lit up */
    Lineage lit_lineage;
    WornTags worn_tags;
    InspectedBody inspected;
    ARRAY(uint64_t) dismissed_faults;
    Camera view_before_mini; /* all zeroes if it was of the whole world */
    bool shows_mind;         /* the inspector */
    bool shows_family;       /* the same, unless it shows the mind */
    bool awaits_visit;       /* to a lit descendant, until a frame has them */
    bool awaits_framing;     /* of the lit descendants, likewise */
    bool follows;            /* the camera, the selected body */
    bool is_watching;        /* in watch mode */
    bool is_paused_by_fault; /* by a reloaded brain that failed */
    bool seeks_next;         /* of the world's species `sought`, until a frame has it */
    int32_t sought;
    int64_t fault_pauses_read, stalls_read;
    Point observer; /* the chunk, as last noted in the journal */

    Possession possession;
    PlayerInput player_input;
    SightFilter sight_filter;
    FogOfWar fog;

    int32_t pointed_species; /* the world's, whose row in the palette it is; or -1 */
    ChartTab chart_tab;
    int32_t charted; /* the species of the tabs that show one */
    FeedScroll feed_scroll;
    HealthLine health_line;
    Latest latest;
    double latest_until; /* seconds, for which a fast world keeps that line */
    Plot chart, minimap;
    ChronicleView *chronicle_view; /* NULL until it is needed; it owns no pointer */
    FamilyTree *family_tree;       /* the same */
    Renaming *renaming;            /* the same */
    WorldNaming *naming;           /* the same */
    FieldGuide *field_guide;       /* NULL until it is needed */
    WatchMode *watch_mode;         /* the same */
    CatchUp *catch_up;             /* the same */
    RoomView *room_view;           /* the same */
} ActiveWorld;

typedef struct PerfMeter PerfMeter;
typedef struct Menu Menu;
typedef struct Designer Designer;
typedef struct SaveAs SaveAs;
typedef struct LinkForm LinkForm;
typedef struct SaveBrowser SaveBrowser;
typedef struct WorldLoader WorldLoader;
typedef struct ContinueCard ContinueCard;
typedef struct Sound Sound;
typedef struct ClipRecorder ClipRecorder;
typedef struct PanelFade PanelFade;
typedef struct ChallengeList ChallengeList;

struct Game {
    const char *assets;
    int32_t threads;
    FILE *journal, *draw_log; /* either may be NULL */
    const char *drawing;      /* the name of the panel or dialog that is being drawn */
    ActionTable actions;
    SpeciesList stock;
    PathList added_files; /* species files that were dropped or added, for every world's palette */
    Preferences preferences;

    Window window;
    View *view;
    Text *text;
    double text_scale;
    ARRAY(Hotspot) hotspots; /* later ones lie on top */

    ActiveWorld active;
    const Frame *frame; /* as the player may see it */
    Pace pace;

    Camera camera, goal; /* the one glides to the other */
    Pointer pointer;
    Gamepad gamepad;
    SDL_Scancode pan_keys[PAN_DIRECTIONS]; /* that began a pan each way */
    int32_t brush;                         /* cells from its middle to its edge */
    Notice notice;
    Failure failure;
    Error fatal_error; /* that ended the game, or "" */
    Tooltip tooltip;
    Message tooltip_label; /* for one that has to be put together */
    Message tooltip_keys, tooltip_note;
    int32_t help_tab, help_shortcut;
    const Dialog *dialog;       /* that is open, or NULL */
    const Dialog *dialog_drawn; /* that the hotspots belong to */
    double verdict_time;        /* when a challenge ended */
    PerfMeter *perf_meter;      /* NULL unless it is shown */
    Menu *menu;
    Designer *designer;          /* NULL until it is first opened */
    SaveAs *save_as;             /* the same */
    LinkForm *link_form;         /* the same */
    SaveBrowser *browser;        /* NULL unless it is in use */
    WorldLoader *loader;         /* the same */
    ContinueCard *continue_card; /* the same */
    Sound *sound;
    ClipRecorder *clip_recorder;
    PanelFade *panel_fade;
    ChallengeList *challenge_list;

    double now, last_drawn; /* seconds */
    bool is_fitted;         /* the camera, to the whole world, and not moved since */
    bool is_key_consumed;   /* the key that is down was a shortcut, and is not to be typed */
    bool is_quit_by_player; /* and not by a signal */
    bool wants_screenshot;
    bool is_animating; /* the last frame drawn was not at rest */
    bool needs_drawing, is_minimized, is_unfocused, is_over;
};

/* Screen pixels for a length of the layout. */
static inline int32_t game_pixels(const Game *game, double points) {
    return (int32_t)(points * game->window.scale + 0.5);
}

static inline Moment game_moment(const Game *game) {
    return (Moment){game->frame, &game->camera, pacer_progress(&game->frame->pacer, game->now), 0};
}

static inline Marker game_marker(const Game *game, const Moment *moment) {
    return (Marker){&game->view->sprites, game->text, moment, game->window.scale, {0, 0}};
}

static inline bool game_is_creature(const Game *game) {
    return game->frame->avatar.is_alive;
}

static inline bool game_hides_panels(const Game *game) {
    return game->active.is_watching || game->window.is_mini;
}

/* Whether the player is at something that a window without panels cannot show. */
static inline bool game_needs_panels(const Game *game) {
    return game->active.tool != TOOL_LOOK || game->active.selected != NOBODY ||
           game_is_creature(game);
}

static inline bool game_is_race(const Game *game) {
    return game->active.scoreboard_height > 0;
}

static inline bool game_shows_grid(const Game *game) {
    return game->preferences.shows_grid && !game->active.is_watching;
}

/* A race has a switch of its own, since it is there to show them. */
static inline bool game_shows_steering(const Game *game) {
    return game_is_race(game) ? !game->active.hides_steering : game->preferences.shows_steering;
}

/* A race, a jar and a contest need the room, and so start without the dock. */
static inline bool game_has_own_dock_switch(const Game *game) {
    return game_is_race(game) || game->active.is_jar || game->active.is_contest;
}

static inline bool game_shows_leaderboard(const Game *game) {
    return game->active.is_contest && !game->active.hides_leaderboard && !game->window.is_mini;
}

static inline bool game_shows_moisture(const Game *game) {
    return game->preferences.shows_moisture && game->frame->rules.moisture;
}

static inline void game_set_pace(Game *game, bool paused, double speed) {
    game->pace = (Pace){paused, speed};
    game->active.time_travel.pause_tick = 0;
    runner_set_pace(game->active.runner, game->pace, game->active.end_tick);
}

static inline void game_set_paused(Game *game, bool paused) {
    game_set_pace(game, paused, game->pace.speed);
}

static inline void game_submit(const Game *game, Command command) {
    runner_submit(game->active.runner, &command);
}

/* Sets the world's name, and the window's title. */
void game_rename(Game *game, const char *name);
void game_take_tool(Game *game, ToolId tool);

const Dialog *game_dialog(const Game *game); /* with none open, a blank that passes all keys */
const Species *game_held_species(const Game *game); /* NULL unless one is in hand */

bool game_is_in_past(const Game *game);
bool game_has_arrived(const Game *game);  /* at the end of every time jump that was asked for */
bool game_is_jump_slow(const Game *game); /* enough for the player to wonder */

/* Whether a creature's keys and buttons come before the others. They do for a moment after its
 * death, when the player may still be pressing them. */
bool game_has_creature_controls(const Game *game);

/* Whether the world is only a backdrop to the Continue card, and so must not be autosaved. */
bool game_is_backdrop(const Game *game);

/* An analog stick, and the few pushes that stand for all its positions. From SDL's two axes: (0, 0)
 * within the round dead zone, and from there up to a length of 1. */
Vector stick_tilt(int16_t x, int16_t y);

/* One of sixteen directions, at half or all of COMMAND_FULL_PUSH; or (0, 0). It keeps to the push
 * that it gave `before` until the tilt is clearly another, so a shaky thumb changes nothing. */
Point stick_push(Vector tilt, Point before);

#endif
