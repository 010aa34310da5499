#include "ui/editor/rehearsal.h"

#include "text/translate.h"
#include "ui/editor/model/judge.h"
#include "ui/editor/model/trial.h"
#include "ui/scenes/scenes.h"

bool editor_is_called(const struct stage *stage, const struct intent *intent)
{
    return intent->input.type == INPUT_KEY &&
           keymap_action(&stage->keymap, EDITOR_SCOPE, intent->input.latin) == EDIT_PLAY;
}

static void refuse(struct editor *editor, const char *words, struct game_error *error)
{
    struct buffer text = {0};
    error->file[0] = '\0';
    error->line = 0;
    buffer_add(&text, words);
    tr_error(&text, error);
    stage_say(editor->stage, text.bytes);
    buffer_free(&text);
}

void rehearsal_begin(struct editor *editor)
{
    struct game_error error;
    struct level *level = trial_level(editor->work, &error);
    if (level == NULL) {
        refuse(editor, tr("It cannot be played yet: "), &error);
        return;
    }
    struct app *app = editor->play->app;
    struct play *trial = play_create(app, editor->play->screen);
    editor->trial_store = store_open_nowhere();
    editor->trial = trial;
    trial->slot = slot_open(editor->trial_store, trial->rules);
    trial->is_trial = true;
    trial->menu_depth = editor->stage->open.count;
    trial->request =
        (struct play_request){.ready = true, .start = {level, true, play_new_seed(trial)}};
    struct buffer text = {0};
    buffer_format(&text, tr("%s leads back to the editor."), stage_key(editor->stage, EDIT_PLAY));
    stage_say(editor->stage, text.bytes);
    buffer_free(&text);
    app->play = trial;
    app->stage.scope = trial->rules->name;
}

static void publish(struct editor *editor)
{
    const struct app_hooks *hooks = editor->play->app->hooks;
    struct buffer text = {0};
    judge_add_text(editor->work, &text);
    hooks->publish(hooks->context, editor->play->screen, buffer_text(&text));
    buffer_free(&text);
}

void rehearsal_share(struct editor *editor)
{
    struct game_error error;
    struct level *level = trial_whole_level(editor->work, &error);
    if (level == NULL) {
        refuse(editor, tr("It cannot be shared yet: "), &error);
        return;
    }
    if (editor->publishes) {
        publish(editor);
    } else {
        scene_code(editor->play->app, level);
    }
    level_release(level);
}

void rehearsal_end(struct editor *editor)
{
    if (editor->trial != NULL) {
        play_destroy(editor->trial);
        store_close(editor->trial_store);
        editor->trial = NULL;
        editor->play->app->play = editor->play;
        editor->stage->scope = EDITOR_SCOPE;
    }
}
