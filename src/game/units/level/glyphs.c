#include "game/units/level/glyphs.h"

enum {
    BURIED_MARK = UNITS_CUBE | UNITS_MARK,
    WALL = UNITS_CUBE | UNITS_FIXED,
    PAVING = UNITS_PAVED | UNITS_FIXED,
    TELEPORT = UNITS_TELEPORT | UNITS_FIXED,
    LEGEND_SIZE = 32,
};

/* clang-format off */
#define SANDBOX_CELLS                                                              \
    {'.', 0},           {':', UNITS_MUD},               {'~', UNITS_WATER},              \
    {'#', UNITS_CUBE},  {'M', UNITS_MUD | UNITS_CUBE},  {'W', UNITS_WATER | UNITS_CUBE}, \
    {'*', UNITS_MARK},  {'m', UNITS_MUD | UNITS_MARK},  {'w', UNITS_WATER | UNITS_MARK}, \
    {'%', BURIED_MARK}, {'N', UNITS_MUD | BURIED_MARK}, {'V', UNITS_WATER | BURIED_MARK}
/* clang-format on */

const struct units_glyph units_board_glyphs[] = {
    SANDBOX_CELLS,
    {'U', 0, GLYPH_UNIT},
    {'&', UNITS_MARK, GLYPH_UNIT},
    {0},
};

const struct units_glyph units_course_glyphs[] = {
    {'.', 0},
    {'#', WALL},
    {':', UNITS_MUD},
    {'~', UNITS_WATER},
    {'_', PAVING},
    {'S', UNITS_FIXED, GLYPH_STOP, 0},
    {'1', UNITS_FIXED, GLYPH_STOP, 1},
    {'2', UNITS_FIXED, GLYPH_STOP, 2},
    {'3', UNITS_FIXED, GLYPH_STOP, 3},
    {'4', UNITS_FIXED, GLYPH_STOP, 4},
    {'5', UNITS_FIXED, GLYPH_STOP, 5},
    {'6', UNITS_FIXED, GLYPH_STOP, 6},
    {'7', UNITS_FIXED, GLYPH_STOP, 7},
    {'8', UNITS_FIXED, GLYPH_STOP, 8},
    {'9', UNITS_FIXED, GLYPH_STOP, 9},
    {'a', TELEPORT, GLYPH_TELEPORT, 0},
    {'b', TELEPORT, GLYPH_TELEPORT, 1},
    {'c', TELEPORT, GLYPH_TELEPORT, 2},
    {'d', TELEPORT, GLYPH_TELEPORT, 3},
    {0},
};

const struct units_glyph units_saved_glyphs[] = {
    SANDBOX_CELLS, {'o', UNITS_FIXED}, {'X', WALL}, {'_', PAVING}, {'T', TELEPORT}, {0},
};

static void spell_legend(const struct units_glyph *glyphs, char legend[LEGEND_SIZE])
{
    size_t count = 0;
    for (; glyphs[count].letter != '\0'; count++) {
        legend[count] = glyphs[count].letter;
    }
    legend[count] = '\0';
}

bool glyphs_read(const struct units_glyph *glyphs, const struct ini_section *section,
                 int32_t side_limit, struct grid *places, struct game_error *error)
{
    char legend[LEGEND_SIZE];
    spell_legend(glyphs, legend);
    return ini_grid(section, legend, side_limit, places, error);
}

void glyphs_write(const struct units_glyph *glyphs, const struct grid *places, struct buffer *out)
{
    char legend[LEGEND_SIZE];
    spell_legend(glyphs, legend);
    ini_write_grid(out, places, legend);
}

int32_t glyphs_find(const struct units_glyph *glyphs, struct units_glyph wanted)
{
    for (int32_t i = 0; glyphs[i].letter != '\0'; i++) {
        if (glyphs[i].bits == wanted.bits && glyphs[i].role == wanted.role &&
            glyphs[i].number == wanted.number) {
            return i;
        }
    }
    return -1;
}

void glyphs_to_cells(const struct units_glyph *glyphs, struct grid *places)
{
    uint8_t *end = places->cells + grid_size(places);
    for (uint8_t *cell = places->cells; cell < end; cell++) {
        *cell = glyphs[*cell].bits;
    }
}

struct grid glyphs_from_cells(const struct units_glyph *glyphs, const struct grid *field)
{
    uint8_t rows[UINT8_MAX + 1] = {0};
    for (uint8_t i = 1; glyphs[i].letter != '\0'; i++) {
        if (glyphs[i].bits != 0 && rows[glyphs[i].bits] == 0) {
            rows[glyphs[i].bits] = i;
        }
    }
    struct grid places = grid_copy(field);
    uint8_t *end = places.cells + grid_size(&places);
    for (uint8_t *cell = places.cells; cell < end; cell++) {
        *cell = rows[*cell];
    }
    return places;
}
