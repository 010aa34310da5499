/*
 * A journal, after a first line that names a built-in level. The rest is read as one if it starts
 * with `[`; else its lines are written as one, which gets them past the hashes.
 */
#include "fuzz/fuzz.h"

#include "game/core/session_listener.h"
#include "store/disk/file.h"
#include "store/games/journal.h"

#include <string.h>

enum { LINE_LIMIT = 24 };

/* How far a journal was played. */
struct reading {
    enum journal_step end;
    size_t lines;
    uint64_t digest;
};

/* Of its save, a journal knows only the checksum. */
static char checksum[] = "0123456789abcdef\n";
static const struct buffer save = {checksum, sizeof checksum - 1};

static struct reading play(struct level *level, const struct game_source *journal)
{
    struct game_error error = {0};
    struct journal_reader reader = {0};
    struct session *session = session_create(level, &(struct session_start){.seed = 1});
    struct reading reading = {journal_open(&reader, journal, &save, &error)};
    while (reading.end == JOURNAL_LINE) {
        reading.end = journal_play(&reader, journal, session, &error);
        reading.lines += reading.end == JOURNAL_LINE;
    }
    if (reading.end == JOURNAL_UNREADABLE) {
        fuzz_refused(&error);
    }
    reading.digest = fuzz_digest(session);
    session_destroy(session);
    return reading;
}

/* Plays the lines directly, and writes them up to the first that is refused. */
static struct reading write_lines(struct level *level, struct game_source lines,
                                  struct journal_writer *writer)
{
    struct session *session = session_create(level, &(struct session_start){.seed = 1});
    struct reading reading = {JOURNAL_END};
    struct buffer line = {0};
    journal_begin(writer, &save);
    while (reading.end == JOURNAL_END && reading.lines < LINE_LIMIT &&
           fuzz_take_line(&lines, &line)) {
        const char *command = buffer_text(&line);
        if (command[0] == '\0' || strlen(command) >= COMMAND_TEXT_SIZE) {
            continue;
        }
        const bool is_undo = strcmp(command, SESSION_UNDO_LINE) == 0;
        const bool is_taken =
            (is_undo ? session_undo(session) : session_apply_line(session, command)) == NULL;
        reading.end = is_taken ? JOURNAL_END : JOURNAL_UNREADABLE;
        reading.lines += is_taken;
        journal_add(writer, command);
    }
    reading.digest = fuzz_digest(session);
    buffer_free(&line);
    session_destroy(session);
    return reading;
}

static void harm(struct buffer *text, uint64_t choice)
{
    struct game_error error = {0};
    const size_t place = (size_t)(choice % text->length);
    fuzz_require(journal_check(&(struct game_source){"torn", text->bytes, place}, &error),
                 "a journal that is cut anywhere is not damaged");
    const char *newline = strchr(text->bytes + place + 1, '\n');
    text->bytes[place] ^= 1;
    if (newline != NULL && newline[1] != '\0') {
        fuzz_require(
            !journal_check(&(struct game_source){"changed", text->bytes, text->length}, &error),
            "a change before the last line is noticed");
        fuzz_refused(&error);
    }
}

void fuzz_journal(const struct game_source *input)
{
    struct game_source rest = *input;
    const struct game_words *words = NULL;
    struct level *level = fuzz_take_level(&rest, &words);
    struct game_error error;
    if (level == NULL) {
        return;
    }
    if (rest.size > 0 && *(const char *)rest.bytes == '[') {
        fuzz_require(play(level, &rest).end == JOURNAL_UNREADABLE || journal_check(&rest, &error) ||
                         error.fault == GAME_FAULT_DAMAGED,
                     "a journal is whole or said to be damaged");
        return;
    }
    struct journal_writer writer = {0};
    const struct reading written = write_lines(level, rest, &writer);
    const struct game_source journal = file_source("fuzz.journal", &writer.text);
    const struct reading read = play(level, &journal);
    fuzz_require(read.end == written.end && read.lines == written.lines &&
                     read.digest == written.digest,
                 "a journal leads where its commands did");
    harm(&writer.text, fuzz_hash(input->bytes, input->size));
    buffer_free(&writer.text);
}
