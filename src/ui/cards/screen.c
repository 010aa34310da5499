/* Input becomes commands, and events become tweens and news. */
#include "ui/cards/screen.h"

#include "game/memory.h"
#include "text/cards/words.h"
#include "text/translate.h"
#include "ui/cards/board.h"
#include "ui/cards/picture.h"
#include "ui/cards/table.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <stdlib.h>

enum { FLASH_FRAMES = 12, FLASH_BLINKS = 4, RESULT_ROWS = 7, NARROW = 64 };

static const struct action actions[] = {
    {"hint", GAME_TEXT("Hint"), "t"},
    {"undo", GAME_TEXT("Undo in a puzzle"), "u backspace"},
    {"restart", GAME_TEXT("Restart"), "r"},
    {"legend", GAME_TEXT("Explain the cards"), "x"},
    {0},
};

static void look_back(struct table *table)
{
    cards_review_free(&table->review);
    table->review = cards_review(play_session(table->play));
    table->health_capacity = table->review.count;
}

static bool beats_record(const struct table *table, const struct cards_view *view)
{
    int64_t record = 0;
    return view->goal == CARDS_GOAL_NONE && !view->assisted && !play_is_replay(table->play) &&
           play_record(table->play, &record) && record > 0 && view->score > record;
}

static void *create(struct play *play)
{
    struct table *table = memory_allocate(1, sizeof *table);
    table->play = play;
    const struct cards_view view = cards_view(table_state(table));
    table->beat_record = beats_record(table, &view);
    look_back(table);
    return table;
}

static void destroy(void *view)
{
    struct table *table = view;
    cards_review_free(&table->review);
    buffer_free(&table->story);
    free(table);
}

static void draw(void *view, struct canvas *canvas, struct rect area)
{
    struct table *table = view;
    table->is_narrow = area.width < NARROW;
    table_draw(table, canvas, area);
}

static void move(struct table *table, enum direction direction)
{
    const struct game_command command = {CARDS_MOVE, 1, {(int32_t)direction}};
    play_complain(table->play, play_apply(table->play, &command));
}

/* A left click on a neighbour takes it. Where there are many kinds, any other explains the card. */
static void click(struct table *table, const struct intent *intent)
{
    if (intent->input.type != INPUT_PRESS) {
        return;
    }
    for (enum direction way = 0; intent->input.button == MOUSE_LEFT && way < DIRECTION_COUNT;
         way++) {
        struct point cell;
        if (cards_destination(table_state(table), way, &cell) && point_equal(cell, intent->cell)) {
            move(table, way);
            return;
        }
    }
    if (cards_view(table_state(table)).has_extras) {
        struct buffer text = {0};
        cards_add_kind(&text, table_state(table), cards_at(table_state(table), intent->cell).kind);
        stage_say(play_stage(table->play), buffer_text(&text));
        buffer_free(&text);
    }
}

static void explain(const struct play *play, struct buffer *out)
{
    if (play_session(play) != NULL) {
        cards_add_legend(out, session_state(play_session(play)));
    }
}

static void show_legend(struct table *table)
{
    const char *about = level_info(session_level(play_session(table->play)))->description;
    struct buffer text = {0};
    if (about[0] != '\0') {
        buffer_format(&text, "%s\n\n", tr(about));
    }
    const int32_t deck_left = cards_view(table_state(table)).deck_left;
    if (deck_left > 0) {
        cards_add_upcoming(&text, table_state(table), deck_left + 1);
        buffer_add_char(&text, '\n');
    }
    explain(table->play, &text);
    dialog_tell(play_stage(table->play), tr("Cards"), buffer_text(&text));
    buffer_free(&text);
}

static bool input(void *view, const struct intent *intent)
{
    struct table *table = view;
    switch (intent->action) {
    case ACTION_BOARD:
        click(table, intent);
        return true;
    case ACTION_HINT:
        play_complain(table->play, play_apply(table->play, &(struct game_command){CARDS_HINT}));
        return true;
    case ACTION_UNDO:
        play_complain(table->play, play_undo(table->play));
        return true;
    case ACTION_RESTART:
        play_restart(table->play);
        return true;
    case ACTION_LEGEND:
        show_legend(table);
        return true;
    default:
        break;
    }
    const enum direction direction = action_direction(intent->action);
    if (direction != DIRECTION_COUNT) {
        move(table, direction);
    }
    return direction != DIRECTION_COUNT;
}

static void note_health(struct table *table, const struct cards_view *view)
{
    struct cards_review *review = &table->review;
    if (view->outcome != CARDS_PLAYING || (size_t)view->moves < review->count) {
        look_back(table);
        return;
    }
    review->health = memory_reserve(review->health, &table->health_capacity, review->count + 1,
                                    sizeof *review->health);
    review->health[review->count++] = view->health;
}

/* Puts into words the events that the picture alone would not explain. */
static void note_story(struct table *table, const struct game_events *events)
{
    static const bool is_told[CARDS_HINTED + 1] = {
        [CARDS_CUT] = true,    [CARDS_BLOCKED] = true, [CARDS_CURED] = true,
        [CARDS_OPENED] = true, [CARDS_HINTED] = true,  [CARDS_EXPLODED] = true,
    };
    buffer_clear(&table->story);
    for (size_t i = 0; i < events->count; i++) {
        const struct game_event *event = &events->items[i];
        if (event->type == CARDS_HINTED && event->detail == NULL) {
            cards_tell(play_session(table->play), event, &table->story);
            stage_say(play_stage(table->play), buffer_text(&table->story));
            buffer_clear(&table->story);
        } else if (is_told[event->type]) {
            buffer_add(&table->story, table->story.length > 0 ? " " : "");
            cards_tell(play_session(table->play), event, &table->story);
        }
        table->news = event->type == CARDS_HARDER ? NEWS_HARDER : table->news;
    }
}

static void animate(void *view, const struct game_events *events, struct timeline *timeline)
{
    struct table *table = view;
    const struct cards_view now = cards_view(table_state(table));
    const bool had_record = table->beat_record;

    table->news = NEWS_NONE;
    table->beat_record = beats_record(table, &now);
    note_health(table, &now);
    note_story(table, events);
    board_animate(events, timeline);
    if (table->beat_record && !had_record) {
        table->news = NEWS_RECORD;
    }
    if (table->news != NEWS_NONE) {
        timeline_add(timeline, (struct tween){TWEEN_FLASH, (int32_t)table->news, FLASH_FRAMES,
                                              .last = FLASH_BLINKS});
    }
}

static void hint(void *view, struct hints *hints)
{
    const struct table *table = view;
    const struct cards_view now = cards_view(table_state(table));
    if (now.goal != CARDS_GOAL_NONE) {
        hints_add(hints, ACTION_UNDO, tr("undo"));
    }
    if (now.outcome != CARDS_PLAYING) {
        hints_add(hints, ACTION_RESTART, tr("restart"));
        return;
    }
    if (!table->is_narrow || now.moves == 0) {
        hints_add(hints, ACTION_UP,
                  table->is_narrow ? tr_as("a turn", "move") : tr("or click: move"));
    }
    const bool warns = !table->is_narrow && !now.assisted && now.goal == CARDS_GOAL_NONE;
    hints_add(hints, ACTION_HINT, warns ? tr("hint (no record)") : tr("hint"));
    if (now.has_extras || table->is_narrow) {
        hints_add(hints, ACTION_LEGEND, tr("cards"));
    }
    if (now.goal != CARDS_GOAL_NONE) {
        hints_add(hints, ACTION_RESTART, tr("restart"));
    }
}

/* The graph of health. It marks the last move that could have saved the game, unless a puzzle. */
static void draw_result(void *view, struct canvas *canvas, struct rect area)
{
    const struct table *table = view;
    const struct cards_review *review = &table->review;
    const bool marks =
        review->turning_point > 0 && cards_view(table_state(table)).goal == CARDS_GOAL_NONE;
    if (area.height > 2) {
        widget_heading(canvas, rect_cut_top(&area, 1), tr("Health"));
    }
    widget_chart(canvas, area, review->health, review->count,
                 marks ? review->turning_point - 1 : review->count, INK(INK_GREEN));
}

const struct game_screen cards_screen = {
    .words = &cards_words,
    .ink = INK_YELLOW,
    .actions = actions,
    .mouse_help = GAME_TEXT("Click a card beside yours to take it. In a dungeon, any other click "
                            "on a card tells what it does."),
    .preview = {picture_draw, PICTURE_FRAMES},
    .start_label = GAME_TEXT("Start"),
    .shows_record = true,
    .create = create,
    .destroy = destroy,
    .draw = draw,
    .input = input,
    .animate = animate,
    .hint = hint,
    .explain = explain,
    .draw_result = draw_result,
    .result_rows = RESULT_ROWS,
};
