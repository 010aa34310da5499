/* seeder FOLDER: writes FOLDER/TARGET/N. */
#include "fuzz/seeds/seeds.h"

#include "cli/lines/plain.h"
#include "game/format/code.h"
#include "game/memory.h"
#include "game/replay.h"
#include "store/disk/file.h"
#include "store/disk/tar.h"
#include "store/games/inheritance.h"
#include "store/games/journal.h"
#include "store/games/records.h"
#include "store/levels/builtin.h"
#include "store/levels/share.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOVES = 12, LINES = 3, LARGEST_SIDE = 48, PLAYED_EVERY = 4, LARGEST_CODE = 300 };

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
    {"code", "[12:01] Troika 1.0: try troika1 Ab-3 and troika2000010000000000"},
    {"code", "[units]\nname = \xFF\n"},
    {"visitor", "cards --plain --new --seed 1 --level board-2\nup\nleft\nlook\nquit\n"},
    {"visitor", "units --json --level shared/1\ngather\ntick 3\n"},
    {"visitor", "publish --json\n[cards]\nname = Mine\n[board]\n@ -1\n+2 -3\n"},
};

/* Those that start with a blank come from a key with no name. */
static const char *const visits[] = {
    "",
    "help --lang ru",
    "name",
    "name 'Ann Lee' --json",
    " name Eve",
    "who --json",
    "watch Bob --plain",
    "cheer",
    "cheer \"Bob\" 2",
    "watchers off",
    "news",
    "scores cards --daily=2030-01-01 --page 2",
    "scores hexed --hero fencer --tier dusk --week --open --json",
    "scores units --level shared/1",
    "scores cards --level secret.ini",
    "scores units --level ../data/secret.ini",
    "replay 1 --file",
    "levels units",
    "shared units --popular --page=1",
    "withdraw 1",
    "link",
    " link ABCD-EFGH",
    "export",
    "clear Ann",
    "delete Ann",
    " hexed --json --daily",
    "cards --level=./secret.ini --plain",
    "units --data-dir . --plain",
    "--theme light --ascii -- cards",
    " cards --continue --restore --no-mouse --animation off --lighting off --version",
};

static const char *folder;

void seeds_add(const char *target, struct buffer *text)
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

/* Plays some moves. `picks` gets them as `commands` skips ahead by them, and `lines` in words. */
static void play(struct session *session, int32_t moves, struct buffer *picks, struct buffer *lines)
{
    struct random random = random_stream(fuzz_digest(session), 1);
    struct game_commands legal = {0};
    session_list_legal(session, &legal);
    for (int32_t move = 0; move < moves && legal.count > 0; move++) {
        char line[COMMAND_TEXT_SIZE];
        const int32_t pick = 'A' + random_below(&random, 'z' - 'A');
        const struct game_command command = legal.items[(size_t)pick % legal.count];
        command_spell(session_rules(session)->verbs, &command, line);
        buffer_add_char(picks, (char)pick);
        buffer_format(lines, "%s\n", line);
        session_apply(session, &command);
        session_list_legal(session, &legal);
    }
    commands_free(&legal);
}

static void add_verbs(const struct game_verb *verb)
{
    struct buffer text = {0};
    struct buffer copy = {0};
    for (; verb != NULL && verb->name != NULL; verb++) {
        const char *name = verb->name;
        buffer_format(&text, "%s\n%s 1\n%s 1 2\n%s 1 2 3 4\n%s up\n%s %s\npreview %s 1 2\n", name,
                      name, name, name, name, name, verb->arguments, name);
    }
    buffer_add(&copy, buffer_text(&text));
    seeds_add("commands.words", &text);
    seeds_add("journal.words", &copy);
}

static void add_records(const struct session *session)
{
    struct buffer text = {0};
    struct records records = {0};
    struct result result = records_result(session, 1);
    result.over = true;
    records_add(&records, &result);
    result.daily = 20300101;
    records_add(&records, &result);
    records_write(&records, &text);
    seeds_add("text", &text);
    records_free(&records);
}

/* For the targets whose first line names a level. */
static void add_named(const char *target, const struct level *level, const char *rest)
{
    struct buffer text = {0};
    buffer_format(&text, "%s %s\n%s", level_rules(level)->name, level_id(level), rest);
    seeds_add(target, &text);
}

static void add_journal(const struct level *level)
{
    static char checksum[] = "0123456789abcdef\n";
    struct journal_writer writer = {0};
    journal_begin(&writer, &(struct buffer){checksum, strlen(checksum)});
    journal_add(&writer, "move up");
    journal_add(&writer, "undo");
    add_named("journal", level, writer.text.bytes);
    buffer_free(&writer.text);
}

static void add_play(struct level *level)
{
    const struct game_rules *rules = level_rules(level);
    struct session *session = session_create(level, &(struct session_start){.seed = 1});
    struct buffer commands = {0};
    struct buffer journal = {0};
    struct buffer state = {0};
    buffer_add_char(&commands, '#');
    play(session, MOVES, &commands, &journal);
    rules->save(session_state(session), &state);
    add_named("save", level, state.bytes);
    add_named("journal", level, buffer_text(&journal));
    buffer_add_char(&commands, '\n');
    play(session, LINES, &state, &commands);
    add_named("commands", level, commands.bytes);
    if (strcmp(level_id(level), rules->default_level) == 0) {
        add_records(session);
        add_journal(level);
    }
    buffer_free(&commands);
    buffer_free(&journal);
    buffer_free(&state);
    session_destroy(session);
}

void seeds_add_level(const struct game_words *words, struct buffer *text, bool is_played)
{
    struct game_error error;
    struct buffer file = {0};
    struct level *level =
        is_played ? levels_from_text(words->rules, "it", text->bytes, &error) : NULL;
    if (level != NULL) {
        struct session *session = session_create(level, &(struct session_start){.seed = 1});
        play(session, MOVES, &file, &file);
        buffer_clear(&file);
        if (replay_write(session, &file)) {
            seeds_add("replay", &file);
        }
        session_save(session, &file);
        seeds_add("save", &file);
        session_destroy(session);
    }
    level_release(level);
    seeds_add("level", text);
}

/* A huge field takes seconds under the sanitizers, and so would every input made from it. */
static bool is_small(const struct level *level)
{
    return level_info(level)->side <= LARGEST_SIDE;
}

static void add_builtin(const struct game_words *words, const struct builtin_file *file,
                        bool is_played)
{
    char id[BUILTIN_PATH_SIZE];
    struct buffer text = {0};
    struct game_error error;
    if (!builtin_is_level(file, words->rules, id)) {
        return;
    }
    struct level *level = levels_load(NULL, words->rules, id, &error);
    fuzz_require_result(level, "a built-in level parses", &error);
    buffer_add(&text, file->text);
    if (file->size <= LARGEST_CODE && is_small(level)) {
        struct buffer code = {0};
        code_write(&text, &code);
        seeds_add("code", &code);
    }
    seeds_add("text", &text);
    if (is_small(level)) {
        buffer_add(&text, file->text);
        seeds_add_level(words, &text, is_played);
        add_play(level);
    }
    level_release(level);
}

static void add_member(struct buffer *out, const char *name, enum tar_type type, const char *bytes)
{
    static const char zeros[TAR_BLOCK_SIZE];
    struct tar_header header = {.type = (char)type};
    snprintf(header.name, sizeof header.name, "%s", name);
    snprintf(header.size, sizeof header.size, "%011o", (unsigned)strlen(bytes));
    snprintf(header.time, sizeof header.time, "%011o", 1U);
    snprintf(header.checksum, sizeof header.checksum, "%06o", tar_checksum(header));
    buffer_add_bytes(out, &header, sizeof header);
    buffer_add(out, bytes);
    buffer_add_bytes(out, zeros, tar_padding(strlen(bytes)));
}

static void add_archive(const char *long_name)
{
    static const char zeros[TAR_BLOCK_SIZE];
    struct buffer text = {0};
    add_member(&text, TAR_TOP, TAR_FOLDER, "");
    add_member(&text, TAR_TOP "long", TAR_LONG_NAME, long_name);
    add_member(&text, TAR_TOP "a", TAR_FILE, "");
    add_member(&text, TAR_TOP "cards/records.ini", TAR_FILE, "[records]\n");
    buffer_add_bytes(&text, zeros, sizeof zeros);
    seeds_add("tar", &text);
}

static void add_visits(void)
{
    struct game_error error;
    struct buffer text = {0};
    struct buffer lines = {0};
    for (size_t i = 0; i < COUNT_OF(visits); i++) {
        buffer_format(&text, "%s\n", visits[i]);
        seeds_add("visitor", &text);
    }
    struct level *level =
        levels_from_text(fuzz_games[0]->rules, "it", "[cards]\nhealth = 1\n", &error);
    fuzz_require_result(level, "a small level parses", &error);
    struct session *session = session_create(level, &(struct session_start){.seed = 1});
    buffer_add(&text, "cards --plain --level ");
    share_level(level, challenge_of(level), &text, &error);
    buffer_add(&text, "\nup\ndown\nleft\n");
    seeds_add("visitor", &text);
    play(session, MOVES, &lines, &lines);
    buffer_clear(&lines);
    replay_write(session, &lines);
    buffer_format(&text, "submit\n%s", lines.bytes);
    seeds_add("visitor", &text);
    buffer_free(&lines);
    session_destroy(session);
    level_release(level);
}

int main(int count, char **arguments)
{
    fuzz_require(count == 2, "the one argument is a folder");
    folder = arguments[1];
    struct buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        buffer_add(&text, samples[i].text);
        seeds_add(samples[i].target, &text);
    }
    struct inheritance inheritance = {.runs = {1, 2}, .run_count = 2};
    profile_set(&inheritance.profile, "gold", MOVES);
    inheritance_write(&inheritance, &text);
    seeds_add("text", &text);
    inheritance_free(&inheritance);
    add_archive("24 path=" TAR_TOP "b/c\n");
    add_archive("25 path=" TAR_TOP "../c\n");
    add_visits();
    add_verbs(line_verbs);
    add_verbs(plain_verbs);
    for (const struct game_words *const *game = fuzz_games; *game != NULL; game++) {
        seeds_add_content(*game);
        add_verbs((*game)->rules->verbs);
        add_verbs((*game)->questions);
        for (size_t i = 0; builtin_files[i].text != NULL; i++) {
            add_builtin(*game, &builtin_files[i], i % PLAYED_EVERY == 0);
        }
    }
    return EXIT_SUCCESS;
}
