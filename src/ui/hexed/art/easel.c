#include "ui/hexed/art/easel.h"

#include "game/format/pixels.h"
#include "game/format/span.h"
#include "game/memory.h"
#include "ui/draw/tween.h"
#include "ui/hexed/art/paint.h"
#include "ui/hexed/art/shape.h"

#include <stdlib.h>

enum {
    HEIGHT = 100 * SHAPE_GRAIN,
    LEAST_WIDTH = 130 * SHAPE_GRAIN, /* that is always in view */
    ANY_COLOUR = -1,
    HEX_DIGITS = 6,
    HERO_HEIGHT = 17 * SHAPE_GRAIN,
    LARGE_HERO_FROM = 10, /* pixels */
};

struct easel {
    int32_t *pixels; /* 0xRRGGBB, row by row */
    struct point size;
    struct point origin; /* the pixel at the middle of the subject's top edge */
    int32_t pixel;       /* the length of one */
    int32_t progress;
};

/* One line of a picture. */
struct stroke {
    struct shape shape; /* of no kind for the hero */
    int32_t rgb;
    int32_t only_on;   /* the one colour that it paints over, or ANY_COLOUR */
    int32_t repeat[3]; /* how many, and the step between them */
    int32_t from[2];   /* where it starts, counted from where it rests */
    int32_t turn;      /* the same for its last number */
    bool mirrored;
};

static bool read_numbers(struct ini_span *rest, int32_t *numbers, int32_t count)
{
    for (int32_t index = 0; index < count; index++) {
        struct ini_span word;
        struct game_error ignored;
        int64_t number = 0;
        if (!ini_next_word(rest, &word) || !ini_integer(word, "", -999, 999, &number, &ignored)) {
            return false;
        }
        numbers[index] = (int32_t)number * SHAPE_GRAIN;
    }
    return true;
}

static bool read_colour(struct ini_span *rest, int32_t *rgb)
{
    struct ini_span word;
    char *end = NULL;
    if (!ini_next_word(rest, &word)) {
        return false;
    }
    *rgb = (int32_t)strtol(word.text, &end, 16);
    return end == word.text + HEX_DIGITS;
}

static bool read_option(struct ini_span word, struct ini_span *rest, struct stroke *stroke)
{
    stroke->mirrored |= ini_span_is(word, "mirror");
    return ini_span_is(word, "mirror") ||
           (ini_span_is(word, "on") && read_colour(rest, &stroke->only_on)) ||
           (ini_span_is(word, "repeat") && read_numbers(rest, stroke->repeat, 3)) ||
           (ini_span_is(word, "from") && read_numbers(rest, stroke->from, 2)) ||
           (ini_span_is(word, "turn") && read_numbers(rest, &stroke->turn, 1));
}

static bool read_stroke(struct ini_span name, struct ini_span rest, struct stroke *stroke)
{
    const struct shape_kind *kind = shape_kind_named(name);
    *stroke = (struct stroke){.shape.kind = kind, .only_on = ANY_COLOUR, .repeat = {SHAPE_GRAIN}};
    bool ok = (kind != NULL || ini_span_is(name, "hero")) && read_colour(&rest, &stroke->rgb) &&
              read_numbers(&rest, stroke->shape.numbers, kind != NULL ? kind->number_count : 2);
    for (struct ini_span word; ok && ini_next_word(&rest, &word);) {
        ok = read_option(word, &rest, stroke);
    }
    return ok;
}

static void put(struct easel *easel, struct point pixel, int32_t rgb, int32_t only_on)
{
    const struct point at = {easel->origin.x + pixel.x, easel->origin.y + pixel.y};
    if (rect_contains((struct rect){0, 0, easel->size.x, easel->size.y}, at)) {
        int32_t *place = &easel->pixels[at.y * easel->size.x + at.x];
        *place = only_on == ANY_COLOUR || *place == only_on ? rgb : *place;
    }
}

/* The hero is drawn in two sizes, and grows by whole pixels. The stroke's colour is the flame's. */
static void paint_hero(struct easel *easel, const struct stroke *stroke, struct point shift)
{
    static const char small[] = ".@f.y .@..s @@@@. @@... @@@.. s.s..";
    static const char large[] = "...@@..... ..@@@@...y ..@@ff...y ..@@ff...s ..s@@....f .s@@@@@.@@ "
                                ".s@@@@@@@. .s@@@@.... ss@@@@.... ss@@@@@... ss@@@@@... ..S..S.... "
                                "..S..SS...";
    const int32_t rows = HERO_HEIGHT / easel->pixel;
    struct pixels figure;
    struct game_error ignored;
    pixels_read(ini_span_of(rows < LARGE_HERO_FROM ? small : large), PIXELS_PORTRAIT_SIDE, &figure,
                &ignored);
    const int32_t zoom = most(rows / figure.height, 1);
    const struct point corner = {
        (stroke->shape.numbers[0] + shift.x) / easel->pixel - figure.width * zoom / 2,
        (stroke->shape.numbers[1] + shift.y) / easel->pixel - figure.height * zoom};
    for (int32_t y = 0; y < figure.height * zoom; y++) {
        for (int32_t x = 0; x < figure.width * zoom; x++) {
            const char letter = pixels_at(&figure, x / zoom, y / zoom);
            const int32_t rgb = (int32_t)paint_of_letter(letter, INK_GREY).rgb;
            if (letter != PIXELS_CLEAR) {
                put(easel, (struct point){corner.x + x, corner.y + y},
                    letter == 'y' ? stroke->rgb : rgb, ANY_COLOUR);
            }
        }
    }
}

static void paint_shape(struct easel *easel, const struct stroke *stroke, struct point shift)
{
    const int32_t side = easel->pixel;
    const struct rect bounds = stroke->shape.kind->bounds(stroke->shape.numbers);
    const struct rect pixels = rect_overlap(
        (struct rect){(bounds.x + shift.x) / side - 2, (bounds.y + shift.y) / side - 2,
                      bounds.width / side + 5, bounds.height / side + 5},
        (struct rect){-easel->size.x, -easel->origin.y, 2 * easel->size.x, easel->size.y});
    for (int32_t y = pixels.y; y < pixels.y + pixels.height; y++) {
        for (int32_t x = pixels.x; x < pixels.x + pixels.width; x++) {
            const struct point at = {x * side - shift.x, y * side + side / 2 - shift.y};
            if (stroke->shape.kind->covers(&stroke->shape, at)) {
                put(easel, (struct point){x, y}, stroke->rgb, stroke->only_on);
                put(easel, (struct point){stroke->mirrored ? -x : x, y}, stroke->rgb,
                    stroke->only_on);
            }
        }
    }
}

static void paint_stroke(struct easel *easel, struct stroke *stroke)
{
    const struct shape_kind *kind = stroke->shape.kind;
    struct point shift = {tween_between(stroke->from[0], 0, easel->progress),
                          tween_between(stroke->from[1], 0, easel->progress)};
    stroke->shape.pixel = easel->pixel;
    if (kind == NULL) {
        paint_hero(easel, stroke, shift);
        return;
    }
    stroke->shape.numbers[kind->number_count - 1] +=
        tween_between(stroke->turn, 0, easel->progress);
    for (int32_t copy = 0; copy < stroke->repeat[0] / SHAPE_GRAIN; copy++) {
        paint_shape(easel, stroke, shift);
        shift.x += stroke->repeat[1];
        shift.y += stroke->repeat[2];
    }
}

static int32_t paint_lines(struct easel *easel, struct ini_span lines)
{
    int32_t faults = 0;
    while (lines.length > 0) {
        const size_t end = span_find(lines, "\n");
        struct ini_span line = span_before(lines, end);
        struct ini_span name;
        struct stroke stroke;
        lines = span_after(lines, end < lines.length ? end + 1 : end);
        if (!ini_next_word(&line, &name) || name.text[0] == ';') {
            continue;
        }
        if (read_stroke(name, line, &stroke)) {
            paint_stroke(easel, &stroke);
        } else {
            faults++;
        }
    }
    return faults;
}

int32_t easel_paint(struct canvas *canvas, struct rect area, struct rect focus,
                    struct ini_span lines, int32_t progress)
{
    const int32_t pixel =
        most(most(HEIGHT / most(2 * focus.height, 1), LEAST_WIDTH / most(focus.width, 1)), 1);
    struct easel easel = {
        .pixels = memory_allocate((size_t)(2 * area.width * area.height) + 1, sizeof(int32_t)),
        .size = {area.width, 2 * area.height},
        .origin = {focus.x - area.x + focus.width / 2,
                   2 * (focus.y - area.y + focus.height) - HEIGHT / pixel},
        .pixel = pixel,
        .progress = progress,
    };
    const int32_t faults = paint_lines(&easel, lines);
    for (int32_t y = 0; y < area.height; y++) {
        for (int32_t x = 0; x < area.width; x++) {
            const int32_t *upper = &easel.pixels[2 * y * area.width + x];
            paint_cell(canvas, (struct point){area.x + x, area.y + y},
                       paint_of_rgb((uint32_t)upper[0]), paint_of_rgb((uint32_t)upper[area.width]));
        }
    }
    free(easel.pixels);
    return faults;
}
