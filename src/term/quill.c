#include "term/quill.h"

#include "game/memory.h"
#include "term/terminfo.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>

enum {
    MOVE_SIZE = 32,
    SINGLE_STEPS = 3,   /* by a byte each, before a sequence is as short */
    ERASED_BLANKS = 11, /* from here on, erasing them and moving on is shorter than spaces */
};

struct move {
    char text[MOVE_SIZE];
    size_t length;
};

bool quill_suits_terminal(void)
{
    /* On the others, printing the last cell scrolls the screen. */
    return terminfo_is_ansi() && (eat_newline_glitch || !auto_right_margin) &&
           set_a_foreground != NULL && set_a_background != NULL;
}

static void add_byte(struct move *move, char byte)
{
    move->text[move->length++] = byte;
}

/* A parameter of 1 goes without saying. */
static void add_parameter(struct move *move, int32_t number)
{
    int32_t unit = 1;
    while (unit <= number / 10) {
        unit *= 10;
    }
    for (; number > 1 && unit > 0; unit /= 10) {
        add_byte(move, (char)('0' + number / unit % 10));
    }
}

static void add_sequence(struct move *move, int32_t number, char final)
{
    add_byte(move, '\033');
    add_byte(move, '[');
    add_parameter(move, number);
    add_byte(move, final);
}

/* `finals` are the sequences for back and for on. `single` is a byte that makes one step, or 0. */
static void add_steps(struct move *move, int32_t steps, const char *finals, char single)
{
    if (single != 0 && abs(steps) <= SINGLE_STEPS) {
        memset(move->text + move->length, single, (size_t)abs(steps));
        move->length += (size_t)abs(steps);
    } else if (steps != 0) {
        add_sequence(move, abs(steps), finals[steps > 0]);
    }
}

static struct move relative_move(struct point from, struct point to)
{
    struct move move = {.length = 0};
    add_steps(&move, to.y - from.y, "AB", to.y > from.y ? '\n' : 0);
    if (to.x == 0 && from.x > 0) {
        add_byte(&move, '\r');
    } else {
        add_steps(&move, to.x - from.x, "DC", to.x < from.x ? '\b' : 0);
    }
    return move;
}

static struct move absolute_move(struct point to)
{
    struct move move = {"\033[", 2};
    add_parameter(&move, to.y + 1);
    if (to.x > 0) {
        add_byte(&move, ';');
        add_parameter(&move, to.x + 1);
    }
    add_byte(&move, 'H');
    return move;
}

void quill_move(struct quill *quill, struct point to)
{
    struct move move = absolute_move(to);
    /* Terminals disagree on where the cursor is after the last column. */
    if (quill->at.x < quill->width) {
        const struct move relative = relative_move(quill->at, to);
        move = relative.length < move.length ? relative : move;
    }
    buffer_add_bytes(quill->out, move.text, move.length);
    quill->at = to;
}

static void change_attributes(struct quill *quill, uint32_t attributes)
{
    static const struct {
        uint32_t attribute;
        const char *name;
    } modes[] = {{STYLE_BOLD, "bold"},
                 {STYLE_UNDERLINE, "smul"},
                 {STYLE_REVERSE, "rev"},
                 {STYLE_DIM, "dim"}};
    quill_lift(quill);
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        if ((attributes & modes[i].attribute) != 0) {
            terminfo_add(quill->out, modes[i].name);
        }
    }
}

static void dip(struct quill *quill, struct print print)
{
    const bool is_lined = (quill->pen.attributes & (STYLE_UNDERLINE | STYLE_REVERSE)) != 0;
    struct pen pen = print.pen;
    if (print.is_blank && quill->is_dipped && !is_lined) {
        pen = (struct pen){quill->pen.foreground, pen.background, quill->pen.attributes};
    }
    if (!quill->is_dipped || pen.attributes != quill->pen.attributes) {
        change_attributes(quill, pen.attributes);
    }
    if (!quill->is_dipped || pen.foreground != quill->pen.foreground) {
        buffer_add(quill->out, tiparm(set_a_foreground, pen.foreground));
    }
    if (!quill->is_dipped || pen.background != quill->pen.background) {
        buffer_add(quill->out, tiparm(set_a_background, pen.background));
    }
    quill->pen = pen;
    quill->is_dipped = true;
}

void quill_print(struct quill *quill, struct point at, struct print print, int32_t count)
{
    if (!point_equal(quill->at, at)) {
        quill_move(quill, at);
    }
    dip(quill, print);
    if (print.is_blank && count >= ERASED_BLANKS && back_color_erase && erase_chars != NULL) {
        buffer_add(quill->out, tiparm(erase_chars, count));
        return;
    }
    char bytes[MB_LEN_MAX] = {(char)print.character};
    const int size = print.character <= L'~' ? 1 : wctomb(bytes, print.character);
    for (int32_t i = 0; i < count; i++) {
        buffer_add_bytes(quill->out, size > 0 ? bytes : "?", size > 0 ? (size_t)size : 1);
    }
    quill->at.x += count;
}

void quill_lift(struct quill *quill)
{
    if (quill->is_dipped) {
        terminfo_add(quill->out, "sgr0");
    }
    quill->is_dipped = false;
}
