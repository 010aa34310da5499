/* The editor's keys, and the ones that the bottom row names. */
#include "ui/editor/controls.h"

#include "text/translate.h"

const struct action editor_actions[] = {
    {"apply", GAME_TEXT("Use the tool"), "space"},
    {"erase", GAME_TEXT("Erase"), "x delete"},
    {"pick", GAME_TEXT("Take a cell as brush"), "i"},
    {"paint", GAME_TEXT("Paint"), "p"},
    {"line", GAME_TEXT("Line"), "n"},
    {"rectangle", GAME_TEXT("Rectangle"), "r"},
    {"fill", GAME_TEXT("Fill"), "f"},
    {"previous_brush", GAME_TEXT("Previous brush"), "["},
    {"next_brush", GAME_TEXT("Next brush"), "]"},
    {"find_brush", GAME_TEXT("Find a brush"), "b /"},
    {"less", GAME_TEXT("Lower the number"), "-"},
    {"more", GAME_TEXT("Raise the number"), "+ ="},
    {"number", GAME_TEXT("Type the number"), "0"},
    {"undo", GAME_TEXT("Undo"), "u backspace"},
    {"redo", GAME_TEXT("Redo"), "y ctrl-y"},
    {"size", GAME_TEXT("Resize"), "z"},
    {"sheet", GAME_TEXT("Next sheet"), "t"},
    {"keys", GAME_TEXT("The level's rules"), "e"},
    {"verdict", GAME_TEXT("The whole verdict"), "o"},
    {"play", GAME_TEXT("Play, or edit again"), "tab f5"},
    {"save", GAME_TEXT("Save"), "v ctrl-s"},
    {"code", GAME_TEXT("Code to share"), "c"},
    {0},
};

static void hint_drawing(const struct editor *editor, struct hints *hints)
{
    static const char *const verbs[] = {GAME_TEXT("paint"), GAME_TEXT("begin"), GAME_TEXT("begin"),
                                        GAME_TEXT("fill")};
    if (editor_is_stroking(editor) && !editor->stroke.is_held) {
        hints_add(hints, EDIT_APPLY, tr("end here"));
        hints_add(hints, ACTION_UP, tr("stretch"));
        hints_add(hints, ACTION_BACK, tr("cancel"));
    } else if (editor->rim != DIRECTION_COUNT) {
        hints_add(hints, EDIT_APPLY,
                  editor->rim <= DIRECTION_DOWN ? tr("add a row") : tr("add a column"));
        hints_add(hints, EDIT_ERASE, tr("remove"));
    } else {
        hints_add(hints, EDIT_APPLY, tr(verbs[editor->tool]));
        hints_add(hints, EDIT_ERASE, tr("erase"));
        hints_add(hints, EDIT_UNDO, tr("undo"));
        hints_add(hints, EDIT_SIZE, tr("size"));
        hints_add(hints, EDIT_PICK, tr("pick up"));
    }
}

void editor_hint(struct editor *editor, struct hints *hints)
{
    if (editor_has_cells(editor)) {
        hint_drawing(editor, hints);
    } else {
        hints_add(hints, EDIT_KEYS, tr("rules"));
        hints_add(hints, EDIT_UNDO, tr("undo"));
    }
    hints_add(hints, ACTION_HELP, tr("help"));
    hints_add(hints, ACTION_BACK, tr("menu"));
}
