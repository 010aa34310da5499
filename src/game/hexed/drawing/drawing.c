#include "game/hexed/drawing/drawing.h"

#include "game/core/level_text.h"
#include "game/hexed/drawing/brushes.h"
#include "game/hexed/drawing/glossary.h"
#include "game/hexed/floor/library.h"

#include <stdio.h>
#include <string.h>

enum { MAP, BLOCK, NAME_SIZE = 24 };

static const struct sheet_kind sheets[] = {
    [MAP] = {"map", GAME_TEXT("Map"), GAME_TEXT("Draw another floor"), "floor", ".", "#", 3,
             HEXED_SIDE_LIMIT},
    [BLOCK] = {"cells", GAME_TEXT("Block"), GAME_TEXT("Add a block"), "block", ".", "+",
               FLOOR_BLOCK_SIDE, ARENA_SIDE},
    {0},
};

static const struct blank blanks[] = {
    {"room", GAME_TEXT("New room"), GAME_TEXT("One drawn floor, from stairs to stairs.")},
    {"block", GAME_TEXT("New block"), GAME_TEXT("A room of 7 by 7 for generated floors.")},
    {0},
};

static const char empty_map[] = "# # # # # # # # #\n"
                                "# . . . . . . . #\n"
                                "# < . . . . . > #\n"
                                "# . . . . . . . #\n"
                                "# # # # # # # # #\n";

static const char empty_block[] = "# + + + + + #\n"
                                  "+ . . . . . +\n"
                                  "+ . . . . . +\n"
                                  "+ . . . . . +\n"
                                  "+ . . . . . +\n"
                                  "+ . . . . . +\n"
                                  "# + + + + + #\n";

/* The first number that names no sheet of this kind, in the file or in what lies under it. */
static int32_t name_new_sheet(struct sheet_view sheet, char name[NAME_SIZE])
{
    int32_t number = 0;
    do {
        snprintf(name, NAME_SIZE, sheet.kind == &sheets[MAP] ? "%d" : "room_%d", ++number);
    } while (
        ini_find(sheet.ini, sheet.kind->kind, name) != NULL ||
        (sheet.kind == &sheets[BLOCK] && ini_find(level_text(sheet.level), "block", name) != NULL));
    return number;
}

static bool can_add(struct sheet_view sheet)
{
    char name[NAME_SIZE];
    return sheet.kind == &sheets[BLOCK] || name_new_sheet(sheet, name) <= HEXED_FLOOR_LIMIT;
}

static bool add(struct sheet_view sheet, struct document *document, struct buffer *name,
                struct game_error *error)
{
    const struct hexed_level *level = level_data(sheet.level);
    char fresh[NAME_SIZE];
    const int32_t number = name_new_sheet(sheet, fresh);
    struct buffer text = {0};
    if (sheet.kind == &sheets[MAP]) {
        buffer_format(&text, "[floor %s]\n[map %s]\n%s", fresh, fresh, empty_map);
    } else {
        buffer_format(&text, "[block %s]\nregion = %s\n[cells %s]\n%s", fresh,
                      level->floors->regions.ids[0], fresh, empty_block);
    }
    const bool is_below_last = sheet.kind == &sheets[MAP] && number > level->tuning.floors;
    const bool ok = document_adopt(document, text.bytes, error) &&
                    (!is_below_last || document_set(document, "hexed", "", "floors", fresh, error));
    buffer_add(name, fresh);
    buffer_free(&text);
    return ok;
}

/* A block is put on every floor. A later map takes the place of the first floor's. */
static void stage(struct sheet_view sheet, struct document *document)
{
    struct game_error ignored;
    if (sheet.kind == &sheets[BLOCK]) {
        document_set(document, "block", sheet.name, "always", "yes", &ignored);
        return;
    }
    if (strcmp(sheet.name, "0") != 0) {
        document_set(document, "hexed", "", "camp", "no", &ignored);
    }
    if (strcmp(sheet.name, "0") == 0 || strcmp(sheet.name, "1") == 0) {
        return;
    }
    static const char *const kinds[] = {"floor", "map"};
    for (size_t i = 0; i < 2; i++) {
        const struct ini_section *section = ini_find(sheet.ini, kinds[i], sheet.name);
        struct buffer text = {0};
        buffer_format(&text, "[%s 1]\n", kinds[i]);
        for (size_t line = 0; section != NULL && line < section->line_count; line++) {
            buffer_format(&text, "%s\n", section->lines[line].text);
        }
        document_remove_section(document, kinds[i], "1");
        document_adopt(document, text.bytes, &ignored);
        buffer_free(&text);
    }
    document_set(document, "hexed", "", "floors", "1", &ignored);
}

static bool can_be_won(const void *level)
{
    (void)level;
    return true;
}

const struct game_drawing hexed_drawing = {
    .sheets = sheets,
    .blanks = blanks,
    .glossaries = hexed_glossaries,
    .list_brushes = hexed_list_brushes,
    .can_add = can_add,
    .add = add,
    .claim = hexed_claim_glyph,
    .stage = stage,
    .bot = "planner",
    .bot_stride = 2,
    .can_be_won = can_be_won,
};
