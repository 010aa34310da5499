/*
 * Solves a detour puzzle. A par that claims a proof has to stand against the exhaustive search, and
 * any other against the random one. What only a count finds beyond that is just a warning.
 */
#include "game/units/check/appraiser.h"

#include "game/memory.h"
#include "game/units/check/warnings.h"
#include "game/units/lab/life.h"
#include "game/units/level/keys.h"
#include "game/units/level/puzzle_text.h"
#include "game/units/puzzle/solver.h"

#include <stdlib.h>

enum { SLICE_EFFORT = 60000, COUNTING_EFFORT = 30000000 };

enum phase {
    PHASE_GLANCE, /* a short count, which settles most small puzzles */
    PHASE_SEARCH,
    PHASE_COUNT,
    PHASE_PROOF,
};

struct study {
    struct subject subject;
    const struct course *course;
    const struct ini_section *keys;
    struct solver *solver; /* NULL when there is nothing to solve */
    enum phase phase;
    struct placing best;
};

static void begin_phase(struct study *study, enum phase phase)
{
    static const int64_t efforts[] = {COURSE_EFFORT_QUICK, COURSE_EFFORT_THOROUGH, COUNTING_EFFORT,
                                      COURSE_EFFORT_PROOF};
    const enum solver_way way = study->subject.is_brief ? SOLVER_EXHAUSTIVE : SOLVER_COUNTING;
    const bool is_search = phase == PHASE_SEARCH;
    solver_end(study->solver);
    study->phase = phase;
    study->solver = solver_begin(study->course, is_search ? SOLVER_RANDOM : way, efforts[phase],
                                 is_search ? &(struct placing){0} : &study->best);
}

static void *begin_study(const struct subject *subject)
{
    const struct course *course = &((const struct units_level *)subject->level)->puzzle.course;
    struct study *study = memory_allocate(1, sizeof *study);
    *study = (struct study){*subject, course, ini_find(subject->ini, "puzzle", ""),
                            .best = course->solution};
    if (course->field.cells != NULL) {
        begin_phase(study, course->proved ? PHASE_PROOF : PHASE_GLANCE);
    }
    return study;
}

/* A game ends at par, so a solution with a cube to spare could not be played to its end. */
static struct placing without_spares(const struct course *course, struct placing placing)
{
    for (int32_t i = placing.count; i-- > 0;) {
        struct placing fewer = placing;
        fewer.cubes[i] = fewer.cubes[--fewer.count];
        placing = course_measure(course, &fewer) == placing.length ? fewer : placing;
    }
    return placing;
}

static void publish(struct study *study, struct answer *answer)
{
    const struct solver_result *result = solver_result(study->solver);
    if (result->best.length > study->best.length) {
        study->best = result->best;
    }
    if (study->best.length > answer->par) {
        study->best = without_spares(study->course, study->best);
    }
    answer->par = study->best.count > 0 ? study->best.length : 0;
    answer->is_proved = result->is_exhausted;
    answer->is_counted = result->is_exhausted;
    answer->count = result->count > 0 ? result->count : 1;
    answer->solution.count = 0;
    for (int32_t i = 0; i < study->best.count; i++) {
        const struct point cube = study->best.cubes[i];
        commands_add(&answer->solution,
                     (struct game_command){UNITS_VERB_CUBE, 2, {cube.x, cube.y}});
    }
    buffer_clear(&answer->keys);
    if (answer->par > 0) {
        ini_write_section(&answer->keys, "puzzle", "");
        puzzle_text_write_answer(study->best.length, answer->is_proved, &study->best,
                                 &answer->keys);
    }
}

static void note_beaten(const struct study *study, struct findings *findings)
{
    struct buffer cubes = {0};
    puzzle_text_spell_cubes(&study->best, &cubes);
    FINDINGS_NOTE(findings, ini_locate(study->keys, "par"),
                  "par is too low: the walk is %d with cubes at %s", study->best.length,
                  buffer_text(&cubes));
    buffer_free(&cubes);
}

static bool states_par(const struct study *study)
{
    struct game_position at;
    return subject_sets(&study->subject, study->keys, "par", &at) ||
           subject_sets(&study->subject, study->keys, "solution", &at);
}

/* After the search that par has to stand against. */
static void judge(const struct study *study, struct appraisal *appraisal)
{
    const struct course *course = study->course;
    const int32_t found = solver_result(study->solver)->best.length;
    if (found > course->par) {
        if (states_par(study)) {
            note_beaten(study, &appraisal->errors);
        }
    } else if (found < course->par && course->solution.count == 0) {
        FINDINGS_NOTE(&appraisal->errors, ini_locate(study->keys, "par"),
                      "the solver reaches only %d; lower par, or give a solution", found);
    } else if (course->proved && !solver_result(study->solver)->is_exhausted) {
        FINDINGS_NOTE(&appraisal->errors, ini_locate(study->keys, "proved"),
                      "there are too many placings to prove this par");
    }
}

static bool go_on(void *data, struct appraisal *appraisal)
{
    struct study *study = data;
    if (study->solver == NULL) {
        struct game_error error;
        if (!lab_prove(study->subject.level, study->subject.ini, &error)) {
            findings_add(&appraisal->errors, &error);
        }
        return false;
    }
    const bool goes_on = solver_go_on(study->solver, SLICE_EFFORT);
    publish(study, &appraisal->answer);
    if (goes_on) {
        return true;
    }
    const bool is_settled = appraisal->answer.is_proved && study->best.length <= study->course->par;
    if (study->phase == PHASE_GLANCE && !is_settled) {
        begin_phase(study, PHASE_SEARCH);
        return true;
    }
    if (study->phase != PHASE_COUNT) {
        judge(study, appraisal);
    }
    if (study->phase == PHASE_SEARCH && !study->subject.is_brief) {
        begin_phase(study, PHASE_COUNT);
        return true;
    }
    if (appraisal->errors.count == 0 && study->best.length > study->course->par &&
        states_par(study)) {
        note_beaten(study, &appraisal->warnings);
    }
    return false;
}

static void end_study(void *data)
{
    struct study *study = data;
    solver_end(study->solver);
    free(study);
}

static const char *const grids[] = {"board", "course", NULL};
const struct game_appraiser units_appraiser = {
    .grids = grids,
    .filler = ".",
    .judged_keys = units_answer_keys,
    .answer_keys = units_answer_keys,
    .warn = units_warn,
    .begin_study = begin_study,
    .study = go_on,
    .end_study = end_study,
};

bool units_prove(const void *level, const struct ini *ini, struct game_error *error)
{
    return appraiser_prove(&units_appraiser, &(struct subject){level, ini, .is_brief = true},
                           error);
}
