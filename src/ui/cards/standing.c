#include "ui/cards/standing.h"

#include "text/cards/run.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/cards/board.h"
#include "ui/cards/motion.h"
#include "ui/widgets/widgets.h"

#include <stdio.h>

enum { TEXT_SIZE = 160, LEAST_BAR = 3, STRIP_ABILITY_WIDTH = 16 };

static void draw_road(const struct cards_view *view, struct canvas *canvas, struct rect row)
{
    const int32_t last = row.width - 1;
    const int32_t length = most(view->boss_at, 1);
    const int32_t here = least(view->act_moves, length) * last / length;
    if (row.height == 0 || last < 1) {
        return;
    }
    canvas_fill(canvas, row, U'·', PLAIN(COLOUR_LINE));
    canvas_fill(canvas, (struct rect){row.x, row.y, here, 1}, U'━', PLAIN(INK(INK_YELLOW)));
    if (view->act_moves < view->shop_at) {
        canvas_put(canvas, row.x + view->shop_at * last / length, row.y, '$',
                   BOLD(INK(INK_YELLOW)));
    }
    canvas_put(canvas, row.x + here, row.y, '@', BOLD(COLOUR_STRONG));
    canvas_glyphs(canvas, row.x + last, row.y, face_mark(canvas, view->boss),
                  BOLD(face_colour(view->boss)));
}

static void take_milestone(const struct table *table, struct canvas *canvas, struct rect *row)
{
    struct buffer text = {0};
    cards_add_milestone(&text, table_state(table));
    canvas_take(canvas, row, ALIGN_RIGHT,
                PLAIN(cards_view(table_state(table)).fury > 0 ? COLOUR_WARNING : COLOUR_MUTED),
                "%s", buffer_text(&text));
    buffer_free(&text);
}

void standing_add_act(const struct table *table, struct canvas *canvas, struct rect *area)
{
    const struct cards_view view = cards_view(table_state(table));
    canvas_region(canvas, (struct rect){area->x, area->y, area->width, 2}, ACTION_RULES, 0);
    struct rect row = rect_cut_top(area, 1);
    canvas_take(canvas, &row, ALIGN_RIGHT, PLAIN(COLOUR_MUTED), tr("act %d/%d"), view.act_number,
                view.act_count);
    canvas_shorten(canvas, row, ALIGN_LEFT, tr(view.act->name),
                   motion_style(table, view.act, BOLD(face_colour(view.act))));
    row = rect_cut_top(area, 1);
    take_milestone(table, canvas, &row);
    draw_road(&view, canvas, row);
}

/* A bar with its figure on the right. */
static void draw_boss_health(const struct table *table, struct canvas *canvas, struct rect row,
                             struct cards_card boss)
{
    const int64_t came_with = cards_view(table_state(table)).boss_full;
    const int64_t full = came_with > boss.value ? came_with : boss.value;
    const uint32_t colour = face_colour(boss.kind);
    canvas_take(canvas, &row, ALIGN_RIGHT, BOLD(colour), "%lld/%lld", (long long)boss.value,
                (long long)full);
    widget_bar(canvas, row, boss.value, full, colour);
}

void standing_add_boss(const struct table *table, struct canvas *canvas, struct rect *area)
{
    const void *state = table_state(table);
    const struct cards_view view = cards_view(state);
    struct point cell;
    const bool is_here = cards_find_boss(state, &cell);
    const struct cards_kind *kind = is_here ? cards_at(state, cell).kind : view.boss;
    if (kind == NULL || area->height < 2) {
        return;
    }
    struct rect row = rect_cut_top(area, 1);
    canvas_region(canvas, row, ACTION_RULES, 0);
    if (is_here) {
        canvas_take(canvas, &row, ALIGN_RIGHT, PLAIN(COLOUR_MUTED), tr("you strike %lld"),
                    (long long)view.punch + view.blade);
        draw_boss_health(table, canvas, rect_cut_top(area, 1), cards_at(state, cell));
    } else {
        canvas_take(canvas, &row, ALIGN_LEFT, PLAIN(COLOUR_MUTED), "%s", tr("Boss"));
        canvas_take(canvas, &row, ALIGN_RIGHT, PLAIN(COLOUR_TEXT), "%d", view.boss_health);
    }
    canvas_shorten(canvas, row, is_here ? ALIGN_LEFT : ALIGN_RIGHT, tr(kind->name),
                   motion_style(table, kind, BOLD(face_colour(kind))));
}

void standing_add_ability(const struct table *table, struct canvas *canvas, struct rect *area)
{
    const struct cards_view view = cards_view(table_state(table));
    if (!cards_has_ability(&view) || area->height == 0) {
        return;
    }
    struct rect row = rect_cut_top(area, 1);
    const char *name = tr(view.hero->ability_name);
    canvas_region(canvas, row, ACTION_ABILITY, 0);
    if (view.charge >= view.hero->charge) {
        const enum ink ink = table->mode == MODE_AIMING ? INK_WHITE : INK_TEAL;
        const struct style style = face_badge(ink);
        char text[TEXT_SIZE];
        snprintf(text, sizeof text, "%s: %s", stage_key(play_stage(table->play), ACTION_ABILITY),
                 name);
        canvas_fill(canvas, row, ' ', style);
        canvas_shorten(canvas, row, ALIGN_CENTRE, play_is_replay(table->play) ? name : text, style);
        return;
    }
    canvas_take(canvas, &row, ALIGN_RIGHT, PLAIN(COLOUR_TEXT), "%d/%d", view.charge,
                view.hero->charge);
    rect_cut_left(&row,
                  canvas_shorten(canvas, row, ALIGN_LEFT, name, PLAIN(COLOUR_MUTED)).width + 2);
    rect_cut_right(&row, 1);
    if (row.width >= LEAST_BAR) {
        canvas_fill(canvas, row, U'·', PLAIN(COLOUR_LINE));
        row.width = row.width * view.charge / view.hero->charge;
        canvas_fill(canvas, row, U'━', PLAIN(INK(INK_TEAL)));
    }
}

static struct style style_of_relic(const struct table *table, const struct cards_kind *relic)
{
    return motion_style(table, relic, BOLD(face_colour(relic)));
}

void standing_draw_relics(const struct table *table, struct canvas *canvas, struct rect row)
{
    const void *state = table_state(table);
    const struct cards_kind *relic = NULL;
    char count[CARDS_NUMBER_SIZE];
    for (size_t i = 0; row.height > 0 && (relic = cards_relic(state, i)) != NULL; i++) {
        cards_spell_relic_count(state, i, count);
        const int32_t width = 1 + width_of_text(count);
        const bool fits = width + 2 * (cards_relic(state, i + 1) != NULL) <= row.width;
        const struct rect chip = rect_cut_left(&row, fits ? width + 1 : 1);
        canvas_region(canvas, chip, ACTION_RELIC, (int32_t)i);
        if (!fits) {
            canvas_fill(canvas, chip, U'…', PLAIN(COLOUR_MUTED));
            return;
        }
        canvas_glyphs(canvas, chip.x, chip.y, face_mark(canvas, relic),
                      style_of_relic(table, relic));
        canvas_glyphs(canvas, chip.x + 1, chip.y, count, PLAIN(COLOUR_MUTED));
    }
}

void standing_add_relics(const struct table *table, struct canvas *canvas, struct rect *area,
                         bool by_name)
{
    const void *state = table_state(table);
    const struct cards_kind *relic = NULL;
    char count[CARDS_NUMBER_SIZE];
    if (!by_name) {
        standing_draw_relics(table, canvas, rect_cut_top(area, cards_relic(state, 0) != NULL));
        return;
    }
    for (size_t i = 0; area->height > 0 && (relic = cards_relic(state, i)) != NULL; i++) {
        struct rect row = rect_cut_top(area, 1);
        canvas_region(canvas, row, ACTION_RELIC, (int32_t)i);
        cards_spell_relic_count(state, i, count);
        canvas_take(canvas, &row, ALIGN_RIGHT, PLAIN(COLOUR_TEXT), "%s", count);
        canvas_take(canvas, &row, ALIGN_LEFT, style_of_relic(table, relic), "%s",
                    face_mark(canvas, relic));
        canvas_shorten(canvas, row, ALIGN_LEFT, tr(relic->name), style_of_relic(table, relic));
    }
}

static void draw_purse(const struct table *table, struct canvas *canvas, struct rect row)
{
    const struct cards_view view = cards_view(table_state(table));
    struct buffer text = {0};
    struct cards_card next;
    buffer_format(&text, "%s%lld/%lld", canvas_pick(canvas, "♥", "@"),
                  (long long)(view.health < 0 ? 0 : view.health), (long long)view.max_health);
    rect_cut_left(&row, 1 + canvas_shorten(canvas, row, ALIGN_LEFT, buffer_text(&text),
                                           BOLD(table_health_colour(&view)))
                                .width);
    if (cards_upcoming(table_state(table), 0, &next)) {
        char chip[FACE_LABEL_SIZE];
        face_spell_chip(canvas, next, chip);
        const struct rect before = row;
        canvas_take(canvas, &row, ALIGN_RIGHT, BOLD(face_colour(next.kind)), "%s", chip);
        canvas_take(canvas, &row, ALIGN_RIGHT, PLAIN(COLOUR_MUTED), "%s", tr("next"));
        canvas_region(canvas, (struct rect){row.x + row.width, row.y, before.width - row.width, 1},
                      ACTION_DECK, 0);
    }
    buffer_clear(&text);
    buffer_format(&text, "$%lld", (long long)view.coins);
    board_add_gear(canvas, &view, &text);
    rect_cut_left(
        &row, 2 + canvas_shorten(canvas, row, ALIGN_LEFT, buffer_text(&text), BOLD(INK(INK_YELLOW)))
                      .width);
    standing_draw_relics(table, canvas, row);
    buffer_free(&text);
}

void standing_draw_strip(const struct table *table, struct canvas *canvas, struct rect area)
{
    const void *state = table_state(table);
    const struct cards_view view = cards_view(state);
    draw_purse(table, canvas, rect_cut_top(&area, 1));
    if (area.height == 0) {
        return;
    }
    struct rect ability = rect_cut_right(&area, STRIP_ABILITY_WIDTH);
    struct point cell;
    standing_add_ability(table, canvas, &ability);
    rect_cut_right(&area, 2);
    canvas_region(canvas, area, ACTION_RULES, 0);
    canvas_take(canvas, &area, ALIGN_LEFT, PLAIN(COLOUR_MUTED), "%d/%d", view.act_number,
                view.act_count);
    if (cards_find_boss(state, &cell)) {
        draw_boss_health(table, canvas, area, cards_at(state, cell));
    } else {
        draw_road(&view, canvas, area);
    }
}
