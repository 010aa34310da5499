/* Rebinding: the list of actions, and the dialog that waits for a key. */
#include "ui/scenes/scenes.h"

#include "game/memory.h"
#include "text/translate.h"
#include "ui/preferences.h"
#include "ui/scenes/parts.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <stdlib.h>
#include <string.h>

enum { KEYS_WIDTH = 44 };

enum { ROW_ACTION, ROW_RESET };

struct keys {
    struct app *app;
    struct menu menu;
    size_t target;       /* the binding that is being changed, */
    struct buffer names; /* and the keys that it is to get */
    struct buffer complaint;
};

static struct key_binding *target_of(const struct keys *self)
{
    return &self->app->stage.keymap.bindings[self->target];
}

static void add_scope(struct keys *self, const char *scope, const char *title)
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

static void fill(void *context)
{
    struct keys *self = context;
    const struct app *app = self->app;
    menu_clear(&self->menu);
    add_scope(self, KEYMAP_SHARED, tr("Everywhere"));
    for (size_t index = 0; index < app->screen_count; index++) {
        const struct game_screen *screen = app->screens[index];
        if (screen->actions != NULL && (app->play == NULL || app->play->screen == screen)) {
            add_scope(self, screen->words->rules->name, tr(screen->words->title));
        }
    }
    menu_add(&self->menu, ROW_RESET, tr("Reset all keys"))->colour = COLOUR_WARNING;
}

static void bind(void *context)
{
    struct keys *self = context;
    preferences_bind(self->app, target_of(self), buffer_text(&self->names));
}

static void reset(void *context)
{
    struct keys *self = context;
    settings_unbind_all(self->app->store);
    preferences_apply(self->app);
}

/* Appends a line for each action that would lose one of the wanted keys. */
static void list_conflicts(const struct keys *self, struct buffer *out)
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
            if (bindings_conflict(target_of(self), other, key)) {
                buffer_format(out, tr("%s already means “%s”."), buffer_text(&label),
                              tr(other->definition->label));
                buffer_add_char(out, '\n');
            }
        }
    }
    buffer_free(&label);
}

static void propose(struct keys *self)
{
    struct stage *stage = &self->app->stage;
    struct buffer conflicts = {0};
    stage_pop(stage);
    list_conflicts(self, &conflicts);
    if (conflicts.length == 0) {
        bind(self);
    } else {
        dialog_confirm(stage, tr("The key is taken"), buffer_text(&conflicts), tr("Take it"), bind,
                       self);
    }
    buffer_free(&conflicts);
}

/* Asks for the key, and names those that it would replace. */
static void write_request(const struct keys *self, struct buffer *out)
{
    const struct key_binding *binding = target_of(self);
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
    const struct keys *self = context;
    const bool complains = self->complaint.length > 0;
    struct buffer request = {0};
    write_request(self, &request);
    const char *text = buffer_text(complains ? &self->complaint : &request);
    const int32_t width = least(KEYS_WIDTH, area.width - PANEL_FRAME_WIDTH);
    struct rect inside = widget_dialog(canvas, area, tr(target_of(self)->definition->label), width,
                                       paragraph_height(text, width) + 3);
    struct menu buttons = {.as_buttons = true};
    menu_add(&buttons, 0, tr("Default"));
    menu_add(&buttons, 0, tr("Cancel"));
    menu_draw(&buttons, canvas, rect_cut_bottom(&inside, 1));
    menu_free(&buttons);
    rect_cut_top(&inside, 1);
    canvas_paragraph(canvas, inside, ALIGN_CENTRE, text,
                     BOLD(complains ? COLOUR_BAD : COLOUR_STRONG));
    buffer_free(&request);
}

static bool capture(void *context, const struct intent *intent)
{
    struct keys *self = context;
    const uint32_t key = intent->input.latin;
    const bool clicked = intent->action == ACTION_ENTRY;
    buffer_clear(&self->names);
    if (intent->action == ACTION_BACK || (clicked && intent->value > 0)) {
        stage_pop(&self->app->stage);
    } else if (intent->action == ACTION_ACTIVATE || clicked) {
        buffer_add(&self->names, target_of(self)->definition->keys);
        propose(self);
    } else if (intent->input.type == INPUT_KEY) {
        input_add_key_name(&self->names, key);
        buffer_clear(&self->complaint);
        if (keymap_is_fixed(key) || input_key_named(self->names.bytes, self->names.length) != key) {
            buffer_add(&self->complaint, tr("That key cannot be bound. Press another."));
        } else {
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

static void draw(void *context, struct canvas *canvas, struct rect area)
{
    struct keys *self = context;
    canvas_region(canvas, area, ACTION_BACK, 0);
    parts_draw_menu(canvas, area, tr("Keys"), &self->menu, KEYS_WIDTH);
}

static bool input(void *context, const struct intent *intent)
{
    static const struct scene_type capture_type = {.overlay = true,
                                                   .takes_text = true,
                                                   .draw = draw_capture,
                                                   .input = capture,
                                                   .hint = hint_capture};
    struct keys *self = context;
    struct stage *stage = &self->app->stage;
    const struct menu_entry *entry = menu_input(&self->menu, intent);
    if (entry != NULL && entry->id == ROW_RESET) {
        dialog_confirm(stage, tr("Reset all keys"), tr("Every action gets its default keys again."),
                       tr("Reset"), reset, self);
    } else if (entry != NULL) {
        self->target = entry->index;
        buffer_clear(&self->complaint);
        stage_push(stage, &capture_type, self);
    }
    return entry != NULL;
}

static void hint(void *context, struct hints *hints)
{
    (void)context;
    hints_add(hints, ACTION_ACTIVATE, tr("rebind"));
    hints_add(hints, ACTION_UP, tr_as("menu", "move"));
}

static void destroy(void *context)
{
    struct keys *self = context;
    menu_free(&self->menu);
    buffer_free(&self->names);
    buffer_free(&self->complaint);
    free(self);
}

void scene_keys(struct app *app)
{
    static const struct scene_type type = {.overlay = true,
                                           .draw = draw,
                                           .input = input,
                                           .hint = hint,
                                           .resume = fill,
                                           .destroy = destroy};
    struct keys *self = memory_allocate(1, sizeof *self);
    self->app = app;
    fill(self);
    stage_push(&app->stage, &type, self);
}
