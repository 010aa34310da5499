#include "text/hexed/phrases.h"

#include "text/translate.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COMMAND_NAME_SIZE = 32 };

const char *hexed_name(const struct hexed_entry *entry)
{
    return entry != NULL ? tr(entry->name) : tr("Something");
}

void hexed_add_pile(struct buffer *out, const struct hexed_entry *entry, int32_t amount)
{
    buffer_add(out, hexed_name(entry));
    if (amount > 1) {
        buffer_format(out, " x%d", amount);
    }
}

void hexed_add_enemy_name(struct buffer *out, const struct hexed_enemy_view *enemy)
{
    if (enemy->mark != NULL) {
        buffer_format(out, tr_as("mark and enemy", "%s %s"), hexed_name(enemy->mark),
                      hexed_name(enemy->entry));
    } else {
        buffer_add(out, hexed_name(enemy->entry));
    }
}

void hexed_add_listed(struct buffer *list, const struct hexed_entry *entry)
{
    buffer_format(list, "%s%s", list->length > 0 ? ", " : "", hexed_name(entry));
}

void hexed_add_list(struct buffer *out, const char *format, struct buffer *list)
{
    if (list->length > 0) {
        ADD_LINE(out, format, buffer_text(list));
    }
    buffer_free(list);
}

void hexed_add_price(struct buffer *out, int32_t price)
{
    if (price > 0) {
        buffer_format(out, tr_plural(", %d coin", ", %d coins", price), price);
    }
}

void hexed_add_pack_full(struct buffer *out)
{
    buffer_format(out, tr("All %d slots of your pack are taken."), HEXED_PACK_LIMIT);
}

const char *hexed_direction_word(enum direction direction)
{
    const char *const words[] = {tr_as("way", "up"), tr_as("way", "down"), tr_as("way", "left"),
                                 tr_as("way", "right")};
    return words[direction];
}

const char *hexed_intent(const struct hexed_enemy_view *enemy)
{
    if (!enemy->awake) {
        return tr("sleeps");
    }
    if (enemy->action != NULL) {
        return enemy->action->intent[0] != '\0' ? tr(enemy->action->intent) : tr("acts");
    }
    return enemy->resting ? tr_as("enemy", "waits") : tr_as("enemy", "moves");
}

void hexed_add_intent(struct buffer *out, const struct hexed_enemy_view *enemy)
{
    const char *intent = hexed_intent(enemy);
    if (!enemy->awake || enemy->resting) {
        buffer_add(out, intent);
    } else if (enemy->action != NULL && enemy->damage > 0) {
        buffer_format(out, tr("%s in %d AP, for %d damage"), intent, enemy->left, enemy->damage);
    } else {
        buffer_format(out, tr("%s in %d AP"), intent, enemy->left);
    }
    if (enemy->drowsy) {
        buffer_add(out, tr(" (a sleeper still, to your next action)"));
    }
}

void hexed_add_depth(struct buffer *out, const struct hexed_view *hero)
{
    if (hero->floor == 0) {
        buffer_add(out, tr("Camp"));
    } else {
        buffer_format(out, tr("Floor %d of %d"), hero->floor, hero->last_floor);
    }
}

void hexed_add_whereabouts(struct buffer *out, const struct hexed_view *hero)
{
    hexed_add_depth(out, hero);
    buffer_format(out, "%s%s.\n", hero->region_name[0] == '\0' ? "" : ": ", tr(hero->region_name));
}

void hexed_add_offset(struct buffer *out, struct point from, struct point to)
{
    const int32_t across = abs(to.x - from.x);
    const int32_t down = abs(to.y - from.y);
    const char *sideways = hexed_direction_word(to.x < from.x ? DIRECTION_LEFT : DIRECTION_RIGHT);
    const char *upright = hexed_direction_word(to.y < from.y ? DIRECTION_UP : DIRECTION_DOWN);
    if (across > 0 && down > 0) {
        buffer_format(out, "%d %s, %d %s", across, sideways, down, upright);
    } else if (across + down > 0) {
        buffer_format(out, "%d %s", across + down, across > 0 ? sideways : upright);
    } else {
        buffer_add(out, tr("under you"));
    }
}

void hexed_add_speech(struct buffer *out, const char *english,
                      const char *(*spell)(void *context, const char *name), void *context)
{
    const char *text = tr(english);
    for (;;) {
        const char *open = strchr(text, '{');
        const char *close = open != NULL ? strchr(open, '}') : NULL;
        if (close == NULL) {
            break;
        }
        char name[COMMAND_NAME_SIZE];
        snprintf(name, sizeof name, "%.*s", (int)(close - open - 1), open + 1);
        const char *spelling = spell != NULL ? spell(context, name) : NULL;
        buffer_add_bytes(out, text, (size_t)(open - text));
        if (spelling != NULL) {
            buffer_add(out, spelling);
        } else {
            buffer_add_bytes(out, open + 1, (size_t)(close - open - 1));
        }
        text = close + 1;
    }
    buffer_add(out, text);
}

void hexed_add_line(struct buffer *out, const char *english)
{
    if (english != NULL && english[0] != '\0') {
        buffer_format(out, "%s\n", tr(english));
    }
}
