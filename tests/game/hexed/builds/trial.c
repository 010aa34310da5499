#include "game/hexed/builds/trial.h"

#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const char legend[] = "1 straw, 2 dog, 3 brute, 4 bowman, 5 sack, 6 weakling";

#define DUMMIES                                                                                    \
    "[enemy sack]\nhealth = 4\ngait = still\n"                                                     \
    "[enemy weakling]\nhealth = 1\ngait = still\nactions = slam\n"

struct arena trial_open(const struct trial *trial)
{
    const char *level = trial->third_edition ? "[edition 3]\n" DUMMIES : "[edition 2]\n" DUMMIES;
    struct arena arena = arena_open(
        &(struct scene){trial->map, legend, trial->carry, .text = level, .asleep = trial->asleep});
    if (trial->health > 0) {
        arena.state->hero.health = trial->health;
    }
    if (trial->candle > 0) {
        arena.state->candle = trial->candle;
    }
    return arena;
}

void trial_play(struct arena *arena, const char *keys)
{
    static const char *const commands['z'] = {
        ['u'] = "move up",       ['d'] = "move down", ['l'] = "move left",    ['r'] = "move right",
        ['s'] = "shove right",   ['w'] = "wait",      ['x'] = "strike right", ['1'] = "use 1",
        ['a'] = "ability right", ['2'] = "use 2",
    };
    for (; *keys != '\0'; keys++) {
        arena_play(arena, commands[(size_t)*keys]);
    }
}

/* Whether the amounts of the lines that start so, and not with `except`, are the expected ones. */
static bool has_amounts(const struct arena *arena, const char *start, const char *except,
                        const char *expected)
{
    struct buffer found = {0};
    buffer_add(&found, "");
    for (const char *line = arena->log.bytes; (line = strstr(line + 1, start)) != NULL;) {
        const char *amount = line + 1 + strcspn(line + 1, "0123456789\n");
        if (strncmp(line, except, strlen(except)) != 0) {
            buffer_format(&found, found.length > 0 ? " %ld" : "%ld",
                          *amount == '\n' ? 0 : strtol(amount, NULL, 10));
        }
    }
    const bool same = expected == NULL || strcmp(found.bytes, expected) == 0;
    if (!same) {
        print_error("%s: '%s' instead of '%s'\n", start + 1, found.bytes, expected);
    }
    buffer_free(&found);
    return same;
}

void trial_run(const struct trial *trials, size_t count)
{
    int failures = 0;
    for (const struct trial *trial = trials; trial < trials + count; trial++) {
        struct arena arena = trial_open(trial);
        buffer_add(&arena.log, "\n");
        trial_play(&arena, trial->keys);
        if (!has_amounts(&arena, "\nacted hero", "\nhurt hero", trial->prices) ||
            !has_amounts(&arena, "\nhurt", "\nhurt hero", trial->wounds)) {
            print_error("with %s, after %s:%s", trial->carry, trial->keys, arena.log.bytes);
            failures++;
        } else if (trial->log != NULL) {
            arena_expect(&arena, trial->log);
        }
        arena_close(&arena);
    }
    assert_int_equal(failures, 0);
}

static bool is_on_trial(const struct trial *trials, size_t count, const char *id)
{
    for (size_t i = 0; i < count; i++) {
        if (strcspn(trials[i].carry, " ") == strlen(id) &&
            strncmp(trials[i].carry, id, strlen(id)) == 0) {
            return true;
        }
    }
    return false;
}

void trial_cover(const struct trial *trials, size_t count, enum hexed_kind kind,
                 bool (*wanted)(const struct hexed_definition *definition))
{
    struct arena arena = trial_open(&(struct trial){.map = "@>"});
    const int32_t *first = arena.state->level->first;
    for (int32_t i = first[kind]; i < first[kind + 1]; i++) {
        const struct hexed_definition *definition = hexed_definition(arena.state, i);
        if ((wanted == NULL || wanted(definition)) &&
            !is_on_trial(trials, count, definition->entry.id)) {
            fail_msg("'%s' needs a row in this suite's trials; trial.h explains them",
                     definition->entry.id);
        }
    }
    arena_close(&arena);
}
