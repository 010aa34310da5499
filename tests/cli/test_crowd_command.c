#include "game/units/model.h"
#include "game/units/referee.h"
#include "support/sandbox.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define CROWD "cd \"$SANDBOX\" && \"$TROIKA\" crowd a.map a.scen --data-dir data"
#define FAILURE "solved=0\nmakespan=0\nsoc=0\nsolution=\nstatus 1\n"

enum { SIDE = 12, ROWS = 40 };

static void write_task(const char *map, const char *rows)
{
    sandbox_renew();
    sandbox_write("a.map", map);
    sandbox_write("a.scen", rows);
}

static const char *outcome(const char *options)
{
    return sandbox_run(CROWD " %s 2>&1; echo status $?", options);
}

TEST(a_plan_is_printed_as_viewers_read_it)
{
    write_task("height 2\nwidth 3\nmap\n...\n...\n",
               "version 1\n0 a 3 2 0 0 2 0 0\n0 a 3 2 1 1 2 1 0\n");
    assert_string_equal(outcome(""), "solved=1\nmakespan=2\nsoc=3\nsolution=\n0:(0,0),(1,1),\n"
                                     "1:(1,0),(2,1),\n2:(2,0),(2,1),\nstatus 0\n");
    assert_contains(outcome("--count 1"), "soc=2\nsolution=\n0:(0,0),\n");
    assert_contains(outcome("--count 3"), "fewer rows than that: 2\nsolved=1");
    assert_contains(outcome("--stats"), "units=2 makespan_bound=2 soc_bound=3 seconds=");
    assert_contains(outcome("--goals all"), "status 2");
}

TEST(a_task_without_a_plan_fails_and_says_why)
{
    static const char *const tasks[][2] = {
        {"0 a 5 1 0 0 2 0 0\n0 a 5 1 2 0 0 0 0\n", "cannot get past each other\n" FAILURE},
        {"0 a 5 1 0 0 4 0 0\n", "cut off from a goal: 1\n" FAILURE},
        {"0 a 5 1 3 0 0 0 0\n", "row 1 starts in the wall at 3 0\n" FAILURE},
        {"0 a 5 1 0 0 3 0 0\n", "row 1 ends in the wall at 3 0\n" FAILURE},
        {"0 a 5 1 0 0 1 0 0\n0 a 5 1 0 0 2 0 0\n", "row 2 starts at 0 0, as an earlier"},
        {"0 a 5 1 0 0 2 0 0\n0 a 5 1 1 0 2 0 0\n", "row 2 ends at 2 0, as an earlier"},
    };
    for (size_t i = 0; i < sizeof tasks / sizeof *tasks; i++) {
        struct buffer rows = {0};
        buffer_format(&rows, "version 1\n%s", tasks[i][0]);
        write_task("height 1\nwidth 5\nmap\n...@.\n", buffer_text(&rows));
        assert_contains(outcome(""), tasks[i][1]);
        assert_contains(outcome("--goals any"), i == 0 ? "solved=1\nmakespan=0\n" : tasks[i][1]);
        buffer_free(&rows);
    }
}

static char *read_tick(char *line, struct point *cells)
{
    line = strchr(line, ':') + 1;
    for (size_t i = 0; i < ROWS; i++) {
        cells[i].x = (int32_t)strtol(line + strlen("("), &line, 10);
        cells[i].y = (int32_t)strtol(line + strlen(","), &line, 10);
        line += strlen("),");
    }
    assert_int_equal(*line, '\n');
    return line + 1;
}

TEST(the_referee_accepts_a_printed_plan_and_its_figures)
{
    struct random random = random_stream(1, 0);
    struct grid grid = grid_create(SIDE, SIDE);
    struct point ends[2][ROWS];
    struct buffer map = {0};
    struct buffer rows = {0};
    for (int32_t y = 2; y < SIDE; y++) {
        grid_set(&grid, (struct point){SIDE / 2, y}, 1);
    }
    for (size_t drawn = 0; drawn < 2 * ROWS;) {
        ends[drawn % 2][drawn / 2] = model_cell(&random, &grid);
        drawn += referee_placing(&grid, ends[drawn % 2], drawn / 2 + 1) == NULL;
    }
    buffer_format(&map, "height %d\nwidth %d\nmap\n", SIDE, SIDE);
    ini_write_grid(&map, &grid, ".@");
    buffer_add(&rows, "version 1\n");
    for (size_t i = 0; i < ROWS; i++) {
        buffer_format(&rows, "0 a %d %d %d %d %d %d 0\n", SIDE, SIDE, ends[0][i].x, ends[0][i].y,
                      ends[1][i].x, ends[1][i].y);
    }
    write_task(buffer_text(&map), buffer_text(&rows));
    char *text = strdup(sandbox_run(CROWD));
    struct point before[ROWS];
    struct point after[ROWS];
    int32_t arrivals[ROWS] = {0};
    int32_t ticks = 0;
    int32_t sum = 0;
    char *line = read_tick(text, before);
    assert_memory_equal(before, ends[0], sizeof before);
    for (; *line != '\0'; memcpy(before, after, sizeof before)) {
        line = read_tick(line, after);
        assert_null(referee_tick(&grid, before, after, ROWS));
        ticks++;
        for (size_t i = 0; i < ROWS; i++) {
            sum += point_equal(before[i], after[i]) ? 0 : ticks - arrivals[i];
            arrivals[i] = point_equal(before[i], after[i]) ? arrivals[i] : ticks;
        }
    }
    assert_memory_equal(before, ends[1], sizeof before);
    buffer_clear(&rows);
    buffer_format(&rows, "solved=1\nmakespan=%d\nsoc=%d\nsolution=\n", ticks, sum);
    assert_contains(text, buffer_text(&rows));
    free(text);
    buffer_free(&map);
    buffer_free(&rows);
    grid_free(&grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plan_is_printed_as_viewers_read_it),
        cmocka_unit_test(a_task_without_a_plan_fails_and_says_why),
        cmocka_unit_test(the_referee_accepts_a_printed_plan_and_its_figures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
