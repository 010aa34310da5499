#include "game/core/check/rows.h"

#include "game/format/span.h"

enum { JURY = 9 }; /* the rows whose lengths say whether the first is the odd one */

static bool next_cell(const struct bench *bench, struct ini_span *rest, struct ini_span *cell)
{
    return bench->rules->appraiser->cells_are_words ? ini_next_word(rest, cell)
                                                    : ini_next_glyph(rest, cell);
}

static int32_t count_cells(const struct bench *bench, struct ini_span row)
{
    struct ini_span cell;
    int32_t count = 0;
    while (next_cell(bench, &row, &cell)) {
        count++;
    }
    return count;
}

static size_t count_rows(const struct bench *bench, const struct ini_section *section,
                         int32_t length)
{
    size_t count = 0;
    for (size_t i = 0; i < section->line_count && i < JURY; i++) {
        count += count_cells(bench, section->lines[i]) == length &&
                 !scars_have(bench->scars, SCAR_LINE, section->lines[i].at.line);
    }
    return count;
}

static void note_cut(struct bench *bench, const struct ini_section *section)
{
    scars_add(bench->scars, (struct scar){SCAR_MEANING, section->at});
    bench->scars->is_maimed = true;
}

/* A cell like the one before it, such as one wall too many, is no loss. */
static void fit(struct bench *bench, const struct ini_section *section, struct ini_span row,
                int32_t length)
{
    struct buffer padding = {0};
    struct ini_span last = {0};
    for (int32_t i = 0; i < length; i++) {
        if (!next_cell(bench, &row, &last)) {
            buffer_format(&padding, " %s", bench->rules->appraiser->filler);
        }
    }
    struct ini_span cell;
    bool is_loss = false;
    for (struct ini_span rest = row; next_cell(bench, &rest, &cell);) {
        is_loss |= !span_equal(cell, last) && !ini_span_is(cell, bench->rules->appraiser->filler) &&
                   !ini_span_is(cell, "#");
    }
    if (is_loss) {
        note_cut(bench, section);
    }
    patch_replace(&bench->patch, row, buffer_text(&padding));
    buffer_free(&padding);
}

bool rows_mend_length(struct bench *bench, const struct mistake *mistake)
{
    const struct ini_section *section = mistake->section;
    if (mistake->line == NULL || mistake->quote != NULL ||
        !mend_lists(bench->rules->appraiser->grids, section->kind)) {
        return false;
    }
    const int32_t first = count_cells(bench, section->lines[0]);
    const int32_t own = count_cells(bench, *mistake->line);
    if (own == first) {
        return false;
    }
    const bool blames_first = count_rows(bench, section, own) > count_rows(bench, section, first);
    const struct ini_span row = blames_first ? section->lines[0] : *mistake->line;
    struct game_error error = *mistake->error;
    if (blames_first) {
        game_fail(&error, row.at, "this row's length is %d, but most rows' is %d", first, own);
    }
    /* Two cards with no space between them were one wrong cell, and leave the row short. */
    if (!scars_have(bench->scars, SCAR_LINE, row.at.line)) {
        mend_report(bench, error);
    }
    bench->scars->alters_play = true;
    fit(bench, section, row, blames_first ? own : first);
    return true;
}

static struct ini_span find_cell(const struct bench *bench, const struct mistake *mistake)
{
    struct ini_span cell;
    for (struct ini_span rest = *mistake->line; next_cell(bench, &rest, &cell);) {
        if (cell.at.column == mistake->error->column) {
            return cell;
        }
    }
    return (struct ini_span){0};
}

/* All the cells like it go at once: one unknown glyph is one mistake, however often it stands. */
static void fill_all(struct bench *bench, const struct mistake *mistake, struct ini_span wrong)
{
    const struct game_appraiser *appraiser = bench->rules->appraiser;
    const struct ini_section *section = mistake->section;
    const bool is_run_together =
        appraiser->cells_are_words && span_find(span_after(wrong, 1), "@?+-.#,") < wrong.length - 1;
    for (const struct ini_span *row = mistake->line; row < section->lines + section->line_count;
         row++) {
        struct ini_span cell;
        bool is_touched = false;
        const bool may_hold = memchr(row->text, wrong.text[0], row->length) != NULL;
        for (struct ini_span rest = *row; may_hold && next_cell(bench, &rest, &cell);) {
            if (cell.length == wrong.length && memcmp(cell.text, wrong.text, cell.length) == 0) {
                patch_replace(&bench->patch, cell, appraiser->filler);
                is_touched = true;
            }
        }
        if (is_touched && is_run_together && bench->scars->count < SCARS_LIMIT) {
            scars_add(bench->scars, (struct scar){SCAR_LINE, row->at});
        }
    }
    if (appraiser->cells_are_words) {
        scars_keep(&bench->scars->erased, ini_span_of(mistake->quote));
    }
}

void rows_mend(struct bench *bench, const struct mistake *mistake)
{
    const struct game_appraiser *appraiser = bench->rules->appraiser;
    const struct ini_section *section = mistake->section;
    const bool has_cells =
        appraiser->cells_are_words || mend_lists(appraiser->grids, section->kind);
    const struct ini_span cell = has_cells ? find_cell(bench, mistake) : (struct ini_span){0};
    const bool can_fill = cell.length > 0 && !ini_span_is(cell, appraiser->filler);
    bench->scars->alters_play = true;
    if (!has_cells) {
        patch_replace(&bench->patch, *mistake->line, "");
    } else if (can_fill && mistake->quote != NULL) {
        fill_all(bench, mistake, cell);
    } else if (can_fill && !scars_have(bench->scars, SCAR_MEANING, section->at.line)) {
        note_cut(bench, section);
        patch_replace(&bench->patch, cell, appraiser->filler);
    } else if (appraiser->cells_are_words) {
        note_cut(bench, section);
        patch_replace(&bench->patch, *mistake->line, "");
    } else {
        mend_section(bench, mistake);
    }
}
