/* The first visit of a key: one field, for a name or else for a link code. */
#include "host/scenes/scenes.h"

#include "host/data/accounts/links.h"
#include "host/scenes/phrases.h"
#include "host/warden.h"
#include "text/translate.h"
#include "ui/draw/banner.h"
#include "ui/preferences.h"
#include "ui/scenes/parts.h"
#include "ui/widgets/line_edit.h"
#include "ui/widgets/widgets.h"

#include <string.h>
#include <unistd.h>

enum {
    FORM_WIDTH = 48,
    GREETING_WIDTH = 72,
    CODE_LIMIT = 2 * LINK_CODE_SIZE,
    ADVICE_ROWS = 3,
    LOGO_HEIGHT = 21,
    LARGE_LOGO_HEIGHT = 34,
    LARGE_LOGO_WIDTH = 80,
};

enum { ACTION_OTHER_WAY = ACTION_SCENE };

struct welcome {
    struct hall *hall;
    bool links; /* the field is for a code */
    struct line_edit line;
    struct buffer complaint;
};

struct admission {
    struct task task;
    const struct visitor *visitor; /* for its key, address and limits, which never change */
    bool links;
    struct buffer text;
    struct player player;
};

static bool admit(void *task, struct db *db)
{
    struct admission *self = task;
    const struct visitor *visitor = self->visitor;
    const char *text = buffer_text(&self->text);
    if (self->links) {
        return link_accept(db, text, visitor->key, visitor->address, self->task.now, &self->player,
                           &self->task.error);
    }
    return player_create(db, visitor->key, text, visitor->config.accounts_per_hour, self->task.now,
                         &self->player, &self->task.error);
}

static void take_admission(void *owner, void *task)
{
    struct welcome *self = owner;
    const struct admission *admission = task;
    struct hall *hall = self->hall;
    if (!admission->task.ok) {
        buffer_clear(&self->complaint);
        phrase_error(&self->complaint, &admission->task.error);
        return;
    }
    if (!visitor_settle(hall->visitor, &admission->player)) {
        warden_dismiss(getpid(), DISMISSAL_DISK);
    }
    preferences_apply(hall->app);
    stage_unwind(&hall->app->stage, 0);
    scene_lobby(hall);
}

static void release_admission(void *task)
{
    buffer_free(&((struct admission *)task)->text);
}

static const struct task_type admission_type = {sizeof(struct admission), admit, take_admission,
                                                release_admission};

static void begin(struct welcome *self, bool links)
{
    self->links = links;
    line_edit_begin(&self->line, "", links ? CODE_LIMIT : NAME_LIMIT);
}

static void submit(struct welcome *self)
{
    if (self->line.length == 0) {
        buffer_add(&self->complaint,
                   self->links ? tr("Type the code first.") : tr("Type a name first."));
        return;
    }
    struct admission *admission = hall_ask(self->hall, &admission_type, self);
    admission->visitor = self->hall->visitor;
    admission->links = self->links;
    line_edit_read(&self->line, &admission->text);
}

static bool input(void *context, const struct intent *intent)
{
    struct welcome *self = context;
    const int32_t action = intent->action;
    if (clerk_owes(self->hall->clerk, self, &admission_type)) {
        return true;
    }
    buffer_clear(&self->complaint);
    if (action == ACTION_ACTIVATE) {
        submit(self);
    } else if (action == ACTION_OTHER_WAY || intent->input.key == INPUT_TAB ||
               (action == ACTION_BACK && self->links)) {
        begin(self, !self->links);
    } else {
        line_edit_input(&self->line, &intent->input);
        return false;
    }
    return true;
}

static const char *advice_of(const struct welcome *self)
{
    if (self->complaint.length > 0) {
        return buffer_text(&self->complaint);
    }
    return self->links ? tr("Connect with your other key, and get a code under Account.")
                       : tr("Others will see it. Your key is your account: there is no password.");
}

static void draw_form(const struct welcome *self, struct canvas *canvas, struct rect area)
{
    struct rect inside =
        widget_panel(canvas, area, self->links ? tr("Your link code") : tr("What is your name?"));
    const int32_t gap = inside.height > paragraph_height(advice_of(self), inside.width) + 3;
    const char *verb = tr("OK");
    rect_cut_top(&inside, gap);
    struct rect row = rect_cut_top(&inside, 1);
    widget_button(canvas, rect_cut_right(&row, widget_button_width(verb)), verb, BUTTON_FOCUSED,
                  ACTION_ACTIVATE, 0);
    rect_cut_right(&row, 1);
    line_edit_draw(&self->line, canvas, row);
    rect_cut_top(&inside, gap);

    struct line other = {canvas, rect_cut_bottom(&inside, 1)};
    canvas_region(canvas, other.rest, ACTION_OTHER_WAY, 0);
    line_left(&other, 3, BOLD(COLOUR_ACCENT), "Tab");
    canvas_label(canvas, other.rest, ALIGN_LEFT,
                 self->links ? tr("I am new here") : tr("I have a link code"), PLAIN(COLOUR_TEXT));
    canvas_paragraph(canvas, inside, ALIGN_LEFT, advice_of(self),
                     PLAIN(self->complaint.length > 0 ? COLOUR_BAD : COLOUR_MUTED));
}

static void draw(void *context, struct canvas *canvas, struct rect area)
{
    const struct welcome *self = context;
    const struct host_config *config = &self->hall->visitor->config;
    const bool is_large = area.height >= LARGE_LOGO_HEIGHT && area.width >= LARGE_LOGO_WIDTH;
    const int32_t scale = is_large ? 2 : area.height >= LOGO_HEIGHT;
    const int32_t gap = scale > 0;
    const int32_t logo_rows = scale > 0 ? banner_size(canvas, "", scale).y + 1 : 1;
    const int32_t width = least(FORM_WIDTH, area.width);
    const int32_t advice_rows = paragraph_height(advice_of(self), width - PANEL_FRAME_WIDTH);
    const int32_t form_rows = most(advice_rows, ADVICE_ROWS) + PANEL_FRAME_HEIGHT + 4;
    area = rect_centre(area, GREETING_WIDTH, area.height);
    const int32_t greeting_rows = paragraph_height(config->greeting, area.width - 2);
    area = rect_centre(area, area.width, logo_rows + 2 + greeting_rows + gap + form_rows);

    draw_form(self, canvas, rect_centre(rect_cut_bottom(&area, form_rows), width, form_rows));
    rect_cut_bottom(&area, 1);
    parts_draw_logo(self->hall->app, canvas, rect_cut_top(&area, logo_rows), scale);
    const bool repeats_logo = strcmp(config->name, config_defaults.name) == 0;
    canvas_shorten(canvas, rect_cut_top(&area, 1 + gap), ALIGN_CENTRE,
                   repeats_logo ? "" : config->name, BOLD(COLOUR_STRONG));
    listing_draw_notice(canvas, area, config->greeting);
}

static void hint(void *context, struct hints *hints)
{
    const struct welcome *self = context;
    hints_add(hints, ACTION_ACTIVATE, tr("accept"));
    hints_add(hints, ACTION_BACK, self->links ? tr("back") : tr("exit"));
}

static void destroy(void *context)
{
    struct welcome *self = context;
    clerk_cancel(self->hall->clerk, self);
    line_edit_free(&self->line);
    buffer_free(&self->complaint);
}

void scene_welcome(struct hall *hall)
{
    static const struct scene_type type = {.size = sizeof(struct welcome),
                                           .takes_text = true,
                                           .draw = draw,
                                           .input = input,
                                           .hint = hint,
                                           .destroy = destroy};
    struct welcome *self = stage_push(&hall->app->stage, &type);
    self->hall = hall;
    begin(self, false);
}
