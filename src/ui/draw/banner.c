#include "ui/draw/banner.h"

#include "game/memory.h"
#include "game/utf8.h"

#include <string.h>

enum { DOT_ROWS = 5, ALIAS_LIMIT = 3 };

static const struct {
    uint32_t characters[ALIAS_LIMIT];
    const char *dots; /* row by row, with a space between */
} letters[] = {
    {{'0'}, "### #.# #.# #.# ###"},
    {{'1'}, ".#. ##. .#. .#. ###"},
    {{'2'}, "### ..# ### #.. ###"},
    {{'3'}, "### ..# .## ..# ###"},
    {{'4'}, "#.# #.# ### ..# ..#"},
    {{'5'}, "### #.. ### ..# ###"},
    {{'6'}, "### #.. ### #.# ###"},
    {{'7'}, "### ..# ..# ..# ..#"},
    {{'8'}, "### #.# ### #.# ###"},
    {{'9'}, "### #.# ### ..# ###"},
    {{'+'}, "... .#. ### .#. ..."},
    {{'-'}, "... ... ### ... ..."},
    {{'A', U'А'}, ".##. #..# #### #..# #..#"},
    {{'B', U'В'}, "###. #..# ###. #..# ###."},
    {{'C', U'С'}, ".### #... #... #... .###"},
    {{'D'}, "###. #..# #..# #..# ###."},
    {{'E', U'Е', U'Ё'}, "#### #... ###. #... ####"},
    {{'F'}, "#### #... ###. #... #..."},
    {{'G'}, ".### #... #.## #..# .###"},
    {{'H', U'Н'}, "#..# #..# #### #..# #..#"},
    {{'I'}, "### .#. .#. .#. ###"},
    {{'J'}, "...# ...# ...# #..# .##."},
    {{'K', U'К'}, "#..# #.#. ##.. #.#. #..#"},
    {{'L'}, "#... #... #... #... ####"},
    {{'M', U'М'}, "#...# ##.## #.#.# #...# #...#"},
    {{'N'}, "#..# ##.# #.## #..# #..#"},
    {{'O', U'О'}, ".##. #..# #..# #..# .##."},
    {{'P', U'Р'}, "###. #..# ###. #... #..."},
    {{'Q'}, ".##. #..# #..# #.#. .#.#"},
    {{'R'}, "###. #..# ###. #.#. #..#"},
    {{'S'}, ".### #... .##. ...# ###."},
    {{'T', U'Т'}, "##### ..#.. ..#.. ..#.. ..#.."},
    {{'U'}, "#..# #..# #..# #..# .##."},
    {{'V'}, "#...# #...# #...# .#.#. ..#.."},
    {{'W'}, "#...# #...# #.#.# ##.## #...#"},
    {{'X', U'Х'}, "#...# .#.#. ..#.. .#.#. #...#"},
    {{'Y'}, "#...# .#.#. ..#.. ..#.. ..#.."},
    {{'Z'}, "#### ...# .##. #... ####"},
    {{U'Б'}, "#### #... ###. #..# ###."},
    {{U'Г'}, "#### #... #... #... #..."},
    {{U'Д'}, "..##. .#.#. .#.#. ##### #...#"},
    {{U'Ж'}, "#.#.# #.#.# .###. #.#.# #.#.#"},
    {{U'З'}, "###. ...# .##. ...# ###."},
    {{U'И'}, "#...# #..## #.#.# ##..# #...#"},
    {{U'Й'}, "#.#.# #...# #..## #.#.# ##..#"},
    {{U'Л'}, "..## .#.# .#.# .#.# #..#"},
    {{U'П'}, "#### #..# #..# #..# #..#"},
    {{U'У'}, "#..# #..# .### ...# ###."},
    {{U'Ф'}, ".###. #.#.# #.#.# .###. ..#.."},
    {{U'Ц'}, "#..#. #..#. #..#. ##### ....#"},
    {{U'Ч'}, "#..# #..# .### ...# ...#"},
    {{U'Ш'}, "#.#.# #.#.# #.#.# #.#.# #####"},
    {{U'Щ'}, "#.#.#. #.#.#. #.#.#. ###### .....#"},
    {{U'Ъ'}, "##... .#... .###. .#..# .###."},
    {{U'Ы'}, "#....# #....# ###..# #..#.# ###..#"},
    {{U'Ь'}, "#... #... ###. #..# ###."},
    {{U'Э'}, "###. ...# .### ...# ###."},
    {{U'Ю'}, "#..#. #.#.# ###.# #.#.# #..#."},
    {{U'Я'}, ".### #..# .### .#.# #..#"},
};

static const char *dots_of(uint32_t character)
{
    if ((character >= 'a' && character <= 'z') || (character >= U'а' && character <= U'я')) {
        character -= 'a' - 'A';
    }
    character = character == U'ё' ? U'Ё' : character;
    for (size_t index = 0; index < COUNT_OF(letters); index++) {
        for (size_t alias = 0; alias < ALIAS_LIMIT; alias++) {
            if (letters[index].characters[alias] == character) {
                return letters[index].dots;
            }
        }
    }
    return ".. .. .. .. ..";
}

static int32_t width_of(const char *dots)
{
    return (int32_t)strcspn(dots, " ");
}

static bool has_dot(const char *dots, int32_t x, int32_t y)
{
    return y < DOT_ROWS && dots[y * (width_of(dots) + 1) + x] == '#';
}

struct point banner_size(const struct canvas *canvas, const char *text, int32_t scale)
{
    int32_t width = 0;
    while (*text != '\0') {
        width += width_of(dots_of(utf8_next(&text))) + 1;
    }
    const bool halves = scale == 1 && !canvas->ascii;
    return (struct point){most(width - 1, 0) * scale, halves ? (DOT_ROWS + 1) / 2 : DOT_ROWS};
}

/* The background has the same colour, to fill the gaps that a font leaves round a full block. */
static struct style solid(const struct canvas *canvas, uint32_t colour)
{
    if (canvas->ascii && canvas->depth == DEPTH_NONE) {
        return (struct style){colour, COLOUR_KEEP, STYLE_REVERSE};
    }
    return ON(colour, canvas->ascii || canvas->depth >= DEPTH_256 ? colour : COLOUR_KEEP);
}

static void draw_letter(struct canvas *canvas, struct point at, const char *dots, int32_t scale,
                        uint32_t colour)
{
    const uint32_t full = canvas->ascii && canvas->depth == DEPTH_NONE ? U' ' : U'█';
    const int32_t stride = scale == 1 && !canvas->ascii ? 2 : 1;
    for (int32_t y = 0; y < DOT_ROWS; y += stride) {
        for (int32_t x = 0; x < width_of(dots); x++) {
            const bool upper = has_dot(dots, x, y);
            const bool lower = has_dot(dots, x, y + stride - 1);
            const struct rect dot = {at.x + x * scale, at.y + y / stride, scale, 1};
            if (upper && lower) {
                canvas_fill(canvas, dot, full, solid(canvas, colour));
            } else if (upper || lower) {
                canvas_fill(canvas, dot, canvas_half_block(upper, lower), PLAIN(colour));
            }
        }
    }
}

void banner_draw(struct canvas *canvas, struct rect area, const char *text, int32_t scale,
                 uint32_t colour)
{
    struct point at = {area.x + most(area.width - banner_size(canvas, text, scale).x, 0) / 2,
                       area.y};
    while (*text != '\0') {
        const char *dots = dots_of(utf8_next(&text));
        draw_letter(canvas, at, dots, scale, colour);
        at.x += (width_of(dots) + 1) * scale;
    }
}
