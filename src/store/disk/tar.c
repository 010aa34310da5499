#include "store/disk/tar.h"

#include "game/ini.h"
#include "store/disk/file.h"
#include "store/disk/system_error.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#define SUFFIX ".tar"
#define LONG_NAME_KEY " path="

enum { OCTAL = 8 };

struct reader {
    FILE *in;
    struct game_position at;
    struct tar_header header;
    struct buffer name;
    struct buffer bytes;
};

unsigned tar_checksum(struct tar_header header)
{
    unsigned sum = 0;
    memset(header.checksum, ' ', sizeof header.checksum);
    for (size_t i = 0; i < sizeof header; i++) {
        sum += ((const unsigned char *)&header)[i];
    }
    return sum;
}

size_t tar_padding(size_t size)
{
    return (TAR_BLOCK_SIZE - size % TAR_BLOCK_SIZE) % TAR_BLOCK_SIZE;
}

static uint64_t number_in(const char *field, size_t size)
{
    uint64_t number = 0;
    for (size_t i = 0; i < size && field[i] >= '0' && field[i] < '0' + OCTAL; i++) {
        number = number * OCTAL + (uint64_t)(field[i] - '0');
    }
    return number;
}

bool tar_find_folder(const char *path, struct buffer *folder)
{
    struct stat status;
    struct tar_header first = {0};
    /* What is read from a pipe would be lost to whoever reads it next. */
    FILE *in = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (in == NULL) {
        return false;
    }
    const bool is_ours =
        fread(&first, sizeof first, 1, in) == 1 && memcmp(first.name, TAR_TOP, sizeof TAR_TOP) == 0;
    fclose(in);
    if (is_ours) {
        const time_t made = (time_t)number_in(first.time, sizeof first.time);
        struct tm parts = {0};
        char stamp[sizeof "-YYYYMMDD-HHMMSS"] = "";
        gmtime_r(&made, &parts);
        strftime(stamp, sizeof stamp, "-%Y%m%d-%H%M%S", &parts);
        const size_t cut = file_has_suffix(path, SUFFIX) ? strlen(SUFFIX) : 0;
        buffer_add_bytes(folder, path, strlen(path) - cut);
        buffer_add(folder, stamp);
    }
    return is_ours;
}

/* Reads a header and what follows it. The end is a member without a name. */
static bool read_record(struct reader *reader)
{
    const struct tar_header *header = &reader->header;
    if (fread(&reader->header, sizeof *header, 1, reader->in) != 1) {
        return false;
    }
    const uint64_t size = number_in(header->size, sizeof header->size);
    const bool is_end = memcmp(header, &(struct tar_header){0}, sizeof *header) == 0;
    bool ok =
        is_end || (number_in(header->checksum, sizeof header->checksum) == tar_checksum(*header) &&
                   header->name[0] != '\0' && size <= INI_FILE_LIMIT);
    buffer_clear(&reader->bytes);
    while (ok && reader->bytes.length < size) {
        char block[TAR_BLOCK_SIZE] = "";
        const size_t left = (size_t)size - reader->bytes.length;
        ok = fread(block, sizeof block, 1, reader->in) == 1;
        buffer_add_bytes(&reader->bytes, block, left < sizeof block ? left : sizeof block);
    }
    return ok;
}

static bool read_member(struct reader *reader)
{
    const struct tar_header *header = &reader->header;
    buffer_clear(&reader->name);
    if (!read_record(reader)) {
        return false;
    }
    if (header->type != TAR_LONG_NAME) {
        buffer_add_bytes(&reader->name, header->name, strnlen(header->name, sizeof header->name));
        return true;
    }
    const char *key = strstr(buffer_text(&reader->bytes), LONG_NAME_KEY);
    const char *name = key == NULL ? "" : key + strlen(LONG_NAME_KEY);
    buffer_add_bytes(&reader->name, name, strcspn(name, "\n"));
    return reader->name.length > 0 && read_record(reader);
}

static bool check_member(const struct reader *reader, struct game_error *error)
{
    const char *name = buffer_text(&reader->name);
    return ((reader->header.type == TAR_FILE || reader->header.type == TAR_FOLDER) &&
            strncmp(name, TAR_TOP, strlen(TAR_TOP)) == 0 && strstr(name, "/..") == NULL) ||
           game_fail(error, reader->at, "this archive holds more than a player's files");
}

/* With no folder it only checks them. */
static bool write_members(struct reader *reader, const char *folder, struct game_error *error)
{
    struct buffer path = {0};
    bool ok = true;
    rewind(reader->in);
    while (ok) {
        ok = read_member(reader) ||
             game_fail(error, reader->at, "this archive is damaged or cut short; export it again");
        if (!ok || reader->name.length == 0) {
            break;
        }
        ok = check_member(reader, error);
        if (ok && folder != NULL) {
            buffer_clear(&path);
            buffer_format(&path, "%s/%s", folder, reader->name.bytes + strlen(TAR_TOP));
            ok = reader->header.type == TAR_FOLDER
                     ? file_make_parents(path.bytes, error)
                     : file_write(path.bytes, &reader->bytes, false, error);
        }
    }
    buffer_free(&path);
    return ok;
}

bool tar_unpack(const char *path, const char *folder, struct game_error *error)
{
    if (file_exists(folder)) {
        return true;
    }
    struct reader reader = {fopen(path, "rb"), {path, 0, 0}};
    if (reader.in == NULL) {
        return system_fail(error, path);
    }
    struct buffer unfinished = {0};
    buffer_format(&unfinished, "%s.tmp", folder);
    const bool ok = write_members(&reader, NULL, error) &&
                    write_members(&reader, unfinished.bytes, error) &&
                    (rename(unfinished.bytes, folder) == 0 || system_fail(error, folder));
    fclose(reader.in);
    buffer_free(&unfinished);
    buffer_free(&reader.name);
    buffer_free(&reader.bytes);
    return ok;
}
