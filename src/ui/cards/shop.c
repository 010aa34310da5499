#include "ui/cards/shop.h"

#include "text/cards/run.h"
#include "text/translate.h"
#include "ui/cards/notes.h"
#include "ui/cards/standing.h"

enum { SHOP_COLUMNS = 6, ROOMY_ROWS = 20, ADVICE_ROWS = 2 };

/* The faces of what a shop sells beside relics and cards. */
static const struct cards_kind services[] = {
    [CARDS_BUY_HEALTH] = {.colour = "green",
                          .mark = "+",
                          .letter = "+",
                          .art = "..xxx../..xxx../xxxxxxx/xxxxxxx/..xxx../..xxx.."},
    [CARDS_BUY_DISCARD] = {.colour = "orange",
                           .mark = "×",
                           .letter = "x",
                           .art = "xx...xx/.xx.xx./..xxx../..xxx../.xx.xx./xx...xx"},
    [CARDS_BUY_STOCK] = {.colour = "teal",
                         .mark = "↔",
                         .letter = "&",
                         .art = "....x../xxxxxx./....x../..x..../.xxxxxx/..x...."},
    [CARDS_LEAVE] = {.colour = "white",
                     .mark = "→",
                     .letter = ">",
                     .art = "...x.../...xx../xxxxxx./xxxxxx./...xx../...x..."},
};

static void add_ware(struct table *table, const struct cards_option *option, size_t index)
{
    const void *state = table_state(table);
    struct tile *tile =
        gallery_add(&table->wares, option->kind != NULL ? option->kind : &services[option->deed]);
    struct cards_stack stack;
    cards_add_option(&tile->label, option);
    cards_add_option_detail(&tile->detail, state, option);
    tile->is_dim = option->is_sold;
    tile->note_colour = option->refusal != NULL ? COLOUR_MUTED : INK(INK_YELLOW);
    if (option->refusal != NULL) {
        buffer_format(&tile->detail, " %s", tr(option->refusal->message));
    } else if (option->deed == CARDS_DISCARD) {
        tile->verb = tr("Remove");
    } else if (table->phase == CARDS_DISCARDING) {
        tile->verb = tr("Keep all");
        buffer_clear(&tile->label);
        buffer_add(&tile->label, tile->verb);
    } else {
        tile->verb = option->deed == CARDS_LEAVE ? tr("Go on") : tr("Buy");
    }
    if (option->is_sold) {
        buffer_add(&tile->note, tr("sold"));
    } else if (option->deed == CARDS_DISCARD && cards_stack(state, index, &stack)) {
        buffer_format(&tile->note, "×%d", stack.count);
        tile->note_colour = 0;
        tile->is_dim = option->refusal != NULL;
    } else if (option->price > 0) {
        buffer_format(&tile->note, option->refusal != NULL ? "($%d)" : "$%d", option->price);
    }
}

/* They are laid out for each frame, since the language may have changed behind a menu. */
static void lay_out(struct table *table)
{
    struct cards_option option;
    gallery_clear(&table->wares);
    for (int32_t number = 1; cards_option(table_state(table), number, &option); number++) {
        add_ware(table, &option, (size_t)number - 1);
    }
    table->wares.is_numbered = true;
    table->wares.is_counted = true;
    table->wares.wanted_columns = table->phase == CARDS_IN_SHOP ? SHOP_COLUMNS : 0;
}

void shop_refresh(struct table *table, const struct game_events *events)
{
    const struct cards_view view = cards_view(table_state(table));
    if (view.phase != table->phase) {
        table->phase = view.phase;
        table->wares.chosen = 0;
        if (events->count > 0 && events->items[events->count - 1].type == CARDS_SHOP_OPENED) {
            buffer_clear(&table->story);
        }
        stage_change(play_stage(table->play));
    }
    if (events->count > 0 && view.has_advice && view.advice.verb == CARDS_CHOOSE) {
        table->wares.chosen = view.advice.arguments[0] - 1;
    }
    lay_out(table);
}

static void draw_title(const struct table *table, struct canvas *canvas, struct rect row)
{
    const struct cards_view view = cards_view(table_state(table));
    struct cards_option option;
    canvas_take(canvas, &row, ALIGN_RIGHT, BOLD(INK(INK_YELLOW)), "$%lld", (long long)view.coins);
    canvas_take(canvas, &row, ALIGN_RIGHT, BOLD(COLOUR_GOOD), "%s%lld/%lld ",
                canvas_pick(canvas, "♥", "@"), (long long)view.health, (long long)view.max_health);
    if (view.phase == CARDS_DISCARDING && cards_option(table_state(table), 1, &option)) {
        canvas_take(canvas, &row, ALIGN_LEFT, BOLD(COLOUR_ACCENT), tr("Remove for $%d"),
                    option.price);
    } else {
        canvas_take(canvas, &row, ALIGN_LEFT, BOLD(COLOUR_ACCENT), "%s", tr("Shop"));
    }
    rect_cut_left(&row, 1);
    rect_cut_right(&row, 1);
    standing_draw_relics(table, canvas, row);
}

/* What a buyer wants to know: the lesson, what has just happened, or who waits ahead. */
static void add_advice(const struct table *table, struct buffer *out)
{
    const struct cards_view view = cards_view(table_state(table));
    const char *lesson = notes_lesson(table);
    if (lesson != NULL) {
        buffer_add(out, lesson);
        return;
    }
    cards_add_boss_ahead(out, &view);
    buffer_add_char(out, ' ');
    if (table->story.length > 0) {
        buffer_add(out, buffer_text(&table->story));
    } else {
        cards_add_description(out, table_state(table), view.boss);
    }
}

void shop_draw(struct table *table, struct canvas *canvas, struct rect area)
{
    const bool has_lesson = notes_lesson(table) != NULL;
    struct buffer advice = {0};
    add_advice(table, &advice);
    lay_out(table);
    const int32_t wanted =
        paragraph_height(buffer_text(&advice), least(area.width - 2, GALLERY_LEAST_WIDTH));
    const int32_t spare = area.height < ROOMY_ROWS        ? 0
                          : table->phase == CARDS_IN_SHOP ? ADVICE_ROWS
                                                          : 1;
    const int32_t rows = has_lesson ? wanted : spare;
    struct rect heading = gallery_draw(&table->wares, canvas, area, 1 + rows);
    draw_title(table, canvas, rect_cut_top(&heading, 1));
    notes_draw_cut(canvas, heading, buffer_text(&advice),
                   has_lesson ? COLOUR_ACCENT : COLOUR_MUTED);
    canvas_region(canvas, heading, ACTION_RULES, 0);
    buffer_free(&advice);
}

static bool can_heal(const void *state)
{
    struct cards_option option;
    for (int32_t number = 1; cards_option(state, number, &option); number++) {
        if (option.deed == CARDS_BUY_HEALTH && option.refusal == NULL) {
            return true;
        }
    }
    return false;
}

static void choose(struct table *table, int32_t number)
{
    const struct cards_view view = cards_view(table_state(table));
    const bool warns = number == (int32_t)table->wares.count && view.phase == CARDS_IN_SHOP &&
                       table_health_colour(&view) == COLOUR_BAD && can_heal(table_state(table));
    table_apply(table, (struct game_command){CARDS_CHOOSE, 1, {number}},
                warns
                    ? tr("Your health is low, and you can afford some. Pause, and repeat to leave.")
                    : NULL);
}

bool shop_input(struct table *table, const struct intent *intent)
{
    const bool goes_back = intent->action == ACTION_BACK && table->phase == CARDS_DISCARDING;
    if (goes_back || intent->action == ACTION_GO_ON) {
        choose(table, (int32_t)table->wares.count);
        return true;
    }
    if (gallery_input(&table->wares, intent)) {
        choose(table, table->wares.chosen + 1);
        return true;
    }
    return action_direction(intent->action) != DIRECTION_COUNT || intent->action == ACTION_BOARD;
}

void shop_hint(const struct table *table, struct hints *hints)
{
    if (table->phase == CARDS_DISCARDING) {
        hints_add(hints, ACTION_BACK, tr("back"));
    } else {
        hints_add(hints, ACTION_GO_ON, tr("go on"));
    }
    gallery_hint(&table->wares, hints);
    hints_add(hints, ACTION_DECK, tr("deck"));
    hints_add(hints, ACTION_HINT, tr("hint"));
}
