#include "ui/cards/layout.h"

#include "text/translate.h"
#include "ui/cards/board.h"
#include "ui/cards/notes.h"
#include "ui/cards/panel.h"
#include "ui/cards/shop.h"
#include "ui/cards/standing.h"
#include "ui/cards/strip.h"

enum { PANEL_LEAST = 28, PANEL_MOST = 40, PANEL_ROWS = 21, GUTTER = 3, MARGIN = 1, NOTE_ROWS = 3 };
enum { POSTER_WIDTH = 29, POSTER_HEIGHT = 15, RUN_NOTE_ROWS = 6 };

static void draw_side_by_side(const struct table *table, struct canvas *canvas, struct rect area,
                              struct point board)
{
    const int32_t panel = least(area.width - 2 * MARGIN - board.x - GUTTER, PANEL_MOST);
    const int32_t rows = most(board.y, least(area.height, PANEL_ROWS));
    struct rect rest = rect_centre(area, board.x + GUTTER + panel, rows);
    board_draw(table, canvas, rect_centre(rect_cut_left(&rest, board.x), board.x, board.y));
    rect_cut_left(&rest, GUTTER);
    panel_draw(table, canvas, rest);
}

static void draw_stacked(const struct table *table, struct canvas *canvas, struct rect area,
                         struct point board)
{
    struct rect rest = rect_centre(area, most(board.x + MARGIN, PANEL_MOST),
                                   table->strip_rows + board.y + NOTE_ROWS);
    strip_draw(table, canvas, rect_inset(rect_cut_top(&rest, table->strip_rows), MARGIN, 0));
    board_draw(table, canvas, rect_centre(rect_cut_top(&rest, board.y), board.x, board.y));
    notes_draw(table, canvas, rect_inset(rest, MARGIN, 0));
}

/* An adventure always keeps rows for its notes. A long lesson takes one from the strip. */
static void draw_stacked_run(const struct table *table, struct canvas *canvas, struct rect area,
                             struct point board)
{
    const char *lesson = notes_lesson(table);
    struct rect rest = rect_centre(area, most(board.x + MARGIN, PANEL_MOST),
                                   STANDING_STRIP_ROWS + board.y + RUN_NOTE_ROWS);
    const int32_t wanted = lesson == NULL ? 0 : paragraph_height(lesson, rest.width);
    const int32_t strip_rows = clamp(rest.height - board.y - wanted, 1, STANDING_STRIP_ROWS);
    standing_draw_strip(table, canvas, rect_inset(rect_cut_top(&rest, strip_rows), MARGIN, 0));
    board_draw(table, canvas, rect_centre(rect_cut_top(&rest, board.y), board.x, board.y));
    notes_draw(table, canvas, rect_inset(rest, lesson == NULL ? MARGIN : 0, 0));
}

static void draw_fall(const struct table *table, struct canvas *canvas, struct rect area,
                      const struct tween *fall)
{
    const struct cards_kind *boss = cards_kind_named(table_state(table), fall->name);
    struct rect poster = rect_centre(area, POSTER_WIDTH, POSTER_HEIGHT + 2);
    canvas_label(canvas, rect_row(rect_cut_bottom(&poster, 2), 1), ALIGN_CENTRE, tr("Boss beaten!"),
                 BOLD(COLOUR_ACCENT));
    face_draw_scaled(canvas, poster, (struct cards_card){boss}, TWEEN_ONE - fall->progress);
}

/* True when a choice has taken the board's place. The step that led to it is seen out first. */
static bool draw_choice(struct table *table, struct canvas *canvas, struct rect area)
{
    const struct timeline *timeline = play_timeline(table->play);
    const struct tween *fall = timeline_find(timeline, TWEEN_FALL, 0);
    if (table->phase == CARDS_ON_BOARD ||
        timeline_find(timeline, TWEEN_MOVE, CARDS_PLAYER_ID) != NULL) {
        return false;
    }
    if (fall != NULL) {
        draw_fall(table, canvas, area, fall);
    } else {
        shop_draw(table, canvas, area);
    }
    return true;
}

void layout_draw(struct table *table, struct canvas *canvas, struct rect area)
{
    if (draw_choice(table, canvas, area)) {
        return;
    }
    const struct cards_view view = cards_view(table_state(table));
    table->strip_rows = view.act_count > 0
                            ? STANDING_STRIP_ROWS + NOTE_ROWS
                            : most(table->strip_rows, strip_height(table, PANEL_MOST - 2 * MARGIN));
    const int32_t beside = area.width - 2 * MARGIN - GUTTER - PANEL_LEAST;
    const struct point wide = board_size(&view, (struct point){beside, area.height});
    const struct point tall =
        board_size(&view, (struct point){area.width, area.height - table->strip_rows});
    if (wide.x <= beside && 3 * wide.y >= 2 * tall.y) {
        draw_side_by_side(table, canvas, area, wide);
    } else if (view.act_count > 0) {
        draw_stacked_run(table, canvas, area, tall);
    } else {
        draw_stacked(table, canvas, area, tall);
    }
}
