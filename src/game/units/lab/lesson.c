#include "game/units/lab/lesson.h"

#include "game/random.h"
#include "game/units/level/reading.h"

#include <string.h>

enum { WHOLE = 100, NUMBER_LIMIT = 9999 };

const char *const lesson_tool_names[] = {"cube",      "mud",    "water",     "start",  "goal",
                                         "diagonals", "method", "heuristic", "weight", NULL};
const enum units_verb lesson_tool_verbs[LESSON_TOOL_COUNT] = {
    [LESSON_CUBE] = UNITS_VERB_CUBE,     [LESSON_MUD] = UNITS_VERB_MUD,
    [LESSON_WATER] = UNITS_VERB_WATER,   [LESSON_START] = UNITS_VERB_START,
    [LESSON_GOAL] = UNITS_VERB_GOAL,     [LESSON_DIAGONALS] = UNITS_VERB_DIAGONALS,
    [LESSON_METHOD] = UNITS_VERB_METHOD, [LESSON_HEURISTIC] = UNITS_VERB_HEURISTIC,
    [LESSON_WEIGHT] = UNITS_VERB_WEIGHT,
};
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

enum token_kind { TOKEN_WORD, TOKEN_RELATION, TOKEN_PERCENT };

static enum token_kind kind_of(struct ini_span glyph)
{
    if (strchr("<=>", glyph.text[0]) != NULL || ini_span_is(glyph, "≤") ||
        ini_span_is(glyph, "≥")) {
        return TOKEN_RELATION;
    }
    return glyph.text[0] == '%' ? TOKEN_PERCENT : TOKEN_WORD;
}

/* Signs need no spaces round them. At the end there is an empty token, for an error to point at. */
static struct ini_span take_token(struct ini_span *rest)
{
    struct ini_span token;
    if (!ini_next_glyph(rest, &token)) {
        return (struct ini_span){"", 0, rest->at};
    }
    const enum token_kind kind = kind_of(token);
    struct ini_span ahead = *rest;
    struct ini_span glyph;
    while (ini_next_glyph(&ahead, &glyph) && glyph.text == token.text + token.length &&
           kind_of(glyph) == kind) {
        token.length += glyph.length;
        *rest = ahead;
    }
    return token;
}

static bool read_term(struct ini_span *rest, int32_t pane_count, struct term *term,
                      struct game_error *error)
{
    struct ini_span token = take_token(rest);
    int32_t measure = MEASURE_NUMBER;
    if (token.text[0] >= '0' && token.text[0] <= '9') {
        term->measure = MEASURE_NUMBER;
        return units_read_number(&token, "number", 0, NUMBER_LIMIT, &term->number, error);
    }
    if (!ini_choice(token, "measure", lesson_measure_names, &measure, error)) {
        return false;
    }
    term->measure = (enum measure)measure;
    if (measure == MEASURE_CHANGES) {
        return true;
    }
    token = take_token(rest);
    return units_read_number(&token, "pane", 1, pane_count, &term->number, error);
}

static bool read_relation(struct ini_span *rest, enum relation *relation, struct game_error *error)
{
    const struct ini_span token = take_token(rest);
    int32_t index = ini_span_is(token, "≤") ? RELATION_AT_MOST : RELATION_AT_LEAST;
    const bool is_read = ini_span_is(token, "≤") || ini_span_is(token, "≥") ||
                         ini_choice(token, "relation", lesson_relation_names, &index, error);
    *relation = (enum relation)index;
    return is_read;
}

static bool read_percent(struct ini_span *rest, int32_t *percent, struct game_error *error)
{
    struct ini_span after = *rest;
    struct ini_span number = take_token(&after);
    *percent = WHOLE;
    if (!ini_span_is(take_token(&after), "%")) {
        return true;
    }
    *rest = after;
    return units_read_number(&number, "percent", 1, NUMBER_LIMIT, percent, error);
}

static bool read_aim(struct ini_span rest, int32_t pane_count, struct aim *aim,
                     struct game_error *error)
{
    const struct game_position at = rest.at;
    if (!read_term(&rest, pane_count, &aim->left, error) ||
        !read_relation(&rest, &aim->relation, error) ||
        !read_percent(&rest, &aim->percent, error) ||
        !read_term(&rest, pane_count, &aim->right, error) || !units_read_end(rest, error)) {
        return false;
    }
    return aim->left.measure != MEASURE_NUMBER ||
           game_fail(error, at, "an aim begins with cost, visited or changes");
}

bool lesson_read(struct lesson *lesson, const struct ini_section *section, int32_t pane_count,
                 struct game_error *error)
{
    if (!fields_read(section, lesson_fields, lesson, error)) {
        return false;
    }
    if (lesson->tools == 0) {
        return game_fail(error, ini_locate(section, "tools"), "a lesson needs a tool");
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
