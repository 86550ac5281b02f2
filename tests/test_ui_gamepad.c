/* The whole game under SDL's virtual joystick, and the parts of possession that need no
 * window. */
#include "base/text_file.h"
#include "support/dummy_window.h"
#include "support/scratch.h"
#include "support/stage.h"
#include "ui/model/game.h"
#include "ui/model/sight_filter.h"

#include <SDL.h>
#include <math.h>
#include <string.h>

static Path assets;

static Vector tilt_at(double degrees, double travel) {
    return stick_tilt((int16_t)(INT16_MAX * travel * cos(degrees * M_PI / 180)),
                      (int16_t)(INT16_MAX * travel * sin(degrees * M_PI / 180)));
}

TEST(a_stick_has_a_round_dead_zone_and_two_strengths) {
    const Point none = {0, 0};
    assert_point(stick_push(tilt_at(45, 0.21), (Point){16, 0}), 0, 0);
    assert_point(stick_push(tilt_at(90, 0.4), none), 0, 8);
    assert_point(stick_push(tilt_at(180, 1), none), -16, 0);
    assert_point(stick_push(stick_tilt(INT16_MIN, INT16_MIN), none), -11, -11);
}

TEST(a_shaky_circle_changes_the_push_once_for_each_direction) {
    static const double TRAVELS[] = {0.3, 0.6, 0.97};
    for (int32_t i = 0; i < COUNT_OF(TRAVELS); i++) {
        Point push = stick_push(tilt_at(0, TRAVELS[i]), (Point){0, 0});
        int32_t changes = 0;
        for (int32_t step = 0; step <= 3600; step++) {
            const double shake = step % 2 == 0 ? 1 : -1;
            const Point next =
                stick_push(tilt_at(step / 10.0 + 4 * shake, TRAVELS[i] + 0.025 * shake), push);
            changes += !point_equal(next, push);
            push = next;
        }
        assert_int_equal(changes, 16);
    }
}

TEST(a_frame_keeps_nothing_of_what_the_animal_cannot_see) {
    static Frame whole;
    static SightFilter sight_filter;
    Stage *stage = stage_open(1024);
    const BodyId me = stage_put(stage, 200, 200, HERBIVORE());
    const BodyId near = stage_put(stage, 250, 200, CARNIVORE());
    const BodyId far = stage_put(stage, 400, 200, CARNIVORE());
    const Request request = {.area = {{0, 0}, {1023, 1023}},
                             .selected = far,
                             .wants_steering = true,
                             .wants_insight = true,
                             .wants_minimap = true};
    frame_capture(&whole, stage->world, &request);
    assert_ptr_equal(sight_filter_apply(&sight_filter, &whole), &whole);

    world_apply(stage->world, &(Command){COMMAND_TAKE_OVER, .body = me});
    frame_capture(&whole, stage->world, &request);
    ARRAY_PUSH(&whole.effects, (WorldEvent){0, WORLD_EVENT_BLOW, {400, 200}, .body = far});
    ARRAY_PUSH(&whole.effects, (WorldEvent){0, WORLD_EVENT_BLOW, {250, 200}, .body = near});
    ARRAY_PUSH(&whole.teleporters, (Teleport){.center = {200, 400}});
    ARRAY_PUSH(&whole.teleporters, (Teleport){.center = {200, 260}});
    const Frame *seen = sight_filter_apply(&sight_filter, &whole);
    assert_true(seen->bodies.count == 2 && seen->bodies.items[1].id == near);
    assert_true(seen->effects.count == 1 && seen->effects.items[0].body == near);
    assert_true(seen->teleporters.count == 1 && seen->teleporters.items[0].center.y == 260);
    assert_true(seen->minimap.count == 2 && seen->marks.count == 0);
    assert_false(seen->has_selection || seen->has_insight || seen->has_brain_report);
    sight_filter_destroy(&sight_filter);
    frame_destroy(&whole);
    stage_close(stage);
}

/* It plays on a thread of its own, where no assertion may fail. */
typedef struct {
    SDL_Joystick *joystick;
    size_t read;        /* bytes of the journal */
    char line[256];     /* that was last awaited */
    const char *missed; /* the first thing that it waited for in vain, or NULL */
} Player;

static void await(Player *player, const char *words) {
    for (int waited = 0; player->missed == NULL; waited++) {
        char *journal = text_file_read("journal", 1, &(Error){0});
        const char *found = journal != NULL ? strstr(journal + player->read, words) : NULL;
        const char *end = found != NULL ? strchr(found, '\n') : NULL;
        if (end != NULL) {
            player->read = (size_t)(end - journal);
            snprintf(player->line, sizeof player->line, "%.*s", (int)(end - found), found);
        }
        free(journal);
        if (end != NULL) {
            return;
        }
        player->missed = waited == 6000 ? words : NULL;
        SDL_Delay(5);
    }
}

static double figure(const Player *player, const char *name) {
    const char *found = strstr(player->line, name);
    return found != NULL ? strtod(found + strlen(name), NULL) : NAN;
}

static void require(Player *player, bool holds, const char *what) {
    player->missed = player->missed == NULL && !holds ? what : player->missed;
}

/* Updating here turns each change into an event, however slowly the game polls. */
static void set_button(Player *player, SDL_GameControllerButton button, bool is_down) {
    SDL_JoystickSetVirtualButton(player->joystick, button, is_down);
    SDL_JoystickUpdate();
}

static void set_axis(Player *player, SDL_GameControllerAxis axis, int16_t value) {
    SDL_JoystickSetVirtualAxis(player->joystick, axis, value);
    SDL_JoystickUpdate();
}

#define PRESS(player, button, words) press(player, SDL_CONTROLLER_BUTTON_##button, words)
#define TILT(player, axis, value) set_axis(player, SDL_CONTROLLER_AXIS_##axis, value)

static void press(Player *player, SDL_GameControllerButton button, const char *words) {
    set_button(player, button, true);
    set_button(player, button, false);
    await(player, words);
}

static void plug_in(Player *player) {
    const int device =
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, 15, 0);
    player->joystick = SDL_JoystickOpen(device);
    await(player, "plugged ");
    SDL_JoystickUpdate();
}

static void unplug(Player *player) {
    for (int device = SDL_NumJoysticks() - 1; device >= 0; device--) {
        if (SDL_JoystickIsVirtual(device)) {
            SDL_JoystickDetachVirtual(device);
        }
    }
    SDL_JoystickClose(player->joystick);
    await(player, "unplugged ");
}

/* Holds a stick until a figure of the camera has grown. Any action reports it. */
static void move_camera(Player *player, SDL_GameControllerAxis axis, int16_t value,
                        const char *name) {
    PRESS(player, DPAD_RIGHT, "faster ");
    const double before = figure(player, name);
    set_axis(player, axis, value);
    for (int tries = 0; tries < 1000 && figure(player, name) <= before; tries++) {
        PRESS(player, DPAD_RIGHT, "faster ");
    }
    set_axis(player, axis, 0);
    require(player, figure(player, name) > before, name);
}

static void drop_and_pick(Player *player) {
    move_camera(player, SDL_CONTROLLER_AXIS_RIGHTY, INT16_MIN, " zoom=");
    move_camera(player, SDL_CONTROLLER_AXIS_LEFTX, 16000, " x=");
    PRESS(player, RIGHTSHOULDER, "held=1 ");
    PRESS(player, A, "added tick=0 count=1 ");
    PRESS(player, B, "held=0 ");
    TILT(player, TRIGGERRIGHT, INT16_MAX);
    await(player, "device ");
    TILT(player, TRIGGERRIGHT, INT16_MIN);
    PRESS(player, A, "misted tick=0 ");
    PRESS(player, X, "move ");
    set_button(player, SDL_CONTROLLER_BUTTON_A, true);
    await(player, "press ");
    move_camera(player, SDL_CONTROLLER_AXIS_LEFTY, 16000, " y=");
    set_button(player, SDL_CONTROLLER_BUTTON_A, false);
    await(player, "moved tick=0 count=1 ");
    PRESS(player, B, "put_back ");
    PRESS(player, A, "select ");
    require(player, figure(player, "selected=") == 1, "a selection");
    PRESS(player, BACK, "possessed ");
}

static void steer(Player *player) {
    TILT(player, LEFTY, 5000);
    TILT(player, LEFTY, 0);
    TILT(player, LEFTX, INT16_MAX);
    await(player, "steered ");
    require(player, strstr(player->line, "controls=1 push=16,0") != NULL, "a dead zone");
    TILT(player, TRIGGERRIGHT, INT16_MAX);
    await(player, "controls=3 push=16,0");
    TILT(player, TRIGGERRIGHT, INT16_MIN);
    TILT(player, LEFTX, 0);
    await(player, "controls=0 push=0,0");
    PRESS(player, A, "controls=4 ");
    PRESS(player, X, "controls=8 ");
    PRESS(player, B, "controls=64 ");
    PRESS(player, Y, "not for another ");
}

/* Only the last push branches. */
static void rewind_with_the_stick_held(Player *player) {
    TILT(player, LEFTX, INT16_MIN);
    PRESS(player, START, "pause ");
    for (int tries = 0; tries < 1000 && !(figure(player, "tick=") > 0); tries++) {
        PRESS(player, A, "cannot ");
    }
    PRESS(player, DPAD_DOWN, "arrived tick=0 ");
    TILT(player, LEFTY, INT16_MIN);
    TILT(player, LEFTX, 0);
    TILT(player, LEFTY, 0);
    TILT(player, LEFTY, INT16_MAX);
    await(player, "steered tick=0 ");
    require(player, strstr(player->line, "push=0,16") != NULL, "a quiet past");
    await(player, "branched ");
}

static void choose_in_help(Player *player, int32_t place, const char *words) {
    PRESS(player, Y, "help ");
    for (int32_t i = 0; i < place; i++) {
        PRESS(player, DPAD_RIGHT, "");
    }
    PRESS(player, A, words);
}

static void go_through_the_help(Player *player) {
    choose_in_help(player, 0, "watch ");
    PRESS(player, B, "watch_ended ");
    choose_in_help(player, 0, "watch ");
    choose_in_help(player, 1, "watch_ended ");
    await(player, "menu ");
    PRESS(player, B, "put_back ");
    choose_in_help(player, 2, "listed ");
    PRESS(player, B, "put_back ");
    choose_in_help(player, 3, "challenges ");
    PRESS(player, A, "\nopen ");
    PRESS(player, A, "");
    PRESS(player, START, "pause "); /* which a briefing would have swallowed */
}

static int play(void *argument) {
    Player *player = argument;
    await(player, "open ");
    plug_in(player);
    drop_and_pick(player);
    steer(player);
    rewind_with_the_stick_held(player);
    PRESS(player, START, "paused=0 ");
    unplug(player);
    require(player, figure(player, "paused=") == 1, "a pause on unplugging");
    await(player, "controls=0 push=0,0");
    plug_in(player);
    PRESS(player, BACK, "unpossessed ");
    go_through_the_help(player);
    unplug(player);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return 0;
}

TEST(a_controller_comes_and_goes_and_plays_the_game) {
    scratch_write("world.lua", "return { width = 512, height = 512, wrap = true,"
                               "  populate = { { species = 'beetle', count = 0 } } }");
    setenv(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1", 1); /* a dummy window has no focus */
    Player player = {0};
    dummy_window_play(&(WorldOptions){.assets = assets.text, .scenario = "world.lua"}, true, play,
                      &player);
    if (player.missed != NULL) {
        fail_msg("missed \"%s\" after \"%s\"", player.missed, player.line);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stick_has_a_round_dead_zone_and_two_strengths),
        cmocka_unit_test(a_shaky_circle_changes_the_push_once_for_each_direction),
        cmocka_unit_test(a_frame_keeps_nothing_of_what_the_animal_cannot_see),
        cmocka_unit_test(a_controller_comes_and_goes_and_plays_the_game),
    };
    assets = path_resolve("assets");
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
