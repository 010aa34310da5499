/*
 * editor: the longest key and the longest slice of the verdict, each with its frame, on the largest
 * levels. A key waits for one of each at worst. Times are the processor's, on the screen's thread.
 */
#include "game/memory.h"
#include "store/store.h"
#include "support/sandbox.h"
#include "ui/app.h"
#include "ui/cards/screen.h"
#include "ui/hexed/screen.h"
#include "ui/units/screen.h"

#include <stdio.h>
#include <time.h>

enum { WIDTH = 160, HEIGHT = 48, PATIENCE_MS = 1500 };

/* Keys as they are typed. The verdict is worked out before the first and after each `;`. */
static const struct {
    const char *title;
    const struct game_screen *game;
    const char *level;
    const char *keys;
} cases[] = {
    {"Cards, new puzzle", &cards_screen, "new/puzzle", "l ++j ++;"},
    {"Cards, 7x7 puzzle", &cards_screen, "new/puzzle", "z7\n;f2l p;jjjjjjlllll6 kkkk4hh ;"},
    {"Cards, Adventure", &cards_screen, "adventure", ""},
    {"Hexed, new room", &hexed_screen, "new/room", "jjll8 ;"},
    {"Hexed, The Descent", &hexed_screen, "descent", ""},
    {"Hexed, 252x252", &hexed_screen, "new/room", "z252\n;jjll8 ;u;"},
    {"Units, new puzzle", &units_screen, "new/puzzle", "ll j ;"},
    {"Units, 64x64 course", &units_screen, "new/puzzle",
     "z64\ne\n32\ne4jjjjjjjjjjjjjjjjjjjj llllllllllllllllllll ;"},
    {"Units, 512x512", &units_screen, "new/field", "z512\n; ;f5l ;u;"},
    {"Units, 2048x2048", &units_screen, "new/field", "z2048\n; ;f5l ;u;"},
};

struct run {
    struct app *app;
    int64_t now;
    double key;
    double slice;
    double verdict; /* the longest, as far as it was waited for */
};

static double milliseconds(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double longer(double a, double b)
{
    return a > b ? a : b;
}

static void judge(struct run *run)
{
    const double first = milliseconds();
    while (app_deadline(run->app) != TIME_NEVER && milliseconds() - first < PATIENCE_MS) {
        const double start = milliseconds();
        run->now = app_deadline(run->app) > run->now ? app_deadline(run->app) : run->now + 1;
        app_advance(run->app, run->now);
        app_draw(run->app);
        run->slice = longer(run->slice, milliseconds() - start);
    }
    run->verdict = longer(run->verdict, milliseconds() - first);
}

static void press(struct run *run, char key)
{
    const struct input input = input_of_key((uint32_t)key);
    const double start = milliseconds();
    app_input(run->app, &input, ++run->now);
    app_draw(run->app);
    run->key = longer(run->key, milliseconds() - start);
}

int main(void)
{
    printf("%-22s %8s %8s %10s\n", "", "key", "slice", "verdict");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct game_screen *const screens[] = {cases[i].game, NULL};
        struct store *store = store_open(sandbox_renew());
        const struct app_options options = {APP_EDIT, cases[i].game, .edited = cases[i].level};
        struct run run = {app_create(&options, store, screens, 0)};
        app_resize(run.app, WIDTH, HEIGHT);
        judge(&run);
        for (const char *key = cases[i].keys; *key != '\0'; key++) {
            if (*key == ';') {
                judge(&run);
            } else {
                press(&run, *key);
            }
        }
        printf("%-22s %5.1f ms %5.1f ms %s%5.0f ms\n", cases[i].title, run.key, run.slice,
               run.verdict >= PATIENCE_MS ? "> " : "  ", run.verdict);
        app_finish(run.app);
        app_destroy(run.app);
        store_close(store);
    }
    return 0;
}
