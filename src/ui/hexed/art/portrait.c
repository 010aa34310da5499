#include "ui/hexed/art/portrait.h"

#include "ui/hexed/art/album.h"
#include "ui/hexed/art/paint.h"
#include "ui/hexed/tile.h"

enum { LARGEST_ZOOM = 3 };

static struct pixels likeness_of(const struct hexed_entry *entry)
{
    const struct pixels portrait = album_portrait(entry);
    return portrait.width > 0 ? portrait : album_sprite(entry);
}

bool portrait_exists(const struct hexed_entry *entry)
{
    return likeness_of(entry).width > 0;
}

bool portrait_draw(struct canvas *canvas, struct rect area, const struct hexed_entry *entry)
{
    const struct pixels face = likeness_of(entry);
    if (face.width == 0) {
        return false;
    }
    const enum ink own = entry != NULL ? tile_ink(entry->ink) : INK_GREY;
    const int32_t zoom = least(PORTRAIT_COLUMNS / most(face.width, face.height), LARGEST_ZOOM);
    const struct rect frame = rect_centre(area, PORTRAIT_COLUMNS, PORTRAIT_ROWS);
    /* A whole number of zoomed pixels to the left and above, so that division rounds one way. */
    const struct point shift = {PORTRAIT_COLUMNS * zoom - (frame.width - face.width * zoom) / 2,
                                PORTRAIT_COLUMNS * zoom -
                                    (2 * frame.height - face.height * zoom) / 2};
    for (int32_t y = 0; y < frame.height; y++) {
        for (int32_t x = 0; x < frame.width; x++) {
            struct paint halves[2];
            for (int32_t half = 0; half < 2; half++) {
                const char letter = pixels_at(&face, (x + shift.x) / zoom - PORTRAIT_COLUMNS,
                                              (2 * y + half + shift.y) / zoom - PORTRAIT_COLUMNS);
                halves[half] = paint_of_letter(letter, own);
            }
            paint_cell(canvas, (struct point){frame.x + x, frame.y + y}, halves[0], halves[1]);
        }
    }
    return true;
}
