/* A command that is being answered, and the functions that answer one. */
#ifndef HOST_COMMANDS_CALL_H
#define HOST_COMMANDS_CALL_H

#include "game/json.h"
#include "host/request.h"
#include "host/visitor.h"

struct call {
    struct visitor *visitor;
    struct request request;
    const struct game_words *game; /* the first operand, where that is a game */
    struct buffer out;             /* the answer in words */
    struct json json;              /* and for --json, inside an open object */
    int status;                    /* of a command that has printed for itself */
    struct game_error error;
};

/* The game of this name, or NULL. */
const struct game_words *call_find_game(const struct visitor *visitor, const char *name);

/* Whether the visitor has a name. The error says how to get one. */
bool call_has_name(const struct visitor *visitor, struct game_error *error);

/* Enters results that wait, if the database is free. */
void call_catch_up(const struct call *call);

/* Reads an operand as a number from 1 to `most`. */
bool call_read_number(struct call *call, int32_t operand, int64_t most, int64_t *number);

/* How many entries lie before the page that --page asks for. */
bool call_read_page(struct call *call, int64_t page_size, int64_t *skipped);

/* Appends all of the standard input, unless it is longer than `limit` bytes. */
bool call_read_input(struct call *call, size_t limit, struct buffer *bytes);

/* A listed level, a code, or "shared/N". NULL names the default. NULL on an error. */
struct level *call_load_level(struct visitor *visitor, const struct game_rules *rules,
                              const char *name, struct game_error *error);

/* Appends "Hexed, Descent, Witch, 2031-04-05", and adds the ids to the JSON. */
void call_tell_board(struct call *call, const struct board_key *key);

/* Each answers the command of its name, or fills the call's error. */
bool command_name(struct call *call); /* account.c */
bool command_link(struct call *call);
bool command_watchers(struct call *call);
bool command_export(struct call *call);
bool command_clear(struct call *call);
bool command_delete(struct call *call);
bool command_who(struct call *call); /* company.c */
bool command_watch(struct call *call);
bool command_cheer(struct call *call);
bool command_news(struct call *call);
bool command_scores(struct call *call); /* results.c */
bool command_replay(struct call *call);
bool command_submit(struct call *call);
bool command_levels(struct call *call); /* levels.c */
bool command_shared(struct call *call);
bool command_publish(struct call *call);
bool command_withdraw(struct call *call);

#endif
