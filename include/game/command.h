/* Commands are values. A game lists its verbs, and they are read and spelled from that list. */
#ifndef GAME_COMMAND_H
#define GAME_COMMAND_H

#include "game/buffer.h"

enum { COMMAND_ARGUMENT_LIMIT = 5, COMMAND_TEXT_SIZE = 96 };

struct game_verb {
    const char *name;
    /*
     * The arguments as the manual shows them, such as "X Y" or "N [DIR]". DIR is a direction, any
     * other word a whole number, and brackets mark those at the end that may be left out.
     */
    const char *arguments;
    const char *help;  /* one line for a player */
    const char *alias; /* a short form, or NULL */
    bool lasting;      /* undo goes past it and leaves it in force: a hint stays taken */
    bool journey;      /* it stands for a run of plainer commands, which stops before any harm */
};

struct game_command {
    int32_t verb;  /* a place in the game's verbs */
    int32_t count; /* how many arguments were given */
    int32_t arguments[COMMAND_ARGUMENT_LIMIT];
};

/* A list that grows. `{0}` is empty and ready. */
struct game_commands {
    struct game_command *items;
    size_t count;
    size_t capacity;
};

/* Why a command changed nothing. Always a constant, so it is passed by pointer and never freed. */
struct game_refusal {
    const char *code;    /* for programs: "blocked" */
    const char *message; /* for people: "A wall is in the way." */
};

/* Reads a line, in any letter case, against `verbs`, which end with `{0}`. NULL when it parses. */
const struct game_refusal *command_parse(const struct game_verb *verbs, const char *line,
                                         struct game_command *command);

/* NULL when a command has a known verb, as many arguments as that takes, and real directions. */
const struct game_refusal *command_check(const struct game_verb *verbs,
                                         const struct game_command *command);

/* Spells a command that passes command_check as the line protocol does. */
void command_spell(const struct game_verb *verbs, const struct game_command *command,
                   char text[COMMAND_TEXT_SIZE]);

/* Appends to a list. */
void commands_add(struct game_commands *commands, struct game_command command);

/* Releases a list and leaves it empty. */
void commands_free(struct game_commands *commands);

#endif
