/* Another's game, drawn by the game's own screen in the watcher's size, theme and language. */
#include "host/scenes/scenes.h"

#include "host/scenes/following.h"
#include "text/translate.h"
#include "ui/scenes/parts.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <time.h>

enum { NOTICE_WIDTH = 44 };

enum { ACTION_CHEER = ACTION_SCENE }; /* and one more for each cheer after the first */

struct watch {
    struct hall *hall;
    const char *outer_scope;
    struct following game;
    struct buffer cheers[PRESENCE_CHEER_COUNT]; /* as hints */
};

static void draw_header(const struct watch *self, struct canvas *canvas, struct rect row)
{
    struct buffer title = {0};
    if (following_is_shown(&self->game)) {
        buffer_format(&title, "%s · ", tr(self->game.play->screen->words->title));
        parts_name_game(play_session(self->game.play), &title);
    }
    parts_draw_header(canvas, row, self->game.player.name,
                      following_is_shown(&self->game) ? INK(self->game.play->screen->ink)
                                                      : COLOUR_ACCENT,
                      buffer_text(&title), following_is_shown(&self->game) ? tr("● live") : "");
    buffer_free(&title);
}

static void draw_notice(const struct watch *self, struct canvas *canvas, struct rect area)
{
    const char *notice = buffer_text(&self->game.notice);
    const char *promise = tr("Stay to see their next game.");
    const int32_t width = least(NOTICE_WIDTH, area.width - PANEL_FRAME_WIDTH);
    const int32_t promise_rows = paragraph_height(promise, width);
    struct rect inside = widget_dialog(canvas, area, NULL, width,
                                       paragraph_height(notice, width) + 1 + promise_rows);
    canvas_paragraph(canvas, rect_cut_bottom(&inside, promise_rows), ALIGN_CENTRE, promise,
                     PLAIN(COLOUR_MUTED));
    canvas_paragraph(canvas, inside, ALIGN_CENTRE, notice, PLAIN(COLOUR_TEXT));
}

static void draw(void *context, struct canvas *canvas, struct rect area)
{
    const struct watch *self = context;
    draw_header(self, canvas, rect_cut_top(&area, 1));
    if (following_is_shown(&self->game)) {
        const struct rect clip = canvas_clip(canvas, area);
        self->game.play->screen->draw(self->game.play->view, canvas, area);
        canvas_unclip(canvas, clip);
        canvas_region(canvas, area, ACTION_NONE, 0);
    } else if (self->game.notice.length > 0) {
        draw_notice(self, canvas, area);
    }
}

static void cheer(void *context, size_t index)
{
    struct watch *self = context;
    const bool is_sent = presence_cheer(self->hall->visitor->presence, index, time(NULL));
    stage_say(&self->hall->app->stage,
              is_sent ? tr("Sent.") : tr("Wait a moment before the next cheer."));
}

static void ask_for_cheer(struct watch *self)
{
    struct menu *menu = dialog_choose(&self->hall->app->stage,
                                      &(struct question){tr("Send a cheer"), NULL, cheer, self});
    for (size_t index = 0; index < PRESENCE_CHEER_COUNT; index++) {
        menu_add(menu, 0, tr(presence_cheers[index]));
    }
}

/* The game's screen gets no input, so it shows nothing that the player would have to ask for. */
static bool input(void *context, const struct intent *intent)
{
    struct watch *self = context;
    const uint32_t key = intent->input.key;
    if (!following_is_shown(&self->game)) {
        return false;
    }
    if (key >= '1' && key < '1' + PRESENCE_CHEER_COUNT) {
        cheer(self, key - '1');
    } else if (intent->action >= ACTION_CHEER) {
        cheer(self, (size_t)(intent->action - ACTION_CHEER));
    } else if (intent->action == ACTION_ACTIVATE) {
        ask_for_cheer(self);
    }
    return false;
}

static void hint(void *context, struct hints *hints)
{
    struct watch *self = context;
    if (following_is_shown(&self->game)) {
        hints_add(hints, ACTION_ACTIVATE, tr("cheer"));
        for (int32_t index = 0; index < PRESENCE_CHEER_COUNT; index++) {
            hints_add(hints, ACTION_CHEER + index, buffer_text(&self->cheers[index]));
        }
    }
}

static int64_t advance(void *context, int64_t now)
{
    const struct watch *self = context;
    return following_is_shown(&self->game) ? play_advance(self->game.play, now) : TIME_NEVER;
}

static void destroy(void *context)
{
    struct watch *self = context;
    following_end(&self->game);
    self->hall->app->stage.scope = self->outer_scope;
    for (size_t index = 0; index < PRESENCE_CHEER_COUNT; index++) {
        buffer_free(&self->cheers[index]);
    }
}

void scene_watch(struct hall *hall, const struct sighting *player)
{
    static const struct scene_type type = {.size = sizeof(struct watch),
                                           .draw = draw,
                                           .input = input,
                                           .hint = hint,
                                           .advance = advance,
                                           .destroy = destroy};
    struct watch *self = stage_push(&hall->app->stage, &type);
    self->hall = hall;
    self->outer_scope = hall->app->stage.scope;
    for (size_t index = 0; index < PRESENCE_CHEER_COUNT; index++) {
        buffer_format(&self->cheers[index], "%zu %s", index + 1, tr(presence_cheers[index]));
    }
    following_begin(&self->game, hall, player);
}
