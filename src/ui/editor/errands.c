#include "ui/editor/errands.h"

#include "text/translate.h"
#include "ui/editor/form.h"
#include "ui/editor/hand.h"
#include "ui/editor/model/saving.h"
#include "ui/editor/questions.h"
#include "ui/editor/rehearsal.h"
#include "ui/scenes/scenes.h"
#include "ui/widgets/dialogs.h"

/* Entries of the menu that have no key. An entry's index is action + value * MENU_END. */
enum {
    MENU_SAVE_AS = REGION_ADD + 1,
    MENU_PUBLISH,
    MENU_TURN,
    MENU_REMOVE,
    MENU_REVERT,
    MENU_OPEN,
    MENU_LEAVE,
    MENU_END
};

static void answer(void *context, size_t index)
{
    errand_run(context, (int32_t)(index % MENU_END), (int32_t)(index / MENU_END));
}

static struct menu_entry *add_entry(struct editor *editor, struct menu *menu, const char *label,
                                    int32_t action, size_t value)
{
    struct menu_entry *entry = menu_add(menu, 0, label);
    entry->index = (size_t)action + value * MENU_END;
    buffer_add(&entry->note, stage_key(editor->stage, action));
    return entry;
}

static void add_sheets(struct editor *editor, struct menu *menu)
{
    const struct work *work = editor->work;
    const struct game_drawing *drawing = work->rules->drawing;
    const struct ini_section *section = NULL;
    for (size_t i = 0; work_sheet_at(work, 1) != NULL && (section = work_sheet_at(work, i)) != NULL;
         i++) {
        struct menu_entry *entry = add_entry(editor, menu, "› ", MENU_TURN, i);
        sheet_add_title(sheet_kind_of(drawing, section), section->name, &entry->label);
        entry->foreign = true;
    }
    for (size_t i = 0; drawing->sheets[i].kind != NULL; i++) {
        if (work_can_add(work, &drawing->sheets[i])) {
            add_entry(editor, menu, tr(drawing->sheets[i].adding), REGION_ADD, i);
        }
    }
    if (work->sheet.kind != NULL) {
        add_entry(editor, menu, tr("Remove this sheet"), MENU_REMOVE, 0);
    }
}

static bool can_resize(const struct editor *editor)
{
    return editor_has_cells(editor) && !sheet_is_list(&editor->work->sheet);
}

static void open_menu(struct editor *editor)
{
    struct menu *menu =
        dialog_choose(editor->stage, &(struct question){tr("Editor"), NULL, answer, editor});
    add_entry(editor, menu, tr("Save"), EDIT_SAVE, 0);
    add_entry(editor, menu, tr("Leave the editor"), MENU_LEAVE, 0);
    add_entry(editor, menu, tr("Rules"), EDIT_KEYS, 0);
    add_entry(editor, menu, tr("Code to share"), EDIT_CODE, 0);
    if (editor->play->app->hooks != NULL) {
        add_entry(editor, menu, tr("Publish"), MENU_PUBLISH, 0);
    }
    add_entry(editor, menu, tr("Undo"), EDIT_UNDO, 0);
    add_entry(editor, menu, tr("Redo"), EDIT_REDO, 0);
    if (can_resize(editor)) {
        add_entry(editor, menu, tr("Resize"), EDIT_SIZE, 0);
    }
    add_sheets(editor, menu);
    add_entry(editor, menu, tr("Save under a new name"), MENU_SAVE_AS, 0);
    add_entry(editor, menu, tr("Undo all unsaved edits"), MENU_REVERT, 0)->disabled =
        !work_is_modified(editor->work);
    add_entry(editor, menu, tr("Open another level"), MENU_OPEN, 0);
    add_entry(editor, menu, tr("Help"), ACTION_HELP, 0);
}

static void open_help(struct editor *editor)
{
    scene_help_on(
        editor->play->app, tr("The editor"),
        tr("Take a brush by its digit or a click, and paint. The verdict at the bottom follows "
           "every edit: a mistake, a puzzle's par, or how a bot does. Play it at any time; that "
           "touches no save or record.\n\n"
           "Step off the sheet to add or remove a row there. Home, End and the page keys cross a "
           "large one. Everything that is not drawn is under Rules.\n\n"
           "Saving writes an ordinary level file, with a puzzle's par. Unsaved edits are kept as "
           "a draft, and are there when you open the level again."),
        tr("The left button paints and the right one erases. Drag the player or the stairs to move "
           "them. The wheel scrolls, or changes a card's number. The + and − on each side change "
           "the size."));
}

static void tell_verdict(struct editor *editor)
{
    struct buffer text = {0};
    report_all(editor->work, &text);
    if (editor->work->judge.stage != JUDGE_DONE) {
        buffer_add(&text, tr("Still thinking."));
    }
    dialog_tell(editor->stage, tr("Verdict"), buffer_text(&text));
    buffer_free(&text);
}

static void save(struct editor *editor, bool asks)
{
    struct game_error error;
    if (asks || saving_needs_name(editor->work)) {
        editor_ask_for_name(editor);
    } else if (!saving_begin(editor->work, NULL, &error)) {
        dialog_error(editor->stage, tr("The level was not saved"), &error);
    }
}

static void turn_to(struct editor *editor, size_t index)
{
    work_turn_to(editor->work, work_sheet_at(editor->work, index));
    editor_fit(editor);
}

static void turn_to_next(struct editor *editor)
{
    const struct work *work = editor->work;
    if (work->sheet.kind == NULL) {
        return;
    }
    const struct ini_section *present = sheet_section(&work->sheet, work->document.ini);
    size_t next = 1;
    while (work_sheet_at(work, next - 1) != present) {
        next++;
    }
    turn_to(editor, work_sheet_at(work, next) != NULL ? next : 0);
}

static void undo(struct editor *editor, bool is_redo)
{
    if (work_undo(editor->work, is_redo)) {
        editor_edited(editor, true, NULL);
    } else {
        stage_say(editor->stage,
                  is_redo ? tr("There is nothing to redo.") : tr("There is nothing to undo."));
    }
}

static void leave(struct editor *editor, bool opens_another)
{
    stage_pop(editor->stage);
    if (work_is_modified(editor->work) && editor->work->saving == SAVE_NONE) {
        stage_say(editor->stage, tr("Your unsaved edits are kept as a draft."));
    }
    if (opens_another) {
        editor_ask_for_level(editor->play);
    }
}

/* False when the action is no edit. */
static bool edit(struct editor *editor, int32_t action, int32_t value)
{
    struct work *work = editor->work;
    struct game_error error;
    if (action == REGION_ADD) {
        editor_edited(editor, work_add_sheet(work, &work->rules->drawing->sheets[value], &error),
                      &error);
    } else if (action == MENU_REMOVE) {
        editor_edited(editor, work_remove_sheet(work, &error), &error);
    } else if (action == MENU_REVERT) {
        editor_edited(editor, work_replace(work, buffer_text(&work->saved), &error), &error);
    } else if (action == EDIT_UNDO || action == EDIT_REDO) {
        undo(editor, action == EDIT_REDO);
    } else if (action == EDIT_SIZE && can_resize(editor)) {
        editor_ask_for_size(editor);
    } else if (action == EDIT_KEYS || action == ACTION_ACTIVATE) {
        editor_open_form(editor);
    } else {
        return false;
    }
    return true;
}

void errand_run(struct editor *editor, int32_t action, int32_t value)
{
    if (edit(editor, action, value)) {
        return;
    }
    if (action == ACTION_BACK) {
        open_menu(editor);
    } else if (action == ACTION_HELP) {
        open_help(editor);
    } else if (action == EDIT_NUMBER && editor_has_cells(editor) &&
               hand_load(editor, &editor->hand).brush->highest > 0) {
        editor_ask_for_number(editor);
    } else if (action == EDIT_SHEET) {
        turn_to_next(editor);
    } else if (action == MENU_TURN) {
        turn_to(editor, (size_t)value);
    } else if (action == EDIT_VERDICT) {
        tell_verdict(editor);
    } else if (action == EDIT_PLAY) {
        rehearsal_begin(editor);
    } else if (action == EDIT_SAVE || action == MENU_SAVE_AS) {
        save(editor, action == MENU_SAVE_AS);
    } else if (action == EDIT_CODE || action == MENU_PUBLISH) {
        editor->wants_code = true;
        editor->publishes = action == MENU_PUBLISH;
    } else if (action == MENU_LEAVE || action == MENU_OPEN) {
        leave(editor, action == MENU_OPEN);
    }
}
