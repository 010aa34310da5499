#include "game/stored.h"

#include "game/field.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define SEAL_START "\n[checksum]\nfnv1a = "

enum {
    SEAL_LENGTH = sizeof SEAL_START - 1 + 16 + 1,
    PEEK_SIZE = 1024,
};

static const struct field header_fields[] = {
    {"format", FIELD(FIELD_TEXT, struct stored_header, format), .required = true},
    {"version", FIELD(FIELD_NUMBER, struct stored_header, version), 1, INT32_MAX, .required = true},
    {0},
};

/* The checksum is FNV-1a, which changes whenever any one byte does. */
static void spell_seal(const uint8_t *bytes, size_t size, char seal[SEAL_LENGTH + 1])
{
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ bytes[i]) * 0x100000001B3U;
    }
    snprintf(seal, SEAL_LENGTH + 1, SEAL_START "%016" PRIx64 "\n", hash);
}

void stored_begin(struct buffer *out, const struct stored_format *format)
{
    buffer_format(out, "[troika]\nformat = %s\nversion = %" PRId32 "\n", format->name,
                  format->version);
}

void stored_seal(struct buffer *out)
{
    char seal[SEAL_LENGTH + 1];
    spell_seal((const uint8_t *)out->bytes, out->length, seal);
    buffer_add(out, seal);
}

/* Reads only the keys that every version has, since a later one may add its own. */
static bool read_header(const struct ini *ini, struct stored_header *header)
{
    const struct ini_section *section = ini_find(ini, "troika", "");
    if (section == NULL) {
        return false;
    }
    struct ini_span known[2];
    struct ini_section kept = {.lines = known};
    struct game_error ignored;
    for (size_t i = 0; i < section->line_count && kept.line_count < 2; i++) {
        struct ini_pair pair;
        if (ini_split_pair(section->lines[i], &pair, &ignored) &&
            (ini_span_is(pair.key, "format") || ini_span_is(pair.key, "version"))) {
            known[kept.line_count++] = section->lines[i];
        }
    }
    return fields_read(&kept, header_fields, header, &ignored);
}

bool stored_peek(const void *bytes, size_t size, struct stored_header *header)
{
    /* Decoding stops at a cut or damaged character, and what came before it is enough. */
    struct game_error ignored;
    struct buffer text = {0};
    ini_decode(NULL, bytes, size < PEEK_SIZE ? size : PEEK_SIZE, &text, &ignored);
    const char *first = strchr(buffer_text(&text), ']');
    const char *second = first == NULL ? NULL : strchr(first, '[');
    const size_t length = second == NULL ? text.length : (size_t)(second - text.bytes);
    struct ini *ini = ini_parse(NULL, text.bytes, length, &ignored);
    const bool found = ini != NULL && read_header(ini, header);
    ini_free(ini);
    buffer_free(&text);
    return found;
}

static bool check_seal(const uint8_t *bytes, size_t size, struct game_position at,
                       struct game_error *error)
{
    if (size < SEAL_LENGTH ||
        memcmp(bytes + size - SEAL_LENGTH, SEAL_START, strlen(SEAL_START)) != 0) {
        return game_fail(error, at, "the file is damaged: it does not end with its checksum");
    }
    char seal[SEAL_LENGTH + 1];
    spell_seal(bytes, size - SEAL_LENGTH, seal);
    if (memcmp(bytes + size - SEAL_LENGTH, seal, SEAL_LENGTH) != 0) {
        return game_fail(error, at, "the file is damaged: its checksum does not match");
    }
    return true;
}

struct ini *stored_open(const struct stored_format *format, const char *file, const void *bytes,
                        size_t size, struct game_error *error)
{
    const struct game_position at = {file, 0, 0};
    struct stored_header header = {0};
    struct ini *ini = NULL;
    if (!stored_peek(bytes, size, &header)) {
        game_fail(error, at,
                  "the file is damaged: it does not start with 'format = %s' and a version",
                  format->name);
    } else if (strcmp(header.format, format->name) != 0) {
        game_fail(error, at, "the file's format is '%s', not '%s'", header.format, format->name);
    } else if (header.version > format->version) {
        game_fail(error, at,
                  "the file is from a newer Troika: its version is %d, and this one reads up to %d",
                  header.version, format->version);
        error->fault = GAME_FAULT_TOO_NEW;
        return NULL;
    } else if (!format->sealed || check_seal(bytes, size, at, error)) {
        ini = ini_parse(file, bytes, size, error);
    }
    if (ini == NULL) {
        error->fault = GAME_FAULT_DAMAGED;
    }
    return ini;
}
