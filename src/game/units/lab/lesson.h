/* A lesson: a lab with a few of its tools, and aims that its figures must meet. */
#ifndef GAME_UNITS_LAB_LESSON_H
#define GAME_UNITS_LAB_LESSON_H

#include "game/units.h"
#include "game/units/lab/setup.h"

enum {
    LESSON_AIM_LIMIT = 3,
    LESSON_SOLUTION_LIMIT = 200, /* commands: each begins every search again */
    LESSON_TEXT_SIZE = 800,
    LESSON_SIDE_LIMIT = 64, /* so that its searches can be finished after every command */
};

/* The bits of `tools`. The last three work on the last pane only. */
enum lesson_tool {
    LESSON_CUBE,
    LESSON_MUD,
    LESSON_WATER,
    LESSON_START,
    LESSON_GOAL,
    LESSON_DIAGONALS,
    LESSON_METHOD,
    LESSON_HEURISTIC,
    LESSON_WEIGHT,
    LESSON_TOOL_COUNT,
};

enum measure { MEASURE_COST, MEASURE_VISITED, MEASURE_CHANGES, MEASURE_NUMBER };
enum relation { RELATION_LESS, RELATION_AT_MOST, RELATION_EQUAL, RELATION_AT_LEAST, RELATION_MORE };

struct term {
    enum measure measure;
    int32_t number; /* a pane, from 1, or the number itself */
};

/* `visited 2 > 50% visited 1` */
struct aim {
    struct term left;
    enum relation relation;
    int32_t percent;
    struct term right;
};

struct lesson {
    char task[LESSON_TEXT_SIZE];
    char hint[LESSON_TEXT_SIZE];
    char moral[LESSON_TEXT_SIZE];
    uint32_t tools;
    struct ini_span aims_text;
    struct ini_span solution;
    struct aim aims[LESSON_AIM_LIMIT];
    int32_t aim_count;
};

extern const struct field lesson_fields[];

/* The verb of each tool. */
extern const enum units_verb lesson_tool_verbs[LESSON_TOOL_COUNT];

/* These end with NULL. */
extern const char *const lesson_tool_names[];
extern const char *const lesson_measure_names[];
extern const char *const lesson_relation_names[];

/* Reads a [lesson] for a lab of so many panes. */
bool lesson_read(struct lesson *lesson, const struct ini_section *section, int32_t pane_count,
                 struct game_error *error);

/* Folds what affects play into a running hash. */
uint64_t lesson_mix(uint64_t hash, const struct lesson *lesson);

#endif
