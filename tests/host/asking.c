#include "host/asking.h"

#include "game/cards.h"
#include "support/play.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COMMAND_SIZE = 2048, MOST_VISITORS = 64, GLANCE_MS = 2 };

const char *ask(int status, const char *format, ...)
{
    char command[COMMAND_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    char *said = (char *)sandbox_run("cd \"$SANDBOX\"; (%s) 2>&1; printf '\\n%%d' $?", command);
    char *last = strrchr(said, '\n');
    *last = '\0';
    if (strtol(last + 1, NULL, 10) != status) {
        fail_msg("%s\nended with %s, and said:\n%s", command, last + 1, said);
    }
    return said;
}

static int64_t health_after(const struct session *session, const struct game_command *move)
{
    struct buffer text = {0};
    void *state = cards_rules.copy(session_state(session));
    cards_rules.apply(state, move, NULL);
    cards_rules.describe(state, &(struct json){.out = &text});
    const int64_t health =
        strtoll(strstr(text.bytes, "\"health\":") + strlen("\"health\":"), NULL, 10);
    cards_rules.destroy(state);
    buffer_free(&text);
    return health;
}

static struct game_command choose_move(const struct session *session, bool wants_health)
{
    struct game_commands legal = {0};
    session_list_legal(session, &legal);
    struct game_command chosen = legal.items[0];
    for (size_t i = 1; i < legal.count; i++) {
        if ((health_after(session, &legal.items[i]) > health_after(session, &chosen)) ==
            wants_health) {
            chosen = legal.items[i];
        }
    }
    free(legal.items);
    return chosen;
}

int write_lost_game(const char *name, const char *level_id, uint32_t seed, int stalling)
{
    struct level *level = play_shipped_level(&cards_rules, level_id);
    struct session *session = session_create(level, &(struct session_start){.seed = seed});
    struct buffer moves = {0};
    int count = 0;
    for (; !session_status(session).over; count++) {
        char text[COMMAND_TEXT_SIZE];
        const struct game_command move = choose_move(session, count < stalling);
        command_spell(cards_rules.verbs, &move, text);
        buffer_format(&moves, "%s\n", text);
        assert_null(session_apply(session, &move));
    }
    sandbox_write(name, moves.bytes);
    buffer_free(&moves);
    session_destroy(session);
    level_release(level);
    return count;
}

int count_in(const char *text, const char *part)
{
    int count = 0;
    for (text = strstr(text, part); text != NULL; text = strstr(text + 1, part)) {
        count++;
    }
    return count;
}

pid_t wait_for_visitors(size_t count)
{
    pid_t processes[MOST_VISITORS] = {0};
    const int64_t deadline = pty_now() + PTY_PATIENCE;
    while (sandpit_visitors(processes, MOST_VISITORS) != count) {
        assert_true(pty_now() < deadline);
        poll(NULL, 0, GLANCE_MS);
    }
    return count == 0 ? 0 : processes[0];
}

void see_off(struct pty *visit, const char *text)
{
    player_see(visit, text);
    assert_true(pty_wait_for_end(visit));
    pty_close(visit);
}
