#include "ui/link/link_form.h"

#include "base/draft.h"
#include "base/utf8.h"
#include "link/broker.h"
#include "ui/kit/lines.h"
#include "ui/kit/name_trim.h"
#include "ui/kit/text_field.h"
#include "ui/kit/widgets.h"
#include "ui/link/world_link.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"

/* All in points. It fits the smallest window. */
enum { WIDTH = 580, HEIGHT = 380, EDGE = 24, INNER = WIDTH - 2 * EDGE, LABEL = 144, TOP = 48 };
enum { FIELDS_TOP = 76, PITCH = 38, BUTTON_WIDTH = 110 };

static const char FILE_NAME[] = "link.txt"; /* a line for each field that is remembered */

typedef enum { ROW_ADDRESS, ROW_NAME, ROW_PASSWORD, ROW_CERTIFICATE, ROW_COUNT } Row;

static const struct {
    const char *name, *label, *hint;
    size_t size;
} ROWS[ROW_COUNT] = {
    {"address", N_("Address"), N_("mqtt://HOST:PORT/ROOM"), TEXT_FIELD_SIZE},
    {"name", N_("This world's name"), NULL, PACKET_NAME_SIZE},
    {"password", N_("Password"), N_("Only if the address has a login. It is never kept."),
     PASSWORD_SIZE},
    {"certificate", N_("Certificate file"), N_("Only if you were given one. You can drop it here."),
     TEXT_FIELD_SIZE},
};

struct LinkForm {
    TextField fields[ROW_COUNT]; /* with no name, the world goes by its own */
    Row focus;
    Error error;
    bool is_requested;
};

static void fill(LinkForm *form, Row row, const char *text) {
    TextField *field = &form->fields[row];
    *field = (TextField){.size = ROWS[row].size,
                         .privacy = row == ROW_PASSWORD ? FIELD_MASKED : FIELD_OPEN};
    text_field_type(field, text);
    field->is_selected = true;
}

static void recall(LinkForm *form) {
    FileBytes file;
    const bool is_read = file_bytes_read(&file, player_file(FILE_NAME).text, 1, &(Error){0});
    const char *line = is_read ? file.bytes : "";
    for (Row row = 0; row < ROW_COUNT; row++) {
        const size_t length = row != ROW_PASSWORD ? strcspn(line, "\n") : 0;
        fill(form, row, message_format("%.*s", (int)length, line).text);
        line += length + (row != ROW_PASSWORD && line[length] == '\n');
    }
    free(file.bytes);
}

static void write_fields(FILE *file, const void *context) {
    const LinkForm *form = context;
    for (Row row = 0; row < ROW_COUNT; row++) {
        if (row != ROW_PASSWORD) {
            fprintf(file, "%s\n", form->fields[row].text);
        }
    }
}

static void remember(const LinkForm *form) {
    const Path target = player_file(FILE_NAME);
    if (target.text[0] != '\0') {
        file_replace(target.text, write_fields, form, &(Error){0});
    }
}

static LinkForm *form_of(Game *game) {
    if (game->link_form == NULL) {
        game->link_form = memory_allocate(1, sizeof *game->link_form);
        recall(game->link_form);
    }
    return game->link_form;
}

static void focus(LinkForm *form, Row row) {
    form->fields[form->focus].composition[0] = '\0';
    form->focus = row;
    form->fields[row].is_selected = true;
}

void link_form_open(Game *game) {
    LinkForm *form = form_of(game);
    LinkAddress address;
    const bool has_login =
        link_address_parse(form->fields[ROW_ADDRESS].text, &address, &(Error){0}) &&
        address.login[0] != '\0';
    focus(form, has_login ? ROW_PASSWORD : ROW_ADDRESS);
    error_set(&form->error, "%s", world_link_last_problem(game));
    game->dialog = &LINK_FORM_DIALOG;
}

void link_form_destroy(LinkForm *form) {
    free(form);
}

void link_form_take_certificate(Game *game, const char *path) {
    fill(game->link_form, ROW_CERTIFICATE, path);
}

/* A ~ stands for the home folder, as it does wherever the game shows a path. */
static Path certificate_path(const LinkForm *form) {
    Path path;
    name_trim(path.text, sizeof path.text, form->fields[ROW_CERTIFICATE].text);
    const char *home = SDL_getenv("HOME");
    return home != NULL && strncmp(path.text, "~/", 2) == 0 ? path_join(home, path.text + 2) : path;
}

static bool link_world(Game *game, LinkForm *form, Error *error) {
    LinkSettings settings = {.password = form->fields[ROW_PASSWORD].text};
    if (!link_address_parse(form->fields[ROW_ADDRESS].text, &settings.address, error)) {
        form->focus = ROW_ADDRESS;
        return false;
    }
    if (settings.password[0] != '\0' && settings.address.login[0] == '\0') {
        return error_set(error, _("a password needs a login, as in mqtts://LOGIN@HOST/ROOM"));
    }
    char name[PACKET_NAME_SIZE];
    name_trim(name, sizeof name, form->fields[ROW_NAME].text);
    const Path certificate = certificate_path(form);
    settings.name = name[0] != '\0' ? name : game->active.name;
    settings.authority = certificate.text;
    return world_link_open(game, settings, error);
}

static bool submit(Game *game) {
    LinkForm *form = game->link_form;
    Error error;
    if (world_link_is_on(game) || link_world(game, form, &error)) {
        return true;
    }
    error_set(&form->error, _("Not linked: %s"), error.message);
    journal_note(game, "link_failed", error.message);
    return false;
}

static void accept(Game *game) {
    if (submit(game)) {
        remember(game->link_form);
    }
}

void link_form_request(Game *game, const LinkAddress *address, const char *name,
                       const char *authority) {
    LinkForm *form = form_of(game);
    fill(form, ROW_ADDRESS, link_address_text(address).text);
    fill(form, ROW_NAME, name != NULL ? name : "");
    fill(form, ROW_CERTIFICATE, authority != NULL ? authority : "");
    form->is_requested = true;
}

/* No world is on offer, being opened, or catching up on the time that it was closed. */
static bool is_world_settled(const Game *game) {
    return game->continue_card == NULL && game->loader == NULL && game->active.catch_up == NULL;
}

bool link_form_poll(Game *game) {
    LinkForm *form = game->link_form;
    if (form == NULL || game->dialog == &LINK_FORM_DIALOG) {
        return false;
    }
    if (form->fields[ROW_PASSWORD].text[0] != '\0') {
        fill(form, ROW_PASSWORD, "");
    }
    if (!form->is_requested || !is_world_settled(game)) {
        return false;
    }
    form->is_requested = false;
    if (submit(game)) {
        return true;
    }
    if (game->dialog == NULL && world_link_obstacle(game) == NULL) {
        game->dialog = &LINK_FORM_DIALOG;
    } else {
        notice_post_failure(game, _("This world is not linked"), &form->error);
    }
    return true;
}

static bool press_key(Game *game, Keystroke key) {
    LinkForm *form = game->link_form;
    TextField *field = &form->fields[form->focus];
    const int32_t tab = (SDL_GetModState() & KMOD_SHIFT) != 0 ? -1 : 1;
    const int32_t move =
        key.code == SDLK_TAB ? tab : (key.code == SDLK_DOWN) - (key.code == SDLK_UP);
    if (field->composition[0] != '\0') { /* the input method's own */
        return true;
    }
    if (keystroke_is_enter(key)) {
        accept(game);
    } else if (move != 0) {
        focus(form, (Row)int_wrap((int32_t)form->focus + move, ROW_COUNT));
    } else {
        return text_field_press_key(field, key.code, key.has_control);
    }
    return true;
}

static void type(Game *game, const char *text) {
    text_field_type(&game->link_form->fields[game->link_form->focus], text);
    game->link_form->error = (Error){""};
}

static void compose(Game *game, const char *text) {
    TextField *field = &game->link_form->fields[game->link_form->focus];
    utf8_copy(field->composition, sizeof field->composition, text);
}

static void press_field(Game *game, const Hotspot *hotspot) {
    LinkForm *form = game->link_form;
    TextField *field = &form->fields[hotspot->index];
    focus(form, (Row)hotspot->index);
    field->is_selected = false;
    field->caret = strlen(field->text);
}

static void draw_field(Game *game, Point corner, Row row) {
    const LinkForm *form = game->link_form;
    const int32_t top = FIELDS_TOP + (int32_t)row * PITCH;
    const SDL_Rect box = widget_rect(game, corner, EDGE + LABEL, top, INNER - LABEL, BUTTON);
    const char *hint = ROWS[row].hint != NULL ? _(ROWS[row].hint) : game->active.name;
    TextField field = form->fields[row];
    if (row == ROW_ADDRESS && !link_address_parse(field.text, &(LinkAddress){0}, &(Error){0})) {
        field.privacy = FIELD_UNLOGGED; /* a password may have been typed into it */
    }
    widget_text(game, (Pen){STYLE_BODY, row == form->focus ? INK : FAINT_INK, ALIGN_LEFT},
                widget_rect(game, corner, EDGE, top, LABEL - 4, BUTTON), _(ROWS[row].label));
    widget_hotspot(game, (Hotspot){box, press_field, (int32_t)row, .name = ROWS[row].name});
    if (row != form->focus) {
        text_field_draw_idle(game, &field, box, hint);
        return;
    }
    text_field_draw(game, &field, box);
    if (field.text[0] == '\0' && field.composition[0] == '\0') {
        widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT},
                    widget_rect(game, corner, EDGE + LABEL + 11, top, INNER - LABEL - 18, BUTTON),
                    hint);
    }
}

static Message phrase_mailbox(const LinkStatus *status) {
    const int32_t count = status->outbox + status->inbox;
    return count == 0 ? (Message){""}
                      : message_format(PLURAL("%d traveler is between worlds. Its trip ends when "
                                              "you link this world again.",
                                              "%d travelers are between worlds. Their trips end "
                                              "when you link this world again.",
                                              count),
                                       count);
}

static void draw(Game *game) {
    enum { REMARKS_TOP = FIELDS_TOP + ROW_COUNT * PITCH + 2, REMARK_LINES = 5, REMARK = 17 };
    const Point corner =
        widget_dialog(game, (Point){WIDTH, HEIGHT}, _("Link this world"), widget_close_dialog);
    widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT},
                widget_rect(game, corner, EDGE, TOP, INNER, LINE),
                _("Worlds in one room trade animals. Whoever runs the broker has its address."));
    for (Row row = 0; row < ROW_COUNT; row++) {
        draw_field(game, corner, row);
    }

    const Message mailbox = phrase_mailbox(world_link_status(game));
    const Line remarks[] = {
        {_("A traveler carries the source code of its species. Anyone who receives it can read "
           "that code and keep it."),
         .color = INK},
        {mailbox.text, .color = ACCENT},
        {game->link_form->error.message, .color = ALARM_INK}};
    SDL_Rect line = widget_rect(game, corner, EDGE, REMARKS_TOP, INNER, REMARK);
    Lines lines = {0};
    for (int32_t i = 0; i < COUNT_OF(remarks); i++) {
        lines_add(&lines, game->text, remarks[i], line.w, REMARK_LINES);
    }
    for (int32_t i = 0; i < lines.count; i++, line.y += line.h) {
        lines_draw_one(&lines.items[i], game, line);
    }

    SDL_Rect button = widget_rect(game, corner, WIDTH - EDGE - BUTTON_WIDTH, HEIGHT - EDGE - BUTTON,
                                  BUTTON_WIDTH, BUTTON);
    widget_button(game, (Hotspot){button, .click = accept, .name = "link"}, _("Link"), true);
    button.x -= button.w + game_pixels(game, MARGIN);
    widget_button(game, (Hotspot){button, .click = widget_close_dialog, .name = "cancel"},
                  _("Cancel"), false);
}

const Dialog LINK_FORM_DIALOG = {
    "link_form", draw, press_key, type, compose, .is_animated = true, .takes_secrets = true};
