#include "ui/draw/rect.h"

struct rect rect_overlap(struct rect a, struct rect b)
{
    const int32_t x = most(a.x, b.x);
    const int32_t y = most(a.y, b.y);
    const int32_t right = least(a.x + a.width, b.x + b.width);
    const int32_t bottom = least(a.y + a.height, b.y + b.height);
    return (struct rect){x, y, most(right - x, 0), most(bottom - y, 0)};
}

struct rect rect_inset(struct rect area, int32_t columns, int32_t rows)
{
    return (struct rect){area.x + columns, area.y + rows, most(area.width - 2 * columns, 0),
                         most(area.height - 2 * rows, 0)};
}

struct rect rect_centre(struct rect area, int32_t width, int32_t height)
{
    width = clamp(width, 0, area.width);
    height = clamp(height, 0, area.height);
    return (struct rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2,
                         width, height};
}

struct rect rect_row(struct rect area, int32_t row)
{
    return (struct rect){area.x, area.y + row, area.width, row >= 0 && row < area.height};
}

struct rect rect_cut_top(struct rect *area, int32_t rows)
{
    const struct rect strip = {area->x, area->y, area->width, clamp(rows, 0, area->height)};
    area->y += strip.height;
    area->height -= strip.height;
    return strip;
}

struct rect rect_cut_bottom(struct rect *area, int32_t rows)
{
    rows = clamp(rows, 0, area->height);
    area->height -= rows;
    return (struct rect){area->x, area->y + area->height, area->width, rows};
}

struct rect rect_cut_left(struct rect *area, int32_t columns)
{
    const struct rect strip = {area->x, area->y, clamp(columns, 0, area->width), area->height};
    area->x += strip.width;
    area->width -= strip.width;
    return strip;
}

struct rect rect_cut_right(struct rect *area, int32_t columns)
{
    columns = clamp(columns, 0, area->width);
    area->width -= columns;
    return (struct rect){area->x + area->width, area->y, columns, area->height};
}
