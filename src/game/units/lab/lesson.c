#include "game/units/lab/lesson.h"

#include "game/random.h"
#include "game/units/level/reading.h"

enum { WHOLE = 100, NUMBER_LIMIT = 9999 };

const char *const lesson_tool_names[] = {"cube",      "mud",    "water",     "start",  "goal",
                                         "diagonals", "method", "heuristic", "weight", NULL};
const char *const lesson_measure_names[] = {"cost", "visited", "changes", NULL};
const char *const lesson_relation_names[] = {"<", "<=", "=", ">=", ">", NULL};

#define KEY(type, member) FIELD(type, struct lesson, member)

const struct field lesson_fields[] = {
    {"task_text", KEY(FIELD_TEXT, task), .required = true, .cosmetic = true},
    {"tools", KEY(FIELD_FLAGS, tools), .choices = lesson_tool_names, .required = true},
    {"aims", KEY(FIELD_SPAN, aims_text), .required = true},
    {"hint", KEY(FIELD_TEXT, hint), .cosmetic = true},
    {"moral_text", KEY(FIELD_TEXT, moral), .cosmetic = true},
    {"solution", KEY(FIELD_SPAN, solution), .cosmetic = true},
    {0},
};

/* At the end of the line, an empty word there, for an error to point at. */
static struct ini_span take_word(struct ini_span *rest)
{
    struct ini_span word;
    return ini_next_word(rest, &word) ? word : (struct ini_span){"", 0, rest->at};
}

static bool read_term(struct ini_span *rest, int32_t pane_count, struct term *term,
                      struct game_error *error)
{
    struct ini_span word = take_word(rest);
    int32_t measure = MEASURE_NUMBER;
    if (word.text[0] >= '0' && word.text[0] <= '9') {
        term->measure = MEASURE_NUMBER;
        return units_read_number(&word, "number", 0, NUMBER_LIMIT, &term->number, error);
    }
    if (!ini_choice(word, "measure", lesson_measure_names, &measure, error)) {
        return false;
    }
    term->measure = (enum measure)measure;
    return measure == MEASURE_CHANGES ||
           units_read_number(rest, "pane", 1, pane_count, &term->number, error);
}

static bool read_percent(struct ini_span *rest, int32_t *percent, struct game_error *error)
{
    struct ini_span after = *rest;
    struct ini_span word = take_word(&after);
    *percent = WHOLE;
    if (word.length == 0 || word.text[word.length - 1] != '%') {
        return true;
    }
    *rest = after;
    word.length--;
    return units_read_number(&word, "percent", 1, NUMBER_LIMIT, percent, error);
}

static bool read_aim(struct ini_span rest, int32_t pane_count, struct aim *aim,
                     struct game_error *error)
{
    const struct game_position at = rest.at;
    int32_t relation = 0;
    if (!read_term(&rest, pane_count, &aim->left, error) ||
        !ini_choice(take_word(&rest), "relation", lesson_relation_names, &relation, error) ||
        !read_percent(&rest, &aim->percent, error) ||
        !read_term(&rest, pane_count, &aim->right, error) || !units_read_end(rest, error)) {
        return false;
    }
    aim->relation = (enum relation)relation;
    return aim->left.measure != MEASURE_NUMBER ||
           game_fail(error, at, "an aim begins with cost, visited or changes");
}

bool lesson_read(struct lesson *lesson, const struct ini_section *section, int32_t pane_count,
                 struct game_error *error)
{
    if (!fields_read(section, lesson_fields, lesson, error)) {
        return false;
    }
    struct ini_span rest = lesson->aims_text;
    struct ini_span item;
    while (lesson->aim_count < LESSON_AIM_LIMIT && ini_next_item(&rest, &item)) {
        if (!read_aim(item, pane_count, &lesson->aims[lesson->aim_count++], error)) {
            return false;
        }
    }
    return (lesson->aim_count > 0 && !ini_next_item(&rest, &item)) ||
           game_fail(error, lesson->aims_text.at, "a lesson has from 1 to %d aims",
                     LESSON_AIM_LIMIT);
}

uint64_t lesson_mix(uint64_t hash, const struct lesson *lesson)
{
    hash = random_mix(hash, lesson->tools);
    for (int32_t i = 0; i < lesson->aim_count; i++) {
        const struct aim *aim = &lesson->aims[i];
        hash = random_mix(random_mix(hash, aim->left.measure), aim->left.number);
        hash = random_mix(random_mix(hash, aim->relation), aim->percent);
        hash = random_mix(random_mix(hash, aim->right.measure), aim->right.number);
    }
    return hash;
}
