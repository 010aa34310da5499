#include "ui/hexed/plan/lineup.h"

#include "game/memory.h"
#include "text/hexed/gauges.h"
#include "text/hexed/phrases.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/hexed/plan/overlay.h"
#include "ui/hexed/roster.h"
#include "ui/hexed/tags.h"

#include <stdlib.h>

enum { TILE_COLUMNS = 3 };

/* An enemy's texts, shared out between its row and the tags under it. */
struct line {
    struct buffer name; /* a narrow panel has none */
    struct buffer health;
    struct buffer intent;
    struct buffer way; /* from the hero, for one of several of a kind */
    struct tags tags;
    bool has_bar;
    int32_t name_span; /* that it is padded to */
};

static int32_t span_of(const struct buffer *text)
{
    return text->length > 0 ? width_of_text(text->bytes) + 1 : 0;
}

static int32_t room_in(const struct line *line, int32_t width)
{
    return width + 1 - TILE_COLUMNS - span_of(&line->name) - span_of(&line->intent) -
           span_of(&line->way) - (line->has_bar ? 0 : span_of(&line->health));
}

static void add_health(struct buffer *out, const struct hexed_enemy_view *enemy, bool ascii)
{
    if (enemy->immortal) {
        buffer_add(out, ascii ? "--" : "∞");
    } else {
        buffer_format(out, enemy->armoured ? "[%d%s]" : "%d%s", enemy->health,
                      ascii ? tr("hp") : "♥");
    }
    if (enemy->shield > 0) {
        buffer_format(out, "+%d", enemy->shield);
    }
}

static void add_way(struct buffer *out, struct point from, struct point to)
{
    if (to.x != from.x) {
        buffer_format(out, "%s%d", to.x < from.x ? "←" : "→", abs(to.x - from.x));
    }
    if (to.y != from.y) {
        buffer_format(out, "%s%d", to.y < from.y ? "↑" : "↓", abs(to.y - from.y));
    }
}

static struct style intent_style(const struct hexed_enemy_view *enemy)
{
    if (!enemy->awake || enemy->action == NULL) {
        return PLAIN(COLOUR_MUTED);
    }
    return PLAIN(enemy->harmful ? COLOUR_BAD : COLOUR_WARNING);
}

static void move_down(struct line *line, struct buffer *text, struct style style)
{
    buffer_add(tags_add(&line->tags, style), buffer_text(text));
    buffer_clear(text);
}

/* The mark goes down first, then the way, then the intent. A narrow panel just drops the way. */
static void fit(struct line *line, const struct hexed_enemy_view *enemy, int32_t width)
{
    const bool wide = width >= DESK_WIDE_PANEL;
    if (enemy->mark != NULL && (!wide || room_in(line, width) < 0)) {
        buffer_add(tags_add(&line->tags, PLAIN(INK(INK_YELLOW))), hexed_name(enemy->mark));
        buffer_clear(&line->name);
        buffer_add(&line->name, wide ? hexed_name(enemy->entry) : "");
    }
    if (room_in(line, width) >= 0) {
        return;
    }
    if (wide) {
        move_down(line, &line->way, PLAIN(COLOUR_MUTED));
    }
    buffer_clear(&line->way);
    if (room_in(line, width) < 0 && wide) {
        move_down(line, &line->intent, intent_style(enemy));
    }
}

static struct line line_of(const struct desk *desk, size_t index, int32_t width)
{
    const struct hexed_enemy_view *enemy = &desk->foes.items[index];
    struct line line = {.has_bar = enemy->boss && !enemy->immortal};
    if (width >= DESK_WIDE_PANEL) {
        hexed_add_enemy_name(&line.name, enemy);
    }
    add_health(&line.health, enemy, desk->ascii);
    buffer_add(&line.intent, hexed_intent(enemy));
    if (hexed_foes_twin(&desk->foes, index) > 0) {
        add_way(&line.way, desk->hero.hero, enemy->at);
    }
    fit(&line, enemy, width);
    for (enum hexed_note note = 0; note < HEXED_NOTE_COUNT; note++) {
        const uint32_t colour = note < HEXED_NOTE_PHASE ? COLOUR_WARNING : COLOUR_MUTED;
        if (note != HEXED_NOTE_PHASE || !line.has_bar) {
            hexed_add_note(tags_add(&line.tags, PLAIN(colour)), enemy, note);
        }
    }
    return line;
}

static void line_free(struct line *line)
{
    buffer_free(&line->name);
    buffer_free(&line->health);
    buffer_free(&line->intent);
    buffer_free(&line->way);
    tags_free(&line->tags);
}

int32_t desk_lineup_rows(const struct desk *desk, int32_t width)
{
    int32_t rows = 0;
    for (size_t index = 0; index < desk->foes.count; index++) {
        struct line line = line_of(desk, index, width);
        rows += 1 + line.has_bar + tags_height(&line.tags, width - TILE_COLUMNS);
        line_free(&line);
    }
    return rows;
}

/* The columns that the names are padded to, as far as each row has room. */
static int32_t name_span_of(const struct line *lines, size_t count)
{
    int32_t span = 0;
    for (size_t index = 0; index < count; index++) {
        span = most(span, lines[index].has_bar ? 0 : span_of(&lines[index].name));
    }
    return span;
}

static struct style health_style(const struct hexed_enemy_view *enemy)
{
    return PLAIN(enemy->armoured ? INK(INK_BLUE) : INK(INK_RED));
}

/* A part for each phase, the first at the right. A blow stops at the gap between two. */
static void draw_bar(const struct hexed_enemy_view *boss, const struct line *line,
                     struct canvas *canvas, struct rect row)
{
    const int32_t phases = boss->entry->phases;
    const struct rect figure = rect_cut_right(&row, most(span_of(&line->health), 5) - 1);
    canvas_shorten(canvas, figure, ALIGN_RIGHT, buffer_text(&line->health), health_style(boss));
    const int32_t pitch = row.width / phases;
    for (int32_t part = 0; part < phases; part++) {
        const int32_t low = boss->max_health * part / phases;
        const int32_t share = most(boss->max_health * (part + 1) / phases - low, 1);
        const int32_t left = clamp(boss->health - low, 0, share);
        const int32_t full = (left * (pitch - 1) + share - 1) / share;
        const bool is_current = part == phases - boss->phase;
        const struct rect bar = {row.x + part * pitch, row.y, pitch - 1, row.height};
        canvas_fill(canvas, bar, U'░', PLAIN(COLOUR_LINE));
        canvas_fill(canvas, (struct rect){bar.x, bar.y, full, bar.height}, U'█',
                    is_current ? health_style(boss) : PLAIN(INK_DIM(INK_RED)));
    }
}

static void put(struct canvas *canvas, struct rect *row, const struct buffer *text,
                struct style style)
{
    if (text->length > 0 && row->width > 1) {
        canvas_shorten(canvas, *row, ALIGN_LEFT, buffer_text(text), style);
        rect_cut_left(row, span_of(text));
    }
}

/* Adds the countdown where it fits, or a blow's short one. A boss's health gives way to it. */
static void time_intent(struct line *line, const struct hexed_enemy_view *enemy, int32_t width)
{
    if (!enemy->awake || enemy->resting || line->intent.length == 0) {
        return;
    }
    const bool yields = enemy->boss && !line->has_bar && width >= DESK_WIDE_PANEL;
    const int32_t room =
        room_in(line, width) + span_of(&line->intent) + (yields ? span_of(&line->health) : 0);
    struct buffer timed = {0};
    buffer_format(&timed, tr("%s in %d"), hexed_intent(enemy), enemy->left);
    if (span_of(&timed) > room && enemy->harmful && width >= DESK_WIDE_PANEL) {
        buffer_clear(&timed);
        buffer_format(&timed, "%s !%d", hexed_intent(enemy), enemy->left);
    }
    if (span_of(&timed) <= room) {
        buffer_clear(&line->intent);
        buffer_add(&line->intent, buffer_text(&timed));
    }
    if (yields && room_in(line, width) < 0) {
        buffer_clear(&line->health);
    }
    buffer_free(&timed);
}

static void draw_row(const struct desk *desk, size_t index, const struct line *line,
                     struct canvas *canvas, struct rect row)
{
    const struct hexed_enemy_view *enemy = &desk->foes.items[index];
    const struct tile tile = tile_of_enemy(canvas, enemy);
    const uint32_t awake = enemy->mark != NULL ? INK(INK_YELLOW) : COLOUR_TEXT;
    const int32_t room = line->has_bar ? 0 : most(room_in(line, row.width), 0);
    const int32_t padding = clamp(line->name_span - span_of(&line->name), 0, room);
    tile_draw(canvas, (struct point){row.x, row.y}, (struct point){2, 1}, &tile);
    desk_draw_twin(desk, canvas, (struct point){row.x, row.y}, index);
    rect_cut_left(&row, TILE_COLUMNS);
    canvas_shorten(canvas, rect_cut_right(&row, span_of(&line->way)), ALIGN_RIGHT,
                   buffer_text(&line->way), PLAIN(COLOUR_MUTED));
    put(canvas, &row, &line->name,
        enemy->boss ? BOLD(COLOUR_STRONG) : PLAIN(enemy->awake ? awake : COLOUR_MUTED));
    rect_cut_left(&row, padding);
    if (!line->has_bar) {
        put(canvas, &row, &line->health, health_style(enemy));
    }
    put(canvas, &row, &line->intent, intent_style(enemy));
}

/* Returns the rows that it took, of those in `area`. */
static int32_t draw_foe(const struct desk *desk, size_t index, struct line *line,
                        struct canvas *canvas, struct rect area)
{
    const struct rect row = rect_cut_top(&area, 1);
    rect_cut_left(&area, TILE_COLUMNS);
    line->has_bar &= area.height > 0;
    time_intent(line, &desk->foes.items[index], row.width);
    draw_row(desk, index, line, canvas, row);
    if (line->has_bar) {
        draw_bar(&desk->foes.items[index], line, canvas, rect_cut_top(&area, 1));
    }
    tags_draw(&line->tags, canvas, rect_cut_top(&area, tags_height(&line->tags, area.width)));
    return area.y - row.y;
}

static bool is_grave(const struct hexed_enemy_view *enemy)
{
    return enemy->boss || enemy->harmful;
}

/* Bosses and attackers have the first claim to `rows`, and then whoever acts sooner. */
static bool is_listed(const struct hexed_foes *foes, size_t index, int32_t rows)
{
    const bool grave = is_grave(&foes->items[index]);
    for (size_t other = 0; other < foes->count; other++) {
        const bool other_is_grave = is_grave(&foes->items[other]);
        rows -= other_is_grave == grave ? other < index : other_is_grave;
    }
    return rows > 0;
}

/* The rows beyond their first that bosses have a claim to, from one enemy on. */
static int32_t boss_rows(const struct hexed_foes *foes, size_t first)
{
    int32_t rows = 0;
    for (size_t index = first; index < foes->count; index++) {
        rows += foes->items[index].boss;
    }
    return rows;
}

void desk_draw_lineup(const struct desk *desk, struct canvas *canvas, struct rect *area)
{
    const struct hexed_foes *foes = &desk->foes;
    const int32_t count = (int32_t)foes->count;
    const int32_t listed = count > area->height ? area->height - 1 : count;
    int32_t spare = most(area->height - count, 0);
    size_t left_out = 0;
    struct line *lines = memory_allocate(foes->count, sizeof *lines);
    for (size_t index = foes->count; index-- > 0;) {
        lines[index] = line_of(desk, index, area->width);
        left_out = is_listed(foes, index, listed) ? left_out : index;
    }
    const int32_t name_span = name_span_of(lines, foes->count);
    for (size_t index = 0; index < foes->count; index++) {
        lines[index].name_span = name_span;
        if (is_listed(foes, index, listed)) {
            struct rect block = *area;
            block.height = 1 + most(spare - boss_rows(foes, index + 1), 0);
            block.height = draw_foe(desk, index, &lines[index], canvas, block);
            spare -= block.height - 1;
            canvas_region(canvas, rect_cut_top(area, block.height), DESK_FOE, (int32_t)index);
        }
        line_free(&lines[index]);
    }
    free(lines);
    if (listed >= 0 && listed < count) {
        const struct rect row = rect_cut_top(area, 1);
        canvas_format(canvas, row, ALIGN_LEFT, PLAIN(COLOUR_MUTED), tr("and %d more"),
                      count - listed);
        canvas_region(canvas, row, DESK_FOE, (int32_t)left_out);
    }
}
