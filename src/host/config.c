#include "host/config.h"

#include "store/disk/file.h"

enum { MOST_SIDE = 2048, MOST_SECONDS = 7 * 24 * 3600, MOST_KILOBYTES = 1 << 30 };

#define TEXT(member) #member, FIELD(FIELD_TEXT, struct host_config, member)
#define NUMBER(member) #member, FIELD(FIELD_NUMBER, struct host_config, member)

static const struct field host_fields[] = {{TEXT(name)}, {TEXT(greeting)}, {0}};

static const struct field limit_fields[] = {
    {NUMBER(visitors), .low = 1, .high = HOST_MOST_VISITORS},
    {NUMBER(visitors_per_key), .low = 1, .high = HOST_MOST_VISITORS},
    {NUMBER(visitors_per_address), .low = 1, .high = HOST_MOST_VISITORS},
    {NUMBER(accounts_per_hour), .low = 0, .high = INT32_MAX},
    {NUMBER(idle_seconds), .low = 1, .high = MOST_SECONDS},
    {NUMBER(disk_kilobytes), .low = 1, .high = MOST_KILOBYTES},
    {NUMBER(processor_seconds), .low = 1, .high = MOST_SECONDS},
    {NUMBER(largest_field), .low = 1, .high = MOST_SIDE},
    {0},
};

const struct host_config config_defaults = {
    .name = "Troika",
    .visitors = 400,
    .visitors_per_key = 8,
    .visitors_per_address = 32,
    .accounts_per_hour = 120,
    .idle_seconds = 1800,
    .disk_kilobytes = 20480,
    .processor_seconds = 900,
    .largest_field = 512,
};

static bool check_sections(const struct ini *ini, struct game_error *error)
{
    for (size_t i = 0; i < ini->section_count; i++) {
        const struct ini_section *section = &ini->sections[i];
        if (section != ini_find(ini, "host", "") && section != ini_find(ini, "limits", "")) {
            return game_fail(error, section->at, "the sections are [host] and [limits]");
        }
    }
    return true;
}

bool config_read(const char *path, struct host_config *config, struct game_error *error)
{
    struct buffer bytes = {0};
    *config = config_defaults;
    if (!file_read(path, &bytes, error)) {
        buffer_free(&bytes);
        return error->fault == GAME_FAULT_MISSING;
    }
    struct ini *ini = ini_parse(path, buffer_text(&bytes), bytes.length, error);
    const bool ok = ini != NULL && check_sections(ini, error) &&
                    fields_read(ini_find(ini, "host", ""), host_fields, config, error) &&
                    fields_read(ini_find(ini, "limits", ""), limit_fields, config, error);
    ini_free(ini);
    buffer_free(&bytes);
    return ok;
}

void config_write_defaults(struct buffer *out)
{
    buffer_add(out, "; troika-host(8) explains each key. A change holds from the next visit on.\n");
    ini_write_section(out, "host", "");
    fields_write(out, host_fields, &config_defaults, NULL);
    ini_write_section(out, "limits", "");
    fields_write(out, limit_fields, &config_defaults, NULL);
}
