#include "game/units/drawing/drawing.h"

#include "game/units/drawing/glossary.h"
#include "game/units/drawing/pins.h"
#include "game/units/level/glyphs.h"
#include "game/units/level/keys.h"
#include "game/units/level/puzzle_text.h"
#include "game/units/play/state.h"
#include "game/units/puzzle/puzzle.h"

enum { BOARD, COURSE, SAMPLE_SEED = 1 };

static const struct sheet_kind sheets[] = {
    [BOARD] = {"board", GAME_TEXT("Field"), GAME_TEXT("Draw the field"), .blank = ".", .least = 1,
               .most = UNITS_SIDE_LIMIT, .list_pins = units_list_pins, .pin = units_pin,
               .unpin = units_unpin},
    [COURSE] = {"course", GAME_TEXT("Course"), GAME_TEXT("Draw the course"), .keys = "puzzle",
                .blank = ".", .least = 1, .most = COURSE_SIDE_LIMIT},
    {0},
};

static const struct blank blanks[] = {
    {"puzzle", GAME_TEXT("New detour puzzle"),
     GAME_TEXT("A walk to make longer with cubes. The editor finds par.")},
    {"field", GAME_TEXT("New drawn field"), GAME_TEXT("A sandbox of cubes, marks and units.")},
    {0},
};

static const struct idle_keys idle_keys[] = {
    {"units", units_generator_keys, "board"},
    {"units", units_generator_keys, "puzzle"},
    {"units", units_sandbox_keys, "puzzle"},
    {"puzzle", units_recipe_keys, "course"},
    {"puzzle", units_answer_keys, "course", .is_lacking = true},
    {0},
};

/* A character of glyphs.h, as the palette offers it. With none, it is a row of the [crowd]. */
struct offer {
    const char *letter;
    const char *id;
    const char *name;
    const char *description;
};

/* clang-format off */
#define FLOOR {".", "floor", GAME_TEXT("Floor"), GAME_TEXT("Open ground.")}
#define MUD {":", "mud", GAME_TEXT("Mud"), GAME_TEXT("Slow to enter: see the key mud.")}
#define WATER {"~", "water", GAME_TEXT("Water"), GAME_TEXT("Slow to enter: see the key water.")}
#define TELEPORT(letter, name) \
    {letter, "teleport_" letter, name, GAME_TEXT("Paint two: a step onto one leads to the other.")}
/* clang-format on */

static const struct offer field_offers[] = {
    {"#", "cube", GAME_TEXT("Cube"), GAME_TEXT("Units walk round it.")},
    FLOOR,
    {"U", "unit", GAME_TEXT("Unit"), GAME_TEXT("It wanders, or gathers on a mark.")},
    {"*", "mark", GAME_TEXT("Mark"), GAME_TEXT("A place for a unit to gather on.")},
    MUD,
    WATER,
    {"", "crowd", GAME_TEXT("Unit and goal"),
     GAME_TEXT("Draw a line to its own mark. With no length, it has none.")},
    {"&", "unit_on_mark", GAME_TEXT("Unit on a mark"), ""},
    {"%", "cube_on_mark", GAME_TEXT("Cube on a mark"), ""},
    {"m", "mark_in_mud", GAME_TEXT("Mark in mud"), ""},
    {"w", "mark_in_water", GAME_TEXT("Mark in water"), ""},
    {"M", "cube_in_mud", GAME_TEXT("Cube in mud"), ""},
    {"W", "cube_in_water", GAME_TEXT("Cube in water"), ""},
    {"N", "both_in_mud", GAME_TEXT("Both in mud"), ""},
    {"V", "both_in_water", GAME_TEXT("Both in water"), ""},
    {0},
};

static const struct offer course_offers[] = {
    {"#", "wall", GAME_TEXT("Wall"), GAME_TEXT("The player cannot move it.")},
    FLOOR,
    {"S", "start", GAME_TEXT("Starting point"), GAME_TEXT("Where the walk begins.")},
    {"1", "checkpoint", GAME_TEXT("Checkpoint"), GAME_TEXT("The walk visits these in order.")},
    MUD,
    WATER,
    {"_", "paving", GAME_TEXT("Paving"), GAME_TEXT("Open ground that takes no cube.")},
    TELEPORT("a", GAME_TEXT("Teleport A")),
    TELEPORT("b", GAME_TEXT("Teleport B")),
    TELEPORT("c", GAME_TEXT("Teleport C")),
    TELEPORT("d", GAME_TEXT("Teleport D")),
    {0},
};

/* The variant of a brush is the bits of its cell. */
static void add_offer(const struct offer *offer, const struct units_glyph *glyph,
                      struct brushes *brushes)
{
    /* The table's last row has no character and no bits. */
    while (glyph->letter != offer->letter[0]) {
        glyph++;
    }
    const bool is_checkpoint = glyph->role == GLYPH_STOP && glyph->number > 0;
    struct brush *brush = brushes_add(brushes, offer->id, is_checkpoint ? "" : offer->letter);
    brush->name = offer->name;
    brush->description = offer->description;
    brush->group = offer->description[0] != '\0' ? GAME_TEXT("Basics") : GAME_TEXT("Together");
    brush->is_unique = glyph->role == GLYPH_STOP;
    brush->is_pinned = offer->letter[0] == '\0';
    brush->lowest = is_checkpoint;
    brush->highest = is_checkpoint ? UNITS_STOP_LIMIT - 1 : 0;
    brush->variant = glyph->bits;
}

static void list_brushes(struct sheet_view sheet, struct brushes *brushes)
{
    const bool is_course = sheet.kind == &sheets[COURSE];
    for (const struct offer *offer = is_course ? course_offers : field_offers; offer->id != NULL;
         offer++) {
        add_offer(offer, is_course ? units_course_glyphs : units_board_glyphs, brushes);
    }
}

static bool can_add(struct sheet_view sheet)
{
    const bool is_puzzle = ini_find(sheet.ini, "puzzle", "") != NULL;
    return ini_find(sheet.ini, sheet.kind->kind, "") == NULL &&
           is_puzzle == (sheet.kind == &sheets[COURSE]) &&
           is_puzzle == level_info(sheet.level)->has_goal;
}

static void remove_keys(struct document *document, const char *kind, const char *const *keys)
{
    for (; *keys != NULL; keys++) {
        document_remove(document, kind, "", *keys);
    }
}

/* A new sheet is one of those that the level's keys generate, and takes the place of those keys. */
static bool add(struct sheet_view sheet, struct document *document, struct buffer *name,
                struct game_error *error)
{
    (void)name;
    struct units *sample =
        units_rules.create(level_data(sheet.level), SAMPLE_SEED, &(struct profile){0});
    struct buffer text = {0};
    if (sheet.kind == &sheets[COURSE]) {
        puzzle_text_write(&sample->puzzle->course, &text);
        remove_keys(document, "puzzle", units_recipe_keys);
    } else {
        units_write_level(sample, "", &text);
        remove_keys(document, "units", (const char *const[]){"units", "marks", NULL});
        remove_keys(document, "units", units_generator_keys);
    }
    const bool ok = document_adopt(document, buffer_text(&text), error);
    buffer_free(&text);
    units_rules.destroy(sample);
    return ok;
}

const struct game_drawing units_drawing = {
    .sheets = sheets,
    .blanks = blanks,
    .glossaries = units_glossaries,
    .list_brushes = list_brushes,
    .can_add = can_add,
    .add = add,
    .idle_keys = idle_keys,
    .answer_section = "puzzle",
};
