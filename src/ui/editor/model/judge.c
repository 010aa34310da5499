#include "ui/editor/model/judge.h"

typedef void key_editor(struct document *document, const char *kind, const char *name,
                        const char *key);

/* Has the keys that record an answer edited, and returns how many the file has. */
static int32_t edit_answer_keys(const struct game_rules *rules, struct document *document,
                                key_editor *edit)
{
    const struct game_drawing *drawing = rules->drawing;
    if (drawing->answer_section == NULL ||
        (drawing->wishes_par != NULL && drawing->wishes_par(document->ini))) {
        return 0;
    }
    int32_t count = 0;
    for (const char *const *key = rules->appraiser->answer_keys; *key != NULL; key++) {
        struct ini_span value;
        count += document_get(document, drawing->answer_section, "", *key, &value);
        if (edit != NULL) {
            edit(document, drawing->answer_section, "", *key);
        }
    }
    return count;
}

bool judge_trusts_par(struct work *work)
{
    return work->is_rated && edit_answer_keys(work->rules, &work->document, NULL) > 0;
}

bool judge_has_par(struct work *work)
{
    return work->judge.stage > JUDGE_INQUIRING || judge_trusts_par(work);
}

void judge_add_text(struct work *work, struct buffer *out)
{
    const struct buffer *text = &work->document.text;
    const bool has_answer = judge_appraisal(work)->answer.keys.length > 0;
    struct game_error ignored;
    struct document copy;
    if (judge_trusts_par(work) ||
        (!has_answer && edit_answer_keys(work->rules, &work->document, NULL) == 0) ||
        !document_open(&copy, NULL, buffer_text(text), text->length, &ignored)) {
        buffer_add(out, buffer_text(text));
        return;
    }
    if (has_answer) {
        edit_answer_keys(work->rules, &copy, document_remove);
        inquiry_record(work->judge.inquiry, &copy, &ignored);
    } else {
        /* The lines keep their numbers, so that a finding points at the right one. */
        edit_answer_keys(work->rules, &copy, document_mute);
    }
    buffer_add(out, buffer_text(&copy.text));
    document_free(&copy);
}

bool judge_record(struct work *work, struct game_error *error)
{
    if (judge_trusts_par(work)) {
        return true;
    }
    struct buffer before = work_begin_edit(work);
    bool ok = true;
    if (judge_appraisal(work)->answer.keys.length > 0) {
        ok = inquiry_record(work->judge.inquiry, &work->document, error);
    } else {
        edit_answer_keys(work->rules, &work->document, document_remove);
    }
    /* The verdict holds as it is, unless it points at lines that may have moved. */
    const struct appraisal *appraisal = judge_appraisal(work);
    const bool holds = appraisal->errors.count + appraisal->warnings.count == 0;
    const struct judge judge = work->judge;
    if (holds) {
        work->judge = (struct judge){0};
    }
    work->is_rated = work_end_edit(work, &before, ok, false);
    if (holds) {
        work->judge = judge;
    }
    return ok;
}

void judge_restart(struct work *work)
{
    struct judge *judge = &work->judge;
    sampling_end(&judge->sampling);
    inquiry_end(judge->inquiry);
    buffer_free(&judge->text);
    *judge = (struct judge){0};
}

const struct appraisal *judge_appraisal(const struct work *work)
{
    static const struct appraisal none = {0};
    return work->judge.inquiry != NULL ? inquiry_appraisal(work->judge.inquiry) : &none;
}

/* The mistake may be in the par that the file came with, so the text is judged again without. */
static bool distrusts_par(struct work *work)
{
    if (!judge_trusts_par(work)) {
        return false;
    }
    work->is_rated = false;
    judge_restart(work);
    return true;
}

static void inquire(struct work *work)
{
    struct judge *judge = &work->judge;
    if (inquiry_step(judge->inquiry)) {
        return;
    }
    const struct appraisal *appraisal = inquiry_appraisal(judge->inquiry);
    if (appraisal->errors.count > 0 && distrusts_par(work)) {
        return;
    }
    if (judge->is_readable && appraisal->errors.count == 0 && !appraisal->is_puzzle) {
        judge->sampling = sampling_begin(work->level);
    }
    judge->stage = JUDGE_SAMPLING;
}

static void read_text(struct work *work)
{
    struct judge *judge = &work->judge;
    work_read_level(work);
    if (judge->is_readable || !distrusts_par(work)) {
        judge->inquiry = inquiry_begin(work->rules, &(struct game_source){work->document.ini->file,
                                                                          buffer_text(&judge->text),
                                                                          judge->text.length});
        judge->stage = JUDGE_INQUIRING;
    }
}

bool judge_step(struct work *work)
{
    struct judge *judge = &work->judge;
    if (judge->stage == JUDGE_COPYING) {
        judge_add_text(work, &judge->text);
        judge->stage = JUDGE_READING;
    } else if (judge->stage == JUDGE_READING) {
        read_text(work);
    } else if (judge->stage == JUDGE_INQUIRING) {
        inquire(work);
    } else if (!sampling_step(&judge->sampling)) {
        judge->stage = JUDGE_DONE;
    }
    return judge->stage != JUDGE_DONE;
}

void judge_read_now(struct work *work)
{
    while (work->judge.stage < JUDGE_INQUIRING) {
        judge_step(work);
    }
}
