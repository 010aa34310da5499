#include "game/core/check/mender.h"

#include "game/core/check/rows.h"
#include "game/core/overlay.h"
#include "game/format/field_private.h"
#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

/* Each round reads the whole file again, so rounds are paid for, in the time that a byte takes. */
enum { BUDGET = 64 * 1024 * 1024, ROUND_COST = 256 * 1024, SECTION_COST = 256, LINE_COST = 48 };

struct mender {
    const struct game_rules *rules;
    const char *file;
    struct buffer text;
    struct scars scars;
    size_t spent;
};

struct mender *mender_begin(const struct game_rules *rules, const struct game_source *source)
{
    struct game_error ignored;
    struct mender *mender = memory_allocate(1, sizeof *mender);
    *mender = (struct mender){rules, source->file};
    if (!ini_decode(source->file, source->bytes, source->size, &mender->text, &ignored)) {
        mender_end(mender);
        return NULL;
    }
    return mender;
}

struct game_source mender_source(const struct mender *mender)
{
    return (struct game_source){mender->file, mender->text.bytes, mender->text.length};
}

/* A piece of the file goes into a cause as "%.*s". */
static const char *find_quote(const struct game_error *error)
{
    size_t argument = 0;
    for (const char *p = strchr(error->format, '%'); p != NULL && argument < GAME_ERROR_ARGUMENTS;
         p = strchr(p + 2, '%')) {
        if (p[1] == '.') {
            return error->arguments[argument];
        }
        argument += p[1] != '%';
    }
    return NULL;
}

/* False when it is on no header and no line of a section. */
static bool locate(const struct bench *bench, struct mistake *mistake)
{
    const int32_t number = mistake->error->line;
    for (size_t i = 0; i < bench->ini->section_count && bench->ini->sections[i].at.line <= number;
         i++) {
        mistake->section = &bench->ini->sections[i];
    }
    const struct ini_section *section = mistake->section;
    if (section == NULL) {
        return false;
    }
    mistake->kind = overlay_kind(bench->rules->sections, section->kind);
    for (size_t i = 0; i < section->line_count; i++) {
        mistake->line = section->lines[i].at.line == number ? &section->lines[i] : mistake->line;
    }
    struct game_error ignored;
    struct ini_pair pair;
    if (mistake->line != NULL && mistake->kind != NULL && mistake->kind->fields != NULL &&
        ini_split_pair(*mistake->line, &pair, &ignored)) {
        mistake->field = field_find(mistake->kind->fields, pair.key, &ignored);
    }
    return mistake->line != NULL || section->at.line == number;
}

static bool is_own(const struct bench *bench, const struct mistake *mistake)
{
    struct game_error ignored;
    const struct field *fields = mistake->kind == NULL ? NULL : mistake->kind->fields;
    if (mistake->line != NULL && fields != NULL &&
        !mend_line_is_sound(*mistake->line, fields, &ignored)) {
        return true;
    }
    const bool is_judged = mistake->field != NULL &&
                           mend_lists(bench->rules->appraiser->judged_keys, mistake->field->key);
    return !(is_judged && bench->scars->alters_play) && !scars_explain(bench->scars, mistake);
}

/* Such an error stands at the top of the file, whatever is there. */
static bool lacks_main_section(const struct bench *bench, const struct game_error *error)
{
    const char *kind = bench->rules->sections->kind;
    return strcmp(error->arguments[0], kind) == 0 && error->line == 1 &&
           bench->ini->section_count > 0 && ini_find(bench->ini, kind, "") == NULL;
}

/* An error in another file cannot be mended here. The lines can still be checked one by one. */
static void give_up(struct bench *bench)
{
    struct game_error error;
    for (size_t i = 0; i < bench->ini->section_count; i++) {
        const struct ini_section *section = &bench->ini->sections[i];
        const struct game_section *kind = overlay_kind(bench->rules->sections, section->kind);
        const size_t count = kind == NULL || kind->fields == NULL ? 0 : section->line_count;
        for (size_t k = 0; k < count && !bench->errors->is_cut; k++) {
            if (!ini_is_comment(section->lines[k]) &&
                !mend_line_is_sound(section->lines[k], kind->fields, &error)) {
                mend_report(bench, error);
            }
        }
    }
    bench->errors->is_cut |= bench->scars->is_maimed;
}

static bool mend_meaning(struct bench *bench, const struct game_error *error)
{
    struct mistake mistake = {error, bench->ini, .quote = find_quote(error)};
    const bool is_placed = strcmp(error->file, bench->file) == 0 && locate(bench, &mistake);
    const bool lacks_main = lacks_main_section(bench, error);
    if (!is_placed || lacks_main) {
        if (!bench->scars->is_maimed) {
            mend_report(bench, *error);
        }
        if (lacks_main) {
            patch_add_section(&bench->patch, bench->rules->sections->kind);
        } else {
            give_up(bench);
        }
        return lacks_main;
    }
    if (rows_mend_length(bench, &mistake)) {
        return true;
    }
    if (is_own(bench, &mistake)) {
        mend_report(bench, *error);
    }
    if (mend_spelling(bench, &mistake)) {
        return true;
    }
    if (mistake.line == NULL) {
        mend_section(bench, &mistake);
    } else if (mistake.kind != NULL && mistake.kind->fields == NULL) {
        rows_mend(bench, &mistake);
    } else {
        mend_pair(bench, &mistake);
    }
    return true;
}

/*
 * Past a limit on sections or on what rows hold, each further one would be the same error. Such
 * errors have no fault of their own, so tests/check/test_mistakes.c holds each to this wording.
 */
static bool is_crowded(const struct bench *bench, const struct game_error *error)
{
    struct mistake mistake = {error};
    const bool is_of_one_key = bench->ini != NULL && strcmp(error->file, bench->file) == 0 &&
                               locate(bench, &mistake) && mistake.field != NULL;
    return !is_of_one_key && strncmp(error->format, "more ", strlen("more ")) == 0 &&
           strstr(error->format, "than the limit") != NULL;
}

/* Takes NULL. */
static size_t cost_of(const struct ini *ini)
{
    size_t cost = 0;
    for (size_t i = 0; ini != NULL && i < ini->section_count; i++) {
        cost += SECTION_COST + ini->sections[i].line_count * LINE_COST;
    }
    return cost;
}

bool mender_mend(struct mender *mender, const struct game_error *error, struct findings *errors)
{
    struct game_error syntax;
    struct ini *ini = ini_parse(mender->file, mender->text.bytes, mender->text.length, &syntax);
    struct bench bench = {mender->rules,  mender->file, ini, patch_begin(&mender->text),
                          &mender->scars, errors};
    bool goes_on = !is_crowded(&bench, error);
    if (ini == NULL || !goes_on) {
        mend_report(&bench, *error);
    }
    if (ini == NULL) {
        mend_syntax(&bench, &syntax);
    } else if (goes_on) {
        goes_on = mend_meaning(&bench, error);
    }
    patch_end(&bench.patch);
    mender->spent += ROUND_COST + mender->text.length + cost_of(ini);
    ini_free(ini);
    errors->is_cut |= goes_on && (mender->spent > BUDGET || errors->count == FINDINGS_LIMIT);
    return goes_on && !errors->is_cut;
}

bool mender_is_faithful(const struct mender *mender)
{
    return !mender->scars.alters_play;
}

void mender_pass_on(const struct mender *mender, const struct game_error *finding,
                    struct findings *findings)
{
    if (!mender->scars.alters_play || !scars_explain_warning(&mender->scars, finding)) {
        struct game_error restored = *finding;
        scars_restore_column(&mender->scars, &restored);
        findings_add(findings, &restored);
    }
}

void mender_end(struct mender *mender)
{
    if (mender != NULL) {
        buffer_free(&mender->text);
        scars_free(&mender->scars);
        free(mender);
    }
}
