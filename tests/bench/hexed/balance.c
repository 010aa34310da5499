/* Hexed's balance, as its bots find it. It reads levels/ as it runs, from the top of the tree. */
#include "bench/hexed/loops.h"
#include "bench/hexed/report.h"
#include "bench/hexed/spread.h"
#include "bench/hexed/targets.h"
#include "game/hexed/floor/library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { USUAL_RUNS = 100, RUN_LIMIT = 1000000, DECIMAL = 10 };

static const char usage[] =
    "usage: balance [OPTIONS] BOT...           all that is measured of each bot\n"
    "       balance [OPTIONS] targets          the figures that have targets\n"
    "       balance [OPTIONS] spread [ID|ID+ID]...  what weapons, hexes and relics are worth\n"
    "       balance [OPTIONS] loops [ID]...    loops that kill a boss unhurt\n"
    "  -n RUNS     how many (100)           -s SEED   the first (1)\n"
    "  -l FILE     read over descent        -f FLOOR  stop on leaving it\n"
    "  -g ID,...   start with these: a hero first, then a tier, weapon, hex, relic...\n"
    "  -r ID,...   go through these regions -e        earn and take the true ending\n"
    "  -b BOT      for the spread (planner) -q        leave previews unchecked\n"
    "  -j THREADS  (1)                      -v        show each run; twice, each command\n";

/* The options that can be read only once the level has been. */
struct names {
    const char *file;
    const char *gifts;
    const char *regions;
    const char *bot;
};

static bool read_number(int option, int32_t high, int32_t *number)
{
    char *end = NULL;
    const long value = strtol(optarg, &end, DECIMAL);
    if (*end != '\0' || value < 1 || value > high) {
        fprintf(stderr, "-%c takes a number from 1 to %d\n", option, high);
        return false;
    }
    *number = (int32_t)value;
    return true;
}

static bool read_option(int option, struct crew *crew, struct names *names)
{
    int32_t seed = 0;
    switch (option) {
    case 'n':
        return read_number(option, RUN_LIMIT, &crew->runs);
    case 'j':
        return read_number(option, CREW_LIMIT, &crew->size);
    case 'f':
        return read_number(option, HEXED_FLOOR_LIMIT, &crew->orders.last_floor);
    case 's':
        crew->first_seed = read_number(option, INT32_MAX, &seed) ? (uint32_t)seed : 0;
        return crew->first_seed != 0;
    default:
        names->file = option == 'l' ? optarg : names->file;
        names->gifts = option == 'g' ? optarg : names->gifts;
        names->regions = option == 'r' ? optarg : names->regions;
        names->bot = option == 'b' ? optarg : names->bot;
        crew->orders.course.onward |= option == 'e';
        crew->orders.quick |= option == 'q';
        crew->verbosity += option == 'v';
        return option != '?';
    }
}

static const struct game_bot *find_bot(const char *name)
{
    const struct game_bot *bot = bot_find(&hexed_rules, name);
    if (bot == NULL) {
        fprintf(stderr, "'%s' is not a bot\n", name);
    }
    return bot;
}

static bool read_names(struct crew *crew, const struct names *names)
{
    struct course *course = &crew->orders.course;
    struct game_error error;
    struct ini_span id;
    for (struct ini_span rest = ini_span_of(names->gifts); ini_next_item(&rest, &id);) {
        if (!crew_add_gift(crew, id, course)) {
            return false;
        }
    }
    for (struct ini_span rest = ini_span_of(names->regions); ini_next_item(&rest, &id);) {
        if (course->region_count == STEER_LIMIT) {
            fprintf(stderr, "-r takes at most %d regions\n", STEER_LIMIT);
            return false;
        }
        if (!floor_region_refer(&crew->content->floors->regions, id,
                                &course->regions[course->region_count++], &error)) {
            fprintf(stderr, "%s\n", error.cause);
            return false;
        }
    }
    crew->orders.bot = find_bot(names->bot);
    return crew->orders.bot != NULL;
}

static bool measure(const struct crew *crew, char *const *words, int count)
{
    if (strcmp(words[0], "targets") == 0 && count == 1) {
        return targets_measure(crew);
    }
    if (strcmp(words[0], "spread") == 0) {
        return spread_measure(crew, words + 1, count - 1);
    }
    if (strcmp(words[0], "loops") == 0) {
        return loops_search(crew, words + 1, count - 1);
    }
    bool sound = true;
    for (int i = 0; i < count; i++) {
        const struct game_bot *bot = find_bot(words[i]);
        sound &= bot != NULL && report_bot(crew, bot);
    }
    return sound;
}

int main(int count, char **arguments)
{
    struct crew crew = {.size = 1, .first_seed = 1, .runs = USUAL_RUNS};
    struct names names = {NULL, "", "", "planner"};
    bool understood = true;
    for (int option;
         understood && (option = getopt(count, arguments, "n:s:l:f:g:r:b:j:eqv")) >= 0;) {
        understood = read_option(option, &crew, &names);
    }
    if (!understood || optind == count) {
        fputs(usage, stderr);
        return 2;
    }
    const bool sound = crew_load(&crew, names.file) && read_names(&crew, &names) &&
                       measure(&crew, arguments + optind, count - optind);
    crew_free(&crew);
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
