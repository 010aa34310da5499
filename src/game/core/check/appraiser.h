/* What a game can tell a designer about a level: the `appraiser` of its table. */
#ifndef GAME_CORE_CHECK_APPRAISER_H
#define GAME_CORE_CHECK_APPRAISER_H

#include "game/core/check/findings.h"
#include "game/rules.h"

/* A puzzle's answer, as far as the search has come. */
struct answer {
    int64_t par;                   /* the best score found; 0 for none, or if the seed decides */
    bool is_proved;                /* no play does better */
    struct game_commands solution; /* reaches par from the start */
    int64_t count;                 /* of the solutions that reach par */
    bool is_counted;               /* else there are at least that many */
    /* The lines that record it in a file, under their section's header. Empty when none does. */
    struct buffer keys;
};

struct appraisal {
    struct findings errors;   /* the level is refused */
    struct findings warnings; /* it plays, but something in it can never happen */
    bool is_puzzle;
    struct answer answer;
    bool is_done;
};

/* A level that is being looked at. */
struct subject {
    const void *level;
    const struct ini *ini; /* all its sections; `ini->file` is the designer's own file */
    bool is_brief;         /* only errors are wanted, and no answer */
};

struct game_appraiser {
    /* The kinds of grid whose rows are all of one length, and a cell that can stand in any. */
    const char *const *grids;
    const char *filler;
    bool cells_are_words; /* else each is one character */
    /* Keys that are judged against the grids, and those of them that only record an answer. */
    const char *const *judged_keys;
    const char *const *answer_keys;

    /* Does the `part`th few milliseconds of looking for what can never happen. False at the end. */
    bool (*warn)(const struct subject *subject, int32_t part, struct findings *warnings);

    /* The slow checks, which find the answer and further errors. All three may be NULL. */
    void *(*begin_study)(const struct subject *subject);
    bool (*study)(void *study, struct appraisal *appraisal); /* one slice; false at the end */
    void (*end_study)(void *study);
};

/* Whether a place is in the designer's own file. */
static inline bool subject_owns(const struct subject *subject, struct game_position at)
{
    return at.file == subject->ini->file;
}

/* Whether that file sets a key of a section, and where. Takes NULL for the section. */
bool subject_sets(const struct subject *subject, const struct ini_section *section, const char *key,
                  struct game_position *at);

/* A table's prove_level: studies a brief subject until the first error. */
bool appraiser_prove(const struct game_appraiser *appraiser, const struct subject *subject,
                     struct game_error *error);

/* Releases what it holds. */
void appraisal_free(struct appraisal *appraisal);

#endif
