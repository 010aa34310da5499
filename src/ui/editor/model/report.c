#include "ui/editor/model/report.h"

#include "text/translate.h"
#include "text/verdict.h"
#include "ui/editor/model/judge.h"

#include <string.h>

void report_finding(const struct work *work, const struct game_error *finding, bool with_line,
                    struct buffer *out)
{
    struct game_error bare = *finding;
    if (strcmp(finding->file, work->document.ini->file) == 0) {
        if (with_line && finding->line > 0) {
            buffer_format(out, tr("line %d: "), finding->line);
        }
        bare.file[0] = '\0';
        bare.line = 0;
    }
    tr_error(out, &bare);
}

/* How it plays, as far as that is known. False when nothing is. */
static bool tell_play(const struct work *work, struct buffer *out)
{
    const struct answer *answer = &judge_appraisal(work)->answer;
    if (answer->par > 0) {
        verdict_add_answer(out, answer);
    } else if (work->judge.sampling.games > 0) {
        sampling_tell(&work->judge.sampling, out);
    } else if (work->judge.stage == JUDGE_DONE) {
        buffer_add(out, tr("no mistakes"));
    } else {
        return false;
    }
    return true;
}

enum tone report_headline(const struct work *work, struct buffer *out)
{
    const struct appraisal *appraisal = judge_appraisal(work);
    if (appraisal->errors.count > 0) {
        report_finding(work, &appraisal->errors.items[0], false, out);
        return TONE_BAD;
    }
    if (appraisal->warnings.count > 0) {
        report_finding(work, &appraisal->warnings.items[0], false, out);
        const struct sampling *sampling = &work->judge.sampling;
        if (appraisal->answer.par > 0 || sampling->games > 0) {
            buffer_add(out, " · ");
            tell_play(work, out);
        }
        return TONE_WARNING;
    }
    if (!tell_play(work, out)) {
        return TONE_UNKNOWN;
    }
    const struct sampling *sampling = &work->judge.sampling;
    const bool never_wins = sampling->games > 0 && sampling->wins == 0 &&
                            work->rules->drawing->can_be_won(level_data(sampling->level));
    return never_wins ? TONE_WARNING : TONE_GOOD;
}

static void add_findings(const struct work *work, const struct findings *findings, const char *word,
                         struct buffer *out)
{
    for (size_t i = 0; i < findings->count; i++) {
        buffer_format(out, "%s ", word);
        report_finding(work, &findings->items[i], true, out);
        buffer_add_char(out, '\n');
    }
}

void report_all(const struct work *work, struct buffer *out)
{
    const struct appraisal *appraisal = judge_appraisal(work);
    add_findings(work, &appraisal->errors, tr("Mistake:"), out);
    add_findings(work, &appraisal->warnings, tr("Warning:"), out);
    if (appraisal->errors.count == 0 && tell_play(work, out)) {
        buffer_add_char(out, '\n');
    }
    const struct game_commands *solution = &appraisal->answer.solution;
    for (size_t i = 0; i < solution->count; i++) {
        char command[COMMAND_TEXT_SIZE];
        command_spell(work->rules->verbs, &solution->items[i], command);
        buffer_format(out, "%s %s%s", i == 0 ? tr("Solution:") : ",", command,
                      i + 1 == solution->count ? "\n" : "");
    }
}
