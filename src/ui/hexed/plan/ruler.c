#include "ui/hexed/plan/ruler.h"

#include "text/hexed/gauges.h"
#include "text/hexed/phrases.h"
#include "text/hexed/verdict.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/hexed/plan/overlay.h"

enum { LEAST_PITCH = 3, WORDY_PITCH = 6, LANE_LIMIT = 4 };

/* Where the ruler is, and which of its places are taken. */
struct board {
    const struct desk *desk;
    struct canvas *canvas;
    struct rect lanes;
    int32_t pitch;
    const struct hexed_due *places[LANE_LIMIT][HEXED_AGENDA_SPAN + 1];
    int32_t crowds[HEXED_AGENDA_SPAN + 1]; /* announced things that found no place */
};

bool desk_has_ruler(const struct desk *desk)
{
    return desk_is_ghost(desk) || desk_is_fighting(desk);
}

static int32_t interest_in(const struct hexed_forecast *move)
{
    if (move->refusal != NULL) {
        return 0;
    }
    return 1 + (move->command.verb == HEXED_MOVE) + 2 * (move->strikes && move->dealt > 0);
}

/* The move onto the examined cell. Failing that a strike that would land, or else a step. */
static const struct hexed_forecast *considered(const struct desk *desk)
{
    const struct hexed_outlook *outlook = &desk->outlook;
    const size_t way = point_direction(desk->hero.hero, desk->cursor);
    if (desk->mode == DESK_EXAMINING && way < DIRECTION_COUNT && way < outlook->count) {
        return outlook->items[way].refusal == NULL ? &outlook->items[way] : NULL;
    }
    const struct hexed_forecast *best = NULL;
    for (size_t index = 0; index < outlook->count; index++) {
        if (interest_in(&outlook->items[index]) > (best == NULL ? 0 : interest_in(best))) {
            best = &outlook->items[index];
        }
    }
    return best;
}

int32_t desk_ruler_mark(const struct desk *desk)
{
    const struct hexed_forecast *move = considered(desk);
    if (desk->route.steps > 1) {
        return desk->route.cost;
    }
    return move != NULL ? move->cost : 0;
}

/* The column of an AP's last digit, and of the glyphs under it. */
static int32_t column_of(const struct board *board, int32_t at)
{
    return board->lanes.x + at * board->pitch - 2;
}

static void draw_scale(const struct board *board, int32_t y)
{
    struct canvas *canvas = board->canvas;
    const int32_t mark = desk_ruler_mark(board->desk);
    const int32_t start = board->lanes.x;
    const int32_t length = least(mark, HEXED_AGENDA_SPAN) * board->pitch;
    const struct style bar = PLAIN(desk_is_ghost(board->desk) ? INK(INK_TEAL) : COLOUR_ACCENT);
    canvas_fill(canvas, (struct rect){start, y, length, 1}, U'━', bar);
    for (int32_t at = 1; at <= HEXED_AGENDA_SPAN; at++) {
        canvas_format(canvas, (struct rect){column_of(board, at) - 1, y, 2, 1}, ALIGN_RIGHT,
                      at <= mark ? bar : PLAIN(COLOUR_MUTED), "%d", at);
    }
    if (mark > 0) {
        canvas_glyphs(canvas, start + length - 1, y,
                      mark > HEXED_AGENDA_SPAN ? "▸" : canvas_pick(canvas, "┫", "|"), bar);
    }
    if (mark > 0 && mark <= HEXED_AGENDA_SPAN && board->pitch > LEAST_PITCH) {
        canvas_fill(canvas, (struct rect){start, y + 1, length, board->lanes.height}, ' ',
                    ON(COLOUR_TEXT, COLOUR_RAISED));
    }
    canvas_put(canvas, start, y, '@', bar);
}

/* Where there are lanes enough, each enemy keeps to its own. */
static void place(struct board *board, const struct hexed_due *due)
{
    const int32_t lanes = board->lanes.height;
    const int32_t own = due->kind == HEXED_DUE_TIMER ? lanes - 1 : (int32_t)due->foe;
    for (int32_t tried = 0; tried < lanes; tried++) {
        const int32_t lane = ((board->pitch > LEAST_PITCH ? own : 0) + tried) % lanes;
        if (board->places[lane][due->at] == NULL) {
            board->places[lane][due->at] = due;
            return;
        }
    }
    board->crowds[due->at] += !due->guessed;
}

static struct tile tile_of_due(const struct board *board, const struct hexed_due *due)
{
    static const struct {
        uint32_t sign;
        uint32_t colour;
    } looks[HEXED_DUE_KIND_COUNT] = {
        [HEXED_DUE_HIT] = {'!', COLOUR_BAD},        [HEXED_DUE_COUNTDOWN] = {U'♦', COLOUR_WARNING},
        [HEXED_DUE_BLOW] = {'!', COLOUR_BAD},       [HEXED_DUE_TIMER] = {U'♦', INK(INK_TEAL)},
        [HEXED_DUE_ACTION] = {'*', COLOUR_WARNING}, [HEXED_DUE_STEP] = {U'·', COLOUR_TEXT},
    };
    const uint32_t plain_sign = looks[due->kind].sign;
    const uint32_t sign = board->canvas->ascii && plain_sign == U'♦' ? '%' : plain_sign;
    struct tile tile = {sign, PLAIN(due->entry != NULL ? INK(INK_TEAL) : INK(INK_ORANGE))};
    if (due->kind == HEXED_DUE_TIMER) {
        return tile;
    }
    const struct hexed_enemy_view *enemy = &board->desk->foes.items[due->foe];
    const uint32_t ink = INK(tile_ink(enemy->entry->ink));
    tile.glyph = tile_of(board->canvas, enemy->entry).glyph;
    tile.style = due->guessed ? PLAIN(COLOUR_MUTED) : BOLD(ink);
    tile.badge = due->guessed && due->kind != HEXED_DUE_STEP ? '?' : sign;
    tile.badge_colour = due->guessed ? COLOUR_MUTED : looks[due->kind].colour;
    return tile;
}

static const char *words_of(const struct desk *desk, const struct hexed_due *due)
{
    if (due->kind == HEXED_DUE_TIMER) {
        return due->entry != NULL ? hexed_name(due->entry) : tr("candle dies");
    }
    const struct hexed_enemy_view *enemy = &desk->foes.items[due->foe];
    return due->kind == HEXED_DUE_COUNTDOWN ? hexed_countdown_name(enemy) : hexed_intent(enemy);
}

/* Words run on until the next thing that is more than a guess. Returns the column after them. */
static int32_t draw_words(const struct board *board, int32_t lane, const struct hexed_due *due)
{
    const char *words = words_of(board->desk, due);
    const int32_t start = column_of(board, due->at) + 3;
    int32_t end = board->lanes.x + board->lanes.width;
    for (int32_t at = HEXED_AGENDA_SPAN; at > due->at; at--) {
        const struct hexed_due *next = board->places[lane][at];
        end = next != NULL && !next->guessed ? column_of(board, at) - 1 : end;
    }
    if (due->guessed || due->kind == HEXED_DUE_STEP || start + width_of_text(words) > end) {
        return 0;
    }
    return start + canvas_text(board->canvas, start, board->lanes.y + lane, words,
                               PLAIN(due->kind == HEXED_DUE_HIT ? COLOUR_BAD : COLOUR_TEXT));
}

static void draw_due(const struct board *board, const struct hexed_due *due, struct point at)
{
    struct canvas *canvas = board->canvas;
    const struct tile tile = tile_of_due(board, due);
    canvas_put(canvas, at.x, at.y, tile.glyph, tile.style);
    if (due->kind == HEXED_DUE_TIMER) {
        return;
    }
    canvas_put(canvas, at.x + 1, at.y, tile.badge,
               due->kind == HEXED_DUE_HIT ? ON(COLOUR_ON_SOLID, INK_SOLID(INK_RED))
                                          : PLAIN(tile.badge_colour));
    if (!due->guessed) {
        desk_draw_twin(board->desk, canvas, at, due->foe);
    }
    canvas_region(canvas, (struct rect){at.x, at.y, 2, 1}, DESK_FOE, (int32_t)due->foe);
}

static void draw_lane(const struct board *board, int32_t lane, bool covers_scale)
{
    const int32_t y = board->lanes.y + lane;
    int32_t written = 0;
    for (int32_t at = 1; at <= HEXED_AGENDA_SPAN; at++) {
        const struct hexed_due *due = board->places[lane][at];
        const int32_t x = column_of(board, at);
        if (due == NULL || x <= written || (covers_scale && due->guessed)) {
            continue;
        }
        if (board->crowds[at] > 0 && lane + 1 == board->lanes.height) {
            canvas_put(board->canvas, x - 1, y, '+', PLAIN(COLOUR_WARNING));
        } else if (covers_scale && at >= 10) {
            canvas_put(board->canvas, x - 1, y, ' ', PLAIN(COLOUR_MUTED));
        }
        draw_due(board, due, (struct point){x, y});
        written = board->pitch > LEAST_PITCH ? draw_words(board, lane, due) : 0;
    }
}

static void name_move(const struct desk *desk, struct canvas *canvas, struct rect row)
{
    const struct hexed_forecast *move = considered(desk);
    if (desk->route.steps > 1 || move != NULL) {
        canvas_shorten(canvas, row, ALIGN_RIGHT,
                       desk->route.steps > 1 ? tr_as("move", "journey") : hexed_forecast_verb(move),
                       PLAIN(COLOUR_TEXT));
    }
}

void desk_draw_ruler(const struct desk *desk, struct canvas *canvas, struct rect area)
{
    if (area.height <= 0 || area.width < DESK_RULER_COLUMNS) {
        return;
    }
    const bool wordy = area.width >= WORDY_PITCH * HEXED_AGENDA_SPAN;
    struct board board = {desk, canvas, area, wordy ? WORDY_PITCH : LEAST_PITCH};
    if (!desk_is_ghost(desk)) {
        canvas_region(canvas, area, DESK_GHOST, 0);
    }
    if (wordy) {
        const int32_t gutter = least(area.width - WORDY_PITCH * HEXED_AGENDA_SPAN, 9);
        name_move(desk, canvas, (struct rect){area.x, area.y, most(gutter - 1, 0), 1});
        rect_cut_left(&board.lanes, gutter);
    }
    draw_scale(&board, rect_cut_top(&board.lanes, area.height > 1).y);
    board.lanes.height = least(board.lanes.height, LANE_LIMIT);
    for (size_t index = 0; index < desk->agenda.count; index++) {
        const struct hexed_due *due = &desk->agenda.items[index];
        if (wordy || !due->guessed || due->kind != HEXED_DUE_STEP) {
            place(&board, due);
        }
    }
    for (int32_t lane = 0; lane < board.lanes.height; lane++) {
        draw_lane(&board, lane, area.height == 1);
    }
    if (area.height == 1) {
        /* Signs may have covered the bar and its end. */
        area.width = least(desk_ruler_mark(desk), HEXED_AGENDA_SPAN) * board.pitch;
        canvas_paint(canvas, area, (struct style){COLOUR_KEEP, COLOUR_KEEP, STYLE_UNDERLINE});
    }
}
