/* The editor's commands. */
#include "cli/edit/desk.h"

#include "cli/edit/drawing_verbs.h"
#include "cli/edit/tell.h"
#include "cli/lines/narration.h"
#include "game/format/ini_pair.h"
#include "game/format/span.h"
#include "store/levels/share.h"
#include "text/translate.h"
#include "ui/editor/model/judge.h"
#include "ui/editor/model/keys.h"
#include "ui/editor/model/report.h"
#include "ui/editor/model/saving.h"
#include "ui/editor/model/trial.h"

static const struct game_position nowhere;

/* With no value the key is removed. */
static bool set_key(struct edit_desk *desk, struct ini_span rest, struct game_error *error)
{
    struct ini_span word;
    struct buffer path = {0};
    struct level_keys keys = {0};
    ini_next_word(&rest, &word);
    buffer_add_bytes(&path, word.text, word.length);
    rest = span_trim(rest);
    span_take(&rest, "= ");
    /* In `enemy.hound.health` the middle word may be a brush that the file has no section for. */
    struct buffer name = {0};
    const char *middle = path.bytes + strcspn(path.bytes, ".");
    middle += *middle == '.';
    buffer_add_bytes(&name, middle, strcspn(middle, "."));
    level_keys_list(desk->work, buffer_text(&name), &keys);
    buffer_free(&name);
    const struct level_key *key = level_keys_find(&keys, path.bytes, error);
    const bool ok =
        key != NULL && level_key_set(desk->work, key, rest.length > 0 ? rest.text : NULL, error);
    if (ok) {
        buffer_format(&desk->said, "%s = ", key->field->key);
        level_key_add_value(desk->work, key, &desk->said);
    }
    level_keys_free(&keys);
    buffer_free(&path);
    return ok;
}

static bool step(struct edit_desk *desk, bool is_redo, struct game_error *error)
{
    if (!work_undo(desk->work, is_redo)) {
        return is_redo ? game_fail(error, nowhere, "There is nothing to redo.")
                       : game_fail(error, nowhere, "There is nothing to undo.");
    }
    edit_tell_sheet(desk);
    return true;
}

static bool undo(struct edit_desk *desk, struct ini_span rest, struct game_error *error)
{
    (void)rest;
    return step(desk, false, error);
}

static bool redo(struct edit_desk *desk, struct ini_span rest, struct game_error *error)
{
    (void)rest;
    return step(desk, true, error);
}

static bool play(struct edit_desk *desk, struct ini_span rest, struct game_error *error)
{
    int64_t seed = options_seed(&desk->cli->options);
    if (rest.length > 0 && !ini_integer((struct ini_span){rest.text, rest.length}, "SEED", 0,
                                        UINT32_MAX, &seed, error)) {
        return false;
    }
    struct level *level = trial_level(desk->work, error);
    if (level == NULL) {
        return false;
    }
    desk->trial = session_create(level, &(struct session_start){(uint32_t)seed});
    level_release(level);
    narration_settle(desk->trial);
    ADD_LINE(&desk->said, tr("%s leads back to the editor."), "'edit'");
    desk->words->look(desk->trial, &desk->said);
    return true;
}

static bool write_level(struct edit_desk *desk, const char *name, struct game_error *error)
{
    if (!saving_begin(desk->work, name, error)) {
        return false;
    }
    edit_desk_judge(desk, true);
    if (saving_finish(desk->work, error) == SAVING_FAILED) {
        return false;
    }
    struct buffer path = {0};
    ini_add_harmless(&path, desk->work->origin.path.bytes);
    buffer_format(&desk->said, tr("Saved as %s."), path.bytes);
    buffer_free(&path);
    return true;
}

/* With a name it never writes over a level: that takes `replace`. */
static bool save(struct edit_desk *desk, struct ini_span rest, struct game_error *error)
{
    if (rest.length > 0 && levels_is_taken(desk->work->store, desk->work->rules, rest.text)) {
        return game_fail(error, nowhere,
                         "you have a level of this name; 'replace NAME' writes over it");
    }
    return write_level(desk, rest.length > 0 ? rest.text : NULL, error);
}

static bool replace(struct edit_desk *desk, struct ini_span rest, struct game_error *error)
{
    return write_level(desk, rest.text, error);
}

static bool share(struct edit_desk *desk, struct ini_span rest, struct game_error *error)
{
    (void)rest;
    edit_desk_judge(desk, true);
    struct level *level = trial_whole_level(desk->work, error);
    const bool ok = level != NULL && share_level(level, challenge_of(level), &desk->said, error);
    level_release(level);
    return ok;
}

static void describe_code(struct edit_desk *desk, struct json *json)
{
    json_text(json, "code", desk->said.bytes);
}

static void tell_verdict(struct edit_desk *desk)
{
    edit_desk_judge(desk, false);
    report_all(desk->work, &desk->said);
}

static void tell_text(struct edit_desk *desk)
{
    struct game_error none; /* the document has read it */
    const struct buffer *text = &desk->work->document.text;
    ini_decode(NULL, buffer_text(text), text->length, &desk->said, &none);
}

static void end_trial(struct edit_desk *desk)
{
    session_destroy(desk->trial);
    desk->trial = NULL;
    edit_tell_sheet(desk);
}

static void quit(struct edit_desk *desk)
{
    desk->is_done = true;
    if (work_is_modified(desk->work)) {
        buffer_add(&desk->said, tr("Your unsaved edits are kept as a draft."));
    }
}

const struct edit_verb edit_verbs[] = {
    {"look", "", GAME_TEXT("show the sheet"), .tell = edit_tell_sheet},
    {"state", "", GAME_TEXT("the same"), .tell = edit_tell_sheet},
    {"cell", "X Y", GAME_TEXT("say what a cell holds"), edit_cell},
    {"brushes", "", GAME_TEXT("list what can be painted"), NULL, edit_describe_brushes,
     edit_tell_brushes},
    {"paint", "X Y BRUSH", GAME_TEXT("paint a cell"), edit_paint},
    {"erase", "X Y", GAME_TEXT("erase a cell"), edit_paint},
    {"line", "X Y X Y [BRUSH]", GAME_TEXT("paint a line; with no brush, erase it"), edit_line},
    {"rectangle", "X Y X Y [BRUSH]", GAME_TEXT("the same for a hollow rectangle"), edit_rectangle},
    {"fill", "X Y [BRUSH]", GAME_TEXT("the same for an area of like cells"), edit_fill},
    {"resize", "W H", GAME_TEXT("change the size, at the right and the bottom"), edit_resize},
    {"grow", "DIR [N]", GAME_TEXT("add rows or columns on a side; below 0, remove"), edit_grow},
    {"sheet", "KIND [NAME...]", GAME_TEXT("turn to another sheet"), edit_turn},
    {"add", "KIND", GAME_TEXT("add a sheet"), edit_add},
    {"remove", "", GAME_TEXT("remove this sheet"), edit_remove},
    {"keys", "", GAME_TEXT("list the level's keys"), NULL, edit_describe_keys, edit_tell_keys},
    {"set", "KEY VALUE...", GAME_TEXT("set a key"), set_key},
    {"unset", "KEY", GAME_TEXT("remove a key"), set_key},
    {"undo", "", GAME_TEXT("take an edit back"), undo},
    {"redo", "", GAME_TEXT("do it again"), redo},
    {"verdict", "", GAME_TEXT("mistakes, par, or how a bot does"), NULL, edit_describe_verdict,
     tell_verdict},
    {"text", "", GAME_TEXT("show the whole file"), NULL, edit_describe_text, tell_text},
    {"play", "[SEED]", GAME_TEXT("try the level, with the game's own commands"), play},
    {"edit", "", GAME_TEXT("come back from trying it"), .tell = end_trial},
    {"save", "[NAME...]", GAME_TEXT("save it, or save it among your levels"), save},
    {"replace", "NAME...", GAME_TEXT("the same, over a level of that name"), replace},
    {"code", "", GAME_TEXT("print the level's code"), share, describe_code},
    {"help", "", GAME_TEXT("list these commands"), .tell = edit_tell_help},
    {"quit", "", GAME_TEXT("leave; unsaved edits are kept as a draft"), .tell = quit},
    {0},
};
