#include "ui/cards/picture.h"

#include "ui/cards/face.h"
#include "ui/draw/tween.h"

enum {
    DEAL_FRAMES = 6,
    DEAL_STAGGER = 3,
    MOVE_START = 26,
    SLIDE_FRAMES = 8,
    NARROWEST_FRAMED = 5,
    TALLEST = 15
};

static const struct cards_kind player = {
    .name = GAME_TEXT("You"), .face = "player", .colour = "yellow", CARDS_PLAYER};
static const struct cards_kind heart = {
    .name = GAME_TEXT("Heart"), .face = "heart", .colour = "green", CARDS_HEAL};
static const struct cards_kind monster = {
    .name = GAME_TEXT("Monster"), .face = "monster", .colour = "red", CARDS_HARM};

void picture_draw(struct canvas *canvas, struct rect focus, int32_t frame)
{
    const int32_t widest = (focus.width - 2) / 3;
    const int32_t framed = (clamp(focus.height, 3, least(widest / 2 + 2, TALLEST)) - 1) | 1;
    /* A frame round a narrower card would leave no room for its number. */
    const int32_t height = widest < NARROWEST_FRAMED ? 1 : framed;
    const int32_t width = (least(widest, most(2 * height - 1, 7)) - 1) | 1;
    const int32_t pitch = width + 1;
    struct rect first = rect_centre(focus, 3 * pitch - 1, height);
    first.width = width;
    struct rect cells[3];
    int32_t dealt[3];
    for (int32_t i = 0; i < 3; i++) {
        cells[i] = first;
        cells[i].x += i * pitch;
        dealt[i] = tween_phase(frame, i * DEAL_STAGGER, DEAL_FRAMES, EASE_OUT);
    }
    const int32_t slid = tween_phase(frame, MOVE_START, SLIDE_FRAMES, EASE_IN_OUT);
    const int32_t taken = tween_phase(frame, MOVE_START - 2, DEAL_FRAMES, EASE_IN);
    const int32_t renewed = tween_phase(frame, MOVE_START + SLIDE_FRAMES, DEAL_FRAMES, EASE_OUT);
    face_draw_scaled(canvas, cells[0], (struct cards_card){&heart, .value = 2}, renewed);
    face_draw_scaled(canvas, cells[1], (struct cards_card){&heart, .value = 4}, dealt[1] - taken);
    face_draw_scaled(canvas, cells[2], (struct cards_card){&monster, .value = 3}, dealt[2]);
    cells[0].x += tween_between(0, pitch, slid);
    face_draw_scaled(canvas, cells[0],
                     (struct cards_card){&player, .value = slid == TWEEN_ONE ? 14 : 10}, dealt[0]);
}
