#include "text/hexed/gauges.h"

#include "game/core/trigger.h"
#include "text/hexed/phrases.h"
#include "text/translate.h"

#include <string.h>

/* A label may end in a figure of its own: "Chime at 8: 7". */
static void add_charge(struct buffer *out, const char *label, int32_t charge)
{
    const bool counts = label[0] != '\0' && strchr("0123456789", label[strlen(label) - 1]) != NULL;
    buffer_format(out, "%s%s %d", label, counts ? ":" : "", charge);
}

void hexed_add_gauge(struct buffer *out, const struct hexed_gauge *gauge)
{
    const struct hexed_entry *entry = gauge->entry;
    const char *name = hexed_name(entry);
    switch (gauge->kind) {
    case HEXED_GAUGE_CHARGE:
        add_charge(out, tr(entry->gauge), gauge->value);
        break;
    case HEXED_GAUGE_COUNT:
        buffer_format(out, "%s %d/%d", name, gauge->value, gauge->goal);
        break;
    case HEXED_GAUGE_TIMER:
        buffer_format(out, tr("%s in %d"), name, gauge->value);
        break;
    case HEXED_GAUGE_USES:
        buffer_format(out, "%s x%d", name, gauge->value);
        break;
    }
}

bool hexed_gauge_is_spent(const struct hexed_gauge *gauge)
{
    return gauge->kind == HEXED_GAUGE_USES && gauge->value == 0;
}

void hexed_add_gauges(struct buffer *out, const void *state)
{
    struct buffer list = {0};
    struct hexed_gauge gauge;
    for (int32_t number = 0; hexed_gauge_at(state, number, &gauge); number++) {
        if (!hexed_gauge_is_spent(&gauge)) {
            buffer_add(&list, list.length > 0 ? ", " : "");
            hexed_add_gauge(&list, &gauge);
        }
    }
    hexed_add_list(out, "%s.", &list);
}

bool hexed_gauge_of(const void *state, const struct hexed_entry *entry, struct hexed_gauge *gauge)
{
    for (int32_t number = 0; entry != NULL && hexed_gauge_at(state, number, gauge); number++) {
        if (gauge->entry == entry) {
            return true;
        }
    }
    return false;
}

static bool gathers_charge(const struct hexed_entry *entry)
{
    for (size_t index = 0; entry != NULL && index < entry->triggers->count; index++) {
        const struct trigger *trigger = &entry->triggers->items[index];
        for (int32_t effect = 0; effect < trigger->effect_count; effect++) {
            const struct trigger_word *word =
                trigger_word(entry->triggers->grammar->effects, trigger->effects[effect].row);
            if (strcmp(word->name, "charge") == 0) {
                return true;
            }
        }
    }
    return false;
}

static bool has_charge(const struct hexed_enemy_view *enemy)
{
    return gathers_charge(enemy->entry) || gathers_charge(enemy->mark);
}

/* The label of an enemy that gathers no charge names its countdown instead. */
const char *hexed_countdown_name(const struct hexed_enemy_view *enemy)
{
    return enemy->gauge[0] != '\0' && !has_charge(enemy) ? tr(enemy->gauge) : tr("due");
}

void hexed_add_note(struct buffer *out, const struct hexed_enemy_view *enemy, enum hexed_note note)
{

    if (!enemy->awake) {
        return;
    }
    if (note == HEXED_NOTE_COUNTDOWN && enemy->countdown > 0) {
        buffer_format(out, tr("%s in %d"), hexed_countdown_name(enemy), enemy->countdown);
    } else if (note == HEXED_NOTE_CHARGE && enemy->gauge[0] != '\0' && has_charge(enemy)) {
        add_charge(out, tr(enemy->gauge), enemy->charge);
    } else if (note == HEXED_NOTE_PHASE && enemy->entry->phases > 1) {
        buffer_format(out, tr("phase %d/%d"), enemy->phase, enemy->entry->phases);
    } else if (note == HEXED_NOTE_HARDNESS && enemy->hardness > 0) {
        buffer_format(out, tr("resists %d"), enemy->hardness);
    }
}

void hexed_add_notes(struct buffer *out, const struct hexed_enemy_view *enemy)
{
    const size_t start = out->length;
    struct buffer text = {0};
    for (enum hexed_note note = 0; note < HEXED_NOTE_COUNT; note++) {
        buffer_clear(&text);
        hexed_add_note(&text, enemy, note);
        if (text.length > 0) {
            buffer_format(out, "%s%s", out->length > start ? ", " : " (", buffer_text(&text));
        }
    }
    buffer_add(out, out->length > start ? ")" : "");
    buffer_free(&text);
}

void hexed_add_find(struct buffer *out, const struct hexed_cell_view *cell)
{
    hexed_add_pile(out, cell->object, cell->amount);
    if (cell->prize != NULL && cell->left > 0) {
        buffer_format(out, tr(" (%s, %d AP)"), hexed_name(cell->prize), cell->left);
    } else if (cell->prize != NULL) {
        buffer_format(out, " (%s)", hexed_name(cell->prize));
    }
}
