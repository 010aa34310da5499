#include "game/core/check/scars.h"

#include "game/format/ini_pair.h"
#include "game/format/span.h"
#include "game/memory.h"

#include <stdlib.h>

#define BREAKS " ,:;=/+|'\"[]"

enum { LIST_LIMIT = 64 * 1024 };

void scars_add(struct scars *scars, struct scar scar)
{
    scars->items = memory_reserve(scars->items, &scars->capacity, scars->count + 1, sizeof scar);
    scars->items[scars->count++] = scar;
}

bool scars_have(const struct scars *scars, enum scar_kind kind, int32_t line)
{
    for (size_t i = 0; i < scars->count; i++) {
        if (scars->items[i].kind == kind && scars->items[i].at.line == line) {
            return true;
        }
    }
    return false;
}

void scars_keep(struct buffer *list, struct ini_span text)
{
    if (list->length < LIST_LIMIT) {
        buffer_format(list, "%.*s ", INI_SPAN(text));
    }
}

static bool next_word(struct ini_span *rest, struct ini_span *word)
{
    for (*word = (struct ini_span){0}; word->length == 0 && rest->length > 0;) {
        *word = span_before(*rest, span_find(*rest, BREAKS));
        *rest = span_after(*rest, word->length == 0 ? 1 : word->length);
    }
    return word->length > 0;
}

static bool holds(const struct buffer *list, struct ini_span wanted)
{
    struct ini_span word;
    for (struct ini_span rest = ini_span_of(buffer_text(list)); next_word(&rest, &word);) {
        if (span_equal(word, wanted)) {
            return true;
        }
    }
    return false;
}

static bool mentions(const char *cause, const struct buffer *list)
{
    struct ini_span word;
    for (struct ini_span rest = ini_span_of(cause); next_word(&rest, &word);) {
        if (holds(list, word)) {
            return true;
        }
    }
    return false;
}

/* Whether an argument of the error is in a list. A number would be there by chance. */
static bool names(const struct game_error *error, const struct buffer *list)
{
    for (size_t i = 0; i < GAME_ERROR_ARGUMENTS; i++) {
        const char *argument = error->arguments[i];
        if (argument[strspn(argument, "0123456789")] != '\0' &&
            holds(list, ini_span_of(argument))) {
            return true;
        }
    }
    return false;
}

static bool is_guess(const struct scars *scars, const struct game_error *error)
{
    for (size_t i = 0; i < scars->count; i++) {
        const struct scar *scar = &scars->items[i];
        if (scar->kind == SCAR_GUESS && scar->at.line == error->line &&
            scar->at.column == error->column) {
            return true;
        }
    }
    return false;
}

/* A line that was not understood may have been meant for any key that its section lacks. */
static bool may_miss_a_key(const struct scars *scars, const struct mistake *mistake)
{
    if (!scars_have(scars, SCAR_STRAY, mistake->section->at.line)) {
        return false;
    }
    struct buffer absent = {0};
    struct ini_pair pair;
    const struct field *field = mistake->kind == NULL ? NULL : mistake->kind->fields;
    for (; field != NULL && field->key != NULL; field++) {
        if (ini_find_pair(mistake->section, field->key, &pair) == NULL) {
            scars_keep(&absent, ini_span_of(field->key));
        }
    }
    const bool may = mistake->line == NULL || mentions(mistake->error->cause, &absent);
    buffer_free(&absent);
    return may;
}

/* Rows mean what the keys of their name say, and those may name something that is damaged. */
static bool draws_damaged(const struct scars *scars, const struct mistake *mistake)
{
    bool draws = false;
    const char *name = mistake->section->name;
    for (size_t i = 0; name[0] != '\0' && i < mistake->ini->section_count; i++) {
        const struct ini_section *keys = &mistake->ini->sections[i];
        const bool is_partner = keys != mistake->section && strcmp(keys->name, name) == 0;
        for (size_t k = 0; is_partner && k < keys->line_count && k < FIELD_LIMIT; k++) {
            draws |= mentions(keys->lines[k].text, &scars->names);
        }
    }
    return draws;
}

bool scars_explain(const struct scars *scars, const struct mistake *mistake)
{
    const struct game_error *error = mistake->error;
    const struct ini_section *section = mistake->section;
    if (is_guess(scars, error)) {
        return true;
    }
    if (mistake->quote != NULL) {
        return holds(&scars->names, ini_span_of(mistake->quote));
    }
    const bool is_header = mistake->line == NULL;
    const bool is_rows = mistake->kind != NULL && mistake->kind->fields == NULL;
    return scars_have(scars, SCAR_MEANING, section->at.line) || may_miss_a_key(scars, mistake) ||
           (is_rows && !is_header && draws_damaged(scars, mistake)) ||
           (!is_rows && scars_have(scars, SCAR_LINE, error->line)) ||
           (is_header && holds(&scars->gone, ini_span_of(section->name))) ||
           mentions(error->cause, &scars->keys) || names(error, &scars->names);
}

bool scars_explain_warning(const struct scars *scars, const struct game_error *warning)
{
    return scars->is_maimed || is_guess(scars, warning) || mentions(warning->cause, &scars->keys) ||
           names(warning, &scars->erased);
}

void scars_restore_column(const struct scars *scars, struct game_error *error)
{
    for (size_t i = scars->count; i-- > 0;) {
        const struct scar *scar = &scars->items[i];
        if (scar->at.line == error->line && scar->at.column + scar->growth < error->column) {
            error->column -= scar->growth;
        }
    }
}

void scars_free(struct scars *scars)
{
    free(scars->items);
    buffer_free(&scars->keys);
    buffer_free(&scars->names);
    buffer_free(&scars->gone);
    buffer_free(&scars->erased);
}
