#include "text/trigger.h"

#include "text/translate.h"

#include <stdio.h>

static void add_phrase(const struct trigger_list *list, struct trigger_table table,
                       struct trigger_term term, struct buffer *out)
{
    const struct trigger_word *word = trigger_word(table, term.row);
    char number[sizeof "-2147483648"] = "X";
    if (term.quantity == TRIGGER_NONE) {
        snprintf(number, sizeof number, "%d", term.amount);
    }
    buffer_format(out, tr(word->sentence),
                  word->argument == TRIGGER_ID ? tr(list->grammar->name(list->level, term.amount))
                                               : number);
}

/* "drain X AP (enemies beside it; X is the overkill)". Brackets spare a translation its cases. */
static void add_term(const struct trigger_list *list, struct trigger_table table,
                     struct trigger_term term, struct buffer *out)
{
    const struct trigger_grammar *grammar = list->grammar;
    const bool aimed = term.target != TRIGGER_NONE;
    add_phrase(list, table, term, out);
    if (aimed) {
        buffer_add(out, " (");
        add_phrase(list, grammar->targets,
                   (struct trigger_term){term.target, TRIGGER_NONE, term.reach}, out);
    }
    if (term.quantity != TRIGGER_NONE) {
        buffer_add(out, aimed ? "; " : " (");
        buffer_format(out, tr("X is %s"),
                      tr(trigger_word(grammar->quantities, term.quantity)->sentence));
    }
    buffer_add(out, aimed || term.quantity != TRIGGER_NONE ? ")" : "");
}

static void add_trigger(const struct trigger_list *list, const struct trigger *trigger,
                        struct buffer *out)
{
    static const char *const paces[] = {
        [TRIGGER_EVERY] = GAME_TEXT(", once in every %d"),
        [TRIGGER_STREAK] = GAME_TEXT(", at %d in a row"),
        [TRIGGER_FIRST] = GAME_TEXT(", the first %d only"),
    };
    buffer_add(out, tr(trigger_word(list->grammar->moments, trigger->moment)->sentence));
    for (int32_t i = 0; i < trigger->condition_count; i++) {
        if (trigger->conditions[i].negated) {
            buffer_add(out, tr(", unless "));
        } else {
            buffer_add(out,
                       i > 0 && !trigger->conditions[i - 1].negated ? tr(" and ") : tr(", if "));
        }
        add_term(list, list->grammar->conditions, trigger->conditions[i], out);
    }
    if (trigger->pace != TRIGGER_ALWAYS) {
        buffer_format(out, tr(paces[trigger->pace]), trigger->period);
    }
    for (int32_t i = 0; i < trigger->effect_count; i++) {
        buffer_add(out, i == 0 ? ": " : ", ");
        add_term(list, list->grammar->effects, trigger->effects[i], out);
    }
    buffer_add_char(out, '.');
}

void trigger_tell(const struct trigger_list *list, struct buffer *out)
{
    for (size_t i = 0; i < list->count; i++) {
        if (!list->items[i].silent) {
            const char last = out->length > 0 ? out->bytes[out->length - 1] : ' ';
            buffer_add(out, last == ' ' || last == '\n' ? "" : " ");
            add_trigger(list, &list->items[i], out);
        }
    }
}
