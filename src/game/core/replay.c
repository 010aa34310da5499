#include "game/replay.h"

#include "game/core/replay_live.h"
#include "game/core/session_private.h"
#include "game/memory.h"

#include <stdlib.h>

/* No checksum: the hashes guard it, and can say which move is wrong. */
static const struct stored_format replay_format = {"replay", 3, false};

struct replay {
    struct ini *file;
    const struct ini_section *rows; /* NULL in a live one, which has no hashes to check */
    struct move_log moves;
    size_t promised; /* how many moves the file says that it has */
    struct session *session;
    size_t position;
};

bool replay_write(const struct session *session, struct buffer *out)
{
    if (!session->is_logging) {
        return false;
    }
    session_write_origin(session, &replay_format, out);
    move_log_write(&session->log, session->rules->verbs, out);
    return true;
}

static bool read_replay(struct replay *replay, const struct game_rules *rules,
                        struct game_error *error)
{
    replay->session = session_read_origin(rules, replay->file, &replay->promised, error);
    if (replay->session == NULL) {
        return false;
    }
    replay->rows = ini_require(replay->file, "moves", "", error);
    return replay->rows != NULL && move_log_read(&replay->moves, rules->verbs, replay->rows, error);
}

struct replay *replay_open(const struct game_rules *rules, const struct game_source *source,
                           struct game_error *error)
{
    struct ini *file =
        stored_open(&replay_format, source->file, source->bytes, source->size, error);
    if (file == NULL) {
        return NULL;
    }
    struct replay *replay = memory_allocate(1, sizeof *replay);
    replay->file = file;
    if (!read_replay(replay, rules, error)) {
        session_blame_file(error);
        replay_close(replay);
        return NULL;
    }
    session_reset(replay->session);
    return replay;
}

struct replay *replay_begin(const struct session *model)
{
    struct replay *replay = memory_allocate(1, sizeof *replay);
    replay->session = session_create(session_level(model), session_origin(model));
    return replay;
}

void replay_append(struct replay *replay, struct game_command command)
{
    move_log_add(&replay->moves, command, 0);
    replay->promised++;
}

void replay_close(struct replay *replay)
{
    if (replay == NULL) {
        return;
    }
    session_destroy(replay->session);
    move_log_free(&replay->moves);
    ini_free(replay->file);
    free(replay);
}

struct session *replay_session(const struct replay *replay)
{
    return replay->session;
}

size_t replay_length(const struct replay *replay)
{
    return replay->moves.commands.count;
}

size_t replay_position(const struct replay *replay)
{
    return replay->position;
}

static bool step(struct replay *replay, struct game_error *error)
{
    const size_t index = replay->position;
    const struct game_command *command = &replay->moves.commands.items[index];
    const struct game_refusal *refusal = session_apply(replay->session, command);
    replay->position += refusal == NULL;
    const bool is_live = replay->rows == NULL;
    if (refusal == NULL &&
        (is_live || session_hash(replay->session) == replay->moves.hashes[index])) {
        return true;
    }
    char text[COMMAND_TEXT_SIZE];
    command_spell(replay->session->rules->verbs, command, text);
    const struct game_position at =
        is_live ? (struct game_position){0} : replay->rows->lines[index].at;
    if (refusal != NULL) {
        return game_fail(error, at, "move %zu (%s) is refused: %s", index + 1, text, refusal->code);
    }
    return game_fail(error, at, "move %zu (%s) leads to another state than the recorded one",
                     index + 1, text);
}

bool replay_seek(struct replay *replay, size_t position, struct game_error *error)
{
    const size_t length = replay_length(replay);
    position = position < length ? position : length;
    if (position < replay->position) {
        session_reset(replay->session);
        replay->position = 0;
    }
    while (replay->position < position) {
        if (!step(replay, error)) {
            return false;
        }
    }
    if (position == length && length != replay->promised) {
        return game_fail(error, replay->rows->at, "the number of moves is %zu, but should be %zu",
                         length, replay->promised);
    }
    return true;
}
