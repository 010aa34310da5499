#include "ui/units/lab/tile.h"

#include "text/units/lab.h"

#include <string.h>

enum { NAMED_ROWS = 3, NAME_WIDTH = 3, TWO_DIGITS = 10, THREE_DIGITS = 100 };

enum lab_label lab_tile_label(enum lab_label label, int32_t width)
{
    if (label != LABEL_FITTING) {
        return label;
    }
    return width < TILE_NUMBER_WIDTH ? LABEL_ARROW : LABEL_F;
}

/* Towards the parent. */
static uint32_t arrow_of(const struct lab_tile *tile, const struct canvas *canvas)
{
    static const uint32_t arrows[3][3] = {
        {U'↖', U'↑', U'↗'}, {U'←', ' ', U'→'}, {U'↙', U'↓', U'↘'}};
    const struct point heading = moves_heading(tile->sighting.cell, tile->sighting.parent);
    if (canvas->ascii && heading.x != 0 && heading.y != 0) {
        return heading.x == heading.y ? '\\' : '/';
    }
    return arrows[heading.y + 1][heading.x + 1];
}

/* To one decimal, or to none, or not at all. */
static void put_cost(struct canvas *canvas, struct rect row, int64_t cost, struct style style)
{
    struct lab_phrase figure = lab_cost(cost, 1);
    if ((int32_t)strlen(figure.text) > row.width) {
        figure = lab_cost(cost, 0);
    }
    const int32_t width = (int32_t)strlen(figure.text);
    canvas_glyphs(canvas, row.x + row.width - (width <= row.width ? width : 1), row.y,
                  width <= row.width ? figure.text : "…", style);
}

static int64_t labelled_cost(const struct lab_tile *tile, enum lab_label label)
{
    if (label == LABEL_G) {
        return tile->sighting.g;
    }
    return label == LABEL_H ? tile->sighting.h : tile->sighting.f;
}

static void put_sum(const struct lab_tile *tile, struct canvas *canvas, struct rect row,
                    struct style style)
{
    struct buffer sum = {0};
    for (int32_t places = 1; places >= 0; places--) {
        buffer_clear(&sum);
        buffer_format(&sum, "%s+%s", lab_cost(tile->sighting.g, places).text,
                      lab_cost(tile->sighting.h, places).text);
        if ((int32_t)sum.length <= row.width) {
            canvas_glyphs(canvas, row.x + row.width - (int32_t)sum.length, row.y, sum.bytes, style);
            break;
        }
    }
    buffer_free(&sum);
}

static void put_named(const struct lab_tile *tile, struct canvas *canvas, struct rect face,
                      struct style style)
{
    const bool adds = method_adds(tile->method);
    const bool shown[NAMED_ROWS] = {adds, tile->method->uses_g, tile->method->uses_h};
    static const enum lab_label labels[NAMED_ROWS] = {LABEL_F, LABEL_G, LABEL_H};
    rect_cut_left(&face, NAME_WIDTH - 1);
    for (size_t i = 0; i < NAMED_ROWS; i++) {
        if (shown[i]) {
            struct rect row = rect_cut_top(&face, 1);
            canvas_put(canvas, rect_cut_left(&row, 1).x, row.y, (uint32_t) "fgh"[i], style);
            put_cost(canvas, row, labelled_cost(tile, labels[i]), style);
            style.attributes = 0;
        }
    }
}

static void write_large(const struct lab_tile *tile, struct canvas *canvas, struct rect face,
                        struct style style)
{
    const struct style bold = {style.foreground, style.background, STYLE_BOLD};
    if (face.height >= NAMED_ROWS) {
        put_named(tile, canvas, face, bold);
    } else {
        struct rect first = rect_row(face, 0);
        rect_cut_left(&first, 1);
        put_cost(canvas, first, labelled_cost(tile, tile->label), bold);
        if (method_adds(tile->method)) {
            put_sum(tile, canvas, rect_row(face, 1), style);
        }
    }
    canvas_put(canvas, face.x, face.y, arrow_of(tile, canvas), style);
}

/* What the cell's colour leaves unsaid: the ground under a solid shade, or which shade that is. */
static void put_sign(const struct lab_tile *tile, struct canvas *canvas, struct point at)
{
    const bool is_solid = tile->shade >= SHADE_FRONTIER;
    if (!shades_are_rich(canvas)) {
        const enum shade told = is_solid ? tile->shade : tile->ground;
        canvas_put(canvas, at.x, at.y, shade_look(canvas->theme, told)->glyph,
                   shade_style(canvas, tile->shade));
    } else if (is_solid && tile->ground != SHADE_FLOOR) {
        canvas_put(canvas, at.x, at.y, U'▪',
                   PLAIN(shade_look(canvas->theme, tile->ground)->ground));
    }
}

/* Clear of the sign at the left, and a single digit in the middle, in line with S and G. */
static struct rect place_number(struct rect face, int64_t cost)
{
    if (face.width >= TILE_NUMBER_WIDTH) {
        rect_cut_left(&face, cost_scaled(cost, 1) < THREE_DIGITS);
        rect_cut_right(&face, cost_scaled(cost, 1) < TWO_DIGITS);
    }
    return face;
}

static void write_findings(const struct lab_tile *tile, struct canvas *canvas, struct rect face)
{
    struct style style = shade_style(canvas, tile->shade);
    const enum lab_label label = lab_tile_label(tile->label, face.width);
    canvas_fill(canvas, face, ' ', style);
    put_sign(tile, canvas, (struct point){face.x, face.y + face.height - 1});
    if (tile->sighting.standing == STANDING_UNSEEN) {
        return;
    }
    if (face.height > 1) {
        write_large(tile, canvas, face, style);
    } else if (label == LABEL_ARROW) {
        canvas_put(canvas, face.x + 1, face.y, arrow_of(tile, canvas), style);
    } else {
        const int64_t cost = labelled_cost(tile, label);
        /* Numbers that touch are told apart by a chequer. */
        const struct point cell = tile->sighting.cell;
        const bool stands_out = face.width < TILE_NUMBER_WIDTH && (cell.x + cell.y) % 2 == 0;
        style.attributes = stands_out ? STYLE_BOLD | STYLE_UNDERLINE : 0;
        put_cost(canvas, place_number(face, cost), cost, style);
    }
}

static void write_end(const struct lab_tile *tile, struct canvas *canvas, struct rect face)
{
    const struct shade_look *look = shade_look(canvas->theme, tile->shade);
    const struct style style = {look->ink, look->ground, STYLE_BOLD};
    canvas_fill(canvas, face, ' ', style);
    if (tile->ground != SHADE_FLOOR && shades_are_rich(canvas)) {
        put_sign(tile, canvas, (struct point){face.x, face.y + face.height - 1});
    }
    canvas_put(canvas, face.x + face.width / 2, face.y + (face.height - 1) / 2, look->glyph, style);
}

/* Half a character of gap on two sides, so that each cell's figures are plainly its own. */
static struct rect draw_edges(const struct lab_tile *tile, struct canvas *canvas, struct rect area)
{
    const bool is_rich = shades_are_rich(canvas);
    const struct style edge = ON(shade_look(canvas->theme, tile->shade)->ground, COLOUR_GROUND);
    struct rect below = rect_cut_bottom(&area, 1);
    if (is_rich) {
        canvas_fill(canvas, rect_cut_right(&below, 1), U'▘', edge);
        canvas_fill(canvas, below, U'▀', edge);
    }
    canvas_fill(canvas, rect_cut_right(&area, 1), is_rich ? U'▌' : ' ', edge);
    return area;
}

void lab_tile_draw(const struct lab_tile *tile, struct canvas *canvas, struct rect area)
{
    const struct rect face = area.height > 1 ? draw_edges(tile, canvas, area) : area;
    if (tile->shade >= SHADE_START) {
        write_end(tile, canvas, face);
    } else if (tile->shade >= SHADE_VISITED) {
        write_findings(tile, canvas, face);
    } else {
        shade_fill(canvas, face, tile->shade);
    }
    if (tile->shade == SHADE_FLOOR && (area.height == 1 || !shades_are_rich(canvas))) {
        canvas_put(canvas, face.x + face.width / 2, face.y + face.height / 2, U'·',
                   PLAIN(COLOUR_LINE));
    }
    if (tile->has_cursor) {
        const struct shade_look *look = shade_look(canvas->theme, SHADE_CURSOR);
        if (tile->shade == SHADE_CUBE) {
            canvas_fill(canvas, face, '#', PLAIN(look->ink));
        }
        canvas_paint(canvas, face, (struct style){look->ink, look->ground, STYLE_UNDERLINE});
    }
}
