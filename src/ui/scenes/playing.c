/* A game in play: its screen, under the header, until it is over. */
#include "ui/scenes/scenes.h"

#include "game/core/challenge.h"
#include "text/challenge.h"
#include "text/translate.h"
#include "ui/editor/editor.h"
#include "ui/scenes/parts.h"

enum { DATED_WIDTH = 48 }; /* in a narrower header a daily game's date would be cut */

struct playing {
    struct play *play;
    bool owes_result; /* the game over dialog is to open as soon as the game is over and still */
};

static bool is_over(const struct playing *self)
{
    return session_status(play_session(self->play)).over;
}

static void draw(void *context, struct canvas *canvas, struct rect area)
{
    const struct play *play = ((struct playing *)context)->play;
    const struct game_screen *screen = play->screen;
    if (!screen->own_header) {
        struct buffer name = {0};
        struct buffer seed = {0};
        if (area.width < DATED_WIDTH && session_origin(play_session(play))->daily != 0) {
            buffer_add(&name, tr("Daily"));
        } else {
            parts_name_game(play_session(play), &name);
        }
        const int64_t to_beat = challenge_score(play_session(play));
        if (to_beat != CHALLENGE_NONE && area.width >= DATED_WIDTH) {
            buffer_format(&seed, tr("to beat %lld · "), (long long)to_beat);
        }
        buffer_format(&seed, tr("seed %u"), session_origin(play_session(play))->seed);
        parts_draw_header(canvas, rect_cut_top(&area, 1), tr(screen->words->title),
                          INK(screen->ink), buffer_text(&name), buffer_text(&seed));
        buffer_free(&name);
        buffer_free(&seed);
    }
    const struct rect clip = canvas_clip(canvas, area);
    screen->draw(play->view, canvas, area);
    canvas_unclip(canvas, clip);
}

static bool input(void *context, const struct intent *intent)
{
    struct playing *self = context;
    struct play *play = self->play;
    if (play->is_trial && editor_is_called(play_stage(play), intent)) {
        play_leave(play);
        return true;
    }
    if (input_is_deliberate(&intent->input)) {
        timeline_finish(&play->timeline);
    }
    /* The key that cuts the last animation short must not also act on the game over dialog. */
    if (self->owes_result && is_over(self)) {
        return true;
    }
    const uint64_t revision = session_revision(play_session(play));
    const bool handled = play->screen->input(play->view, intent);
    play->touched = play->touched || session_revision(play_session(play)) != revision;
    if (handled) {
        return true;
    }
    if (intent->action == ACTION_HELP) {
        scene_help(play->app);
    } else if (play->is_trial && intent->action == ACTION_BACK) {
        play_leave(play);
    } else if (is_over(self)) {
        self->owes_result |= intent->action == ACTION_BACK || intent->action == ACTION_ACTIVATE;
    } else if (intent->action == ACTION_BACK) {
        scene_pause(play);
    }
    return true;
}

static void hint(void *context, struct hints *hints)
{
    const struct playing *self = context;
    const struct play *play = self->play;
    if (play->screen->hint != NULL) {
        play->screen->hint(play->view, hints);
    }
    hints->count = hints->count < HINT_LIMIT - 2 ? hints->count : HINT_LIMIT - 2;
    hints_add(hints, ACTION_HELP, tr("help"));
    hints_add(hints, ACTION_BACK, play->is_trial ? tr("edit") : tr("menu"));
}

static int64_t advance(void *context, int64_t now)
{
    struct playing *self = context;
    struct play *play = self->play;
    const int64_t deadline = play_advance(play, now);
    if (!is_over(self)) {
        self->owes_result = true;
    } else if (self->owes_result && play->timeline.count == 0 &&
               stage_is_top(play_stage(play), self)) {
        self->owes_result = false;
        scene_game_over(play, &self->owes_result);
    }
    return deadline;
}

static void destroy(void *context)
{
    struct playing *self = context;
    play_close_view(self->play);
}

void scene_playing(struct play *play)
{
    static const struct scene_type type = {.size = sizeof(struct playing),
                                           .draw = draw,
                                           .input = input,
                                           .hint = hint,
                                           .advance = advance,
                                           .destroy = destroy};
    struct playing *self = stage_push(play_stage(play), &type);
    *self = (struct playing){play, true};
    play->leaving = false;
    play->touched = false;
    play->has_par = false;
    play_open_view(play);
    struct buffer challenge = {0};
    if (challenge_tell(play_session(play), &challenge)) {
        stage_say(play_stage(play), buffer_text(&challenge));
    }
    buffer_free(&challenge);
}
