/* Solves a puzzle, or makes sure that a fresh one can be made. */
#include "game/cards/check/appraiser.h"

#include "game/cards/bots/solver.h"
#include "game/cards/check/warnings.h"
#include "game/cards/play/fresh.h"
#include "game/cards/play/step.h"
#include "game/memory.h"

#include <stdlib.h>

/* A move takes longer the more cards there are, so a slice is so many moves times cards. */
enum { FRESH_TRIALS = 8, SLICE_CARDS = 40000 };

struct study {
    const struct cards_level *level;
    const struct ini *ini;
    const struct ini_section *keys;
    bool is_brief;
    int32_t slice; /* in moves */
    struct game start;
    struct search *search;
    struct fresh fresh;
    uint32_t trials; /* of fresh puzzles, begun */
};

static void begin_trial(struct study *study)
{
    cards_prepare(&study->start, study->level, NULL);
    study->start.deal = random_stream(study->trials++, 0);
    cards_fresh_begin(&study->fresh, &study->start);
}

static void *begin_study(const struct subject *subject)
{
    struct study *study = memory_allocate(1, sizeof *study);
    const struct cards_level *level = subject->level;
    study->level = level;
    study->ini = subject->ini;
    study->is_brief = subject->is_brief;
    study->keys = ini_find(subject->ini, "cards", "");
    study->slice = SLICE_CARDS / (level->width * level->height);
    if (level->is_fresh) {
        begin_trial(study);
        return study;
    }
    cards_start(&study->start, level, 0, NULL);
    if (level->is_puzzle) {
        study->search = cards_search_begin(&study->start, SOLVER_THOROUGH);
    }
    return study;
}

static bool try_fresh(struct study *study, struct findings *errors)
{
    if (cards_fresh_go_on(&study->fresh, study->slice)) {
        return true;
    }
    if (study->fresh.wins != 1) {
        FINDINGS_NOTE(errors, ini_locate(study->keys, "fresh"),
                      "these cards too seldom make a puzzle with one solution of this par");
        return false;
    }
    begin_trial(study);
    return study->trials <= FRESH_TRIALS;
}

static void take_solution(const struct study *study, const struct tally *tally,
                          struct appraisal *appraisal)
{
    struct answer *answer = &appraisal->answer;
    answer->par = tally->length;
    answer->is_proved = true;
    for (int32_t i = 0; i < tally->length; i++) {
        commands_add(&answer->solution,
                     (struct game_command){CARDS_MOVE, 1, {(int32_t)tally->moves[i]}});
    }
    buffer_format(&answer->keys, "[cards]\npar = %d\n", tally->length);
    if (study->level->par != 0 && study->level->par != tally->length) {
        FINDINGS_NOTE(&appraisal->errors, ini_locate(study->keys, "par"),
                      "par is %d, but the shortest solution is %d", study->level->par,
                      tally->length);
    }
}

static bool solve(struct study *study, struct appraisal *appraisal)
{
    const bool goes_on = cards_search_go_on(study->search, study->slice);
    const struct tally *tally = cards_search_tally(study->search);
    const struct game_position goal = ini_locate(study->keys, "goal");
    if (tally->verdict == VERDICT_SOLVED) {
        if (appraisal->answer.par == 0) {
            take_solution(study, tally, appraisal);
        }
        appraisal->answer.count = tally->count;
        appraisal->answer.is_counted = tally->is_counted;
    } else if (tally->verdict == VERDICT_TOO_LARGE) {
        FINDINGS_NOTE(&appraisal->errors, goal,
                      "no solution within the limit of %d positions and %d moves: set a "
                      "move_limit or shrink the board",
                      SOLVER_THOROUGH, SOLVER_LENGTH_LIMIT);
    } else if (!goes_on) {
        FINDINGS_NOTE(&appraisal->errors, goal,
                      "this puzzle is unsolvable: no way of playing reaches the goal");
    }
    return goes_on && !(study->is_brief && tally->verdict == VERDICT_SOLVED);
}

static bool go_on(void *data, struct appraisal *appraisal)
{
    struct study *study = data;
    if (study->level->is_fresh) {
        return try_fresh(study, &appraisal->errors);
    }
    if (study->start.outcome == CARDS_STUCK) {
        const struct ini_section *board = ini_find(study->ini, "board", "");
        FINDINGS_NOTE(&appraisal->errors, ini_locate(board != NULL ? board : study->keys, ""),
                      "the player has no move to make");
        return false;
    }
    return study->search != NULL && solve(study, appraisal);
}

static void end_study(void *data)
{
    struct study *study = data;
    cards_search_end(study->search);
    free(study);
}

static const char *const grids[] = {"board", NULL};
static const char *const judged_keys[] = {"goal", "fresh", NULL};
static const char *const answer_keys[] = {"par", NULL};

const struct game_appraiser cards_appraiser = {
    .grids = grids,
    .filler = ".",
    .cells_are_words = true,
    .judged_keys = judged_keys,
    .answer_keys = answer_keys,
    .warn = cards_warn,
    .begin_study = begin_study,
    .study = go_on,
    .end_study = end_study,
};

bool cards_prove(const void *level, const struct ini *ini, struct game_error *error)
{
    return appraiser_prove(&cards_appraiser, &(struct subject){level, ini, .is_brief = true},
                           error);
}
