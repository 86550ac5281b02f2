/* What the player is shown as an animal: its controls in the inspector, and marks in the world. */
#include "ui/control/possession.h"
#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"
#include "ui/panels/panels.h"
#include "view/overlay.h"

#include <math.h>

static const Color FOOD = 0xffb4f08c;
static const Color FOE = 0xffff8c78;

typedef struct {
    const char *action, *label;
    ActionPreview preview;
    bool is_on;
} Row;

static void draw_row(Game *game, Point corner, const Row *row, bool is_button) {
    enum { EDGE = 6, LABEL = 62 };
    const char *action = row->action;
    const SDL_Rect box =
        widget_rect(game, corner, EDGE, 0, INSPECTOR_WIDTH - 2 * EDGE, PLAYER_HUD_ROW);
    if (is_button && widget_hotspot(game, widget_action_hotspot(game, box, action))) {
        widget_round_rect(game, box, 6, HOVER);
    }
    if (row->is_on) {
        widget_round_rect(game, rect_inset(box, 1), 6, SELECTION);
    }
    const bool is_possible = row->preview.is_possible;
    SDL_Rect words =
        widget_rect(game, corner, PADDING, 0, INSPECTOR_WIDTH - 2 * PADDING, PLAYER_HUD_ROW);
    words.w -=
        widget_key(game, words.x + words.w, rect_center(words).y, action_prompt(game, action).text);
    widget_text(game, (Pen){STYLE_STRONG, is_possible ? INK : FAINT_INK, ALIGN_LEFT}, words,
                row->label);
    words.x += game_pixels(game, LABEL);
    words.w -= game_pixels(game, LABEL);
    widget_text(game, (Pen){STYLE_SMALL, is_possible && is_button ? ACCENT : FAINT_INK, ALIGN_LEFT},
                words, row->preview.detail.text);
}

void player_hud_draw_controls(Game *game, Point corner) {
    enum { FIRST_BUTTON = 2 };
    const Frame *frame = game->frame;
    const ControlInput *input = &frame->avatar.input;
    const Body *self = &frame->avatar.targets.bodies[0];
    const uint32_t controls = control_input_controls(input);
    const bool eats = self->activity == ACTIVITY_GRAZING || self->activity == ACTIVITY_FEEDING;
    /* Translators: it stands beside the keys for walking. */
    const char *or_click = game->gamepad.is_in_use ? "" : _("or click");
    const bool is_drowsy = game->active.inspected.condition.is_drowsy;
    const ActionPreview sprint = {
        !is_drowsy, message_format(is_drowsy ? _("drowsy: half speed") : _("burns energy fast"))};
    const Row rows[] = {
        {"walk", _("Walk"), {true, message_format("%s", or_click)}, false},
        {"sprint", _("Sprint"), sprint, controls & CONTROL_SPRINT},
        {"eat", _("Eat"), possession_preview(frame, PLAYER_ACTION_EAT),
         eats || (controls & CONTROL_EAT)},
        {"attack", _("Attack"), possession_preview(frame, PLAYER_ACTION_ATTACK),
         self->activity == ACTIVITY_ATTACKING || (controls & CONTROL_ATTACK)},
        {"breed", _("Breed"), possession_preview(frame, PLAYER_ACTION_BREED),
         self->incubation != INCUBATION_NONE || (controls & CONTROL_BREED)},
        {"crouch", _("Crouch"), possession_preview(frame, PLAYER_ACTION_CROUCH), input->crouches},
    };
    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        draw_row(game, (Point){corner.x, corner.y + game_pixels(game, i * PLAYER_HUD_ROW)},
                 &rows[i], i >= FIRST_BUTTON);
    }
}

static void tag(Game *game, const Moment *moment, const Body *body, const char *text, Color color) {
    const Marker marker = game_marker(game, moment);
    const SDL_Rect square = overlay_square(moment, body);
    mark_draw_tag(&marker, (Point){rect_center(square).x, square.y}, 0, text, color);
}

static void bracket(Game *game, const Moment *moment, const Body *body, Color color) {
    overlay_draw_brackets(game->window.renderer, overlay_square(moment, body), game_pixels(game, 2),
                          color);
}

static void mark_target(Game *game, const Moment *moment, TargetCheck check, const char *action,
                        Color color) {
    const PlayerTargets *targets = &game->frame->avatar.targets;
    const Body *target = player_targets_find(targets, check.target);
    const bool is_under_way = targets->travels && targets->quarry != NOBODY;
    if (target != NULL && check.refusal == ACCEPTED && !is_under_way) {
        tag(game, moment, target, action_prompt(game, action).text, color);
    }
}

static void mark_goal(Game *game, const Moment *moment, const PlayerTargets *targets) {
    const Body *quarry = player_targets_find(targets, targets->quarry);
    if (quarry != NULL) {
        bracket(game, moment, quarry, body_is_living_animal(quarry) ? FOE : FOOD);
    } else {
        sprites_draw_symbol(&game->view->sprites, SYMBOL_TARGET,
                            camera_to_screen(moment->camera, vector_of(targets->goal)),
                            game_pixels(game, 22), ACCENT);
    }
}

/* It answers the key at once, though the step has to wait for the tick. */
static void mark_push(Game *game, Point center, int32_t size, Point push) {
    const double angle = atan2(push.y, push.x);
    const Point tip = vector_floor((Vector){0.66 * size * cos(angle), 0.66 * size * sin(angle)});
    const Rendition arrow = {
        .frame = SYMBOL_PLAY, .size = game_pixels(game, 16), .angle = angle, .color = ACCENT};
    sprites_draw(&game->view->sprites, SHEET_SYMBOLS, arrow, point_add(center, tip), 0.9);
}

/* Just below the bar of its wounds. */
static void mark_energy(Game *game, Point center, int32_t size, const Body *self) {
    const int32_t height = int_max(2, size / 18);
    SDL_Rect bar = {center.x - size / 3, center.y + size / 2 + height + 1, size * 2 / 3, height};
    paint_fill(game->window.renderer, rect_inset(bar, -1), WELL);
    bar.w = (int32_t)ceil(bar.w * self->energy / body_store(self));
    paint_fill(game->window.renderer, bar, body_is_fed(self) ? ACCENT : ALARM_INK);
}

void player_hud_draw_marks(Game *game, const Moment *moment) {
    const Avatar *avatar = &game->frame->avatar;
    const PlayerTargets *targets = &avatar->targets;
    if (possession_has_heir(game)) {
        bracket(game, moment, &avatar->heir, FOOD);
        tag(game, moment, &avatar->heir, action_prompt(game, "possess").text, FOOD);
    }
    if (!avatar->is_alive) {
        return;
    }
    const Body *self = &targets->bodies[0];
    const Point center = camera_to_screen(moment->camera, creature_place(moment, self));
    const int32_t size = creature_size(moment->camera, self);
    if (targets->travels) {
        mark_goal(game, moment, targets);
    }
    mark_target(game, moment, targets->eat, "eat", FOOD);
    mark_target(game, moment, targets->attack, "attack", FOE);
    sprites_draw_symbol(&game->view->sprites, SYMBOL_WAVE, center, size * 6 / 5,
                        color_with_alpha(ACCENT, 0.3));
    mark_energy(game, center, size, self);
    if (game->active.inspected.condition.is_drowsy && self->activity != ACTIVITY_SLEEPING) {
        tag(game, moment, self, _("drowsy"), PAST_INK);
    }
    if ((control_input_controls(&avatar->input) & CONTROL_WALK) &&
        point_extent(avatar->input.push) > 0) {
        mark_push(game, center, size, avatar->input.push);
    }
}
