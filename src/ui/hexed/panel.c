#include "ui/hexed/panel.h"

#include "text/hexed/gauges.h"
#include "text/hexed/phrases.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/hexed/roster.h"
#include "ui/hexed/tags.h"
#include "ui/widgets/widgets.h"

enum { NAME_COLUMNS = 9, GAUGE_COLUMNS = 18, GAUGE_ROWS = 2, TITLE_ROWS = 2 };

static uint32_t health_colour(const struct hexed_view *hero)
{
    return hero->health * 3 <= hero->max_health ? COLOUR_BAD : COLOUR_TEXT;
}

/* Muted like the prices that also change at every step, which saves sending a colour. */
static uint32_t candle_colour(const struct hexed_view *hero)
{
    return hero->candle <= HEXED_CANDLE_LOW ? COLOUR_BAD : COLOUR_MUTED;
}

/* Takes the next row, names it, and returns the rest of it. */
static struct rect begin_row(struct canvas *canvas, struct rect *area, const char *name)
{
    struct rect row = rect_cut_top(area, 1);
    canvas_label(canvas, rect_cut_left(&row, NAME_COLUMNS), ALIGN_LEFT, name, PLAIN(COLOUR_MUTED));
    return row;
}

/* Returns what is left of the first row. */
static struct rect draw_title(const struct desk *desk, struct canvas *canvas, struct rect *area)
{
    const struct session_start *origin = session_origin(play_session(desk->play));
    const struct hexed_entry *who = desk->hero.who;
    struct rect row = rect_cut_top(area, 1);
    if (who != NULL && origin->daily != 0) {
        canvas_take(canvas, &row, ALIGN_RIGHT, PLAIN(COLOUR_MUTED), "%s", tr("Daily run"));
    } else {
        canvas_take(canvas, &row, ALIGN_RIGHT, PLAIN(COLOUR_MUTED), tr("seed %u"), origin->seed);
    }
    const char *game = origin->daily != 0 ? tr("Daily run") : tr("Hexed");
    const struct rect name =
        canvas_shorten(canvas, row, ALIGN_LEFT, who != NULL ? hexed_name(who) : game,
                       BOLD(INK(who != NULL ? tile_ink(who->ink) : INK_PURPLE)));
    rect_cut_left(&row, name.width + 2);

    struct buffer title = {0};
    if (desk->hero.floor > 0) {
        hexed_add_depth(&title, &desk->hero);
        buffer_add(&title, desk->hero.region_name[0] == '\0' ? "" : " · ");
    }
    buffer_add(&title, tr(desk->hero.region_name));
    canvas_shorten(canvas, rect_cut_top(area, 1), ALIGN_LEFT, buffer_text(&title),
                   BOLD(INK(tile_ink(desk->hero.region_ink))));
    buffer_free(&title);
    return row;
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

static void draw_ability(const struct desk *desk, struct canvas *canvas, struct rect *area)
{
    struct rect row = begin_row(canvas, area, tr("Ability"));
    canvas_region(canvas, row, DESK_ABILITY, 0);
    if (desk->hero.cooldown > 0) {
        canvas_take(canvas, &row, ALIGN_RIGHT, PLAIN(COLOUR_MUTED), tr("in %d"),
                    desk->hero.cooldown);
    } else if (!play_is_replay(desk->play)) {
        canvas_take(canvas, &row, ALIGN_RIGHT, BOLD(COLOUR_ACCENT), "%s",
                    stage_key(play_stage(desk->play), DESK_ABILITY));
    }
    canvas_shorten(canvas, row, ALIGN_LEFT, hexed_name(desk->hero.active), PLAIN(INK(INK_BLUE)));
}

static void tag_gauges_of(const struct desk *desk, const struct hexed_entry *owner,
                          struct style style, struct tags *tags)
{
    struct hexed_gauge gauge;
    for (int32_t number = 0; hexed_gauge_at(desk->state, number, &gauge); number++) {
        if (gauge.entry == owner) {
            hexed_add_gauge(tags_add(tags, style), &gauge);
        }
    }
}

static struct style style_of_feature(size_t role)
{
    return PLAIN(role == HEXED_FEATURE_SURPRISE ? COLOUR_WARNING : INK(INK_TEAL));
}

/* What the next action costs more for a passing reason such as a web. */
static void tag_pace(const struct desk *desk, struct tags *tags)
{
    const struct hexed_price price = hexed_price(desk->state, &(struct game_command){HEXED_WAIT});
    for (int32_t part = 1; part < price.count; part++) {
        if (price.parts[part].cause == NULL && price.parts[part].amount > 0) {
            buffer_format(tags_add(tags, BOLD(COLOUR_WARNING)), "%s %+d", tr("delay"),
                          price.parts[part].amount);
        }
    }
}

/* The most urgent come first: the hero's own, a vault's, the floor's, the rest, and mere names. */
static void tag_gauges(const struct desk *desk, struct tags *tags)
{
    const struct hexed_view *hero = &desk->hero;
    struct hexed_gauge gauge;
    tag_gauges_of(desk, hero->who, BOLD(COLOUR_STRONG), tags);
    tag_pace(desk, tags);
    for (int32_t index = 0; index < desk->find_count; index++) {
        const struct hexed_cell_view cell = hexed_cell(desk->state, desk->finds[index]);
        if (cell.left > 0) {
            buffer_format(tags_add(tags, BOLD(INK(INK_YELLOW))), tr("%s shuts in %d"),
                          hexed_name(cell.object), cell.left);
        }
    }
    for (size_t role = 0; role < HEXED_FEATURE_ROLE_COUNT; role++) {
        tag_gauges_of(desk, hero->features[role], style_of_feature(role), tags);
    }
    for (int32_t number = 0; hexed_gauge_at(desk->state, number, &gauge); number++) {
        if (gauge.entry != hero->who && gauge.entry->kind != HEXED_KIND_FEATURE &&
            !hexed_gauge_is_spent(&gauge)) {
            hexed_add_gauge(tags_add(tags, PLAIN(COLOUR_TEXT)), &gauge);
        }
    }
    for (size_t role = HEXED_FEATURE_ROLE_COUNT; role-- > 0;) {
        const struct hexed_entry *feature = hero->features[role];
        if (feature != NULL && !hexed_gauge_of(desk->state, feature, &gauge)) {
            buffer_add(tags_add(tags, style_of_feature(role)), hexed_name(feature));
        }
    }
}

/* Those whose curses hold come first. */
static void tag_hexes(const struct desk *desk, struct tags *tags)
{
    struct hexed_hex_view hex;
    for (int32_t index = 0; hexed_hex_at(desk->state, index, &hex); index++) {
        if (!hex.broken) {
            buffer_format(tags_add(tags, PLAIN(INK(INK_PURPLE))), "%s %d/%d", hexed_name(hex.entry),
                          hex.progress, hex.goal);
        }
    }
    for (int32_t index = 0; hexed_hex_at(desk->state, index, &hex); index++) {
        if (hex.broken) {
            buffer_format(tags_add(tags, PLAIN(COLOUR_GOOD)), "%s ✓", hexed_name(hex.entry));
        }
    }
}

static void tag_relics(const struct desk *desk, struct tags *tags)
{
    for (int32_t number = 0; number < desk->hero.relic_count; number++) {
        const struct hexed_entry *relic = hexed_relic_at(desk->state, number);
        buffer_add(tags_add(tags, PLAIN(INK(tile_ink(relic->ink)))), hexed_name(relic));
    }
}

/* The name gives way where the tags need its room. */
static void draw_named(struct canvas *canvas, struct rect area, const char *name,
                       const struct tags *tags)
{
    if (area.height > 0 && tags_height(tags, area.width - NAME_COLUMNS) <= area.height) {
        canvas_label(canvas, rect_cut_left(&area, NAME_COLUMNS), ALIGN_LEFT, name,
                     PLAIN(COLOUR_MUTED));
    }
    tags_draw(tags, canvas, area);
}

static void count_relics(int32_t count, struct canvas *canvas, struct rect row)
{
    struct buffer text = {0};
    buffer_format(&text, tr_plural("%d relic", "%d relics", count), count);
    canvas_shorten(canvas, row, ALIGN_LEFT, buffer_text(&text), PLAIN(COLOUR_MUTED));
    buffer_free(&text);
}

/* These take the rows that the roster can spare. Relics with no room are counted in `corner`. */
static void draw_carried(const struct desk *desk, struct canvas *canvas, struct rect *area,
                         struct rect corner)
{
    struct tags gauges = {0};
    struct tags hexes = {0};
    struct tags relics = {0};
    tag_gauges(desk, &gauges);
    tag_hexes(desk, &hexes);
    tag_relics(desk, &relics);
    const int32_t gauge_rows = tags_height(&gauges, area->width);
    const int32_t hex_rows = tags_height(&hexes, area->width - NAME_COLUMNS);
    const int32_t relic_rows = tags_height(&relics, area->width - NAME_COLUMNS);
    const int32_t needed = desk_roster_least_rows(desk, area->width);
    const int32_t wanted = desk_roster_rows(desk, area->width);

    int32_t rows = most(clamp(area->height - needed, 1, GAUGE_ROWS), area->height - wanted - 1);
    tags_draw(&gauges, canvas, rect_cut_top(area, least(gauge_rows, rows)));
    rows = most(area->height - wanted, area->height > needed);
    draw_named(canvas, rect_cut_top(area, least(hex_rows, rows)), tr("Hexes"), &hexes);
    if (relic_rows <= area->height - wanted) {
        draw_named(canvas, rect_cut_top(area, relic_rows), tr("Relics"), &relics);
    } else if (relic_rows > 0 && corner.width > 0) {
        count_relics(desk->hero.relic_count, canvas, corner);
    }
    tags_free(&gauges);
    tags_free(&hexes);
    tags_free(&relics);
}

/* In a crowded fight the rows that change least give way: the title, then the gear. */
void desk_draw_hero(const struct desk *desk, struct canvas *canvas, struct rect *area)
{
    const struct hexed_view *hero = &desk->hero;
    const int32_t vital = 1 + (hero->max_candle > 0) + (hero->active != NULL) + 1;
    const int32_t spare = area->height - vital - desk_roster_least_rows(desk, area->width);
    struct rect corner = {0};
    canvas_region(canvas, *area, DESK_HERO, 0);
    if (spare > TITLE_ROWS) {
        corner = draw_title(desk, canvas, area);
    }
    draw_health(hero, canvas, area);
    if (hero->max_candle > 0) {
        draw_candle(hero, canvas, area);
    }
    if (spare > 0 || hero->shield > 0) {
        draw_gear(desk, canvas, area);
    }
    if (hero->active != NULL) {
        draw_ability(desk, canvas, area);
    }
    draw_carried(desk, canvas, area, corner);
    canvas_region(canvas, *area, ACTION_NONE, 0);
}

void desk_draw_gauges(const struct desk *desk, struct canvas *canvas, struct rect *area,
                      int32_t roster_columns)
{
    struct tags gauges = {0};
    tag_gauges(desk, &gauges);
    const int32_t spare = area->height - desk_roster_least_rows(desk, roster_columns);
    const struct rect rows =
        rect_cut_top(area, least(tags_height(&gauges, area->width), clamp(spare, 1, GAUGE_ROWS)));
    tags_draw(&gauges, canvas, rows);
    canvas_region(canvas, rows, DESK_HERO, 0);
    tags_free(&gauges);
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
