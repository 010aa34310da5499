/*
 * blocks STEM [NAME]: gathering where many units want the same marks, and mending it after one
 * cube. Times are in G, the time that the first 1,000 rows of STEM.scen take to gather.
 */
#include "bench/field.h"
#include "bench/samples.h"
#include "game/memory.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { G_ROWS = 1000, G_PASSES = 5, CUBES = 12, TARGET_GATHER = 10, TARGET_CUBE = 1 };

/* A rectangle of one glyph. With a spacing, only every so many rows and columns of it. */
struct patch {
    char glyph;
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
    int32_t spacing;
};

struct layout {
    const char *name;
    int32_t side;
    struct patch patches[4];
};

#define UNITS                                                                                      \
    {                                                                                              \
        'U', 0, 0, 40, 50                                                                          \
    }
#define MARKS                                                                                      \
    {                                                                                              \
        '*', 60, 50, 40, 50                                                                        \
    }

static const struct layout layouts[] = {
    {"corners", 100, {UNITS, MARKS}},
    {"side by side", 100, {UNITS, {'*', 60, 0, 40, 50}}},
    {"overlapping", 100, {UNITS, {'*', 10, 10, 40, 50}, {'&', 10, 10, 30, 40}}},
    {"wall between", 100, {UNITS, MARKS, {'#', 50, 20, 1, 60}}},
    {"door", 100, {UNITS, MARKS, {'#', 50, 0, 1, 100}, {'.', 50, 30, 1, 1}}},
    {"pillars", 100, {UNITS, MARKS, {'#', 42, 0, 16, 100, 3}}},
    {"lines", 500, {{'U', 0, 0, 500, 4}, {'*', 0, 0, 4, 500}, {'&', 0, 0, 4, 4}}},
    {"fewer marks", 100, {UNITS, {'*', 70, 50, 30, 50}}},
    {"fewer units", 100, {{'U', 0, 0, 30, 50}, MARKS}},
    {"mud between", 100, {UNITS, MARKS, {':', 45, 20, 10, 60}}},
};

static struct session *start(const struct layout *layout)
{
    const size_t side = (size_t)layout->side;
    struct buffer text = {0};
    buffer_add(&text, "[units]\n[board]\n");
    const size_t head = text.length;
    for (size_t i = 1; i <= side * (side + 1); i++) {
        buffer_add_char(&text, i % (side + 1) == 0 ? '\n' : '.');
    }
    for (size_t i = 0; i < COUNT_OF(layout->patches); i++) {
        const struct patch patch = layout->patches[i];
        const int32_t spacing = patch.spacing == 0 ? 1 : patch.spacing;
        for (int32_t y = patch.y; y < patch.y + patch.height; y += spacing) {
            for (int32_t x = patch.x; x < patch.x + patch.width; x += spacing) {
                text.bytes[head + (size_t)y * (side + 1) + (size_t)x] = patch.glyph;
            }
        }
    }
    struct session *session = field_start(buffer_text(&text));
    buffer_free(&text);
    field_settle(session);
    return session;
}

/* The milliseconds of a command and all the work that it leaves. */
static double time_settled(struct session *session, const char *command, double *longest)
{
    const double begun = field_milliseconds();
    field_play(session, command);
    *longest = fmax(*longest, field_settle(session));
    return field_milliseconds() - begun;
}

static double measure_g(const char *stem)
{
    double best = INFINITY;
    for (int32_t pass = 0; pass < G_PASSES; pass++) {
        struct session *session = field_start_on_map(stem, true, G_ROWS);
        best = fmin(best, time_settled(session, "gather", &(double){0}));
        session_destroy(session);
    }
    return best;
}

/* By turns: anywhere, on a unit, on a mark, and taking the last one away. */
static void choose_cube(const struct units *units, int32_t turn, struct random *random,
                        struct point *cell)
{
    const struct grid *field = units_field(units);
    const size_t index = (size_t)random_below(random, (int32_t)units_count(units));
    if (turn % 4 == 0) {
        *cell = grid_point(field, (size_t)random_below(random, (int32_t)grid_size(field)));
    } else if (turn % 4 < 3) {
        *cell = turn % 4 == 1 ? units_unit(units, index).cell : units_unit(units, index).target;
    }
}

static void measure(const struct layout *layout, double g)
{
    static struct samples cubes;
    cubes = (struct samples){0};
    struct session *session = start(layout);
    double longest = 0;
    const double gather = time_settled(session, "gather", &longest) / g;
    const struct units_summary summary = units_summarize(session_state(session));
    struct random random = random_stream(1, 0);
    struct point cell = {0, 0};
    for (int32_t turn = 0; turn < CUBES; turn++) {
        char command[32];
        time_settled(session, "tick 2", &longest);
        choose_cube(session_state(session), turn, &random, &cell);
        snprintf(command, sizeof command, "cube %d %d", cell.x, cell.y);
        samples_add(&cubes, time_settled(session, command, &longest) / g);
    }
    const double worst = samples_percentile(&cubes, 100);
    const char *verdict = gather <= TARGET_GATHER && worst <= TARGET_CUBE ? "met" : "MISSED";
    printf("%-14s %7d %8lld %7.1f %7.2f %7.2f %9.1f  %s\n", layout->name, summary.last_arrival,
           (long long)summary.total_steps, gather, samples_percentile(&cubes, 50), worst, longest,
           summary.muddy > 0 ? "no target" : verdict);
    session_destroy(session);
}

int main(int count, char **arguments)
{
    if (count < 2) {
        return EXIT_FAILURE;
    }
    const double g = measure_g(arguments[1]);
    printf("G = %.0f ms\n%-14s %7s %8s %7s %7s %7s %9s\n", g, "", "last", "total", "gather", "cube",
           "worst", "slice, ms");
    printf("%-31s %7d %7d %7d\n", "target, in G", TARGET_GATHER, TARGET_CUBE, TARGET_CUBE);
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        if (count == 2 || strcmp(arguments[2], layouts[i].name) == 0) {
            measure(&layouts[i], g);
        }
    }
    return EXIT_SUCCESS;
}
