/* troika check: tells what kind each file is, and reads it as the program would. */
#include "cli/commands/commands.h"

#include "cli/commands/check_report.h"
#include "cli/named.h"
#include "game/core/check/mender.h"
#include "game/memory.h"
#include "game/replay.h"
#include "game/stored.h"
#include "store/disk/file.h"
#include "store/games/inheritance.h"
#include "store/games/journal.h"
#include "store/games/records.h"
#include "store/levels/inquiry.h"
#include "store/levels/share.h"

#include <string.h>

enum { LARGEST_SETTINGS = 256 * 1024 }; /* a larger file is not parsed just to see what it is */

typedef bool checker(const struct cli *cli, const struct game_source *source,
                     struct game_error *error);

/* Takes the level over. */
static bool prove(struct level *level, struct game_error *error)
{
    const bool ok = level != NULL && level_prove(level, error);
    level_release(level);
    return ok;
}

static bool check_save(const struct cli *cli, const struct game_source *source,
                       struct game_error *error)
{
    struct session *session = session_load(named_owner(cli, source)->rules, source, error);
    session_destroy(session);
    return session != NULL;
}

static bool check_journal(const struct cli *cli, const struct game_source *source,
                          struct game_error *error)
{
    (void)cli;
    return journal_check(source, error);
}

static bool check_replay(const struct cli *cli, const struct game_source *source,
                         struct game_error *error)
{
    struct replay *replay = replay_open(named_owner(cli, source)->rules, source, error);
    const bool ok = replay != NULL && replay_seek(replay, replay_length(replay), error);
    replay_close(replay);
    return ok;
}

static bool check_settings(const struct cli *cli, const struct game_source *source,
                           struct game_error *error)
{
    struct settings settings = {0};
    const bool ok = settings_parse(source, &settings, error) &&
                    (cli->check_bindings == NULL || cli->check_bindings(&settings, error));
    settings_free(&settings);
    return ok;
}

static bool check_records(const struct cli *cli, const struct game_source *source,
                          struct game_error *error)
{
    (void)cli;
    struct records records = {0};
    const bool ok = records_parse(source, &records, error);
    records_free(&records);
    return ok;
}

static bool check_inheritance(const struct cli *cli, const struct game_source *source,
                              struct game_error *error)
{
    (void)cli;
    struct inheritance inheritance = {0};
    const bool ok = inheritance_parse(source, &inheritance, error);
    inheritance_free(&inheritance);
    return ok;
}

static bool check_map(const struct cli *cli, const struct game_source *source,
                      struct game_error *error)
{
    const struct game_import import = {.map = *source};
    return prove(levels_convert(named_importer(cli)->rules, "", &import, error), error);
}

static bool check_scenario(const struct cli *cli, const struct game_source *source,
                           struct game_error *error)
{
    const char *map =
        levels_choose_map(source, cli->options.operands, (size_t)cli->options.operand_count);
    return prove(levels_import(named_importer(cli)->rules, map, source->file, 0, error), error);
}

static const struct {
    const char *format;
    const char *suffix; /* for a file whose header is damaged, or that has none */
    checker *check;
} kinds[] = {
    {"save", ".save", check_save},          {"journal", JOURNAL_SUFFIX, check_journal},
    {"replay", ".replay", check_replay},    {"settings", "settings.ini", check_settings},
    {"records", ".records", check_records}, {"inheritance", ".inheritance", check_inheritance},
};

static bool looks_like_settings(const struct game_source *source)
{
    struct game_error ignored;
    struct ini *ini = source->size > LARGEST_SETTINGS
                          ? NULL
                          : ini_parse(source->file, source->bytes, source->size, &ignored);
    bool found = false;
    for (size_t i = 0; ini != NULL && i < ini->section_count; i++) {
        const char *kind = ini->sections[i].kind;
        found = found || strcmp(kind, "settings") == 0 || strcmp(kind, "keys") == 0;
    }
    ini_free(ini);
    return found;
}

/* NULL for a level. */
static checker *find_checker(const struct game_source *source)
{
    struct stored_header header;
    const bool has_header = stored_peek(source->bytes, source->size, &header);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (has_header ? strcmp(header.format, kinds[i].format) == 0
                       : file_has_suffix(source->file, kinds[i].suffix)) {
            return kinds[i].check;
        }
    }
    if (has_header) {
        return check_save; /* which names the format that it did not expect */
    }
    if (levels_is_scenario(source)) {
        return check_scenario;
    }
    if (levels_is_map(source)) {
        return check_map;
    }
    return looks_like_settings(source) ? check_settings : NULL;
}

static bool lies_in_content_of(const struct game_rules *rules, const char *path)
{
    struct buffer folder = {0};
    buffer_format(&folder, "%s/content/", rules->name);
    const bool lies = strstr(path, folder.bytes) != NULL;
    buffer_free(&folder);
    return lies;
}

/* A mistake may hide the game from named_identify. Then its folder or its headers tell. */
static const struct game_rules *find_game(const struct cli *cli, const struct game_source *source,
                                          struct game_error *error)
{
    const struct game_words *game = named_identify(cli, source, error);
    if (game != NULL) {
        return game->rules;
    }
    const struct game_rules *best = NULL;
    int32_t most = 0;
    for (size_t i = 0; cli->games[i] != NULL; i++) {
        const struct game_rules *rules = cli->games[i]->rules;
        const int32_t likeness =
            lies_in_content_of(rules, source->file) ? INT32_MAX : mender_likeness(rules, source);
        if (likeness >= most) {
            best = likeness > most ? rules : NULL;
            most = likeness;
        }
    }
    return best;
}

static bool check_level(const struct cli *cli, const struct game_rules *rules,
                        const struct game_source *source)
{
    struct inquiry *inquiry = inquiry_begin(rules, source);
    if (strncmp(source->file, "content/", strlen("content/")) == 0 ||
        strstr(source->file, "/content/") != NULL) {
        inquiry_take_as_content(inquiry);
    }
    while (inquiry_step(inquiry)) {
    }
    const bool ok = check_report(cli, source->file, rules, inquiry_appraisal(inquiry));
    inquiry_end(inquiry);
    return ok;
}

/* For a file that has one error at most. Takes NULL for none. */
static bool report_one(const struct cli *cli, const char *path, const struct game_error *error)
{
    struct appraisal appraisal = {0};
    if (error != NULL) {
        findings_add(&appraisal.errors, error);
    }
    const bool ok = check_report(cli, path, NULL, &appraisal);
    appraisal_free(&appraisal);
    return ok;
}

static bool check_source(const struct cli *cli, const struct game_source *source)
{
    struct game_error error;
    checker *check = find_checker(source);
    if (check != NULL) {
        return report_one(cli, source->file, check(cli, source, &error) ? NULL : &error);
    }
    const struct game_rules *rules = find_game(cli, source, &error);
    return rules != NULL ? check_level(cli, rules, source) : report_one(cli, source->file, &error);
}

static bool check_file(const struct cli *cli, const char *path)
{
    struct game_error error;
    struct buffer bytes = {0};
    struct game_source source;
    bool is_code = false;
    const bool is_read = share_read(path, &bytes, &source, &is_code, &error);
    const bool ok = is_read ? check_source(cli, &source) : report_one(cli, source.file, &error);
    buffer_free(&bytes);
    return ok;
}

int cli_check(const struct cli *cli)
{
    bool ok = true;
    for (int32_t i = 0; i < cli->options.operand_count; i++) {
        ok &= check_file(cli, cli->options.operands[i]);
    }
    return ok ? CLI_SUCCESS : CLI_FAILURE;
}
