/* seeds FOLDER: writes FOLDER/TARGET/N, inputs to start from, out of the built-in levels. */
#include "fuzz/fuzz.h"

#include "game/memory.h"
#include "game/replay.h"
#include "store/disk/file.h"
#include "store/games/inheritance.h"
#include "store/games/records.h"
#include "store/levels/builtin.h"
#include "store/levels/share.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOVES = 24, LARGEST_STATE = 20000 };

static const struct {
    const char *target;
    const char *text;
} samples[] = {
    {"text", "[troika]\nformat = settings\nversion = 1\n[settings]\ntheme = light\nmouse = off\n"
             "[keys]\nup = i \"k\"\n[keys hexed]\nwait = . space ; rest\n"},
    {"text", "\xEF\xBB\xBF[Settings]\r\n\tLanguage : \"ru\" # yes\r\n[x y]\r\np = 0,1\rq = −3"},
    {"map", "type octile\nheight 3\nwidth 4\nmap\n.G@.\nS.T.\n..OW\n|version 1\n"
            "0\ta.map\t4\t3\t0\t0\t1\t2\t2.41\n1 a.map 4 3 1 1 3 0 0\n"},
    {"map", "height 2\r\nwidth 2\r\nmap\r\n..\r\n.@"},
    {"terminal", "q\033[A\033OB\033[<0;12;7M\033[<32;13;7M\033[<0;13;7m\033[M !!\033[24;80R\r"},
    {"terminal", "\033\xFE[\xFF\033[200~pasted й\033[201~\033]11;rgb\007\033[[A\033[1;5C\033[3~"},
};

static const char *folder;

/* Empties `text`. */
static void add_seed(const char *target, struct buffer *text)
{
    static int32_t count;
    struct game_error error;
    struct buffer path = {0};
    buffer_format(&path, "%s/%s/%d", folder, target, count++);
    const char *seal = strstr(buffer_text(text), "\n[checksum]"); /* the targets add their own */
    const size_t length = seal == NULL ? text->length : (size_t)(seal - text->bytes);
    FILE *file = file_make_parents(path.bytes, &error) ? fopen(path.bytes, "wb") : NULL;
    fuzz_require(file != NULL && fwrite(buffer_text(text), 1, length, file) == length &&
                     fclose(file) == 0,
                 "a seed is written");
    buffer_free(&path);
    buffer_free(text);
}

static void add_commands(const struct game_words *words, struct session *session,
                         struct buffer *text)
{
    struct random random = random_stream(1, 1);
    struct game_commands legal = {0};
    session_list_legal(session, &legal);
    for (int32_t move = 0; move < MOVES && legal.count > 0; move++) {
        char line[COMMAND_TEXT_SIZE];
        const struct game_command command =
            legal.items[random_below(&random, (int32_t)legal.count)];
        command_spell(words->rules->verbs, &command, line);
        buffer_format(text, move == 0 ? "preview %s\n" : "%s\n", line);
        session_apply(session, &command);
        session_list_legal(session, &legal);
    }
    buffer_add(text, "undo\nlook\nrestart\nhelp\n");
    for (const struct game_verb *verb = words->questions; verb != NULL && verb->name != NULL;
         verb++) {
        buffer_format(text, "state\n%s%s\n", verb->name, verb->arguments[0] == 'X' ? " 1 1" : "");
    }
    commands_free(&legal);
}

static void add_files(const struct session *session, bool is_whole)
{
    struct buffer text = {0};
    if (replay_write(session, &text)) {
        add_seed("replay", &text);
    }
    session_save(session, &text);
    add_seed("save", &text);
    if (is_whole) {
        struct records records = {0};
        struct result result = records_result(session, 1);
        result.over = true;
        records_add(&records, &result);
        result.daily = 20300101;
        records_add(&records, &result);
        records_write(&records, &text);
        add_seed("text", &text);
        records_free(&records);
    }
}

static void add_play(const struct game_words *words, struct level *level)
{
    const struct game_rules *rules = words->rules;
    struct session *session = session_create(level, &(struct session_start){.seed = 1});
    struct buffer commands = {0};
    struct buffer state = {0};
    buffer_format(&commands, "%s %s\n", rules->name, level_id(level));
    buffer_add(&state, commands.bytes);
    add_commands(words, session, &commands);
    rules->save(session_state(session), &state);
    add_seed("commands", &commands);
    add_seed("save", &state);
    add_files(session, strcmp(level_id(level), rules->default_level) == 0);
    session_destroy(session);
}

/* A huge field takes seconds under the sanitizers, and so would every input made from it. */
static bool is_small(const struct level *level)
{
    const struct game_rules *rules = level_rules(level);
    struct buffer text = {0};
    void *state = rules->create(level_data(level), 1, &(struct profile){0});
    rules->save(state, &text);
    rules->destroy(state);
    const bool small = text.length < LARGEST_STATE;
    buffer_free(&text);
    return small;
}

static void add_builtin(const struct game_words *words, const struct builtin_file *file)
{
    char id[BUILTIN_PATH_SIZE];
    struct buffer text = {0};
    struct game_error error;
    if (builtin_is_content(file, words->rules)) {
        buffer_format(&text, "[%s]\n%s", words->rules->name, file->text);
        add_seed("level", &text);
    } else if (builtin_is_level(file, words->rules, id)) {
        const struct game_source source = builtin_source(file);
        struct level *level = levels_parse(words->rules, id, &source, &error);
        fuzz_require_result(level, "a built-in level parses", &error);
        buffer_add(&text, file->text);
        add_seed("text", &text);
        if (is_small(level)) {
            buffer_add(&text, file->text);
            add_seed("level", &text);
            share_level(level, challenge_of(level), &text, &error);
            add_seed("code", &text);
            add_play(words, level);
        }
        level_release(level);
    }
}

int main(int count, char **arguments)
{
    fuzz_require(count == 2, "the one argument is a folder");
    folder = arguments[1];
    struct buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        buffer_add(&text, samples[i].text);
        add_seed(samples[i].target, &text);
    }
    struct inheritance inheritance = {.runs = {1, 2}, .run_count = 2};
    profile_set(&inheritance.profile, "gold", MOVES);
    inheritance_write(&inheritance, &text);
    add_seed("text", &text);
    inheritance_free(&inheritance);
    for (const struct builtin_file *file = builtin_files; file->text != NULL; file++) {
        for (size_t game = 0; game < FUZZ_GAME_COUNT; game++) {
            add_builtin(fuzz_games[game], file);
        }
    }
    return EXIT_SUCCESS;
}
