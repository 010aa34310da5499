/*
 * record NAME GAME ID SEED DAILY BOT NOISE MOVES INHERITANCE FILE...
 *
 * Plays one game of the corpus on the level in FILE..., and prints the content that it used. NOISE
 * percent of the moves are random, and the bot makes the rest. It writes NAME.trace, NAME.replay,
 * NAME.earned and some NAME.MOVE.save, and adds to the file `names`. With HERO and TIER in the
 * environment it begins with those, and with everything open.
 */
#include "frozen/witness.h"
#include "game/bot.h"
#include "game/cards.h"
#include "game/hexed.h"
#include "game/memory.h"
#include "game/replay.h"
#include "game/units.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME = 1, GAME, ID, SEED, DAILY, BOT, NOISE, MOVES, INHERITANCE, FILES };
enum { SAVE_INTERVAL = 450, TRIES = 500, FILE_LIMIT = 64 };

struct player {
    struct session *session;
    const struct game_bot *bot;
    void *memory;
    struct random random;
    int32_t noise;
};

static struct buffer read_file(const char *path)
{
    struct buffer text = {0};
    FILE *file = fopen(path, "rb");
    for (int byte = 0; file != NULL && (byte = getc(file)) != EOF;) {
        buffer_add_char(&text, (char)byte);
    }
    if (file != NULL) {
        fclose(file);
    }
    return text;
}

/* Takes the text over. */
static void write_file(const char *name, const char *suffix, struct buffer *text)
{
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s%s", name, suffix);
    FILE *file = fopen(path, "wb");
    if (file == NULL || fputs(buffer_text(text), file) == EOF || fclose(file) != 0) {
        abort();
    }
    buffer_free(text);
}

static struct session *begin(int count, char **arguments)
{
    const struct game_rules *const games[] = {&cards_rules, &hexed_rules, &units_rules};
    const struct game_rules *rules = games[0];
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        rules = strcmp(games[i]->name, arguments[GAME]) == 0 ? games[i] : rules;
    }
    struct game_source sources[FILE_LIMIT];
    for (int i = FILES; i < count; i++) {
        const struct buffer text = read_file(arguments[i]);
        sources[i - FILES] = (struct game_source){arguments[i], text.bytes, text.length};
    }
    struct game_error error;
    struct profile inheritance = {0};
    const struct buffer text = read_file(arguments[INHERITANCE]);
    struct ini *ini = ini_parse(NULL, buffer_text(&text), text.length, &error);
    profile_read(ini_find(ini, "profile", ""), &inheritance, &error);
    struct level *level =
        level_parse(rules, arguments[ID], sources, (size_t)(count - FILES), &error);
    if (level == NULL) {
        fprintf(stderr, "%s:%d: %s\n", error.file, error.line, error.cause);
        exit(EXIT_FAILURE);
    }
    const struct game_outset outset = {getenv("HERO"), getenv("TIER"), true};
    const char *feat = NULL;
    if (outset.hero != NULL &&
        !rules->set_out(level_data(level), &outset, &inheritance, &feat, &error)) {
        abort();
    }
    const int32_t daily = (int32_t)strtol(arguments[DAILY], NULL, 10);
    const uint32_t seed =
        daily != 0 ? session_daily_seed(daily) : (uint32_t)strtol(arguments[SEED], NULL, 10);
    return session_create(level, &(struct session_start){seed, daily, seed, &inheritance});
}

/* Any verb with any small arguments, which reaches those that are never listed as legal. */
static struct game_command invent(const struct game_verb *verbs, struct random *random)
{
    int32_t verb_count = 0;
    while (verbs[verb_count].name != NULL) {
        verb_count++;
    }
    struct game_command command = {.verb = random_below(random, verb_count)};
    command.count = random_below(random, 3);
    for (int32_t i = 0; i < command.count; i++) {
        command.arguments[i] = random_below(random, 12);
    }
    return command;
}

static bool gives_up(const struct game_verb *verbs, const struct game_command *command)
{
    return strcmp(verbs[command->verb].name, "submit") == 0;
}

static bool make_move(struct player *player, bool is_last, char line[COMMAND_TEXT_SIZE])
{
    struct session *session = player->session;
    const struct game_verb *verbs = session_rules(session)->verbs;
    const bool is_noise = random_below(&player->random, 100) < player->noise;
    if (is_noise && random_below(&player->random, 10) == 0 && session_undo(session) == NULL) {
        return snprintf(line, COMMAND_TEXT_SIZE, "undo") > 0;
    }
    if (is_last && session_apply_line(session, "submit") == NULL) {
        return snprintf(line, COMMAND_TEXT_SIZE, "submit") > 0;
    }
    struct game_commands legal = {0};
    session_list_legal(session, &legal);
    struct game_command command;
    bool is_played =
        !is_noise && player->bot != NULL &&
        player->bot->choose(session_state(session), player->memory, &player->random, &command) &&
        session_apply(session, &command) == NULL;
    const bool invents = random_below(&player->random, 2) == 0;
    for (int32_t i = 0; !is_played && legal.count > 0 && i < TRIES; i++) {
        command = invents ? invent(verbs, &player->random)
                          : legal.items[random_below(&player->random, (int32_t)legal.count)];
        is_played = !gives_up(verbs, &command) && session_apply(session, &command) == NULL;
    }
    commands_free(&legal);
    if (is_played) {
        command_spell(verbs, &command, line);
    }
    return is_played;
}

static void write_save(const char *name, int32_t move, const struct session *session)
{
    char suffix[32];
    struct buffer text = {0};
    snprintf(suffix, sizeof suffix, ".%d.save", move);
    session_save(session, &text);
    write_file(name, suffix, &text);
}

static void write_ending(const char *name, const struct session *session)
{
    const struct game_rules *rules = session_rules(session);
    struct buffer text = {0};
    if (replay_write(session, &text)) {
        write_file(name, ".replay", &text);
    }
    if (rules->bequeath != NULL && session_status(session).over) {
        struct profile earned = profile_copy(session_origin(session)->profile);
        rules->bequeath(session_state(session), &earned);
        ini_write_section(&text, "profile", "");
        profile_write(&earned, &text);
        write_file(name, ".earned", &text);
    }
}

/* Which of its game's kinds of choice is pending; 0 for none. */
static uint32_t pending_choice(const struct session *session)
{
    if (session_rules(session) == &hexed_rules) {
        return hexed_choice(session_state(session)).kind;
    }
    return session_rules(session) == &cards_rules ? cards_view(session_state(session)).phase : 0;
}

int main(int count, char **arguments)
{
    struct session *session = begin(count, arguments);
    const struct game_rules *rules = session_rules(session);
    const struct game_bot *bot = bot_find(rules, arguments[BOT]);
    struct player player = {session, bot, memory_allocate(1, bot == NULL ? 0 : bot->memory_size),
                            random_stream(session_origin(session)->seed, 0),
                            (int32_t)strtol(arguments[NOISE], NULL, 10)};
    const int32_t limit = (int32_t)strtol(arguments[MOVES], NULL, 10);
    struct vocabulary names = {read_file("names"), true};
    struct vocabulary ids = {.learns = true};
    struct buffer trace = {0};
    char line[COMMAND_TEXT_SIZE] = "start";
    uint32_t choices_saved = 1;
    int32_t move = 0;
    do {
        buffer_format(&trace, "%04x ", witness_events(session, &names));
        buffer_format(&trace, "%04x %s\n", witness_state(session, &names), line);
        witness_content(session, &ids);
        const uint32_t choice = pending_choice(session);
        if (move % SAVE_INTERVAL == 0 || move == 4 || move == 23 ||
            (choices_saved >> choice & 1U) == 0) {
            write_save(arguments[NAME], move, session);
        }
        choices_saved |= 1U << choice;
        move++;
    } while (move <= limit && !session_status(session).over &&
             make_move(&player, move == limit, line));
    write_file(arguments[NAME], ".trace", &trace);
    write_file("names", "", &names.words);
    write_ending(arguments[NAME], session);
    printf("%s%s\n", buffer_text(&ids.words), session_status(session).won ? "won" : "");
    return EXIT_SUCCESS;
}
