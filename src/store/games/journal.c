#include "store/games/journal.h"

#include "game/core/fingerprint.h"
#include "game/core/session_listener.h"
#include "game/stored.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define HASH_FORMAT " = %08" PRIx32 "\n"

enum { HASH_LENGTH = sizeof " = 12345678\n" - 1, CHECKSUM_DIGITS = 16 };

static const struct stored_format journal_format = {"journal", 1, false};

static void write_header(struct buffer *out)
{
    stored_begin(out, &journal_format);
    ini_write_section(out, "moves", "");
}

/* A save ends with its checksum and a newline. */
static void spell_first_line(const struct buffer *save, char line[COMMAND_TEXT_SIZE])
{
    const char *checksum = save->bytes + save->length - 1 - CHECKSUM_DIGITS;
    snprintf(line, COMMAND_TEXT_SIZE, "after %.*s", CHECKSUM_DIGITS, checksum);
}

void journal_begin(struct journal_writer *writer, const struct buffer *save)
{
    char line[COMMAND_TEXT_SIZE];
    spell_first_line(save, line);
    writer->hash = 0;
    buffer_clear(&writer->text);
    write_header(&writer->text);
    journal_add(writer, line);
}

void journal_add(struct journal_writer *writer, const char *command)
{
    writer->hash = fingerprint_text(writer->hash, command);
    buffer_format(&writer->text, "%s" HASH_FORMAT, command, (uint32_t)writer->hash);
}

static enum journal_step fail_damaged(const struct game_source *journal, int32_t line,
                                      struct game_error *error)
{
    game_fail(error, (struct game_position){journal->file, line, 1},
              "the file is damaged: this line is not as it was written");
    error->fault = GAME_FAULT_DAMAGED;
    return JOURNAL_UNREADABLE;
}

static int32_t count_lines(const char *text, size_t length)
{
    int32_t count = 0;
    for (size_t i = 0; i < length; i++) {
        count += text[i] == '\n';
    }
    return count;
}

/* A crash can tear the last line, or leave zeros in its place. A bad line before that is damage. */
static enum journal_step stop_at(const struct game_source *journal, size_t place,
                                 struct game_error *error)
{
    const char *text = journal->bytes;
    if (place + 1 >= journal->size || count_lines(text + place, journal->size - place - 1) == 0) {
        return JOURNAL_END;
    }
    return fail_damaged(journal, count_lines(text, place) + 1, error);
}

static enum journal_step read_line(struct journal_reader *reader, const struct game_source *journal,
                                   struct game_error *error)
{
    const char *line = (const char *)journal->bytes + reader->place;
    const char *newline = memchr(line, '\n', journal->size - reader->place);
    const size_t length = newline == NULL ? 0 : (size_t)(newline + 1 - line);
    if (length <= HASH_LENGTH || length - HASH_LENGTH >= sizeof reader->command) {
        return stop_at(journal, reader->place, error);
    }
    const size_t command_length = length - HASH_LENGTH;
    memcpy(reader->command, line, command_length);
    reader->command[command_length] = '\0';
    const uint64_t hash = fingerprint_text(reader->hash, reader->command);
    char expected[HASH_LENGTH + 1];
    snprintf(expected, sizeof expected, HASH_FORMAT, (uint32_t)hash);
    if (memcmp(line + command_length, expected, HASH_LENGTH) != 0) {
        return stop_at(journal, reader->place, error);
    }
    reader->place += length;
    reader->hash = hash;
    return JOURNAL_LINE;
}

static enum journal_step read_first_line(struct journal_reader *reader,
                                         const struct game_source *journal,
                                         struct game_error *error)
{
    struct stored_header found;
    if (stored_peek(journal->bytes, journal->size, &found) &&
        found.version > journal_format.version) {
        stored_open(&journal_format, journal->file, journal->bytes, journal->size, error);
        return JOURNAL_UNREADABLE;
    }
    struct buffer header = {0};
    write_header(&header);
    *reader = (struct journal_reader){0};
    while (reader->place < header.length && reader->place < journal->size &&
           header.bytes[reader->place] == ((const char *)journal->bytes)[reader->place]) {
        reader->place++;
    }
    const bool is_whole = reader->place == header.length;
    buffer_free(&header);
    return is_whole ? read_line(reader, journal, error) : stop_at(journal, reader->place, error);
}

enum journal_step journal_open(struct journal_reader *reader, const struct game_source *journal,
                               const struct buffer *save, struct game_error *error)
{
    char expected[COMMAND_TEXT_SIZE];
    spell_first_line(save, expected);
    const enum journal_step step = read_first_line(reader, journal, error);
    return step == JOURNAL_LINE && strcmp(reader->command, expected) != 0 ? JOURNAL_END : step;
}

enum journal_step journal_play(struct journal_reader *reader, const struct game_source *journal,
                               struct session *session, struct game_error *error)
{
    const enum journal_step step = read_line(reader, journal, error);
    if (step != JOURNAL_LINE) {
        return step;
    }
    const struct game_refusal *refusal = strcmp(reader->command, SESSION_UNDO_LINE) == 0
                                             ? session_undo(session)
                                             : session_apply_line(session, reader->command);
    return refusal == NULL
               ? JOURNAL_LINE
               : fail_damaged(journal, count_lines(journal->bytes, reader->place), error);
}

bool journal_check(const struct game_source *journal, struct game_error *error)
{
    struct journal_reader reader;
    enum journal_step step = read_first_line(&reader, journal, error);
    while (step == JOURNAL_LINE) {
        step = read_line(&reader, journal, error);
    }
    return step == JOURNAL_END;
}
