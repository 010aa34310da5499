#include "ui/editor/model/trial.h"

#include "text/translate.h"
#include "ui/editor/model/judge.h"

/* NULL where the game has no other way to begin, or that way cannot be read. */
static struct level *staged_level(const struct work *work, const char *name,
                                  const struct buffer *text)
{
    struct game_error ignored;
    struct document copy;
    if (work->rules->drawing->stage == NULL || work->sheet.kind == NULL ||
        !document_open(&copy, NULL, buffer_text(text), text->length, &ignored)) {
        return NULL;
    }
    work->rules->drawing->stage(work_view(work), &copy);
    struct level *level = levels_from_text(work->rules, name, buffer_text(&copy.text), &ignored);
    document_free(&copy);
    return level;
}

static struct level *level_of(struct work *work, bool is_staged, struct game_error *error)
{
    const char *name = work->origin.name.length > 0 ? work->origin.name.bytes : tr("Untitled");
    struct buffer text = {0};
    judge_read_now(work);
    judge_add_text(work, &text);
    struct level *level = is_staged ? staged_level(work, name, &text) : NULL;
    if (level == NULL) {
        level = levels_from_text(work->rules, name, buffer_text(&text), error);
    }
    buffer_free(&text);
    return level;
}

struct level *trial_level(struct work *work, struct game_error *error)
{
    return level_of(work, true, error);
}

struct level *trial_whole_level(struct work *work, struct game_error *error)
{
    const struct findings *errors = &judge_appraisal(work)->errors;
    if (errors->count > 0) {
        *error = errors->items[0];
        return NULL;
    }
    return level_of(work, false, error);
}
