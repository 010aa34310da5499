#include "ui/editor/editor_private.h"

#include "text/translate.h"
#include "ui/editor/bars.h"
#include "ui/editor/board.h"
#include "ui/editor/controls.h"
#include "ui/editor/hand.h"
#include "ui/editor/model/judge.h"
#include "ui/editor/model/saving.h"
#include "ui/editor/questions.h"
#include "ui/editor/rehearsal.h"
#include "ui/editor/source.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

enum {
    BRUSHES_WIDTH = 23,
    ROOMY_BRUSHES_WIDTH = 28,
    ROOMY_WIDTH = 132, /* from here the file's text is shown too */
    SOURCE_WIDTH = 38,
    VERDICT_ROWS = 2,
    NOTICE_WIDTH = 36,
    NOTICE_ROWS = 7,
    REST_MS = 40, /* after an edit, so that a held key is not judged at every repeat */
    DISK_MS = 20,
};

void editor_fit(struct editor *editor)
{
    const struct work *work = editor->work;
    if (!editor_has_cells(editor)) {
        return;
    }
    editor->cursor.x = clamp(editor->cursor.x, 0, work->sheet.cells.width - 1);
    editor->cursor.y = clamp(editor->cursor.y, 0, work->sheet.cells.height - 1);
    editor->rim = sheet_is_list(&work->sheet) ? DIRECTION_COUNT : editor->rim;
    if (paint_find_brush(work, editor->hand.id) == NULL) {
        hand_take(editor, &work->brushes.items[0]);
    }
    hand_count(editor, 0);
}

void editor_edited(struct editor *editor, bool ok, const struct game_error *error)
{
    if (!ok) {
        struct buffer text = {0};
        tr_error(&text, error);
        stage_say(editor->stage, text.bytes);
        buffer_free(&text);
    }
    editor->wants_code = false;
    editor->judge_from = stage_now(editor->stage) + REST_MS;
    editor_fit(editor);
}

static void read_verdict(struct editor *editor)
{
    struct buffer text = {0};
    const enum tone tone = report_headline(editor->work, &text);
    editor->is_judged = tone != TONE_UNKNOWN;
    if (editor->is_judged) {
        editor->tone = tone;
        buffer_clear(&editor->verdict);
        buffer_add(&editor->verdict, text.bytes);
    }
    buffer_free(&text);
}

/* Returns whether there is more to wait for. */
static bool see_to_writing(struct editor *editor)
{
    struct game_error error;
    const enum saving_news news = saving_step(editor->work, &error);
    if (news == SAVING_FAILED) {
        dialog_error(editor->stage, tr("The level was not saved"), &error);
    } else if (news == SAVING_DONE) {
        const struct origin *origin = &editor->work->origin;
        struct buffer text = {0};
        buffer_format(&text,
                      origin->id.bytes[0] == '/' ? tr("Saved as %s.")
                                                 : tr("Saved as %s, under My levels."),
                      origin->id.bytes[0] == '/' ? origin->path.bytes : origin->name.bytes);
        stage_say(editor->stage, text.bytes);
        buffer_free(&text);
    }
    return news == SAVING_BUSY || news == SAVING_DONE;
}

int64_t editor_work(struct editor *editor, int64_t now)
{
    struct work *work = editor->work;
    if (work->judge.stage != JUDGE_DONE && now >= editor->judge_from) {
        judge_step(work);
        editor->judge_from = now + 1;
        editor_fit(editor);
    }
    const int64_t disk = see_to_writing(editor) ? now + DISK_MS : TIME_NEVER;
    read_verdict(editor);
    const int64_t slice = editor->judge_from > now ? editor->judge_from : now + 1;
    return work->judge.stage != JUDGE_DONE && slice < disk ? slice : disk;
}

static int64_t advance(void *context, int64_t now)
{
    struct editor *editor = context;
    if (editor->trial != NULL && editor->trial->request.ready) {
        return now;
    }
    rehearsal_end(editor);
    const int64_t deadline = editor_work(editor, now);
    if (editor->wants_code && judge_has_par(editor->work)) {
        editor->wants_code = false;
        rehearsal_share(editor);
    }
    return deadline;
}

/* In place of a sheet. */
static void draw_notice(const struct editor *editor, struct canvas *canvas, struct rect room)
{
    const struct work *work = editor->work;
    const char *text = work->sheet.kind == NULL
                           ? tr("Nothing is drawn in this level: it is made from its rules.")
                           : tr("This sheet is too large or too varied to be shown.");
    struct rect area = rect_centre(room, NOTICE_WIDTH, NOTICE_ROWS);
    rect_cut_top(&area, canvas_paragraph(canvas, area, ALIGN_CENTRE, text, PLAIN(COLOUR_TEXT)) + 1);
    widget_button(canvas, rect_cut_top(&area, 1), tr("Rules"), BUTTON_FOCUSED, EDIT_KEYS, 0);
    const struct sheet_kind *kinds = work->rules->drawing->sheets;
    for (int32_t i = 0; kinds[i].kind != NULL; i++) {
        if (work_can_add(work, &kinds[i])) {
            widget_button(canvas, rect_cut_top(&area, 1), tr(kinds[i].adding), BUTTON_NORMAL,
                          REGION_ADD, i);
        }
    }
}

static void draw(void *context, struct canvas *canvas, struct rect area)
{
    struct editor *editor = context;
    const bool is_wide = area.width >= BARS_WIDE;
    const bool is_roomy = area.width >= ROOMY_WIDTH;
    bars_draw_header(editor, canvas, rect_cut_top(&area, 1));
    bars_draw_verdict(editor, canvas, rect_cut_bottom(&area, VERDICT_ROWS));
    editor->tray.area = (struct rect){0};
    if (editor_has_cells(editor)) {
        (is_wide ? bars_draw_tools : bars_draw_hand)(editor, canvas, rect_cut_top(&area, 1));
    }
    if (is_roomy) {
        editor_draw_source(editor, canvas, rect_cut_right(&area, SOURCE_WIDTH));
    }
    if (!editor_has_cells(editor)) {
        draw_notice(editor, canvas, area);
        return;
    }
    if (is_wide) {
        bars_draw_brushes(editor, canvas,
                          rect_cut_left(&area, is_roomy ? ROOMY_BRUSHES_WIDTH : BRUSHES_WIDTH));
    }
    editor_draw_board(editor, canvas, area);
}

static bool input(void *context, const struct intent *intent)
{
    return editor_input(context, intent);
}

static void hint(void *context, struct hints *hints)
{
    editor_hint(context, hints);
}

static void destroy(void *context)
{
    struct editor *editor = context;
    struct play *play = editor->play;
    struct game_error error;
    rehearsal_end(editor);
    stroke_end(editor, editor->stroke.is_held);
    if (saving_finish(editor->work, &error) == SAVING_FAILED) {
        tr_error(&play->app->farewell, &error);
        buffer_add_char(&play->app->farewell, '\n');
    }
    if (editor->stage->quitting && work_is_modified(editor->work)) {
        ADD_LINE(&play->app->farewell, "%s", tr("Your unsaved edits are kept as a draft."));
    }
    work_close(editor->work);
    buffer_free(&editor->verdict);
    buffer_free(&editor->pending_name);
    play->has_levels = false;
    editor->stage->scope = play->rules->name;
}

/* NULL after showing why not. */
static struct editor *open_scene(struct play *play, const char *name)
{
    static const struct scene_type scene = {.size = sizeof(struct editor),
                                            .draw = draw,
                                            .input = input,
                                            .hint = hint,
                                            .advance = advance,
                                            .destroy = destroy};
    struct stage *stage = play_stage(play);
    struct game_error error;
    struct work *work = work_open(play->app->store, play->rules, name, true, &error);
    if (work == NULL) {
        dialog_error(stage, tr("The level cannot be opened"), &error);
        return NULL;
    }
    struct editor *editor = stage_push(stage, &scene);
    *editor = (struct editor){
        play, stage, play->screen->editor, work, .rim = DIRECTION_COUNT, .tray.folds = true};
    stage->scope = EDITOR_SCOPE;
    editor_fit(editor);
    return editor;
}

void editor_open(struct play *play, const char *name)
{
    const struct editor *editor = open_scene(play, name);
    if (editor != NULL && editor->work->is_restored) {
        struct buffer note = {0};
        work_tell_restored(editor->work, stage_key(editor->stage, EDIT_UNDO), &note);
        stage_say(editor->stage, note.bytes);
        buffer_free(&note);
    }
}

void editor_keep(struct play *play, const char *text)
{
    if (play->is_trial) {
        return;
    }
    struct game_error error;
    struct origin origin;
    struct buffer name = {0};
    struct editor *editor = NULL;
    editor_choose_name(play, &name);
    if (origin_of_user(play->app->store, play->rules, name.bytes, &origin, &error)) {
        editor = open_scene(play, origin.id.bytes);
    } else {
        dialog_error(play_stage(play), tr("The level was not saved"), &error);
    }
    if (editor != NULL) {
        editor_edited(editor, work_replace(editor->work, text, &error), &error);
        editor_ask_for_name(editor);
    }
    origin_free(&origin);
    buffer_free(&name);
}
