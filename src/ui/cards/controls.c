#include "ui/cards/controls.h"

#include "text/translate.h"
#include "ui/cards/binder.h"
#include "ui/cards/marks.h"
#include "ui/cards/shop.h"
#include "ui/widgets/dialogs.h"

static bool is_survived(const void *state, struct game_command command)
{
    struct cards_forecast forecast;
    return cards_forecast(state, &command, &forecast) && forecast.outcome != CARDS_DEAD;
}

/* Whether a command is fatal while a step or the ability is not. Bosses are fought by repeating one
 * key. */
static bool is_slip(const void *state, const struct game_command *command)
{
    struct cards_forecast forecast;
    if (!cards_forecast(state, command, &forecast) || forecast.outcome != CARDS_DEAD) {
        return false;
    }
    bool can_live = is_survived(state, (struct game_command){CARDS_USE});
    for (int32_t way = 0; !can_live && way < DIRECTION_COUNT; way++) {
        can_live = is_survived(state, (struct game_command){CARDS_MOVE, 1, {way}}) ||
                   is_survived(state, (struct game_command){CARDS_USE, 1, {way}});
    }
    return can_live;
}

static void apply(struct table *table, struct game_command command)
{
    const void *state = table_state(table);
    const bool warns = command.verb != CARDS_HINT && cards_view(state).act_count > 0 &&
                       cards_view(state).outcome == CARDS_PLAYING && is_slip(state, &command);
    table_apply(table, command,
                warns ? tr("That would kill you. Pause, and repeat it if you mean it.") : NULL);
}

static void explain_card(struct table *table, struct point cell)
{
    struct buffer text = {0};
    marks_explain(table, cell, &text);
    stage_say(play_stage(table->play), buffer_text(&text));
    buffer_free(&text);
}

static void go(struct table *table, enum direction direction)
{
    const struct cards_view view = cards_view(table_state(table));
    if (table->mode != MODE_LOOKING) {
        apply(table, (struct game_command){table->mode == MODE_AIMING ? CARDS_USE : CARDS_MOVE,
                                           1,
                                           {(int32_t)direction}});
        return;
    }
    const struct point cell = point_step(table->cursor, direction);
    table->cursor =
        (struct point){clamp(cell.x, 0, view.width - 1), clamp(cell.y, 0, view.height - 1)};
    explain_card(table, table->cursor);
}

/* A left click on a neighbour takes it. Where there are many kinds, any other explains the card. */
static void click(struct table *table, const struct intent *intent)
{
    if (intent->input.type != INPUT_PRESS) {
        return;
    }
    const enum direction way = table_way_to(table, intent->cell);
    if (table->mode != MODE_LOOKING && intent->input.button == MOUSE_LEFT &&
        way != DIRECTION_COUNT) {
        go(table, way);
    } else if (table->mode == MODE_LOOKING || table->is_composed ||
               cards_view(table_state(table)).has_extras) {
        table->cursor = intent->cell;
        explain_card(table, intent->cell);
    }
}

static void toggle_looking(struct table *table)
{
    table->mode = table->mode == MODE_LOOKING ? MODE_MOVING : MODE_LOOKING;
    table->cursor = cards_view(table_state(table)).player;
    if (table->mode == MODE_LOOKING) {
        explain_card(table, table->cursor);
    }
}

/* An ability that is not ready explains itself. */
static void use_ability(struct table *table)
{
    const struct cards_view view = cards_view(table_state(table));
    if (!cards_has_ability(&view) || view.outcome != CARDS_PLAYING) {
        return;
    }
    if (view.charge < view.hero->charge) {
        struct buffer text = {0};
        buffer_format(&text, tr("%s: charge %d of %d."), tr(view.hero->ability_name), view.charge,
                      view.hero->charge);
        buffer_add_char(&text, ' ');
        cards_add_ability(&text, view.hero);
        stage_say(play_stage(table->play), buffer_text(&text));
        buffer_free(&text);
    } else if (view.hero->is_aimed) {
        table->mode = table->mode == MODE_AIMING ? MODE_MOVING : MODE_AIMING;
    } else {
        apply(table, (struct game_command){CARDS_USE});
    }
}

static void show_legend(struct table *table)
{
    const char *about = level_info(session_level(play_session(table->play)))->description;
    struct buffer text = {0};
    if (about[0] != '\0') {
        buffer_format(&text, "%s\n\n", tr(about));
    }
    const int32_t deck_left = cards_view(table_state(table)).deck_left;
    if (deck_left > 0) {
        cards_add_upcoming(&text, table_state(table), deck_left + 1);
        buffer_add_char(&text, '\n');
    }
    cards_add_legend(&text, table_state(table));
    dialog_tell(play_stage(table->play), tr("Cards"), buffer_text(&text));
    buffer_free(&text);
}

/* What works in a shop as it does on the board. */
static bool take_shared(struct table *table, const struct intent *intent)
{
    const bool has_deck = cards_view(table_state(table)).act_count > 0;
    switch (intent->action) {
    case ACTION_HINT:
        apply(table, (struct game_command){CARDS_HINT});
        return true;
    case ACTION_UNDO:
        play_complain(table->play, play_undo(table->play));
        return true;
    case ACTION_RESTART:
        play_restart(table->play);
        return true;
    case ACTION_LEGEND:
        show_legend(table);
        return true;
    case ACTION_DECK:
        if (table->is_composed) {
            binder_open_run(table->play, has_deck ? BINDER_DECK : BINDER_RELICS, 0);
        }
        return true;
    case ACTION_RELIC:
    case ACTION_RULES:
        binder_open_run(table->play, intent->action == ACTION_RELIC ? BINDER_RELICS : BINDER_RULES,
                        intent->value);
        return true;
    default:
        return false;
    }
}

bool controls_input(void *view, const struct intent *intent)
{
    struct table *table = view;
    const enum direction direction = action_direction(intent->action);
    const bool is_closing = intent->action == ACTION_BACK || intent->action == ACTION_ACTIVATE;
    if (take_shared(table, intent)) {
        return true;
    }
    if (table->phase != CARDS_ON_BOARD) {
        return shop_input(table, intent);
    }
    if (intent->action == ACTION_BOARD) {
        click(table, intent);
    } else if (intent->action == ACTION_LOOK) {
        toggle_looking(table);
    } else if (intent->action == ACTION_ABILITY) {
        use_ability(table);
    } else if (is_closing && table->mode != MODE_MOVING) {
        table->mode = MODE_MOVING;
    } else if (direction != DIRECTION_COUNT) {
        go(table, direction);
    } else {
        return false;
    }
    return true;
}

static void hint_run(const struct table *table, const struct cards_view *now, struct hints *hints)
{
    if (!table->is_narrow || now->moves == 0) {
        hints_add(hints, ACTION_UP, tr_as("a turn", "move"));
    }
    if (cards_has_ability(now) && !table->is_narrow) {
        hints_add(hints, ACTION_ABILITY, tr("ability"));
    }
    hints_add(hints, ACTION_DECK, now->act_count > 0 ? tr("deck") : tr("relics"));
    hints_add(hints, ACTION_LOOK, tr_as("at a card", "look"));
    hints_add(hints, ACTION_HINT,
              now->assisted || now->act_count == 0 ? tr("hint") : tr("hint (no record)"));
}

static void hint_board(const struct table *table, const struct cards_view *now, struct hints *hints)
{
    if (!table->is_narrow || now->moves == 0) {
        hints_add(hints, ACTION_UP,
                  table->is_narrow ? tr_as("a turn", "move") : tr("or click: move"));
    }
    const bool warns = !table->is_narrow && !now->assisted && now->goal == CARDS_GOAL_NONE;
    hints_add(hints, ACTION_HINT, warns ? tr("hint (no record)") : tr("hint"));
    if (now->has_extras || table->is_narrow) {
        hints_add(hints, ACTION_LEGEND, tr("cards"));
    }
}

void controls_hint(void *view, struct hints *hints)
{
    const struct table *table = view;
    const struct cards_view now = cards_view(table_state(table));
    if (table->phase != CARDS_ON_BOARD) {
        shop_hint(table, hints);
        return;
    }
    if (table->mode != MODE_MOVING) {
        hints_add(hints, ACTION_UP,
                  table->mode == MODE_AIMING ? tr("aim") : tr_as("at a card", "look"));
        hints_add(hints, ACTION_BACK, tr("back"));
        return;
    }
    if (now.is_puzzle) {
        hints_add(hints, ACTION_UNDO, tr("undo"));
    }
    if (now.outcome == CARDS_PLAYING) {
        (table->is_composed ? hint_run : hint_board)(table, &now, hints);
    }
    if (now.outcome != CARDS_PLAYING || now.goal != CARDS_GOAL_NONE) {
        hints_add(hints, ACTION_RESTART, tr("restart"));
    }
}
