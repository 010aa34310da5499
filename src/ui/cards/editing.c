#include "ui/cards/editing.h"

#include "ui/cards/board.h"
#include "ui/cards/face.h"

enum { SWATCH_WIDTH = 5, TALLEST = 11, LIST_ROWS = 6 };

/* The size of the cards in play. A long deck scrolls instead of shrinking them to nothing. */
static struct point pitch(struct point cells, struct point room)
{
    const struct cards_view view = {.width = cells.x,
                                    .height = cells.y > CARDS_SIDE_LIMIT ? LIST_ROWS : cells.y};
    room.y = least(room.y, view.height * TALLEST);
    const struct point size = board_size(&view, room);
    const int32_t rows = size.y / view.height;
    return (struct point){(size.x + 1) / view.width, rows < FRAMED ? 1 : rows};
}

/* The back of a card. */
static void draw_any(struct canvas *canvas, struct rect box)
{
    const struct style style = ON(INK(INK_BLUE), INK_TINT(INK_BLUE));
    canvas_fill(canvas, box, ' ', style);
    if (box.height >= FRAMED) {
        canvas_box(canvas, box, BORDER_ROUND, style);
    }
    canvas_centred(canvas, rect_row(box, box.height / 2), "?", 0, BOLD(INK(INK_BLUE)));
}

/* A brush's variant is the player's health, or a bomb's fuse. */
static void draw(struct canvas *canvas, struct rect box, const struct brush *brush, int32_t number)
{
    const struct cards_kind *kind = brush->thing;
    if (kind == NULL) {
        draw_any(canvas, box);
        return;
    }
    const bool is_player = kind->effect == CARDS_PLAYER;
    const struct cards_card card = {kind, .value = is_player ? brush->variant : number,
                                    .fuse = is_player ? 0 : brush->variant};
    face_draw_card(canvas, box, card,
                   (struct card_look){.is_portrait = kind->art != NULL && kind->art[0] != '\0'});
}

const struct editor_look cards_editor_look = {pitch, draw, SWATCH_WIDTH, .gap = 1};
