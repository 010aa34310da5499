#include "game/command.h"

#include "game/ini.h"
#include "game/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct game_refusal unknown_command = {"unknown_command",
                                                    GAME_TEXT("There is no such command.")};
static const struct game_refusal too_few = {"bad_arguments",
                                            GAME_TEXT("The command needs more arguments.")};
static const struct game_refusal too_many = {"bad_arguments",
                                             GAME_TEXT("The command has too many arguments.")};
static const struct game_refusal bad_direction = {
    "bad_arguments", GAME_TEXT("A direction is up, down, left or right.")};
static const struct game_refusal bad_number = {
    "bad_arguments", GAME_TEXT("The command needs a whole number, of nine digits at most.")};

/* What a verb's `arguments` say. */
struct signature {
    int32_t required;
    int32_t count;
    bool is_direction[COMMAND_ARGUMENT_LIMIT];
};

static struct signature signature_of(const struct game_verb *verb)
{
    struct signature signature = {0};
    struct ini_span rest = ini_span_of(verb->arguments == NULL ? "" : verb->arguments);
    struct ini_span word;
    bool optional = false;
    while (signature.count < COMMAND_ARGUMENT_LIMIT && ini_next_word(&rest, &word)) {
        const size_t bracket = word.text[0] == '[';
        optional = optional || bracket != 0;
        signature.required += !optional;
        signature.is_direction[signature.count++] = strncmp(word.text + bracket, "DIR", 3) == 0;
    }
    return signature;
}

static const struct game_verb *find_verb(const struct game_verb *verbs, struct ini_span word)
{
    for (const struct game_verb *verb = verbs; verb->name != NULL; verb++) {
        if (ini_span_is(word, verb->name) ||
            (verb->alias != NULL && ini_span_is(word, verb->alias))) {
            return verb;
        }
    }
    return NULL;
}

static const struct game_refusal *parse_argument(struct ini_span word, bool is_direction,
                                                 int32_t *argument)
{
    struct game_error ignored;
    if (is_direction) {
        return ini_choice(word, "", direction_names, argument, &ignored) ? NULL : &bad_direction;
    }
    int64_t number = 0;
    if (!ini_integer(word, "", INT32_MIN, INT32_MAX, &number, &ignored)) {
        return &bad_number;
    }
    *argument = (int32_t)number;
    return NULL;
}

static const struct game_refusal *parse_words(const struct game_verb *verbs, struct ini_span rest,
                                              struct game_command *command)
{
    struct ini_span word;
    const struct game_verb *verb = ini_next_word(&rest, &word) ? find_verb(verbs, word) : NULL;
    if (verb == NULL) {
        return &unknown_command;
    }
    const struct signature signature = signature_of(verb);
    *command = (struct game_command){.verb = (int32_t)(verb - verbs)};
    for (; ini_next_word(&rest, &word); command->count++) {
        if (command->count == signature.count) {
            return &too_many;
        }
        const struct game_refusal *refusal = parse_argument(
            word, signature.is_direction[command->count], &command->arguments[command->count]);
        if (refusal != NULL) {
            return refusal;
        }
    }
    return command->count < signature.required ? &too_few : NULL;
}

const struct game_refusal *command_parse(const struct game_verb *verbs, const char *line,
                                         struct game_command *command)
{
    char *spaced = memory_copy_text(line);
    for (char *blank = strpbrk(spaced, "\t\r\n"); blank != NULL; blank = strpbrk(blank, "\t\r\n")) {
        *blank = ' ';
    }
    const struct game_refusal *refusal = parse_words(verbs, ini_span_of(spaced), command);
    free(spaced);
    return refusal;
}

const struct game_refusal *command_check(const struct game_verb *verbs,
                                         const struct game_command *command)
{
    int32_t verb_count = 0;
    while (verbs[verb_count].name != NULL) {
        verb_count++;
    }
    if (command->verb < 0 || command->verb >= verb_count) {
        return &unknown_command;
    }
    const struct signature signature = signature_of(&verbs[command->verb]);
    if (command->count < signature.required) {
        return &too_few;
    }
    if (command->count > signature.count) {
        return &too_many;
    }
    for (int32_t i = 0; i < command->count; i++) {
        const int32_t argument = command->arguments[i];
        if (signature.is_direction[i] && (argument < 0 || argument >= DIRECTION_COUNT)) {
            return &bad_direction;
        }
    }
    return NULL;
}

void command_spell(const struct game_verb *verbs, const struct game_command *command,
                   char text[COMMAND_TEXT_SIZE])
{
    const struct game_verb *verb = &verbs[command->verb];
    const struct signature signature = signature_of(verb);
    snprintf(text, COMMAND_TEXT_SIZE, "%s", verb->name);
    for (int32_t i = 0; i < command->count; i++) {
        const size_t length = strlen(text);
        const size_t room = COMMAND_TEXT_SIZE - length;
        if (signature.is_direction[i]) {
            snprintf(text + length, room, " %s", direction_names[command->arguments[i]]);
        } else {
            snprintf(text + length, room, " %" PRId32, command->arguments[i]);
        }
    }
}

void commands_add(struct game_commands *commands, struct game_command command)
{
    commands->items =
        memory_reserve(commands->items, &commands->capacity, commands->count + 1, sizeof command);
    commands->items[commands->count++] = command;
}

void commands_free(struct game_commands *commands)
{
    free(commands->items);
    *commands = (struct game_commands){0};
}
