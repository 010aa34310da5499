/* Every option and subcommand. */
#include "cli/commands/commands.h"

#define TAKES(option) (UINT64_C(1) << OPTION_##option)
#define TAKES_A_BOT (TAKES(BOT) | TAKES(BOT_COMMAND) | TAKES(BOT_TIMEOUT))
#define SETTING_OPTION(name, flag, value, help, ...)                                               \
    {flag, value, help, OPTION_IS_SETTING, .setting = SETTING_##name},

enum { MOST_GAMES = 10000000, MOST_COUNT = 1000000, MOST_NUMBER = 1000000, MOST_JOBS = 256 };

const struct option_entry option_table[OPTION_TOTAL] = {
    [OPTION_NEW] = {"new", NULL, GAME_TEXT("begin a new game")},
    [OPTION_CONTINUE] = {"continue", NULL, GAME_TEXT("go on with the unfinished game")},
    [OPTION_RESTORE] = {"restore", NULL, GAME_TEXT("go back to the last good copy of a bad file")},
    [OPTION_SEED] = {"seed", "N", GAME_TEXT("0 to 4294967295; random when left out"),
                     OPTION_IS_NUMBER, 0, UINT32_MAX},
    [OPTION_LEVEL] = {"level", "NAME|FILE", GAME_TEXT("a built-in or user level, or a file"),
                      OPTION_IS_TEXT},
    [OPTION_DAILY] = {"daily", "YYYY-MM-DD",
                      GAME_TEXT("the day's game (UTC), the same for everyone"), OPTION_IS_DATE},
    [OPTION_HERO] = {"hero", "ID", GAME_TEXT("the hero to begin with"), OPTION_IS_TEXT},
    [OPTION_TIER] = {"tier", "ID", GAME_TEXT("the tier of difficulty, or normal"), OPTION_IS_TEXT},
    [OPTION_SCEN] = {"scen", "FILE", GAME_TEXT("place units and marks from a Moving AI scenario"),
                     OPTION_IS_TEXT},
    [OPTION_COUNT] = {"count", "N", GAME_TEXT("how many scenario rows, or floors"),
                      OPTION_IS_NUMBER, 1, MOST_COUNT},
    [OPTION_PLAIN] = {"plain", NULL, GAME_TEXT("lines of text, for screen readers and pipes")},
    [OPTION_JSON] = {"json", NULL, GAME_TEXT("lines of JSON, for programs")},
    [OPTION_BOT] = {"bot", "NAME", GAME_TEXT("the bot that plays; for sim, A,B or all"),
                    OPTION_IS_TEXT},
    [OPTION_BOT_COMMAND] = {"bot-command", "CMD",
                            GAME_TEXT("a bot of your own, as a shell command"), OPTION_IS_TEXT},
    [OPTION_BOT_TIMEOUT] = {"bot-timeout", "MS",
                            GAME_TEXT("how long it may be silent; 10000 if left out"),
                            OPTION_IS_NUMBER, 1, INT32_MAX},
    [OPTION_VARY] = {"vary", "[SECTION.]KEY=V,V",
                     GAME_TEXT("compare values of one of the level's keys"), OPTION_IS_TEXT},
    [OPTION_JOBS] = {"jobs", "N", GAME_TEXT("games at a time; one a core if left out"),
                     OPTION_IS_NUMBER, 1, MOST_JOBS},
    [OPTION_GAMES] = {"games", "N", GAME_TEXT("how many games a bot plays; 100 if left out"),
                      OPTION_IS_NUMBER, 1, MOST_GAMES},
    [OPTION_FLOOR] = {"floor", "K", GAME_TEXT("which floor to print"), OPTION_IS_NUMBER, 0,
                      MOST_NUMBER},
    [OPTION_REGION] = {"region", "ID", GAME_TEXT("the region to take the floor from"),
                       OPTION_IS_TEXT},
    [OPTION_SIZE] = {"size", "N", GAME_TEXT("the side of the floor"), OPTION_IS_NUMBER, 1,
                     MOST_NUMBER},
    [OPTION_STAGES] = {"stages", NULL, GAME_TEXT("print each stage of making the floor")},
    [OPTION_VERIFY] = {"verify", NULL, GAME_TEXT("check a replay, with no screen")},
    [OPTION_SCORE] = {"score", "N", GAME_TEXT("the score to beat, in a code"), OPTION_IS_NUMBER, 0,
                      INT64_MAX},
    [OPTION_METHOD] = {"method", "NAME",
                       GAME_TEXT("the search: bfs, dijkstra, astar, jps and more"), OPTION_IS_TEXT},
    [OPTION_HEURISTIC] = {"heuristic", "NAME", GAME_TEXT("its guess at the distance left"),
                          OPTION_IS_TEXT},
    [OPTION_OCTILE] = {"octile", NULL, GAME_TEXT("allow diagonal steps")},
    [OPTION_STATS] = {"stats", NULL, GAME_TEXT("measure the search, on standard error")},
    [OPTION_GOALS] = {"goals", "own|any", GAME_TEXT("each unit to its own goal, or to any"),
                      OPTION_IS_TEXT},
    [OPTION_STRICT] = {"strict", NULL, GAME_TEXT("let warnings fail a check too")},
    [OPTION_DATA_DIR] = {"data-dir", "DIR", GAME_TEXT("keep all files under this directory"),
                         OPTION_IS_TEXT},
    [OPTION_HELP] = {"help", NULL, GAME_TEXT("print this help")},
    [OPTION_VERSION] = {"version", NULL, GAME_TEXT("print the version")},
    [OPTION_SETTINGS] = SETTING_LIST(SETTING_OPTION)};

const struct subcommand launcher_subcommand = {
    "", "", GAME_TEXT("the launcher: games, settings, exit"), cli_play};

const struct subcommand game_subcommand = {
    "",
    "",
    GAME_TEXT("that game's menu"),
    cli_play,
    TAKES(NEW) | TAKES(CONTINUE) | TAKES(RESTORE) | TAKES(SEED) | TAKES(LEVEL) | TAKES(DAILY) |
        TAKES(HERO) | TAKES(TIER) | TAKES(SCEN) | TAKES(COUNT) | TAKES(PLAIN) | TAKES(JSON) |
        TAKES_A_BOT,
    .game = TAKES_ONE_GAME,
};

const struct subcommand open_subcommand = {
    "",
    "FILE|CODE",
    GAME_TEXT("open a level, map, replay, archive or code"),
    cli_open,
    TAKES(NEW) | TAKES(CONTINUE) | TAKES(SEED) | TAKES(HERO) | TAKES(TIER) | TAKES(SCEN) |
        TAKES(COUNT) | TAKES(PLAIN) | TAKES(JSON),
    .fewest = 1,
    .most = 1,
};

const struct subcommand subcommand_table[] = {
    {"levels", "[GAME]", GAME_TEXT("list levels"), cli_levels, .game = TAKES_ANY_GAME},
    {"edit", "[GAME] [NAME|FILE|CODE] [--plain|--json]",
     GAME_TEXT("draw a level, judge it and try it"), cli_edit, TAKES(PLAIN) | TAKES(JSON),
     .game = TAKES_MAYBE_GAME, .most = 1},
    {"check", "[--strict] [--json] FILE...",
     GAME_TEXT("validate levels, saves, settings, replays, maps"), cli_check,
     TAKES(STRICT) | TAKES(JSON), .fewest = 1, .most = INT32_MAX},
    {"share", "FILE|CODE|GAME NAME [--seed N] [--score N] [--json]",
     GAME_TEXT("print a level's code, or a code's level"), cli_share,
     TAKES(SEED) | TAKES(SCORE) | TAKES(JSON), .game = TAKES_MAYBE_GAME, .fewest = 1, .most = 1},
    {"sim", "GAME --bot A,B|all [--vary KEY=V,V] [--games N] [--level L]",
     GAME_TEXT("let bots play, and compare how they do"), cli_sim,
     TAKES_A_BOT | TAKES(GAMES) | TAKES(VARY) | TAKES(JOBS) | TAKES(SEED) | TAKES(LEVEL) |
         TAKES(HERO) | TAKES(TIER) | TAKES(JSON),
     .game = TAKES_ONE_GAME},
    {"map", "[--seed N] [--floor K] [--size N] [--count K] [--stages] [--json]",
     GAME_TEXT("print floors as they are played"), cli_map,
     TAKES(SEED) | TAKES(FLOOR) | TAKES(REGION) | TAKES(SIZE) | TAKES(COUNT) | TAKES(STAGES) |
         TAKES(JSON) | TAKES(LEVEL)},
    {"path", "MAP SCEN [--method NAME] [--heuristic NAME] [--octile] [--stats]",
     GAME_TEXT("print the length of each path in a scenario"), cli_path,
     TAKES(METHOD) | TAKES(HEURISTIC) | TAKES(OCTILE) | TAKES(STATS), .fewest = 2, .most = 2},
    {"crowd", "MAP SCEN [--count N] [--goals own|any] [--stats]",
     GAME_TEXT("plan for a scenario's units, which are solid"), cli_crowd,
     TAKES(COUNT) | TAKES(GOALS) | TAKES(STATS), .fewest = 2, .most = 2},
    {"replay", "FILE [--verify [--json]] [--plain]",
     GAME_TEXT("watch a game, or check it with no screen"), cli_replay,
     TAKES(VERIFY) | TAKES(PLAIN) | TAKES(JSON), .fewest = 1, .most = 1},
    {"follow", "GAME [--json]", GAME_TEXT("tell a game while another copy plays it"), cli_follow,
     TAKES(JSON), .game = TAKES_ONE_GAME},
    {"scores", "[GAME] [--json]", GAME_TEXT("print records and history"), cli_scores, TAKES(JSON),
     .game = TAKES_ANY_GAME},
    {0},
};
