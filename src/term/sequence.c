#include "term/sequence.h"

#include "game/memory.h"

#include <string.h>

/* The first number of a mouse report. */
enum {
    REPORT_LEFT = 0,
    REPORT_RIGHT = 2,
    REPORT_RELEASE = 3, /* X10 does not say of which button */
    REPORT_MODIFIERS = 4 | 8 | 16,
    REPORT_MOTION = 32,
    REPORT_WHEEL_UP = 64,
    REPORT_WHEEL_DOWN = 65,
};

enum { OLD_MOUSE_BIAS = 32, LAST_COORDINATE = INT16_MAX };

static const uint32_t letter_keys[] = {
    ['A'] = INPUT_UP,     ['B'] = INPUT_DOWN,   ['C'] = INPUT_RIGHT,    ['D'] = INPUT_LEFT,
    ['F'] = INPUT_END,    ['H'] = INPUT_HOME,   ['P'] = INPUT_F1,       ['Q'] = INPUT_F1 + 1,
    ['R'] = INPUT_F1 + 2, ['S'] = INPUT_F1 + 3, ['Z'] = INPUT_BACK_TAB,
};

static const uint32_t numbered_keys[] = {
    [1] = INPUT_HOME,    [2] = INPUT_INSERT,    [3] = INPUT_DELETE,   [4] = INPUT_END,
    [5] = INPUT_PAGE_UP, [6] = INPUT_PAGE_DOWN, [7] = INPUT_HOME,     [8] = INPUT_END,
    [11] = INPUT_F1,     [12] = INPUT_F1 + 1,   [13] = INPUT_F1 + 2,  [14] = INPUT_F1 + 3,
    [15] = INPUT_F1 + 4, [17] = INPUT_F1 + 5,   [18] = INPUT_F1 + 6,  [19] = INPUT_F1 + 7,
    [20] = INPUT_F1 + 8, [21] = INPUT_F1 + 9,   [23] = INPUT_F1 + 10, [24] = INPUT_F12,
};

static void give(struct decoder *decoder, struct input input)
{
    decoder->out[decoder->out_count++] = (struct decoded){.input = input};
}

void sequence_give_key(struct decoder *decoder, uint32_t key)
{
    if (key != 0) {
        give(decoder, input_of_key(key));
    }
}

static void give_button(struct decoder *decoder, enum input_type type, enum mouse_button button,
                        struct point at)
{
    if (type != INPUT_DRAG) {
        decoder->pressed[button] = type == INPUT_PRESS;
    }
    give(decoder, (struct input){.type = type, .button = button, .at = at});
}

static void give_old_release(struct decoder *decoder, struct point at)
{
    if (decoder->pressed[MOUSE_LEFT]) {
        give_button(decoder, INPUT_RELEASE, MOUSE_LEFT, at);
    }
    if (decoder->pressed[MOUSE_RIGHT]) {
        give_button(decoder, INPUT_RELEASE, MOUSE_RIGHT, at);
    }
}

/* Only codes that we know are taken: by its low bits, sideways scrolling is a right press. */
static void give_mouse(struct decoder *decoder, int32_t code, int32_t column, int32_t row,
                       bool released)
{
    if (code < 0 || column < 1 || row < 1 || column > LAST_COORDINATE || row > LAST_COORDINATE) {
        return;
    }
    const struct point at = {column - 1, row - 1};
    const bool moved = (code & REPORT_MOTION) != 0;
    const int32_t which = code & ~(REPORT_MODIFIERS | REPORT_MOTION);
    const enum mouse_button button = which == REPORT_RIGHT ? MOUSE_RIGHT : MOUSE_LEFT;

    if ((which == REPORT_WHEEL_UP || which == REPORT_WHEEL_DOWN) && !released) {
        const int32_t turn = which == REPORT_WHEEL_UP ? -1 : 1;
        give(decoder, (struct input){.type = INPUT_WHEEL, .at = at, .wheel = turn});
    } else if (which == REPORT_RELEASE && !moved) {
        give_old_release(decoder, at);
    } else if (which != REPORT_LEFT && which != REPORT_RIGHT) {
        return;
    } else if (!released && !moved) {
        give_button(decoder, INPUT_PRESS, button, at);
    } else {
        /* tmux drops a press that closely follows another button's, but sends what comes after. */
        if (!decoder->pressed[button]) {
            give_button(decoder, INPUT_PRESS, button, at);
        }
        give_button(decoder, released ? INPUT_RELEASE : INPUT_DRAG, button, at);
    }
}

void sequence_give_old_mouse(struct decoder *decoder)
{
    const uint8_t *bytes = (const uint8_t *)decoder->held;
    give_mouse(decoder, bytes[0] - OLD_MOUSE_BIAS, bytes[1] - OLD_MOUSE_BIAS,
               bytes[2] - OLD_MOUSE_BIAS, false);
}

static uint32_t letter_key(uint8_t final)
{
    return final < COUNT_OF(letter_keys) ? letter_keys[final] : 0;
}

/* After SS3 the numeric keypad sends its own characters, 64 codes higher. */
static uint32_t keypad_key(uint8_t final)
{
    if (final == 'M') {
        return INPUT_ENTER;
    }
    return final >= 'j' && final <= 'y' ? (uint32_t)(final - 'j' + '*') : letter_key(final);
}

void sequence_give(struct decoder *decoder, uint8_t final)
{
    const int32_t *number = decoder->parameters;
    const bool three = decoder->count == 3;

    if (decoder->marker == '<' && three && (final == 'M' || final == 'm')) {
        give_mouse(decoder, number[0], number[1], number[2], final == 'm');
    } else if (decoder->marker != 0) {
        return;
    } else if (decoder->introducer == 'O') {
        sequence_give_key(decoder, keypad_key(final));
    } else if (three && final == 'M') { /* urxvt's own encoding */
        give_mouse(decoder, number[0] - OLD_MOUSE_BIAS, number[1], number[2], false);
    } else if (decoder->count == 2 && final == 'R') {
        give(decoder, (struct input){.at = {number[1] - 1, number[0] - 1}});
        decoder->out[0].is_position = true;
    } else if (!three && strchr("~^$@", final) != NULL) {
        const bool known = (size_t)number[0] < COUNT_OF(numbered_keys);
        sequence_give_key(decoder, known ? numbered_keys[number[0]] : 0);
    } else if (!three && number[0] <= 1) {
        sequence_give_key(decoder, letter_key(final));
    }
}
