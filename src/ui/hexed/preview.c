#include "game/memory.h"
#include "ui/hexed/pictures.h"
#include "ui/hexed/tile.h"

#include <string.h>

enum { COLUMNS = 9, ROWS = 5, SHOT_FRAMES = 14 };

/* Two characters to a cell, as on a floor. */
static const char *const shots[][ROWS] = {
    {"######<<##########", "##. . . ! ! ! . ##", "##. . . @!O5! h2##", "##$ . . ! ! ! . ##",
     "############>>####"},
    {"######<<##########", "##. . . ! ! ! . ##", "##. . . @!O4! h1##", "##$ . . ! ! ! . ##",
     "############>>####"},
    {"######<<##########", "##. . . ! ! ! . ##", "##. . @ ! O2! . ##", "##$ . . ! h1! . ##",
     "############>>####"},
    {"######<<##########", "##. . . ! ! ! . ##", "##. . @ h4O1! . ##", "##$ . . ! ! ! . ##",
     "############>>####"},
    {"######<<##########", "##. . . * * * . ##", "##. . @ * O * . ##", "##$ . . * * * . ##",
     "############>>####"},
    {"######<<##########", "##. . . . . . . ##", "##. . @ % O3. . ##", "##$ . . . . . . ##",
     "############>>####"},
    {"######<<##########", "##. . . ! ! ! . ##", "##. . @ ! O6! . ##", "##$ . . ! ! ! . ##",
     "############>>####"},
};

static struct tile tile_for(const struct canvas *canvas, const char *pair)
{
    static const struct {
        char glyph;
        struct style style;
    } looks[] = {
        {'@', {COLOUR_ON_SOLID, INK_SOLID(INK_WHITE), 0}},
        {'O', {INK(INK_GREEN), COLOUR_RAISED, STYLE_BOLD}},
        {'h', {INK(INK_ORANGE), COLOUR_RAISED, STYLE_BOLD}},
        {'!', {INK(INK_RED), INK_TINT(INK_RED), STYLE_BOLD}},
        {'*', {COLOUR_ON_SOLID, INK_SOLID(INK_ORANGE), 0}},
        {'$', {INK(INK_YELLOW), COLOUR_PANEL, STYLE_BOLD}},
        {'>', {INK(INK_YELLOW), COLOUR_PANEL, STYLE_BOLD}},
    };
    if (pair[0] == '#') {
        return (struct tile){canvas->ascii ? '#' : U'█', ON(INK_DIM(INK_PURPLE), COLOUR_PANEL),
                             .spread = TILE_FILLED};
    }
    struct tile tile = {pair[0] == '.' ? U'·' : (uint32_t)pair[0], ON(COLOUR_MUTED, COLOUR_PANEL)};
    for (size_t index = 0; index < COUNT_OF(looks); index++) {
        if (looks[index].glyph == pair[0]) {
            tile.style = looks[index].style;
        }
    }
    if (strchr("!123456", pair[1]) != NULL) {
        tile.badge = (uint32_t)pair[1];
        tile.badge_colour = pair[0] == '@' ? COLOUR_ON_SOLID : COLOUR_BAD;
    }
    return tile;
}

void hexed_draw_preview(struct canvas *canvas, struct rect focus, int32_t frame)
{
    const int32_t scale = most(least(focus.width / (2 * COLUMNS), focus.height / ROWS), 1);
    const struct point size = {2 * scale, scale};
    const struct point corner = {focus.x + (focus.width - COLUMNS * size.x) / 2,
                                 focus.y + (focus.height - ROWS * size.y) / 2};
    const char *const *rows = shots[clamp(frame / SHOT_FRAMES, 0, (int32_t)COUNT_OF(shots) - 1)];
    for (int32_t y = 0; y < ROWS; y++) {
        for (int32_t x = 0; x < COLUMNS; x++) {
            const struct tile tile = tile_for(canvas, &rows[y][2 * x]);
            tile_draw(canvas, (struct point){corner.x + x * size.x, corner.y + y * size.y}, size,
                      &tile);
        }
    }
}
