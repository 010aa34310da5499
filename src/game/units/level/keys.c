#include "game/units/level/keys.h"

#include "game/units/lab/lesson.h"

enum {
    CELL_LIMIT = UNITS_SIDE_LIMIT * UNITS_SIDE_LIMIT,
    CORRIDOR_LIMIT = 64,
    GENERATED_SIDE_LEAST = 5,
    PAR_LIMIT = UNITS_STOP_LIMIT * COURSE_SIDE_LIMIT * COURSE_SIDE_LIMIT * UNITS_PRICE_LIMIT,
};

/* With a [board], the default of `units` is 0 instead. */
const struct units_level units_level_defaults = {
    .label.order = 100,
    .side = {5, 10},
    .corridor = 1,
    .loops = 10 * CHANCE_PERCENT,
    .rock = 44 * CHANCE_PERCENT,
    .units = {1, 5},
    .prices = {.mud = 3, .water = 5},
    .puzzle.course.cube_limit = 3,
    .puzzle.recipe = {.width = 11, .height = 7, .checkpoints = 2, .walls = 20 * CHANCE_PERCENT},
};

const char *const units_terrain_names[] = {"empty", "maze", "cave", NULL};

static const char *const goal_names[] = {"any", "own", NULL};

#define KEY(type, member) FIELD(type, struct units_level, member)

const struct field units_level_fields[] = {
    LABEL_FIELDS(struct units_level),
    {"side", KEY(FIELD_SPAN, side_text)},
    {"width", KEY(FIELD_NUMBER, width), 1, UNITS_SIDE_LIMIT},
    {"height", KEY(FIELD_NUMBER, height), 1, UNITS_SIDE_LIMIT},
    {"terrain", KEY(FIELD_CHOICE, terrain), .choices = units_terrain_names},
    {"corridor", KEY(FIELD_NUMBER, corridor), 1, CORRIDOR_LIMIT},
    {"loops", KEY(FIELD_CHANCE, loops)},
    {"rock", KEY(FIELD_CHANCE, rock)},
    {"units", KEY(FIELD_SPAN, units_text)},
    {"marks", KEY(FIELD_NUMBER, marks), 0, CELL_LIMIT},
    {"gather", KEY(FIELD_BOOL, gather)},
    {"solid", KEY(FIELD_BOOL, solid)},
    {"goals", KEY(FIELD_CHOICE, goals), .choices = goal_names},
    {"mud", KEY(FIELD_NUMBER, prices.mud), 1, UNITS_PRICE_LIMIT},
    {"water", KEY(FIELD_NUMBER, prices.water), 1, UNITS_PRICE_LIMIT},
    {0},
};

#define PUZZLE(type, member) FIELD(type, struct puzzle_text, member)

const struct field units_puzzle_fields[] = {
    {"cubes", PUZZLE(FIELD_NUMBER, course.cube_limit), 1, COURSE_CUBE_LIMIT},
    {"par", PUZZLE(FIELD_NUMBER, course.par), 1, PAR_LIMIT},
    {"proved", PUZZLE(FIELD_BOOL, course.proved), .cosmetic = true},
    {"solution", PUZZLE(FIELD_SPAN, solution), .cosmetic = true},
    {"hint", PUZZLE(FIELD_TEXT, hint), .cosmetic = true},
    {"width", PUZZLE(FIELD_NUMBER, recipe.width), GENERATED_SIDE_LEAST, COURSE_SIDE_LIMIT},
    {"height", PUZZLE(FIELD_NUMBER, recipe.height), GENERATED_SIDE_LEAST, COURSE_SIDE_LIMIT},
    {"checkpoints", PUZZLE(FIELD_NUMBER, recipe.checkpoints), 1, UNITS_STOP_LIMIT - 1},
    {"walls", PUZZLE(FIELD_CHANCE, recipe.walls)},
    {0},
};

const char *const units_generator_keys[] = {"side",     "width", "height", "terrain",
                                            "corridor", "loops", "rock",   NULL};
const char *const units_recipe_keys[] = {"width", "height", "checkpoints", "walls", NULL};
const char *const units_sandbox_keys[] = {"units", "marks", "gather", "solid", "goals", NULL};
const char *const units_answer_keys[] = {"par", "proved", "solution", NULL};

const struct game_section units_sections[] = {
    {"units", units_level_fields},   {"board"},  {"crowd"},
    {"puzzle", units_puzzle_fields}, {"course"}, {"lab", lab_setup_fields},
    {"lesson", lesson_fields},       {0},
};
