#include "ui/editor/questions.h"

#include "text/translate.h"
#include "ui/editor/hand.h"
#include "ui/editor/model/saving.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/prompt.h"

#include <stdlib.h>
#include <string.h>

enum { FIGURES_LIMIT = 16, DIGIT_LIMIT = 6, DECIMAL = 10 };

#define DIGITS "0123456789"

static void save(void *context)
{
    struct editor *editor = context;
    struct game_error error;
    if (!saving_begin(editor->work, editor->pending_name.bytes, &error)) {
        dialog_error(editor->stage, tr("The level was not saved"), &error);
    }
}

static const char *check_name(void *context, const char *name)
{
    (void)context;
    return name[0] == '\0' ? tr("Type a name first.") : NULL;
}

static void take_name(void *context, const char *name)
{
    struct editor *editor = context;
    buffer_clear(&editor->pending_name);
    buffer_add(&editor->pending_name, name);
    if (levels_is_taken(editor->work->store, editor->work->rules, name)) {
        dialog_confirm(editor->stage, name, tr("You have a level of this name already."),
                       tr("Replace"), save, editor);
    } else {
        save(editor);
    }
}

static bool is_free(const struct play *play, const char *name)
{
    const struct store *store = play->app->store;
    struct game_error ignored;
    struct origin origin;
    const bool has_draft = origin_of_user(store, play->rules, name, &origin, &ignored) &&
                           drafts_exist(store, play->rules, origin.id.bytes);
    origin_free(&origin);
    return !has_draft && !levels_is_taken(store, play->rules, name);
}

void editor_choose_name(const struct play *play, struct buffer *name)
{
    int32_t number = 0;
    do {
        buffer_clear(name);
        buffer_format(name, tr("level-%d"), ++number);
    } while (!is_free(play, name->bytes));
}

void editor_ask_for_name(struct editor *editor)
{
    const struct work *work = editor->work;
    /* A free name is offered, so that the mouse alone can save. */
    struct buffer name = {0};
    if (work->origin.name.length > 0 &&
        !levels_is_taken(work->store, work->rules, work->origin.name.bytes)) {
        buffer_add(&name, work->origin.name.bytes);
    } else {
        editor_choose_name(editor->play, &name);
    }
    dialog_prompt(editor->stage,
                  &(struct prompt){tr("Save as a level"), tr("Name:"), name.bytes,
                                   LEVELS_NAME_LIMIT, check_name, take_name, editor});
    buffer_free(&name);
}

/* Takes the next run of digits off a text, whatever stands before it. -1 when there is none. */
static int32_t next_number(const char **text)
{
    *text += strcspn(*text, DIGITS);
    const size_t length = strspn(*text, DIGITS);
    const long number = length > DIGIT_LIMIT ? INT32_MAX : strtol(*text, NULL, DECIMAL);
    *text += length;
    return length > 0 ? (int32_t)number : -1;
}

/* One number is a square. */
static struct point size_in(const char *text)
{
    const int32_t width = next_number(&text);
    const int32_t height = next_number(&text);
    return (struct point){width, height >= 0 ? height : width};
}

static const char *check_size(void *context, const char *text)
{
    const struct sheet_kind *kind = ((struct editor *)context)->work->sheet.kind;
    const struct point size = size_in(text);
    const bool fits = least(size.x, size.y) >= kind->least && most(size.x, size.y) <= kind->most;
    return fits ? NULL : tr("That is outside the range.");
}

static void take_size(void *context, const char *text)
{
    struct editor *editor = context;
    struct game_error error;
    editor_edited(editor, paint_resize(editor->work, size_in(text), &error), &error);
}

void editor_ask_for_size(struct editor *editor)
{
    const struct sheet *sheet = &editor->work->sheet;
    struct buffer text = {0};
    struct buffer size = {0};
    buffer_format(&text, tr("Columns and rows, each from %d to %d:"), sheet->kind->least,
                  sheet->kind->most);
    buffer_format(&size, "%d x %d", sheet->cells.width, sheet->cells.height);
    dialog_prompt(editor->stage, &(struct prompt){tr("Resize"), text.bytes, size.bytes,
                                                  FIGURES_LIMIT, check_size, take_size, editor});
    buffer_free(&size);
    buffer_free(&text);
}

static const char *check_number(void *context, const char *text)
{
    const struct editor *editor = context;
    const struct brush *brush = hand_load(editor, &editor->hand).brush;
    const int32_t number = next_number(&text);
    return number >= brush->lowest && number <= brush->highest ? NULL
                                                               : tr("That is outside the range.");
}

static void take_number(void *context, const char *text)
{
    ((struct editor *)context)->hand.number = next_number(&text);
}

void editor_ask_for_number(struct editor *editor)
{
    const struct brush *brush = hand_load(editor, &editor->hand).brush;
    struct buffer text = {0};
    struct buffer number = {0};
    buffer_format(&text,
                  brush->lowest == 0 ? tr("Its number, up to %d. With 0 chance decides:")
                                     : tr("Its number, up to %d:"),
                  brush->highest);
    buffer_format(&number, "%d", editor->hand.number);
    dialog_prompt(editor->stage,
                  &(struct prompt){tr(brush->name), text.bytes, number.bytes, FIGURES_LIMIT,
                                   check_number, take_number, editor});
    buffer_free(&number);
    buffer_free(&text);
}
