#include "text/cards/run.h"

#include "text/cards/legend.h"
#include "text/translate.h"

#include <stdio.h>

bool cards_find_boss(const void *state, struct point *cell)
{
    const struct cards_view view = cards_view(state);
    for (int32_t i = 0; i < view.width * view.height; i++) {
        *cell = cards_cell(&view, i);
        if (cards_at(state, *cell).kind->role == CARDS_ROLE_BOSS) {
            return true;
        }
    }
    return false;
}

const char *cards_lesson(const struct session *session)
{
    const struct cards_view view = cards_view(session_state(session));
    const bool is_told =
        view.lesson != NULL && view.outcome == CARDS_PLAYING && session_origin(session)->daily == 0;
    return is_told ? tr(view.lesson) : NULL;
}

void cards_add_milestone(struct buffer *out, const void *state)
{
    const struct cards_view view = cards_view(state);
    if (view.act_moves < view.shop_at) {
        buffer_format(out, tr("shop in %d"), view.shop_at - view.act_moves);
    } else if (view.boss_full == 0) {
        buffer_format(out, tr("boss in %d"),
                      view.act_moves < view.boss_at ? view.boss_at - view.act_moves : 1);
    } else if (view.fury > 0) {
        buffer_format(out, tr("fury +%d"), view.fury);
    } else {
        buffer_add(out, tr("boss"));
    }
}

void cards_add_boss_ahead(struct buffer *out, const struct cards_view *view)
{
    buffer_format(out, tr("Boss: %s, health %d."), tr(view->boss->name), view->boss_health);
}

void cards_add_option_detail(struct buffer *out, const void *state,
                             const struct cards_option *option)
{
    static const char *const details[] = {
        [CARDS_BUY_RELIC] = GAME_TEXT("A relic, yours for the whole run."),
        [CARDS_BUY_CARD] = GAME_TEXT("Joins your deck."),
        [CARDS_BUY_HEALTH] = GAME_TEXT("Heals you at once."),
        [CARDS_BUY_DISCARD] = GAME_TEXT("Choose a card to take out of your deck for good."),
        [CARDS_BUY_STOCK] = GAME_TEXT("Other relics and cards take the place of these."),
        [CARDS_LEAVE] = GAME_TEXT("Back to the board. Your coins stay with you."),
    };
    const size_t before = out->length;
    if (option->deed == CARDS_LEAVE && cards_view(state).phase == CARDS_DISCARDING) {
        buffer_add(out, tr("Back to the shop, with nothing paid."));
    } else if (details[option->deed] != NULL) {
        buffer_add(out, tr(details[option->deed]));
    }
    if (option->kind != NULL) {
        buffer_add(out, out->length > before ? " " : "");
        cards_add_description(out, state, option->kind);
    }
}

static void add_charge(struct buffer *out, const struct cards_view *view)
{
    const char *name = tr(view->hero->ability_name);
    if (view->charge < view->hero->charge) {
        ADD_LINE(out, tr("%s: charge %d of %d."), name, view->charge, view->hero->charge);
    } else if (view->hero->is_aimed) {
        ADD_LINE(out, tr("%s is ready: type use and a direction."), name);
    } else {
        ADD_LINE(out, tr("%s is ready: type use."), name);
    }
}

void cards_spell_relic_count(const void *state, size_t index, char text[CARDS_NUMBER_SIZE])
{
    int32_t period = 0;
    const int32_t count = cards_relic_count(state, index, &period);
    text[0] = '\0';
    if (period > 0) {
        snprintf(text, CARDS_NUMBER_SIZE, "%d/%d", count, period);
    }
}

static void add_relic_count(struct buffer *out, const void *state, size_t index)
{
    char count[CARDS_NUMBER_SIZE];
    cards_spell_relic_count(state, index, count);
    if (count[0] != '\0') {
        buffer_format(out, " (%s)", count);
    }
}

void cards_add_progress(struct buffer *out, const void *state)
{
    const struct cards_view view = cards_view(state);
    struct buffer words = {0};
    if (view.act_count > 0) {
        cards_add_milestone(&words, state);
        ADD_LINE(out, tr("Act %d of %d, %s: %s."), view.act_number, view.act_count,
                 tr(view.act->name), buffer_text(&words));
    }
    if (cards_has_ability(&view) && view.phase == CARDS_ON_BOARD) {
        add_charge(out, &view);
    }
    buffer_clear(&words);
    for (size_t i = 0; cards_relic(state, i) != NULL; i++) {
        buffer_format(&words, "%s%s", i > 0 ? ", " : "", tr(cards_relic(state, i)->name));
        add_relic_count(&words, state, i);
    }
    if (words.length > 0) {
        ADD_LINE(out, tr("Relics: %s."), buffer_text(&words));
    }
    if (view.is_doubling) {
        ADD_LINE(out, "%s", tr("The next good card counts twice."));
    }
    buffer_free(&words);
}

void cards_add_options(struct buffer *out, const void *state, bool with_details)
{
    struct cards_option option;
    int32_t number = 1;
    for (; cards_option(state, number, &option); number++) {
        buffer_format(out, "%d. ", number);
        cards_add_option(out, &option);
        if (option.is_sold) {
            buffer_format(out, ", %s", tr("sold"));
        } else if (option.price > 0) {
            buffer_add(out, ", ");
            buffer_format(out, tr_plural("%d coin", "%d coins", option.price), option.price);
        }
        buffer_add_char(out, '.');
        if (with_details && !option.is_sold) {
            buffer_add_char(out, ' ');
            cards_add_option_detail(out, state, &option);
        }
        buffer_add_char(out, '\n');
    }
    if (number > 1) {
        ADD_LINE(out, "%s", tr("Type choose and a number."));
    }
}

void cards_add_deck(struct buffer *out, const void *state)
{
    const struct cards_view view = cards_view(state);
    struct cards_stack stack;
    if (view.act_count == 0) {
        return;
    }
    ADD_LINE(out, tr("Cards in the deck: %d. Before the next shuffle: %d."), view.deck_size,
             view.pile_size);
    for (size_t i = 0; cards_stack(state, i, &stack); i++) {
        cards_add_card(out, (struct cards_card){stack.kind, .value = stack.value});
        buffer_add(out, ". ");
        cards_add_stack(out, &stack);
        buffer_add_char(out, '\n');
    }
}

void cards_add_relics(struct buffer *out, const void *state)
{
    for (size_t i = 0; cards_relic(state, i) != NULL; i++) {
        cards_add_kind(out, state, cards_relic(state, i));
        add_relic_count(out, state, i);
        buffer_add_char(out, '\n');
    }
}
