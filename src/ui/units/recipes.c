#include "ui/units/recipes.h"

#include "game/memory.h"
#include "game/utf8.h"
#include "text/translate.h"
#include "ui/editor/editor.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/prompt.h"

#include <string.h>

enum { SIZE_TEXT_LIMIT = 24, CELLS_A_UNIT = 60, USUAL_UNIT_LIMIT = 200 };

static const char *const terrain_names[] = {
    [UNITS_TERRAIN_EMPTY] = GAME_TEXT("Open field"),
    [UNITS_TERRAIN_MAZE] = GAME_TEXT("Maze"),
    [UNITS_TERRAIN_CAVE] = GAME_TEXT("Cave"),
};

static void start(struct play *play, struct units_recipe recipe)
{
    recipe.name = terrain_names[recipe.terrain];
    recipe.marks = recipe.terrain == UNITS_TERRAIN_EMPTY ? 0 : recipe.units;
    struct buffer text = {0};
    units_write_recipe(&recipe, &text);
    play_start_text(play, "field", buffer_text(&text), play_new_seed(play));
    buffer_free(&text);
}

/* One number is a side, two are a width and a height, and a third is the units: "40x20, 5". */
static bool read_size(const char *text, struct units_recipe *recipe)
{
    static const char digits[] = "0123456789";
    static const int64_t limits[] = {UNITS_SIDE_LIMIT, UNITS_SIDE_LIMIT, UNITS_CROWD_LIMIT};
    int64_t numbers[COUNT_OF(limits)] = {0};
    size_t count = 0;
    while (*text != '\0') {
        const struct ini_span number = {text, strspn(text, digits)};
        struct game_error ignored;
        if (number.length == 0) {
            const uint32_t between = utf8_next(&text);
            if (between == '-' || between == '.') {
                return false;
            }
        } else if (count < COUNT_OF(limits) &&
                   ini_integer(number, "", count < 2, limits[count], &numbers[count], &ignored)) {
            text += number.length;
            count++;
        } else {
            return false;
        }
    }
    recipe->width = (int32_t)numbers[0];
    recipe->height = (int32_t)numbers[count > 1];
    const int32_t usual = clamp(recipe->width * recipe->height / CELLS_A_UNIT, 1, USUAL_UNIT_LIMIT);
    recipe->units = count > 2 ? (int32_t)numbers[2] : usual;
    return count > 0;
}

_Static_assert(UNITS_SIDE_LIMIT == 2048 && UNITS_CROWD_LIMIT == 10000,
               "check_size names the limits");

static const char *check_size(void *context, const char *text)
{
    (void)context;
    return read_size(text, &(struct units_recipe){0})
               ? NULL
               : tr("A side is from 1 to 2048, with up to 10000 units.");
}

static void start_sized(struct play *play, enum units_terrain terrain, const char *text)
{
    struct units_recipe recipe = {.terrain = terrain};
    read_size(text, &recipe);
    start(play, recipe);
}

static void start_open(void *play, const char *text)
{
    start_sized(play, UNITS_TERRAIN_EMPTY, text);
}

static void start_maze(void *play, const char *text)
{
    start_sized(play, UNITS_TERRAIN_MAZE, text);
}

static void start_cave(void *play, const char *text)
{
    start_sized(play, UNITS_TERRAIN_CAVE, text);
}

/* An offer with `start_typed` asks the player for a size, and suggests `size`. */
static const struct offer {
    enum units_terrain terrain;
    const char *size;
    void (*start_typed)(void *play, const char *text);
} offers[] = {
    {UNITS_TERRAIN_EMPTY, "10x10, 3"},
    {UNITS_TERRAIN_EMPTY, "22x20, 8"},
    {UNITS_TERRAIN_EMPTY, "30x20, 10", start_open},
    {UNITS_TERRAIN_MAZE, "21x19, 4"},
    {UNITS_TERRAIN_MAZE, "101x101, 150"},
    {UNITS_TERRAIN_MAZE, "45x41, 20", start_maze},
    {UNITS_TERRAIN_CAVE, "22x20, 6"},
    {UNITS_TERRAIN_CAVE, "200x200, 500"},
    {UNITS_TERRAIN_CAVE, "45x42, 30", start_cave},
};

static void take_offer(void *play, size_t index)
{
    const struct offer *offer = &offers[index];
    if (offer->start_typed == NULL) {
        start_sized(play, offer->terrain, offer->size);
        return;
    }
    dialog_prompt(play_stage(play), &(struct prompt){
                                        .title = tr(terrain_names[offer->terrain]),
                                        .text = tr("Width, height and number of units:"),
                                        .initial = offer->size,
                                        .limit = SIZE_TEXT_LIMIT,
                                        .check = check_size,
                                        .answer = offer->start_typed,
                                        .context = play,
                                    });
}

void units_ask_for_field(struct play *play)
{
    struct menu *menu = dialog_choose(play_stage(play),
                                      &(struct question){tr("New field"), NULL, take_offer, play});
    for (size_t i = 0; i < COUNT_OF(offers); i++) {
        struct units_recipe recipe = {0};
        read_size(offers[i].size, &recipe);
        buffer_format(&menu_add(menu, 0, tr(terrain_names[offers[i].terrain]))->note,
                      offers[i].start_typed == NULL ? "%d×%d" : tr("any size"), recipe.width,
                      recipe.height);
    }
}

void units_keep_field(struct play *play)
{
    /* With no name of its own, a level goes by that of its file. */
    struct buffer text = {0};
    units_write_level(session_state(play_session(play)), "", &text);
    editor_keep(play, buffer_text(&text));
    buffer_free(&text);
}
