#include "ui/hexed/speech.h"

#include "text/hexed/sheet.h"
#include "text/translate.h"
#include "ui/hexed/art/portrait.h"
#include "ui/hexed/controls.h"
#include "ui/hexed/log.h"
#include "ui/hexed/map.h"
#include "ui/widgets/widgets.h"

#include <string.h>

enum {
    SPEECH_COLUMNS = 64,
    FACE_COLUMNS = PORTRAIT_COLUMNS + 1,
    FACE_FROM_COLUMNS = 42,
    FACE_FROM_ROWS = 21,
};

/* Speech names a command, and the player reads the key that is bound to it. */
static const char *spell_key(void *context, const char *name)
{
    for (int32_t index = 0; desk_actions[index].name != NULL; index++) {
        if (strcmp(desk_actions[index].name, name) == 0) {
            return stage_key(context, ACTION_GAME + index);
        }
    }
    return NULL;
}

void desk_add_speech(const struct desk *desk, struct buffer *out)
{
    if (desk->announces) {
        hexed_sheet_floor(desk->state, out);
        out->bytes[--out->length] = '\0';
    } else {
        hexed_add_speech(out, desk->speech, spell_key, play_stage(desk->play));
    }
}

void desk_hush(struct desk *desk)
{
    desk->speech = NULL;
    desk->announces = false;
}

void desk_announce(struct desk *desk)
{
    if (desk->choice.kind != HEXED_CHOICE_NONE || desk->announced_floor == desk->hero.floor ||
        desk->vista != NULL) {
        return;
    }
    desk->announced_floor = desk->hero.floor;
    for (size_t role = 0; role < HEXED_FEATURE_ROLE_COUNT; role++) {
        desk->announces |= desk->hero.features[role] != NULL;
    }
    if (desk->announces) {
        desk->speaker = NULL;
        desk->speech = "";
        desk->speech_at = desk->hero.hero;
        desk->speech_is_fresh = true;
    }
}

void desk_age_speech(struct desk *desk)
{
    desk->speech_is_fresh = false;
    if (desk->announces) {
        desk_hush(desk);
    }
}

static int32_t rows_of(const struct desk *desk, int32_t columns, bool has_face)
{
    const int32_t width = least(columns, SPEECH_COLUMNS) - PANEL_FRAME_WIDTH;
    struct buffer text = {0};
    desk_add_speech(desk, &text);
    const int32_t rows = paragraph_height(buffer_text(&text), width - has_face * FACE_COLUMNS);
    buffer_free(&text);
    return most(rows, has_face * PORTRAIT_ROWS) + PANEL_FRAME_HEIGHT;
}

int32_t desk_speech_rows(const struct desk *desk, int32_t columns)
{
    return rows_of(desk, columns, false);
}

/* An enemy speaks beside its portrait if the box then hides neither it nor the hero. */
static bool place_face(const struct desk *desk, struct rect area, struct rect used,
                       struct rect *box)
{
    const struct hexed_entry *speaker = desk->speaker;
    if (speaker == NULL || speaker->kind != HEXED_KIND_ENEMY || area.width < FACE_FROM_COLUMNS ||
        area.height < FACE_FROM_ROWS || !portrait_exists(speaker)) {
        return false;
    }
    const int32_t rows = rows_of(desk, area.width, true);
    const int32_t scale = desk_cell_size(area).y;
    const int32_t first = least(desk->hero.hero.y, desk->speech_at.y) - desk->camera.y;
    const int32_t last = most(desk->hero.hero.y, desk->speech_at.y) - desk->camera.y;
    const int32_t low = least(used.y + used.height, area.y + area.height - rows);
    const bool fits_low = low > used.y + (last + 1) * scale;
    if (!fits_low && area.y + rows >= used.y + first * scale) {
        return false;
    }
    box->y = fits_low ? low : area.y;
    box->height = rows;
    return true;
}

bool desk_is_spoken(const struct desk *desk)
{
    const struct hexed_entry *speaker = desk->speaker;
    return desk->announces ||
           (speaker != NULL && (speaker->solid || speaker->kind == HEXED_KIND_ENEMY));
}

static const char *title_of_speech(const struct desk *desk)
{
    if (desk->speaker != NULL) {
        return hexed_name(desk->speaker);
    }
    return tr(desk->announces ? desk->hero.region_name
                              : level_info(session_level(play_session(desk->play)))->name);
}

void desk_draw_speech(const struct desk *desk, struct canvas *canvas, struct rect area,
                      struct rect used)
{
    if (desk->speech == NULL) {
        return;
    }
    struct buffer text = {0};
    desk_add_speech(desk, &text);
    const int32_t width = least(area.width, SPEECH_COLUMNS);
    const int32_t height = desk_speech_rows(desk, area.width);
    const int32_t floor_end = used.y + used.height;
    const bool fits_under = floor_end + height <= area.y + area.height;
    const bool lasts = fits_under && desk->speaker != NULL && !desk_is_spoken(desk);
    if (lasts || desk->speech_is_fresh) {
        const int32_t hero_row = (desk->hero.hero.y + desk->speech_at.y + 1) / 2 - desk->camera.y;
        const bool hero_is_low = hero_row * 2 > least(desk->hero.height, used.height);
        struct rect box = rect_centre(area, width, height);
        box.y = hero_is_low ? area.y : area.y + area.height - box.height;
        box.y = fits_under ? floor_end : box.y;
        const bool has_face = place_face(desk, area, used, &box);
        struct rect inside = widget_panel(canvas, box, title_of_speech(desk));
        if (has_face) {
            portrait_draw(canvas, rect_cut_left(&inside, PORTRAIT_COLUMNS), desk->speaker);
            rect_cut_left(&inside, FACE_COLUMNS - PORTRAIT_COLUMNS);
        }
        desk_draw_lines(canvas, inside, buffer_text(&text), COLOUR_STRONG);
        canvas_region(canvas, box, DESK_SPEECH, 0);
    }
    buffer_free(&text);
}
