/* The pieces from which the launcher and the lobby lay out their choice. */
#include "ui/scenes/chooser.h"

#include "text/translate.h"
#include "text/width.h"
#include "ui/scenes/parts.h"
#include "ui/widgets/widgets.h"

void chooser_place(struct chooser *self, struct canvas *canvas, struct rect area, size_t target)
{
    self->places[target] = area;
    canvas_region(canvas, area, ACTION_ENTRY, (int32_t)target);
}

void chooser_draw_preview(const struct chooser *self, struct canvas *canvas, struct rect area,
                          size_t game)
{
    parts_draw_picture(&self->app->stage, canvas, &self->app->screens[game]->preview, area, area,
                       self->started[game]);
    canvas_region(canvas, area, ACTION_ENTRY, (int32_t)(game * DOOR_KINDS));
}

struct rect chooser_draw_frame(const struct chooser *self, struct canvas *canvas, struct rect card,
                               size_t game)
{
    const bool is_chosen = self->chosen < self->doors.count && self->chosen / DOOR_KINDS == game;
    canvas_box(canvas, card, is_chosen ? BORDER_HEAVY : BORDER_ROUND,
               PLAIN(is_chosen ? INK(self->app->screens[game]->ink) : COLOUR_LINE));
    canvas_region(canvas, card, ACTION_ENTRY, (int32_t)(game * DOOR_KINDS));
    return rect_inset(card, 1, 1);
}

static void draw_door(struct chooser *self, struct canvas *canvas, struct rect row, size_t target,
                      const char *note)
{
    const struct door *door = &self->doors.items[target];
    const enum ink ink = self->app->screens[target / DOOR_KINDS]->ink;
    struct style digit_style = PLAIN(COLOUR_MUTED);
    struct style label_style = PLAIN(door->is_done ? COLOUR_MUTED : COLOUR_TEXT);
    struct style note_style = PLAIN(door->is_done ? COLOUR_GOOD : COLOUR_MUTED);
    chooser_place(self, canvas, row, target);
    if (target == self->chosen) {
        digit_style = label_style = note_style = BOLD(COLOUR_ON_SOLID);
        canvas_clear(canvas, row, INK_SOLID(ink));
        canvas_put(canvas, row.x, row.y, U'▸', label_style);
        canvas_point(canvas, row.x, row.y);
    } else if (target % DOOR_KINDS == DOOR_MENU) {
        label_style = BOLD(INK(ink));
        canvas_clear(canvas, row, COLOUR_RAISED);
    }
    row = rect_inset(row, 1, 0);
    canvas_put(canvas, row.x, row.y, door->digit != 0 ? door->digit : ' ', digit_style);
    rect_cut_left(&row, 2);
    const struct rect label = canvas_shorten(canvas, row, ALIGN_LEFT, tr(door->label), label_style);
    if (label.width + width_of_text(note) < row.width) {
        canvas_label(canvas, row, ALIGN_RIGHT, note, note_style);
    }
}

struct rect chooser_draw_doors(struct chooser *self, struct canvas *canvas, struct rect area,
                               size_t game, const char *title_note)
{
    canvas_clear(canvas, area, COLOUR_PANEL);
    for (size_t kind = 0; kind < DOOR_KINDS; kind++) {
        const size_t target = game * DOOR_KINDS + kind;
        const struct door *door = &self->doors.items[target];
        if (door->exists) {
            draw_door(self, canvas, rect_cut_top(&area, 1), target,
                      kind == DOOR_MENU ? title_note : buffer_text(&door->note));
        }
    }
    return area;
}

void chooser_draw_button(struct chooser *self, struct canvas *canvas, struct rect *row,
                         const char *label, size_t button)
{
    const size_t target = self->doors.count + button;
    self->places[target] = rect_cut_left(row, widget_button_width(label));
    widget_button(canvas, self->places[target], label,
                  target == self->chosen ? BUTTON_FOCUSED : BUTTON_NORMAL, ACTION_ENTRY,
                  (int32_t)target);
}
