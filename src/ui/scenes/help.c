/* How to play, and the keys as they are bound now. */
#include "ui/scenes/scenes.h"

#include "text/translate.h"
#include "ui/dialogs.h"
#include "ui/reader.h"

#include <string.h>

static void add_heading(struct buffer *out, const char *title)
{
    const bool ends_line = out->length == 0 || out->bytes[out->length - 1] == '\n';
    buffer_format(out, "%s%s" READER_HEADING "%s\n", ends_line ? "" : "\n",
                  out->length > 0 ? "\n" : "", title);
}

static void add_keys(const struct stage *stage, const char *scope, struct buffer *out)
{
    for (size_t index = 0; index < stage->keymap.count; index++) {
        const struct key_binding *binding = &stage->keymap.bindings[index];
        if (strcmp(binding->scope, scope) == 0) {
            binding_add_labels(binding, out);
            buffer_format(out, "\t%s\n", tr(binding->definition->label));
        }
    }
}

static void add_game(const struct play *play, struct buffer *out)
{
    const struct game_screen *screen = play->screen;
    const struct session *session = play->view != NULL ? play_session(play) : NULL;
    if (session != NULL && level_info(session_level(session))->description[0] != '\0') {
        add_heading(out, tr("This level"));
        buffer_add(out, tr(level_info(session_level(session))->description));
    }
    add_heading(out, tr("How to play"));
    buffer_add(out, tr(screen->words->how_to_play));
    add_heading(out, tr("Keys"));
    add_keys(play_stage(play), KEYMAP_SHARED, out);
    add_keys(play_stage(play), play->rules->name, out);
    if (screen->mouse_help != NULL) {
        add_heading(out, tr("Mouse"));
        buffer_add(out, tr(screen->mouse_help));
    }
    struct buffer legend = {0};
    if (screen->explain != NULL) {
        screen->explain(play, &legend);
    }
    if (legend.length > 0) {
        add_heading(out, tr("On the screen"));
        buffer_add(out, buffer_text(&legend));
    }
    buffer_free(&legend);
}

static void add_launcher(const struct app *app, struct buffer *out)
{
    buffer_add(out, tr("Choose a game with the arrows or a click. Every game saves itself as you "
                       "play, so you can leave at any moment and continue later."));
    add_heading(out, tr("Keys"));
    add_keys(&app->stage, KEYMAP_SHARED, out);
    add_heading(out, tr("Mouse"));
    buffer_add(out, tr("Every button, menu entry and hint on the bottom row can be clicked. The "
                       "wheel scrolls."));
}

void scene_help(struct app *app)
{
    struct buffer text = {0};
    if (app->play != NULL) {
        add_game(app->play, &text);
    } else {
        add_launcher(app, &text);
    }
    dialog_tell(&app->stage, tr("Help"), buffer_text(&text));
    buffer_free(&text);
}
