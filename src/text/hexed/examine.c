#include "text/hexed/examine.h"

#include "game/memory.h"
#include "text/hexed/forecast.h"
#include "text/hexed/phrases.h"
#include "text/translate.h"
#include "text/trigger.h"

static void add_labelled(struct buffer *out, const char *format, const char *english)
{
    if (english[0] != '\0') {
        ADD_LINE(out, format, tr(english));
    }
}

/* The same, with what triggers do after the level's own words. */
static void add_with_triggers(struct buffer *out, const char *format, const char *english,
                              const struct trigger_list *triggers)
{
    struct buffer text = {0};
    buffer_add(&text, tr(english));
    trigger_tell(triggers, &text);
    if (text.length > 0) {
        ADD_LINE(out, format, buffer_text(&text));
    }
    buffer_free(&text);
}

/* Appends a sentence for each thing that using an entry gives. */
static void add_gains(const void *state, const struct hexed_entry *entry, struct buffer *out)
{
    const struct {
        int32_t amount;
        const char *format;
    } gains[] = {
        {entry->healing, GAME_TEXT(" Health +%d.")},
        {entry->shield, GAME_TEXT(" Shield +%d.")},
        {entry->vigour, GAME_TEXT(" Full health +%d.")},
        {entry->candle, GAME_TEXT(" Candle +%d AP.")},
        {hexed_figures(state, entry).gold, GAME_TEXT(" Gold +%d.")},
    };
    for (size_t index = 0; index < COUNT_OF(gains); index++) {
        if (gains[index].amount > 0) {
            buffer_format(out, tr(gains[index].format), gains[index].amount);
        }
    }
}

static void add_description(const void *state, const struct hexed_entry *entry, struct buffer *out)
{
    buffer_add(out, tr(entry->description));
    add_gains(state, entry, out);
    if (entry->kind != HEXED_KIND_HEX) {
        trigger_tell(entry->triggers, out);
    }
    buffer_add_char(out, '\n');
}

/* "Bite: 4 AP, 1 damage. Follows you." */
static void add_move(const void *state, const struct hexed_entry *move, int32_t amount,
                     struct buffer *out)
{
    const struct hexed_figures figures = hexed_figures(state, move);
    struct buffer name = {0};
    hexed_add_pile(&name, move, amount);
    if (figures.damage > 0) {
        buffer_format(out, tr("%s: %d AP, %d damage."), buffer_text(&name), figures.cost,
                      figures.damage);
    } else {
        buffer_format(out, tr("%s: %d AP."), buffer_text(&name), figures.cost);
    }
    buffer_free(&name);
    buffer_add_char(out, ' ');
    add_description(state, move, out);
}

static void add_habits(const void *state, const struct hexed_entry *enemy, struct buffer *out)
{
    add_with_triggers(out, "%s", enemy->description, enemy->triggers);
    for (size_t index = 0; enemy->all_actions[index] != NULL; index++) {
        add_move(state, enemy->all_actions[index], 1, out);
    }
    add_labelled(out, tr("Answer: %s"), enemy->hint);
}

void hexed_examine_entry(const void *state, const struct hexed_entry *entry, struct buffer *out)
{
    const struct hexed_figures figures = hexed_figures(state, entry);
    if (entry->kind == HEXED_KIND_ENEMY) {
        buffer_format(out, tr("Health %d. A step takes %d AP.\n"), figures.health, figures.cost);
        add_habits(state, entry, out);
        return;
    }
    if (entry->kind != HEXED_KIND_HEX || entry->description[0] != '\0') {
        add_description(state, entry, out);
    }
    if (entry->kind == HEXED_KIND_HEX) {
        add_with_triggers(out, tr("Gift: %s"), entry->gift, entry->triggers);
        add_with_triggers(out, tr("Curse: %s"), entry->curse, entry->curse_triggers);
        add_labelled(out, tr("To break it: %s"), entry->feat);
    } else if (figures.damage > 0 && figures.cost > 0 && entry->kind != HEXED_KIND_ACTION) {
        /* An action here is an offer, which takes no time. */
        buffer_format(out, tr("%d damage for %d AP.\n"), figures.damage, figures.cost);
    } else if (figures.damage > 0) {
        buffer_format(out, tr("%d damage.\n"), figures.damage);
    }
}

void hexed_examine_option(const void *state, const struct hexed_option *option, struct buffer *out)
{
    struct hexed_hex_view hex;
    for (int32_t index = 0; hexed_hex_at(state, index, &hex); index++) {
        if (hex.entry == option->entry && hex.broken) {
            add_with_triggers(out, tr("Gift, with no curse left: %s"), hex.entry->gift,
                              hex.entry->triggers);
            return;
        }
    }
    if (option->entry != NULL) {
        hexed_examine_entry(state, option->entry, out);
        if (option->locked) {
            add_labelled(out, tr("To unlock: %s"), option->entry->feat);
        }
        if (option->needs_room) {
            hexed_add_pack_full(out);
            buffer_add_char(out, '\n');
        }
    }
}

void hexed_examine_incoming(const void *state, const struct hexed_choice_view *swap,
                            struct buffer *out)
{
    struct buffer ware = {0};
    buffer_add(&ware, hexed_name(swap->incoming));
    hexed_add_price(&ware, swap->options[0].price);
    buffer_format(out, tr("To make room for: %s."), buffer_text(&ware));
    buffer_add_char(out, ' ');
    hexed_examine_entry(state, swap->incoming, out);
    buffer_free(&ware);
}

void hexed_examine_price(const void *state, const char *label, struct game_command command,
                         struct buffer *out)
{
    const struct hexed_price price = hexed_price(state, &command);
    if (price.count == 0) {
        return;
    }
    buffer_format(out, tr("%s: %d AP"), label, price.total);
    for (int32_t index = 0; price.count > 1 && index < price.count; index++) {
        const struct hexed_entry *cause = price.parts[index].cause;
        const int32_t amount = price.parts[index].amount;
        if (index == 0) {
            buffer_format(out, " (%s %d", cause != NULL ? hexed_name(cause) : tr("base"), amount);
        } else {
            const char *passing = amount > 0 ? tr("delay") : tr("haste");
            buffer_format(out, ", %s %+d", cause != NULL ? hexed_name(cause) : passing, amount);
        }
    }
    buffer_add(out, price.count > 1 ? ").\n" : ".\n");
}

static void add_enemy(const void *state, const struct hexed_enemy_view *enemy, struct buffer *out)
{
    buffer_format(out, "%s ", hexed_name(enemy->entry));
    hexed_add_intent(out, enemy);
    buffer_add(out, ".\n");
    if (!enemy->immortal) {
        buffer_format(out, tr("Health %d of %d. Bank %d AP, step %d AP.\n"), enemy->health,
                      enemy->max_health, enemy->bank, enemy->entry->cost);
    }
    if (enemy->armoured && !enemy->immortal) {
        buffer_add(out, tr("A blow would do nothing just now.\n"));
    }
    if (enemy->parries > 0) {
        buffer_format(out, tr("It would parry a strike of %d AP.\n"), enemy->parries);
    }
    if (!enemy->beat_left && !enemy->immortal) {
        buffer_add(out, tr("It will not reel on the beat again.\n"));
    }
    add_habits(state, enemy->entry, out);
}

static void add_thing(const void *state, const struct hexed_entry *entry, struct buffer *out)
{
    buffer_format(out, "%s. ", hexed_name(entry));
    hexed_examine_entry(state, entry, out);
}

static void add_approach(const void *state, struct point cell, bool occupied, struct buffer *out)
{
    const enum direction way = point_direction(hexed_view(state).hero, cell);
    const struct hexed_cell_view known = hexed_cell(state, cell);
    if (way == DIRECTION_COUNT) {
        return;
    }
    const struct game_command move = hexed_aimed((struct game_command){HEXED_MOVE}, way);
    if (occupied) {
        hexed_examine_price(state, tr("Strike"), move, out);
        hexed_examine_price(state, tr("Shove"),
                            hexed_aimed((struct game_command){HEXED_SHOVE}, way), out);
    } else if (known.object != NULL && known.object->solid) {
        hexed_examine_price(state, tr("Interact"),
                            hexed_aimed((struct game_command){HEXED_INTERACT}, way), out);
    } else if (!known.terrain->solid) {
        hexed_examine_price(state, tr("Step"), move, out);
    }
}

void hexed_examine_cell(const void *state, const struct hexed_foes *foes, struct point cell,
                        struct buffer *out)
{
    const struct hexed_cell_view known = hexed_cell(state, cell);
    const struct hexed_enemy_view *enemy = hexed_foes_at(foes, cell);
    if (point_equal(cell, hexed_view(state).hero)) {
        buffer_add(out, tr("You stand here.\n"));
    }
    if (enemy != NULL) {
        add_enemy(state, enemy, out);
    }
    if (known.terrain == NULL) {
        buffer_add(out, tr("You have not seen this place.\n"));
        return;
    }
    for (size_t index = 0; index < foes->count; index++) {
        if (hexed_foe_threatens(&foes->items[index], cell)) {
            buffer_format(out, tr("Danger: %s "), hexed_name(foes->items[index].entry));
            hexed_add_intent(out, &foes->items[index]);
            buffer_add(out, ".\n");
        }
    }
    if (known.object != NULL && known.spent) {
        buffer_format(out, tr("%s: nothing more to be had.\n"), hexed_name(known.object));
    } else if (known.object != NULL) {
        hexed_add_pile(out, known.object, known.amount);
        buffer_add(out, ". ");
        hexed_examine_entry(state, known.object, out);
    }
    add_approach(state, cell, enemy != NULL, out);
    if (enemy == NULL || known.terrain->role != HEXED_TERRAIN_FLOOR) {
        add_thing(state, known.terrain, out);
    }
    if (!known.visible) {
        buffer_add(out, tr("Remembered, not in sight.\n"));
    }
}

static void add_hex(const void *state, const struct hexed_hex_view *hex, struct buffer *out)
{
    buffer_add_char(out, '\n');
    if (hex->broken) {
        buffer_format(out, tr("%s, its curse broken\n"), hexed_name(hex->entry));
        add_with_triggers(out, tr("Gift: %s"), hex->entry->gift, hex->entry->triggers);
    } else {
        buffer_format(out, tr("%s, feat %d of %d\n"), hexed_name(hex->entry), hex->progress,
                      hex->goal);
        hexed_examine_entry(state, hex->entry, out);
    }
}

void hexed_examine_hexes(const void *state, struct buffer *out)
{
    struct hexed_hex_view hex;
    for (int32_t index = 0; hexed_hex_at(state, index, &hex); index++) {
        add_hex(state, &hex, out);
    }
}

void hexed_examine_hero(const void *state, struct buffer *out)
{
    const struct hexed_view hero = hexed_view(state);
    buffer_format(out, tr("Health %d of %d, shield %d, gold %d.\n"), hero.health, hero.max_health,
                  hero.shield, hero.gold);
    if (hero.weapon != NULL) {
        add_move(state, hero.weapon, 1, out);
    }
    hexed_examine_price(state, tr("Strike"), (struct game_command){HEXED_STRIKE, 1}, out);
    hexed_examine_price(state, tr("Shove"), (struct game_command){HEXED_SHOVE, 1}, out);
    hexed_examine_price(state, tr("Wait"), (struct game_command){HEXED_WAIT}, out);
    hexed_examine_price(state, tr("Inventory"), (struct game_command){HEXED_INVENTORY}, out);
    if (hero.active != NULL) {
        add_move(state, hero.active, 1, out);
    }
    if (hero.passive != NULL) {
        add_thing(state, hero.passive, out);
    }
    if (hero.tier != NULL) {
        add_thing(state, hero.tier, out);
    }
    hexed_examine_hexes(state, out);
}

void hexed_examine_pack(const void *state, struct buffer *out)
{
    const struct hexed_view hero = hexed_view(state);
    if (hero.pack_count == 0) {
        buffer_format(out, "%s\n", tr("Your pack is empty."));
    } else {
        ADD_LINE(out, tr("Pack: %d of %d slots."), hero.pack_count, HEXED_PACK_LIMIT);
    }
    for (int32_t slot = 0; slot < hero.pack_count; slot++) {
        buffer_format(out, "%d. ", slot + 1);
        if (hero.pack[slot]->passive) {
            add_thing(state, hero.pack[slot], out);
        } else {
            add_move(state, hero.pack[slot], hero.pack_amounts[slot], out);
        }
    }
}

void hexed_count_bestiary(const void *state, struct buffer *out)
{
    int32_t met = 0;
    int32_t total = 0;
    for (; hexed_entry_at(state, HEXED_KIND_ENEMY, total) != NULL; total++) {
        met += hexed_knows(state, hexed_entry_at(state, HEXED_KIND_ENEMY, total));
    }
    buffer_format(out, tr("Enemies met: %d of %d."), met, total);
}

void hexed_examine_bestiary(const void *state, struct buffer *out)
{
    const struct hexed_entry *enemy = NULL;
    for (int32_t number = 0; (enemy = hexed_entry_at(state, HEXED_KIND_ENEMY, number)) != NULL;
         number++) {
        if (hexed_knows(state, enemy)) {
            add_thing(state, enemy, out);
        }
    }
    hexed_count_bestiary(state, out);
    buffer_add_char(out, '\n');
}
