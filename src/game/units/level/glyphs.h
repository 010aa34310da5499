/* What the characters of a [board], a [course] and a save's [cells] stand for. */
#ifndef GAME_UNITS_LEVEL_GLYPHS_H
#define GAME_UNITS_LEVEL_GLYPHS_H

#include "game/ini.h"
#include "game/units.h"

/* What a character says beyond the bits of its cell. */
enum glyph_role { GLYPH_CELL, GLYPH_UNIT, GLYPH_STOP, GLYPH_TELEPORT };

struct units_glyph {
    char letter;
    uint8_t bits; /* of enum units_cell */
    enum glyph_role role;
    int32_t number; /* of the stop, or of the pair of teleports */
};

/* Each ends with a row of zeros. */
extern const struct units_glyph units_board_glyphs[];
extern const struct units_glyph units_course_glyphs[];
extern const struct units_glyph units_saved_glyphs[];

/* Reads a section's rows. A cell's byte is its row of `glyphs`. The caller frees the grid. */
bool glyphs_read(const struct units_glyph *glyphs, const struct ini_section *section,
                 int32_t side_limit, struct grid *places, struct game_error *error);

/* Writes the rows that glyphs_read reads back. */
void glyphs_write(const struct units_glyph *glyphs, const struct grid *places, struct buffer *out);

/* The row with these bits, this role and this number, or -1. */
int32_t glyphs_find(const struct units_glyph *glyphs, struct units_glyph wanted);

/* Turns each row of `glyphs` in a grid into its bits. */
void glyphs_to_cells(const struct units_glyph *glyphs, struct grid *places);

/* A new grid with the first row of `glyphs` that has each cell's bits. */
struct grid glyphs_from_cells(const struct units_glyph *glyphs, const struct grid *field);

#endif
