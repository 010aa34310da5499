#include "ui/units/ground.h"

#include "game/units.h"
#include "ui/units/sprites.h"

enum { MUD_RGB = 0x7A5008, WATER_RGB = 0x0C4658 };

uint32_t ground_colour(uint8_t bits)
{
    if ((bits & UNITS_WATER) != 0) {
        return colour_exact(WATER_RGB, INK_TINT(INK_TEAL));
    }
    if ((bits & UNITS_MUD) != 0) {
        return colour_exact(MUD_RGB, INK_TINT(INK_BROWN));
    }
    return (bits & UNITS_PAVED) != 0 ? INK_TINT(INK_GREY) : COLOUR_PANEL;
}

static void put_grain(struct canvas *canvas, int32_t x, int32_t y, uint8_t bits)
{
    const bool is_water = (bits & UNITS_WATER) != 0;
    canvas_put(canvas, x, y, ' ', ON(COLOUR_TEXT, ground_colour(bits)));
    canvas_put(canvas, x, y, is_water ? '~' : ',', PLAIN(INK(is_water ? INK_TEAL : INK_ORANGE)));
}

/* Staggered, and thinner in large cells, where a path must still show among them. */
static void scatter_grains(struct canvas *canvas, struct rect box, uint8_t bits)
{
    for (int32_t y = 0; y < box.height; y++) {
        for (int32_t x = 0; x < box.width; x++) {
            if (box.height == 1 || (box.x + x + 2 * (box.y + y)) % 4 == 1) {
                put_grain(canvas, box.x + x, box.y + y, bits);
            }
        }
    }
}

void ground_draw(struct canvas *canvas, struct rect box, uint8_t bits)
{
    if ((bits & (UNITS_MUD | UNITS_WATER | UNITS_PAVED)) == 0) {
        sprite_floor(canvas, box);
        return;
    }
    canvas_clear(canvas, box, ground_colour(bits));
    if ((bits & UNITS_PAVED) != 0) {
        canvas_fill(canvas, box, canvas->ascii ? '/' : U'╱', PLAIN(INK_DIM(INK_WHITE)));
    } else {
        scatter_grains(canvas, box, bits);
    }
}

void ground_draw_over(struct canvas *canvas, struct rect box, uint8_t bits)
{
    if ((bits & (UNITS_MUD | UNITS_WATER)) == 0) {
        return;
    }
    /* In two rows the middle of the lower holds a unit's number. */
    for (int32_t x = box.height == 1; x < box.width; x++) {
        if (box.height != 2 || x == 0 || x == box.width - 1) {
            put_grain(canvas, box.x + x, box.y + box.height - 1, bits);
        }
    }
}

void ground_draw_teleport(struct canvas *canvas, struct rect box, int32_t pair)
{
    static const enum ink inks[UNITS_TELEPORT_LIMIT] = {INK_PURPLE, INK_PINK, INK_ORANGE, INK_RED};
    const struct style style = {COLOUR_ON_SOLID, INK_SOLID(inks[pair]), STYLE_BOLD};
    const char letter = (char)('A' + pair);
    const struct point centre = sprite_centre(box);
    if (box.height == 1) {
        canvas_glyphs(canvas, box.x, box.y, (const char[]){letter, '>', '\0'}, style);
        return;
    }
    if (box.height > 2) {
        canvas_box(canvas, box, BORDER_ROUND, PLAIN(INK(inks[pair])));
    }
    canvas_glyphs(canvas, centre.x - 1, centre.y, (const char[]){'<', letter, '>', '\0'}, style);
}
