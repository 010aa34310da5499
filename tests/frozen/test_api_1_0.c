/*
 * Every function, constant and member of libgame 1.0's public headers, as a program written against
 * them relies on it. It is linked with the installed archive alone. Never edit an entry.
 */
#include "frozen/api.h"
#include "game/bot.h"
#include "game/buffer.h"
#include "game/cards.h"
#include "game/command.h"
#include "game/error.h"
#include "game/event.h"
#include "game/field.h"
#include "game/grid.h"
#include "game/hexed.h"
#include "game/hexed_floor.h"
#include "game/ini.h"
#include "game/json.h"
#include "game/level.h"
#include "game/memory.h"
#include "game/path.h"
#include "game/profile.h"
#include "game/random.h"
#include "game/replay.h"
#include "game/rules.h"
#include "game/session.h"
#include "game/stored.h"
#include "game/units.h"
#include "game/utf8.h"
#include "support/test.h"

CONSTANT(GAME_ERROR_FILE_SIZE, 1024);
CONSTANT(GAME_ERROR_CAUSE_SIZE, 768);
CONSTANT(GAME_ERROR_ARGUMENTS, 6);
CONSTANT(GAME_ERROR_ARGUMENT_SIZE, 200);
CONSTANT(GAME_FAULT_INVALID, 0);
CONSTANT(GAME_FAULT_MISSING, 1);
CONSTANT(GAME_FAULT_DAMAGED, 2);
CONSTANT(GAME_FAULT_TOO_NEW, 3);
CONSTANT(GAME_FAULT_SYSTEM, 4);
CONSTANT(COMMAND_ARGUMENT_LIMIT, 5);
CONSTANT(COMMAND_TEXT_SIZE, 96);
CONSTANT(DIRECTION_UP, 0);
CONSTANT(DIRECTION_DOWN, 1);
CONSTANT(DIRECTION_LEFT, 2);
CONSTANT(DIRECTION_RIGHT, 3);
CONSTANT(DIRECTION_COUNT, 4);
CONSTANT(INI_FILE_LIMIT, 16777216);
CONSTANT(INI_LINE_LIMIT, 65536);
CONSTANT(INI_SECTION_LIMIT, 8192);
CONSTANT(INI_HEADER_LIMIT, 512);
CONSTANT(FIELD_LIMIT, 128);
CONSTANT(FIELD_NUMBER, 0);
CONSTANT(FIELD_BITS, 1);
CONSTANT(FIELD_BOOL, 2);
CONSTANT(FIELD_CHANCE, 3);
CONSTANT(FIELD_CHOICE, 4);
CONSTANT(FIELD_FLAGS, 5);
CONSTANT(FIELD_TEXT, 6);
CONSTANT(FIELD_POINT, 7);
CONSTANT(FIELD_SPAN, 8);
CONSTANT(PROFILE_NAME_SIZE, 96);
CONSTANT(PROFILE_ENTRY_LIMIT, 4096);
CONSTANT(CHANCE_CERTAIN, 1000000);
CONSTANT(CHANCE_PERCENT, 10000);
CONSTANT(GAME_SETTLED, 1000);
CONSTANT(LEVEL_ID_SIZE, 256);
CONSTANT(SESSION_MOVE_LIMIT, 200000);
CONSTANT(CARDS_SIDE_LIMIT, 7);
CONSTANT(CARDS_PLAYER_ID, 0);
CONSTANT(CARDS_MOVE, 0);
CONSTANT(CARDS_HINT, 1);
CONSTANT(CARDS_TAKEN, 0);
CONSTANT(CARDS_MOVED, 1);
CONSTANT(CARDS_DEALT, 2);
CONSTANT(CARDS_HEALED, 3);
CONSTANT(CARDS_HURT, 4);
CONSTANT(CARDS_HARDER, 5);
CONSTANT(CARDS_CUT, 6);
CONSTANT(CARDS_BLOCKED, 7);
CONSTANT(CARDS_ARMED, 8);
CONSTANT(CARDS_SHIELDED, 9);
CONSTANT(CARDS_POISONED, 10);
CONSTANT(CARDS_CURED, 11);
CONSTANT(CARDS_PAID, 12);
CONSTANT(CARDS_OPENED, 13);
CONSTANT(CARDS_EXPLODED, 14);
CONSTANT(CARDS_TURNED, 15);
CONSTANT(CARDS_HINTED, 16);
CONSTANT(CARDS_NOTHING, 0);
CONSTANT(CARDS_HEAL, 1);
CONSTANT(CARDS_HARM, 2);
CONSTANT(CARDS_BLADE, 3);
CONSTANT(CARDS_SHIELD, 4);
CONSTANT(CARDS_POISON, 5);
CONSTANT(CARDS_COINS, 6);
CONSTANT(CARDS_CHEST, 7);
CONSTANT(CARDS_BOMB, 8);
CONSTANT(CARDS_EXIT, 9);
CONSTANT(CARDS_WALL, 10);
CONSTANT(CARDS_PLAYER, 11);
CONSTANT(CARDS_GOAL_NONE, 0);
CONSTANT(CARDS_GOAL_EXIT, 1);
CONSTANT(CARDS_GOAL_HEALTH, 2);
CONSTANT(CARDS_GOAL_CLEAR, 3);
CONSTANT(CARDS_GOAL_COINS, 4);
CONSTANT(CARDS_PLAYING, 0);
CONSTANT(CARDS_WON, 1);
CONSTANT(CARDS_DEAD, 2);
CONSTANT(CARDS_STUCK, 3);
CONSTANT(CARDS_OUT_OF_MOVES, 4);
CONSTANT(HEXED_HERO, 0);
CONSTANT(HEXED_NOBODY, -1);
CONSTANT(HEXED_PACK_LIMIT, 8);
CONSTANT(HEXED_HEX_LIMIT, 3);
CONSTANT(HEXED_OPTION_LIMIT, 12);
CONSTANT(HEXED_UNLOCK_LIMIT, 24);
CONSTANT(HEXED_PRICE_PARTS, 16);
CONSTANT(HEXED_ENEMY_ACTIONS, 4);
CONSTANT(HEXED_MARK_LIMIT, 48);
CONSTANT(HEXED_CANDLE_LOW, 60);
CONSTANT(HEXED_CANDLE_GUTTERING, 20);
CONSTANT(HEXED_MOVE, 0);
CONSTANT(HEXED_WAIT, 1);
CONSTANT(HEXED_INVENTORY, 2);
CONSTANT(HEXED_INTERACT, 3);
CONSTANT(HEXED_CHOOSE, 4);
CONSTANT(HEXED_STRIKE, 5);
CONSTANT(HEXED_SHOVE, 6);
CONSTANT(HEXED_USE, 7);
CONSTANT(HEXED_DROP, 8);
CONSTANT(HEXED_ABILITY, 9);
CONSTANT(HEXED_TRAVEL, 10);
CONSTANT(HEXED_EXPLORE, 11);
CONSTANT(HEXED_DESCEND, 12);
COUNT(HEXED_VERB_COUNT, 13);
CONSTANT(HEXED_EVENT_ACTED, 0);
CONSTANT(HEXED_EVENT_SPENT, 1);
CONSTANT(HEXED_EVENT_MOVED, 2);
CONSTANT(HEXED_EVENT_THROWN, 3);
CONSTANT(HEXED_EVENT_ATTACKED, 4);
CONSTANT(HEXED_EVENT_HURT, 5);
CONSTANT(HEXED_EVENT_BLOCKED, 6);
CONSTANT(HEXED_EVENT_HEALED, 7);
CONSTANT(HEXED_EVENT_DIED, 8);
CONSTANT(HEXED_EVENT_ANNOUNCED, 9);
CONSTANT(HEXED_EVENT_REELED, 10);
CONSTANT(HEXED_EVENT_WOKE, 11);
CONSTANT(HEXED_EVENT_SIGHTED, 12);
CONSTANT(HEXED_EVENT_SPAWNED, 13);
CONSTANT(HEXED_EVENT_AFFECTED, 14);
CONSTANT(HEXED_EVENT_TERRAIN, 15);
CONSTANT(HEXED_EVENT_GOLD, 16);
CONSTANT(HEXED_EVENT_CANDLE, 17);
CONSTANT(HEXED_EVENT_TOOK, 18);
CONSTANT(HEXED_EVENT_DROPPED, 19);
CONSTANT(HEXED_EVENT_WIELDED, 20);
CONSTANT(HEXED_EVENT_USED, 21);
CONSTANT(HEXED_EVENT_SAID, 22);
CONSTANT(HEXED_EVENT_OFFERED, 23);
CONSTANT(HEXED_EVENT_CHOSE, 24);
CONSTANT(HEXED_EVENT_SHED, 25);
CONSTANT(HEXED_EVENT_FEAT, 26);
CONSTANT(HEXED_EVENT_UNLOCKED, 27);
CONSTANT(HEXED_EVENT_DESCENDED, 28);
CONSTANT(HEXED_EVENT_WON, 29);
COUNT(HEXED_EVENT_COUNT, 30);
CONSTANT(HEXED_KIND_TERRAIN, 0);
CONSTANT(HEXED_KIND_ACTION, 1);
CONSTANT(HEXED_KIND_ENEMY, 2);
CONSTANT(HEXED_KIND_ITEM, 3);
CONSTANT(HEXED_KIND_OBJECT, 4);
CONSTANT(HEXED_KIND_HEX, 5);
CONSTANT(HEXED_KIND_ABILITY, 6);
CONSTANT(HEXED_KIND_TIER, 7);
COUNT(HEXED_KIND_COUNT, 8);
CONSTANT(HEXED_INK_GREY, 0);
CONSTANT(HEXED_INK_RED, 1);
CONSTANT(HEXED_INK_ORANGE, 2);
CONSTANT(HEXED_INK_YELLOW, 3);
CONSTANT(HEXED_INK_GREEN, 4);
CONSTANT(HEXED_INK_TEAL, 5);
CONSTANT(HEXED_INK_BLUE, 6);
CONSTANT(HEXED_INK_PURPLE, 7);
CONSTANT(HEXED_INK_PINK, 8);
CONSTANT(HEXED_INK_BROWN, 9);
CONSTANT(HEXED_INK_WHITE, 10);
CONSTANT(HEXED_CHOICE_NONE, 0);
CONSTANT(HEXED_CHOICE_HEX, 1);
CONSTANT(HEXED_CHOICE_SHED, 2);
CONSTANT(HEXED_CHOICE_SHOP, 3);
CONSTANT(HEXED_CHOICE_OFFER, 4);
CONSTANT(HEXED_CHOICE_PASSIVE, 5);
CONSTANT(HEXED_CHOICE_ACTIVE, 6);
CONSTANT(HEXED_CHOICE_TIER, 7);
CONSTANT(HEXED_STAGE_ENDS, 0);
CONSTANT(HEXED_STAGE_PATH, 1);
CONSTANT(HEXED_STAGE_FULL, 2);
COUNT(HEXED_STAGE_COUNT, 3);
CONSTANT(PATH_NONE, -1);
CONSTANT(PATH_UNLIMITED, 2147483647);
CONSTANT(PATH_SIDE_LIMIT, 16384);
CONSTANT(PATH_BREADTH_FIRST, 0);
CONSTANT(PATH_A_STAR, 1);
CONSTANT(STORED_NAME_SIZE, 32);
CONSTANT(UNITS_SIDE_LIMIT, 2048);
CONSTANT(UNITS_UNIT_LIMIT, 2000);
CONSTANT(UNITS_TICK_LIMIT, 100000);
CONSTANT(UNITS_STOP_LIMIT, 10);
CONSTANT(UNITS_CUBE, 1);
CONSTANT(UNITS_MARK, 2);
CONSTANT(UNITS_FIXED, 4);
CONSTANT(UNITS_VERB_CUBE, 0);
CONSTANT(UNITS_VERB_MARK, 1);
CONSTANT(UNITS_VERB_GATHER, 2);
CONSTANT(UNITS_VERB_TICK, 3);
CONSTANT(UNITS_VERB_PAINT, 4);
CONSTANT(UNITS_VERB_ADD, 5);
CONSTANT(UNITS_VERB_REMOVE, 6);
CONSTANT(UNITS_VERB_UNDO, 7);
CONSTANT(UNITS_VERB_CLEAR, 8);
CONSTANT(UNITS_VERB_SUBMIT, 9);
CONSTANT(UNITS_EVENT_MOVED, 0);
CONSTANT(UNITS_EVENT_HOPPED, 1);
CONSTANT(UNITS_EVENT_ARRIVED, 2);
CONSTANT(UNITS_EVENT_CUBE_PLACED, 3);
CONSTANT(UNITS_EVENT_CUBE_REMOVED, 4);
CONSTANT(UNITS_EVENT_MARKED, 5);
CONSTANT(UNITS_EVENT_UNMARKED, 6);
CONSTANT(UNITS_EVENT_UNIT_ADDED, 7);
CONSTANT(UNITS_EVENT_UNIT_REMOVED, 8);
CONSTANT(UNITS_EVENT_GATHERING, 9);
CONSTANT(UNITS_EVENT_WANDERING, 10);
CONSTANT(UNITS_EVENT_CLEARED, 11);
CONSTANT(UNITS_EVENT_UNDONE, 12);
CONSTANT(UNITS_EVENT_REROUTED, 13);
CONSTANT(UNITS_EVENT_SOLVED, 14);
CONSTANT(UNITS_EVENT_SUBMITTED, 15);
CONSTANT(UNITS_TERRAIN_EMPTY, 0);
CONSTANT(UNITS_TERRAIN_MAZE, 1);
CONSTANT(UNITS_TERRAIN_CAVE, 2);
CONSTANT(UTF8_REPLACEMENT, 65533);

FIRST(game_position, file, const char *);
NEXT(game_position, file, line, int32_t);
NEXT(game_position, line, column, int32_t);

FIRST(game_error, fault, enum game_fault);
NEXT(game_error, fault, file, char[1024]);
NEXT(game_error, file, line, int32_t);
NEXT(game_error, line, column, int32_t);
NEXT(game_error, column, cause, char[768]);
NEXT(game_error, cause, format, const char *);
NEXT(game_error, format, arguments, char[6][200]);

FIRST(buffer, bytes, char *);
NEXT(buffer, bytes, length, size_t);
NEXT(buffer, length, capacity, size_t);

FIRST(game_verb, name, const char *);
NEXT(game_verb, name, arguments, const char *);
NEXT(game_verb, arguments, help, const char *);
NEXT(game_verb, help, alias, const char *);
NEXT(game_verb, alias, lasting, bool);

FIRST(game_command, verb, int32_t);
NEXT(game_command, verb, count, int32_t);
NEXT(game_command, count, arguments, int32_t[5]);

FIRST(game_commands, items, struct game_command *);
NEXT(game_commands, items, count, size_t);
NEXT(game_commands, count, capacity, size_t);

FIRST(game_refusal, code, const char *);
NEXT(game_refusal, code, message, const char *);

FIRST(point, x, int32_t);
NEXT(point, x, y, int32_t);

FIRST(grid, width, int32_t);
NEXT(grid, width, height, int32_t);
NEXT(grid, height, cells, uint8_t *);

FIRST(json, out, struct buffer *);
NEXT(json, out, needs_comma, bool);

FIRST(game_event, type, int32_t);
NEXT(game_event, type, id, int32_t);
NEXT(game_event, id, other, int32_t);
NEXT(game_event, other, from, struct point);
NEXT(game_event, from, to, struct point);
NEXT(game_event, to, amount, int64_t);
NEXT(game_event, amount, total, int64_t);
NEXT(game_event, total, kind, const char *);
NEXT(game_event, kind, detail, const char *);
NEXT(game_event, detail, source, const char *);
NEXT(game_event, source, secret, bool);

FIRST(game_event_type, name, const char *);
NEXT(game_event_type, name, id, const char *);
NEXT(game_event_type, id, other, const char *);
NEXT(game_event_type, other, from, const char *);
NEXT(game_event_type, from, to, const char *);
NEXT(game_event_type, to, amount, const char *);
NEXT(game_event_type, amount, total, const char *);
NEXT(game_event_type, total, kind, const char *);
NEXT(game_event_type, kind, detail, const char *);
NEXT(game_event_type, detail, source, const char *);

FIRST(game_events, items, struct game_event *);
NEXT(game_events, items, count, size_t);
NEXT(game_events, count, capacity, size_t);

FIRST(ini_span, text, const char *);
NEXT(ini_span, text, length, size_t);
NEXT(ini_span, length, at, struct game_position);

FIRST(ini_section, kind, const char *);
NEXT(ini_section, kind, name, const char *);
NEXT(ini_section, name, at, struct game_position);
NEXT(ini_section, at, lines, const struct ini_span *);
NEXT(ini_section, lines, line_count, size_t);

FIRST(ini, file, const char *);
NEXT(ini, file, sections, const struct ini_section *);
NEXT(ini, sections, section_count, size_t);

FIRST(ini_pair, key, struct ini_span);
NEXT(ini_pair, key, value, struct ini_span);

FIRST(field, key, const char *);
NEXT(field, key, type, enum field_type);
NEXT(field, type, offset, size_t);
NEXT(field, offset, size, size_t);
NEXT(field, size, low, int64_t);
NEXT(field, low, high, int64_t);
NEXT(field, high, choices, const char *const *);
NEXT(field, choices, required, bool);

FIRST(profile_entry, name, char[96]);
NEXT(profile_entry, name, value, int32_t);

FIRST(profile, entries, struct profile_entry *);
NEXT(profile, entries, count, size_t);
NEXT(profile, count, capacity, size_t);

FIRST(random, state, uint64_t);

FIRST(game_source, file, const char *);
NEXT(game_source, file, bytes, const void *);
NEXT(game_source, bytes, size, size_t);

FIRST(game_section, kind, const char *);
NEXT(game_section, kind, fields, const struct field *);
NEXT(game_section, fields, named, bool);

FIRST(game_level_info, name, const char *);
NEXT(game_level_info, name, description, const char *);
NEXT(game_level_info, description, group, const char *);
NEXT(game_level_info, group, order, int32_t);
NEXT(game_level_info, order, endless, bool);
NEXT(game_level_info, endless, rewinds, bool);
NEXT(game_level_info, rewinds, lower_is_better, bool);
NEXT(game_level_info, lower_is_better, has_goal, bool);

FIRST(game_status, over, bool);
NEXT(game_status, over, won, bool);
NEXT(game_status, won, assisted, bool);
NEXT(game_status, assisted, score, int64_t);
NEXT(game_status, score, reached, int64_t);
NEXT(game_status, reached, cause, const char *);

FIRST(game_bot, name, const char *);
NEXT(game_bot, name, memory_size, size_t);
NEXT(game_bot, memory_size, choose,
     bool (*)(const void *, void *, struct random *, struct game_command *));

FIRST(game_import, map, struct game_source);
NEXT(game_import, map, scenario, struct game_source);
NEXT(game_import, scenario, count, int32_t);

FIRST(game_rules, name, const char *);
NEXT(game_rules, name, default_level, const char *);
NEXT(game_rules, default_level, daily_level, const char *);
NEXT(game_rules, daily_level, sections, const struct game_section *);
NEXT(game_rules, sections, verbs, const struct game_verb *);
NEXT(game_rules, verbs, events, const struct game_event_type *);
NEXT(game_rules, events, bots, const struct game_bot *);
NEXT(game_rules, bots, bot_move_limit, int32_t);
NEXT(game_rules, bot_move_limit, parse_level,
     void *(*)(const struct ini *, struct game_level_info *, struct game_error *));
NEXT(game_rules, parse_level, free_level, void (*)(void *));
NEXT(game_rules, free_level, create, void *(*)(const void *, uint32_t, const struct profile *));
NEXT(game_rules, create, copy, void *(*)(const void *));
NEXT(game_rules, copy, destroy, void (*)(void *));
NEXT(game_rules, destroy, apply,
     const struct game_refusal *(*)(void *, const struct game_command *, struct game_events *));
NEXT(game_rules, apply, list_legal, void (*)(const void *, struct game_commands *));
NEXT(game_rules, list_legal, status, struct game_status (*)(const void *));
NEXT(game_rules, status, describe, void (*)(const void *, struct json *));
NEXT(game_rules, describe, digest, uint64_t (*)(const void *));
NEXT(game_rules, digest, save, void (*)(const void *, struct buffer *));
NEXT(game_rules, save, load, void *(*)(const void *, const struct ini *, struct game_error *));
NEXT(game_rules, load, bequeath, void (*)(const void *, struct profile *));
NEXT(game_rules, bequeath, par, int64_t (*)(const void *, uint32_t));
NEXT(game_rules, par, prove_level, bool (*)(const void *, const struct ini *, struct game_error *));
NEXT(game_rules, prove_level, import,
     bool (*)(const struct game_import *, struct buffer *, struct game_error *));
NEXT(game_rules, import, settle, int32_t (*)(void *));

FIRST(bot_result, status, struct game_status);
NEXT(bot_result, status, moves, int32_t);

FIRST(session_start, seed, uint32_t);
NEXT(session_start, seed, daily, int32_t);
NEXT(session_start, daily, run, uint64_t);
NEXT(session_start, run, profile, const struct profile *);

FIRST(cards_kind, id, const char *);
NEXT(cards_kind, id, name, const char *);
NEXT(cards_kind, name, description, const char *);
NEXT(cards_kind, description, face, const char *);
NEXT(cards_kind, face, colour, const char *);
NEXT(cards_kind, colour, effect, enum cards_effect);
NEXT(cards_kind, effect, growth, int32_t);

FIRST(cards_card, kind, const struct cards_kind *);
NEXT(cards_card, kind, id, int32_t);
NEXT(cards_card, id, value, int64_t);
NEXT(cards_card, value, fuse, int32_t);

FIRST(cards_view, width, int32_t);
NEXT(cards_view, width, height, int32_t);
NEXT(cards_view, height, player, struct point);
NEXT(cards_view, player, outcome, enum cards_outcome);
NEXT(cards_view, outcome, moves, int64_t);
NEXT(cards_view, moves, score, int64_t);
NEXT(cards_view, score, health, int64_t);
NEXT(cards_view, health, max_health, int64_t);
NEXT(cards_view, max_health, blade, int64_t);
NEXT(cards_view, blade, shields, int64_t);
NEXT(cards_view, shields, poison, int64_t);
NEXT(cards_view, poison, coins, int64_t);
NEXT(cards_view, coins, difficulty, int64_t);
NEXT(cards_view, difficulty, points_per_level, int32_t);
NEXT(cards_view, points_per_level, points_to_go, int32_t);
NEXT(cards_view, points_to_go, red_chance, int32_t);
NEXT(cards_view, red_chance, lowest_value, int32_t);
NEXT(cards_view, lowest_value, highest_value, int32_t);
NEXT(cards_view, highest_value, goal, enum cards_goal);
NEXT(cards_view, goal, goal_health, int32_t);
NEXT(cards_view, goal_health, move_limit, int32_t);
NEXT(cards_view, move_limit, deck_left, int32_t);
NEXT(cards_view, deck_left, has_hero, bool);
NEXT(cards_view, has_hero, has_extras, bool);
NEXT(cards_view, has_extras, assisted, bool);
NEXT(cards_view, assisted, hint, enum direction);

FIRST(cards_review, health, int64_t *);
NEXT(cards_review, health, count, size_t);
NEXT(cards_review, count, turning_point, size_t);
NEXT(cards_review, turning_point, played, enum direction);
NEXT(cards_review, played, better, enum direction);

FIRST(hexed_entry, kind, enum hexed_kind);
NEXT(hexed_entry, kind, id, const char *);
NEXT(hexed_entry, id, name, const char *);
NEXT(hexed_entry, name, description, const char *);
NEXT(hexed_entry, description, hint, const char *);
NEXT(hexed_entry, hint, intent, const char *);
NEXT(hexed_entry, intent, curse, const char *);
NEXT(hexed_entry, curse, gift, const char *);
NEXT(hexed_entry, gift, feat, const char *);
NEXT(hexed_entry, feat, symbol, const char *);
NEXT(hexed_entry, symbol, glyph, char);
NEXT(hexed_entry, glyph, ink, enum hexed_ink);
NEXT(hexed_entry, ink, cost, int32_t);
NEXT(hexed_entry, cost, damage, int32_t);
NEXT(hexed_entry, damage, healing, int32_t);
NEXT(hexed_entry, healing, shield, int32_t);
NEXT(hexed_entry, shield, vigour, int32_t);
NEXT(hexed_entry, vigour, candle, int32_t);
NEXT(hexed_entry, candle, health, int32_t);
NEXT(hexed_entry, health, solid, bool);
NEXT(hexed_entry, solid, walkable, bool);
NEXT(hexed_entry, walkable, directed, bool);
NEXT(hexed_entry, directed, tracking, bool);
NEXT(hexed_entry, tracking, weapon, bool);
NEXT(hexed_entry, weapon, passive, bool);
NEXT(hexed_entry, passive, actions, const struct hexed_entry *[4]);

FIRST(hexed_hex_view, entry, const struct hexed_entry *);
NEXT(hexed_hex_view, entry, progress, int32_t);
NEXT(hexed_hex_view, progress, goal, int32_t);
NEXT(hexed_hex_view, goal, broken, bool);

FIRST(hexed_view, width, int32_t);
NEXT(hexed_view, width, height, int32_t);
NEXT(hexed_view, height, floor, int32_t);
NEXT(hexed_view, floor, last_floor, int32_t);
NEXT(hexed_view, last_floor, region, int32_t);
NEXT(hexed_view, region, region_name, const char *);
NEXT(hexed_view, region_name, region_ink, enum hexed_ink);
NEXT(hexed_view, region_ink, hero, struct point);
NEXT(hexed_view, hero, health, int32_t);
NEXT(hexed_view, health, max_health, int32_t);
NEXT(hexed_view, max_health, shield, int32_t);
NEXT(hexed_view, shield, gold, int32_t);
NEXT(hexed_view, gold, clock, int32_t);
NEXT(hexed_view, clock, candle, int32_t);
NEXT(hexed_view, candle, max_candle, int32_t);
NEXT(hexed_view, max_candle, entry, struct point);
NEXT(hexed_view, entry, exit, struct point);
NEXT(hexed_view, exit, exit_seen, bool);
NEXT(hexed_view, exit_seen, exit_open, bool);
NEXT(hexed_view, exit_open, weapon, const struct hexed_entry *);
NEXT(hexed_view, weapon, pack, const struct hexed_entry *[8]);
NEXT(hexed_view, pack, pack_count, int32_t);
NEXT(hexed_view, pack_count, hexes, struct hexed_hex_view[3]);
NEXT(hexed_view, hexes, hex_count, int32_t);
NEXT(hexed_view, hex_count, passive, const struct hexed_entry *);
NEXT(hexed_view, passive, active, const struct hexed_entry *);
NEXT(hexed_view, active, tier, const struct hexed_entry *);
NEXT(hexed_view, tier, cooldown, int32_t);

FIRST(hexed_cell_view, terrain, const struct hexed_entry *);
NEXT(hexed_cell_view, terrain, object, const struct hexed_entry *);
NEXT(hexed_cell_view, object, visible, bool);
NEXT(hexed_cell_view, visible, spent, bool);

FIRST(hexed_enemy_view, id, int32_t);
NEXT(hexed_enemy_view, id, entry, const struct hexed_entry *);
NEXT(hexed_enemy_view, entry, at, struct point);
NEXT(hexed_enemy_view, at, health, int32_t);
NEXT(hexed_enemy_view, health, max_health, int32_t);
NEXT(hexed_enemy_view, max_health, shield, int32_t);
NEXT(hexed_enemy_view, shield, bank, int32_t);
NEXT(hexed_enemy_view, bank, awake, bool);
NEXT(hexed_enemy_view, awake, immortal, bool);
NEXT(hexed_enemy_view, immortal, armoured, bool);
NEXT(hexed_enemy_view, armoured, parries, int32_t);
NEXT(hexed_enemy_view, parries, beat_left, bool);
NEXT(hexed_enemy_view, beat_left, action, const struct hexed_entry *);
NEXT(hexed_enemy_view, action, resting, bool);
NEXT(hexed_enemy_view, resting, left, int32_t);
NEXT(hexed_enemy_view, left, damage, int32_t);
NEXT(hexed_enemy_view, damage, harmful, bool);
NEXT(hexed_enemy_view, harmful, marks, struct point[48]);
NEXT(hexed_enemy_view, marks, mark_count, int32_t);

FIRST(hexed_option, entry, const struct hexed_entry *);
NEXT(hexed_option, entry, price, int32_t);
NEXT(hexed_option, price, enabled, bool);
NEXT(hexed_option, enabled, locked, bool);
NEXT(hexed_option, locked, carried, bool);

FIRST(hexed_choice_view, kind, enum hexed_choice);
NEXT(hexed_choice_view, kind, prompt, const char *);
NEXT(hexed_choice_view, prompt, speaker, const struct hexed_entry *);
NEXT(hexed_choice_view, speaker, speech, const char *);
NEXT(hexed_choice_view, speech, options, struct hexed_option[12]);
NEXT(hexed_choice_view, options, count, int32_t);

FIRST(hexed_price, total, int32_t);
_Static_assert(HAS_TYPE(&MEMBER_OF(hexed_price, parts)[0].cause, const struct hexed_entry *) &&
                   HAS_TYPE(&MEMBER_OF(hexed_price, parts)[0].amount, int32_t),
               "hexed_price.parts has changed");
NEXT(hexed_price, total, parts, __typeof__(MEMBER_OF(hexed_price, parts)[0])[16]);
NEXT(hexed_price, parts, count, int32_t);

FIRST(hexed_summary, kills, int32_t);
NEXT(hexed_summary, kills, beats, int32_t);
NEXT(hexed_summary, beats, feats, int32_t);
NEXT(hexed_summary, feats, damage_taken, int32_t);
NEXT(hexed_summary, damage_taken, legacy_gold, int32_t);
NEXT(hexed_summary, legacy_gold, killer, const struct hexed_entry *);
NEXT(hexed_summary, killer, blow, const struct hexed_entry *);
NEXT(hexed_summary, blow, ending, const char *);
NEXT(hexed_summary, ending, unlocked, const struct hexed_entry *[24]);
NEXT(hexed_summary, unlocked, unlocked_count, int32_t);

FIRST(path_map, grid, const struct grid *);
NEXT(path_map, grid, blocking, uint8_t);
NEXT(path_map, blocking, regions, const struct path_regions *);

FIRST(path, steps, uint8_t *);
NEXT(path, steps, length, size_t);
NEXT(path, length, capacity, size_t);

FIRST(stored_format, name, const char *);
NEXT(stored_format, name, version, int32_t);
NEXT(stored_format, version, sealed, bool);

FIRST(stored_header, format, char[32]);
NEXT(stored_header, format, version, int32_t);

FIRST(units_unit, id, int32_t);
NEXT(units_unit, id, cell, struct point);
NEXT(units_unit, cell, has_target, bool);
NEXT(units_unit, has_target, target, struct point);
NEXT(units_unit, target, assigned, bool);
NEXT(units_unit, assigned, distance, int32_t);
NEXT(units_unit, distance, steps, const uint8_t *);
NEXT(units_unit, steps, step_count, size_t);

FIRST(units_summary, tick, int64_t);
NEXT(units_summary, tick, gathering, bool);
NEXT(units_summary, gathering, can_undo, bool);
NEXT(units_summary, can_undo, units, int32_t);
NEXT(units_summary, units, cubes, int32_t);
NEXT(units_summary, cubes, marks, int32_t);
NEXT(units_summary, marks, assigned, int32_t);
NEXT(units_summary, assigned, arrived, int32_t);
NEXT(units_summary, arrived, last_arrival, int32_t);
NEXT(units_summary, last_arrival, total_steps, int64_t);

FIRST(units_puzzle, stops, struct point[10]);
NEXT(units_puzzle, stops, stop_count, int32_t);
NEXT(units_puzzle, stop_count, cubes_left, int32_t);
NEXT(units_puzzle, cubes_left, plain_length, int32_t);
NEXT(units_puzzle, plain_length, length, int32_t);
NEXT(units_puzzle, length, par, int32_t);
NEXT(units_puzzle, par, proved, bool);
NEXT(units_puzzle, proved, route, struct path);
NEXT(units_puzzle, route, hint, const char *);

FIRST(units_recipe, name, const char *);
NEXT(units_recipe, name, terrain, enum units_terrain);
NEXT(units_recipe, terrain, width, int32_t);
NEXT(units_recipe, width, height, int32_t);
NEXT(units_recipe, height, units, int32_t);
NEXT(units_recipe, units, marks, int32_t);

FIRST(units_query, start, struct point);
NEXT(units_query, start, goal, struct point);

FIRST(units_survey, field, struct grid);
NEXT(units_survey, field, queries, struct units_query *);
NEXT(units_survey, queries, query_count, size_t);

static const struct {
    const char *name;
    uintptr_t address;
} symbols[] = {
    SYMBOL(game_fail, bool(struct game_error *, struct game_position, const char *, ...)),
    SYMBOL(game_error_reword, void(const struct game_error *, const char *, char *)),
    SYMBOL(buffer_add, void(struct buffer *, const char *)),
    SYMBOL(buffer_add_bytes, void(struct buffer *, const void *, size_t)),
    SYMBOL(buffer_add_char, void(struct buffer *, char)),
    SYMBOL(buffer_format, void(struct buffer *, const char *, ...)),
    SYMBOL(buffer_text, const char *(const struct buffer *)),
    SYMBOL(buffer_clear, void(struct buffer *)),
    SYMBOL(buffer_free, void(struct buffer *)),
    SYMBOL(command_parse, const struct game_refusal *(const struct game_verb *, const char *,
                                                      struct game_command *)),
    SYMBOL(command_check,
           const struct game_refusal *(const struct game_verb *, const struct game_command *)),
    SYMBOL(command_spell, void(const struct game_verb *, const struct game_command *, char *)),
    SYMBOL(commands_add, void(struct game_commands *, struct game_command)),
    SYMBOL(commands_free, void(struct game_commands *)),
    SYMBOL(direction_names, const char *const[5]),
    SYMBOL(direction_opposite, enum direction(enum direction)),
    SYMBOL(point_step, struct point(struct point, enum direction)),
    SYMBOL(point_equal, bool(struct point, struct point)),
    SYMBOL(point_distance, int32_t(struct point, struct point)),
    SYMBOL(point_direction, enum direction(struct point, struct point)),
    SYMBOL(grid_create, struct grid(int32_t, int32_t)),
    SYMBOL(grid_copy, struct grid(const struct grid *)),
    SYMBOL(grid_free, void(struct grid *)),
    SYMBOL(grid_size, size_t(const struct grid *)),
    SYMBOL(grid_contains, bool(const struct grid *, struct point)),
    SYMBOL(grid_index, size_t(const struct grid *, struct point)),
    SYMBOL(grid_point, struct point(const struct grid *, size_t)),
    SYMBOL(grid_get, uint8_t(const struct grid *, struct point)),
    SYMBOL(grid_set, void(struct grid *, struct point, uint8_t)),
    SYMBOL(json_begin_object, void(struct json *, const char *)),
    SYMBOL(json_end_object, void(struct json *)),
    SYMBOL(json_begin_array, void(struct json *, const char *)),
    SYMBOL(json_end_array, void(struct json *)),
    SYMBOL(json_text, void(struct json *, const char *, const char *)),
    SYMBOL(json_number, void(struct json *, const char *, int64_t)),
    SYMBOL(json_bool, void(struct json *, const char *, bool)),
    SYMBOL(json_null, void(struct json *, const char *)),
    SYMBOL(json_point, void(struct json *, const char *, struct point)),
    SYMBOL(events_add, void(struct game_events *, struct game_event)),
    SYMBOL(events_describe, void(const struct game_events *, const struct game_event_type *,
                                 struct json *, const char *)),
    SYMBOL(events_free, void(struct game_events *)),
    SYMBOL(ini_decode,
           bool(const char *, const void *, size_t, struct buffer *, struct game_error *)),
    SYMBOL(ini_parse, struct ini *(const char *, const void *, size_t, struct game_error *)),
    SYMBOL(ini_free, void(struct ini *)),
    SYMBOL(ini_find, const struct ini_section *(const struct ini *, const char *, const char *)),
    SYMBOL(ini_require, const struct ini_section *(const struct ini *, const char *, const char *,
                                                   struct game_error *)),
    SYMBOL(ini_is_comment, bool(struct ini_span)),
    SYMBOL(ini_split_pair, bool(struct ini_span, struct ini_pair *, struct game_error *)),
    SYMBOL(ini_locate, struct game_position(const struct ini_section *, const char *)),
    SYMBOL(ini_next_word, bool(struct ini_span *, struct ini_span *)),
    SYMBOL(ini_next_item, bool(struct ini_span *, struct ini_span *)),
    SYMBOL(ini_next_glyph, bool(struct ini_span *, struct ini_span *)),
    SYMBOL(ini_span_of, struct ini_span(const char *)),
    SYMBOL(ini_span_is, bool(struct ini_span, const char *)),
    SYMBOL(ini_integer,
           bool(struct ini_span, const char *, int64_t, int64_t, int64_t *, struct game_error *)),
    SYMBOL(ini_chance, bool(struct ini_span, const char *, int32_t *, struct game_error *)),
    SYMBOL(ini_choice, bool(struct ini_span, const char *, const char *const *, int32_t *,
                            struct game_error *)),
    SYMBOL(ini_distance, int32_t(struct ini_span, const char *)),
    SYMBOL(ini_grid, bool(const struct ini_section *, const char *, int32_t, struct grid *,
                          struct game_error *)),
    SYMBOL(ini_write_section, void(struct buffer *, const char *, const char *)),
    SYMBOL(ini_write_text, void(struct buffer *, const char *, const char *)),
    SYMBOL(ini_write_grid, void(struct buffer *, const struct grid *, const char *)),
    SYMBOL(fields_read,
           bool(const struct ini_section *, const struct field *, void *, struct game_error *)),
    SYMBOL(fields_write, void(struct buffer *, const struct field *, const void *, const void *)),
    SYMBOL(profile_get, int32_t(const struct profile *, const char *)),
    SYMBOL(profile_set, void(struct profile *, const char *, int32_t)),
    SYMBOL(profile_copy, struct profile(const struct profile *)),
    SYMBOL(profile_free, void(struct profile *)),
    SYMBOL(profile_write, void(const struct profile *, struct buffer *)),
    SYMBOL(profile_read, bool(const struct ini_section *, struct profile *, struct game_error *)),
    SYMBOL(random_stream, struct random(uint64_t, uint64_t)),
    SYMBOL(random_next, uint64_t(struct random *)),
    SYMBOL(random_between, int32_t(struct random *, int32_t, int32_t)),
    SYMBOL(random_below, int32_t(struct random *, int32_t)),
    SYMBOL(random_chance, bool(struct random *, int32_t)),
    SYMBOL(random_mix, uint64_t(uint64_t, int64_t)),
    SYMBOL(level_parse, struct level *(const struct game_rules *, const char *,
                                       const struct game_source *, size_t, struct game_error *)),
    SYMBOL(level_retain, struct level *(struct level *)),
    SYMBOL(level_release, void(struct level *)),
    SYMBOL(level_rules, const struct game_rules *(const struct level *)),
    SYMBOL(level_id, const char *(const struct level *)),
    SYMBOL(level_info, const struct game_level_info *(const struct level *)),
    SYMBOL(level_data, const void *(const struct level *)),
    SYMBOL(level_par, int64_t(const struct level *, uint32_t)),
    SYMBOL(level_prove, bool(const struct level *, struct game_error *)),
    SYMBOL(bot_find, const struct game_bot *(const struct game_rules *, const char *)),
    SYMBOL(bot_play, struct bot_result(const struct level *, const struct game_bot *, uint32_t,
                                       const struct profile *)),
    SYMBOL(session_create, struct session *(struct level *, const struct session_start *)),
    SYMBOL(session_destroy, void(struct session *)),
    SYMBOL(session_apply,
           const struct game_refusal *(struct session *, const struct game_command *)),
    SYMBOL(session_apply_line, const struct game_refusal *(struct session *, const char *)),
    SYMBOL(session_events, const struct game_events *(const struct session *)),
    SYMBOL(session_preview,
           const struct game_refusal *(const struct session *, const struct game_command *,
                                       struct game_events *)),
    SYMBOL(session_undo, const struct game_refusal *(struct session *)),
    SYMBOL(session_list_legal, void(const struct session *, struct game_commands *)),
    SYMBOL(session_settle, int32_t(struct session *)),
    SYMBOL(session_describe, void(struct session *, struct json *, const char *)),
    SYMBOL(session_status, struct game_status(const struct session *)),
    SYMBOL(session_state, const void *(const struct session *)),
    SYMBOL(session_rules, const struct game_rules *(const struct session *)),
    SYMBOL(session_level, struct level *(const struct session *)),
    SYMBOL(session_origin, const struct session_start *(const struct session *)),
    SYMBOL(session_moves, const struct game_commands *(const struct session *)),
    SYMBOL(session_revision, uint64_t(const struct session *)),
    SYMBOL(session_next_seed, uint32_t(uint32_t)),
    SYMBOL(session_daily_seed, uint32_t(int32_t)),
    SYMBOL(session_save, void(const struct session *, struct buffer *)),
    SYMBOL(session_load, struct session *(const struct game_rules *, const struct game_source *,
                                          struct game_error *)),
    SYMBOL(session_identify,
           const struct game_rules *(const struct game_rules *const *, const struct game_source *,
                                     struct game_error *)),
    SYMBOL(cards_rules, const struct game_rules),
    SYMBOL(cards_view, struct cards_view(const void *)),
    SYMBOL(cards_at, struct cards_card(const void *, struct point)),
    SYMBOL(cards_upcoming, bool(const void *, int32_t, struct cards_card *)),
    SYMBOL(cards_destination, bool(const void *, enum direction, struct point *)),
    SYMBOL(cards_kind_named, const struct cards_kind *(const void *, const char *)),
    SYMBOL(cards_kind_used, const struct cards_kind *(const void *, size_t)),
    SYMBOL(cards_review, struct cards_review(const struct session *)),
    SYMBOL(cards_review_free, void(struct cards_review *)),
    SYMBOL(hexed_rules, const struct game_rules),
    SYMBOL(hexed_view, struct hexed_view(const void *)),
    SYMBOL(hexed_cell, struct hexed_cell_view(const void *, struct point)),
    SYMBOL(hexed_next_enemy, bool(const void *, int32_t *, struct hexed_enemy_view *)),
    SYMBOL(hexed_choice, struct hexed_choice_view(const void *)),
    SYMBOL(hexed_neighbours, uint32_t(const void *)),
    SYMBOL(hexed_price, struct hexed_price(const void *, const struct game_command *)),
    SYMBOL(hexed_first_step, const struct game_refusal *(const void *, const struct game_command *,
                                                         enum direction *)),
    SYMBOL(hexed_summary, struct hexed_summary(const void *)),
    SYMBOL(hexed_find, const struct hexed_entry *(const void *, const char *)),
    SYMBOL(hexed_entry_at, const struct hexed_entry *(const void *, enum hexed_kind, int32_t)),
    SYMBOL(hexed_knows, bool(const void *, const struct hexed_entry *)),
    SYMBOL(hexed_floor_create, struct hexed_floor *(const struct level *, uint32_t, int32_t,
                                                    int32_t, struct game_error *)),
    SYMBOL(hexed_floor_destroy, void(struct hexed_floor *)),
    SYMBOL(hexed_floor_name, const char *(const struct hexed_floor *)),
    SYMBOL(hexed_floor_draw, struct grid(const struct hexed_floor *, enum hexed_stage)),
    SYMBOL(hexed_floor_describe, void(const struct hexed_floor *, struct json *)),
    SYMBOL(hexed_floor_describe_stages, void(const struct hexed_floor *, struct json *)),
    SYMBOL(memory_allocate, void *(size_t, size_t)),
    SYMBOL(memory_copy, void *(const void *, size_t, size_t)),
    SYMBOL(memory_copy_text, char *(const char *)),
    SYMBOL(memory_reserve, void *(void *, size_t *, size_t, size_t)),
    SYMBOL(path_free, void(struct path *)),
    SYMBOL(path_is_open, bool(const struct path_map *, struct point)),
    SYMBOL(path_finder_create, struct path_finder *(void)),
    SYMBOL(path_finder_destroy, void(struct path_finder *)),
    SYMBOL(path_find, int32_t(struct path_finder *, const struct path_map *, struct point,
                              struct point, struct path *)),
    SYMBOL(path_explore, int32_t(struct path_finder *, const struct path_map *, enum path_method,
                                 struct point, struct point, struct path *)),
    SYMBOL(path_spread, void(struct path_finder *, const struct path_map *, const struct point *,
                             size_t, int32_t)),
    SYMBOL(path_distance, int32_t(const struct path_finder *, struct point)),
    SYMBOL(path_descend, enum direction(const struct path_finder *, struct point)),
    SYMBOL(path_trace, int32_t(const struct path_finder *, struct point, struct path *)),
    SYMBOL(path_visited_count, size_t(const struct path_finder *)),
    SYMBOL(path_visited, struct point(const struct path_finder *, size_t)),
    SYMBOL(path_regions_create, struct path_regions *(void)),
    SYMBOL(path_regions_destroy, void(struct path_regions *)),
    SYMBOL(path_regions_update, void(struct path_regions *, const struct path_map *)),
    SYMBOL(path_region_count, int32_t(const struct path_regions *)),
    SYMBOL(path_region_of, int32_t(const struct path_regions *, struct point)),
    SYMBOL(path_region_size, int32_t(const struct path_regions *, int32_t)),
    SYMBOL(path_region_cell, struct point(const struct path_regions *, int32_t, int32_t)),
    SYMBOL(replay_write, bool(const struct session *, struct buffer *)),
    SYMBOL(replay_open, struct replay *(const struct game_rules *, const struct game_source *,
                                        struct game_error *)),
    SYMBOL(replay_close, void(struct replay *)),
    SYMBOL(replay_session, struct session *(const struct replay *)),
    SYMBOL(replay_length, size_t(const struct replay *)),
    SYMBOL(replay_position, size_t(const struct replay *)),
    SYMBOL(replay_seek, bool(struct replay *, size_t, struct game_error *)),
    SYMBOL(stored_begin, void(struct buffer *, const struct stored_format *)),
    SYMBOL(stored_seal, void(struct buffer *)),
    SYMBOL(stored_peek, bool(const void *, size_t, struct stored_header *)),
    SYMBOL(stored_open, struct ini *(const struct stored_format *, const char *, const void *,
                                     size_t, struct game_error *)),
    SYMBOL(units_rules, const struct game_rules),
    SYMBOL(units_field, const struct grid *(const struct units *)),
    SYMBOL(units_summarize, struct units_summary(const struct units *)),
    SYMBOL(units_count, size_t(const struct units *)),
    SYMBOL(units_unit, struct units_unit(const struct units *, size_t)),
    SYMBOL(units_puzzle, const struct units_puzzle *(const struct units *)),
    SYMBOL(units_write_level, void(const struct units *, const char *, struct buffer *)),
    SYMBOL(units_write_recipe, void(const struct units_recipe *, struct buffer *)),
    SYMBOL(units_survey_read,
           bool(const struct game_import *, struct units_survey *, struct game_error *)),
    SYMBOL(units_survey_free, void(struct units_survey *)),
    SYMBOL(utf8_decode, size_t(const char *, size_t, uint32_t *)),
    SYMBOL(utf8_next, uint32_t(const char **)),
    SYMBOL(utf8_add, void(struct buffer *, uint32_t)),
    SYMBOL(utf8_harmless, uint32_t(uint32_t)),
    SYMBOL(utf8_copy, void(char *, size_t, const char *)),
};

TEST(every_released_function_links_with_its_type)
{
    for (size_t i = 0; i < COUNT_OF(symbols); i++) {
        if (symbols[i].address == 0) {
            fail_msg("the type of %s has changed", symbols[i].name);
        }
    }
}

static void complain(struct buffer *out, const char *format, ...) GAME_PRINTF(2, 3);

static void complain(struct buffer *out, const char *format, ...)
{
    buffer_add(out, format);
}

TEST(the_released_macros_work)
{
    static const struct field fields[] = {{"x", FIELD(FIELD_NUMBER, struct point, x), 0, 9}, {0}};
    struct buffer text = {0};
    complain(&text, GAME_TEXT("at "));
    buffer_format(&text, "%.*s ", INI_SPAN(ini_span_of("a point")));
    fields_write(&text, fields, &(struct point){3, 4}, NULL);
    assert_string_equal(text.bytes, "at a point x = 3\n");
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_released_function_links_with_its_type),
        cmocka_unit_test(the_released_macros_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
