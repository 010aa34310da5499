/* Sections whose lines are rows of one-character cells. */
#include "game/format/ini_grid.h"

#include "game/format/span.h"

#include <string.h>

enum { NOT_IN_LEGEND = UINT8_MAX };

struct grid_reader {
    const char *legend;
    uint8_t places[UINT8_MAX + 1];
    struct grid grid;
};

static int32_t count_cells(struct ini_span row)
{
    struct ini_span glyph;
    int32_t count = 0;
    while (ini_next_glyph(&row, &glyph)) {
        count++;
    }
    return count;
}

static bool fail_ragged(const struct grid *grid, struct ini_span row, size_t at,
                        struct game_error *error)
{
    return game_fail(error, span_after(row, at).at,
                     "this row's length is %d, but the first row's is %d", count_cells(row),
                     grid->width);
}

static bool fail_cell(const char *legend, struct ini_span rest, struct game_error *error)
{
    struct ini_span glyph;
    ini_next_glyph(&rest, &glyph);
    return game_fail(error, glyph.at, "'%.*s' is not a cell; the cells are: %s", INI_SPAN(glyph),
                     legend);
}

static bool read_row(struct grid_reader *reader, struct ini_span row, int32_t y,
                     struct game_error *error)
{
    struct point cell = {0, y};
    for (size_t i = 0; i < row.length; i++) {
        if (row.text[i] == ' ') {
            continue;
        }
        const uint8_t place = reader->places[(uint8_t)row.text[i]];
        if (place == NOT_IN_LEGEND) {
            return fail_cell(reader->legend, span_after(row, i), error);
        }
        if (cell.x == reader->grid.width) {
            return fail_ragged(&reader->grid, row, i, error);
        }
        grid_set(&reader->grid, cell, place);
        cell.x++;
    }
    return cell.x == reader->grid.width || fail_ragged(&reader->grid, row, row.length, error);
}

bool ini_grid(const struct ini_section *section, const char *legend, int32_t side_limit,
              struct grid *grid, struct game_error *error)
{
    if (section->line_count == 0) {
        return game_fail(error, section->at, "[%s] has no rows", section->kind);
    }
    const int32_t width = count_cells(section->lines[0]);
    if (width > side_limit || section->line_count > (size_t)side_limit) {
        return game_fail(error, section->lines[width > side_limit ? 0 : side_limit].at,
                         "[%s] is larger than the limit of %dx%d", section->kind, side_limit,
                         side_limit);
    }
    struct grid_reader reader = {legend, {0}, grid_create(width, (int32_t)section->line_count)};
    memset(reader.places, NOT_IN_LEGEND, sizeof reader.places);
    for (size_t place = strlen(legend); place-- > 0;) {
        reader.places[(uint8_t)legend[place]] = (uint8_t)place;
    }
    for (int32_t y = 0; y < reader.grid.height; y++) {
        if (!read_row(&reader, section->lines[y], y, error)) {
            grid_free(&reader.grid);
            return false;
        }
    }
    *grid = reader.grid;
    return true;
}

struct game_position ini_locate_cell(const struct ini_section *section, struct point cell)
{
    struct ini_span row = section->lines[cell.y];
    struct ini_span glyph = row;
    for (int32_t x = 0; x <= cell.x; x++) {
        ini_next_glyph(&row, &glyph);
    }
    return glyph.at;
}

void ini_write_grid(struct buffer *out, const struct grid *grid, const char *legend)
{
    const size_t width = (size_t)grid->width;
    for (size_t first = 0; first < grid_size(grid); first += width) {
        buffer_add_bytes(out, &grid->cells[first], width);
        for (char *cell = out->bytes + out->length - width; cell < out->bytes + out->length;
             cell++) {
            *cell = legend[(uint8_t)*cell];
        }
        buffer_add_char(out, '\n');
    }
}
