#include "cli/options.h"

#include "game/core/challenge.h"
#include "game/format/span.h"
#include "game/memory.h"
#include "store/date.h"
#include "store/levels/share.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FLAG_SIZE = 32 };

static const struct game_position nowhere = {0};

static const enum option conflicts[][2] = {
    {OPTION_NEW, OPTION_CONTINUE},        {OPTION_PLAIN, OPTION_JSON},
    {OPTION_PLAIN, OPTION_VERIFY},        {OPTION_DAILY, OPTION_SEED},
    {OPTION_DAILY, OPTION_SCEN},          {OPTION_DAILY, OPTION_HERO},
    {OPTION_DAILY, OPTION_TIER},          {OPTION_BOT, OPTION_CONTINUE},
    {OPTION_BOT, OPTION_RESTORE},         {OPTION_BOT_COMMAND, OPTION_CONTINUE},
    {OPTION_BOT_COMMAND, OPTION_RESTORE},
};

static bool find_option(struct ini_span name, enum option *found, struct game_error *error)
{
    for (enum option option = 0; option < OPTION_TOTAL; option++) {
        const char *known = option_table[option].name;
        if (strlen(known) == name.length && memcmp(known, name.text, name.length) == 0) {
            *found = option;
            return true;
        }
    }
    enum option nearest = 0;
    for (enum option option = 0; option < OPTION_TOTAL; option++) {
        const char *known = option_table[option].name;
        if (ini_distance(name, known) < ini_distance(name, option_table[nearest].name)) {
            nearest = option;
        }
    }
    return game_fail(error, nowhere, "unknown option '%.*s'; did you mean --%s?", INI_SPAN(name),
                     option_table[nearest].name);
}

static bool read_date(const char *value, int64_t *number, struct game_error *error)
{
    int32_t date = date_today();
    if (value != NULL && !date_parse(value, &date)) {
        return game_fail(error, nowhere, "--daily takes a date as YYYY-MM-DD, not '%s'", value);
    }
    *number = date;
    return true;
}

static bool read_value(const struct option_entry *entry, const char *value, int64_t *number,
                       struct game_error *error)
{
    char flag[FLAG_SIZE];
    snprintf(flag, sizeof flag, "--%s", entry->name);
    if (entry->value == NULL) {
        *number = entry->type == OPTION_IS_SETTING ? setting_choice_count(entry->setting) - 1 : 0;
        return value == NULL || game_fail(error, nowhere, "%s takes no value", flag);
    }
    if (entry->type == OPTION_IS_DATE) {
        return read_date(value, number, error);
    }
    if (value == NULL || value[0] == '\0') {
        return game_fail(error, nowhere, "%s needs a value: %s", flag, entry->value);
    }
    if (entry->type == OPTION_IS_NUMBER) {
        return ini_integer(span_trim(ini_span_of(value)), flag, entry->low, entry->high, number,
                           error);
    }
    int32_t choice = 0;
    const bool ok = entry->type == OPTION_IS_TEXT ||
                    ini_choice(span_trim(ini_span_of(value)), flag,
                               setting_table[entry->setting].choices, &choice, error);
    *number = choice;
    return ok;
}

/* Returns how many arguments it took, 0 on an error. `next` is NULL after the last. */
static int read_option(const char *argument, const char *next, struct options *options,
                       struct game_error *error)
{
    const char *name = strcmp(argument, "-h") == 0 ? "help" : argument + 1 + (argument[1] == '-');
    const struct ini_span key = {name, strcspn(name, "=")};
    enum option option = 0;
    if (!find_option(key, &option, error)) {
        return 0;
    }
    const struct option_entry *entry = &option_table[option];
    /* Of most options the last one counts, but whoever repeats these means both. */
    if (options->given[option] && (option == OPTION_VARY || option == OPTION_BOT_COMMAND)) {
        return game_fail(error, nowhere, "--%s can be given only once", entry->name);
    }
    const bool has_value = name[key.length] == '=';
    const bool takes_next = !has_value && entry->value != NULL && entry->type != OPTION_IS_DATE &&
                            next != NULL && strncmp(next, "--", 2) != 0;
    const char *value = takes_next ? next : NULL;
    options->text[option] = has_value ? name + key.length + 1 : value;
    options->given[option] =
        read_value(entry, options->text[option], &options->number[option], error);
    options->at_fault = options->given[option] ? NULL : entry;
    return options->given[option] ? 1 + takes_next : 0;
}

static const char *take_operand(struct options *options)
{
    const char *first = options->operands[0];
    options->operand_count--;
    memmove(options->operands, options->operands + 1,
            (size_t)options->operand_count * sizeof first);
    return first;
}

/* Takes the first operand as a game, or with `commands` as a game or a subcommand. */
static bool read_name(const struct game_words *const *games, const struct subcommand *commands,
                      struct options *options, struct game_error *error)
{
    const char *name = take_operand(options);
    struct buffer known = {0};
    bool found = false;
    for (; *games != NULL && !found; games++) {
        found = strcmp((*games)->rules->name, name) == 0;
        options->game = found ? *games : NULL;
        buffer_format(&known, known.length == 0 ? "%s" : ", %s", (*games)->rules->name);
    }
    for (; commands != NULL && commands->name != NULL && !found; commands++) {
        found = strcmp(commands->name, name) == 0;
        options->subcommand = commands;
        buffer_format(&known, ", %s", commands->name);
    }
    if (!found) {
        game_fail(error, nowhere, "'%s' is not one of: %s", name, buffer_text(&known));
    }
    buffer_free(&known);
    return found;
}

static bool is_name(const struct game_words *const *games, const struct subcommand *commands,
                    const char *word)
{
    while (*games != NULL && strcmp((*games)->rules->name, word) != 0) {
        games++;
    }
    while (commands != NULL && commands->name != NULL && strcmp(commands->name, word) != 0) {
        commands++;
    }
    return *games != NULL || (commands != NULL && commands->name != NULL);
}

/* A chat program breaks a code into several words, none of them a file or another code. */
static void join_code(struct options *options)
{
    bool is_broken = options->operand_count > 1 && share_is_code(options->operands[0]);
    for (int32_t i = 1; options->subcommand->most > 1 && i < options->operand_count; i++) {
        is_broken = is_broken && !levels_is_file_or_code(options->operands[i]);
    }
    if (is_broken) {
        while (options->operand_count > 0) {
            buffer_add(&options->code, take_operand(options));
        }
        options->operands[options->operand_count++] = options->code.bytes;
    }
}

static bool names_game_next(const struct game_words *const *games, const struct options *options)
{
    const enum takes_game takes = options->subcommand->game;
    return options->game == NULL && takes != TAKES_NO_GAME && options->operand_count > 0 &&
           (takes != TAKES_MAYBE_GAME || is_name(games, NULL, options->operands[0]));
}

static bool read_operands(const struct game_words *const *games, struct options *options,
                          struct game_error *error)
{
    if (options->operand_count == 0) {
        return true;
    }
    const char *first = options->operands[0];
    const bool opens = !is_name(games, subcommand_table, first) && levels_is_file_or_code(first);
    options->subcommand = opens ? &open_subcommand : &game_subcommand;
    if ((!opens && !read_name(games, subcommand_table, options, error)) ||
        (names_game_next(games, options) && !read_name(games, NULL, options, error))) {
        return false;
    }
    const struct subcommand *command = options->subcommand;
    join_code(options);
    if (options->operand_count > command->most) {
        return game_fail(error, nowhere, "one argument too many: '%s'",
                         options->operands[command->most]);
    }
    if (options->operand_count < command->fewest ||
        (command->game == TAKES_ONE_GAME && options->game == NULL)) {
        return game_fail(error, nowhere, "an argument is missing: troika %s %s", command->name,
                         command->usage);
    }
    return true;
}

static bool check_option(const struct options *options, enum option option,
                         struct game_error *error)
{
    const struct subcommand *command = options->subcommand;
    const struct option_entry *entry = &option_table[option];
    const uint64_t bit = UINT64_C(1) << option;
    if (!options->given[option] || (command->options & bit) != 0) {
        return true;
    }
    if (command == &launcher_subcommand) {
        return game_fail(error, nowhere, "--%s needs a game or a command before it", entry->name);
    }
    if (command == &open_subcommand) {
        return game_fail(error, nowhere, "--%s does not go with a file or a code", entry->name);
    }
    return game_fail(error, nowhere, "--%s does not go with %s", entry->name,
                     command == &game_subcommand ? options->game->rules->name : command->name);
}

/* Whether a game has what an option needs. */
static bool suits(const struct game_rules *rules, enum option option)
{
    if (option == OPTION_HERO || option == OPTION_TIER) {
        return rules->set_out != NULL;
    }
    return option != OPTION_SCEN || rules->import != NULL;
}

bool options_suit_game(const struct options *options, struct game_error *error)
{
    for (enum option option = 0; options->game != NULL && option < OPTION_TOTAL; option++) {
        if (options->given[option] && !suits(options->game->rules, option)) {
            return game_fail(error, nowhere, "--%s does not go with %s", option_table[option].name,
                             options->game->rules->name);
        }
    }
    return true;
}

static bool check_options(const struct options *options, struct game_error *error)
{
    for (enum option option = 0; option < OPTION_DATA_DIR; option++) {
        if (!check_option(options, option, error)) {
            return false;
        }
    }
    for (size_t i = 0; i < COUNT_OF(conflicts); i++) {
        if (options->given[conflicts[i][0]] && options->given[conflicts[i][1]]) {
            return game_fail(error, nowhere, "--%s and --%s exclude each other",
                             option_table[conflicts[i][0]].name,
                             option_table[conflicts[i][1]].name);
        }
    }
    if (!options_suit_game(options, error)) {
        return false;
    }
    return options->subcommand != &game_subcommand || !options->given[OPTION_COUNT] ||
           options->given[OPTION_SCEN] || game_fail(error, nowhere, "--count needs --scen");
}

bool options_parse(const struct game_words *const *games, int count, const char *const *arguments,
                   struct options *options, struct game_error *error)
{
    *options = (struct options){.subcommand = &launcher_subcommand};
    options->operands = memory_allocate((size_t)count + 1, sizeof *options->operands);
    bool takes_options = true;
    for (int i = 0, taken = 1; i < count; i += taken, taken = 1) {
        const char *argument = arguments[i];
        if (!takes_options || argument[0] != '-' || argument[1] == '\0') {
            options->operands[options->operand_count++] = argument;
        } else if (strcmp(argument, "--") == 0) {
            takes_options = false;
        } else {
            taken = read_option(argument, i + 1 < count ? arguments[i + 1] : NULL, options, error);
        }
        if (taken == 0) {
            return false;
        }
    }
    return options->given[OPTION_HELP] || options->given[OPTION_VERSION] ||
           (read_operands(games, options, error) && check_options(options, error));
}

void options_free(struct options *options)
{
    free((void *)options->operands);
    options->operands = NULL;
    buffer_free(&options->code);
}

int64_t options_number(const struct options *options, enum option option, int64_t otherwise)
{
    return options->given[option] ? options->number[option] : otherwise;
}

uint32_t options_seed(const struct options *options)
{
    return (uint32_t)options_number(options, OPTION_SEED, (uint32_t)store_entropy());
}

uint32_t options_seed_for(const struct options *options, const struct level *level)
{
    const uint32_t seed = options_seed(options);
    return options->given[OPTION_SEED] ? seed : challenge_seed(level, seed);
}
