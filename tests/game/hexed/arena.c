#include "game/hexed/arena.h"

#include "game/hexed/fight/blow.h"
#include "game/hexed/play/arrival.h"
#include "game/hexed/world/body.h"
#include "game/hexed/world/enemy.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/vision.h"
#include "support/play.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { FLOORS = 5, PATIENCE = 80 };

static const char pinned[] =
    "[hexed]\nfloors = 5\ncamp = no\nhexes = no\nhealth = 50\ngold = 100\nrest = 2\nsight = 7\n"
    "step_cost = 2\nwait_cost = 1\nshove_cost = 2\nhandle_cost = 1\nimpact = 2\nfall = 3\n"
    "candle = 400\ncandle_per_gold = 5\ngrowth = 0\nlegacy_gold = 8\nguard_distance = 5\n"
    "weapon = blade\npack = none\n"
    "[item blade]\nweapon = yes\ncost = 3\nshape = bolt\neffects = damage 4\n"
    "[enemy post]\nhealth = 99\ngait = still\n"
    "[enemy straw]\nhealth = 1\ngait = still\nbounty = 10\n"
    "[enemy walker]\nhealth = 99\nstep = 3\n"
    "[enemy dog]\nhealth = 99\nstep = 1\nactions = nibble\n"
    "[action nibble]\ncost = 4\nshape = bolt\ntracking = yes\neffects = damage 2\n"
    "[enemy brute]\nhealth = 99\ngait = still\nactions = slam\n"
    "[action slam]\ncost = 6\nshape = ring\neffects = damage 3\n"
    "[enemy bowman]\nhealth = 99\ngait = still\nactions = loose\n"
    "[action loose]\ncost = 4\nshape = bolt\nrange = 6\neffects = damage 2\n";

/* The shipped content, under these two files. */
static struct level *arena_parse(const struct game_source own[2], struct game_error *error)
{
    struct play_content content;
    play_read_content(&hexed_rules, &content);
    memcpy(&content.sources[content.count], own, 2 * sizeof *own);
    struct level *level =
        level_parse(&hexed_rules, "arena", content.sources, content.count + 2, error);
    play_free_content(&content);
    return level;
}

static struct level *parse(const struct scene *scene)
{
    struct buffer text = {0};
    struct game_error error;
    buffer_add(&text, pinned);
    for (int floor = 1; floor <= FLOORS; floor++) {
        buffer_format(
            &text, "[floor %d]\npuzzle = yes\nawake = %d\nlegend = 9 post%s%s\n[map %d]\n", floor,
            !scene->asleep, scene->legend ? ", " : "", scene->legend ? scene->legend : "", floor);
        for (const char *c = scene->map; *c != '\0'; c++) {
            buffer_add_char(&text, *c == ' ' ? '\n' : *c);
        }
        buffer_add_char(&text, '\n');
    }
    const char *more = scene->text != NULL ? scene->text : "[hexed]";
    const struct game_source sources[] = {{"arena.ini", text.bytes, text.length},
                                          {"scene.ini", more, strlen(more)}};
    struct level *level = arena_parse(sources, &error);
    if (level == NULL) {
        fail_msg("%s:%d:%d: %s", error.file, error.line, error.column, error.cause);
    }
    buffer_free(&text);
    return level;
}

static void give(struct hexed_state *state, struct ini_span id)
{
    struct hexed_hero *hero = &state->hero;
    struct game_error error;
    int32_t found = 0;
    if (!hexed_content_refer(state->level, id, UINT32_MAX, &found, &error)) {
        fail_msg("%s", error.cause);
    }
    const int16_t place = (int16_t)found;
    const struct hexed_entry *entry = hexed_entry_of(state, place);
    if (entry->kind == HEXED_KIND_HEX) {
        hero->hexes[hero->hex_count++] = (struct hexed_hex){.kind = place};
    } else if (entry->kind == HEXED_KIND_RELIC) {
        hero->relics[hero->relic_count++] = place;
    } else if (entry->kind == HEXED_KIND_HERO) {
        hexed_hero_become(state, place);
    } else if (entry->kind == HEXED_KIND_FEATURE) {
        state->features[entry->feature_role] = place;
    } else if (entry->kind == HEXED_KIND_MARK) {
        hexed_enemy_promote(state, &state->enemies[0], place);
    } else if (entry->kind == HEXED_KIND_TIER) {
        hero->tier = place;
    } else if (entry->kind == HEXED_KIND_ABILITY) {
        *(entry->passive ? &hero->passive : &hero->active) = place;
    } else if (entry->weapon) {
        hero->weapon = place;
    } else {
        hero->pack[hero->pack_count++] = place;
    }
}

struct arena arena_open(const struct scene *scene)
{
    struct level *level = parse(scene);
    struct arena arena = {session_create(level, &(struct session_start){.seed = 1})};
    level_release(level);
    arena.state = (struct hexed_state *)session_state(arena.session);
    struct turn turn = hexed_turn(arena.state, NULL);
    struct ini_span rest = ini_span_of(scene->carry != NULL ? scene->carry : "");
    for (struct ini_span id; ini_next_word(&rest, &id);) {
        give(arena.state, id);
    }
    hexed_hero_refresh(&turn);
    hexed_arrival_prepare(&turn);
    hexed_look(&turn);
    hexed_settle_sight(&turn);
    arena.state->hero.health = hexed_clamp(40, 1, hexed_max_health(arena.state));
    arena.state->candle = arena.state->max_candle * 3 / 4;
    buffer_add(&arena.log, "\n");
    return arena;
}

static void play_one(struct arena *arena, const char *line)
{
    const struct game_refusal *refusal = session_apply_line(arena->session, line);
    if (refusal != NULL) {
        buffer_format(&arena->log, "refused %s\n", refusal->code);
    }
    const struct game_events *events = session_events(arena->session);
    for (size_t i = 0; i < events->count; i++) {
        const struct game_event *event = &events->items[i];
        buffer_add(&arena->log, hexed_rules.events[event->type].name);
        buffer_format(&arena->log, event->kind != NULL ? " %s" : "%s",
                      event->kind != NULL ? event->kind : "");
        buffer_format(&arena->log, event->detail != NULL ? " %s" : "%s",
                      event->detail != NULL ? event->detail : "");
        buffer_format(&arena->log, event->amount != 0 ? " %d \n" : " %.0d\n", (int)event->amount);
    }
}

/* The next line from `from` that starts so. */
static const char *find_line(const char *from, struct ini_span start)
{
    for (from = strchr(from, '\n'); from != NULL; from = strchr(from + 1, '\n')) {
        if (strncmp(from + 1, start.text, start.length) == 0 &&
            strchr(" \n", from[1 + start.length]) != NULL) {
            return from + 1;
        }
    }
    return NULL;
}

void arena_play(struct arena *arena, const char *script)
{
    struct ini_span rest = ini_span_of(script);
    for (struct ini_span item; ini_next_item(&rest, &item);) {
        char line[COMMAND_TEXT_SIZE] = "";
        memcpy(line, item.text, item.length);
        const size_t mark = arena->log.length - 1;
        if (strncmp(line, "until ", 6) != 0) {
            play_one(arena, line);
            continue;
        }
        for (int i = 0; find_line(arena->log.bytes + mark, ini_span_of(line + 6)) == NULL; i++) {
            if (i == PATIENCE) {
                fail_msg("'%s' never came in:%.1500s", line, arena->log.bytes);
            }
            play_one(arena, "wait");
        }
    }
}

void arena_expect(const struct arena *arena, const char *expected)
{
    const char *from = arena->log.bytes;
    for (const char *rest = expected; *rest != '\0'; rest += strspn(rest, "; ")) {
        const bool absent = *rest == '!';
        const struct ini_span start = {rest + absent, strcspn(rest, ";") - absent};
        const char *found = find_line(absent ? arena->log.bytes : from, start);
        if ((found == NULL) != absent) {
            print_error("%s", arena->log.bytes);
            fail_msg("'%.*s' of '%s'", INI_SPAN(start), expected);
        }
        from = absent ? from : found;
        rest = start.text + start.length;
    }
}

int32_t arena_sum(const struct arena *arena, const char *start)
{
    int32_t sum = 0;
    for (const char *line = arena->log.bytes;
         (line = find_line(line, ini_span_of(start))) != NULL;) {
        const size_t words = strcspn(line, "-0123456789\n");
        sum += line[words] == '\n' ? 1 : (int32_t)strtol(line + words, NULL, 10);
    }
    return sum;
}

void arena_close(struct arena *arena)
{
    session_destroy(arena->session);
    buffer_free(&arena->log);
}

void arena_run(const struct scene *scenes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct arena arena = arena_open(&scenes[i]);
        arena_play(&arena, scenes[i].script);
        arena_expect(&arena, scenes[i].expected);
        arena_close(&arena);
    }
}

struct hexed_enemy_view arena_enemy(const struct arena *arena, int32_t index)
{
    struct hexed_enemy_view enemy;
    int32_t cursor = 0;
    for (int32_t i = 0; i <= index; i++) {
        assert_true(hexed_next_enemy(arena->state, &cursor, &enemy));
    }
    return enemy;
}
