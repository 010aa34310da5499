/* How a game ended, and what to do next. */
#include "ui/scenes/scenes.h"

#include "text/challenge.h"
#include "text/daily.h"
#include "text/translate.h"
#include "ui/draw/banner.h"
#include "ui/editor/editor.h"
#include "ui/scenes/entries.h"
#include "ui/scenes/parts.h"
#include "ui/widgets/reader.h"
#include "ui/widgets/widgets.h"

#include <string.h>

enum { LEAST_WIDTH = 44, GREATEST_WIDTH = 68, ROOMY_HEIGHT = 32, SCORE_SCALE = 2 };

struct game_over {
    struct play *play;
    bool *reopen;
    struct buffer verdict;
    const char *standing; /* asked for once a frame, since it may change at any time */
    bool is_cheered;
    struct buffer score; /* for large figures; empty after a puzzle that was not solved */
    struct reader summary;
    struct menu buttons;
};

static const char *title_of(const struct session *session)
{
    if (!session_status(session).won) {
        return tr("Game over");
    }
    return level_info(session_level(session))->rewinds ? tr("Solved") : tr("Victory");
}

static void write_verdict(struct game_over *self)
{
    const struct play *play = self->play;
    int64_t record = 0;
    const struct game_status status = session_status(play_session(play));
    const bool has_record = play_record(play, &record);
    /* Any first game sets a record, which is nothing to cheer unless it was won. */
    self->is_cheered = slot_is_record(play->slot) && (has_record || status.won);
    if (self->is_cheered) {
        buffer_format(&self->verdict, "★ %s ★", tr("New record!"));
    } else if (slot_is_record(play->slot)) {
        buffer_format(&self->verdict, tr("First record: %lld"), (long long)status.score);
    } else if (slot_is_assisted(play->slot)) {
        buffer_add(&self->verdict, tr("Played with help: no record"));
    } else if (has_record) {
        buffer_format(&self->verdict, tr("Record: %lld"), (long long)record);
    }
}

/* The line is also printed after exit, where no frame is in the way of copying it. */
static void add_daily_line(struct game_over *self)
{
    struct play *play = self->play;
    const struct session *session = play_session(play);
    const int32_t date = session_origin(session)->daily;
    const struct records *records = slot_records(play->slot);
    const char *level = records_daily_level(session);
    const int32_t streak =
        records_streak(records, level, date) + (records_daily(records, level, date) == NULL);
    struct buffer line = {0};
    daily_line(play->screen->words, session, streak,
               records_is_repeat(records, level, date, session_origin(session)->run), &line);
    const int length = (int)strcspn(buffer_text(&line), "\n");
    buffer_format(&self->summary.text, "\n%.*s\n", length, buffer_text(&line));
    if (strstr(buffer_text(&play->app->farewell), buffer_text(&line)) == NULL) {
        buffer_format(&play->app->farewell, "%.*s\n", length, buffer_text(&line));
    }
    buffer_free(&line);
}

static const struct level_entry *next_level(struct play *play)
{
    const struct level *level = session_level(play_session(play));
    const bool is_in_series = level_info(level)->group[0] != '\0' && level_info(level)->has_goal;
    return is_in_series ? levels_next(play_levels(play), level) : NULL;
}

static void add_next_level(struct play *play, struct menu *buttons)
{
    const struct level_entry *next = next_level(play);
    if (next != NULL) {
        menu_add(buttons, ENTRY_LEVEL, tr("Next"))->index =
            (size_t)(next - play_levels(play)->entries);
    } else {
        entries_add_own(play, buttons, AFTER_LAST_LEVEL);
    }
}

static void close_lesson(struct game_over *self)
{
    const struct level_entry *next = next_level(self->play);
    self->is_cheered = true;
    buffer_format(&self->verdict, "✓ %s", tr("What you have learnt"));
    if (next != NULL) {
        buffer_add_char(&self->summary.text, '\n');
        ADD_LINE(&self->summary.text, tr("Next lesson: %s."), parts_level_name(next));
    }
}

static const char *standing_of(const struct play *play)
{
    const struct app_hooks *hooks = play->app->hooks;
    return hooks != NULL ? hooks->standing(hooks->context, play) : "";
}

static void add_buttons(struct play *play, struct menu *buttons)
{
    const struct session *session = play_session(play);
    buttons->as_buttons = true;
    if (play->is_trial) {
        menu_add(buttons, ENTRY_MENU, tr("Edit"));
        menu_add(buttons, ENTRY_RESTART, tr("Restart"));
        return;
    }
    if (session_status(session).won) {
        entries_add_own(play, buttons, FIRST_AFTER_WIN);
    }
    /* A puzzle whose solution was shown cannot be solved any more, so it leads on as well. */
    if ((session_status(session).won || session_status(session).revealed) && buttons->count == 0) {
        add_next_level(play, buttons);
    }
    menu_add(buttons, ENTRY_RESTART, tr("Restart"));
    if (level_info(session_level(session))->rewinds) {
        menu_add(buttons, ENTRY_UNDO, tr("Undo"));
    }
    entries_add_own(play, buttons, IN_GAME_OVER);
    if (session_moves(session) != NULL) {
        menu_add(buttons, ENTRY_REPLAY, tr("Replay"));
    }
    menu_add(buttons, ENTRY_CHALLENGE, tr("Share"));
    if (standing_of(play)[0] != '\0') {
        menu_add(buttons, ENTRY_BOARD, tr_as("ranking", "Boards"));
    }
    menu_add(buttons, ENTRY_MENU, tr("Menu"));
}

/* The rows for the score in large figures and a gap, in a window that has them to spare. */
static int32_t score_rows_of(const struct game_over *self, const struct canvas *canvas,
                             int32_t width, int32_t spare)
{
    const struct point size = banner_size(canvas, buffer_text(&self->score), SCORE_SCALE);
    const bool fits = canvas->height >= ROOMY_HEIGHT && size.x <= width && size.y < spare;
    return self->score.length > 0 && fits ? size.y + 1 : 0;
}

static int32_t verdict_rows_of(const struct game_over *self, int32_t width)
{
    return (self->verdict.length > 0) + paragraph_height(self->standing, width);
}

/* The rows of the verdict, the summary, a gap and the buttons. */
static int32_t rows_of(const struct game_over *self, int32_t width)
{
    return verdict_rows_of(self, width) + reader_height(&self->summary, width) + 1 +
           menu_height(&self->buttons, width);
}

static void draw_verdict(const struct game_over *self, struct canvas *canvas, struct rect area)
{
    canvas_label(canvas, area, ALIGN_CENTRE, buffer_text(&self->verdict),
                 self->is_cheered ? BOLD(COLOUR_ACCENT) : PLAIN(COLOUR_MUTED));
    rect_cut_top(&area, self->verdict.length > 0);
    canvas_paragraph(canvas, area, ALIGN_CENTRE, self->standing, BOLD(COLOUR_GOOD));
}

static void draw_ending(struct game_over *self, struct canvas *canvas, struct rect area)
{
    const int32_t width = least(GREATEST_WIDTH, area.width - 2);
    const int32_t verdict_rows = verdict_rows_of(self, width);
    const int32_t button_rows = menu_height(&self->buttons, width);
    const int32_t rows = rows_of(self, width);
    canvas_clear(canvas, area, COLOUR_GROUND);
    struct rect rest = self->play->screen->draw_ending(self->play->view, canvas, area, rows);
    rest = rect_centre(rest, width, rest.height);
    draw_verdict(self, canvas, rect_cut_top(&rest, verdict_rows));
    menu_draw(&self->buttons, canvas, rect_cut_bottom(&rest, button_rows));
    rect_cut_bottom(&rest, 1);
    reader_draw(&self->summary, canvas, rest);
}

static void draw_dialog(struct game_over *self, struct canvas *canvas, struct rect area)
{
    const struct play *play = self->play;
    const int32_t wanted = most(reader_width(&self->summary), menu_width(&self->buttons));
    const int32_t width =
        least(clamp(wanted, LEAST_WIDTH, GREATEST_WIDTH), area.width - PANEL_FRAME_WIDTH);
    const int32_t verdict_rows = verdict_rows_of(self, width);
    const int32_t button_rows = menu_height(&self->buttons, width);
    const int32_t rows = rows_of(self, width);
    int32_t spare = area.height - PANEL_FRAME_HEIGHT - rows;
    const int32_t result_rows = play->screen->draw_result != NULL && spare >= 2
                                    ? least(play->screen->result_rows, spare)
                                    : 0;
    spare -= result_rows;
    const int32_t gaps = (verdict_rows > 0) + (result_rows > 0) + 1;
    const int32_t gap = spare >= gaps;
    const int32_t score_rows = score_rows_of(self, canvas, width, spare - gaps);

    const int32_t height = rows + score_rows + result_rows + gap * gaps;
    if (play->screen->draw_finale != NULL) {
        area = play->screen->draw_finale(play->view, canvas, area, height + PANEL_FRAME_HEIGHT);
    }
    struct rect inside = widget_dialog(canvas, area, title_of(play_session(play)), width, height);
    rect_cut_top(&inside, gap);
    if (score_rows > 0) {
        banner_draw(canvas, rect_cut_top(&inside, score_rows), buffer_text(&self->score),
                    SCORE_SCALE, self->is_cheered ? COLOUR_ACCENT : INK(play->screen->ink));
    }
    draw_verdict(self, canvas, rect_cut_top(&inside, verdict_rows + gap * (verdict_rows > 0)));
    menu_draw(&self->buttons, canvas, rect_cut_bottom(&inside, button_rows));
    rect_cut_bottom(&inside, 1);
    if (result_rows > 0) {
        const struct rect result = rect_cut_bottom(&inside, result_rows);
        const struct rect clip = canvas_clip(canvas, result);
        play->screen->draw_result(play->view, canvas, result);
        canvas_unclip(canvas, clip);
        rect_cut_bottom(&inside, gap);
    }
    reader_draw(&self->summary, canvas, inside);
}

static void draw(void *context, struct canvas *canvas, struct rect area)
{
    struct game_over *self = context;
    const struct game_screen *screen = self->play->screen;
    const bool is_own = screen->has_ending != NULL && screen->has_ending(self->play->view);
    self->standing = standing_of(self->play);
    (is_own ? draw_ending : draw_dialog)(self, canvas, area);
}

static bool input(void *context, const struct intent *intent)
{
    struct game_over *self = context;
    struct play *play = self->play;
    if (play->is_trial && editor_is_called(play_stage(play), intent)) {
        play_leave(play);
        return true;
    }
    if (reader_input(&self->summary, intent, true) || entries_input(play, &self->buttons, intent)) {
        return true;
    }
    if (intent->action >= ACTION_GAME && intent->action < ACTION_LOCAL &&
        intent->input.key != INPUT_TAB) {
        stage_pop(play_stage(play));
        play->screen->input(play->view, intent);
        *self->reopen = true;
    }
    return false;
}

static void hint(void *context, struct hints *hints)
{
    (void)context;
    parts_hint_menu(hints);
    hints_add(hints, ACTION_BACK, tr_as("go to", "board"));
}

static void destroy(void *context)
{
    struct game_over *self = context;
    buffer_free(&self->verdict);
    buffer_free(&self->score);
    buffer_free(&self->summary.text);
    menu_free(&self->buttons);
}

void scene_game_over(struct play *play, bool *reopen)
{
    static const struct scene_type type = {.size = sizeof(struct game_over),
                                           .overlay = true,
                                           .draw = draw,
                                           .input = input,
                                           .hint = hint,
                                           .destroy = destroy};
    struct game_over *self = stage_push(play_stage(play), &type);
    const struct session *session = play_session(play);
    self->play = play;
    self->reopen = reopen;
    stage_surprise(play_stage(play));
    self->summary.align = ALIGN_CENTRE;
    if (session_status(session).won || !level_info(session_level(session))->has_goal) {
        buffer_format(&self->score, "%lld", (long long)session_status(session).score);
    }
    if (challenge_tell(session, &self->summary.text)) {
        buffer_add_char(&self->summary.text, '\n');
    }
    play->screen->words->summarize(session, &self->summary.text);
    if (words_is_lesson(play->screen->words, session)) {
        close_lesson(self);
    } else if (!play->is_trial) {
        write_verdict(self);
    }
    if (session_origin(session)->daily != 0) {
        add_daily_line(self);
    }
    add_buttons(play, &self->buttons);
}
