/*
 * Triggers, after a first line that names their owner. They are read into a crowded arena and set
 * off by play, beside a copy of the game that is saved and loaded half way.
 */
#include "fuzz/fuzz.h"

#include "game/memory.h"
#include "store/disk/file.h"
#include "store/levels/levels.h"

#include <string.h>

enum { MOVES = 10 };

#define CARDS(keys, section)                                                                       \
    "[edition 2]\n[cards]\nhealth = 12\nmax_health = 20\ncoins = 5\nextras = blade\n" keys         \
    "[board]\n" section
#define CARDS_BOARD(card) "-2 " card " +3\nblade3 @ " card "\n-4 -1 coins2\n"
#define HEXED(keys, legend, section)                                                               \
    "[edition 2]\n[hexed]\nfloors = 1\ncamp = no\nhexes = no\nsurprises = 0\nmore_surprises = "    \
    "0\n" keys "[floor 1]\nawake = yes\nlegend = a hound, b " legend "\n[map 1]\n"                 \
    "#######\n#.ab..#\n#b<..>#\n#~a^..#\n#.....#\n#######\n" section

/* Each ends inside the section of the owner. */
static const struct {
    const char *owner;
    const char *arena;
} arenas[] = {
    {"cards card", CARDS("", CARDS_BOARD("it3") "[card it]\neffect = harm\n")},
    {"cards boss", CARDS("", CARDS_BOARD("it9") "[boss it]\nvalue_base = 9\n")},
    {"cards relic", CARDS("relics = it\n", CARDS_BOARD("-3") "[relic it]\n")},
    {"cards hero", CARDS("hero = it\n", CARDS_BOARD("-3") "[hero it]\n")},
    {"hexed enemy",
     HEXED("", "it", "[enemy it]\nglyph = i\nhealth = 4\nphases = 2\nactions = bite\n")},
    {"hexed hero", HEXED("hero = it\n", "hound", "[hero it]\nweapon = sword\n")},
    {"hexed item", HEXED("weapon = it\n", "hound",
                         "[item it]\nglyph = i\nweapon = yes\nshape = bolt\neffects = damage 2\n")},
};

/* Counters and pending effects are state, so a game that is loaded must go on alike. */
static void play_beside_copy(struct session *session, uint64_t seed)
{
    const struct game_rules *rules = session_rules(session);
    struct random random = random_stream(seed, 0);
    struct game_commands legal = {0};
    void *copy = fuzz_reload_state(session);
    session_list_legal(session, &legal);
    for (int32_t move = 0; move < MOVES && legal.count > 0; move++) {
        const struct game_command *command =
            &legal.items[random_below(&random, (int32_t)legal.count)];
        fuzz_require(session_apply(session, command) == NULL &&
                         rules->apply(copy, command, NULL) == NULL,
                     "a legal move is taken");
        fuzz_require(rules->digest(copy) == fuzz_digest(session), "a loaded game goes on alike");
        session_list_legal(session, &legal);
    }
    rules->destroy(copy);
    commands_free(&legal);
}

static void fire(const struct game_words *words, const struct buffer *text, bool is_bare)
{
    struct game_error error = {0};
    const struct game_source source = file_source("fuzz", text);
    struct level *level = levels_parse(words->rules, "fuzz", &source, &error);
    if (is_bare) {
        fuzz_require_result(level, "an arena parses", &error);
    }
    if (level == NULL) {
        fuzz_refused(&error);
        return;
    }
    const uint64_t hash = fuzz_hash(text->bytes, text->length);
    struct session *session =
        session_create(level, &(struct session_start){.seed = (uint32_t)hash});
    fuzz_play(words, session, MOVES);
    play_beside_copy(session, hash);
    session_destroy(session);
    level_release(level);
}

void fuzz_triggers(const struct game_source *input)
{
    struct game_source rest = *input;
    struct buffer text = {0};
    fuzz_take_line(&rest, &text);
    for (size_t i = 0; i < COUNT_OF(arenas); i++) {
        if (strcmp(buffer_text(&text), arenas[i].owner) == 0) {
            buffer_clear(&text);
            buffer_add(&text, arenas[i].arena);
            const struct game_words *words =
                fuzz_identify(&(struct game_source){"arena", text.bytes, text.length});
            buffer_add_bytes(&text, rest.bytes, rest.size);
            fire(words, &text, rest.size == 0);
        }
    }
    buffer_free(&text);
}
