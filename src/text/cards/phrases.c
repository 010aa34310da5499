#include "text/cards/phrases.h"

#include "text/translate.h"

#include <stdio.h>

const char *cards_direction_word(enum direction direction)
{
    static const char *const words[DIRECTION_COUNT] = {GAME_TEXT("up"), GAME_TEXT("down"),
                                                       GAME_TEXT("left"), GAME_TEXT("right")};
    return tr(words[direction]);
}

void cards_spell_number(const struct cards_kind *kind, int64_t value, char text[CARDS_NUMBER_SIZE])
{
    const char *sign = kind->effect == CARDS_HEAL ? "+" : kind->is_harmful ? "-" : "";
    text[0] = '\0';
    if (value != 0 || kind->effect == CARDS_PLAYER) {
        snprintf(text, CARDS_NUMBER_SIZE, "%s%lld", sign, (long long)value);
    }
}

void cards_add_card(struct buffer *out, struct cards_card card)
{
    char number[CARDS_NUMBER_SIZE];
    cards_spell_number(card.kind, card.value, number);
    if (card.fuse > 0) {
        buffer_format(out, tr("%s %s (fuse %d)"), tr(card.kind->name), number, card.fuse);
    } else {
        buffer_format(out, "%s%s%s", tr(card.kind->name), number[0] == '\0' ? "" : " ", number);
    }
}

void cards_add_goal(struct buffer *out, const struct cards_view *view)
{
    static const char *const goals[] = {
        [CARDS_GOAL_EXIT] = GAME_TEXT("Reach the door."),
        [CARDS_GOAL_CLEAR] = GAME_TEXT("Leave no monster on the board."),
        [CARDS_GOAL_COINS] = GAME_TEXT("Collect all the coins."),
        [CARDS_GOAL_BOSS] = GAME_TEXT("Beat the boss."),
        [CARDS_GOAL_SURVIVE] = GAME_TEXT("Live to the last move."),
    };
    if (view->goal == CARDS_GOAL_HEALTH) {
        buffer_format(out, tr("Raise your health to %d."), view->goal_health);
    } else if (view->goal != CARDS_GOAL_NONE) {
        buffer_add(out, tr(goals[view->goal]));
    }
}

void cards_add_verdict(struct buffer *out, const struct cards_review *review)
{
    if (review->turning_point == 0) {
        buffer_add(out, tr("No late move would have saved this game."));
        return;
    }
    buffer_format(out, tr("On move %zu, going %s instead of %s would have saved you."),
                  review->turning_point, cards_direction_word(review->better),
                  cards_direction_word(review->played));
}

void cards_add_upcoming(struct buffer *out, const void *state, int32_t count)
{
    struct buffer list = {0};
    struct cards_card card;
    for (int32_t i = 0; i < count && cards_upcoming(state, i, &card); i++) {
        buffer_add(&list, i > 0 ? ", " : "");
        cards_add_card(&list, card);
    }
    if (list.length > 0) {
        ADD_LINE(out, tr("To be dealt: %s."), buffer_text(&list));
    }
    buffer_free(&list);
}

void cards_add_option(struct buffer *out, const struct cards_option *option)
{
    static const char *const names[] = {
        [CARDS_BUY_HEALTH] = GAME_TEXT("Heal +%d"),
        [CARDS_BUY_DISCARD] = GAME_TEXT("Remove a card"),
        [CARDS_BUY_STOCK] = GAME_TEXT("New wares"),
        [CARDS_LEAVE] = GAME_TEXT("Go on"),
    };
    if (option->kind != NULL) {
        cards_add_card(out, (struct cards_card){option->kind, .value = option->value});
    } else {
        buffer_format(out, tr(names[option->deed]), option->value);
    }
}

void cards_add_stack(struct buffer *out, const struct cards_stack *stack)
{
    buffer_format(out, tr("Still to come: %d of %d."), stack->left, stack->count);
    if (stack->is_of_act) {
        buffer_format(out, " %s", tr("Leaves with the act."));
    }
}
