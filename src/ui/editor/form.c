#include "ui/editor/form.h"

#include "text/translate.h"
#include "text/width.h"
#include "ui/editor/bars.h"
#include "ui/editor/model/keys.h"
#include "ui/editor/tray.h"
#include "ui/widgets/prompt.h"
#include "ui/widgets/widgets.h"

#include <string.h>

enum { WIDTH = 68, HEIGHT = 36, DETAIL_ROWS = 3, VERDICT_ROWS = 2, TALL = 18, VALUE_SHARE = 2 };
enum { REGION_STEP = ACTION_SCENE };

struct form {
    struct editor *editor;
    struct level_keys keys;
    struct menu menu;
    int32_t value_width; /* that the menu was filled for */
    struct buffer complaint;
};

static const struct level_key *chosen_key(struct form *form)
{
    return &form->keys.items[menu_chosen(&form->menu)->index];
}

static void add_row(struct form *form, size_t index)
{
    const struct work *work = form->editor->work;
    const struct level_key *key = &form->keys.items[index];
    struct menu_entry *entry = menu_add(&form->menu, 0, key->field->key);
    struct buffer value = {0};
    const bool is_written = level_key_add_value(work, key, &value);
    const char *rest = "";
    entry->index = index;
    entry->foreign = true;
    entry->colour = is_written ? COLOUR_ACCENT : 0;
    buffer_add(&entry->label, is_written ? " •" : "");
    buffer_add_bytes(&entry->note, buffer_text(&value),
                     width_wrap(buffer_text(&value), form->value_width, &rest));
    buffer_add(&entry->note, rest[0] != '\0' ? "…" : "");
    buffer_free(&value);
}

static void fill(struct form *form)
{
    level_keys_free(&form->keys);
    level_keys_list(form->editor->work, form->editor->hand.id, &form->keys);
    level_keys_drop_idle(form->editor->work, &form->keys);
    menu_clear(&form->menu);
    for (size_t index = 0; index < form->keys.count; index++) {
        const struct level_key *key = &form->keys.items[index];
        if (index == 0 || key->kind != key[-1].kind ||
            strcmp(buffer_text(&key->name), buffer_text(&key[-1].name)) != 0) {
            struct menu_entry *heading = menu_add(&form->menu, 0, "");
            heading->heading = true;
            buffer_format(&heading->label, "[%s%s%.24s]", key->kind,
                          key->name.length > 0 ? " " : "", buffer_text(&key->name));
        }
        add_row(form, index);
    }
}

static void set(void *context, const char *value)
{
    struct form *form = context;
    struct game_error error;
    const bool ok = level_key_set(form->editor->work, chosen_key(form),
                                  value[0] != '\0' ? value : NULL, &error);
    editor_edited(form->editor, ok, &error);
    fill(form);
}

static const char *check(void *context, const char *value)
{
    struct form *form = context;
    struct game_error error;
    if (value[0] == '\0' || drawing_check_value(chosen_key(form)->field, value, &error)) {
        return NULL;
    }
    buffer_clear(&form->complaint);
    tr_error(&form->complaint, &error);
    return form->complaint.bytes;
}

static void ask(struct form *form)
{
    const struct level_key *key = chosen_key(form);
    struct buffer value = {0};
    level_key_add_value(form->editor->work, key, &value);
    dialog_prompt(form->editor->stage,
                  &(struct prompt){key->field->key, tr(key->meaning), buffer_text(&value),
                                   INI_LINE_LIMIT, check, set, form});
    buffer_free(&value);
}

/* False when the key has no steps. */
static bool step(struct form *form, int32_t by)
{
    struct buffer value = {0};
    const bool has_steps = level_key_add_next(form->editor->work, chosen_key(form), by, &value);
    if (has_steps) {
        set(form, value.bytes);
    }
    buffer_free(&value);
    return has_steps;
}

static bool input(void *context, const struct intent *intent)
{
    struct form *form = context;
    struct editor *editor = form->editor;
    const int32_t action = intent->action;
    const int32_t by = action == REGION_STEP ? intent->value
                                             : (action == ACTION_RIGHT || action == EDIT_MORE) -
                                                   (action == ACTION_LEFT || action == EDIT_LESS);
    if (by != 0) {
        if (!step(form, by)) {
            ask(form);
        }
    } else if (action == EDIT_ERASE) {
        set(form, "");
    } else if (action == EDIT_UNDO || action == EDIT_REDO) {
        work_undo(editor->work, action == EDIT_REDO);
        editor_edited(editor, true, NULL);
        fill(form);
    } else if (action == EDIT_KEYS) {
        stage_pop(editor->stage);
    } else if (menu_input(&form->menu, intent) != NULL) {
        const enum field_type type = chosen_key(form)->field->type;
        if ((type != FIELD_BOOL && type != FIELD_CHOICE) || !step(form, 1)) {
            ask(form);
        }
    }
    return false;
}

static void draw_detail(struct form *form, struct canvas *canvas, struct rect area)
{
    const struct level_key *key = chosen_key(form);
    struct buffer text = {0};
    buffer_format(&text, "%s%s", tr(key->meaning), key->meaning[0] != '\0' ? " " : "");
    struct buffer range = {0};
    level_key_add_range(form->editor->work, key, &range);
    buffer_format(&text, range.length > 0 ? "(%s)" : "%s", buffer_text(&range));
    tray_draw_words(canvas, area, text.bytes, PLAIN(COLOUR_TEXT));
    buffer_free(&range);
    buffer_free(&text);
}

static void draw_buttons(struct canvas *canvas, struct rect row)
{
    const char *const labels[] = {"−", "+", tr("Change"), tr("Reset")};
    static const int32_t actions[][2] = {
        {REGION_STEP, -1}, {REGION_STEP, 1}, {ACTION_ACTIVATE}, {EDIT_ERASE}};
    for (size_t i = 0; i < sizeof labels / sizeof *labels; i++) {
        widget_button(canvas, rect_cut_left(&row, widget_button_width(labels[i])), labels[i],
                      BUTTON_NORMAL, actions[i][0], actions[i][1]);
        rect_cut_left(&row, 1);
    }
}

static void draw(void *context, struct canvas *canvas, struct rect area)
{
    struct form *form = context;
    canvas_region(canvas, area, ACTION_BACK, 0);
    struct rect inside = widget_dialog(canvas, area, tr("Rules"), WIDTH, HEIGHT);
    canvas_region(canvas, inside, ACTION_NONE, 0);
    if (form->value_width != inside.width / VALUE_SHARE) {
        form->value_width = inside.width / VALUE_SHARE;
        fill(form);
    }
    bars_draw_verdict(form->editor, canvas,
                      rect_cut_bottom(&inside, inside.height >= TALL ? VERDICT_ROWS : 1));
    draw_buttons(canvas, rect_cut_bottom(&inside, 1));
    draw_detail(form, canvas, rect_cut_bottom(&inside, DETAIL_ROWS));
    canvas_fill(canvas, rect_cut_bottom(&inside, 1), U'─', PLAIN(COLOUR_LINE));
    menu_draw(&form->menu, canvas, inside);
}

static void hint(void *context, struct hints *hints)
{
    (void)context;
    hints_add(hints, ACTION_LEFT, tr("adjust"));
    hints_add(hints, ACTION_ACTIVATE, tr("change"));
    hints_add(hints, EDIT_ERASE, tr("reset"));
    hints_add(hints, EDIT_UNDO, tr("undo"));
}

static int64_t advance(void *context, int64_t now)
{
    return editor_work(((struct form *)context)->editor, now);
}

static void destroy(void *context)
{
    struct form *form = context;
    level_keys_free(&form->keys);
    menu_free(&form->menu);
    buffer_free(&form->complaint);
}

void editor_open_form(struct editor *editor)
{
    static const struct scene_type scene = {.size = sizeof(struct form),
                                            .overlay = true,
                                            .draw = draw,
                                            .input = input,
                                            .hint = hint,
                                            .advance = advance,
                                            .destroy = destroy};
    struct form *form = stage_push(editor->stage, &scene);
    form->editor = editor;
    form->menu.careful = true;
    form->value_width = WIDTH / VALUE_SHARE;
    fill(form);
}
