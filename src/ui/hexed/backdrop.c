/*
 * The menu's picture is a function from a point to a paint, so it fits any window. A cell holds two
 * pixels, which are about square. Lengths are in thousandths of the picture's height.
 */
#include "game/memory.h"
#include "ui/draw/tween.h"
#include "ui/hexed/pictures.h"

#include <stdlib.h>

enum paint {
    NIGHT,
    DUSK,
    HAZE,
    HALO,
    STAR,
    MOON,
    MOON_SHADE,
    DIAL,
    FAR_HILL,
    BLACK,
    RIM,
    WINDOW,
    CLOAK,
    FLAME,
};

static const struct {
    uint32_t rgb;
    uint32_t by_day; /* in the light theme */
    uint32_t ink;    /* in a silhouette; COLOUR_KEEP leaves it out */
    char ascii;
} paints[] = {
    [NIGHT] = {0x00005F, INK_TINT(INK_BLUE), COLOUR_KEEP, ' '},
    [DUSK] = {0x5F005F, INK_TINT(INK_PINK), COLOUR_KEEP, ' '},
    [HAZE] = {0x875F87, INK_TINT(INK_ORANGE), COLOUR_KEEP, ' '},
    [HALO] = {0x5F5F87, INK_DIM(INK_BLUE), COLOUR_KEEP, ' '},
    [STAR] = {0xAFAFD7, COLOUR_PANEL, INK(INK_GREY), '.'},
    [MOON] = {0xFFFFD7, COLOUR_PANEL, INK(INK_YELLOW), ':'},
    [MOON_SHADE] = {0xFFD7AF, INK_TINT(INK_YELLOW), INK(INK_YELLOW), ':'},
    [DIAL] = {0x5F005F, INK(INK_PURPLE), COLOUR_KEEP, '@'},
    [FAR_HILL] = {0x262626, INK_DIM(INK_PURPLE), COLOUR_KEEP, ' '},
    [BLACK] = {0x080808, COLOUR_TEXT, INK(INK_PURPLE), '#'},
    [RIM] = {0x3A3A3A, COLOUR_MUTED, INK(INK_PURPLE), '#'},
    [WINDOW] = {0xFFAF00, INK_TINT(INK_YELLOW), INK(INK_YELLOW), ' '},
    [CLOAK] = {0xD7D7D7, COLOUR_STRONG, INK(INK_WHITE), '@'},
    [FLAME] = {0xFFD75F, INK_TINT(INK_YELLOW), INK(INK_ORANGE), '*'},
};

enum {
    UNIT = 1000,
    MINUTES = 60,
    LAST_MINUTE = 52,
    MOON_X = -130,
    MOON_Y = 340,
    MOON_RADIUS = 280,
    TOWER_X = 290,
    GATE_Y = 790,
    WALK_FROM = -480,
    WALK_TO = 20,
};

struct scene {
    int32_t frame;
    int32_t height;      /* the pixels in a UNIT */
    int32_t pixel;       /* the length of one */
    struct point origin; /* the pixel at the middle of the top edge */
    int32_t minute;
    struct point hero; /* the pixel under the hero's feet */
    bool rich;         /* the terminal and the theme show every paint */
};

/* The sine of a minute's angle, in thousandths. */
static int32_t sine(int32_t minute)
{
    static const int32_t quarter[] = {0,   105, 208, 309, 407, 500, 588, 669,
                                      743, 809, 866, 914, 951, 978, 995, 1000};
    const int32_t turned = (minute % MINUTES + MINUTES) % MINUTES;
    const int32_t half = turned % (MINUTES / 2);
    const int32_t value = quarter[least(half, MINUTES / 2 - half)];
    return turned < MINUTES / 2 ? value : -value;
}

static int32_t hill_top(int32_t x)
{
    const int32_t away = least(abs(x - TOWER_X), 1100);
    return GATE_Y + away * (2200 - away) / 7000;
}

/* Whether a point, from the moon's middle, lies on the ray of a minute between two radii. */
static bool on_ray(struct point at, int32_t minute, int32_t from, int32_t to, int32_t width)
{
    const int32_t east = sine(minute);
    const int32_t south = -sine(minute + MINUTES / 4);
    const int32_t along = (at.x * east + at.y * south) / UNIT;
    return along >= from && along <= to && abs(at.x * south - at.y * east) * 2 <= width * UNIT;
}

static enum paint moon_paint(const struct scene *scene, struct point at)
{
    const int32_t line = most(scene->pixel + 1, 16);
    for (int32_t hour = 0; hour < MINUTES; hour += MINUTES / 12) {
        const int32_t length = hour % (MINUTES / 4) == 0 ? 2 * line : line;
        if (on_ray(at, hour, 250 - length, 250, line)) {
            return DIAL;
        }
    }
    if (on_ray(at, scene->minute, -line, 200, line) || on_ray(at, 0, -line, 140, line)) {
        return DIAL;
    }
    const struct point lit = {at.x - 50, at.y + 40};
    return lit.x * lit.x + lit.y * lit.y > MOON_RADIUS * MOON_RADIUS ? MOON_SHADE : MOON;
}

/* Half the width of the tower at a height: a spire, a gallery, a shaft and a foot. */
static int32_t tower_reach(int32_t y)
{
    if (y < 290) {
        return (y - 40) * 105 / 250;
    }
    if (y < 400) {
        return y < 370 ? 75 : 105;
    }
    return 70 + (y - 400) / 14 + (y > 700 ? 30 : 0);
}

static bool is_window(const struct scene *scene, int32_t across, int32_t y)
{
    static const struct {
        int32_t top;
        int32_t bottom;
        int32_t reach;
    } windows[] = {{715, GATE_Y, 36}, {580, 635, 14}, {460, 515, 14}, {305, 355, 36}};
    for (int32_t index = 0; index < (int32_t)COUNT_OF(windows); index++) {
        const bool lit = scene->frame >= index * HEXED_BACKDROP_FRAMES / 4;
        if (lit && y >= windows[index].top && y < windows[index].bottom &&
            across <= most(windows[index].reach, scene->pixel / 2)) {
            return true;
        }
    }
    return false;
}

static enum paint sky_paint(const struct scene *scene, struct point pixel, struct point at)
{
    const struct point from_moon = {clamp(at.x - MOON_X, -UNIT, UNIT),
                                    clamp(at.y - MOON_Y, -UNIT, UNIT)};
    const int32_t square = from_moon.x * from_moon.x + from_moon.y * from_moon.y;
    const int32_t halo = MOON_RADIUS + 30;
    const uint32_t noise =
        ((uint32_t)pixel.x * 73856093U ^ (uint32_t)pixel.y * 19349663U) * 2654435761U >> 16;
    if (square <= MOON_RADIUS * MOON_RADIUS) {
        return moon_paint(scene, from_moon);
    }
    if (square <= halo * halo) {
        return HALO;
    }
    const int32_t ridge = 800 + sine(at.x / 22) / 28 + sine(at.x / 9 + 20) / 70;
    if (at.y >= ridge) {
        return FAR_HILL;
    }
    if (at.y < 520 && noise % 43 == 0 && (int32_t)(noise % 97) <= scene->frame + 30) {
        return STAR;
    }
    const int32_t band = at.y + sine(at.x / 40 + 7) / 60;
    return band < 600 ? NIGHT : band < 730 ? DUSK : HAZE;
}

/* The hero is a sprite that grows by whole pixels. NIGHT stands for none of it. */
static enum paint hero_paint(const struct scene *scene, struct point pixel)
{
    static const char *const sprite[] = {" o   ", "ooo *", "oooo ", "ooo  ", "o o  "};
    const int32_t zoom = 1 + scene->height / 80;
    const int32_t x = pixel.x - scene->hero.x + zoom;
    const int32_t y = pixel.y - scene->hero.y + 5 * zoom;
    if (x < 0 || y < 0 || x >= 5 * zoom || y >= 5 * zoom || sprite[y / zoom][x / zoom] == ' ') {
        return NIGHT;
    }
    return sprite[y / zoom][x / zoom] == '*' ? FLAME : CLOAK;
}

static enum paint paint_at(const struct scene *scene, int32_t column, int32_t half_row)
{
    const struct point pixel = {column - scene->origin.x, half_row - scene->origin.y};
    const struct point at = {pixel.x * UNIT / scene->height, pixel.y * UNIT / scene->height};
    const int32_t across = abs(pixel.x - TOWER_X * scene->height / UNIT) * UNIT / scene->height;
    const enum paint hero = hero_paint(scene, pixel);
    if (hero != NIGHT) {
        return hero;
    }
    if (at.y >= hill_top(at.x)) {
        const bool crest = at.y < hill_top(at.x) + scene->pixel * (scene->rich ? 1 : 2);
        return crest ? RIM : scene->rich ? BLACK : FAR_HILL;
    }
    if (across <= tower_reach(at.y)) {
        return is_window(scene, across, at.y) ? WINDOW : BLACK;
    }
    return sky_paint(scene, pixel, at);
}

static uint32_t colour_of(enum paint paint)
{
    return colour_exact(paints[paint].rgb, paints[paint].by_day);
}

static void draw_cell(const struct scene *scene, struct canvas *canvas, int32_t x, int32_t y)
{
    const enum paint upper = paint_at(scene, x, 2 * y);
    const enum paint lower = paint_at(scene, x, 2 * y + 1);
    if (scene->rich && (upper == STAR || lower == STAR)) {
        canvas_put(canvas, x, y, (x + y) % 5 == 0 ? '+' : U'·',
                   ON(colour_of(STAR), colour_of(NIGHT)));
        return;
    }
    if (scene->rich) {
        canvas_put(canvas, x, y, upper == lower ? ' ' : U'▀',
                   ON(colour_of(upper), colour_of(lower)));
        return;
    }
    /* Without its colours it is a silhouette, in one ink to a cell. */
    const bool top = paints[upper].ink != COLOUR_KEEP;
    const bool bottom = paints[lower].ink != COLOUR_KEEP;
    const enum paint paint = top && (!bottom || upper > lower) ? upper : lower;
    const uint32_t block = canvas_half_block(top, bottom);
    if (canvas->ascii && (upper == DIAL || lower == DIAL)) {
        canvas_put(canvas, x, y, (uint32_t)paints[DIAL].ascii, BOLD(COLOUR_STRONG));
    } else if (top || bottom) {
        const bool lettered = canvas->ascii || paint == STAR;
        canvas_put(canvas, x, y, lettered ? (uint32_t)paints[paint].ascii : block,
                   PLAIN(paints[paint].ink));
    }
}

void hexed_draw_backdrop(struct canvas *canvas, struct rect focus, int32_t frame)
{
    const int32_t height = most(least(focus.width * 10 / 9, focus.height * 2), 8);
    const int32_t progress = tween_phase(frame, 0, HEXED_BACKDROP_FRAMES, EASE_OUT);
    const int32_t walked = tween_between(WALK_FROM, WALK_TO, progress);
    const struct scene scene = {
        .frame = frame,
        .height = height,
        .pixel = UNIT / height,
        .origin = {focus.x + focus.width / 2, 2 * (focus.y + focus.height) - height},
        .minute = tween_between(10, LAST_MINUTE, progress),
        .hero = {walked * height / UNIT, hill_top(walked) * height / UNIT + 1},
        .rich = canvas->theme <= THEME_LIGHT && canvas->depth >= DEPTH_256 && !canvas->ascii,
    };
    const struct rect area = canvas->clip;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            draw_cell(&scene, canvas, x, y);
        }
    }
}
