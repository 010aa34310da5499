#include "text/hexed/sheet.h"

#include "game/memory.h"
#include "text/hexed/examine.h"
#include "text/hexed/gauges.h"
#include "text/translate.h"

/* The least expected comes first. */
void hexed_sheet_floor(const void *state, struct buffer *out)
{
    static const enum hexed_feature_role roles[] = {HEXED_FEATURE_SURPRISE, HEXED_FEATURE_RULE,
                                                    HEXED_FEATURE_ROUTE};
    const struct hexed_view hero = hexed_view(state);
    for (size_t index = 0; index < HEXED_FEATURE_ROLE_COUNT; index++) {
        if (hero.features[roles[index]] != NULL) {
            hexed_examine_feature(state, hero.features[roles[index]], HEXED_BRIEF, out);
        }
    }
}

static void add_hexes(const void *state, bool broken, struct buffer *out)
{
    struct hexed_hex_view hex;
    for (int32_t index = 0; hexed_hex_at(state, index, &hex); index++) {
        if (hex.broken != broken) {
            continue;
        }
        buffer_add(out, out->length > 0 ? "\n" : "");
        if (broken) {
            buffer_format(out, tr("%s, its curse broken\n"), hexed_name(hex.entry));
            hexed_examine_gift(hex.entry, tr("Gift: %s"), HEXED_BRIEF, out);
        } else {
            buffer_format(out, tr("%s, feat %d of %d\n"), hexed_name(hex.entry), hex.progress,
                          hex.goal);
            hexed_examine_entry(state, hex.entry, HEXED_BRIEF, out);
        }
    }
}

/* Appends a part under its heading unless it is empty, and empties it. */
static void add_part(struct buffer *out, struct hexed_layout layout, const char *heading,
                     struct buffer *part)
{
    if (part->length > 0) {
        buffer_format(out, "\n%s%s\n%s", layout.heading, heading, buffer_text(part));
    }
    buffer_free(part);
}

static void add_person(const void *state, struct buffer *out)
{
    const struct hexed_view hero = hexed_view(state);
    buffer_format(out, tr("Health %d of %d, shield %d, gold %d.\n"), hero.health, hero.max_health,
                  hero.shield, hero.gold);
    hexed_add_gauges(out, state);
    if (hero.who != NULL) {
        hexed_examine_thing(state, hero.who, HEXED_BRIEF, out);
    }
    if (hero.weapon != NULL) {
        hexed_examine_move(state, hero.weapon, 1, HEXED_BRIEF, out);
    }
    hexed_examine_price(state, tr("Strike"), (struct game_command){HEXED_STRIKE, 1}, out);
    hexed_examine_price(state, tr("Shove"), (struct game_command){HEXED_SHOVE, 1}, out);
    hexed_examine_price(state, tr("Wait"), (struct game_command){HEXED_WAIT}, out);
    hexed_examine_price(state, tr("Inventory"), (struct game_command){HEXED_INVENTORY}, out);
    if (hero.active != NULL) {
        hexed_examine_move(state, hero.active, 1, HEXED_BRIEF, out);
    }
    if (hero.passive != NULL) {
        hexed_examine_thing(state, hero.passive, HEXED_BRIEF, out);
    }
    if (hero.tier != NULL) {
        hexed_examine_thing(state, hero.tier, HEXED_BRIEF, out);
    }
}

static void add_workings(const void *state, struct buffer *out)
{
    const struct hexed_view hero = hexed_view(state);
    const struct hexed_entry *own[] = {hero.who, hero.weapon, hero.active, hero.passive, hero.tier};
    struct hexed_hex_view hex;
    for (size_t index = 0; index < COUNT_OF(own); index++) {
        hexed_examine_workings(own[index], false, out);
    }
    for (size_t role = 0; role < HEXED_FEATURE_ROLE_COUNT; role++) {
        hexed_examine_workings(hero.features[role], false, out);
    }
    for (int32_t number = 0; number < hero.relic_count; number++) {
        hexed_examine_workings(hexed_relic_at(state, number), false, out);
    }
    for (int32_t index = 0; hexed_hex_at(state, index, &hex); index++) {
        hexed_examine_workings(hex.entry, !hex.broken, out);
    }
}

void hexed_sheet_hero(const void *state, struct hexed_layout layout, struct buffer *out)
{
    struct buffer part = {0};
    add_person(state, out);
    hexed_sheet_floor(state, &part);
    add_part(out, layout, tr("This floor"), &part);
    for (int32_t number = 0; hexed_relic_at(state, number) != NULL; number++) {
        buffer_add(&part, number > 0 ? "\n" : "");
        hexed_examine_thing(state, hexed_relic_at(state, number), HEXED_BRIEF, &part);
    }
    add_part(out, layout, tr("Relics"), &part);
    add_hexes(state, false, &part);
    add_hexes(state, true, &part);
    add_part(out, layout, tr("Hexes"), &part);
    add_workings(state, &part);
    add_part(out, layout, tr("The small print"), &part);
}

void hexed_sheet_burdens(const void *state, struct buffer *out)
{
    hexed_sheet_floor(state, out);
    add_hexes(state, false, out);
}

void hexed_sheet_names(const void *state, struct buffer *out)
{
    const struct hexed_view hero = hexed_view(state);
    struct buffer list = {0};
    if (hero.who != NULL) {
        hexed_add_listed(&list, hero.who);
    }
    if (hero.who != NULL && hero.tier != NULL) {
        buffer_format(&list, " (%s)", hexed_name(hero.tier));
    }
    hexed_add_list(out, tr("Hero: %s."), &list);
    for (int32_t number = 0; hexed_relic_at(state, number) != NULL; number++) {
        hexed_add_listed(&list, hexed_relic_at(state, number));
    }
    hexed_add_list(out, tr("Relics: %s."), &list);
}

void hexed_sheet_pack(const void *state, struct buffer *out)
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
            hexed_examine_thing(state, hero.pack[slot], HEXED_FULL, out);
        } else {
            hexed_examine_move(state, hero.pack[slot], hero.pack_amounts[slot], HEXED_FULL, out);
        }
    }
}
