/* Divides the screen between the board and the figures. */
#include "ui/cards/table.h"

#include "ui/cards/board.h"
#include "ui/cards/notes.h"
#include "ui/cards/panel.h"
#include "ui/cards/strip.h"

enum { PANEL_LEAST = 28, PANEL_MOST = 40, GUTTER = 3, MARGIN = 1, NOTE_ROWS = 3 };

static void draw_side_by_side(const struct table *table, struct canvas *canvas, struct rect area,
                              struct point board)
{
    const int32_t panel = least(area.width - 2 * MARGIN - board.x - GUTTER, PANEL_MOST);
    const int32_t rows = most(board.y, least(area.height, 21));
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

void table_draw(struct table *table, struct canvas *canvas, struct rect area)
{
    table->strip_rows = most(table->strip_rows, strip_height(table, PANEL_MOST - 2 * MARGIN));
    const struct cards_view view = cards_view(table_state(table));
    const int32_t beside = area.width - 2 * MARGIN - GUTTER - PANEL_LEAST;
    const struct point wide = board_size(&view, (struct point){beside, area.height});
    const struct point tall =
        board_size(&view, (struct point){area.width, area.height - table->strip_rows});
    if (wide.x <= beside && 3 * wide.y >= 2 * tall.y) {
        draw_side_by_side(table, canvas, area, wide);
    } else {
        draw_stacked(table, canvas, area, tall);
    }
}
