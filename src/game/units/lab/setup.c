#include "game/units/lab/setup.h"

#include "game/units.h"
#include "game/units/level/reading.h"

struct setup_text {
    struct lab_setup setup;
    struct ini_span panes[LAB_PANE_LIMIT];
};

#define KEY(type, member) FIELD(type, struct setup_text, member)

const struct field lab_setup_fields[] = {
    {"start", KEY(FIELD_POINT, setup.start), 0, UNITS_SIDE_LIMIT - 1, .required = true},
    {"goal", KEY(FIELD_POINT, setup.goal), 0, UNITS_SIDE_LIMIT - 1, .required = true},
    {"diagonals", KEY(FIELD_BOOL, setup.diagonals)},
    {"panes", KEY(FIELD_NUMBER, setup.pane_count), 1, LAB_PANE_LIMIT},
    {"pane_1", KEY(FIELD_SPAN, panes[0])},
    {"pane_2", KEY(FIELD_SPAN, panes[1])},
    {"pane_3", KEY(FIELD_SPAN, panes[2])},
    {"pane_4", KEY(FIELD_SPAN, panes[3])},
    {0},
};

const struct lab_setup lab_setup_usual = {
    .pane_count = 2,
    .tactics = {{METHOD_DIJKSTRA, HEURISTIC_AUTO, WEIGHT_USUAL},
                {METHOD_A_STAR, HEURISTIC_AUTO, WEIGHT_USUAL},
                {METHOD_GREEDY, HEURISTIC_AUTO, WEIGHT_USUAL},
                {METHOD_BIDIRECTIONAL, HEURISTIC_AUTO, WEIGHT_USUAL}},
};

/* `METHOD [HEURISTIC [WEIGHT]]`, if the key was given. */
static bool read_tactic(struct ini_span rest, struct tactic *tactic, struct game_error *error)
{
    const char *methods[METHOD_COUNT + 1];
    const char *heuristics[HEURISTIC_COUNT + 1];
    method_list_names(methods);
    heuristic_list_names(heuristics);
    int32_t method = 0;
    int32_t heuristic = HEURISTIC_AUTO;
    struct ini_span word = rest;
    if (rest.text == NULL) {
        return true;
    }
    ini_next_word(&rest, &word);
    if (!ini_choice(word, "method", methods, &method, error) ||
        (ini_next_word(&rest, &word) &&
         !ini_choice(word, "heuristic", heuristics, &heuristic, error))) {
        return false;
    }
    tactic->method = (enum method_id)method;
    tactic->heuristic = (enum heuristic_id)heuristic;
    return !ini_next_word(&rest, &word) ||
           (units_read_number(&word, "weight", WEIGHT_PLAIN, WEIGHT_LIMIT, &tactic->weight,
                              error) &&
            units_read_end(rest, error));
}

static bool check_end(const struct ini_section *section, const char *key, struct point cell,
                      const struct grid *field, struct game_error *error)
{
    return grid_contains(field, cell) ||
           game_fail(error, ini_locate(section, key), "%s is off the board, which is %d by %d", key,
                     field->width, field->height);
}

bool lab_setup_read(struct lab_setup *setup, const struct ini_section *section,
                    const struct grid *field, struct game_error *error)
{
    struct setup_text text = {lab_setup_usual};
    text.setup.pane_count = 0;
    if (!fields_read(section, lab_setup_fields, &text, error)) {
        return false;
    }
    int32_t named = 0;
    for (int32_t pane = 0; pane < LAB_PANE_LIMIT; pane++) {
        if (!read_tactic(text.panes[pane], &text.setup.tactics[pane], error)) {
            return false;
        }
        named = text.panes[pane].text != NULL ? pane + 1 : named;
    }
    *setup = text.setup;
    if (setup->pane_count == 0) {
        setup->pane_count = named > 0 ? named : lab_setup_usual.pane_count;
    }
    return check_end(section, "start", setup->start, field, error) &&
           check_end(section, "goal", setup->goal, field, error);
}

void lab_setup_write(const struct lab_setup *setup, struct buffer *out)
{
    ini_write_section(out, "lab", "");
    buffer_format(out, "start = %d, %d\ngoal = %d, %d\ndiagonals = %s\npanes = %d\n",
                  setup->start.x, setup->start.y, setup->goal.x, setup->goal.y,
                  setup->diagonals ? "yes" : "no", setup->pane_count);
    for (int32_t pane = 0; pane < LAB_PANE_LIMIT; pane++) {
        const struct tactic *tactic = &setup->tactics[pane];
        buffer_format(out, "pane_%d = %s %s %d\n", pane + 1, method_table[tactic->method].name,
                      heuristic_table[tactic->heuristic].name, tactic->weight);
    }
}

uint64_t lab_setup_mix(uint64_t hash, const struct lab_setup *setup)
{
    hash = random_mix(random_mix(hash, setup->start.x), setup->start.y);
    hash = random_mix(random_mix(hash, setup->goal.x), setup->goal.y);
    hash = random_mix(hash, setup->diagonals);
    for (int32_t pane = 0; pane < setup->pane_count; pane++) {
        const struct tactic *tactic = &setup->tactics[pane];
        hash = random_mix(random_mix(hash, tactic->method), tactic->heuristic);
        hash = random_mix(hash, tactic->weight);
    }
    return hash;
}

int32_t lab_setup_differences(const struct lab_setup *one, const struct lab_setup *other)
{
    int32_t count = !point_equal(one->start, other->start) + !point_equal(one->goal, other->goal) +
                    (one->diagonals != other->diagonals);
    for (int32_t pane = 0; pane < one->pane_count; pane++) {
        const struct tactic a = one->tactics[pane];
        const struct tactic b = other->tactics[pane];
        count += (a.method != b.method) + (a.heuristic != b.heuristic) + (a.weight != b.weight);
    }
    return count;
}
