/* Bytes from a terminal. 0xFE stands for a short pause and 0xFF for a long one, after the byte. */
#include "fuzz/fuzz.h"

#include "term/decoder.h"

enum { SHORT_PAUSE = 0xFE, LONG_PAUSE = 0xFF, MINUTE = 60000, EXPIRY_LIMIT = 4 };

static void take(const struct decoder *decoder, size_t count)
{
    fuzz_require(count <= DECODER_MOST, "a byte completes only so many inputs");
    fuzz_require(decoder->paste.length < DECODER_PASTE_SIZE, "a paste fits its buffer");
}

static void wait_until(struct decoder *decoder, int64_t now)
{
    int32_t expiries = 0;
    while (decoder_deadline(decoder) >= 0 && decoder_deadline(decoder) <= now) {
        take(decoder, decoder_expire(decoder, now));
        fuzz_require(++expiries < EXPIRY_LIMIT, "a deadline that has passed goes away");
    }
}

void fuzz_terminal(const struct game_source *input)
{
    const uint8_t *bytes = input->bytes;
    struct decoder decoder = {0};
    int64_t now = 0;
    for (size_t i = 0; i < input->size; i++) {
        take(&decoder, decoder_feed(&decoder, bytes[i], now));
        if (i + 1 < input->size && bytes[i + 1] >= SHORT_PAUSE) {
            now += bytes[++i] == LONG_PAUSE ? DECODER_SEQUENCE_WAIT + 1 : DECODER_ESCAPE_WAIT + 1;
            wait_until(&decoder, now);
        }
    }
    wait_until(&decoder, now + MINUTE);
    fuzz_require(decoder_feed(&decoder, 'q', now + MINUTE) > 0, "a key is heard after any noise");
    decoder_free(&decoder);
}
