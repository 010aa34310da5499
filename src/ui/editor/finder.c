#include "ui/editor/finder.h"

#include "game/utf8.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/editor/hand.h"
#include "ui/editor/tray.h"
#include "ui/widgets/widgets.h"

enum { WIDTH = 52, HEIGHT = 30, DETAIL_ROWS = 2, FILTER_WIDTH = 24, WHEEL_ROWS = 3 };

/* The verdict waits while it is open, so the brushes stay where they are. */
struct brush_finder {
    struct editor *editor;
    struct buffer filter;
    struct tray tray;
    const struct brush *chosen; /* NULL when nothing matches */
};

/* Moves the choice by so many of the brushes that match, as far as there are any. */
static void move(struct brush_finder *self, int32_t count)
{
    const struct brushes *brushes = &self->editor->work->brushes;
    const int32_t way = count < 0 ? -1 : 1;
    int32_t place = self->chosen == NULL ? -1 : (int32_t)(self->chosen - brushes->items);
    for (place += way; count != 0 && place >= 0 && place < (int32_t)brushes->count; place += way) {
        if (tray_offers(&brushes->items[place], buffer_text(&self->filter))) {
            self->chosen = &brushes->items[place];
            count -= way;
        }
    }
    self->tray.follows = true;
}

static void type(struct brush_finder *self, uint32_t key)
{
    struct buffer *filter = &self->filter;
    if (key == INPUT_BACKSPACE) {
        const char *last = buffer_text(filter);
        for (const char *next = last; *next != '\0'; utf8_next(&next)) {
            last = next;
        }
        filter->length = (size_t)(last - buffer_text(filter));
        buffer_add(filter, "");
    } else if (key >= ' ' && key < INPUT_UP && width_of_text(buffer_text(filter)) < FILTER_WIDTH) {
        utf8_add(filter, utf8_harmless(key));
    } else {
        return;
    }
    self->chosen = NULL;
    move(self, 1);
}

static void take(struct brush_finder *self, const struct brush *brush)
{
    if (brush != NULL) {
        hand_take(self->editor, brush);
        stage_pop(self->editor->stage);
    }
}

static bool input(void *context, const struct intent *intent)
{
    struct brush_finder *self = context;
    const uint32_t key = intent->input.key;
    const int32_t page = self->tray.area.height - 1;
    if (intent->action == ACTION_ACTIVATE) {
        take(self, self->chosen);
    } else if (intent->action == REGION_BRUSH) {
        take(self, &self->editor->work->brushes.items[intent->value]);
    } else if (intent->action == ACTION_UP || intent->action == ACTION_DOWN) {
        move(self, intent->action == ACTION_UP ? -1 : 1);
    } else if (key == INPUT_PAGE_UP || key == INPUT_PAGE_DOWN) {
        move(self, key == INPUT_PAGE_UP ? -page : page);
    } else if (intent->action == REGION_BRUSHES || intent->input.type == INPUT_WHEEL) {
        self->tray.top += intent->value * page + intent->input.wheel * WHEEL_ROWS;
    } else if (key >= '1' && key <= '9' && self->filter.length == 0) {
        take(self, tray_numbered(&self->editor->work->brushes, (int32_t)(key - '0')));
    } else if (intent->input.type == INPUT_KEY) {
        type(self, key);
    }
    return false;
}

static void draw(void *context, struct canvas *canvas, struct rect area)
{
    struct brush_finder *self = context;
    const char *filter = buffer_text(&self->filter);
    canvas_region(canvas, area, ACTION_BACK, 0);
    struct rect inside = widget_dialog(canvas, area, tr("Brushes"), WIDTH, HEIGHT);
    canvas_region(canvas, inside, ACTION_NONE, 0);
    struct rect field = rect_cut_top(&inside, 1);
    canvas_clear(canvas, field, COLOUR_RAISED);
    canvas_take(canvas, &field, ALIGN_LEFT, BOLD(COLOUR_ACCENT), ">");
    canvas_shorten(canvas, field, ALIGN_LEFT,
                   filter[0] != '\0' ? filter : tr("type a part of a name"),
                   PLAIN(filter[0] != '\0' ? COLOUR_STRONG : COLOUR_MUTED));
    canvas_point(canvas, field.x + width_of_text(filter), field.y);
    tray_draw_words(canvas, rect_cut_bottom(&inside, DETAIL_ROWS),
                    self->chosen != NULL ? tr(self->chosen->description)
                                         : tr("No brush has such a name."),
                    PLAIN(COLOUR_MUTED));
    canvas_fill(canvas, rect_cut_bottom(&inside, 1), U'─', PLAIN(COLOUR_LINE));
    tray_draw(self->editor, &self->tray, filter, self->chosen, canvas, inside);
}

static void hint(void *context, struct hints *hints)
{
    (void)context;
    hints_add(hints, ACTION_ACTIVATE, tr("choose"));
    hints_add(hints, ACTION_DOWN, tr_as("menu", "move"));
}

static void destroy(void *context)
{
    buffer_free(&((struct brush_finder *)context)->filter);
}

void brush_finder_open(struct editor *editor, const struct brush *brush)
{
    static const struct scene_type scene = {.size = sizeof(struct brush_finder),
                                            .overlay = true,
                                            .takes_text = true,
                                            .draw = draw,
                                            .input = input,
                                            .hint = hint,
                                            .destroy = destroy};
    struct brush_finder *self = stage_push(editor->stage, &scene);
    self->editor = editor;
    self->chosen = brush;
    self->tray.top = INT32_MAX; /* so that it comes to rest at the top */
    self->tray.follows = true;
}
