/* A code from a stranger: as it comes, as a text that is made one, and as any packed bytes. */
#include "fuzz/fuzz.h"

#include "game/format/code.h"
#include "game/format/pack.h"

#include <string.h>

enum { LARGEST_UNPACKED = 1024 };

static void open_code(const void *bytes, size_t size, struct buffer *text)
{
    struct game_error error = {0};
    if (!code_read(NULL, bytes, size, text, &error)) {
        fuzz_refused(&error);
    }
}

void fuzz_code(const struct game_source *input)
{
    struct buffer given = {0};
    struct buffer code = {0};
    struct buffer text = {0};
    buffer_add_bytes(&given, input->bytes, input->size);
    open_code(given.bytes, given.length, &text);
    fuzz_level(&(struct game_source){"code", buffer_text(&text), text.length});

    buffer_clear(&text);
    code_write(&given, &code);
    open_code(code.bytes, code.length, &text);
    fuzz_require(text.length == given.length &&
                     memcmp(buffer_text(&text), buffer_text(&given), given.length) == 0,
                 "a code gives its text back");

    buffer_clear(&text);
    fuzz_require(!pack_undo(&given, LARGEST_UNPACKED, &text) || text.length == LARGEST_UNPACKED,
                 "any bytes unpack, or run out");
    buffer_free(&text);
    buffer_free(&code);
    buffer_free(&given);
}
