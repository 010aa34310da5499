/* How to play beside the keys as they are bound now; one under the other in a narrow window. */
#include "ui/scenes/scenes.h"

#include "text/translate.h"
#include "ui/widgets/reader.h"
#include "ui/widgets/widgets.h"

#include <string.h>

enum {
    SIDE_BY_SIDE_WIDTH = 72,
    GREATEST_WIDTH = 120,
    NARROW_KEYS_WIDTH = 32,
    COLUMN_GAP = 2,
};

struct help {
    struct stage *stage;
    struct reader rules;
    struct reader controls;
    struct reader both;
    bool side_by_side;
};

static void add_section(struct buffer *out, const char *title, const char *text)
{
    const size_t length = strlen(text);
    if (length > 0) {
        buffer_format(out, "%s" READER_HEADING "%s\n%s%s", out->length > 0 ? "\n" : "", title, text,
                      text[length - 1] == '\n' ? "" : "\n");
    }
}

static void add_keys(const struct app *app, struct buffer *out)
{
    const struct stage *stage = &app->stage;
    struct buffer keys = {0};
    for (size_t index = 0; index < stage->keymap.count; index++) {
        const struct key_binding *binding = &stage->keymap.bindings[index];
        if (keymap_find(&stage->keymap, stage->scope, binding->action) == binding) {
            binding_add_labels(binding, app_is_ascii(app), &keys);
            buffer_format(&keys, "\t%s\n", tr(binding->definition->label));
        }
    }
    add_section(out, tr("Keys"), buffer_text(&keys));
    buffer_free(&keys);
}

static void add_rules(const struct play *play, struct buffer *out)
{
    const struct game_screen *screen = play->screen;
    if (play->view != NULL) {
        add_section(out, tr("This level"),
                    tr(level_info(session_level(play_session(play)))->description));
    }
    add_section(out, tr("How to play"), tr(screen->words->how_to_play));
    struct buffer legend = {0};
    if (screen->explain != NULL) {
        screen->explain(play, &legend);
    }
    add_section(out, tr("On the screen"), buffer_text(&legend));
    buffer_free(&legend);
}

static void draw(void *context, struct canvas *canvas, struct rect area)
{
    struct help *self = context;
    const int32_t width = least(area.width, GREATEST_WIDTH) - PANEL_FRAME_WIDTH;
    const int32_t keys_width = most(NARROW_KEYS_WIDTH, width * 2 / 5);
    self->side_by_side = area.width >= SIDE_BY_SIDE_WIDTH;
    const int32_t rows = self->side_by_side
                             ? most(reader_height(&self->controls, keys_width),
                                    reader_height(&self->rules, width - keys_width - COLUMN_GAP))
                             : reader_height(&self->both, width);
    canvas_region(canvas, area, ACTION_BACK, 0);
    struct rect inside = widget_dialog(canvas, area, tr("Help"), width, rows);
    if (self->side_by_side) {
        reader_draw(&self->controls, canvas, rect_cut_right(&inside, keys_width));
        rect_cut_right(&inside, COLUMN_GAP);
    }
    reader_draw(self->side_by_side ? &self->rules : &self->both, canvas, inside);
}

static bool input(void *context, const struct intent *intent)
{
    struct help *self = context;
    if (intent->action == ACTION_HELP || intent->action == ACTION_ACTIVATE) {
        stage_pop(self->stage);
    } else if (self->side_by_side) {
        reader_input(&self->rules, intent, true);
        reader_input(&self->controls, intent, true);
    } else {
        reader_input(&self->both, intent, true);
    }
    return false;
}

static void hint(void *context, struct hints *hints)
{
    const struct help *self = context;
    if (self->side_by_side ? reader_scrolls(&self->rules) || reader_scrolls(&self->controls)
                           : reader_scrolls(&self->both)) {
        hints_add(hints, ACTION_UP, tr("scroll"));
    }
}

static void destroy(void *context)
{
    struct help *self = context;
    buffer_free(&self->rules.text);
    buffer_free(&self->controls.text);
    buffer_free(&self->both.text);
}

static struct help *open_help(struct app *app)
{
    static const struct scene_type type = {.size = sizeof(struct help),
                                           .overlay = true,
                                           .draw = draw,
                                           .input = input,
                                           .hint = hint,
                                           .destroy = destroy};
    struct help *self = stage_push(&app->stage, &type);
    self->stage = &app->stage;
    return self;
}

static void add_controls(struct help *self, const struct app *app, const char *mouse)
{
    add_keys(app, &self->controls.text);
    add_section(&self->controls.text, tr("Mouse"), mouse);
    buffer_format(&self->both.text, "%s\n%s", buffer_text(&self->controls.text),
                  buffer_text(&self->rules.text));
}

void scene_help_on(struct app *app, const char *title, const char *text, const char *mouse)
{
    struct help *self = open_help(app);
    add_section(&self->rules.text, title, text);
    add_controls(self, app, mouse);
}

void scene_help(struct app *app)
{
    if (app->play == NULL) {
        scene_help_on(app, tr("How to play"),
                      tr("Choose a game with the arrows, a digit or a click. Every game saves "
                         "itself as you play, so you can leave at any moment and continue later."),
                      tr("Every button, menu entry and hint on the bottom row can be clicked. The "
                         "wheel scrolls."));
        return;
    }
    struct help *self = open_help(app);
    add_rules(app->play, &self->rules.text);
    add_controls(self, app, tr(app->play->screen->mouse_help));
}
