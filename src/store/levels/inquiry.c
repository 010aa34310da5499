#include "store/levels/inquiry.h"

#include "game/core/check/mender.h"
#include "game/core/level_text.h"
#include "game/format/ini_pair.h"
#include "game/memory.h"
#include "store/levels/levels.h"

#include <stdlib.h>

/* One stage's slice. False when the stage is over. */
typedef bool stage(struct inquiry *inquiry);

struct inquiry {
    const struct game_rules *rules;
    struct game_source source;
    struct appraisal appraisal;
    bool is_content;
    size_t stage;
    struct mender *mender; /* NULL until the first error */
    struct level *level;
    struct subject subject;
    int32_t part;
    void *study;
};

struct inquiry *inquiry_begin(const struct game_rules *rules, const struct game_source *source)
{
    struct inquiry *inquiry = memory_allocate(1, sizeof *inquiry);
    inquiry->rules = rules;
    inquiry->source =
        (struct game_source){memory_copy_text(source->file == NULL ? "" : source->file),
                             memory_copy(source->bytes, source->size, 1), source->size};
    return inquiry;
}

void inquiry_take_as_content(struct inquiry *inquiry)
{
    inquiry->is_content = true;
}

static bool mend(struct inquiry *inquiry, const struct game_error *error)
{
    if (inquiry->mender == NULL && inquiry->rules->appraiser != NULL) {
        inquiry->mender = mender_begin(inquiry->rules, &inquiry->source);
    }
    if (inquiry->mender == NULL) {
        findings_add(&inquiry->appraisal.errors, error);
        return false;
    }
    return mender_mend(inquiry->mender, error, &inquiry->appraisal.errors);
}

static bool read_level(struct inquiry *inquiry)
{
    struct game_error error;
    const struct game_source source =
        inquiry->mender == NULL ? inquiry->source : mender_source(inquiry->mender);
    inquiry->level = inquiry->is_content ? levels_parse_content(inquiry->rules, &source, &error)
                                         : levels_parse(inquiry->rules, "", &source, &error);
    if (inquiry->level == NULL) {
        return mend(inquiry, &error);
    }
    inquiry->subject = (struct subject){level_data(inquiry->level), level_text(inquiry->level)};
    inquiry->appraisal.is_puzzle = level_info(inquiry->level)->has_goal;
    return false;
}

static bool warn(struct inquiry *inquiry)
{
    const struct game_appraiser *appraiser = inquiry->rules->appraiser;
    struct findings *warnings = &inquiry->appraisal.warnings;
    if (inquiry->level == NULL || appraiser == NULL || inquiry->is_content) {
        return false;
    }
    if (inquiry->mender == NULL) {
        return appraiser->warn(&inquiry->subject, inquiry->part++, warnings);
    }
    struct findings found = {0};
    const bool goes_on = appraiser->warn(&inquiry->subject, inquiry->part++, &found);
    for (size_t i = 0; i < found.count; i++) {
        mender_pass_on(inquiry->mender, &found.items[i], warnings);
    }
    findings_free(&found);
    return goes_on;
}

static bool study(struct inquiry *inquiry)
{
    const struct game_appraiser *appraiser = inquiry->rules->appraiser;
    if (inquiry->level == NULL || appraiser == NULL || appraiser->study == NULL ||
        (inquiry->mender != NULL && !mender_is_faithful(inquiry->mender))) {
        return false;
    }
    if (inquiry->study == NULL) {
        inquiry->study = appraiser->begin_study(&inquiry->subject);
        return true;
    }
    return appraiser->study(inquiry->study, &inquiry->appraisal);
}

bool inquiry_step(struct inquiry *inquiry)
{
    static stage *const stages[] = {read_level, warn, study};
    if (!inquiry->appraisal.is_done && !stages[inquiry->stage](inquiry)) {
        inquiry->appraisal.is_done = ++inquiry->stage == COUNT_OF(stages);
    }
    return !inquiry->appraisal.is_done;
}

const struct appraisal *inquiry_appraisal(const struct inquiry *inquiry)
{
    return &inquiry->appraisal;
}

static bool copy_pair(struct document *document, const char *kind, struct ini_pair pair,
                      struct game_error *error)
{
    struct buffer key = {0};
    buffer_add_bytes(&key, pair.key.text, pair.key.length);
    const bool ok = document_set(document, kind, "", key.bytes, pair.value.text, error);
    buffer_free(&key);
    return ok;
}

bool inquiry_record(const struct inquiry *inquiry, struct document *document,
                    struct game_error *error)
{
    const struct buffer *keys = &inquiry->appraisal.answer.keys;
    if (keys->length == 0) {
        return true;
    }
    struct ini *ini = ini_parse(NULL, keys->bytes, keys->length, error);
    bool ok = ini != NULL;
    struct ini_pair pair;
    for (size_t next = 0; ok && ini_next_pair(ini->sections, &next, &pair);) {
        ok = copy_pair(document, ini->sections->kind, pair, error);
    }
    ini_free(ini);
    return ok;
}

void inquiry_end(struct inquiry *inquiry)
{
    if (inquiry == NULL) {
        return;
    }
    if (inquiry->study != NULL) {
        inquiry->rules->appraiser->end_study(inquiry->study);
    }
    level_release(inquiry->level);
    mender_end(inquiry->mender);
    appraisal_free(&inquiry->appraisal);
    free((void *)inquiry->source.file);
    free((void *)inquiry->source.bytes);
    free(inquiry);
}
