#include "text/cards/tell.h"

#include "game/memory.h"
#include "text/cards/legend.h"
#include "text/cards/phrases.h"
#include "text/translate.h"

#include <string.h>

/* What goes into the sentence of an event. */
enum filling { SILENT, CARD, NAME, NAME_BOTH, NAME_TOTAL, FIXED, AMOUNT, TOTAL, BOTH, HINT };

static const struct sentence {
    enum filling filling;
    const char *format;
    bool is_news; /* the picture alone would not explain it */
} sentences[CARDS_ADVISED + 1] = {
    [CARDS_TAKEN] = {CARD, GAME_TEXT("Taken: %s.")},
    [CARDS_DEALT] = {CARD, GAME_TEXT("Dealt behind you: %s.")},
    [CARDS_HEALED] = {BOTH, GAME_TEXT("You gain %lld and have %lld.")},
    [CARDS_HURT] = {BOTH, GAME_TEXT("You lose %lld and have %lld.")},
    [CARDS_HARDER] = {TOTAL, GAME_TEXT("Difficulty rises to %lld.")},
    [CARDS_CUT] = {BOTH, GAME_TEXT("Your blade cuts %lld and has %lld left."), true},
    [CARDS_BLOCKED] = {AMOUNT, GAME_TEXT("A shield stops a blow of %lld."), true},
    [CARDS_ARMED] = {TOTAL, GAME_TEXT("You hold a blade of %lld.")},
    [CARDS_SHIELDED] = {TOTAL, GAME_TEXT("Shields: %lld.")},
    [CARDS_POISONED] = {TOTAL, GAME_TEXT("Poison in your blood: %lld.")},
    [CARDS_CURED] = {FIXED, GAME_TEXT("The poison is cured."), true},
    [CARDS_PAID] = {TOTAL, GAME_TEXT("Coins: %lld.")},
    [CARDS_OPENED] = {CARD, GAME_TEXT("In the chest: %s."), true},
    [CARDS_EXPLODED] = {FIXED, GAME_TEXT("A bomb goes off."), true},
    [CARDS_TURNED] = {CARD, GAME_TEXT("The blast leaves: %s.")},
    [CARDS_HINTED] = {HINT, NULL, true},
    [CARDS_FIRED] = {NAME, GAME_TEXT("%s acts.")},
    [CARDS_STRUCK] = {NAME, GAME_TEXT("You strike: %s.")},
    [CARDS_HIT] = {NAME_BOTH, GAME_TEXT("%s loses %lld and has %lld left.")},
    [CARDS_SLAIN] = {NAME, GAME_TEXT("Slain: %s."), true},
    [CARDS_GREW] = {NAME_TOTAL, GAME_TEXT("%s is now %lld.")},
    [CARDS_SHIFTED] = {NAME, GAME_TEXT("%s moves.")},
    [CARDS_BROKE] = {FIXED, GAME_TEXT("Your blade breaks."), true},
    [CARDS_SPENT] = {BOTH, GAME_TEXT("Coins gone: %lld. Left: %lld."), true},
    [CARDS_CHARGED] = {FIXED, GAME_TEXT("Your ability is ready.")},
    [CARDS_USED] = {FIXED, GAME_TEXT("You use your ability.")},
    [CARDS_DOUBLED] = {AMOUNT, GAME_TEXT("It counts twice: %lld."), true},
    [CARDS_TOUGHENED] = {TOTAL, GAME_TEXT("Your greatest health is now %lld."), true},
    [CARDS_BOSS_CAME] = {NAME, GAME_TEXT("The boss is here: %s.")},
    [CARDS_BOSS_BEATEN] = {NAME, GAME_TEXT("Boss beaten: %s!"), true},
    [CARDS_ACT_BEGAN] = {NAME_TOTAL, GAME_TEXT("%s: act %lld begins.")},
    [CARDS_SHOP_OPENED] = {FIXED, GAME_TEXT("The shop is open.")},
    [CARDS_SHOP_LEFT] = {FIXED, GAME_TEXT("You leave the shop.")},
    [CARDS_GAINED] = {NAME, GAME_TEXT("New relic: %s."), true},
    [CARDS_ADDED] = {CARD, GAME_TEXT("Into the deck: %s."), true},
    [CARDS_DISCARDED] = {CARD, GAME_TEXT("Out of the deck: %s."), true},
    [CARDS_SHUFFLED] = {FIXED, GAME_TEXT("The deck is shuffled."), true},
    [CARDS_ADVISED] = {HINT, NULL, true},
};

static enum direction direction_named(const char *name)
{
    enum direction way = 0;
    while (way < DIRECTION_COUNT && (name == NULL || strcmp(name, direction_names[way]) != 0)) {
        way++;
    }
    return way;
}

static void tell_hint(const void *state, const struct game_event *event, struct buffer *out)
{
    const enum direction way = direction_named(event->detail);
    struct cards_option option;
    if (event->type == CARDS_HINTED && way == DIRECTION_COUNT) {
        buffer_add(out, tr("Nothing wins from here. Take a move back."));
    } else if (event->type == CARDS_HINTED) {
        buffer_format(out, tr("Hint: go %s."), cards_direction_word(way));
    } else if (cards_option(state, (int32_t)event->amount, &option)) {
        struct buffer name = {0};
        cards_add_option(&name, &option);
        buffer_format(out, tr("Hint: choose %lld, %s."), (long long)event->amount,
                      buffer_text(&name));
        buffer_free(&name);
    } else if (way != DIRECTION_COUNT) {
        buffer_format(out, tr("Hint: use your ability, aimed %s."), cards_direction_word(way));
    } else {
        buffer_add(out, tr("Hint: use your ability."));
    }
}

static bool is_on_board(const void *state, int32_t id)
{
    const struct cards_view view = cards_view(state);
    for (int32_t i = 0; i < view.width * view.height; i++) {
        if (cards_at(state, cards_cell(&view, i)).id == id) {
            return true;
        }
    }
    return false;
}

/* The table's sentence, but for the events that mean more than one thing. */
static struct sentence sentence_of(const void *state, const struct game_event *event)
{
    const bool is_of_card = event->detail != NULL && strcmp(event->detail, "card") == 0;
    if ((size_t)event->type >= COUNT_OF(sentences) ||
        (event->type == CARDS_CHARGED && event->total < event->amount) ||
        (event->type == CARDS_FIRED && is_of_card && !is_on_board(state, event->id))) {
        return (struct sentence){SILENT};
    }
    if (event->type == CARDS_SPENT && cards_view(state).phase != CARDS_ON_BOARD) {
        return (struct sentence){BOTH, GAME_TEXT("You pay %lld and have %lld.")};
    }
    if (event->type == CARDS_DOUBLED && event->amount == 0) {
        return (struct sentence){FIXED, GAME_TEXT("The next good card counts twice."), true};
    }
    if (event->type == CARDS_TURNED && cards_is_composed(state)) {
        return (struct sentence){CARD, GAME_TEXT("A card turns into: %s.")};
    }
    if (event->type == CARDS_LANDED && point_equal(event->to, cards_view(state).player)) {
        return (struct sentence){AMOUNT, GAME_TEXT("A blow of %lld lands on you."), true};
    }
    return sentences[event->type];
}

static void tell_of_kind(const void *state, const struct game_event *event,
                         struct sentence sentence, struct buffer *out)
{
    const struct cards_kind *kind =
        event->kind != NULL ? cards_kind_named(state, event->kind) : NULL;
    if (kind == NULL) {
        return;
    }
    struct buffer name = {0};
    cards_add_card(
        &name, (struct cards_card){kind, .value = sentence.filling == CARD ? event->amount : 0});
    buffer_format(out, tr(sentence.format),
                  sentence.filling == CARD ? buffer_text(&name) : tr(kind->name),
                  (long long)(sentence.filling == NAME_TOTAL ? event->total : event->amount),
                  (long long)event->total);
    buffer_free(&name);
}

void cards_tell(const struct session *session, const struct game_event *event, struct buffer *out)
{
    const void *state = session_state(session);
    const struct sentence sentence = sentence_of(state, event);
    const long long amount = event->amount;
    const long long total = event->total;
    switch (sentence.filling) {
    case SILENT:
        break;
    case HINT:
        tell_hint(state, event, out);
        break;
    case FIXED:
        buffer_add(out, tr(sentence.format));
        break;
    case TOTAL:
        buffer_format(out, tr(sentence.format), total);
        break;
    case AMOUNT:
    case BOTH:
        buffer_format(out, tr(sentence.format), amount, total);
        break;
    default:
        tell_of_kind(state, event, sentence, out);
    }
}

/* The name of what fired, where the event after it needs one: a relic's deed, a bite from aside. */
static const char *culprit_of(const void *state, const struct game_event *fired,
                              const struct game_event *next)
{
    if (fired->type != CARDS_FIRED || next->type == CARDS_FIRED ||
        sentence_of(state, fired).filling == SILENT) {
        return NULL;
    }
    const struct cards_kind *kind = cards_kind_named(state, fired->kind);
    const bool is_card = kind->role == CARDS_ROLE_CARD || kind->role == CARDS_ROLE_BOSS;
    const bool is_felt =
        next->type == CARDS_HURT || next->type == CARDS_HEALED || next->type == CARDS_SPENT;
    const bool is_wasted = next->type == CARDS_HEALED && next->amount == 0;
    return (!is_card || is_felt) && !is_wasted ? tr(kind->name) : NULL;
}

void cards_add_story(struct buffer *out, const struct session *session,
                     const struct game_events *events)
{
    const void *state = session_state(session);
    struct buffer line = {0};
    for (size_t i = 0; i < events->count; i++) {
        const struct game_event *event = &events->items[i];
        const char *culprit = i > 0 ? culprit_of(state, event - 1, event) : NULL;
        buffer_clear(&line);
        if (culprit != NULL || sentence_of(state, event).is_news) {
            cards_tell(session, event, &line);
        }
        if (line.length > 0) {
            buffer_format(out, "%s%s%s%s", out->length > 0 ? " " : "",
                          culprit != NULL ? culprit : "", culprit != NULL ? ": " : "",
                          buffer_text(&line));
        }
    }
    buffer_free(&line);
}
