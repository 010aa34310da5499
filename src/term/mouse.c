#include "term/mouse.h"

#include "game/memory.h"

#include <curses.h>

static const struct {
    mmask_t state;
    struct input input;
} meanings[] = {
    {BUTTON1_PRESSED, {.type = INPUT_PRESS, .button = MOUSE_LEFT}},
    {BUTTON3_PRESSED, {.type = INPUT_PRESS, .button = MOUSE_RIGHT}},
    {BUTTON1_RELEASED, {.type = INPUT_RELEASE, .button = MOUSE_LEFT}},
    {BUTTON3_RELEASED, {.type = INPUT_RELEASE, .button = MOUSE_RIGHT}},
    {BUTTON1_PRESSED | REPORT_MOUSE_POSITION, {.type = INPUT_DRAG, .button = MOUSE_LEFT}},
    {BUTTON3_PRESSED | REPORT_MOUSE_POSITION, {.type = INPUT_DRAG, .button = MOUSE_RIGHT}},
    {BUTTON4_PRESSED, {.type = INPUT_WHEEL, .wheel = -1}},
    {BUTTON5_PRESSED, {.type = INPUT_WHEEL, .wheel = 1}},
};

bool mouse_listen(bool wanted)
{
    mouseinterval(0);
    return mousemask(wanted ? ALL_MOUSE_EVENTS | REPORT_MOUSE_POSITION : 0, NULL) != 0;
}

bool mouse_post(const struct input *report)
{
    for (size_t i = 0; i < COUNT_OF(meanings); i++) {
        const struct input *meaning = &meanings[i].input;
        if (meaning->type == report->type && meaning->button == report->button &&
            meaning->wheel == report->wheel) {
            MEVENT event = {.x = report->at.x, .y = report->at.y, .bstate = meanings[i].state};
            return ungetmouse(&event) == OK;
        }
    }
    return false;
}

bool mouse_take(struct input *input)
{
    MEVENT event;
    if (getch() != KEY_MOUSE || getmouse(&event) != OK) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(meanings); i++) {
        if (meanings[i].state == event.bstate) {
            *input = meanings[i].input;
            input->at = (struct point){event.x, event.y};
            return true;
        }
    }
    return false;
}
