/*
 *     value     = "none" | ID | trigger { "|" trigger }
 *     trigger   = [ clause { clause } ":" ] effect { "," effect }
 *     clause    = "if" condition { "and" condition } | ( "every" | "streak" | "first" ) NUMBER
 *     condition = [ "not" ] WORD [ argument ]
 *     effect    = WORD [ argument ] [ "to" WORD [ NUMBER ] ]
 *     argument  = NUMBER | WORD | ID
 */
#include "game/core/trigger.h"

#include "game/format/span.h"
#include "game/memory.h"

#include <stdlib.h>

struct reader {
    const struct trigger_list *list;
    uint32_t given;
    bool plain;            /* a list of effects that is no trigger */
    struct ini_span token; /* a word, a comma or a colon; empty at the end */
    struct ini_span rest;
    struct game_error *error;
};

const struct trigger_word *trigger_word(struct trigger_table table, int32_t row)
{
    return (const void *)((const char *)table.rows + (size_t)row * table.size);
}

static const char *name_at(struct trigger_table table, int32_t row)
{
    return *(const char *const *)(const void *)((const char *)table.rows +
                                                (size_t)row * table.size);
}

static int16_t row_named(struct trigger_table table, struct ini_span name)
{
    const int32_t row = span_look_up(&name, table.rows, table.size);
    return (int16_t)(row < 0 ? TRIGGER_NONE : row);
}

bool trigger_find(struct trigger_table table, const char *what, struct ini_span name, int32_t *row,
                  struct game_error *error)
{
    *row = row_named(table, name);
    if (*row != TRIGGER_NONE) {
        return true;
    }
    int32_t count = 0;
    while (name_at(table, count) != NULL) {
        count++;
    }
    const char **names = memory_allocate((size_t)count + 1, sizeof *names);
    for (int32_t i = 0; i < count; i++) {
        names[i] = name_at(table, i);
    }
    ini_choice(name, what, names, row, error);
    free(names);
    return false;
}

/* Moves on, and returns the token that was current. */
static struct ini_span advance(struct reader *reader)
{
    const struct ini_span taken = reader->token;
    reader->rest = span_skip_spaces(reader->rest);
    reader->token = span_take_until(&reader->rest, " ,:");
    if (reader->token.length == 0 && reader->rest.length > 0) {
        reader->token.length = 1;
        reader->rest = span_after(reader->rest, 1);
    }
    return taken;
}

static bool take(struct reader *reader, const char *word)
{
    const bool there = span_is(reader->token, word);
    if (there) {
        advance(reader);
    }
    return there;
}

static bool at_trigger_end(const struct reader *reader)
{
    return reader->token.length == 0 || (!reader->plain && span_is(reader->token, "|"));
}

static bool at_term_end(const struct reader *reader)
{
    return at_trigger_end(reader) || span_is(reader->token, ",") || span_is(reader->token, ":");
}

static bool is_given(const struct reader *reader, const struct trigger_word *word)
{
    return (word->needs & ~reader->given) == 0;
}

static bool read_word(struct reader *reader, struct trigger_table table, const char *what,
                      int16_t *row)
{
    int32_t found = 0;
    if (at_term_end(reader)) {
        return game_fail(reader->error, reader->token.at, "this list has an empty entry");
    }
    const struct ini_span name = advance(reader);
    if (!trigger_find(table, what, name, &found, reader->error)) {
        return false;
    }
    *row = (int16_t)found;
    return is_given(reader, trigger_word(table, found)) ||
           game_fail(reader->error, name.at, "'%.*s' has no meaning under this key",
                     INI_SPAN(name));
}

static bool require_value(const struct reader *reader, struct ini_span name)
{
    return !at_term_end(reader) ||
           game_fail(reader->error, name.at, "'%.*s' needs a value", INI_SPAN(name));
}

static bool read_number(struct reader *reader, const char *what, int32_t *number)
{
    int64_t value = 0;
    const bool ok =
        ini_integer(advance(reader), what, 1, TRIGGER_AMOUNT_LIMIT, &value, reader->error);
    *number = (int32_t)value;
    return ok;
}

/* Reads a word and its argument. */
static bool read_term(struct reader *reader, struct trigger_table table, const char *what,
                      struct trigger_term *term)
{
    const struct trigger_grammar *grammar = reader->list->grammar;
    const struct ini_span name = reader->token;
    *term = (struct trigger_term){.quantity = TRIGGER_NONE, .target = TRIGGER_NONE};
    if (!read_word(reader, table, what, &term->row)) {
        return false;
    }
    const struct trigger_word *word = trigger_word(table, term->row);
    if (word->argument == TRIGGER_BARE) {
        return reader->token.length == 0 || span_find(reader->token, "0123456789") > 0 ||
               game_fail(reader->error, reader->token.at, "'%.*s' takes no value", INI_SPAN(name));
    }
    if (!require_value(reader, name)) {
        return false;
    }
    if (word->argument == TRIGGER_ID) {
        return grammar->find(reader->list->level, word->kind, advance(reader), &term->amount,
                             reader->error);
    }
    const char initial = span_lower(reader->token.text[0]);
    if (!reader->plain && initial >= 'a' && initial <= 'z') {
        return read_word(reader, grammar->quantities, word->name, &term->quantity);
    }
    return read_number(reader, word->name, &term->amount);
}

static bool read_target(struct reader *reader, struct ini_span name, struct trigger_term *effect)
{
    const struct trigger_grammar *grammar = reader->list->grammar;
    const char *usual = trigger_word(grammar->effects, effect->row)->target;
    const struct ini_span to = reader->token;
    if (!take(reader, "to")) {
        if (usual == NULL) {
            return true;
        }
        effect->target = row_named(grammar->targets, ini_span_of(usual));
        return is_given(reader, trigger_word(grammar->targets, effect->target)) ||
               game_fail(reader->error, name.at, "'%.*s' needs 'to' and a target under this key",
                         INI_SPAN(name));
    }
    if (usual == NULL) {
        return game_fail(reader->error, to.at, "'%.*s' takes no target", INI_SPAN(name));
    }
    const struct ini_span target = reader->token;
    int32_t reach = 0;
    if (!require_value(reader, to) || !read_word(reader, grammar->targets, "to", &effect->target)) {
        return false;
    }
    const struct trigger_word *word = trigger_word(grammar->targets, effect->target);
    const bool ok = word->argument == TRIGGER_BARE ||
                    (require_value(reader, target) && read_number(reader, word->name, &reach));
    effect->reach = (int16_t)reach;
    return ok;
}

static bool has_room(const struct reader *reader, int32_t count, int32_t limit)
{
    return count < limit || game_fail(reader->error, reader->token.at,
                                      "this list is longer than the limit of %d", limit);
}

static bool read_effects(struct reader *reader, struct trigger_term *effects, int32_t *count)
{
    do {
        const struct ini_span name = reader->token;
        if (!has_room(reader, *count, TRIGGER_EFFECT_LIMIT) ||
            !read_term(reader, reader->list->grammar->effects, "effects", &effects[*count]) ||
            (!reader->plain && !read_target(reader, name, &effects[*count]))) {
            return false;
        }
        *count += 1;
    } while (take(reader, ",") && !at_trigger_end(reader));
    return at_trigger_end(reader) ||
           game_fail(reader->error, reader->token.at, "expected a comma before '%.*s'",
                     INI_SPAN(reader->token));
}

static bool read_conditions(struct reader *reader, struct trigger *trigger)
{
    do {
        if (!has_room(reader, trigger->condition_count, TRIGGER_CONDITION_LIMIT)) {
            return false;
        }
        struct trigger_term *condition = &trigger->conditions[trigger->condition_count++];
        const bool negated = take(reader, "not");
        if (!read_term(reader, reader->list->grammar->conditions, "if", condition)) {
            return false;
        }
        condition->negated = negated;
    } while (take(reader, "and"));
    return true;
}

static bool read_pace(struct reader *reader, struct trigger *trigger)
{
    static const char *const names[] = {
        [TRIGGER_EVERY] = "every", [TRIGGER_STREAK] = "streak", [TRIGGER_FIRST] = "first"};
    const struct ini_span name = reader->token;
    for (enum trigger_pace pace = TRIGGER_EVERY; pace <= TRIGGER_FIRST; pace++) {
        if (trigger->pace == TRIGGER_ALWAYS && take(reader, names[pace])) {
            trigger->pace = pace;
            return require_value(reader, name) &&
                   read_number(reader, names[pace], &trigger->period);
        }
    }
    return true;
}

static bool read_trigger(struct reader *reader, struct trigger *trigger)
{
    if (!read_pace(reader, trigger) || (take(reader, "if") && !read_conditions(reader, trigger)) ||
        !read_pace(reader, trigger)) {
        return false;
    }
    if ((trigger->pace != TRIGGER_ALWAYS || trigger->condition_count > 0) && !take(reader, ":")) {
        return game_fail(reader->error, reader->token.at,
                         "expected a colon here, and then effects");
    }
    return read_effects(reader, trigger->effects, &trigger->effect_count);
}

static struct trigger *append(struct trigger_list *list, int32_t moment)
{
    /* A level has hundreds of lists, and most hold one trigger. */
    if (list->items == NULL) {
        list->items = memory_allocate(1, sizeof *list->items);
        list->capacity = 1;
    }
    list->items =
        memory_reserve(list->items, &list->capacity, list->count + 1, sizeof *list->items);
    list->items[list->count] = (struct trigger){.moment = moment};
    return &list->items[list->count++];
}

bool trigger_read(struct trigger_list *list, int32_t moment, uint32_t given, struct ini_span value,
                  struct game_error *error)
{
    const struct trigger_grammar *grammar = list->grammar;
    if (span_is_none(value)) {
        return true;
    }
    given |= trigger_word(grammar->moments, moment)->gives;
    struct reader reader = {list, given, false, .rest = value, .error = error};
    advance(&reader);
    if (grammar->implied != NULL && reader.rest.length == 0) {
        /* An id wins over an effect of its name, so that a new effect changes no level. */
        struct trigger_term effect = {row_named(grammar->effects, ini_span_of(grammar->implied)),
                                      TRIGGER_NONE, .target = TRIGGER_NONE};
        const struct trigger_word *word = trigger_word(grammar->effects, effect.row);
        const bool is_effect = row_named(grammar->effects, value) != TRIGGER_NONE;
        if (is_given(&reader, word) && grammar->find(list->level, word->kind, value, &effect.amount,
                                                     is_effect ? NULL : error)) {
            struct trigger *trigger = append(list, moment);
            trigger->implied = true;
            trigger->effects[trigger->effect_count++] = effect;
            return true;
        }
        if (is_given(&reader, word) && !is_effect) {
            return false;
        }
    }
    do {
        if (!has_room(&reader, (int32_t)list->count, TRIGGER_LIST_LIMIT) ||
            !read_trigger(&reader, append(list, moment))) {
            return false;
        }
    } while (take(&reader, "|"));
    return true;
}

bool trigger_read_effects(const struct trigger_list *list, uint32_t given, struct ini_span value,
                          struct trigger_term effects[TRIGGER_EFFECT_LIMIT], int32_t *count,
                          struct game_error *error)
{
    struct reader reader = {list, given, true, .rest = value, .error = error};
    *count = 0;
    if (span_is_none(value)) {
        return true;
    }
    advance(&reader);
    return read_effects(&reader, effects, count);
}

bool trigger_count(const struct trigger *trigger, bool holds, int16_t *counter)
{
    if (trigger->pace == TRIGGER_STREAK && !holds) {
        *counter = 0;
    }
    if (trigger->pace == TRIGGER_ALWAYS || !holds) {
        return holds;
    }
    if (trigger->pace == TRIGGER_FIRST) {
        const bool due = *counter < trigger->period;
        *counter = (int16_t)(*counter + due);
        return due;
    }
    *counter = (int16_t)((*counter + 1) % trigger->period);
    return *counter == 0;
}

bool trigger_enter(struct trigger_chain *chain)
{
    if (chain->depth == TRIGGER_DEPTH_LIMIT || chain->length == TRIGGER_CHAIN_LIMIT) {
        return false;
    }
    chain->depth++;
    chain->length++;
    return true;
}

void trigger_leave(struct trigger_chain *chain)
{
    chain->depth--;
}
