#include "ui/units/editing.h"

#include "game/units.h"
#include "ui/units/field.h"
#include "ui/units/ground.h"
#include "ui/units/solid.h"
#include "ui/units/sprites.h"

#include <string.h>

enum { SWATCH_WIDTH = 2, TALLEST = 4 };

static struct point pitch(struct point cells, struct point room)
{
    return editor_square_pitch(cells, room, TALLEST);
}

/* A brush's variant is the bits of its cell. What stands there goes by its token. */
static void draw(struct canvas *canvas, struct rect box, const struct brush *brush, int32_t number)
{
    const uint8_t bits = (uint8_t)brush->variant;
    units_draw_cell(canvas, box, bits);
    if ((bits & UNITS_TELEPORT) != 0) {
        ground_draw_teleport(canvas, box, brush->token[0] - 'a');
    } else if (brush->is_unique) {
        sprite_stop(canvas, box, number);
    } else if (brush->is_pinned || strchr("U&", brush->token[0]) != NULL) {
        sprite_walker(
            canvas, box,
            &(struct walker){.crowd = 1, .facing = DIRECTION_COUNT, .content = bits != 0});
    }
}

static void draw_placed(struct canvas *canvas, struct rect box)
{
    const struct style style = ON(INK(INK_BLUE), COLOUR_KEEP);
    canvas_fill(canvas, box, canvas->ascii ? 'o' : U'░', style);
}

static void draw_pin(struct canvas *canvas, struct rect box, const struct pin *pin)
{
    if (!pin->is_target) {
        sprite_walker(canvas, box, &(struct walker){pin->number, 1, DIRECTION_COUNT});
    } else if (pin->number > 0) {
        units_draw_own_mark(canvas, box, pin->number);
    } else {
        sprite_mark(canvas, box, false);
    }
}

const struct editor_look units_editor_look = {pitch, draw, SWATCH_WIDTH, .draw_placed = draw_placed,
                                              .draw_pin = draw_pin};
