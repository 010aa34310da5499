/* Rebinding: the list of actions, and the dialog that waits for a key. */
#include "ui/scenes/scenes.h"

#include "text/translate.h"
#include "ui/editor/editor.h"
#include "ui/preferences.h"
#include "ui/scenes/list.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <string.h>

enum { KEYS_WIDTH = 44 };

enum { ROW_ACTION, ROW_RESET };
enum { BUTTON_DEFAULT, BUTTON_CANCEL };

/* The dialog that waits for a key. */
struct capture {
    struct app *app;
    struct key_binding *target;
    struct buffer names; /* of the keys that it is to get */
    bool complains;
};

static void add_scope(struct list *self, const char *scope, const char *title)
{
    const struct keymap *keymap = &self->app->stage.keymap;
    menu_add(&self->menu, ROW_ACTION, title)->heading = true;
    for (size_t index = 0; index < keymap->count; index++) {
        const struct key_binding *binding = &keymap->bindings[index];
        if (strcmp(binding->scope, scope) == 0) {
            struct menu_entry *entry =
                menu_add(&self->menu, ROW_ACTION, tr(binding->definition->label));
            entry->index = index;
            entry->colour = binding->key_count == 0 ? COLOUR_WARNING : 0;
            binding_add_labels(binding, app_is_ascii(self->app), &entry->note);
        }
    }
}

static void fill(struct list *self)
{
    const struct app *app = self->app;
    add_scope(self, KEYMAP_SHARED, tr("Everywhere"));
    for (size_t index = 0; index < app->screen_count; index++) {
        const struct game_screen *screen = app->screens[index];
        if (app->play == NULL || app->play->screen == screen) {
            add_scope(self, screen->words->rules->name, tr(screen->words->title));
        }
    }
    if (app->play == NULL ? app->screens[0]->editor != NULL : app->play->screen->editor != NULL) {
        add_scope(self, EDITOR_SCOPE, tr("Editor"));
    }
    menu_add(&self->menu, ROW_RESET, tr("Reset all keys"))->colour = COLOUR_WARNING;
}

static void bind(void *context)
{
    struct capture *self = context;
    preferences_bind(self->app, self->target, buffer_text(&self->names));
}

static void reset(void *context)
{
    struct app *app = context;
    settings_unbind_all(app->store);
    preferences_apply(app);
}

/* Appends a line for each action that would lose one of the wanted keys. */
static void list_conflicts(const struct capture *self, struct buffer *out)
{
    const struct keymap *keymap = &self->app->stage.keymap;
    struct ini_span rest = ini_span_of(buffer_text(&self->names));
    struct ini_span name;
    struct buffer label = {0};
    while (ini_next_word(&rest, &name)) {
        const uint32_t key = input_key_named(name.text, name.length);
        buffer_clear(&label);
        input_add_key_label(&label, key);
        for (size_t index = 0; index < keymap->count; index++) {
            const struct key_binding *other = &keymap->bindings[index];
            if (bindings_conflict(self->target, other, key)) {
                ADD_LINE(out, tr("%s already means “%s”."), buffer_text(&label),
                         tr(other->definition->label));
            }
        }
    }
    buffer_free(&label);
}

static void propose(struct capture *self)
{
    struct stage *stage = &self->app->stage;
    struct buffer conflicts = {0};
    list_conflicts(self, &conflicts);
    if (conflicts.length == 0) {
        bind(self);
        stage_pop(stage);
    } else {
        dialog_confirm(stage, tr("The key is taken"), buffer_text(&conflicts), tr("Take it"), bind,
                       self);
    }
    buffer_free(&conflicts);
}

/* Asks for the key, and names those that it would replace. */
static void write_request(const struct capture *self, struct buffer *out)
{
    const struct key_binding *binding = self->target;
    struct buffer lost = {0};
    for (size_t index = 0; index < binding->key_count; index++) {
        if (!keymap_is_fixed(binding->keys[index])) {
            buffer_add(&lost, lost.length > 0 ? ", " : "");
            input_add_key_label(&lost, binding->keys[index]);
        }
    }
    buffer_add(out, tr("Press the new key."));
    if (lost.length > 0) {
        buffer_add_char(out, '\n');
        buffer_format(out, tr("It replaces: %s"), buffer_text(&lost));
    }
    buffer_free(&lost);
}

static void draw_capture(void *context, struct canvas *canvas, struct rect area)
{
    const struct capture *self = context;
    struct buffer request = {0};
    write_request(self, &request);
    const char *text =
        self->complains ? tr("That key cannot be bound. Press another.") : buffer_text(&request);
    const int32_t width = least(KEYS_WIDTH, area.width - PANEL_FRAME_WIDTH);
    struct rect inside = widget_dialog(canvas, area, tr(self->target->definition->label), width,
                                       paragraph_height(text, width) + 3);
    struct menu buttons = {.as_buttons = true};
    menu_add(&buttons, BUTTON_DEFAULT, tr("Default"));
    menu_add(&buttons, BUTTON_CANCEL, tr("Cancel"));
    menu_draw(&buttons, canvas, rect_cut_bottom(&inside, 1));
    menu_free(&buttons);
    rect_cut_top(&inside, 1);
    canvas_paragraph(canvas, inside, ALIGN_CENTRE, text,
                     BOLD(self->complains ? COLOUR_BAD : COLOUR_STRONG));
    buffer_free(&request);
}

static bool capture(void *context, const struct intent *intent)
{
    struct capture *self = context;
    const uint32_t key = intent->input.latin;
    const bool clicked = intent->action == ACTION_ENTRY;
    buffer_clear(&self->names);
    if (intent->action == ACTION_BACK || (clicked && intent->value == BUTTON_CANCEL)) {
        stage_pop(&self->app->stage);
    } else if (intent->action == ACTION_ACTIVATE || clicked) {
        buffer_add(&self->names, self->target->definition->keys);
        propose(self);
    } else if (intent->input.type == INPUT_KEY) {
        input_add_key_name(&self->names, key);
        self->complains =
            keymap_is_fixed(key) || input_key_named(self->names.bytes, self->names.length) != key;
        if (!self->complains) {
            propose(self);
        }
    }
    return true;
}

static void hint_capture(void *context, struct hints *hints)
{
    (void)context;
    hints_add(hints, ACTION_BACK, tr("cancel"));
}

/* It is on top again only after the question about a conflict, and then it is done. */
static void close_capture(void *context)
{
    stage_pop(&((struct capture *)context)->app->stage);
}

static void destroy_capture(void *context)
{
    buffer_free(&((struct capture *)context)->names);
}

static bool input(struct list *self, const struct intent *intent)
{
    static const struct scene_type capture_type = {.size = sizeof(struct capture),
                                                   .overlay = true,
                                                   .takes_text = true,
                                                   .draw = draw_capture,
                                                   .input = capture,
                                                   .hint = hint_capture,
                                                   .resume = close_capture,
                                                   .destroy = destroy_capture};
    struct stage *stage = &self->app->stage;
    const struct menu_entry *entry = menu_input(&self->menu, intent);
    if (entry != NULL && entry->id == ROW_RESET) {
        dialog_confirm(stage, tr("Reset all keys"), tr("Every action gets its default keys again."),
                       tr("Reset"), reset, self->app);
    } else if (entry != NULL) {
        struct capture *opened = stage_push(stage, &capture_type);
        *opened = (struct capture){self->app, &stage->keymap.bindings[entry->index]};
    }
    return entry != NULL;
}

void scene_keys(struct app *app)
{
    static const struct list_type type = {
        GAME_TEXT("Keys"), KEYS_WIDTH, GAME_TEXT("rebind"), false, fill, input};
    list_open(app, &type);
}
