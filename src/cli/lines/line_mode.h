/* The two line modes: one loop and one set of commands, with two ways of speaking. */
#ifndef CLI_LINES_LINE_MODE_H
#define CLI_LINES_LINE_MODE_H

#include "cli/cli.h"
#include "cli/lines/lookout.h"

/* The commands that every game has, by their place in line_verbs. */
enum line_verb { LINE_STATE, LINE_PREVIEW, LINE_UNDO, LINE_RESTART, LINE_QUIT, LINE_GAME_VERB };

/* Ends with `{0}`. */
extern const struct game_verb line_verbs[];

struct line_game {
    const struct cli *cli;
    const struct game_words *words;
    struct slot *slot;
    struct lookout lookout;
    bool is_done;
    int status; /* to exit with */
    struct game_events preview;
    struct buffer problem; /* why the level could not be read again */
};

/* What came of a command. Good until the next. */
struct line_result {
    enum line_verb verb;
    const char *code;                 /* NULL when it was accepted */
    const char *message;              /* translated */
    const struct game_events *events; /* never NULL */
    const char *command;              /* what a watched bot played, or NULL */
};

struct line_mode {
    /* Appends what is said at the start. */
    void (*greet)(struct line_game *game, bool is_resumed, struct buffer *out);
    /* Does what a line says, and appends the answer. */
    void (*answer)(struct line_game *game, const char *line, struct buffer *out);
    /* Appends the answer to a line that could not be read. */
    void (*refuse)(struct line_game *game, const struct line_result *result, struct buffer *out);
    const char *prompt; /* for a terminal */
};

extern const struct line_mode json_mode;
extern const struct line_mode plain_mode;

/* Plays the game that the options name, on `level` or else its default. Returns the exit status. */
int line_mode_run(const struct cli *cli, const struct line_mode *mode, struct level *level);

/* Resumes or begins that game, or says why not. Returns an exit status. */
int line_mode_open(struct line_game *game, struct level *level, bool *is_resumed);

/* Plays one line of the protocol. */
struct line_result line_play(struct line_game *game, const char *line);

/* The same for a bot, which plays one game straight through. `preview` is room for events. */
struct line_result line_play_for_bot(struct session *session, const char *line,
                                     struct game_events *preview);

/* Replaces `tidied` with a line less what editors and other systems put around a command. */
const char *line_tidy(const char *line, struct buffer *tidied);

/* Appends the protocol's answer. */
void json_mode_write(struct session *session, const struct line_result *result, struct buffer *out);

/* The result of a refusal, or of acceptance for NULL, with no events. */
struct line_result line_result_of(const struct game_refusal *refusal);

/* Begins the next game on the same level, whether or not this one is over. */
struct line_result line_restart(struct line_game *game);

#endif
