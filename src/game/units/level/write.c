#include "game/units/level/write.h"

#include "game/memory.h"
#include "game/units/lab/lab.h"
#include "game/units/level/glyphs.h"
#include "game/units/level/keys.h"
#include "game/utf8.h"

#include <stdlib.h>

enum { NARROW_MAZE_SIDE = 64, WIDE_MAZE_SIDE = 256 };

void units_write_head(const char *name, struct buffer *out)
{
    char fitted[WRITTEN_NAME_SIZE];
    utf8_copy(fitted, sizeof fitted, name == NULL ? "" : name);
    buffer_add(out, "[units]\n");
    if (fitted[0] != '\0') {
        ini_write_text(out, "name", fitted);
    }
}

void units_write_board(const struct grid *field, const struct written_unit *units, size_t count,
                       struct buffer *out)
{
    struct grid board = glyphs_from_cells(units_board_glyphs, field);
    struct buffer crowd = {0};
    for (size_t i = 0; i < count; i++) {
        const struct point start = units[i].start;
        const struct place mark = units[i].own_mark;
        const struct units_glyph wanted = {.bits = grid_get(field, start), .role = GLYPH_UNIT};
        const int32_t place = glyphs_find(units_board_glyphs, wanted);
        if (mark.is_set) {
            buffer_format(&crowd, "%d %d %d %d\n", start.x, start.y, mark.cell.x, mark.cell.y);
        } else if (place < 0 || place == grid_get(&board, start)) {
            buffer_format(&crowd, "%d %d\n", start.x, start.y);
        } else {
            grid_set(&board, start, (uint8_t)place);
        }
    }
    ini_write_section(out, "board", "");
    glyphs_write(units_board_glyphs, &board, out);
    if (crowd.length > 0) {
        ini_write_section(out, "crowd", "");
        buffer_add(out, buffer_text(&crowd));
    }
    buffer_free(&crowd);
    grid_free(&board);
}

static void write_keys(const struct units *units, struct buffer *out)
{
    const struct units_summary summary = units_summarize(units);
    struct units_level level = units_level_defaults;
    level.prices = units_prices(units);
    level.solid = summary.solid;
    level.goals = summary.own_goals ? GOALS_OWN : GOALS_ANY;
    fields_write(out, units_level_fields, &level, &units_level_defaults);
}

void units_write_level(const struct units *units, const char *name, struct buffer *out)
{
    struct grid field = grid_copy(units_field(units));
    for (size_t i = 0; i < grid_size(&field); i++) {
        field.cells[i] &= UNITS_CUBE | UNITS_MARK | UNITS_MUD | UNITS_WATER;
    }
    if (units_lab(units) != NULL) {
        /* An undo may have buried an end, which a level cannot have. */
        field.cells[grid_index(&field, units_lab(units)->setup.start)] &= (uint8_t)~UNITS_CUBE;
        field.cells[grid_index(&field, units_lab(units)->setup.goal)] &= (uint8_t)~UNITS_CUBE;
    }
    struct written_unit *starts = memory_allocate(units_count(units), sizeof *starts);
    for (size_t i = 0; i < units_count(units); i++) {
        const struct units_unit unit = units_unit(units, i);
        starts[i] = (struct written_unit){unit.cell, {unit.has_own_mark, unit.own_mark}};
    }
    units_write_head(name, out);
    write_keys(units, out);
    units_write_board(&field, starts, units_count(units), out);
    if (units_lab(units) != NULL) {
        lab_setup_write(&units_lab(units)->setup, out);
    }
    free(starts);
    grid_free(&field);
}

void units_write_recipe(const struct units_recipe *recipe, struct buffer *out)
{
    units_write_head(recipe->name, out);
    buffer_format(out, "terrain = %s\nwidth = %d\nheight = %d\nunits = %d\nmarks = %d\n",
                  units_terrain_names[recipe->terrain], recipe->width, recipe->height,
                  recipe->units, recipe->marks);
    /* A large maze is seen from afar, where narrow corridors would be a blur. */
    const int32_t side = recipe->width < recipe->height ? recipe->width : recipe->height;
    if (recipe->terrain == UNITS_TERRAIN_MAZE && side > NARROW_MAZE_SIDE) {
        buffer_format(out, "corridor = %d\n", side > WIDE_MAZE_SIDE ? 4 : 2);
    }
}
