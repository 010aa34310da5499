#include "ui/hexed/panel.h"

#include "text/hexed/phrases.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/widgets/widgets.h"

enum { NAME_COLUMNS = 9, GAUGE_COLUMNS = 18 };

static uint32_t health_colour(const struct hexed_view *hero)
{
    return hero->health * 3 <= hero->max_health ? COLOUR_BAD : COLOUR_TEXT;
}

static uint32_t candle_colour(const struct hexed_view *hero)
{
    return hero->candle <= HEXED_CANDLE_LOW ? COLOUR_BAD : COLOUR_TEXT;
}

/* Takes the next row, names it, and returns the rest of it. */
static struct rect begin_row(struct canvas *canvas, struct rect *area, const char *name)
{
    struct rect row = rect_cut_top(area, 1);
    canvas_label(canvas, rect_cut_left(&row, NAME_COLUMNS), ALIGN_LEFT, name, PLAIN(COLOUR_MUTED));
    return row;
}

static void draw_title(const struct desk *desk, struct canvas *canvas, struct rect *area)
{
    const struct session_start *origin = session_origin(play_session(desk->play));
    struct rect row = rect_cut_top(area, 1);
    canvas_take(canvas, &row, ALIGN_RIGHT, PLAIN(COLOUR_MUTED), tr("seed %u"), origin->seed);
    canvas_label(canvas, row, ALIGN_LEFT, origin->daily != 0 ? tr("Daily run") : tr("Hexed"),
                 BOLD(INK(INK_PURPLE)));

    struct buffer title = {0};
    if (desk->hero.floor > 0) {
        hexed_add_depth(&title, &desk->hero);
        buffer_add(&title, desk->hero.region_name[0] == '\0' ? "" : " · ");
    }
    buffer_add(&title, tr(desk->hero.region_name));
    canvas_shorten(canvas, rect_cut_top(area, 1), ALIGN_LEFT, buffer_text(&title),
                   BOLD(INK(tile_ink(desk->hero.region_ink))));
    buffer_free(&title);
}

static void draw_health(const struct hexed_view *hero, struct canvas *canvas, struct rect *area)
{
    struct rect row = begin_row(canvas, area, tr("Health"));
    const struct rect gauge = rect_cut_left(&row, GAUGE_COLUMNS);
    if (hero->max_health >= GAUGE_COLUMNS || canvas->ascii) {
        widget_bar(canvas, (struct rect){gauge.x, gauge.y, gauge.width - 1, 1}, hero->health,
                   hero->max_health, INK(INK_RED));
    } else {
        for (int32_t heart = 0; heart < hero->max_health; heart++) {
            const bool full = heart < hero->health;
            canvas_put(canvas, gauge.x + heart, gauge.y, full ? U'♥' : U'♡',
                       PLAIN(full ? INK(INK_RED) : COLOUR_LINE));
        }
    }
    canvas_format(canvas, row, ALIGN_RIGHT, PLAIN(health_colour(hero)), "%d/%d",
                  most(hero->health, 0), hero->max_health);
}

static void draw_candle(const struct hexed_view *hero, struct canvas *canvas, struct rect *area)
{
    struct rect row = begin_row(canvas, area, tr("Candle"));
    const struct rect gauge = rect_cut_left(&row, GAUGE_COLUMNS - 1);
    /* Whole cells only: a finer bar would be sent again at every step. */
    const int32_t lit = (hero->candle * gauge.width + hero->max_candle - 1) / hero->max_candle;
    for (int32_t column = 0; column < gauge.width; column++) {
        canvas_put(canvas, gauge.x + column, gauge.y, column < lit ? U'━' : U'·',
                   PLAIN(column < lit ? INK(INK_ORANGE) : COLOUR_LINE));
    }
    canvas_format(canvas, row, ALIGN_RIGHT, PLAIN(candle_colour(hero)), "%d", hero->candle);
}

static void draw_gear(const struct desk *desk, struct canvas *canvas, struct rect *area)
{
    const struct hexed_view *hero = &desk->hero;
    struct rect row = begin_row(canvas, area, tr("Gold"));
    const struct rect gold =
        canvas_format(canvas, row, ALIGN_LEFT, PLAIN(INK(INK_YELLOW)), "%d", hero->gold);
    rect_cut_left(&row, gold.width + 2);
    if (hero->shield > 0) {
        canvas_take(canvas, &row, ALIGN_LEFT, PLAIN(INK(INK_BLUE)), tr("shield %d"), hero->shield);
    }
    const struct rect weapon =
        canvas_shorten(canvas, row, ALIGN_RIGHT, hexed_name(hero->weapon), PLAIN(COLOUR_TEXT));
    rect_cut_right(&row, weapon.width + 1);
    if (width_of_text(tr("Weapon")) <= row.width) {
        canvas_label(canvas, row, ALIGN_RIGHT, tr("Weapon"), PLAIN(COLOUR_MUTED));
    }
}

static void draw_hex(const struct hexed_hex_view *hex, struct canvas *canvas, struct rect row)
{
    canvas_take(canvas, &row, ALIGN_RIGHT, PLAIN(hex->broken ? COLOUR_GOOD : COLOUR_MUTED),
                hex->broken ? "✓" : "%d/%d", hex->progress, hex->goal);
    canvas_shorten(canvas, row, ALIGN_LEFT, hexed_name(hex->entry),
                   PLAIN(hex->broken ? COLOUR_GOOD : INK(INK_PURPLE)));
}

static void draw_ability(const struct desk *desk, struct canvas *canvas, struct rect *area)
{
    struct rect row = begin_row(canvas, area, tr("Ability"));
    canvas_region(canvas, row, DESK_ABILITY, 0);
    if (desk->hero.cooldown > 0) {
        canvas_take(canvas, &row, ALIGN_RIGHT, PLAIN(COLOUR_MUTED), tr("in %d"),
                    desk->hero.cooldown);
    } else {
        canvas_take(canvas, &row, ALIGN_RIGHT, BOLD(COLOUR_ACCENT), "%s",
                    stage_key(play_stage(desk->play), DESK_ABILITY));
    }
    canvas_shorten(canvas, row, ALIGN_LEFT, hexed_name(desk->hero.active), PLAIN(INK(INK_BLUE)));
}

void desk_draw_hero(const struct desk *desk, struct canvas *canvas, struct rect *area)
{
    const struct hexed_view *hero = &desk->hero;
    struct rect all = *area;
    draw_title(desk, canvas, area);
    draw_health(hero, canvas, area);
    if (hero->max_candle > 0) {
        draw_candle(hero, canvas, area);
    }
    draw_gear(desk, canvas, area);
    for (int32_t index = 0; index < hero->hex_count; index++) {
        draw_hex(&hero->hexes[index], canvas,
                 begin_row(canvas, area, index == 0 ? tr("Hexes") : ""));
    }
    if (hero->hex_total > hero->hex_count) {
        canvas_format(canvas, begin_row(canvas, area, ""), ALIGN_LEFT, PLAIN(COLOUR_MUTED),
                      tr("and %d more"), hero->hex_total - hero->hex_count);
    }
    all.height -= area->height;
    canvas_region(canvas, all, DESK_HERO, 0);
    if (hero->active != NULL) {
        draw_ability(desk, canvas, area);
    }
}

void desk_draw_status(const struct desk *desk, struct canvas *canvas, struct rect row)
{
    const struct hexed_view *hero = &desk->hero;
    canvas_region(canvas, row, DESK_HERO, 0);
    canvas_take(canvas, &row, ALIGN_LEFT, BOLD(INK(INK_RED)), "%s%d/%d",
                canvas_pick(canvas, "♥", tr("hp")), most(hero->health, 0), hero->max_health);
    if (hero->max_candle > 0) {
        canvas_take(canvas, &row, ALIGN_LEFT, PLAIN(candle_colour(hero)), tr("candle %d"),
                    hero->candle);
    }
    canvas_take(canvas, &row, ALIGN_LEFT, PLAIN(INK(INK_YELLOW)), "$%d", hero->gold);
    struct buffer depth = {0};
    if (hero->floor > 0) {
        hexed_add_depth(&depth, hero);
    } else {
        buffer_add(&depth, tr(hero->region_name));
    }
    canvas_shorten(canvas, row, ALIGN_RIGHT, buffer_text(&depth),
                   PLAIN(INK(tile_ink(hero->region_ink))));
    buffer_free(&depth);
}
