#include "ui/scenes/list.h"

#include "text/translate.h"
#include "ui/widgets/widgets.h"

enum { DETAIL_ROW_LIMIT = 3 };

static void draw(void *context, struct canvas *canvas, struct rect area)
{
    struct list *list = context;
    struct menu *menu = &list->menu;
    const int32_t width =
        least(most(list->type->width, menu_width(menu) + 1), area.width - PANEL_FRAME_WIDTH);
    int32_t detail_rows = menu_detail_height(menu, width);
    const int32_t rows = (int32_t)menu->count;
    const int32_t room = area.height - PANEL_FRAME_HEIGHT;
    /* Details give way to entries, unless the list is one that scrolls far anyway. */
    if (detail_rows > DETAIL_ROW_LIMIT || (rows + detail_rows + 1 > room && rows < 2 * room)) {
        detail_rows = 0;
    }
    canvas_region(canvas, area, ACTION_BACK, 0);
    struct rect inside = widget_dialog(canvas, area, tr(list->type->title), width,
                                       rows + detail_rows + (detail_rows > 0));
    if (detail_rows > 0) {
        canvas_paragraph(canvas, rect_cut_bottom(&inside, detail_rows), ALIGN_LEFT,
                         buffer_text(&menu_chosen(menu)->detail), PLAIN(COLOUR_MUTED));
        canvas_fill(canvas, rect_cut_bottom(&inside, 1), U'─', PLAIN(COLOUR_LINE));
    }
    menu_draw(menu, canvas, inside);
}

void list_refill(void *context)
{
    struct list *list = context;
    menu_clear(&list->menu);
    list->type->fill(list);
}

static bool input(void *context, const struct intent *intent)
{
    struct list *list = context;
    return list->type->input(list, intent);
}

static void hint(void *context, struct hints *hints)
{
    const struct list *list = context;
    hints_add(hints, ACTION_ACTIVATE, tr(list->type->verb));
    hints_add(hints, ACTION_UP, tr_as("menu", "move"));
    if (list->type->has_help) {
        hints_add(hints, ACTION_HELP, tr("help"));
    }
}

static void destroy(void *context)
{
    menu_free(&((struct list *)context)->menu);
}

void list_open(struct app *app, const struct list_type *type)
{
    static const struct scene_type scene = {.size = sizeof(struct list),
                                            .overlay = true,
                                            .draw = draw,
                                            .input = input,
                                            .hint = hint,
                                            .resume = list_refill,
                                            .destroy = destroy};
    struct list *list = stage_push(&app->stage, &scene);
    *list = (struct list){type, app};
    list_refill(list);
}
