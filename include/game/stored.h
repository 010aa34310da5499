/*
 * The envelope of a file that the program writes and reads again: a `[troika]` section that names
 * the format and its version, and for most formats a checksum at the end.
 */
#ifndef GAME_STORED_H
#define GAME_STORED_H

#include "game/ini.h"

enum { STORED_NAME_SIZE = 32 };

struct stored_format {
    const char *name;
    int32_t version; /* the one written; every earlier one is read too */
    bool sealed;     /* whether it ends with a checksum */
};

struct stored_header {
    char format[STORED_NAME_SIZE];
    int32_t version;
};

/* Starts a file in an empty buffer. */
void stored_begin(struct buffer *out, const struct stored_format *format);

/* Ends a sealed file with the checksum of all that the buffer holds. */
void stored_seal(struct buffer *out);

/* Reads just the header. False when the bytes do not start with one. */
bool stored_peek(const void *bytes, size_t size, struct stored_header *header);

/*
 * Parses a file of this format; the result still holds the envelope's own sections. NULL on an
 * error, whose fault is GAME_FAULT_TOO_NEW or GAME_FAULT_DAMAGED.
 */
struct ini *stored_open(const struct stored_format *format, const char *file, const void *bytes,
                        size_t size, struct game_error *error);

#endif
