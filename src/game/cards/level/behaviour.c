#include "game/cards/level/behaviour.h"

#include "game/cards/effects/board.h"
#include "game/cards/effects/player.h"
#include "game/cards/level/kinds.h"
#include "game/cards/play/vocabulary.h"

#include <stdlib.h>
#include <string.h>

/* What `effect` stands for, in a card with no `on_take`. */
static const char *const usual_takes[CARDS_PLAYER + 1] = {
    [CARDS_HEAL] = "heal value, cure",
    [CARDS_HARM] = "harm",
    [CARDS_BLADE] = "arm value",
    [CARDS_SHIELD] = "shield value",
    [CARDS_POISON] = "poison value",
    [CARDS_COINS] = "coins value",
    [CARDS_CHEST] = "open",
    [CARDS_BOMB] = "strike value",
    [CARDS_EXIT] = "exit",
};

/* Writes the triggers that a card's other keys give it for a moment. */
static void spell_implied(const struct kind *kind, enum moment moment, struct buffer *text)
{
    const struct cards_kind *seen = &kind->seen;
    const bool is_left_out = kind->trigger_text[moment].text == NULL;
    if (moment == ON_TURN && seen->growth != 0) {
        buffer_format(text, "%s %d", seen->growth > 0 ? "grow" : "wither", abs(seen->growth));
    } else if (moment == ON_FUSE && is_left_out && seen->effect == CARDS_BOMB) {
        buffer_add(text, "blast value");
    } else if (moment == ON_TAKE && is_left_out && seen->role == CARDS_ROLE_BOSS) {
        buffer_add(text, "strike 2");
    } else if (moment == ON_TAKE && is_left_out && usual_takes[seen->effect] != NULL) {
        buffer_add(text, usual_takes[seen->effect]);
    }
}

static bool read_moment(struct kind *kind, enum moment moment, struct game_error *error)
{
    const uint32_t given = kind_is_card(kind) ? GIVEN_CARD | GIVEN_SELF : 0;
    const struct ini_span written = kind->trigger_text[moment];
    struct trigger_list *list = &kind->triggers;
    struct buffer implied = {0};
    spell_implied(kind, moment, &implied);
    if (implied.length > 0 &&
        trigger_read(list, (int32_t)moment, given, ini_span_of(implied.bytes), error)) {
        list->items[list->count - 1].silent = true;
    }
    buffer_free(&implied);
    if (written.text != NULL) {
        buffer_format(&kind->written, "%s%s = %.*s", kind->written.length > 0 ? "\n" : "",
                      trigger_word(cards_grammar.moments, (int32_t)moment)->name,
                      INI_SPAN(written));
    }
    const bool ok = trigger_read(list, (int32_t)moment, given, written, error);
    kind->first[moment + 1] = (uint8_t)list->count;
    kind->moments |= (uint32_t)(kind->first[moment + 1] > kind->first[moment]) << moment;
    return ok;
}

static bool assign_counters(struct kind *kind, struct game_error *error)
{
    int32_t used = 0;
    for (size_t i = 0; i < kind->triggers.count; i++) {
        struct trigger *trigger = &kind->triggers.items[i];
        if (trigger->pace != TRIGGER_ALWAYS && used == COUNTER_LIMIT) {
            return game_fail(error, kind->trigger_text[trigger->moment].at,
                             "at most %d triggers of one section can count", COUNTER_LIMIT);
        }
        trigger->counter = trigger->pace == TRIGGER_ALWAYS ? 0 : used++;
    }
    return true;
}

static const struct effect_word *first_effect(const struct kind *kind, enum moment moment)
{
    return &cards_effects[kind->triggers.items[kind->first[moment]].effects[0].row];
}

/* Whether `on_take` always begins with a blow or a loss of the card's own number. */
static bool costs_its_value(const struct kind *kind)
{
    if (!kind_hears(kind, ON_TAKE)) {
        return false;
    }
    const struct trigger *take = &kind->triggers.items[kind->first[ON_TAKE]];
    const struct effect_word *first = first_effect(kind, ON_TAKE);
    const int32_t quantity = take->effects[0].quantity;
    return take->condition_count == 0 && take->pace == TRIGGER_ALWAYS &&
           (first->perform == cards_effect_strike || first->perform == cards_effect_hurt) &&
           quantity != TRIGGER_NONE && strcmp(cards_quantities[quantity].word.name, "value") == 0;
}

static bool fuse_blasts(const struct kind *kind)
{
    bool blasts = false;
    for (int32_t i = kind->first[ON_FUSE]; i < kind->first[ON_FUSE + 1]; i++) {
        const struct trigger *trigger = &kind->triggers.items[i];
        for (int32_t k = 0; k < trigger->effect_count; k++) {
            blasts |= cards_effects[trigger->effects[k].row].perform == cards_effect_blast;
        }
    }
    return blasts;
}

/* A card's first effect gives it its sort, and any use of its number gives it one. */
static void infer(struct kind *kind, bool has_sort)
{
    struct cards_kind *seen = &kind->seen;
    if (!has_sort && kind_hears(kind, ON_FUSE) &&
        first_effect(kind, ON_FUSE)->perform == cards_effect_blast) {
        seen->effect = CARDS_BOMB;
    } else if (!has_sort && kind_hears(kind, ON_TAKE)) {
        const struct effect_word *first = first_effect(kind, ON_TAKE);
        const bool is_fixed = first->word.argument == TRIGGER_NUMBER &&
                              kind->triggers.items[0].effects[0].quantity == TRIGGER_NONE;
        seen->effect = is_fixed ? CARDS_NOTHING : first->sort;
    }
    seen->has_value = seen->effect >= CARDS_HEAL && seen->effect <= CARDS_BOMB;
    seen->is_harmful =
        seen->role != CARDS_ROLE_BOSS &&
        (seen->effect == CARDS_HARM || seen->effect == CARDS_BOMB || costs_its_value(kind));
    seen->fuse_blasts = fuse_blasts(kind);
    kind->is_steadfast = seen->role == CARDS_ROLE_BOSS || seen->effect >= CARDS_EXIT;
    for (size_t i = 0; seen->effect < CARDS_EXIT && i < kind->triggers.count; i++) {
        const struct trigger *trigger = &kind->triggers.items[i];
        for (int32_t k = 0; k < trigger->effect_count; k++) {
            const struct trigger_term *term = &trigger->effects[k];
            seen->has_value |= term->quantity != TRIGGER_NONE && trigger->moment <= ON_ARRIVE &&
                               cards_quantities[term->quantity].word.needs == GIVEN_CARD;
        }
    }
}

static void list_numbers(struct kind *kind)
{
    const char *text = buffer_text(&kind->written);
    for (int32_t count = 0; *text != '\0' && count < CARDS_KIND_NUMBERS; count++) {
        while (*text != '\0' && (*text < '0' || *text > '9')) {
            text++;
        }
        for (; *text >= '0' && *text <= '9'; text++) {
            kind->seen.numbers[count] = kind->seen.numbers[count] * 10 + (*text - '0');
        }
    }
}

bool cards_behaviour_read(const struct cards_level *level, struct kind *kind, const struct ini *ini,
                          struct game_error *error)
{
    kind->triggers = (struct trigger_list){&cards_grammar, level};
    for (enum moment moment = 0; moment < MOMENT_COUNT; moment++) {
        if (!read_moment(kind, moment, error)) {
            return false;
        }
    }
    list_numbers(kind);
    if (kind_is_card(kind)) {
        infer(kind, kind->seen.effect != CARDS_NOTHING || kind - level->kinds < KIND_BUILT_IN);
    }
    return assign_counters(kind, error) && (kind->seen.growth == 0 || kind_has_value(kind) ||
                                            game_fail(error, cards_kind_locate(kind, ini, "growth"),
                                                      "\"%s\" has no number", kind->id));
}
