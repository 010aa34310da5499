#include "ui/hexed/art/plate.h"

#include "text/hexed/phrases.h"
#include "text/hexed/vista.h"
#include "text/translate.h"
#include "ui/hexed/art/album.h"
#include "ui/hexed/art/easel.h"
#include "ui/hexed/controls.h"
#include "ui/hexed/motion.h"
#include "ui/hexed/speech.h"

enum {
    MOVING_FRAMES = 48,
    ENDING_FRAMES = 130, /* an ending rests for a while before the dialog covers it */
    CAPTION_FROM_ROWS = 18,
    LEAST_FOCUS_ROWS = 12,
    THRIFTY_COLUMNS = 44,
    THRIFTY_ROWS = 14,
};

/* A picture must not hide an enemy that the next key would pay. */
static bool is_calm(const struct desk *desk)
{
    bool calm = true;
    for (size_t index = 0; index < desk->foes.count; index++) {
        calm &= !desk->foes.items[index].awake;
    }
    return calm;
}

void plate_animate(struct desk *desk, const struct game_events *events, struct timeline *timeline)
{
    for (size_t index = 0; index < events->count; index++) {
        desk->owes_vista |= events->items[index].type == HEXED_EVENT_DESCENDED;
    }
    desk->has_slow_link = stage_has_slow_link(play_stage(desk->play));
    desk->vista = hexed_vista_of_ending(play_session(desk->play));
    if (desk->vista != NULL) {
        timeline_add(timeline, (struct tween){TWEEN_VISTA, .frames = ENDING_FRAMES});
    } else if (desk->owes_vista && desk->choice.kind == HEXED_CHOICE_NONE) {
        desk->owes_vista = false;
        desk->vista = is_calm(desk) ? hexed_vista_of_floor(desk->state) : NULL;
        if (desk->vista != NULL) {
            timeline_add(timeline, (struct tween){TWEEN_VISTA, .frames = MOVING_FRAMES});
        }
    }
}

static void paint(const struct desk *desk, struct canvas *canvas, struct rect area,
                  struct rect focus)
{
    const struct tween *tween = timeline_find(play_timeline(desk->play), TWEEN_VISTA, 0);
    const int32_t frame =
        tween != NULL ? tween_between(0, tween->frames, tween->progress) : MOVING_FRAMES;
    easel_paint(canvas, area, focus, album_picture(desk->vista->picture),
                tween_phase(frame, 0, MOVING_FRAMES, EASE_OUT));
}

bool plate_draw(const struct desk *desk, struct canvas *canvas, struct rect area)
{
    const struct hexed_vista *vista = desk->vista;
    if (vista == NULL) {
        return false;
    }
    const bool has_caption = area.height >= CAPTION_FROM_ROWS;
    canvas_region(canvas, area, ACTION_ACTIVATE, 0);
    /* On a slow link a large picture would delay a key. Whoever cuts the animation may have one. */
    if ((desk->has_slow_link || stage_pace(play_stage(desk->play)) != PACE_FULL) && has_caption) {
        area = rect_centre(area, THRIFTY_COLUMNS, THRIFTY_ROWS);
    }
    if (has_caption) {
        const char *sentence = tr(vista->sentence);
        canvas_paragraph(canvas, rect_cut_bottom(&area, paragraph_height(sentence, area.width)),
                         ALIGN_CENTRE, sentence, PLAIN(COLOUR_TEXT));
    }
    const char *title = vista->place != NULL ? tr(vista->place)
                                             : hexed_name(hexed_summary(desk->state).ending_entry);
    const struct rect label =
        canvas_shorten(canvas, rect_cut_bottom(&area, 1), ALIGN_CENTRE, title, BOLD(COLOUR_ACCENT));
    canvas_point(canvas, label.x, label.y);
    paint(desk, canvas, area, area);
    return true;
}

struct rect plate_draw_behind(void *view, struct canvas *canvas, struct rect area, int32_t rows)
{
    const struct desk *desk = view;
    struct rect focus = area;
    if (desk->vista == NULL) {
        return area;
    }
    const struct rect dialog =
        area.height - rows >= LEAST_FOCUS_ROWS ? rect_cut_bottom(&focus, rows) : area;
    paint(desk, canvas, area, focus);
    return dialog;
}

bool plate_input(void *view, const struct intent *intent)
{
    struct desk *desk = view;
    if (desk->vista == NULL || desk->vista->place == NULL) {
        return desk_input(desk, intent);
    }
    if (intent->input.type != INPUT_KEY && intent->input.type != INPUT_PRESS) {
        return true;
    }
    desk->vista = NULL;
    const bool handled = intent->action == ACTION_ACTIVATE || intent->action == ACTION_BACK ||
                         desk_input(desk, intent);
    stage_change(play_stage(desk->play));
    desk_announce(desk);
    return handled;
}
