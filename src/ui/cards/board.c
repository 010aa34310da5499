#include "ui/cards/board.h"

#include "text/cards/outlook.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/cards/marks.h"

#include <stdio.h>

enum { LEAST_WIDTH = 5, WIDEST_ROW = 9, GAP = 1 };

struct layout {
    struct point origin;
    struct point pitch;
    struct point card;
};

struct point board_size(const struct cards_view *view, struct point room)
{
    const int32_t widest = (room.x + GAP) / view->width - GAP;
    int32_t height = most(1, least(room.y / view->height, (widest + 3) / 2));
    height -= height > 4 && height % 2 == 0;
    int32_t width =
        clamp(widest, LEAST_WIDTH - 1, most(2 * height - 1 + 2 * (height < 7), WIDEST_ROW));
    width -= width > LEAST_WIDTH && width % 2 == 0;
    return (struct point){(width + GAP) * view->width - GAP, height * view->height};
}

static struct layout layout_of(const struct cards_view *view, struct rect area)
{
    const struct point pitch = {(area.width + GAP) / view->width, area.height / view->height};
    return (struct layout){{area.x, area.y}, pitch, {pitch.x - GAP, pitch.y == 2 ? 1 : pitch.y}};
}

static struct rect card_at(const struct layout *layout, struct point offset)
{
    return (struct rect){layout->origin.x + offset.x, layout->origin.y + offset.y, layout->card.x,
                         layout->card.y};
}

static struct rect card_in(const struct layout *layout, struct point cell)
{
    return card_at(layout, (struct point){cell.x * layout->pitch.x, cell.y * layout->pitch.y});
}

static bool is_threatened(const void *state, const struct cards_view *view, struct point cell)
{
    for (int32_t i = 0; i < view->width + view->height; i++) {
        const struct point in_line =
            i < view->width ? (struct point){i, cell.y} : (struct point){cell.x, i - view->width};
        if (cards_is_about_to_blast(cards_at(state, in_line))) {
            return true;
        }
    }
    return false;
}

static enum card_state state_of(const struct table *table, const struct cards_view *view,
                                struct point cell)
{
    const void *state = table_state(table);
    struct point hinted;
    if (view->hint != DIRECTION_COUNT && cards_destination(state, view->hint, &hinted) &&
        point_equal(hinted, cell)) {
        return CARD_HINTED;
    }
    return is_threatened(state, view, cell) ? CARD_THREATENED : CARD_PLAIN;
}

/* Where a card is drawn now: in its cell, or on its way there. */
static struct rect place_of(const struct table *table, const struct layout *layout, int32_t id,
                            struct point cell)
{
    const struct tween *slide = timeline_find(play_timeline(table->play), TWEEN_MOVE, id);
    return slide == NULL ? card_in(layout, cell)
                         : card_at(layout, tween_place(slide, layout->pitch));
}

static void draw_cards(const struct table *table, const struct cards_view *view,
                       struct canvas *canvas, const struct layout *layout)
{
    const void *state = table_state(table);
    for (int32_t i = 0; i < view->width * view->height; i++) {
        const struct point cell = cards_cell(view, i);
        const struct cards_card card = cards_at(state, cell);
        const struct rect place = place_of(table, layout, card.id, cell);
        const struct tween *growing =
            timeline_find(play_timeline(table->play), TWEEN_SCALE, card.id);
        if (growing != NULL) {
            face_draw_scaled(canvas, place, card, growing->progress);
        } else if (card.id != CARDS_PLAYER_ID) {
            face_draw_card(
                canvas, place, card,
                (struct card_look){state_of(table, view, cell), NULL, table->is_composed});
        }
    }
}

void board_add_gear(const struct canvas *canvas, const struct cards_view *view, struct buffer *out)
{
    const char *const faces[] = {"blade", "shield", "flask"};
    const int64_t amounts[] = {view->blade, view->shields, view->poison};
    for (size_t i = 0; i < sizeof faces / sizeof faces[0]; i++) {
        if (amounts[i] > 0) {
            buffer_format(out, "%s%s%lld", out->length > 0 ? " " : "",
                          face_mark(canvas, &(struct cards_kind){.face = faces[i]}),
                          (long long)amounts[i]);
        }
    }
    if (view->is_doubling) {
        buffer_add(out, out->length > 0 ? " ×2" : "×2");
    }
}

/* The marks keep the numbers apart, so the spaces go before any number does. */
static void close_up(struct buffer *gear, int32_t room)
{
    if (width_of_text(buffer_text(gear)) <= room) {
        return;
    }
    struct buffer tight = {0};
    for (const char *letter = buffer_text(gear); *letter != '\0'; letter++) {
        if (*letter != ' ') {
            buffer_add_char(&tight, *letter);
        }
    }
    buffer_free(gear);
    *gear = tight;
}

static struct rect draw_player(const struct table *table, const struct cards_view *view,
                               struct canvas *canvas, const struct layout *layout)
{
    const struct timeline *timeline = play_timeline(table->play);
    const struct tween *lunge = timeline_find(timeline, TWEEN_LUNGE, CARDS_PLAYER_ID);
    const struct tween *count = timeline_find(timeline, TWEEN_COUNT, CARDS_PLAYER_ID);
    const struct tween *shake = timeline_find(timeline, TWEEN_SHAKE, CARDS_PLAYER_ID);
    struct cards_card card = cards_at(table_state(table), view->player);
    struct rect area = place_of(table, layout, CARDS_PLAYER_ID, view->player);
    if (lunge != NULL) {
        area.x += tween_between(0, clamp(lunge->to.x - lunge->from.x, -1, 1) * layout->pitch.x / 2,
                                lunge->progress);
        area.y += tween_between(0, clamp(lunge->to.y - lunge->from.y, -1, 1) * layout->pitch.y / 2,
                                lunge->progress);
    }
    const bool shakes = shake != NULL && shake->running && shake->progress != 0;
    if (shakes) {
        area.x += shake->progress > 0 ? 1 : -1;
    }
    card.value = count == NULL ? card.value : tween_number(count);
    struct buffer gear = {0};
    board_add_gear(canvas, view, &gear);
    close_up(&gear, area.width - 2);
    face_draw_card(canvas, area, card,
                   (struct card_look){shakes ? CARD_HURT : CARD_PLAIN,
                                      gear.length > 0 ? buffer_text(&gear) : NULL,
                                      table->is_composed});
    buffer_free(&gear);
    return area;
}

/* It leaves the card that it came from, and drops into the number on the player's. */
static void draw_value(const struct tween *tween, struct canvas *canvas, struct rect from,
                       struct rect player)
{
    char text[CARDS_NUMBER_SIZE];
    snprintf(text, sizeof text, " %+lld ", (long long)tween->value);
    const int32_t lift =
        tween_between(0, player.height / 2, tween_ease(EASE_PULSE, tween->progress));
    const int32_t x = tween_between(from.x, player.x, tween->progress);
    const int32_t y = tween_between(from.y, player.y, tween->progress) + player.height / 2 - lift;
    canvas_glyphs(canvas, x + (player.width - width_of_text(text)) / 2, y, text,
                  face_badge(tween->value < 0 ? INK_RED : INK_GREEN));
}

static void draw_blast(const struct tween *tween, struct canvas *canvas, struct rect board,
                       struct rect bomb)
{
    const int32_t across = tween_between(0, board.width, tween->progress);
    const int32_t down = tween_between(0, board.height, tween->progress);
    const struct rect core = rect_inset(bomb, bomb.width / 3, bomb.height / 3);
    const struct style fire = ON(INK(INK_YELLOW), INK_SOLID(INK_ORANGE));
    canvas_fill(canvas, rect_overlap(rect_inset(core, -across, 0), board), U'░', fire);
    canvas_fill(canvas, rect_overlap(rect_inset(core, 0, -down), board), U'░', fire);
}

/* A number rises off a card that has changed. */
static void draw_change(const struct tween *tween, struct canvas *canvas, struct rect card)
{
    char text[CARDS_NUMBER_SIZE];
    snprintf(text, sizeof text, " %+lld ", (long long)tween->value);
    canvas_centred(canvas, rect_row(card, tween_between(card.height / 2, 0, tween->progress)), text,
                   0, face_badge(INK_WHITE));
}

/* A card whose trigger fires lights up. The name of anything else rises off the player. */
static void draw_fired(const struct table *table, const struct tween *tween, struct canvas *canvas,
                       const struct layout *layout, struct rect board)
{
    const struct cards_view view = cards_view(table_state(table));
    const struct cards_kind *kind = cards_kind_named(table_state(table), tween->name);
    if (kind == NULL) {
        return;
    }
    const struct style lit = face_badge(ink_named(kind->colour));
    if (kind->role == CARDS_ROLE_CARD || kind->role == CARDS_ROLE_BOSS) {
        for (int32_t i = 0; i < view.width * view.height; i++) {
            const struct point cell = cards_cell(&view, i);
            if (cards_at(table_state(table), cell).id == tween->id) {
                face_draw_halo(canvas, place_of(table, layout, tween->id, cell), lit);
            }
        }
        return;
    }
    const struct rect player = card_in(layout, view.player);
    struct buffer text = {0};
    buffer_format(&text, " %s %s ", face_mark(canvas, kind), tr(kind->name));
    canvas_centred(
        canvas,
        rect_row(board, player.y - board.y + tween_between(player.height / 2, 0, tween->progress)),
        buffer_text(&text), player.x + player.width / 2 - board.x - board.width / 2, lit);
    buffer_free(&text);
}

static void draw_marks(const struct table *table, const struct cards_view *view,
                       struct canvas *canvas, const struct layout *layout)
{
    const struct timeline *timeline = play_timeline(table->play);
    const bool is_shown = table->is_composed && view->outcome == CARDS_PLAYING &&
                          view->phase == CARDS_ON_BOARD &&
                          timeline_find(timeline, TWEEN_MOVE, CARDS_PLAYER_ID) == NULL;
    if (table->mode == MODE_LOOKING) {
        face_draw_halo(canvas, card_in(layout, table->cursor), ON(COLOUR_ON_SOLID, COLOUR_FOCUS));
    }
    for (int32_t i = 0; is_shown && i < view->width * view->height; i++) {
        const struct point cell = cards_cell(view, i);
        const int32_t id = cards_at(table_state(table), cell).id;
        if (timeline_find(timeline, TWEEN_SCALE, id) == NULL) {
            marks_draw(table, canvas, place_of(table, layout, id, cell), cell);
        }
    }
}

void board_draw(const struct table *table, struct canvas *canvas, struct rect area)
{
    const struct cards_view view = cards_view(table_state(table));
    const struct timeline *timeline = play_timeline(table->play);
    const struct layout layout = layout_of(&view, area);
    draw_cards(table, &view, canvas, &layout);
    for (size_t i = 0; i < timeline->count; i++) {
        const struct tween *tween = &timeline->tweens[i];
        if (tween->kind == TWEEN_TAKEN && !tween->ended) {
            const struct cards_card gone = {cards_kind_named(table_state(table), tween->name),
                                            .value = tween->value};
            face_draw_scaled(canvas, card_in(&layout, tween->to), gone,
                             TWEEN_ONE - tween->progress);
        }
    }
    const struct rect player = draw_player(table, &view, canvas, &layout);
    draw_marks(table, &view, canvas, &layout);
    for (size_t i = 0; i < timeline->count; i++) {
        const struct tween *tween = &timeline->tweens[i];
        if (tween->kind == TWEEN_VALUE && tween->running) {
            draw_value(tween, canvas, card_in(&layout, tween->from), player);
        } else if (tween->kind == TWEEN_BLAST && tween->running) {
            draw_blast(tween, canvas, area, card_in(&layout, tween->to));
        } else if (tween->kind == TWEEN_NUMBER && tween->running) {
            draw_change(tween, canvas, card_in(&layout, tween->to));
        } else if (tween->kind == TWEEN_BLOW && tween->running) {
            canvas_fill(canvas, card_in(&layout, tween->to), U'░',
                        ON(INK(INK_YELLOW), INK_SOLID(INK_ORANGE)));
        } else if (tween->kind == TWEEN_FIRED && tween->running) {
            draw_fired(table, tween, canvas, &layout, area);
        }
    }
    const struct rect home =
        card_in(&layout, table->mode == MODE_LOOKING ? table->cursor : view.player);
    canvas_point(canvas, home.x + home.width / 2, home.y + (home.height - 1) / 2);
    canvas_board(canvas, area, layout.origin, layout.pitch, ACTION_BOARD);
    marks_draw_aims(table, canvas, player);
}
