#include "text/cards/phrases.h"

#include "text/translate.h"

#include <stdio.h>
#include <string.h>

static const char *direction_word(enum direction direction)
{
    static const char *const words[DIRECTION_COUNT] = {GAME_TEXT("up"), GAME_TEXT("down"),
                                                       GAME_TEXT("left"), GAME_TEXT("right")};
    return tr(words[direction]);
}

void cards_spell_number(const struct cards_kind *kind, int64_t value, char text[CARDS_NUMBER_SIZE])
{
    const bool hurts = kind->effect == CARDS_HARM || kind->effect == CARDS_BOMB;
    const char *sign = kind->effect == CARDS_HEAL ? "+" : hurts ? "-" : "";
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
                  review->turning_point, direction_word(review->better),
                  direction_word(review->played));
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

static void tell_card(const struct session *session, const struct game_event *event,
                      const char *format, struct buffer *out)
{
    struct buffer card = {0};
    const struct cards_kind *kind = cards_kind_named(session_state(session), event->kind);
    cards_add_card(&card, (struct cards_card){kind, .value = event->amount});
    buffer_format(out, tr(format), buffer_text(&card));
    buffer_free(&card);
}

static void tell_hint(const struct game_event *event, struct buffer *out)
{
    for (enum direction way = 0; event->detail != NULL && way < DIRECTION_COUNT; way++) {
        if (strcmp(event->detail, direction_names[way]) == 0) {
            buffer_format(out, tr("Hint: go %s."), direction_word(way));
            return;
        }
    }
    buffer_add(out, tr("Nothing wins from here. Take a move back."));
}

/* What goes into the sentence of an event. */
enum filling { SILENT, CARD, AMOUNT, TOTAL, BOTH, HINT };

static const struct sentence {
    enum filling filling;
    const char *format;
} sentences[] = {
    [CARDS_TAKEN] = {CARD, GAME_TEXT("Taken: %s.")},
    [CARDS_DEALT] = {CARD, GAME_TEXT("Dealt behind you: %s.")},
    [CARDS_HEALED] = {BOTH, GAME_TEXT("You gain %lld and have %lld.")},
    [CARDS_HURT] = {BOTH, GAME_TEXT("You lose %lld and have %lld.")},
    [CARDS_HARDER] = {TOTAL, GAME_TEXT("Difficulty rises to %lld.")},
    [CARDS_CUT] = {BOTH, GAME_TEXT("Your blade cuts %lld and has %lld left.")},
    [CARDS_BLOCKED] = {AMOUNT, GAME_TEXT("A shield stops a blow of %lld.")},
    [CARDS_ARMED] = {TOTAL, GAME_TEXT("You hold a blade of %lld.")},
    [CARDS_SHIELDED] = {TOTAL, GAME_TEXT("Shields: %lld.")},
    [CARDS_POISONED] = {TOTAL, GAME_TEXT("Poison in your blood: %lld.")},
    [CARDS_CURED] = {TOTAL, GAME_TEXT("The poison is cured.")},
    [CARDS_PAID] = {TOTAL, GAME_TEXT("Coins: %lld.")},
    [CARDS_OPENED] = {CARD, GAME_TEXT("In the chest: %s.")},
    [CARDS_EXPLODED] = {TOTAL, GAME_TEXT("A bomb goes off.")},
    [CARDS_TURNED] = {CARD, GAME_TEXT("The blast leaves: %s.")},
    [CARDS_HINTED] = {HINT},
};

void cards_tell(const struct session *session, const struct game_event *event, struct buffer *out)
{
    const struct sentence *sentence = &sentences[event->type];
    const long long amount = event->amount;
    const long long total = event->total;
    if (sentence->filling == HINT) {
        tell_hint(event, out);
    } else if (sentence->filling == CARD) {
        tell_card(session, event, sentence->format, out);
    } else if (sentence->filling != SILENT) {
        buffer_format(out, tr(sentence->format), sentence->filling == TOTAL ? total : amount,
                      total);
    }
}
