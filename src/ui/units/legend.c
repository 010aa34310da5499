#include "ui/units/legend.h"

#include "game/memory.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/units/ground.h"

enum { SAMPLE_WIDTH = 2, GAP = 2 };

static const struct {
    uint8_t bit;
    const char *text;
} entries[] = {
    {UNITS_MUD, GAME_TEXT("mud ×%d")},
    {UNITS_WATER, GAME_TEXT("water ×%d")},
    {UNITS_PAVED, GAME_TEXT("no cubes")},
    {UNITS_TELEPORT, GAME_TEXT("teleport")},
};

static uint8_t bits_in(const struct grid *field)
{
    uint8_t bits = 0;
    for (size_t i = 0; i < grid_size(field); i++) {
        bits |= field->cells[i];
    }
    return bits;
}

bool units_has_legend(const struct units *units)
{
    return (bits_in(units_field(units)) & ~(UNITS_CUBE | UNITS_FIXED)) != 0;
}

static void draw_entry(struct canvas *canvas, struct rect place, uint8_t bit, const char *text)
{
    const struct rect sample = rect_cut_left(&place, SAMPLE_WIDTH);
    if (bit == UNITS_TELEPORT) {
        ground_draw_teleport(canvas, sample, 0);
    } else {
        ground_draw(canvas, sample, bit);
    }
    canvas_label(canvas, place, ALIGN_RIGHT, text, PLAIN(COLOUR_MUTED));
}

void units_draw_legend(const struct units *units, struct canvas *canvas, struct rect area)
{
    const uint8_t bits = bits_in(units_field(units));
    struct rect row = {0};
    struct buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        if ((bits & entries[i].bit) == 0) {
            continue;
        }
        buffer_clear(&text);
        buffer_format(&text, tr(entries[i].text), units_price(units_prices(units), entries[i].bit));
        const int32_t width = SAMPLE_WIDTH + 1 + width_of_text(buffer_text(&text));
        if (width > row.width) {
            row = rect_cut_top(&area, 1);
        }
        if (width <= row.width && row.height > 0) {
            draw_entry(canvas, rect_cut_left(&row, width), entries[i].bit, buffer_text(&text));
            rect_cut_left(&row, GAP);
        }
    }
    buffer_free(&text);
}
