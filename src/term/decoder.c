#include "term/decoder.h"

#include "game/utf8.h"
#include "term/sequence.h"

#include <string.h>

enum {
    BELL = 0x07,
    ESC = 0x1B,
    DEL = 0x7F,
    PARAMETER_LIMIT = 99999,
    PASTE_START = 200,
    LATE_WAIT = 400,
    ONE_WRITE = 10, /* bytes that come closer together than this were sent together */
    PASTE_WAIT = 3000,
};

static const char paste_end[] = "\033[201~";

static bool is_printable(uint8_t byte)
{
    return byte >= ' ' && byte < DEL;
}

static bool is_continuation(uint8_t byte)
{
    return (byte & 0xC0) == 0x80;
}

static void enter(struct decoder *decoder, enum decoder_state state)
{
    decoder->state = state;
    decoder->count = 0;
}

/* Every state passes on to this one a byte that it cannot use, so that no key is lost. */
static void in_ground(struct decoder *decoder, uint8_t byte)
{
    enter(decoder, DECODER_GROUND);
    if (byte == ESC) {
        enter(decoder, DECODER_ESCAPE);
    } else if (byte == '\r') {
        sequence_give_key(decoder, INPUT_ENTER);
    } else if (byte == '\b') {
        sequence_give_key(decoder, INPUT_BACKSPACE);
    } else if (byte <= DEL) {
        sequence_give_key(decoder, byte);
    } else if (!is_continuation(byte)) {
        enter(decoder, DECODER_CHARACTER);
        decoder->held[decoder->count++] = (char)byte;
    }
}

static void in_character(struct decoder *decoder, uint8_t byte)
{
    if (!is_continuation(byte)) {
        in_ground(decoder, byte);
        return;
    }
    decoder->held[decoder->count++] = (char)byte;
    uint32_t character = 0;
    if (utf8_decode(decoder->held, decoder->count, &character) != 0) {
        sequence_give_key(decoder, character);
        enter(decoder, DECODER_GROUND);
    } else if (decoder->count == sizeof decoder->held) {
        enter(decoder, DECODER_GROUND);
    }
}

static void begin_sequence(struct decoder *decoder, uint8_t introducer)
{
    decoder->late = decoder->state == DECODER_LATE;
    decoder->introducer = introducer;
    decoder->marker = 0;
    decoder->unknown = false;
    memset(decoder->parameters, 0, sizeof decoder->parameters);
    enter(decoder, DECODER_SEQUENCE);
}

static void in_escape(struct decoder *decoder, uint8_t byte)
{
    if (byte == '[' || byte == 'O') {
        begin_sequence(decoder, byte);
    } else if (byte == '(' || byte == ')') {
        begin_sequence(decoder, byte);
        decoder->unknown = true;
    } else if (byte == '\\') { /* the end of a string */
        enter(decoder, DECODER_GROUND);
    } else if (byte != 0 && strchr("]P_^X", byte) != NULL) {
        decoder->introducer = byte;
        enter(decoder, DECODER_STRING);
    } else if (decoder->gap < ONE_WRITE && byte != ESC && byte != INPUT_CONTROL('c')) {
        /* A key with Alt, which means nothing here. The Linux console sends Shift-Tab that way. */
        sequence_give_key(decoder, byte == '\t' ? INPUT_BACK_TAB : 0);
        enter(decoder, DECODER_GROUND);
    } else {
        sequence_give_key(decoder, INPUT_ESCAPE);
        in_ground(decoder, byte);
    }
}

static void in_late(struct decoder *decoder, uint8_t byte)
{
    if (byte == '[' || byte == 'O') {
        begin_sequence(decoder, byte);
    } else {
        in_ground(decoder, byte);
    }
}

static void add_to_parameters(struct decoder *decoder, uint8_t byte)
{
    if (decoder->count == 0) {
        decoder->count = 1;
    }
    int32_t *number = &decoder->parameters[decoder->count - 1];
    if (byte == ';' && decoder->count < DECODER_PARAMETERS) {
        decoder->count++;
    } else if (byte >= '0' && byte <= '9' && *number <= PARAMETER_LIMIT) {
        *number = *number * 10 + (byte - '0');
    } else {
        decoder->unknown = true;
    }
}

static void end_sequence(struct decoder *decoder, uint8_t final)
{
    const bool plain = decoder->introducer == '[' && decoder->marker == 0;
    if (decoder->unknown) {
        enter(decoder, DECODER_GROUND);
    } else if (plain && decoder->count == 0 && final == 'M') {
        enter(decoder, DECODER_OLD_MOUSE);
    } else if (plain && decoder->count == 0 && final == '[') {
        enter(decoder, DECODER_CONSOLE_KEY);
    } else if (plain && decoder->parameters[0] == PASTE_START && final == '~') {
        buffer_clear(&decoder->paste);
        enter(decoder, DECODER_PASTE);
    } else {
        sequence_give(decoder, final);
        enter(decoder, DECODER_GROUND);
    }
}

/* Alt with `[` or `(` starts like a sequence, but none that we know goes on with such a key. */
static bool follows_alt_bracket(const struct decoder *decoder, uint8_t byte)
{
    const bool is_first = decoder->count == 0 && decoder->marker == 0;
    return is_first && decoder->gap >= ONE_WRITE && decoder->introducer != 'O' &&
           (decoder->unknown || byte == ' ' || byte >= 'a');
}

static void in_sequence(struct decoder *decoder, uint8_t byte)
{
    /* rxvt ends its shifted keys with '$', which by the standard ends nothing. */
    const bool shifted = byte == '$' && decoder->count == 1 && decoder->marker == 0;
    decoder->late = false;
    if (!is_printable(byte) || follows_alt_bracket(decoder, byte)) {
        in_ground(decoder, byte);
    } else if (byte >= '@' || shifted) {
        end_sequence(decoder, byte);
    } else if (byte >= '<' && decoder->count == 0 && decoder->marker == 0) {
        decoder->marker = byte;
    } else {
        add_to_parameters(decoder, byte);
    }
}

static void in_old_mouse(struct decoder *decoder, uint8_t byte)
{
    if (byte == ESC) {
        in_ground(decoder, byte);
        return;
    }
    decoder->held[decoder->count++] = (char)byte;
    if (decoder->count == 3) {
        sequence_give_old_mouse(decoder);
        enter(decoder, DECODER_GROUND);
    }
}

static void in_console_key(struct decoder *decoder, uint8_t byte)
{
    if (!is_printable(byte)) {
        in_ground(decoder, byte);
        return;
    }
    if (byte >= 'A' && byte <= 'E') {
        sequence_give_key(decoder, INPUT_F1 + (uint32_t)(byte - 'A'));
    }
    enter(decoder, DECODER_GROUND);
}

/* Alt with `]` or `P` starts like a string. A real one goes on at once, and OSC with a number. */
static bool follows_alt_key(const struct decoder *decoder, uint8_t byte)
{
    return decoder->count == 0 && (decoder->gap >= ONE_WRITE ||
                                   (decoder->introducer == ']' && (byte < '0' || byte > '9')));
}

static void in_string(struct decoder *decoder, uint8_t byte)
{
    const bool is_key = follows_alt_key(decoder, byte);
    decoder->count = 1;
    if (byte == BELL) {
        enter(decoder, DECODER_GROUND);
    } else if (is_key || byte == ESC || byte == INPUT_CONTROL('c')) {
        in_ground(decoder, byte);
    }
}

/* Keeps as much of a paste as fits, without its control characters. */
static void in_paste(struct decoder *decoder, uint8_t byte)
{
    if (byte != (uint8_t)paste_end[decoder->count]) {
        decoder->count = byte == ESC ? 1 : 0;
        if (byte >= ' ' && byte != DEL && decoder->paste.length + 1 < DECODER_PASTE_SIZE) {
            buffer_add_char(&decoder->paste, (char)byte);
        }
    } else if (++decoder->count == sizeof paste_end - 1) {
        decoder->out[decoder->out_count++] =
            (struct decoded){.input = {.type = INPUT_PASTE, .text = buffer_text(&decoder->paste)}};
        enter(decoder, DECODER_GROUND);
    }
}

static const struct {
    void (*take)(struct decoder *decoder, uint8_t byte);
    int32_t wait;
} states[DECODER_STATE_COUNT] = {
    [DECODER_GROUND] = {in_ground, 0},
    [DECODER_CHARACTER] = {in_character, DECODER_SEQUENCE_WAIT},
    [DECODER_ESCAPE] = {in_escape, DECODER_ESCAPE_WAIT},
    [DECODER_LATE] = {in_late, 0},
    [DECODER_SEQUENCE] = {in_sequence, DECODER_SEQUENCE_WAIT},
    [DECODER_OLD_MOUSE] = {in_old_mouse, DECODER_SEQUENCE_WAIT},
    [DECODER_CONSOLE_KEY] = {in_console_key, DECODER_SEQUENCE_WAIT},
    [DECODER_STRING] = {in_string, DECODER_SEQUENCE_WAIT},
    [DECODER_PASTE] = {in_paste, PASTE_WAIT},
};

size_t decoder_feed(struct decoder *decoder, uint8_t byte, int64_t now)
{
    const int64_t gap = now - decoder->last_time;
    const bool second_half_of_enter =
        decoder->state == DECODER_GROUND && decoder->last_byte == '\r' && byte == '\n' && gap == 0;
    if (decoder->state == DECODER_LATE && gap > LATE_WAIT + decoder->link_delay) {
        enter(decoder, DECODER_GROUND);
    }
    decoder->out_count = 0;
    decoder->gap = gap;
    if (!second_half_of_enter) {
        states[decoder->state].take(decoder, byte);
    }
    decoder->last_byte = byte;
    decoder->last_time = now;
    return decoder->out_count;
}

int64_t decoder_deadline(const struct decoder *decoder)
{
    const bool lone_key = decoder->state == DECODER_SEQUENCE && decoder->late;
    const int32_t wait = lone_key ? DECODER_ESCAPE_WAIT : states[decoder->state].wait;
    return wait == 0 ? -1 : decoder->last_time + wait + decoder->link_delay;
}

size_t decoder_expire(struct decoder *decoder, int64_t now)
{
    const int64_t deadline = decoder_deadline(decoder);
    decoder->out_count = 0;
    if (deadline < 0 || now < deadline) {
        return 0;
    }
    if (decoder->state == DECODER_ESCAPE) {
        sequence_give_key(decoder, INPUT_ESCAPE);
        enter(decoder, DECODER_LATE);
        return decoder->out_count;
    }
    if (decoder->state == DECODER_SEQUENCE && decoder->late) {
        sequence_give_key(decoder, decoder->introducer);
    }
    enter(decoder, DECODER_GROUND);
    return decoder->out_count;
}

void decoder_free(struct decoder *decoder)
{
    buffer_free(&decoder->paste);
}
