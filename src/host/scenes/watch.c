/* Another's game, drawn by the game's own screen in the watcher's size, theme and language. */
#include "host/scenes/scenes.h"

#include "host/scenes/following.h"
#include "text/translate.h"
#include "ui/scenes/parts.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <time.h>

enum { NOTICE_WIDTH = 44 };

enum { ACTION_CHEER = ACTION_ONLOOKER }; /* and one more for each cheer after the first */

struct watch {
    struct hall *hall;
    const char *outer_scope;
    struct following game;
};

static void draw_header(const struct watch *self, struct canvas *canvas, struct rect row)
{
    const char *name = self->game.player.name;
    if (!following_is_shown(&self->game)) {
        parts_draw_header(canvas, row, name, COLOUR_ACCENT, "", "");
        return;
    }
    const struct play *play = self->game.play;
    struct buffer title = {0};
    buffer_format(&title, "%s · ", tr(play->screen->words->title));
    parts_name_game(play_session(play), &title);
    parts_draw_header(canvas, row, name, INK(play->screen->ink), buffer_text(&title), tr("● live"));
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
        play_draw_for_onlooker(self->game.play, canvas, area);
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
    } else {
        play_browse(self->game.play, intent);
    }
    return false;
}

static void hint(void *context, struct hints *hints)
{
    static const char *const keys[PRESENCE_CHEER_COUNT] = {"1", "2", "3", "4", "5"};
    const struct watch *self = context;
    const struct play *play = self->game.play;
    if (!following_is_shown(&self->game)) {
        return;
    }
    hints_add(hints, ACTION_ACTIVATE, tr("cheer"));
    if (play->screen->browse != NULL) {
        play->screen->hint(play->view, hints);
    }
    for (int32_t index = 0; index < PRESENCE_CHEER_COUNT; index++) {
        hints_add_own(hints, ACTION_CHEER + index, keys[index], tr(presence_cheers[index]));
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
    following_begin(&self->game, hall, player);
}
