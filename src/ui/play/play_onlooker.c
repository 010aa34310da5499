/* What a replay and a watched game have in common. */
#include "ui/play/play_private.h"

#include "text/translate.h"

void play_draw_for_onlooker(struct play *play, struct canvas *canvas, struct rect area)
{
    const struct rect clip = canvas_clip(canvas, area);
    play->screen->draw(play->view, canvas, area);
    canvas_unclip(canvas, clip);
    if (play->screen->browse == NULL) {
        canvas_region(canvas, area, ACTION_NONE, 0);
    }
}

void play_browse(struct play *play, const struct intent *intent)
{
    if (play->screen->browse != NULL) {
        play->screen->browse(play->view, intent);
    }
}

void play_say_result(struct play *play)
{
    struct buffer result = {0};
    struct buffer line = {0};
    play->screen->words->boast(play_session(play), &result);
    buffer_format(&line, tr("The end: %s"), buffer_text(&result));
    stage_say(play_stage(play), buffer_text(&line));
    buffer_free(&result);
    buffer_free(&line);
}
