/* The replay viewer: a game's own screen under a row of controls. It shows bots too. */
#include "ui/scenes/scenes.h"

#include "game/format/ini_pair.h"
#include "game/memory.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/scenes/parts.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

enum { ACTION_SEEK = ACTION_ONLOOKER, ACTION_FIRST, ACTION_LAST, ACTION_SPEED };

enum { USUAL_SPEED = 2, PAGE_PARTS = 10, WORDY_WIDTH = 72, TITLE_WIDTH = 24, GLANCE_MS = 50 };

static const struct {
    const char *label;
    int32_t interval; /* milliseconds between moves */
} speeds[] = {{"1/4×", 1600}, {"1/2×", 800}, {"1×", 400}, {"2×", 200}, {"4×", 100}, {"16×", 25}};

struct viewer {
    struct play *play;
    const char *outer_scope;
    bool running;
    int32_t speed;
    int64_t next_move;
    int32_t bar_width;
    struct buffer seed; /* the hint that shows it */
    struct buffer title;

    struct broadcast *broadcast; /* where the moves come from, or NULL */
    bool owns_broadcast;
    bool is_live; /* more may come */
};

static int64_t position_of(const struct viewer *self)
{
    return (int64_t)replay_position(self->play->replay);
}

static int64_t length_of(const struct viewer *self)
{
    return (int64_t)replay_length(self->play->replay);
}

static bool has_more(const struct viewer *self)
{
    return self->is_live || position_of(self) < length_of(self);
}

static void say_end(struct viewer *self)
{
    struct stage *stage = play_stage(self->play);
    const char *trouble = self->broadcast == NULL ? NULL : broadcast_trouble(self->broadcast);
    const char *remark = self->broadcast == NULL ? NULL : broadcast_remark(self->broadcast);
    if (trouble != NULL) {
        dialog_tell(stage, tr("The bot was stopped"), trouble);
        stage_surprise(stage);
    } else if (remark != NULL) {
        stage_say(stage, remark);
    } else {
        play_say_result(self->play);
    }
}

static void seek(struct viewer *self, int64_t position)
{
    struct play *play = self->play;
    position = position > length_of(self) ? length_of(self) : position;
    position = position < 0 ? 0 : position;
    const int64_t distance = position - position_of(self);
    self->next_move = stage_now(play_stage(play)) + speeds[self->speed].interval;
    if (distance == 0) {
        return;
    }
    struct game_error error;
    const bool agrees = replay_seek(play->replay, (size_t)position, &error);
    if (agrees && distance == 1) {
        play_animate(play, session_events(play_session(play)));
    } else {
        play_open_view(play);
    }
    stage_say(play_stage(play), "");
    if (agrees && position == length_of(self) && !self->is_live) {
        say_end(self);
    } else if (!agrees) {
        self->running = false;
        dialog_error(play_stage(play), tr("The replay cannot go on"), &error);
    }
}

static void draw_control(struct canvas *canvas, struct rect *row, const char *label, int32_t action)
{
    const struct rect place = rect_cut_left(row, width_of_text(label) + 2);
    canvas_clear(canvas, place, COLOUR_RAISED);
    canvas_label(canvas, place, ALIGN_CENTRE, label, BOLD(COLOUR_ACCENT));
    canvas_region(canvas, place, action, 0);
}

static void draw_controls(struct viewer *self, struct canvas *canvas, struct rect row)
{
    canvas_clear(canvas, row, COLOUR_PANEL);
    const bool is_wordy = row.width >= WORDY_WIDTH;
    if (is_wordy) {
        const char *title = buffer_text(&self->title);
        const struct rect place = rect_cut_left(&row, least(width_of_text(title), TITLE_WIDTH) + 2);
        canvas_shorten(canvas, rect_inset(place, 1, 0), ALIGN_LEFT, title,
                       BOLD(INK(self->play->screen->ink)));
        draw_control(canvas, &row, "|‹", ACTION_FIRST);
    }
    draw_control(canvas, &row, "‹", ACTION_LEFT);
    draw_control(canvas, &row, self->running ? "||" : canvas_pick(canvas, "▶ ", "|>"),
                 ACTION_ACTIVATE);
    draw_control(canvas, &row, "›", ACTION_RIGHT);
    if (is_wordy) {
        draw_control(canvas, &row, "›|", ACTION_LAST);
    }
    draw_control(canvas, &row, speeds[self->speed].label, ACTION_SPEED);

    struct buffer total = {0};
    buffer_format(&total, "%lld%s", (long long)length_of(self), self->is_live ? "+" : "");
    row = rect_inset(row, 1, 0);
    canvas_format(canvas, rect_cut_right(&row, 2 * (int32_t)total.length + 2), ALIGN_RIGHT,
                  PLAIN(COLOUR_TEXT), "%lld/%s", (long long)position_of(self), buffer_text(&total));
    buffer_free(&total);
    widget_bar(canvas, row, position_of(self), length_of(self), COLOUR_ACCENT);
    canvas_board(canvas, row, (struct point){row.x, row.y}, (struct point){1, 1}, ACTION_SEEK);
    self->bar_width = row.width;
}

static void draw(void *context, struct canvas *canvas, struct rect area)
{
    struct viewer *self = context;
    const struct rect controls = rect_cut_top(&area, 1);
    play_draw_for_onlooker(self->play, canvas, area);
    draw_controls(self, canvas, controls);
}

static void show_help(struct stage *stage)
{
    struct buffer text = {0};
    buffer_format(&text, "%s\t%s\n", stage_key(stage, ACTION_ACTIVATE), tr("Play or pause"));
    buffer_format(&text, "← →\t%s\n↑ ↓\t%s\n", tr("One move back or on"), tr("Faster or slower"));
    buffer_format(&text, "PgUp PgDn\t%s\n", tr("A tenth back or on"));
    buffer_format(&text, "Home End\t%s\n", tr("The start or the end"));
    buffer_format(&text, "0-9\t%s\n\n", tr("Jump to that tenth"));
    buffer_add(&text, tr("Click or drag on the bar to seek."));
    dialog_tell(stage, tr("Help"), buffer_text(&text));
    buffer_free(&text);
}

/* The move that an intent asks to jump to, or -1. */
static int64_t jump_of(const struct viewer *self, const struct intent *intent)
{
    const uint32_t key = intent->input.key;
    const int64_t length = length_of(self);
    const int64_t page = length / PAGE_PARTS + 1;
    if (intent->action == ACTION_SEEK && intent->input.type != INPUT_WHEEL) {
        return intent->cell.x * length / most(self->bar_width - 1, 1);
    }
    if (intent->action == ACTION_FIRST || key == INPUT_HOME) {
        return 0;
    }
    if (intent->action == ACTION_LAST || key == INPUT_END) {
        return length;
    }
    if (key == INPUT_PAGE_UP) {
        return position_of(self) > page ? position_of(self) - page : 0;
    }
    if (key == INPUT_PAGE_DOWN) {
        return position_of(self) + page;
    }
    return key >= '0' && key <= '9' ? (key - '0') * length / PAGE_PARTS : -1;
}

static bool input(void *context, const struct intent *intent)
{
    struct viewer *self = context;
    const int32_t action = intent->action;
    const int32_t count = (int32_t)COUNT_OF(speeds);
    const int32_t step = intent->input.wheel + (action == ACTION_RIGHT) - (action == ACTION_LEFT);
    if (action == ACTION_ACTIVATE || intent->input.key == ' ') {
        self->running = !self->running;
        if (self->running) {
            seek(self, has_more(self) ? position_of(self) + 1 : 0);
        }
    } else if (step != 0) {
        self->running = false;
        seek(self, position_of(self) + step);
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        self->speed = clamp(self->speed + (action == ACTION_UP ? 1 : -1), 0, count - 1);
    } else if (action == ACTION_SPEED) {
        self->speed = (self->speed + 1) % count;
    } else if (action == ACTION_HELP) {
        show_help(play_stage(self->play));
    } else if (jump_of(self, intent) >= 0) {
        seek(self, jump_of(self, intent));
    } else {
        play_browse(self->play, intent);
    }
    return false;
}

static void hint(void *context, struct hints *hints)
{
    struct viewer *self = context;
    hints_add(hints, ACTION_NONE, buffer_text(&self->seed));
    hints_add(hints, ACTION_ACTIVATE, self->running ? tr("pause") : tr("play"));
    hints_add(hints, ACTION_LEFT, tr_as("replay", "step"));
    hints_add(hints, ACTION_DOWN, tr_as("replay", "speed"));
    hints_add(hints, ACTION_HELP, tr("help"));
    hints_add(hints, ACTION_BACK, tr("close"));
}

static void follow(struct viewer *self)
{
    self->is_live = broadcast_follow(self->broadcast, self->play->replay);
    if (!has_more(self)) {
        say_end(self);
    }
}

static int64_t advance(void *context, int64_t now)
{
    struct viewer *self = context;
    if (self->is_live) {
        follow(self);
    }
    const bool can_move = position_of(self) < length_of(self);
    if (self->running && can_move && now >= self->next_move) {
        seek(self, position_of(self) + 1);
    }
    self->running = self->running && has_more(self);
    int64_t deadline = play_advance(self->play, now);
    if (self->is_live && now + GLANCE_MS < deadline) {
        deadline = now + GLANCE_MS;
    }
    return self->running && can_move && self->next_move < deadline ? self->next_move : deadline;
}

static void destroy(void *context)
{
    struct viewer *self = context;
    play_stage(self->play)->scope = self->outer_scope;
    play_destroy(self->play);
    buffer_free(&self->seed);
    buffer_free(&self->title);
    broadcast_close(self->owns_broadcast ? self->broadcast : NULL);
}

static struct viewer *open_viewer(struct app *app, const struct game_screen *screen,
                                  struct replay *replay)
{
    static const struct scene_type type = {.size = sizeof(struct viewer),
                                           .draw = draw,
                                           .input = input,
                                           .hint = hint,
                                           .advance = advance,
                                           .destroy = destroy};
    struct viewer *self = stage_push(&app->stage, &type);
    self->play = play_create(app, screen);
    self->play->replay = replay;
    self->outer_scope = app->stage.scope;
    self->running = true;
    self->speed = USUAL_SPEED;
    self->next_move = app->stage.now + 2 * speeds[USUAL_SPEED].interval;
    buffer_format(&self->seed, tr("seed %u"), session_origin(replay_session(replay))->seed);
    app->stage.scope = self->play->rules->name;
    play_open_view(self->play);
    return self;
}

void scene_replay(struct app *app, const struct game_screen *screen, struct replay *replay)
{
    buffer_add(&open_viewer(app, screen, replay)->title, tr("Replay"));
}

void scene_broadcast(struct app *app, const struct game_screen *screen, struct broadcast *broadcast,
                     bool closes_it)
{
    struct viewer *self = open_viewer(app, screen, broadcast_replay(broadcast));
    ini_add_harmless(&self->title, broadcast_name(broadcast));
    self->broadcast = broadcast;
    self->owns_broadcast = closes_it;
    self->is_live = true;
}

void scene_replay_source(struct app *app, const struct game_screen *screen,
                         const struct game_source *source, const char *title)
{
    struct game_error error;
    struct replay *replay = replay_open(screen->words->rules, source, &error);
    if (replay != NULL) {
        buffer_add(&open_viewer(app, screen, replay)->title, title);
    } else {
        dialog_error(&app->stage, tr("A file cannot be read"), &error);
    }
}
