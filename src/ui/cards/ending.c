#include "ui/cards/ending.h"

#include "text/cards/finds.h"
#include "text/translate.h"
#include "ui/cards/standing.h"
#include "ui/draw/banner.h"
#include "ui/widgets/widgets.h"

enum {
    OPENED_LIMIT = 8,
    CHART_ROWS = 3,
    CHART_PITCH = 3,
    CHART_WIDTH = 76,
    LARGE_FROM = 30,
    WIDE_FROM = 120
};

static void fill(const struct table *table, struct gallery *row)
{
    const void *state = table_state(table);
    const struct cards_view view = cards_view(state);
    const struct cards_kind *kinds[OPENED_LIMIT];
    const size_t opened = cards_list_opened(play_session(table->play), kinds, OPENED_LIMIT);
    gallery_add(row, view.hero)->is_dim = view.outcome != CARDS_WON;
    if (view.killer != NULL) {
        buffer_add(&gallery_add(row, view.killer)->note, tr("last blow"));
    } else if (view.outcome == CARDS_WON) {
        struct tile *boss = gallery_add(row, view.boss);
        boss->is_dim = true;
        buffer_add(&boss->note, tr("beaten"));
    }
    for (size_t i = 0; i < opened; i++) {
        struct tile *tile = gallery_add(row, kinds[i]);
        buffer_add(&tile->note, tr("new!"));
        tile->note_colour = COLOUR_ACCENT;
    }
    for (size_t i = 0; cards_relic(state, i) != NULL; i++) {
        gallery_add(row, cards_relic(state, i));
    }
    for (size_t i = 0; i < row->count; i++) {
        buffer_add(&row->tiles[i].label, tr(row->tiles[i].kind->name));
    }
}

static void draw_cards(const struct table *table, struct canvas *canvas, struct rect area,
                       struct point size)
{
    struct gallery row = {0};
    fill(table, &row);
    const int32_t count = least((int32_t)row.count, area.width / size.x);
    area = rect_centre(area, count * size.x, size.y);
    for (int32_t i = 0; i < count; i++) {
        gallery_draw_tile(canvas, rect_cut_left(&area, size.x), &row.tiles[i], false);
    }
    gallery_free(&row);
}

/* Takes rows from those to spare: all that are wanted, or none. */
static int32_t afford(int32_t *spare, int32_t rows)
{
    rows = rows <= *spare ? rows : 0;
    *spare -= rows;
    return rows;
}

struct rect ending_draw(const struct table *table, struct canvas *canvas, struct rect area,
                        int32_t kept_rows)
{
    const bool has_won = cards_view(table_state(table)).outcome == CARDS_WON;
    const char *title = has_won ? tr("Victory") : tr("Defeat");
    const uint32_t colour = INK(has_won ? INK_YELLOW : INK_RED);
    int32_t spare = most(area.height - kept_rows - 1, 0);
    spare -= rect_cut_top(&area, spare > 0).height;
    const bool is_large = spare >= LARGE_FROM && area.width >= WIDE_FROM;
    const struct point tile = is_large ? (struct point){18, 11} : (struct point){13, 7};
    const struct point banner = banner_size(canvas, title, 1 + is_large);
    const int32_t card_rows = afford(&spare, tile.y);
    const int32_t title_rows = 1 + (banner.x <= area.width ? afford(&spare, banner.y - 1) : 0);
    const int32_t gap = afford(&spare, 2) / 2;
    const int32_t chart_rows = afford(&spare, clamp(spare, 2, CHART_ROWS + 1));

    struct rect rest = rect_centre(area, area.width, area.height - spare);
    const struct rect top = rect_cut_top(&rest, title_rows);
    if (title_rows > 1) {
        banner_draw(canvas, top, title, 1 + is_large, colour);
    } else {
        canvas_label(canvas, top, ALIGN_CENTRE, title, BOLD(colour));
    }
    rect_cut_top(&rest, gap);
    if (card_rows > 0) {
        draw_cards(table, canvas, rect_cut_top(&rest, card_rows), tile);
    }
    if (chart_rows > 0) {
        const struct cards_review *review = &table->review;
        const int32_t room = least(is_large ? 2 * CHART_WIDTH : CHART_WIDTH, area.width - 2);
        const int32_t count = (int32_t)review->count;
        const int32_t width = count > room ? room : count * least(room / count, CHART_PITCH);
        struct rect chart = rect_centre(rect_cut_top(&rest, chart_rows), width, chart_rows);
        rect_cut_top(&chart, chart_rows > 2);
        widget_chart(canvas, chart, review->health, review->count, review->count,
                     INK_DIM(INK_GREEN));
    }
    rect_cut_top(&rest, gap);
    return rest;
}
