/* The lab in levels and saves. */
#include "game/units/lab/life.h"

#include "game/memory.h"
#include "game/units/level/reading.h"
#include "game/units/play/deal.h"
#include "game/units/play/state.h"

/* Only a level is held to this: in a save, an undo may have buried an end. */
static bool check_open(const struct ini_section *section, const char *key, struct point cell,
                       const struct grid *board, struct game_error *error)
{
    return (grid_get(board, cell) & UNITS_CUBE) == 0 ||
           game_fail(error, ini_locate(section, key), "%s is in a cube", key);
}

bool lab_read_level(struct units_level *level, const struct ini *ini, struct game_error *error)
{
    const struct ini_section *section = ini_find(ini, "lab", "");
    const struct ini_section *lesson = ini_find(ini, "lesson", "");
    if (section == NULL) {
        return true;
    }
    struct lab_text *text = memory_allocate(1, sizeof *text);
    level->lab = text;
    text->board = &level->board;
    text->is_lesson = lesson != NULL;
    if (!lab_setup_read(&text->setup, section, &level->board, error)) {
        return false;
    }
    if (!check_open(section, "start", text->setup.start, &level->board, error) ||
        !check_open(section, "goal", text->setup.goal, &level->board, error)) {
        return false;
    }
    if (lesson == NULL) {
        return true;
    }
    if (level->board.width > LESSON_SIDE_LIMIT || level->board.height > LESSON_SIDE_LIMIT) {
        return game_fail(error, lesson->at, "a lesson's board is at most %d cells a side",
                         LESSON_SIDE_LIMIT);
    }
    if (level->marks > 0) {
        return game_fail(error, lesson->at, "a lesson cannot have marks at random");
    }
    return lesson_read(&text->lesson, lesson, text->setup.pane_count, error);
}

static bool play_solution(struct units *units, struct ini_span rest, struct game_error *error)
{
    const struct game_position at = rest.at;
    struct ini_span item;
    for (int32_t count = 0; ini_next_item(&rest, &item); count++) {
        if (count == LESSON_SOLUTION_LIMIT) {
            return game_fail(error, item.at, "a solution has at most %d commands",
                             LESSON_SOLUTION_LIMIT);
        }
        if (units->is_submitted) {
            return game_fail(error, item.at, "the lesson is over before this command");
        }
        struct buffer line = {0};
        struct game_command command;
        buffer_add_bytes(&line, item.text, item.length);
        const struct game_refusal *refusal =
            command_parse(units_rules.verbs, buffer_text(&line), &command);
        refusal = refusal != NULL ? refusal : units_rules.apply(units, &command, NULL);
        buffer_free(&line);
        if (refusal != NULL) {
            return game_fail(error, item.at, "this command is refused: %s", refusal->code);
        }
    }
    return lab_is_solved(units) || game_fail(error, at, "this does not meet the lesson's aims");
}

bool lab_prove(const struct units_level *level, const struct ini *ini, struct game_error *error)
{
    if (level->lab == NULL || !level->lab->is_lesson) {
        return true;
    }
    const struct ini_span solution = level->lab->lesson.solution;
    struct units *units = units_create(level, 0, NULL);
    const bool is_sound =
        (!lab_is_solved(units) || game_fail(error, ini_find(ini, "lesson", "")->at,
                                            "the lesson's aims are met before it has begun")) &&
        (solution.text == NULL || play_solution(units, solution, error));
    units_destroy(units);
    return is_sound;
}

bool lab_load(struct units *units, const struct units_level *level, const struct ini *ini,
              struct game_error *error)
{
    struct lab_setup setup;
    if (level->lab == NULL && ini_find(ini, "lab", "") == NULL) {
        return true;
    }
    const struct ini_section *section = ini_require(ini, "lab", "", error);
    if (section == NULL || !lab_setup_read(&setup, section, &units->field, error)) {
        return false;
    }
    lab_open(units, &setup, level->lab);
    bool is_sound = units->puzzle == NULL;
    if (level->lab != NULL && level->lab->is_lesson) {
        is_sound = setup.pane_count == level->lab->setup.pane_count &&
                   (!units->is_submitted || lab_is_solved(units));
    }
    return is_sound || units_fail_impossible(section->at, error);
}
