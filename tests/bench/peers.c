/* Troika beside Debian's NetHack, Crawl and 2048, each on an 80x24 pty in a home of its own. */
#include "bench/samples.h"
#include "game/memory.h"
#include "support/pty.h"
#include "support/sandbox.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    STARTS = 15,
    ATTEMPTS = 30, /* NetHack's dungeon is random, and a wall or a monster can spoil the walk */
    SETUP_QUIET = 300 * MILLISECOND,
    IDLE = 2 * SECOND,
};

enum subject {
    NETHACK,
    CRAWL,
    TWENTY48,
    HEXED,
    CROWD,
    FIGHT,
    BLAZE,
    HEXED_STILL,
    CROWD_STILL,
    NEW_GAME,
    LAUNCHER,
    FIRST_STILL,
    CARDS,
    CARDS_STILL,
    SUBJECTS
};
enum figure { START, KEY, BYTES, MEMORY, IDLE_BYTES, WAKE_UPS, FIGURES };

struct recipe {
    const char *name;
    const char *prepare; /* an argument of prepare.sh */
    const char *const *arguments;
    const char *ready; /* on the first screen */
    const char *setup_keys;
    const char *keys; /* in a cycle */
    size_t key_count;
    int64_t quiet; /* in milliseconds: longer than any pause inside an animation */
    bool watched;  /* at the start and when idle, as well as for keys */
};

static char home[64];

#define TROIKA(...) WORDS("./troika", __VA_ARGS__, "--continue", "--data-dir", ".")

static const struct recipe recipes[SUBJECTS] = {
    [NETHACK] = {"NetHack (curses)", "nethack",
                 WORDS("/usr/games/nethack-console", "-d", home, "-u", "probe"), "Dlvl", "  hl",
                 "hl", 24, 120, true},
    [CRAWL] = {"Crawl", "crawl",
               WORDS("/usr/games/crawl", "-name", "probe", "-species", "Mi", "-background", "Fi",
                     "-seed", "1"),
               "choice of weapons", "ch", "jk", 20, 50},
    [TWENTY48] = {"2048", "nothing", WORDS("/usr/games/2048"), "pts", "", "asdw", 12, 200},
    [HEXED] = {"Hexed", "hexed", TROIKA("hexed"), "help", "", "ad", 24, 120, true},
    [CROWD] = {"Hexed, crowded fight", "crowd", TROIKA("hexed"), "help", "", ".", 10, 200},
    [FIGHT] = {"Hexed, lit fight", "fight", TROIKA("hexed"), "help", "", "aaddddaa", 24, 400, true},
    [BLAZE] = {"Hexed, blaze", "blaze", TROIKA("hexed"), "help", "", "aaddddaa", 24, 400},
    [HEXED_STILL] = {"Hexed, light and animation off", "hexed",
                     TROIKA("hexed", "--animation", "off", "--lighting", "off"), "help", "", "ad",
                     16, 120},
    [CROWD_STILL] = {"Hexed, crowded fight, light and animation off", "crowd",
                     TROIKA("hexed", "--animation", "off", "--lighting", "off"), "help", "", ".",
                     10, 120},
    [NEW_GAME] = {"Hexed, new game", "nothing",
                  WORDS("./troika", "hexed", "--new", "--data-dir", "."), "help", "", "", 0, 0,
                  true},
    [LAUNCHER] = {"The launcher", "nothing",
                  WORDS("./troika", "--animation", "off", "--data-dir", "."), "Units", "", "", 0, 0,
                  true},
    [FIRST_STILL] = {"Hexed, first edition", "first",
                     TROIKA("hexed", "--animation", "off", "--lighting", "off"), "help", "", "ad",
                     16, 120},
    [CARDS] = {"Cards", "cards", TROIKA("cards"), "help", "", "wdssaawd", 16, 80},
    [CARDS_STILL] = {"Cards, animation off", "cards", TROIKA("cards", "--animation", "off"), "help",
                     "", "wdssaawd", 16, 30},
};

static const struct {
    const char *name;
    enum figure figure;
    enum subject ours;
    enum subject peer;
    double most; /* times the peer's; 0 for a figure that is only reported */
} targets[] = {
    {"Start to first screen, ms", START, HEXED, NETHACK, 0.7},
    {"  of a new game", START, NEW_GAME, NETHACK, 0},
    {"  of the launcher", START, LAUNCHER, NETHACK, 0},
    {"Key to first byte, unlit, ms", KEY, HEXED_STILL, NETHACK, 1},
    {"  in a crowded fight", KEY, CROWD_STILL, NETHACK, 1.5},
    {"Key to first byte, lit, ms", KEY, HEXED, NETHACK, 0},
    {"  in a crowded fight", KEY, CROWD, NETHACK, 0},
    {"Peak memory, KiB", MEMORY, HEXED, NETHACK, 0.85},
    {"  of the launcher", MEMORY, LAUNCHER, NETHACK, 0},
    {"Bytes for a step, unlit and still", BYTES, HEXED_STILL, CRAWL, 1.5},
    {"Bytes for an animated card move", BYTES, CARDS, TWENTY48, 2},
    {"  with animation off", BYTES, CARDS_STILL, TWENTY48, 0.3},
    {"Bytes in 2 s of waiting", IDLE_BYTES, HEXED, NETHACK, 1},
    {"Wake-ups in 2 s of waiting", WAKE_UPS, HEXED, NETHACK, 1},
};

/* Those with no peer. The first is a quarter of Brogue's, and the last is Troika 1.0.1's own. */
static const struct {
    const char *name;
    enum figure figure;
    enum subject subject;
    size_t percentile;
    double most;
} budgets[] = {
    {"Bytes for a lit, animated step", BYTES, HEXED, 50, 1650},
    {"  the worst", BYTES, HEXED, 100, 1650},
    {"  in a fight among lights", BYTES, FIGHT, 50, 1650},
    {"Bytes in 2 s of waiting there", IDLE_BYTES, FIGHT, 100, 0},
    {"Wake-ups in 2 s of waiting there", WAKE_UPS, FIGHT, 100, 0},
    {"Bytes for a step in a blaze", BYTES, BLAZE, 50, 1650},
    {"Unlit and still, on 1.0.1's floor", BYTES, FIRST_STILL, 50, 128},
};

static struct samples results[SUBJECTS][FIGURES];

static struct pty *start(const struct recipe *recipe)
{
    snprintf(home, sizeof home, "%s", sandbox_renew());
    setenv("HOME", home, true);
    if (sandbox_run("sh tests/bench/prepare.sh %s", recipe->prepare) == NULL) {
        exit(EXIT_FAILURE);
    }
    const char *options = "NETHACKOPTIONS=windowtype:curses,color,hilite_pet,!legacy,!news,!mail,"
                          "role:val,race:human,gender:female,align:lawful";
    struct pty *pty = pty_start(
        recipe->arguments,
        (struct pty_setup){.environment = WORDS(options, "XDG_DATA_HOME"), .directory = home});
    if (!pty_wait_for(pty, recipe->ready, true)) {
        fprintf(stderr, "%s did not start:\n%s", recipe->name, emulator_text(&pty->screen));
        pty_close(pty);
        exit(EXIT_FAILURE);
    }
    return pty;
}

/* NetHack asks for a key with what Hexed draws its stairs with. */
static bool is_interrupted(struct pty *pty, const struct recipe *recipe)
{
    const char *screen = emulator_text(&pty->screen);
    return strstr(screen, "--More--") != NULL || strstr(screen, "--more--") != NULL ||
           (recipe == &recipes[NETHACK] && strstr(screen, ">>") != NULL) ||
           strstr(screen, "Game over") != NULL;
}

/* False if the keys did something other than what the recipe means. */
static bool time_keys(struct pty *pty, const struct recipe *recipe, struct samples *figures)
{
    size_t silent = 0;
    figures[KEY].count = 0;
    figures[BYTES].count = 0;
    for (size_t i = 0; i < recipe->key_count; i++) {
        const size_t before = pty->output.bytes.length;
        const int64_t typed = pty_now();
        pty_send(pty, (char[]){recipe->keys[i % strlen(recipe->keys)], '\0'});
        if (pty_pump(pty, typed + SETUP_QUIET)) {
            samples_add(&figures[KEY], (double)(pty->last_output - typed) / MILLISECOND);
            pty_settle(pty, recipe->quiet * MILLISECOND);
            samples_add(&figures[BYTES], (double)(pty->output.bytes.length - before));
        } else {
            silent++;
        }
        if (silent > recipe->key_count / 5 || is_interrupted(pty, recipe)) {
            return false;
        }
    }
    return true;
}

static int64_t switches(const struct pty *pty)
{
    return pty_statistic(pty, "voluntary_ctxt_switches:") +
           pty_statistic(pty, "nonvoluntary_ctxt_switches:");
}

static void watch_idling(struct pty *pty, struct samples *figures)
{
    /* The last move has its fsync up to 1.7 s later. Waiting begins after that. */
    pty_pass(pty, IDLE);
    const size_t bytes = pty->output.bytes.length;
    const int64_t before = switches(pty);
    pty_pass(pty, IDLE);
    samples_add(&figures[IDLE_BYTES], (double)(pty->output.bytes.length - bytes));
    samples_add(&figures[WAKE_UPS], (double)(switches(pty) - before));
}

static bool measure(const struct recipe *recipe, struct samples *figures)
{
    struct pty *pty = start(recipe);
    pty_settle(pty, SETUP_QUIET);
    for (const char *key = recipe->setup_keys; *key != '\0'; key++) {
        pty_send(pty, (char[]){*key, '\0'});
        pty_pump(pty, pty_now() + SETUP_QUIET);
        pty_settle(pty, recipe == &recipes[CRAWL] ? 2 * SECOND : SETUP_QUIET / 3);
    }
    const bool clean = time_keys(pty, recipe, figures);
    if (clean && recipe->watched) {
        watch_idling(pty, figures);
    }
    if (clean) {
        samples_add(&figures[MEMORY], (double)pty_statistic(pty, "VmHWM:"));
    }
    pty_close(pty);
    return clean;
}

static bool report(void)
{
    bool all_met = true;
    printf("%-34s %9s %9s %-17s %6s %7s\n", "Medians", "Troika", "Peer", "", "Ratio", "Target");
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        const double ours = samples_percentile(&results[targets[i].ours][targets[i].figure], 50);
        const double peer = samples_percentile(&results[targets[i].peer][targets[i].figure], 50);
        const int decimals = targets[i].figure <= KEY ? 2 : 0;
        printf("%-34s %9.*f %9.*f %-17s %6.2f", targets[i].name, decimals, ours, decimals, peer,
               recipes[targets[i].peer].name, ours == peer ? 1 : ours / peer);
        if (targets[i].most > 0) {
            const bool met = ours <= peer * targets[i].most;
            printf(" %7.2f  %s", targets[i].most, met ? "met" : "MISSED");
            all_met &= met;
        }
        putchar('\n');
    }
    return all_met;
}

static bool report_budgets(void)
{
    bool all_met = true;
    printf("\n%-34s %7s %7s\n", "Hexed alone", "Troika", "Target");
    for (size_t i = 0; i < COUNT_OF(budgets); i++) {
        const double ours = samples_percentile(&results[budgets[i].subject][budgets[i].figure],
                                               budgets[i].percentile);
        const bool met = ours <= budgets[i].most;
        printf("%-34s %7.0f %7.0f  %s\n", budgets[i].name, ours, budgets[i].most,
               met ? "met" : "MISSED");
        all_met &= met;
    }
    return all_met;
}

int main(void)
{
    /* In turns, so that a busy moment costs both sides alike. */
    for (size_t i = 0; i < STARTS * SUBJECTS; i++) {
        if (recipes[i % SUBJECTS].watched) {
            struct pty *pty = start(&recipes[i % SUBJECTS]);
            samples_add(&results[i % SUBJECTS][START],
                        (double)(pty->last_output - pty->started) / MILLISECOND);
            pty_close(pty);
        }
    }
    for (size_t i = 0; i < SUBJECTS; i++) {
        for (int attempt = 1; !measure(&recipes[i], results[i]); attempt++) {
            if (attempt == ATTEMPTS) {
                fprintf(stderr, "%s: no clean run in %d attempts\n", recipes[i].name, ATTEMPTS);
                return EXIT_FAILURE;
            }
        }
    }
    const bool peers_met = report();
    return report_budgets() && peers_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
