#include "ui/hexed/roster.h"

#include "text/hexed/gauges.h"
#include "text/hexed/phrases.h"
#include "text/hexed/verdict.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/hexed/plan/lineup.h"
#include "ui/hexed/plan/ruler.h"
#include "ui/widgets/widgets.h"

#include <string.h>

enum {
    KEY_COLUMNS = 3,
    VERB_COLUMNS = 7,
    COST_COLUMNS = 2,
    HINT_COLUMNS = 8, /* what a move brings, in a word and a threat */
    RULER_ROWS = 2,
    GROUND_ROWS = 2,
    HEADING_ROWS = 2,
    LIST_ROWS = 5, /* of enemies, or of finds and grounds */
    MOVE_ROWS = 6,
};

static const uint32_t tone_colours[] = {
    [HEXED_TONE_QUIET] = COLOUR_MUTED,
    [HEXED_TONE_GOOD] = COLOUR_GOOD,
    [HEXED_TONE_WARY] = COLOUR_WARNING,
    [HEXED_TONE_BAD] = COLOUR_BAD,
};

/* Writes at the left of `*row`, and takes that and a space off it. */
static void flow(struct canvas *canvas, struct rect *row, const char *text, struct style style)
{
    if (row->width > 1) {
        rect_cut_left(row, canvas_shorten(canvas, *row, ALIGN_LEFT, text, style).width + 1);
    }
}

/* In peace the list is a legend of what has been found, each kind once. */
static void draw_finds(const struct desk *desk, struct canvas *canvas, struct rect area)
{
    const struct hexed_entry *listed[DESK_FIND_LIMIT];
    struct buffer name = {0};
    for (int32_t index = 0; index < desk->find_count && area.height > 0; index++) {
        struct hexed_cell_view cell = hexed_cell(desk->state, desk->finds[index]);
        listed[index] = cell.object;
        int32_t first = 0;
        while (strcmp(listed[first]->name, listed[index]->name) != 0) {
            first++;
        }
        if (first == index || cell.prize != NULL) {
            struct rect row = rect_cut_top(&area, 1);
            const struct tile tile = tile_of_object(canvas, &cell);
            canvas_region(canvas, row, DESK_FIND, index);
            tile_draw(canvas, (struct point){row.x, row.y}, (struct point){2, 1}, &tile);
            rect_cut_left(&row, KEY_COLUMNS);
            /* A vault's time is among the gauges, and one pile stands for all of its kind. */
            cell.left = 0;
            cell.amount = 1;
            buffer_clear(&name);
            hexed_add_find(&name, &cell);
            const bool crowded = cell.prize != NULL && width_of_text(name.bytes) > row.width;
            flow(canvas, &row, crowded ? hexed_name(cell.prize) : buffer_text(&name),
                 PLAIN(COLOUR_TEXT));
        }
    }
    buffer_free(&name);
}

static int32_t ground_rows(const struct desk *desk, int32_t width)
{
    int32_t rows = 1;
    int32_t room = width;
    for (int32_t index = 0; index < desk->ground_count; index++) {
        const int32_t columns = width_of_text(hexed_name(desk->grounds[index])) + 2;
        rows += columns > room;
        room = (columns > room ? width : room) - columns - 2;
    }
    return rows;
}

/* What the floor's symbols mean. Where they do not all fit, only those in sight are listed. */
static void draw_grounds(const struct desk *desk, struct canvas *canvas, struct rect area)
{
    const bool all = ground_rows(desk, area.width) <= area.height;
    struct rect row = rect_cut_top(&area, 1);
    for (int32_t index = 0; index < desk->ground_count; index++) {
        if (!all && !desk->grounds_in_sight[index]) {
            continue;
        }
        const struct tile tile = tile_of(canvas, desk->grounds[index]);
        const char *name = hexed_name(desk->grounds[index]);
        if (width_of_text(name) + 2 > row.width) {
            row = rect_cut_top(&area, 1);
        }
        if (row.height > 0) {
            canvas_put(canvas, row.x, row.y, tile.glyph, tile.style);
            rect_cut_left(&row, 2);
            flow(canvas, &row, name, PLAIN(COLOUR_MUTED));
            rect_cut_left(&row, 1);
        }
    }
}

void desk_add_keys(const struct desk *desk, const struct game_command *command, struct buffer *out)
{
    static const char *const arrows[] = {"↑", "↓", "←", "→"};
    static const int32_t actions[HEXED_VERB_COUNT] = {
        [HEXED_WAIT] = DESK_WAIT,         [HEXED_SHOVE] = DESK_SHOVE,
        [HEXED_STRIKE] = DESK_STRIKE,     [HEXED_INVENTORY] = DESK_INVENTORY,
        [HEXED_INTERACT] = DESK_INTERACT, [HEXED_ABILITY] = DESK_ABILITY,
        [HEXED_USE] = DESK_INVENTORY,     [HEXED_DROP] = DESK_INVENTORY};
    if (desk->mode != DESK_AIMING && actions[command->verb] != ACTION_NONE) {
        buffer_add(out, stage_key(play_stage(desk->play), actions[command->verb]));
    }
    if (command->count > (command->verb == HEXED_USE || command->verb == HEXED_DROP)) {
        buffer_add(out, arrows[command->arguments[command->count - 1]]);
    }
}

static void draw_outcome(const struct hexed_forecast *forecast, struct canvas *canvas,
                         struct rect row)
{
    struct buffer text = {0};
    if (forecast->harm > 0 && !forecast->fatal) {
        buffer_format(&text, "-%d%s", forecast->harm, canvas_pick(canvas, "♥", tr("hp")));
        flow(canvas, &row, buffer_text(&text), BOLD(COLOUR_BAD));
        buffer_clear(&text);
    } else if (forecast->shielded) {
        flow(canvas, &row, canvas_pick(canvas, "-◊", "-[]"), BOLD(INK(INK_BLUE)));
    }
    hexed_forecast_tolls(forecast, &text);
    if (text.length > 0 && !forecast->fatal) {
        flow(canvas, &row, buffer_text(&text), BOLD(COLOUR_WARNING));
    }
    buffer_clear(&text);
    /* The hero's gauge says what a move really costs, so names give way to it. */
    if (forecast->gauge.entry != NULL && !forecast->fatal) {
        hexed_add_gauge(&text, &forecast->gauge);
        if (width_of_text(buffer_text(&text)) + HINT_COLUMNS < row.width) {
            canvas_take(canvas, &row, ALIGN_RIGHT, PLAIN(COLOUR_MUTED), "%s", buffer_text(&text));
        }
        buffer_clear(&text);
    }
    const enum hexed_tone tone = hexed_forecast_gist(forecast, &text);
    if (!forecast->fatal && width_of_text(buffer_text(&text)) > row.width) {
        buffer_clear(&text);
        hexed_forecast_hint(forecast, &text);
    }
    flow(canvas, &row, buffer_text(&text),
         forecast->fatal ? ON(COLOUR_ON_SOLID, INK_SOLID(INK_RED)) : PLAIN(tone_colours[tone]));
    if (forecast->threat != NULL && (tone == HEXED_TONE_GOOD || forecast->harm > 0)) {
        buffer_clear(&text);
        buffer_format(&text, "!%d", forecast->threat_left);
        if (!forecast->fatal && row.width >= (int32_t)text.length) {
            flow(canvas, &row, buffer_text(&text), PLAIN(COLOUR_WARNING));
        }
    }
    buffer_free(&text);
}

static void draw_forecast(const struct desk *desk, const struct hexed_forecast *forecast,
                          struct canvas *canvas, struct rect row)
{
    const bool wide = row.width >= DESK_WIDE_PANEL;
    struct buffer keys = {0};
    desk_add_keys(desk, &forecast->command, &keys);
    canvas_shorten(canvas, rect_cut_left(&row, KEY_COLUMNS - !wide), ALIGN_LEFT, buffer_text(&keys),
                   PLAIN(COLOUR_ACCENT));
    buffer_free(&keys);
    if (forecast->refusal != NULL) {
        canvas_put(canvas, row.x + !wide, row.y, '-', PLAIN(COLOUR_MUTED));
        return;
    }
    const bool quiet = forecast->command.verb <= HEXED_WAIT && !forecast->strikes;
    const struct style style = PLAIN(quiet ? COLOUR_MUTED : COLOUR_STRONG);
    if (wide) {
        canvas_label(canvas, rect_cut_left(&row, VERB_COLUMNS), ALIGN_LEFT,
                     hexed_forecast_verb(forecast), style);
    }
    canvas_format(canvas, rect_cut_left(&row, COST_COLUMNS), ALIGN_RIGHT, style, "%d",
                  least(forecast->cost, 99));
    if (wide && desk_has_ruler(desk) && forecast->cost == desk_ruler_mark(desk)) {
        canvas_glyphs(canvas, row.x, row.y, canvas_pick(canvas, "┫", "|"),
                      PLAIN(desk_is_ghost(desk) ? INK(INK_TEAL) : COLOUR_ACCENT));
    }
    rect_cut_left(&row, wide ? 2 : 1);
    draw_outcome(forecast, canvas, row);
}

/* A plus says that the price is that of the known part of the way. */
static void draw_journey(const struct desk *desk, struct canvas *canvas, struct rect row,
                         int32_t action)
{
    const bool explores = action == DESK_EXPLORE;
    const struct hexed_trip *trip = explores ? &desk->exploring : &desk->leaving;
    if (trip->steps == 0) {
        return;
    }
    const bool wide = 2 * row.width >= DESK_WIDE_PANEL;
    struct buffer price = {0};
    buffer_format(&price, "%2d%s", trip->cost, trip->goes_on ? "+" : "");
    canvas_region(canvas, row, action, 0);
    canvas_shorten(canvas, rect_cut_left(&row, KEY_COLUMNS - !wide), ALIGN_LEFT,
                   stage_key(play_stage(desk->play), action), PLAIN(COLOUR_ACCENT));
    if (wide) {
        canvas_label(canvas, rect_cut_left(&row, VERB_COLUMNS), ALIGN_LEFT,
                     explores ? tr_as("move", "scout") : tr_as("move", "exit"),
                     PLAIN(COLOUR_MUTED));
    }
    canvas_shorten(canvas, row, ALIGN_LEFT, buffer_text(&price), PLAIN(COLOUR_MUTED));
    buffer_free(&price);
}

static void draw_moves(const struct desk *desk, struct canvas *canvas, struct rect area)
{
    for (int32_t index = 0; index < (int32_t)desk->outlook.count && area.height > 0; index++) {
        const struct rect row = rect_cut_top(&area, 1);
        draw_forecast(desk, &desk->outlook.items[index], canvas, row);
        canvas_region(canvas, row, DESK_FORECAST, index);
    }
    if (area.height > 0 && desk->mode == DESK_PLAYING && !play_is_replay(desk->play)) {
        struct rect row = rect_row(area, 0);
        draw_journey(desk, canvas, rect_cut_left(&row, row.width / 2), DESK_EXPLORE);
        draw_journey(desk, canvas, row, DESK_DESCEND);
    }
}

static int32_t move_rows(const struct desk *desk)
{
    const bool has_journeys = desk->exploring.steps > 0 || desk->leaving.steps > 0;
    return most((int32_t)desk->outlook.count + has_journeys, MOVE_ROWS);
}

/* Only a wide panel holds the timeline, and only when the screen has no other place for it. */
static int32_t ruler_rows(const struct desk *desk, int32_t width)
{
    return desk_has_ruler(desk) && desk->ruler_in_panel && width >= DESK_WIDE_PANEL ? RULER_ROWS
                                                                                    : 0;
}

int32_t desk_roster_least_rows(const struct desk *desk, int32_t width)
{
    return move_rows(desk) + desk->lineup_rows + ruler_rows(desk, width);
}

int32_t desk_roster_rows(const struct desk *desk, int32_t width)
{
    const int32_t headings = HEADING_ROWS - (ruler_rows(desk, width) > 0);
    return most(headings + desk_roster_least_rows(desk, width),
                HEADING_ROWS + MOVE_ROWS + LIST_ROWS);
}

static const char *heading_of_moves(const struct desk *desk)
{
    if (desk->mode == DESK_AIMING) {
        return tr("Which way?");
    }
    if (play_is_replay(desk->play)) {
        return tr("Next move, in AP");
    }
    return desk_is_ghost(desk) ? tr("The ghost's move, in AP") : tr("Your move, in AP");
}

/* The timeline, or else a heading. `listed` rows are to follow. */
static void draw_head(const struct desk *desk, struct canvas *canvas, struct rect *area,
                      int32_t listed)
{
    const int32_t spare = area->height - listed;
    const bool peace = desk->foes.count == 0;
    if (area->width < DESK_WIDE_PANEL) {
        return;
    }
    if (ruler_rows(desk, area->width) > 0) {
        const bool is_roomy = area->height > RULER_ROWS + most(listed, LIST_ROWS - 1);
        struct rect rows = rect_cut_top(area, clamp(spare, 1, RULER_ROWS + is_roomy));
        /* Its last column is the panel's margin. */
        rows.width = most(rows.width, least(rows.width + 1, DESK_RULER_COLUMNS));
        desk_draw_ruler(desk, canvas, rows);
        return;
    }
    rect_cut_top(area, area->height > 1 + most(listed, LIST_ROWS));
    if (spare > 0 && (!peace || desk->find_count > 0)) {
        /* This heading comes and goes, and drawing a rule after it each time costs bytes. */
        canvas_label(canvas, rect_cut_top(area, 1), ALIGN_LEFT,
                     peace ? tr("Found here") : tr("Who acts next"), BOLD(COLOUR_ACCENT));
    }
}

void desk_draw_roster(const struct desk *desk, struct canvas *canvas, struct rect area)
{
    /* The moves keep their rows from turn to turn, for the eye and for a slow link. */
    const int32_t rows = desk->lineup_rows;
    const int32_t spare = area.height - desk_roster_least_rows(desk, area.width);
    const bool headed =
        area.width >= DESK_WIDE_PANEL && spare >= HEADING_ROWS - (ruler_rows(desk, area.width) > 0);
    const struct rect moves = rect_cut_bottom(
        &area, least(move_rows(desk), area.height - least((int32_t)desk->foes.count, 2)));
    if (headed && desk->outlook.count > 0) {
        widget_heading(canvas, rect_cut_bottom(&area, 1), heading_of_moves(desk));
    }
    draw_head(desk, canvas, &area, rows);
    const bool peace = desk->foes.count == 0;
    const int32_t listed = peace ? desk->find_count : rows;
    if (headed) {
        /* It keeps to the same rows, so that a change above does not move it. */
        draw_grounds(desk, canvas,
                     rect_cut_bottom(&area, area.height - listed >= GROUND_ROWS ? GROUND_ROWS : 0));
    }
    desk_draw_lineup(desk, canvas, &area);
    if (!desk_is_fighting(desk)) {
        draw_finds(desk, canvas, area);
    }
    draw_moves(desk, canvas, moves);
}
