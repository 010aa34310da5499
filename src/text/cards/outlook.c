#include "text/cards/outlook.h"

#include "text/cards/phrases.h"
#include "text/translate.h"

bool cards_is_about_to_blast(struct cards_card card)
{
    return card.fuse == 1 && card.kind->fuse_blasts;
}

void cards_add_intents(struct buffer *out, const void *state, struct point cell)
{
    struct buffer deeds = {0};
    struct cards_intent intent;
    struct cards_intent next;
    const size_t before = out->length;
    for (size_t i = 0; cards_intent(state, cell, i, &intent); i++) {
        buffer_format(&deeds, "%s%s", deeds.length > 0 ? ", " : "", tr(intent.deed));
        if (cards_intent(state, cell, i + 1, &next) && next.moves == intent.moves) {
            continue;
        }
        buffer_add(out, out->length > before ? " " : "");
        if (intent.moves == 1) {
            buffer_format(out, tr("After this move: %s."), buffer_text(&deeds));
        } else {
            buffer_format(out, tr_plural("In %d move: %s.", "In %d moves: %s.", intent.moves),
                          intent.moves, buffer_text(&deeds));
        }
        buffer_clear(&deeds);
    }
    buffer_free(&deeds);
}

static void add_change(struct buffer *out, const char *format, int64_t before, int64_t after)
{
    if (after != before) {
        buffer_add(out, ", ");
        buffer_format(out, tr(format), (long long)after);
    }
}

bool cards_add_forecast(struct buffer *out, const void *state, const struct game_command *command)
{
    const struct cards_view view = cards_view(state);
    struct cards_forecast forecast;
    if (!cards_forecast(state, command, &forecast)) {
        return false;
    }
    if (forecast.outcome == CARDS_WON || forecast.outcome == CARDS_DEAD) {
        buffer_add(out, forecast.outcome == CARDS_WON ? tr("victory") : tr("death"));
    } else {
        buffer_format(out, tr("health %lld"), (long long)forecast.health);
        add_change(out, GAME_TEXT("blade %lld"), view.blade, forecast.blade);
        add_change(out, GAME_TEXT("shields %lld"), view.shields, forecast.shields);
        add_change(out, GAME_TEXT("poison %lld"), view.poison, forecast.poison);
        add_change(out, GAME_TEXT("coins %lld"), view.coins, forecast.coins);
        add_change(out, GAME_TEXT("the boss loses %lld"), 0, forecast.boss_harm);
    }
    if (forecast.is_uncertain) {
        struct cards_card next;
        buffer_format(out, ", %s",
                      cards_upcoming(state, 0, &next) ? tr("and what the chest holds")
                                                      : tr("and what is still hidden"));
    }
    return true;
}

static void add_blasts(struct buffer *out, const void *state, const struct cards_view *view)
{
    for (int32_t i = 0; i < view->width * view->height; i++) {
        const struct point cell = cards_cell(view, i);
        if (cards_is_about_to_blast(cards_at(state, cell))) {
            ADD_LINE(out, tr("After your move a bomb blasts row %d and column %d."), cell.y + 1,
                     cell.x + 1);
        }
    }
}

static void add_actor(struct buffer *out, const void *state, struct point cell, bool only_urgent)
{
    const struct cards_card card = cards_at(state, cell);
    struct cards_intent intent;
    const bool acts = cards_intent(state, cell, 0, &intent);
    if ((acts && (intent.moves == 1 || !only_urgent)) || card.kind->role == CARDS_ROLE_BOSS) {
        struct buffer name = {0};
        cards_add_card(&name, card);
        buffer_format(out, tr("%s is in row %d, column %d."), buffer_text(&name), cell.y + 1,
                      cell.x + 1);
        buffer_add(out, acts ? " " : "");
        cards_add_intents(out, state, cell);
        buffer_add_char(out, '\n');
        buffer_free(&name);
    }
}

static void add_blows(struct buffer *out, const void *state, const struct cards_view *view)
{
    struct buffer list = {0};
    for (int32_t i = 0; i < view->width * view->height; i++) {
        const struct point cell = cards_cell(view, i);
        const int32_t blow = cards_threat(state, cell);
        if (blow > 0) {
            buffer_add(&list, list.length > 0 ? "; " : "");
            buffer_format(&list, tr("%d on row %d, column %d"), blow, cell.y + 1, cell.x + 1);
        }
    }
    if (list.length > 0) {
        ADD_LINE(out, tr("After your move blows land: %s."), buffer_text(&list));
    }
    buffer_free(&list);
}

void cards_add_dangers(struct buffer *out, const void *state, bool only_urgent)
{
    const struct cards_view view = cards_view(state);
    add_blasts(out, state, &view);
    for (int32_t i = 0; i < view.width * view.height; i++) {
        add_actor(out, state, cards_cell(&view, i), only_urgent);
    }
    add_blows(out, state, &view);
}
