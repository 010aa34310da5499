#include "game/hexed/save/save.h"

#include "game/hexed/floor/library.h"
#include "game/hexed/save/counts.h"
#include "game/hexed/save/snapshot.h"
#include "game/memory.h"

#include <string.h>

static struct ini_span name_of(const struct hexed_state *state, int32_t place)
{
    return ini_span_of(place == HEXED_NONE ? "" : hexed_entry_of(state, place)->id);
}

/* The span points into `text`. */
static struct ini_span names_of(const struct hexed_state *state, const int16_t *places,
                                int32_t count, struct buffer *text)
{
    for (int32_t i = 0; i < count && places[i] != HEXED_NONE; i++) {
        buffer_add(text, i == 0 ? "" : ", ");
        buffer_add(text, hexed_entry_of(state, places[i])->id);
    }
    return ini_span_of(buffer_text(text));
}

static void save_run(const struct hexed_state *state, struct buffer *out)
{
    static const struct run_record blank = {0};
    const struct hexed_hero *hero = &state->hero;
    struct buffer lists[7] = {0};
    int16_t known[HEXED_DEFINITION_LIMIT];
    int32_t count = 0;
    for (int32_t i = 0; i < state->level->first[HEXED_KIND_COUNT]; i++) {
        known[count] = (int16_t)i;
        count += hexed_is_known(state, i);
    }
    const struct run_record record = {
        .state = *state,
        .killer = name_of(state, state->killer),
        .blow = name_of(state, state->blow),
        .who = name_of(state, hero->who),
        .weapon = name_of(state, hero->weapon),
        .passive = name_of(state, hero->passive),
        .active = name_of(state, hero->active),
        .tier = name_of(state, hero->tier),
        .ware = name_of(state, state->pending.ware),
        .region =
            ini_span_of(state->region < 0 ? "" : state->level->floors->regions.ids[state->region]),
        .rule = name_of(state, state->features[HEXED_FEATURE_RULE]),
        .route = name_of(state, state->features[HEXED_FEATURE_ROUTE]),
        .surprise = name_of(state, state->features[HEXED_FEATURE_SURPRISE]),
        .ending = name_of(state, state->ending),
        .keepsake = name_of(state, state->keepsake),
        .pack = names_of(state, hero->pack, hero->pack_count, &lists[0]),
        .relics = names_of(state, hero->relics, hero->relic_count, &lists[1]),
        .on_offer = names_of(state, state->pending.offers, HEXED_OFFER_SIZE, &lists[2]),
        .last_hexes = names_of(state, state->last_hexes, HEXED_OFFER_SIZE, &lists[3]),
        .last_relics = names_of(state, state->last_relics, HEXED_OFFER_SIZE, &lists[4]),
        .freed = names_of(state, state->freed, HEXED_FREED_LIMIT, &lists[5]),
        .known = names_of(state, known, count, &lists[6]),
    };
    ini_write_section(out, "run", "");
    fields_write(out, snapshot_run_fields, &record, &blank);
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        buffer_free(&lists[i]);
    }
}

static void save_mask(const struct hexed_state *state, int32_t terrain, struct buffer *out)
{
    struct grid mask = grid_copy(&state->terrain);
    for (size_t i = 0; i < grid_size(&mask); i++) {
        mask.cells[i] = mask.cells[i] == terrain;
    }
    ini_write_section(out, "terrain", hexed_entry_of(state, terrain)->id);
    ini_write_grid(out, &mask, SNAPSHOT_MASK_LEGEND);
    grid_free(&mask);
}

static void save_grids(const struct hexed_state *state, struct buffer *out)
{
    char legend[HEXED_TERRAIN_LIMIT + 1];
    snapshot_terrain_legend(state->level, legend);
    ini_write_section(out, "terrain", "");
    ini_write_grid(out, &state->terrain, legend);
    for (int32_t i = 0; legend[i] != '\0'; i++) {
        if (strchr(legend, legend[i]) != &legend[i] &&
            memchr(state->terrain.cells, i, grid_size(&state->terrain)) != NULL) {
            save_mask(state, i, out);
        }
    }

    struct grid seen = grid_copy(&state->marks);
    for (size_t i = 0; i < grid_size(&seen); i++) {
        seen.cells[i] = (seen.cells[i] & CELL_SEEN) != 0;
    }
    ini_write_section(out, "seen", "");
    ini_write_grid(out, &seen, SNAPSHOT_SEEN_LEGEND);
    grid_free(&seen);
}

/* A table is begun by its first row, so that an empty one takes no room. */
static void save_part(struct buffer *out, enum part part, int32_t index,
                      const struct part_record *record)
{
    if (index == 0) {
        table_write(out, &snapshot_tables[part], NULL, 0);
    }
    table_write_row(out, &snapshot_tables[part], record);
}

/* The few cells that have changed behind the player's back. */
static void save_memories(const struct hexed_state *state, struct buffer *out)
{
    int32_t count = 0;
    for (size_t i = 0; i < grid_size(&state->memory); i++) {
        const uint8_t recalled = state->memory.cells[i];
        if (recalled != state->terrain.cells[i] && (state->marks.cells[i] & CELL_SEEN) != 0) {
            save_part(out, PART_MEMORY, count++,
                      &(struct part_record){name_of(state, recalled),
                                            .at = grid_point(&state->memory, i)});
        }
    }
}

static void save_lairs(const struct hexed_state *state, struct buffer *out)
{
    int32_t count = 0;
    for (size_t i = 0; i < grid_size(&state->marks); i++) {
        if ((state->marks.cells[i] & CELL_LAIR) != 0) {
            save_part(out, PART_LAIR, count++,
                      &(struct part_record){.at = grid_point(&state->marks, i)});
        }
    }
}

static void save_stacks(const struct hexed_hero *hero, struct buffer *out)
{
    int32_t count = 0;
    for (int32_t i = 0; i < hero->pack_count; i++) {
        if (hero->spares[i] > 0) {
            save_part(out, PART_STACK, count++,
                      &(struct part_record){.slot = (int16_t)(i + 1), .spares = hero->spares[i]});
        }
    }
}

void hexed_save(const void *state, struct buffer *out)
{
    static const int32_t no_deeds[DEED_COUNT] = {0};
    const struct hexed_state *run = state;
    struct field deed_fields[DEED_COUNT];
    struct buffer wares = {0};
    save_run(run, out);
    snapshot_deed_fields(deed_fields);
    ini_write_section(out, "deeds", "");
    fields_write(out, deed_fields, run->deeds, no_deeds);
    save_grids(run, out);
    save_stacks(&run->hero, out);
    for (int32_t i = 0; i < run->hero.hex_count; i++) {
        const struct hexed_hex hex = run->hero.hexes[i];
        save_part(out, PART_HEX, i, &(struct part_record){name_of(run, hex.kind), .hex = hex});
    }
    for (int32_t i = 0; i < run->enemy_count; i++) {
        const struct hexed_enemy enemy = run->enemies[i];
        save_part(out, PART_ENEMY, i,
                  &(struct part_record){name_of(run, enemy.kind), .mark = name_of(run, enemy.mark),
                                        .enemy = enemy});
    }
    for (int32_t i = 0; i < run->object_count; i++) {
        const struct hexed_object object = run->objects[i];
        buffer_clear(&wares);
        save_part(out, PART_OBJECT, i,
                  &(struct part_record){name_of(run, object.kind),
                                        names_of(run, object.wares, HEXED_WARE_LIMIT, &wares),
                                        .object = object});
    }
    hexed_counts_save(run, out);
    save_memories(run, out);
    save_lairs(run, out);
    for (int32_t i = 0; i < run->timer_count; i++) {
        const struct hexed_timer timer = run->timers[i];
        save_part(out, PART_TIMER, i,
                  &(struct part_record){.at = {timer.x, timer.y}, .left = timer.left});
    }
    buffer_free(&wares);
}
