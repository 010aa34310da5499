#include "ui/hexed/roster.h"

#include "text/hexed/gauges.h"
#include "text/hexed/phrases.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/hexed/tags.h"
#include "ui/widgets/widgets.h"

#include <string.h>

enum {
    KEY_COLUMNS = 3,
    VERB_COLUMNS = 7,
    COST_COLUMNS = 2,
    NAME_COLUMNS = 10,
    HEALTH_COLUMNS = 5,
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

static void draw_vitality(const struct hexed_enemy_view *enemy, struct canvas *canvas,
                          struct rect *row)
{
    struct buffer text = {0};
    const char *heart = canvas_pick(canvas, "♥", tr("hp"));
    if (enemy->immortal) {
        buffer_add(&text, canvas_pick(canvas, "∞", "--"));
    } else {
        buffer_format(&text, enemy->armoured ? "[%d%s]" : "%d%s", enemy->health, heart);
    }
    if (enemy->shield > 0) {
        buffer_format(&text, "+%d", enemy->shield);
    }
    flow(canvas, row, buffer_text(&text), PLAIN(enemy->armoured ? INK(INK_BLUE) : INK(INK_RED)));
    buffer_free(&text);
}

static int32_t width_of_name(const struct hexed_enemy_view *enemy)
{
    struct buffer name = {0};
    hexed_add_enemy_name(&name, enemy);
    const int32_t width = width_of_text(buffer_text(&name));
    buffer_free(&name);
    return width;
}

/* The columns for the names. A narrow panel has none. */
static int32_t name_columns_of(const struct hexed_foes *foes, int32_t width)
{
    int32_t names = 0;
    int32_t intents = 0;
    for (size_t index = 0; index < foes->count; index++) {
        intents = most(intents, width_of_text(hexed_intent(&foes->items[index])));
    }
    const int32_t room = most(width - KEY_COLUMNS - HEALTH_COLUMNS - intents, NAME_COLUMNS);
    for (size_t index = 0; width >= DESK_WIDE_PANEL && index < foes->count; index++) {
        const struct hexed_enemy_view *enemy = &foes->items[index];
        const int32_t whole = width_of_name(enemy);
        names = most(names, whole <= room ? whole : width_of_text(hexed_name(enemy->entry)));
    }
    return least(names, room);
}

/* What goes under an enemy's row: its counts, and a mark that its name has no room for. */
static struct tags tag_foe(const struct hexed_enemy_view *enemy, int32_t name_columns)
{
    static const uint32_t colours[HEXED_NOTE_COUNT] = {COLOUR_WARNING, COLOUR_WARNING, COLOUR_MUTED,
                                                       COLOUR_MUTED};
    struct tags tags = {0};
    if (enemy->mark != NULL && width_of_name(enemy) > name_columns) {
        buffer_add(tags_add(&tags, PLAIN(INK(INK_YELLOW))), hexed_name(enemy->mark));
    }
    for (enum hexed_note note = 0; note < HEXED_NOTE_COUNT; note++) {
        hexed_add_note(tags_add(&tags, PLAIN(colours[note])), enemy, note);
    }
    return tags;
}

static int32_t foe_rows(const struct hexed_foes *foes, int32_t width)
{
    const int32_t name_columns = name_columns_of(foes, width);
    int32_t rows = 0;
    for (size_t index = 0; index < foes->count; index++) {
        struct tags tags = tag_foe(&foes->items[index], name_columns);
        rows += 1 + tags_height(&tags, width - KEY_COLUMNS);
        tags_free(&tags);
    }
    return rows;
}

static void draw_name(const struct hexed_enemy_view *enemy, struct canvas *canvas, struct rect row)
{
    const uint32_t awake = enemy->mark != NULL ? INK(INK_YELLOW) : COLOUR_TEXT;
    struct buffer name = {0};
    hexed_add_enemy_name(&name, enemy);
    canvas_shorten(canvas, row, ALIGN_LEFT,
                   width_of_name(enemy) <= row.width ? buffer_text(&name)
                                                     : hexed_name(enemy->entry),
                   enemy->boss ? BOLD(COLOUR_STRONG) : PLAIN(enemy->awake ? awake : COLOUR_MUTED));
    buffer_free(&name);
}

static void draw_foe(const struct hexed_enemy_view *enemy, struct canvas *canvas, struct rect row,
                     int32_t name_columns)
{
    const struct tile tile = tile_of_enemy(canvas, enemy);
    const struct style style = PLAIN(tile.badge_colour);
    tile_draw(canvas, (struct point){row.x, row.y}, (struct point){2, 1}, &tile);
    rect_cut_left(&row, KEY_COLUMNS);
    if (name_columns > 0) {
        draw_name(enemy, canvas, rect_cut_left(&row, name_columns));
        rect_cut_left(&row, 1);
    }
    draw_vitality(enemy, canvas, &row);

    struct buffer intent = {0};
    if (enemy->awake && !enemy->resting) {
        buffer_format(&intent, tr("%s in %d"), hexed_intent(enemy), enemy->left);
    }
    /* The badge has the countdown too, so that is the first thing to go. */
    const bool fits = intent.length > 0 && width_of_text(buffer_text(&intent)) <= row.width;
    flow(canvas, &row, fits ? buffer_text(&intent) : hexed_intent(enemy), style);
    buffer_free(&intent);
}

/* Every enemy gets a row before any but a boss gets more. Takes its rows off the top of `area`. */
static void draw_foes(const struct desk *desk, struct canvas *canvas, struct rect *area)
{
    const int32_t count = (int32_t)desk->foes.count;
    const int32_t name_columns = name_columns_of(&desk->foes, area->width);
    int32_t bosses = 0;
    for (int32_t index = 0; index < count; index++) {
        bosses += desk->foes.items[index].boss;
    }
    for (int32_t index = 0; index < count && area->height > 0; index++) {
        const struct hexed_enemy_view *enemy = &desk->foes.items[index];
        struct rect block = rect_cut_top(area, 1);
        if (area->height == 0 && index + 1 < count) {
            canvas_format(canvas, block, ALIGN_LEFT, PLAIN(COLOUR_MUTED), tr("and %d more"),
                          count - index);
        } else {
            struct tags tags = tag_foe(enemy, name_columns);
            bosses -= enemy->boss;
            const int32_t spare = area->height - (count - 1 - index) - bosses;
            const int32_t room = most(spare, enemy->boss && area->height > 1);
            struct rect notes =
                rect_cut_top(area, least(tags_height(&tags, area->width - KEY_COLUMNS), room));
            rect_cut_left(&notes, KEY_COLUMNS);
            draw_foe(enemy, canvas, block, name_columns);
            tags_draw(&tags, canvas, notes);
            block.height += notes.height;
            tags_free(&tags);
        }
        canvas_region(canvas, block, DESK_FOE, index);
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

/* The keys to press for a command: that of its action, where one is needed, then an arrow. */
static void add_keys(const struct desk *desk, const struct game_command *command,
                     struct buffer *out)
{
    static const char *const arrows[] = {"↑", "↓", "←", "→"};
    static const int32_t actions[HEXED_VERB_COUNT] = {
        [HEXED_WAIT] = DESK_WAIT, [HEXED_SHOVE] = DESK_SHOVE, [HEXED_STRIKE] = DESK_STRIKE};
    if (desk->mode != DESK_AIMING && actions[command->verb] != ACTION_NONE) {
        buffer_add(out, stage_key(play_stage(desk->play), actions[command->verb]));
    }
    if (command->count > 0) {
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
    if (forecast->gauge.entry != NULL) {
        buffer_clear(&text);
        hexed_add_gauge(&text, &forecast->gauge);
        if (width_of_text(buffer_text(&text)) <= row.width) {
            canvas_label(canvas, row, ALIGN_RIGHT, buffer_text(&text), PLAIN(COLOUR_MUTED));
        }
    }
    buffer_free(&text);
}

static void draw_forecast(const struct desk *desk, const struct hexed_forecast *forecast,
                          struct canvas *canvas, struct rect row)
{
    const bool wide = row.width >= DESK_WIDE_PANEL;
    struct buffer keys = {0};
    add_keys(desk, &forecast->command, &keys);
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
    rect_cut_left(&row, wide ? 2 : 1);
    draw_outcome(forecast, canvas, row);
}

int32_t desk_roster_least_rows(const struct desk *desk, int32_t width)
{
    return most((int32_t)desk->outlook.count, MOVE_ROWS) + foe_rows(&desk->foes, width);
}

int32_t desk_roster_rows(const struct desk *desk, int32_t width)
{
    return HEADING_ROWS + most(desk_roster_least_rows(desk, width), MOVE_ROWS + LIST_ROWS);
}

void desk_draw_roster(const struct desk *desk, struct canvas *canvas, struct rect area)
{
    /* The moves keep their rows from turn to turn, for the eye and for a slow link. */
    const int32_t count = (int32_t)desk->outlook.count;
    const int32_t wanted = most(count, MOVE_ROWS);
    const int32_t rows = foe_rows(&desk->foes, area.width);
    const int32_t spare = area.height - wanted - rows;
    const bool headed = area.width >= DESK_WIDE_PANEL && spare >= HEADING_ROWS;
    const struct rect moves =
        rect_cut_bottom(&area, least(wanted, area.height - least((int32_t)desk->foes.count, 2)));
    if (headed && count > 0) {
        widget_heading(canvas, rect_cut_bottom(&area, 1),
                       desk->mode == DESK_AIMING ? tr("Which way?") : tr("Your move, in AP"));
    }
    if (headed && area.height > 1 + most(rows, LIST_ROWS)) {
        rect_cut_top(&area, 1);
    }
    const bool peace = desk->foes.count == 0;
    if (headed && (!peace || desk->find_count > 0)) {
        /* This heading comes and goes, and drawing a rule after it each time costs bytes. */
        canvas_label(canvas, rect_cut_top(&area, 1), ALIGN_LEFT,
                     peace ? tr("Found here") : tr("Who acts next"), BOLD(COLOUR_ACCENT));
    }
    const int32_t listed = peace ? desk->find_count : rows;
    if (headed) {
        /* It keeps to the same rows, so that a change above does not move it. */
        draw_grounds(desk, canvas,
                     rect_cut_bottom(&area, area.height - listed >= GROUND_ROWS ? GROUND_ROWS : 0));
    }
    draw_foes(desk, canvas, &area);
    if (peace || !desk->foes.items[0].awake) {
        draw_finds(desk, canvas, area);
    }
    for (int32_t index = 0; index < least(count, moves.height); index++) {
        draw_forecast(desk, &desk->outlook.items[index], canvas, rect_row(moves, index));
        canvas_region(canvas, rect_row(moves, index), DESK_FORECAST, index);
    }
}
