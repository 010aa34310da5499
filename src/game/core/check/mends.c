#include "game/core/check/mends.h"

#include "game/format/field_private.h"
#include "game/format/ini_pair.h"
#include "game/format/span.h"

enum { SHORT_WORD = 3 }; /* it may be one edit from what was meant, and a longer one two */

void mend_report(struct bench *bench, struct game_error error)
{
    scars_restore_column(bench->scars, &error);
    findings_add(bench->errors, &error);
}

bool mend_lists(const char *const *list, const char *word)
{
    while (*list != NULL && strcmp(*list, word) != 0) {
        list++;
    }
    return *list != NULL;
}

bool mend_line_is_sound(struct ini_span line, const struct field *fields, struct game_error *error)
{
    struct ini_pair pair;
    const struct field *field =
        ini_split_pair(line, &pair, error) ? field_find(fields, pair.key, error) : NULL;
    return field != NULL && field_check(field, pair.value, error);
}

/* An error's last argument is the nearest word, or a list of all. Finds one that is close. */
static bool find_offer(const struct game_error *error, struct ini_span typed, struct buffer *offer)
{
    size_t last = GAME_ERROR_ARGUMENTS - 1;
    while (last > 0 && error->arguments[last][0] == '\0') {
        last--;
    }
    int32_t least = 1 + (typed.length >= SHORT_WORD) + (typed.length > SHORT_WORD);
    struct buffer word = {0};
    struct ini_span item;
    const struct ini_span offers = ini_span_of(error->arguments[last]);
    for (struct ini_span rest = offers; ini_next_item(&rest, &item);) {
        buffer_clear(&word);
        buffer_add_bytes(&word, item.text, item.length);
        const int32_t distance = ini_distance(typed, buffer_text(&word));
        const bool is_alike = distance == 1 || (distance > 1 && typed.length > 0 &&
                                                span_lower(typed.text[0]) == buffer_text(&word)[0]);
        if (is_alike && distance < least && !span_equal(typed, offers)) {
            least = distance;
            buffer_clear(offer);
            buffer_add(offer, buffer_text(&word));
        }
    }
    buffer_free(&word);
    return offer->length > 0;
}

static bool would_repeat(const struct bench *bench, const struct mistake *mistake,
                         const char *offer)
{
    struct ini_pair pair;
    if (mistake->line == NULL) {
        return ini_find(bench->ini, offer, mistake->section->name) != NULL;
    }
    return mistake->error->column == mistake->line->at.column &&
           ini_find_pair(mistake->section, offer, &pair) != NULL;
}

/* The word that an error is about; empty when it does not stand where the error points. */
static struct ini_span find_typed(struct bench *bench, const struct mistake *mistake)
{
    const struct game_error *error = mistake->error;
    const bool is_header = mistake->line == NULL;
    const char *word = is_header && mistake->kind == NULL ? mistake->section->kind : mistake->quote;
    const struct ini_span line =
        is_header ? patch_line(&bench->patch, error->line) : *mistake->line;
    const struct ini_span rest = span_trim(patch_from_column(line, error->column + is_header));
    const bool is_there = word != NULL && strlen(word) <= rest.length &&
                          ini_span_is(span_before(rest, strlen(word)), word);
    return span_before(rest, is_there ? strlen(word) : 0);
}

bool mend_spelling(struct bench *bench, const struct mistake *mistake)
{
    const struct ini_span typed = find_typed(bench, mistake);
    struct buffer offer = {0};
    const bool can = !scars_explain(bench->scars, mistake) &&
                     find_offer(mistake->error, typed, &offer) &&
                     !would_repeat(bench, mistake, offer.bytes);
    if (can) {
        const int32_t columns = span_after(typed, typed.length).at.column - typed.at.column;
        const int32_t growth = (int32_t)offer.length - columns;
        patch_replace(&bench->patch, typed, offer.bytes);
        scars_add(bench->scars, (struct scar){SCAR_GUESS, typed.at, growth > 0 ? growth : 0});
        if (mistake->field != NULL && !mistake->field->terms && !mistake->field->cosmetic) {
            scars_keep(&bench->scars->names, ini_span_of(mistake->section->name));
        }
    }
    buffer_free(&offer);
    return can;
}

static bool bears_on_play(const struct bench *bench, const struct field *field)
{
    return field == NULL ||
           !(field->cosmetic || mend_lists(bench->rules->appraiser->answer_keys, field->key));
}

/* The item at the error, with one of its commas. Empty when the value is no list, or is used up. */
static struct ini_span find_item(const struct mistake *mistake)
{
    struct game_error ignored;
    struct ini_pair pair;
    if (mistake->field == NULL || mistake->field->type != FIELD_SPAN ||
        !ini_split_pair(*mistake->line, &pair, &ignored) ||
        mistake->error->column < pair.value.at.column) {
        return (struct ini_span){0};
    }
    const size_t at =
        pair.value.length - patch_from_column(pair.value, mistake->error->column).length;
    size_t start = at;
    while (start > 0 && pair.value.text[start - 1] != ',') {
        start--;
    }
    const size_t comma = at + span_find(span_after(pair.value, at), ",");
    if (comma < pair.value.length) {
        return span_after(span_before(pair.value, comma + 1), start);
    }
    return start == 0 ? (struct ini_span){0} : span_after(pair.value, start - 1);
}

/* A number falls back on its default, but a choice or a name decides what a section is. */
static void note_loss(struct bench *bench, const struct mistake *mistake)
{
    const struct field *field = mistake->field;
    const struct ini_section *section = mistake->section;
    if (field == NULL) {
        scars_add(bench->scars, (struct scar){SCAR_STRAY, section->at});
        scars_keep(&bench->scars->names, ini_span_of(section->name));
        return;
    }
    scars_keep(&bench->scars->keys, ini_span_of(field->key));
    if (!field->cosmetic && field->type != FIELD_NUMBER && field->type != FIELD_CHANCE &&
        mistake->kind->named) {
        scars_add(bench->scars, (struct scar){SCAR_MEANING, section->at});
        scars_keep(&bench->scars->names, ini_span_of(field->terms ? "" : section->name));
    }
}

/* The entries of a legend each begin with a glyph, and a stray line may have been a legend. */
static void forget_glyphs(struct bench *bench, struct ini_span text)
{
    struct ini_span word;
    while (ini_next_word(&text, &word)) {
        scars_keep(&bench->scars->names,
                   span_before(word, word.length == 1 && word.text[0] != ','));
    }
}

void mend_pair(struct bench *bench, const struct mistake *mistake)
{
    const bool bears = bears_on_play(bench, mistake->field);
    const struct ini_span item = bears ? find_item(mistake) : (struct ini_span){0};
    const struct ini_span lost = item.length > 0 ? item : *mistake->line;
    bench->scars->alters_play |= bears;
    scars_keep(&bench->scars->erased, lost);
    patch_replace(&bench->patch, lost, "");
    if (mistake->field == NULL || mistake->field->terms) {
        forget_glyphs(bench, lost);
    }
    if (item.length > 0) {
        scars_add(bench->scars, (struct scar){SCAR_LINE, lost.at});
    } else {
        note_loss(bench, mistake);
    }
}

static void check_lost_line(struct bench *bench, struct ini_span line, const struct field *fields)
{
    struct game_error error;
    scars_keep(&bench->scars->keys, span_before(line, span_find(line, " =:")));
    if (!mend_line_is_sound(line, fields, &error)) {
        mend_report(bench, error);
    }
}

/* Blanks the lines from one on, up to the next header. Outside a section they may be prose. */
static void erase_from(struct bench *bench, int32_t first, const struct field *fields)
{
    bool is_section = false;
    for (int32_t number = first; bench->errors->count < FINDINGS_LIMIT; number++) {
        struct ini_span line = patch_line(&bench->patch, number);
        if (line.text == NULL) {
            return;
        }
        line.at.file = bench->file;
        const struct ini_span bare = ini_strip_comment(line);
        const bool is_header = bare.length > 0 && bare.text[0] == '[';
        if (is_header && number > first) {
            return;
        }
        is_section |= is_header;
        if (fields != NULL && bare.length > 0 && !is_header && !ini_is_comment(bare) &&
            (is_section || span_find(bare, "=") < bare.length)) {
            check_lost_line(bench, bare, fields);
        }
        patch_replace(&bench->patch, line, "");
    }
}

void mend_section(struct bench *bench, const struct mistake *mistake)
{
    const struct ini_section *section = mistake->section;
    struct scars *scars = bench->scars;
    scars->alters_play = true;
    scars->is_maimed = true;
    scars_keep(&scars->names, ini_span_of(section->name));
    scars_keep(&scars->gone, ini_span_of(section->name));
    scars_keep(&scars->keys, ini_span_of(section->name[0] == '\0' ? section->kind : ""));
    erase_from(bench, section->at.line, mistake->kind == NULL ? NULL : mistake->kind->fields);
}

void mend_syntax(struct bench *bench, const struct game_error *error)
{
    const struct ini_span line = ini_strip_comment(patch_line(&bench->patch, error->line));
    const bool is_header = line.length > 0 && line.text[0] == '[';
    if (is_header && error->column > line.at.column) {
        const bool is_closed = span_find(line, "]") < line.length;
        patch_replace(&bench->patch, patch_from_column(line, error->column), is_closed ? "" : "]");
        return;
    }
    bench->scars->alters_play = true;
    bench->scars->is_maimed = true;
    erase_from(bench, error->line, is_header ? NULL : bench->rules->sections->fields);
}
