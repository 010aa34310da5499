#include "text/hexed/plan/agenda.h"

#include "game/hexed/play/foresight.h"
#include "text/hexed/gauges.h"
#include "text/hexed/phrases.h"
#include "text/translate.h"

#include <string.h>

static int32_t rank_of(const struct hexed_due *due)
{
    return (2 * due->at + due->guessed) * HEXED_DUE_KIND_COUNT + (int32_t)due->kind;
}

/* A full agenda loses its last item. */
static void add(struct hexed_agenda *agenda, struct hexed_due due)
{
    if (due.at < 1 || due.at > HEXED_AGENDA_SPAN) {
        return;
    }
    size_t place = agenda->count;
    agenda->count += agenda->count < HEXED_AGENDA_LIMIT;
    for (; place > 0 && rank_of(&agenda->items[place - 1]) > rank_of(&due); place--) {
        if (place < HEXED_AGENDA_LIMIT) {
            agenda->items[place] = agenda->items[place - 1];
        }
    }
    if (place < HEXED_AGENDA_LIMIT) {
        agenda->items[place] = due;
    }
}

static enum hexed_due_kind announced_kind(const struct hexed_enemy_view *enemy, struct point hero)
{
    if (enemy->action == NULL) {
        return HEXED_DUE_STEP;
    }
    if (!enemy->harmful) {
        return HEXED_DUE_ACTION;
    }
    return hexed_foe_threatens(enemy, hero) ? HEXED_DUE_HIT : HEXED_DUE_BLOW;
}

/* Each action comes as much after the one before as it costs. The first is the announced one. */
static void add_sequels(struct hexed_agenda *agenda, const void *state,
                        const struct game_events *events, int32_t id, struct hexed_due due)
{
    for (size_t index = 0; index < events->count; index++) {
        const struct game_event *event = &events->items[index];
        if (event->type != HEXED_EVENT_SPENT || event->id != id) {
            continue;
        }
        due.entry = hexed_find(state, event->detail);
        const bool acts = due.entry != NULL && due.entry->kind == HEXED_KIND_ACTION;
        if (!acts && strcmp(event->detail, "step") != 0) {
            continue;
        }
        if (due.guessed) {
            const bool harms = acts && hexed_figures(state, due.entry).damage > 0;
            due.at += (int32_t)event->amount;
            due.kind = harms ? HEXED_DUE_BLOW : HEXED_DUE_ACTION;
            due.kind = acts ? due.kind : HEXED_DUE_STEP;
            add(agenda, due);
        }
        due.guessed = true;
    }
}

static void add_foes(struct hexed_agenda *agenda, const void *state, const struct hexed_foes *foes)
{
    const struct point hero = hexed_view(state).hero;
    struct game_events events = {0};
    if (foes->count > 0 && foes->items[0].awake) {
        hexed_foresee(state, HEXED_AGENDA_SPAN, &events);
    }
    for (size_t index = 0; index < foes->count; index++) {
        const struct hexed_enemy_view *enemy = &foes->items[index];
        add(agenda, (struct hexed_due){enemy->countdown, HEXED_DUE_COUNTDOWN, index});
        if (enemy->awake && !enemy->resting) {
            const struct hexed_due due = {enemy->left > 0 ? enemy->left : 1,
                                          announced_kind(enemy, hero), index, enemy->action};
            add(agenda, due);
            add_sequels(agenda, state, &events, enemy->id, due);
        }
    }
    events_free(&events);
}

static void add_timer(struct hexed_agenda *agenda, int32_t at, const struct hexed_entry *owner)
{
    add(agenda, (struct hexed_due){at, HEXED_DUE_TIMER, .entry = owner});
}

/* A vault that is further off could not be reached in time anyway. */
static void add_vaults(struct hexed_agenda *agenda, const void *state, struct point hero)
{
    for (int32_t y = -HEXED_AGENDA_SPAN; y <= HEXED_AGENDA_SPAN; y++) {
        for (int32_t x = -HEXED_AGENDA_SPAN; x <= HEXED_AGENDA_SPAN; x++) {
            const struct hexed_cell_view cell =
                hexed_cell(state, (struct point){hero.x + x, hero.y + y});
            add_timer(agenda, cell.left, cell.object);
        }
    }
}

static void add_timers(struct hexed_agenda *agenda, const void *state)
{
    const struct hexed_view hero = hexed_view(state);
    struct hexed_gauge gauge;
    for (int32_t number = 0; hexed_gauge_at(state, number, &gauge); number++) {
        for (int32_t at = gauge.value; gauge.kind == HEXED_GAUGE_TIMER && at <= HEXED_AGENDA_SPAN;
             at += gauge.goal) {
            add_timer(agenda, at, gauge.entry);
        }
    }
    if (hexed_knows_of_timers(state)) {
        add_vaults(agenda, state, hero.hero);
    }
    add_timer(agenda, hero.candle, NULL);
}

void hexed_agenda_gather(struct hexed_agenda *agenda, const void *state,
                         const struct hexed_foes *foes)
{
    agenda->count = 0;
    add_foes(agenda, state, foes);
    add_timers(agenda, state);
}

static void add_foe(const struct hexed_foes *foes, const struct hexed_due *due, struct buffer *out)
{
    struct hexed_enemy_view enemy = foes->items[due->foe];
    hexed_add_enemy_name(out, &enemy);
    if (hexed_foes_twin(foes, due->foe) > 0) {
        buffer_format(out, " (%d %d)", enemy.at.x, enemy.at.y);
    }
    if (due->kind == HEXED_DUE_COUNTDOWN) {
        buffer_format(out, ": %s", hexed_countdown_name(&enemy));
        return;
    }
    enemy.action = due->entry;
    buffer_format(out, " %s", hexed_intent(&enemy));
    if (due->guessed || due->kind == HEXED_DUE_HIT) {
        buffer_format(out, " (%s)", due->guessed ? tr("likely") : tr("at you"));
    }
}

void hexed_agenda_tell(const void *state, struct buffer *out)
{
    struct hexed_foes foes = {0};
    struct hexed_agenda agenda;
    hexed_foes_gather(&foes, state);
    hexed_agenda_gather(&agenda, state, &foes);
    ADD_LINE(out, "%s",
             agenda.count > 0 ? tr("The next 12 AP, if you stay where you are:")
                              : tr("Nothing that you know of is due in the next 12 AP."));
    for (size_t index = 0; index < agenda.count; index++) {
        const struct hexed_due *due = &agenda.items[index];
        if (index == 0 || due[-1].at != due->at) {
            buffer_format(out, tr("In %d AP: "), due->at);
        }
        if (due->kind != HEXED_DUE_TIMER) {
            add_foe(&foes, due, out);
        } else if (due->entry != NULL && due->entry->kind == HEXED_KIND_OBJECT) {
            buffer_format(out, tr("%s shuts"), hexed_name(due->entry));
        } else {
            buffer_add(out, due->entry != NULL ? hexed_name(due->entry) : tr("candle dies"));
        }
        buffer_add(out, index + 1 < agenda.count && due[1].at == due->at ? "; " : ".\n");
    }
    hexed_foes_free(&foes);
}
