/* The table that the shared scenes know Cards by, and the news of each command. */
#include "ui/cards/screen.h"

#include "game/memory.h"
#include "text/cards/tell.h"
#include "text/cards/words.h"
#include "text/translate.h"
#include "ui/cards/binder.h"
#include "ui/cards/controls.h"
#include "ui/cards/editing.h"
#include "ui/cards/ending.h"
#include "ui/cards/layout.h"
#include "ui/cards/motion.h"
#include "ui/cards/outset.h"
#include "ui/cards/picture.h"
#include "ui/cards/shop.h"
#include "ui/cards/table.h"
#include "ui/widgets/widgets.h"

#include <stdlib.h>

enum { FLASH_FRAMES = 12, FLASH_BLINKS = 4, RESULT_ROWS = 7, NARROW = 64 };

static const struct action actions[] = {
    {"hint", GAME_TEXT("Hint"), "t"},
    {"undo", GAME_TEXT("Undo in a puzzle"), "u backspace"},
    {"restart", GAME_TEXT("Restart"), "r"},
    {"legend", GAME_TEXT("Explain the cards"), "x"},
    {"look", GAME_TEXT("Look at a card"), "i"},
    {"ability", GAME_TEXT("The hero's ability"), "e space"},
    {"deck", GAME_TEXT("Deck and relics"), "c"},
    {"go_on", GAME_TEXT("Leave a shop"), "g"},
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
    table->is_composed = cards_is_composed(table_state(table));
    table->phase = view.phase;
    look_back(table);
    shop_refresh(table, &(struct game_events){0});
    return table;
}

static void destroy(void *view)
{
    struct table *table = view;
    cards_review_free(&table->review);
    buffer_free(&table->story);
    gallery_free(&table->wares);
    free(table);
}

static void draw(void *view, struct canvas *canvas, struct rect area)
{
    struct table *table = view;
    table->is_narrow = area.width < NARROW;
    layout_draw(table, canvas, area);
}

static void explain(const struct play *play, struct buffer *out)
{
    if (play_session(play) != NULL) {
        cards_add_legend(out, session_state(play_session(play)));
    }
}

static void note_health(struct table *table, const struct cards_view *view)
{
    struct cards_review *review = &table->review;
    if (table->is_composed && view->outcome == CARDS_PLAYING &&
        (size_t)view->moves + 1 == review->count) {
        review->health[view->moves] = view->health;
        return;
    }
    if (view->outcome != CARDS_PLAYING || (size_t)view->moves < review->count) {
        look_back(table);
        return;
    }
    review->health = memory_reserve(review->health, &table->health_capacity, review->count + 1,
                                    sizeof *review->health);
    review->health[review->count++] = view->health;
}

static void note_story(struct table *table, const struct game_events *events)
{
    buffer_clear(&table->story);
    cards_add_story(&table->story, play_session(table->play), events);
    for (size_t i = 0; i < events->count; i++) {
        const struct game_event *event = &events->items[i];
        if (event->type == CARDS_ADVISED ||
            (event->type == CARDS_HINTED && event->detail == NULL)) {
            stage_say(play_stage(table->play), buffer_text(&table->story));
            buffer_clear(&table->story);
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
    table->mode = MODE_MOVING;
    shop_refresh(table, events);
    motion_add(table, events, timeline);
    if (table->beat_record && !had_record) {
        table->news = NEWS_RECORD;
    }
    if (table->news != NEWS_NONE) {
        timeline_add(timeline, (struct tween){TWEEN_FLASH, (int32_t)table->news, FLASH_FRAMES,
                                              .last = FLASH_BLINKS});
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

static bool has_ending(void *view)
{
    return cards_view(table_state(view)).act_count > 0;
}

static struct rect draw_ending(void *view, struct canvas *canvas, struct rect area,
                               int32_t kept_rows)
{
    return ending_draw(view, canvas, area, kept_rows);
}

static bool is_in_menu_or_run(const struct play *play)
{
    return play_view(play) == NULL || has_ending(play_view(play));
}

static bool has_choice_of_hero(const struct play *play)
{
    return has_ending(play_view(play)) && session_origin(play_session(play))->daily == 0;
}

static bool is_fresh(const struct play *play)
{
    return cards_view(session_state(play_session(play))).is_fresh;
}

static const struct screen_entry entries[] = {
    {GAME_TEXT("New puzzle"), IN_PAUSE | IN_GAME_OVER | FIRST_AFTER_WIN, play_start_next, is_fresh},
    {GAME_TEXT("Heroes"), IN_GAME_OVER | FIRST_AFTER_WIN, play_start_next, has_choice_of_hero},
    {GAME_TEXT("Collection"), IN_MENU | IN_PAUSE, binder_open_collection, is_in_menu_or_run},
    {0},
};

const struct game_screen cards_screen = {
    .words = &cards_words,
    .ink = INK_YELLOW,
    .actions = actions,
    .mouse_help = GAME_TEXT("Click a card beside yours to take it. In a dungeon, any other click "
                            "on a card tells what it does."),
    .preview = {picture_draw, PICTURE_FRAMES},
    .start_label = GAME_TEXT("Start"),
    .entries = entries,
    .shows_record = true,
    .remembers_mode = true,
    .editor = &cards_editor_look,
    .create = create,
    .destroy = destroy,
    .draw = draw,
    .input = controls_input,
    .animate = animate,
    .hint = controls_hint,
    .explain = explain,
    .draw_result = draw_result,
    .result_rows = RESULT_ROWS,
    .has_ending = has_ending,
    .draw_ending = draw_ending,
    .prepare = outset_open,
};
