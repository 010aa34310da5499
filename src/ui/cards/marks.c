#include "ui/cards/marks.h"

#include "text/cards/outlook.h"
#include "text/cards/tell.h"
#include "text/translate.h"
#include "text/width.h"

#include <stdio.h>

enum { ROOMY = 9, AIM_WIDTH = 3 };

static const char *const arrows[DIRECTION_COUNT] = {"↑", "↓", "←", "→"};

/* The move that a click on a cell makes: a step, or the ability while it is being aimed. */
static bool command_for(const struct table *table, struct point cell, struct game_command *command)
{
    const enum direction way = table_way_to(table, cell);
    *command = (struct game_command){
        table->mode == MODE_AIMING ? CARDS_USE : CARDS_MOVE, 1, {(int32_t)way}};
    return way != DIRECTION_COUNT;
}

static struct style style_of(const struct cards_forecast *forecast, int64_t health)
{
    if (forecast->outcome == CARDS_WON) {
        return face_badge(INK_YELLOW);
    }
    if (forecast->outcome == CARDS_DEAD) {
        return face_badge(INK_RED);
    }
    const uint32_t colour = forecast->health > health   ? COLOUR_GOOD
                            : forecast->health < health ? COLOUR_BAD
                                                        : COLOUR_STRONG;
    return (struct style){colour, COLOUR_RAISED, STYLE_BOLD};
}

/* What a step costs where that is not health: a blade given up for a shorter one. Else 0. */
static int64_t blade_lost(const void *state, const struct game_command *command,
                          const struct cards_forecast *forecast)
{
    const struct cards_view view = cards_view(state);
    struct point cell;
    const bool is_swap = command->verb == CARDS_MOVE && forecast->health == view.health &&
                         forecast->outcome == CARDS_PLAYING &&
                         cards_destination(state, (enum direction)command->arguments[0], &cell) &&
                         cards_at(state, cell).kind->effect == CARDS_BLADE;
    return is_swap && forecast->blade < view.blade ? view.blade - forecast->blade : 0;
}

/* The key's arrow, and the health that the move would leave. Poison will cost more later. */
static void draw_forecast(const struct table *table, struct canvas *canvas, struct rect row,
                          const struct game_command *command)
{
    struct cards_forecast forecast;
    if (!cards_forecast(table_state(table), command, &forecast)) {
        return;
    }
    const struct cards_view view = cards_view(table_state(table));
    const bool poisons = forecast.poison > view.poison && view.poison_effect < 0;
    const char *warning = forecast.is_uncertain ? "?"
                          : poisons             ? canvas_pick(canvas, "¡", "~")
                                                : "";
    char outcome[CARDS_NUMBER_SIZE];
    char text[FACE_LABEL_SIZE];
    snprintf(outcome, sizeof outcome, "%lld%s",
             (long long)(forecast.health < 0 ? 0 : forecast.health), warning);
    const char *mark = forecast.outcome == CARDS_WON    ? "★"
                       : forecast.outcome == CARDS_DEAD ? "✗"
                                                        : canvas_pick(canvas, "♥", "@");
    struct style style = style_of(&forecast, view.health);
    const int64_t lost = blade_lost(table_state(table), command, &forecast);
    if (lost > 0) {
        mark = canvas_pick(canvas, "♠", ")");
        snprintf(outcome, sizeof outcome, "%lld", (long long)-lost);
        style.foreground = COLOUR_WARNING;
    }
    const char *pad = row.width >= ROOMY ? " " : "";
    snprintf(text, sizeof text, "%s%s%s%s%s%s", pad, arrows[command->arguments[0]], pad, mark,
             outcome, pad);
    canvas_centred(canvas, row, width_of_text(text) <= row.width ? text : outcome, 0, style);
}

void marks_draw(const struct table *table, struct canvas *canvas, struct rect area,
                struct point cell)
{
    const void *state = table_state(table);
    const struct style alarm = face_badge(INK_ORANGE);
    const int32_t blow = cards_threat(state, cell);
    struct game_command command;
    struct cards_intent intent;
    char text[FACE_LABEL_SIZE];
    if (area.height < FRAMED) {
        canvas_glyphs(canvas, area.x, area.y, blow > 0 ? "!" : "", alarm);
        return;
    }
    const bool is_roomy = area.height > FRAMED && area.width - 2 >= ROOMY;
    struct rect top = rect_inset(rect_row(area, 0), 1, 0);
    struct rect bottom = rect_inset(rect_row(area, area.height - 1), 1, 0);
    if (cards_intent(state, cell, 0, &intent)) {
        snprintf(text, sizeof text, is_roomy ? tr_as("moves", "in %d") : "%d", intent.moves);
        canvas_glyphs(canvas, is_roomy ? top.x : area.x, area.y + !is_roomy, text,
                      intent.moves == 1 ? (struct style){COLOUR_WARNING, COLOUR_RAISED, STYLE_BOLD}
                                        : ON(COLOUR_MUTED, COLOUR_RAISED));
    }
    if (blow > 0) {
        snprintf(text, sizeof text, is_roomy ? " !%d " : "!%d", blow);
        canvas_centred(canvas, rect_cut_right(is_roomy ? &top : &bottom, width_of_text(text)), text,
                       0, alarm);
    }
    if (command_for(table, cell, &command)) {
        draw_forecast(table, canvas, bottom, &command);
    }
}

void marks_draw_aims(const struct table *table, struct canvas *canvas, struct rect player)
{
    const struct cards_view view = cards_view(table_state(table));
    const struct rect board = {0, 0, view.width, view.height};
    for (enum direction way = 0; table->mode == MODE_AIMING && way < DIRECTION_COUNT; way++) {
        const struct game_command command = {CARDS_USE, 1, {(int32_t)way}};
        struct cards_forecast forecast;
        if (rect_contains(board, point_step(view.player, way)) ||
            !cards_forecast(table_state(table), &command, &forecast)) {
            continue;
        }
        const struct point side = point_step((struct point){1, 1}, way);
        const struct rect button = {player.x + side.x * (player.width - AIM_WIDTH) / 2,
                                    player.y + side.y * (player.height - 1) / 2, AIM_WIDTH, 1};
        const struct style style = face_badge(INK_TEAL);
        canvas_fill(canvas, button, ' ', style);
        canvas_centred(canvas, button, arrows[way], 0, style);
        canvas_region(canvas, button, ACTION_UP + (int32_t)way, 0);
    }
}

static bool is_relic(const struct table *table, const char *id)
{
    const struct cards_kind *kind = cards_kind_named(table_state(table), id);
    return kind != NULL && kind->role == CARDS_ROLE_RELIC;
}

static void add_outcome(const struct table *table, const struct game_command *command,
                        struct buffer *out)
{
    const struct session *session = play_session(table->play);
    struct buffer text = {0};
    struct game_events events = {0};
    if (cards_add_forecast(&text, table_state(table), command)) {
        buffer_add_char(out, ' ');
        buffer_format(out, tr("After it: %s."), buffer_text(&text));
        session_preview(session, command, &events);
    }
    for (size_t i = 0; i < events.count; i++) {
        const struct game_event *event = &events.items[i];
        if (event->type == CARDS_FIRED && is_relic(table, event->kind)) {
            buffer_add_char(out, ' ');
            cards_tell(session, event, out);
        }
    }
    events_free(&events);
    buffer_free(&text);
}

void marks_explain(const struct table *table, struct point cell, struct buffer *out)
{
    const void *state = table_state(table);
    struct cards_intent intent;
    struct game_command command;
    cards_add_kind(out, state, cards_at(state, cell).kind);
    if (cards_intent(state, cell, 0, &intent)) {
        buffer_add_char(out, ' ');
        cards_add_intents(out, state, cell);
    }
    if (cards_threat(state, cell) > 0) {
        buffer_add_char(out, ' ');
        buffer_format(out, tr("A blow of %d lands here after your move."),
                      cards_threat(state, cell));
    }
    if ((table->is_composed || table->mode == MODE_LOOKING) && command_for(table, cell, &command)) {
        add_outcome(table, &command, out);
    }
}
