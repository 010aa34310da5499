#include "ui/editor/model/saving.h"

#include "game/core/fingerprint.h"
#include "ui/editor/model/judge.h"

static void copy_text(struct buffer *to, const struct buffer *from)
{
    buffer_clear(to);
    buffer_add_bytes(to, buffer_text(from), from->length);
}

bool saving_begin(struct work *work, const char *name, struct game_error *error)
{
    struct origin *target = &work->target;
    if (work->saving != SAVE_NONE && saving_finish(work, error) == SAVING_FAILED) {
        return false;
    }
    if (name == NULL && saving_needs_name(work)) {
        return game_fail(error, (struct game_position){0},
                         "this level has no file yet; give it a name");
    }
    if (name == NULL) {
        copy_text(&target->id, &work->origin.id);
        copy_text(&target->name, &work->origin.name);
        copy_text(&target->path, &work->origin.path);
        copy_text(&target->bytes, &work->origin.bytes);
    } else if (!origin_of_user(work->store, work->rules, name, target, error)) {
        return false;
    }
    work->saving = SAVE_RATING;
    return true;
}

static enum saving_news give_up(struct work *work)
{
    origin_free(&work->target);
    buffer_free(&work->outgoing);
    work->saving = SAVE_NONE;
    return SAVING_FAILED;
}

static bool start_writing(struct work *work, struct game_error *error)
{
    if (!judge_record(work, error)) {
        return false;
    }
    struct buffer bytes = {0};
    document_write(&work->document, &bytes);
    drafts_save(work->drafts, &work->target, &bytes);
    buffer_free(&work->target.bytes);
    work->target.bytes = bytes;
    copy_text(&work->outgoing, &work->document.text);
    work->saving = SAVE_WRITING;
    return true;
}

/* Edits that were made in the meantime are the new origin's draft. */
static void adopt_target(struct work *work)
{
    drafts_keep(work->drafts, buffer_text(&work->origin.id), work->basis, NULL);
    origin_free(&work->origin);
    buffer_free(&work->saved);
    work->origin = work->target;
    work->saved = work->outgoing;
    work->basis = fingerprint_text(0, buffer_text(&work->saved));
    work->target = (struct origin){0};
    work->outgoing = (struct buffer){0};
    work->saving = SAVE_NONE;
    work_keep_draft(work);
}

static enum saving_news go_on(struct work *work, bool waits, struct game_error *error)
{
    const bool is_rated = waits || judge_has_par(work);
    if (work->saving == SAVE_RATING && is_rated && !start_writing(work, error)) {
        return give_up(work);
    }
    const enum drafts_news news = drafts_ask(work->drafts, waits, error);
    if (news == DRAFTS_NOT_SAVED) {
        return give_up(work);
    }
    if (news == DRAFTS_WRITTEN && work->saving == SAVE_WRITING) {
        adopt_target(work);
        return SAVING_DONE;
    }
    return news == DRAFTS_BUSY || work->saving != SAVE_NONE ? SAVING_BUSY : SAVING_IDLE;
}

enum saving_news saving_step(struct work *work, struct game_error *error)
{
    return go_on(work, false, error);
}

enum saving_news saving_finish(struct work *work, struct game_error *error)
{
    return go_on(work, true, error);
}
