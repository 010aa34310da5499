/* Each game's records and last games, beside a chart of the chosen level's progress. */
#include "ui/scenes/scenes.h"

#include "game/memory.h"
#include "store/date.h"
#include "store/disk/file.h"
#include "store/games/replays.h"
#include "store/games/shelf.h"
#include "text/translate.h"
#include "ui/scenes/parts.h"
#include "ui/widgets/widgets.h"

#include <inttypes.h>

enum { ROW_RECORD, ROW_RESULT };

enum { LIST_WIDTH = 52, SIDE_BY_SIDE_WIDTH = 72, GREATEST_WIDTH = 140, GREATEST_HEIGHT = 40 };
enum { TOTALS_HEIGHT = 3 + PANEL_FRAME_HEIGHT };

struct scores {
    struct app *app;
    size_t game;
    struct records records;
    struct level_list levels;
    struct buffer problem; /* why the records could not be read */
    struct menu menu;
};

/* What a row stands for. */
struct subject {
    const char *level;
    uint64_t fingerprint;
    uint64_t run;
    int64_t time;
    const struct result *result; /* NULL when the game has left the history */
};

static const struct game_screen *screen_of(const struct scores *self)
{
    return self->app->screens[self->game];
}

static void add_row(struct scores *self, int32_t id, size_t index, const char *label, int64_t score,
                    bool won)
{
    struct menu_entry *entry = menu_add(&self->menu, id, label);
    entry->index = index;
    entry->foreign = true;
    buffer_format(&entry->note, "%s%" PRId64, won ? "✓ " : "", score);
}

static void add_records(struct scores *self, bool are_outdated, const char *heading)
{
    const size_t start = self->menu.count;
    for (size_t index = 0; index < self->records.level_count; index++) {
        const struct record *record = &self->records.levels[index];
        if (!record->has_best || record->is_outdated != are_outdated) {
            continue;
        }
        if (self->menu.count == start) {
            menu_add(&self->menu, 0, heading)->heading = true;
        }
        add_row(self, ROW_RECORD, index, parts_name_level_id(&self->levels, record->level),
                record->score, record->won);
    }
}

static void add_rows(struct scores *self)
{
    const struct records *records = &self->records;
    add_records(self, false, tr("Records"));
    add_records(self, true, tr("Before the level changed"));
    if (records->history_count > 0) {
        menu_add(&self->menu, 0, tr("Last games"))->heading = true;
    }
    struct buffer label = {0};
    for (size_t index = records->history_count; index-- > 0;) {
        const struct result *result = &records->history[index];
        char date[DATE_TEXT_SIZE];
        buffer_clear(&label);
        buffer_format(&label, "%s  %s", date_spell(date_of_time(result->time), date),
                      result->daily != 0 ? tr("Daily")
                                         : parts_name_level_id(&self->levels, result->level));
        add_row(self, ROW_RESULT, index, buffer_text(&label), result->score, result->won);
    }
    buffer_free(&label);
}

static void unload(void *context)
{
    struct scores *self = context;
    records_free(&self->records);
    levels_list_free(&self->levels);
    buffer_free(&self->problem);
    menu_free(&self->menu);
}

static void load(struct scores *self, size_t game)
{
    struct game_error error;
    unload(self);
    self->game = game;
    const struct game_rules *rules = screen_of(self)->words->rules;
    if (!shelf_load_records(self->app->store, rules, &self->records, &error)) {
        tr_error(&self->problem, &error);
    } else if (self->records.level_count + self->records.history_count > 0) {
        self->levels = levels_outline(self->app->store, rules);
    }
    add_rows(self);
}

static struct subject subject_of(const struct scores *self, const struct menu_entry *entry)
{
    const struct records *records = &self->records;
    if (entry->id == ROW_RESULT) {
        const struct result *result = &records->history[entry->index];
        return (struct subject){result->level, result->fingerprint, result->run, result->time,
                                result};
    }
    const struct record *record = &records->levels[entry->index];
    struct subject subject = {record->level, record->fingerprint, record->run, record->time, NULL};
    for (size_t index = 0; index < records->history_count; index++) {
        if (records->history[index].run == record->run) {
            subject.result = &records->history[index];
        }
    }
    return subject;
}

static void draw_chart(const struct scores *self, struct canvas *canvas, struct rect area,
                       struct subject subject)
{
    int64_t values[RECORDS_HISTORY_LIMIT];
    size_t count = 0;
    size_t marked = SIZE_MAX;
    int64_t highest = 0;
    for (size_t index = 0; index < self->records.history_count && count < COUNT_OF(values);
         index++) {
        const struct result *result = &self->records.history[index];
        if (records_are_comparable(result, subject.level, subject.fingerprint)) {
            marked = result == subject.result ? count : marked;
            highest = result->score > highest ? result->score : highest;
            values[count++] = result->score;
        }
    }
    if (count == 0) {
        canvas_paragraph(canvas, area, ALIGN_CENTRE, tr("No recent game on this level."),
                         PLAIN(COLOUR_MUTED));
        return;
    }
    const struct rect top =
        canvas_format(canvas, area, ALIGN_LEFT, PLAIN(COLOUR_MUTED), "%" PRId64, highest);
    const struct rect axis = rect_cut_left(&area, top.width + 1);
    canvas_label(canvas, (struct rect){top.x, axis.y + axis.height - 1, top.width, 1}, ALIGN_RIGHT,
                 "0", PLAIN(COLOUR_MUTED));
    canvas_fill(canvas, (struct rect){top.x + top.width, axis.y, 1, axis.height}, U'│',
                PLAIN(COLOUR_LINE));
    widget_chart(canvas, area, values, count, marked, INK(INK_BLUE));
}

static void draw_ending(struct canvas *canvas, struct rect row, const struct result *result)
{
    struct buffer text = {0};
    if (result->won) {
        buffer_add(&text, tr("Victory"));
    } else if (result->cause[0] != '\0') {
        buffer_format(&text, tr("Cause: %s"), tr(result->cause));
    }
    canvas_shorten(canvas, row, ALIGN_LEFT, buffer_text(&text), PLAIN(COLOUR_TEXT));
    buffer_free(&text);
}

static void draw_facts(const struct scores *self, struct canvas *canvas, struct rect area,
                       struct subject subject)
{
    char date[DATE_TEXT_SIZE];
    canvas_label(canvas, area, ALIGN_LEFT, date_spell(date_of_time(subject.time), date),
                 PLAIN(COLOUR_MUTED));
    if (subject.result != NULL) {
        canvas_format(canvas, area, ALIGN_RIGHT, PLAIN(COLOUR_MUTED), tr("seed %u"),
                      subject.result->seed);
        draw_ending(canvas, rect_row(area, 1), subject.result);
    } else if (self->records.history_count < RECORDS_HISTORY_LIMIT) {
        canvas_label(canvas, area, ALIGN_RIGHT, tr("not finished"), PLAIN(COLOUR_MUTED));
    }
}

static void draw_totals(const struct scores *self, struct canvas *canvas, struct rect area)
{
    const struct records *records = &self->records;
    const struct rect inside = widget_panel(canvas, area, NULL);
    widget_figure(canvas, rect_row(inside, 0), tr("Games finished"), records->played,
                  COLOUR_STRONG);
    widget_figure(canvas, rect_row(inside, 1), tr("Games won"), records->wins, COLOUR_STRONG);
    widget_figure(canvas, rect_row(inside, 2), tr("Daily streak"),
                  records_streak(records, "", app_today(self->app)), COLOUR_STRONG);
}

static void draw(void *context, struct canvas *canvas, struct rect area)
{
    struct scores *self = context;
    parts_draw_tabs(self->app, canvas, rect_cut_top(&area, 1), tr("Scores"), self->game);
    area = rect_centre(area, GREATEST_WIDTH, GREATEST_HEIGHT);
    if (self->menu.count == 0) {
        const char *text =
            self->problem.length > 0
                ? buffer_text(&self->problem)
                : tr("Nothing here yet. Finished games and records will appear on this screen.");
        area = rect_inset(area, 2, 0);
        canvas_paragraph(canvas, rect_centre(area, area.width, paragraph_height(text, area.width)),
                         ALIGN_CENTRE, text, PLAIN(COLOUR_MUTED));
        return;
    }
    const struct subject subject = subject_of(self, menu_chosen(&self->menu));
    const bool is_wide = area.width >= SIDE_BY_SIDE_WIDTH;
    struct rect side = is_wide
                           ? rect_cut_right(&area, area.width - least(area.width / 2, LIST_WIDTH))
                           : rect_cut_top(&area, area.height * 3 / 7);
    if (is_wide) {
        draw_totals(self, canvas, rect_cut_bottom(&side, TOTALS_HEIGHT));
    }
    side = widget_panel(canvas, side, parts_name_level_id(&self->levels, subject.level));
    draw_facts(self, canvas, rect_cut_bottom(&side, 1 + is_wide), subject);
    draw_chart(self, canvas, side, subject);
    menu_draw(&self->menu, canvas,
              is_wide ? widget_panel(canvas, area, NULL) : rect_inset(area, 1, 0));
}

static void watch(struct scores *self, uint64_t run)
{
    struct buffer path = {0};
    struct buffer bytes = {0};
    struct game_error error;
    if (replays_find(self->app->store, screen_of(self)->words->rules, run, &path) &&
        file_read(buffer_text(&path), &bytes, &error)) {
        const struct game_source source = file_source(buffer_text(&path), &bytes);
        scene_replay_source(self->app, screen_of(self), &source, tr("Replay"));
    } else {
        stage_say(&self->app->stage, tr("This game has no replay."));
    }
    buffer_free(&path);
    buffer_free(&bytes);
}

static bool input(void *context, const struct intent *intent)
{
    struct scores *self = context;
    size_t game = self->game;
    if (parts_turn_tab(self->app, intent, &game)) {
        load(self, game);
    } else {
        self->menu.careful = true;
        const struct menu_entry *entry = menu_input(&self->menu, intent);
        if (entry != NULL) {
            watch(self, subject_of(self, entry).run);
        }
    }
    return false;
}

static void hint(void *context, struct hints *hints)
{
    const struct scores *self = context;
    if (self->menu.count > 0) {
        hints_add(hints, ACTION_ACTIVATE, tr("watch the replay"));
    }
    hints_add(hints, ACTION_LEFT, tr("other games"));
}

void scene_scores(struct app *app, const struct game_screen *screen)
{
    static const struct scene_type type = {.size = sizeof(struct scores),
                                           .draw = draw,
                                           .input = input,
                                           .hint = hint,
                                           .destroy = unload};
    struct scores *self = stage_push(&app->stage, &type);
    size_t game = 0;
    while (game + 1 < app->screen_count && app->screens[game] != screen) {
        game++;
    }
    self->app = app;
    load(self, game);
}
