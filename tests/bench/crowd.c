/*
 * crowd STEM: the rules' share of a frame with 2,000 units on a map while cubes are painted, then
 * how time and memory grow. Each case runs in a process of its own, to have its own peak memory.
 */
#include "bench/field.h"
#include "game/memory.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    FRAMES = 300,             /* ten seconds */
    FRAMES_A_TICK = 3,        /* ten ticks a second */
    SETTLE_MILLISECONDS = 20, /* of a frame's 33 */
    STROKE_CELLS = 12,
    CALM_TICKS = 50,
};

struct scene {
    const char *name;
    const char *level;
    bool is_walled; /* it gets marks behind a wall */
};

#define CAVE(side, units, marks)                                                                   \
    "[units]\nterrain = cave\nside = " #side "\nunits = " #units "\nmarks = " #marks "\n"

#define MAZE(loops) "[units]\nterrain = maze\nside = 1024\nunits = 2000\nloops = " loops "\n"

static const struct scene scenes[] = {
    {"cave 200, 200 units", CAVE(200, 200, 200)},
    {"cave 200, 2000 units", CAVE(200, 2000, 2000)},
    {"cave 512, 200 units", CAVE(512, 200, 200)},
    {"cave 512, 2000 units", CAVE(512, 2000, 2000)},
    {"  every cell marked", CAVE(512, 2000, 262144)},
    {"  marks out of reach", CAVE(512, 2000, 0), true},
    {"cave 2048, 200 units", CAVE(2048, 200, 200)},
    {"cave 2048, 2000 units", CAVE(2048, 2000, 2000)},
    {"maze 1024, 2000 units", MAZE("0")},
    {"  with loops", MAZE("10%")},
};

static double peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss * 1024 / 1e6;
}

static double time_command(struct session *session, enum units_verb verb, struct point cell)
{
    const bool takes_cell = verb != UNITS_VERB_TICK && verb != UNITS_VERB_GATHER;
    const double start = field_milliseconds();
    session_apply(session,
                  &(struct game_command){(int32_t)verb, takes_cell ? 2 : 0, {cell.x, cell.y}});
    return field_milliseconds() - start;
}

static struct point draw_cell(const struct session *session, struct random *random)
{
    const struct grid *field = units_field(session_state(session));
    return grid_point(field, (size_t)random_below(random, (int32_t)grid_size(field)));
}

/* A cell every frame, in strokes that build or erase as they happen to begin. */
static void paint_on(const char *stem)
{
    struct session *session = field_start_on_map(stem, false, UNITS_UNIT_LIMIT);
    field_settle(session);
    struct random random = random_stream(1, 0);
    struct point cell = {0, 0};
    enum direction way = DIRECTION_UP;
    double total = 0;
    double worst = 0;
    double worst_command = 0;
    int32_t ticks = 0;
    for (int32_t frame = 0, due = 0; frame < FRAMES; frame++) {
        const double start = field_milliseconds();
        const bool begins = frame % STROKE_CELLS == 0;
        cell = begins ? draw_cell(session, &random) : point_step(cell, way);
        way = begins ? (enum direction)random_below(&random, DIRECTION_COUNT) : way;
        worst_command =
            fmax(worst_command,
                 time_command(session, begins ? UNITS_VERB_CUBE : UNITS_VERB_PAINT, cell));
        bool is_settled = false;
        while (!is_settled && field_milliseconds() - start < SETTLE_MILLISECONDS) {
            is_settled = session_settle(session) == GAME_SETTLED;
        }
        if (is_settled && frame >= due) {
            worst_command = fmax(worst_command, time_command(session, UNITS_VERB_TICK, cell));
            ticks++;
            due = frame + FRAMES_A_TICK;
        }
        total += field_milliseconds() - start;
        worst = fmax(worst, field_milliseconds() - start);
    }
    struct buffer save = {0};
    const double start = field_milliseconds();
    session_save(session, &save);
    printf("2000 units, a cell painted in each of %d frames: frame %.1f ms mean, %.1f worst;\n"
           "command %.2f ms worst; save %.1f ms; %d of %d ticks taken; peak %.0f MB\n\n",
           FRAMES, total / FRAMES, worst, worst_command, field_milliseconds() - start, ticks,
           FRAMES / FRAMES_A_TICK, peak_megabytes());
    buffer_free(&save);
    session_destroy(session);
}

/* Marks 2,000 cells in the top rows and walls them off, with no unit inside. */
static void wall_off_marks(struct session *session)
{
    const struct grid *field = units_field(session_state(session));
    const int32_t rows = UNITS_UNIT_LIMIT / field->width + 1;
    for (struct point cell = {0, 0}; cell.y <= rows; cell.y++) {
        for (cell.x = 0; cell.x < field->width; cell.x++) {
            if (grid_get(field, cell) == 0) {
                time_command(session, UNITS_VERB_CUBE, cell);
            }
        }
    }
    for (int32_t i = 0; i < UNITS_UNIT_LIMIT; i++) {
        time_command(session, UNITS_VERB_CUBE, grid_point(field, (size_t)i));
        time_command(session, UNITS_VERB_MARK, grid_point(field, (size_t)i));
    }
}

/* The milliseconds of a command and all the work that it leaves. */
static double time_settled(struct session *session, enum units_verb verb, struct point cell,
                           double *longest)
{
    const double start = field_milliseconds();
    *longest = fmax(*longest, time_command(session, verb, cell));
    *longest = fmax(*longest, field_settle(session));
    return field_milliseconds() - start;
}

static void measure(const struct scene *scene)
{
    const double start = field_milliseconds();
    struct session *session = field_start(scene->level);
    const double dealt = field_milliseconds();
    if (scene->is_walled) {
        wall_off_marks(session);
    }
    const double ready = field_milliseconds();
    double longest = field_settle(session);
    const double routes = field_milliseconds() - ready;
    const struct point cell = units_unit(session_state(session), 0).target;
    double ticks = 0;
    for (int32_t i = 0; i < CALM_TICKS; i++) {
        ticks += time_settled(session, UNITS_VERB_TICK, cell, &longest);
    }
    const double cube = time_settled(session, UNITS_VERB_CUBE, cell, &longest);
    const double gather = time_settled(session, UNITS_VERB_GATHER, cell, &longest);
    printf("%-22s %7.1f %7.0f %7.2f %7.1f %7.1f %7.1f %7.0f\n", scene->name, dealt - start, routes,
           ticks / CALM_TICKS, cube, gather, longest, peak_megabytes());
    session_destroy(session);
}

int main(int count, char **arguments)
{
    for (size_t i = 0; count == 2 && i <= COUNT_OF(scenes); i++) {
        if (i == 1) {
            printf("%-22s %7s %7s %7s %7s %7s %7s %7s\n", "milliseconds", "deal", "routes", "tick",
                   "cube", "gather", "slice", "MB");
        }
        fflush(stdout);
        int status = 0;
        if (fork() == 0) {
            i == 0 ? paint_on(arguments[1]) : measure(&scenes[i - 1]);
            return EXIT_SUCCESS;
        }
        if (wait(&status) < 0 || status != 0) {
            return EXIT_FAILURE;
        }
    }
    return count == 2 ? EXIT_SUCCESS : EXIT_FAILURE;
}
