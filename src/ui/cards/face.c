/* A card is drawn in one colour, which keeps a move cheap on a slow link. */
#include "ui/cards/face.h"

#include "text/cards/phrases.h"
#include "text/translate.h"
#include "text/width.h"
#include "ui/cards/sprites.h"
#include "ui/draw/banner.h"
#include "ui/draw/tween.h"

#include <stdio.h>
#include <string.h>

enum { ART_SCALE_LIMIT = 2 }; /* any coarser would not go with the built-in faces */
enum { PORTRAIT_FROM = 5, NOTE_FROM = 7, BANNER_FROM = 13 };

static bool is_given(const char *text)
{
    return text != NULL && text[0] != '\0';
}

static const struct face *face_of(const struct cards_kind *kind)
{
    return face_named(is_given(kind->face) ? kind->face : "");
}

const char *face_mark(const struct canvas *canvas, const struct cards_kind *kind)
{
    if (canvas->ascii && is_given(kind->letter)) {
        return kind->letter;
    }
    return is_given(kind->mark)
               ? kind->mark
               : canvas_pick(canvas, face_of(kind)->mark, face_of(kind)->ascii_mark);
}

/* A number too long for its card is rounded down to thousands, millions and so on. */
static void spell_to_fit(struct cards_card card, int32_t room, char text[CARDS_NUMBER_SIZE])
{
    cards_spell_number(card.kind, card.value, text);
    for (const char *unit = "kMGT"; *unit != '\0' && width_of_text(text) > room; unit++) {
        if (card.value / 1000 == 0) {
            return;
        }
        card.value /= 1000;
        cards_spell_number(card.kind, card.value, text);
        const int32_t length = width_of_text(text);
        text[length] = *unit;
        text[length + 1] = '\0';
    }
}

/* The mark and the number together where both fit, else the number. */
static void spell_label(const struct canvas *canvas, struct cards_card card, int32_t room,
                        char label[FACE_LABEL_SIZE])
{
    char number[CARDS_NUMBER_SIZE];
    spell_to_fit(card, room, number);
    const int32_t spare = room - width_of_text(number);
    snprintf(label, FACE_LABEL_SIZE, "%s%s%s", spare > 0 ? face_mark(canvas, card.kind) : "",
             spare > 2 && number[0] != '\0' ? " " : "", number);
}

/* Rows of dots, in which any other character is lit. */
struct bitmap {
    const char *const *rows;
    int32_t width;
    int32_t height;
};

static bool is_lit(struct bitmap bitmap, int32_t x, int32_t y)
{
    return y < bitmap.height && bitmap.rows[y][x] != '.';
}

/* Draws it as large as fits, up to `scale_limit`. False when even its least size does not. */
static bool draw_bitmap(struct canvas *canvas, struct rect area, struct bitmap bitmap,
                        int32_t scale_limit, struct style style)
{
    const int32_t down = area.height * 2 / most(bitmap.height, 1);
    const int32_t across = area.width / most(bitmap.width, 1);
    const int32_t scale = least(least(down, across), scale_limit);
    const struct rect box =
        rect_centre(area, bitmap.width * scale, (bitmap.height * scale + 1) / 2);
    for (int32_t y = 0; y < box.height; y++) {
        for (int32_t x = 0; x < box.width; x++) {
            const bool upper = is_lit(bitmap, x / scale, 2 * y / scale);
            const bool lower = is_lit(bitmap, x / scale, (2 * y + 1) / scale);
            canvas_put(canvas, box.x + x, box.y + y, canvas_half_block(upper, lower), style);
        }
    }
    return scale > 0;
}

/* The picture that a level draws itself. */
static bool draw_art(struct canvas *canvas, struct rect area, const char *art, struct style style)
{
    const char *rows[CARDS_ART_HEIGHT];
    struct bitmap bitmap = {rows, (int32_t)strcspn(art, "/")};
    for (; bitmap.height < CARDS_ART_HEIGHT && *art != '\0';
         art += bitmap.width + (art[bitmap.width] == '/')) {
        rows[bitmap.height++] = art;
    }
    return draw_bitmap(canvas, area, bitmap, ART_SCALE_LIMIT, style);
}

static bool draw_sprite(struct canvas *canvas, struct rect area, const struct face *face,
                        struct style style)
{
    if (face->large[0] == NULL) {
        return false;
    }
    const struct bitmap large = {face->large, width_of_text(face->large[0]), LARGE_SPRITE_ROWS};
    const struct bitmap small = {face->small, width_of_text(face->small[0]), SMALL_SPRITE_ROWS};
    return draw_bitmap(canvas, area, large, INT32_MAX, style) ||
           draw_bitmap(canvas, area, small, 1, style);
}

void face_draw_picture(struct canvas *canvas, struct rect area, const struct cards_kind *kind,
                       struct style style)
{
    const struct face *face = face_of(kind);
    const bool has_art = is_given(kind->art);
    if (!canvas->ascii && (has_art ? draw_art(canvas, area, kind->art, style)
                                   : draw_sprite(canvas, area, face, style))) {
        return;
    }
    const bool is_marked = has_art || (is_given(kind->mark) && face->large[0] == NULL);
    canvas_centred(canvas, rect_row(area, area.height / 2),
                   is_marked ? face_mark(canvas, kind)
                             : canvas_pick(canvas, face->mark, face->line),
                   0, style);
}

/* Draws the number in the middle of `inside`, and returns the rows that it took. */
static struct rect draw_number(struct canvas *canvas, struct rect inside, struct cards_card card,
                               struct style style)
{
    char number[CARDS_NUMBER_SIZE];
    spell_to_fit(card, inside.width, number);
    const struct point size = banner_size(canvas, number, 1);
    if (inside.height >= BANNER_FROM && size.x <= inside.width) {
        struct rect box = rect_centre(inside, size.x, size.y);
        banner_draw(canvas, rect_row(box, 1), number, 1, COLOUR_STRONG);
        box.height++;
        return box;
    }
    const struct rect row = rect_row(inside, inside.height / 2);
    style.attributes |= card.kind->effect == CARDS_PLAYER ? 0 : STYLE_BOLD;
    canvas_centred(canvas, row, number, 0, style);
    return row;
}

/* What will happen to a card by itself. */
static void spell_note(struct cards_card card, char note[FACE_LABEL_SIZE])
{
    if (card.fuse > 0) {
        snprintf(note, FACE_LABEL_SIZE, tr("fuse %d"), card.fuse);
    } else {
        snprintf(note, FACE_LABEL_SIZE, "%s",
                 card.kind->growth > 0   ? tr("grows")
                 : card.kind->growth < 0 ? tr("withers")
                                         : "");
    }
}

/* The same in one character, for a card with no row to spare. */
static uint32_t growth_mark(const struct cards_kind *kind)
{
    return kind->growth > 0 ? U'↑' : U'↓';
}

static void draw_inside(struct canvas *canvas, struct rect inside, struct cards_card card,
                        const char *caption, struct style style)
{
    char text[FACE_LABEL_SIZE];
    if (inside.height < FRAMED) {
        spell_label(canvas, card, inside.width, text);
        canvas_centred(canvas, rect_row(inside, 1), caption, 0, style);
        style.attributes |= STYLE_BOLD;
        canvas_centred(canvas, rect_row(inside, 0), text, 0, style);
        return;
    }
    const struct rect number = draw_number(canvas, inside, card, style);
    const int32_t below = number.y + number.height - inside.y;
    const int32_t rows_below = inside.height - below;
    face_draw_picture(canvas, (struct rect){inside.x, inside.y, inside.width, number.y - inside.y},
                      card.kind, style);
    spell_note(card, text);
    if (rows_below > 1) {
        canvas_centred(canvas, rect_row(inside, below + rows_below / 2 - 1), text, 0, style);
    }
    canvas_centred(canvas, rect_row(inside, below + rows_below / 2), caption, 0, style);
}

/* Kinds come in all colours, so a portrait's frame and number say whether it heals or hurts. */
static uint32_t colour_of_sort(const struct cards_kind *kind, uint32_t otherwise)
{
    return kind->effect == CARDS_HARM   ? INK(INK_RED)
           : kind->effect == CARDS_HEAL ? INK(INK_GREEN)
                                        : otherwise;
}

/* The picture above, then the number, then the caption, which is cut rather than left out. */
static void draw_portrait(struct canvas *canvas, struct rect inside, struct cards_card card,
                          const char *caption, struct style style)
{
    char text[FACE_LABEL_SIZE];
    const bool has_picture = inside.height >= PORTRAIT_FROM;
    if (inside.height > 1) {
        canvas_shorten(canvas, rect_cut_bottom(&inside, 1), ALIGN_CENTRE, caption, style);
    }
    const struct style bold = {colour_of_sort(card.kind, COLOUR_STRONG), style.background,
                               STYLE_BOLD};
    if (!has_picture) {
        spell_label(canvas, card, inside.width, text);
        canvas_centred(canvas, rect_row(inside, inside.height / 2), text, 0, bold);
        return;
    }
    spell_to_fit(card, inside.width, text);
    const struct point size = banner_size(canvas, text, 1);
    if (inside.height + 1 >= BANNER_FROM && size.x <= inside.width) {
        banner_draw(canvas, rect_cut_bottom(&inside, size.y), text, 1, bold.foreground);
    } else {
        canvas_centred(canvas, rect_cut_bottom(&inside, 1), text, 0, bold);
    }
    face_draw_picture(canvas, rect_inset(inside, 1, 0), card.kind, style);
}

/* Too small for a frame: the player is solid, which shows without colour too. */
static void draw_unframed(struct canvas *canvas, struct rect area, struct cards_card card,
                          enum card_state state, enum ink ink)
{
    const bool is_player = card.kind->effect == CARDS_PLAYER;
    const int32_t y = area.y + (area.height - 1) / 2;
    struct style style = {INK(ink), INK_TINT(ink), state == CARD_THREATENED ? STYLE_UNDERLINE : 0};
    if (is_player || state == CARD_HINTED) {
        style.foreground = COLOUR_ON_SOLID;
        style.background = INK_SOLID(ink);
    }
    char label[FACE_LABEL_SIZE];
    struct rect row = rect_row(area, y - area.y);
    const struct rect end = rect_cut_right(&row, card.fuse > 0 || card.kind->growth != 0);
    spell_label(canvas, card, row.width, label);
    canvas_fill(canvas, area, ' ', style);
    canvas_centred(canvas, row, label, 0, style);
    if (card.fuse > 0) {
        canvas_put(canvas, end.x, y, (uint32_t)('0' + card.fuse),
                   ON(COLOUR_ON_SOLID, INK_SOLID(ink)));
    } else if (card.kind->growth != 0) {
        canvas_put(canvas, end.x, y, growth_mark(card.kind), style);
    }
}

static void draw_badges(struct canvas *canvas, struct rect area, struct cards_card card,
                        struct card_look look)
{
    const struct style alarm = face_badge(INK_ORANGE);
    if (look.state == CARD_HINTED) {
        const char *word = tr("hint");
        canvas_centred(canvas, rect_row(area, look.is_portrait ? 0 : area.height - 1),
                       width_of_text(word) <= area.width ? word : "?", 0,
                       ON(COLOUR_ON_SOLID, COLOUR_FOCUS));
    }
    if (card.fuse > 0) {
        canvas_put(canvas, area.x + area.width - 2, area.y, (uint32_t)('0' + card.fuse), alarm);
    } else if (look.state == CARD_THREATENED) {
        canvas_put(canvas, area.x + area.width - 2, area.y, '!', alarm);
    }
}

void face_draw_halo(struct canvas *canvas, struct rect area, struct style style)
{
    canvas_paint(canvas, rect_cut_top(&area, 1), style);
    canvas_paint(canvas, rect_cut_bottom(&area, 1), style);
    canvas_paint(canvas, rect_cut_left(&area, 1), style);
    canvas_paint(canvas, rect_cut_right(&area, 1), style);
}

/* A boss whose two words do not fit goes by the second: the panel has its whole name. */
static const char *name_within(const struct cards_kind *kind, int32_t room)
{
    const char *name = tr(kind->name);
    const char *space = strchr(name, ' ');
    const bool has_two_words = space != NULL && space == strrchr(name, ' ');
    return kind->role == CARDS_ROLE_BOSS && has_two_words && width_of_text(name) > room ? space + 1
                                                                                        : name;
}

void face_draw_card(struct canvas *canvas, struct rect area, struct cards_card card,
                    struct card_look look)
{
    const enum card_state state = look.state;
    const char *caption =
        look.caption == NULL ? name_within(card.kind, area.width - 2) : look.caption;
    const bool is_boss = card.kind->role == CARDS_ROLE_BOSS;
    const enum cards_effect effect = card.kind->effect;
    const enum ink ink = state == CARD_HURT ? INK_ORANGE : ink_named(card.kind->colour);
    if (area.height < FRAMED || area.width < FRAMED) {
        draw_unframed(canvas, area, card, state, ink);
        return;
    }
    const bool is_quiet = (effect == CARDS_NOTHING || effect == CARDS_WALL) &&
                          !is_given(card.kind->art) && !is_given(card.kind->rules);
    const struct style style =
        ON(is_quiet ? COLOUR_LINE : INK(ink),
           effect == CARDS_PLAYER || is_boss ? INK_TINT(ink) : COLOUR_GROUND);
    const enum border border = effect == CARDS_PLAYER            ? BORDER_DOUBLE
                               : state == CARD_HINTED || is_boss ? BORDER_HEAVY
                                                                 : BORDER_ROUND;
    canvas_fill(canvas, area, effect == CARDS_WALL && is_quiet ? U'▒' : ' ', style);
    canvas_box(canvas, area, border,
               look.is_portrait ? ON(colour_of_sort(card.kind, style.foreground), style.background)
                                : style);
    if (!is_quiet) {
        (look.is_portrait ? draw_portrait : draw_inside)(canvas, rect_inset(area, 1, 1), card,
                                                         caption, style);
    }
    const bool is_named_above = look.is_portrait && area.height == FRAMED && !is_quiet;
    if (is_named_above) {
        canvas_shorten(canvas, rect_inset(area, 1, 0), ALIGN_CENTRE, caption, style);
    }
    if (card.kind->growth != 0 && (area.height < NOTE_FROM || look.is_portrait)) {
        canvas_put(canvas, area.x + !is_named_above, area.y, growth_mark(card.kind), style);
    }
    draw_badges(canvas, area, card, look);
}

void face_draw_scaled(struct canvas *canvas, struct rect area, struct cards_card card,
                      int32_t scale)
{
    const int32_t columns = tween_between((area.width + 1) / 2, 0, scale);
    const int32_t rows =
        least(tween_between((area.height + 1) / 2, 0, scale), (area.height - 1) / 2);
    if (2 * columns < area.width) {
        face_draw_card(canvas, rect_inset(area, columns, rows), card,
                       (struct card_look){CARD_PLAIN, scale == TWEEN_ONE ? NULL : "",
                                          is_given(card.kind->art)});
    }
}

void face_spell_chip(const struct canvas *canvas, struct cards_card card,
                     char chip[FACE_LABEL_SIZE])
{
    char number[CARDS_NUMBER_SIZE];
    cards_spell_number(card.kind, card.value, number);
    snprintf(chip, FACE_LABEL_SIZE, "%s%s", face_mark(canvas, card.kind), number);
}
