/* An archive of a player's files. Each header but one in sixteen gets its checksum put right. */
#include "fuzz/fuzz.h"

#include "store/disk/file.h"
#include "store/disk/tar.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

enum { UNSEALED_ODDS = 16 };

static void write_archive(const char *path, const struct game_source *input)
{
    struct buffer bytes = {0};
    buffer_add_bytes(&bytes, input->bytes, input->size);
    for (size_t at = 0; at + TAR_BLOCK_SIZE <= bytes.length; at += TAR_BLOCK_SIZE) {
        struct tar_header *header = (struct tar_header *)(bytes.bytes + at);
        if (header->checksum[0] == '0' && fuzz_hash(header, sizeof *header) % UNSEALED_ODDS != 0) {
            snprintf(header->checksum, sizeof header->checksum, "%06o", tar_checksum(*header));
        }
    }
    FILE *file = fopen(path, "wb");
    fuzz_require(file != NULL &&
                     fwrite(buffer_text(&bytes), 1, bytes.length, file) == bytes.length &&
                     fclose(file) == 0,
                 "an archive is written");
    buffer_free(&bytes);
}

static size_t count_files(const char *pattern)
{
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

void fuzz_tar(const struct game_source *input)
{
    struct game_error error = {0};
    struct buffer path = {0};
    struct buffer folder = {0};
    buffer_format(&path, "%s/tar/mine.tar", fuzz_scratch());
    fuzz_require(file_make_parents(path.bytes, &error), "a folder is made");
    write_archive(path.bytes, input);
    if (tar_find_folder(path.bytes, &folder)) {
        const bool ok = tar_unpack(path.bytes, folder.bytes, &error);
        fuzz_require(ok == file_exists(folder.bytes), "the folder is made whole or not at all");
        if (!ok) {
            fuzz_refused(&error);
        }
    }
    memcpy(strrchr(path.bytes, '/'), "/*", sizeof "/*");
    fuzz_require(count_files(path.bytes) <= 2, "nothing is written beside the folder");
    *strrchr(path.bytes, '/') = '\0';
    fuzz_remove(path.bytes);
    buffer_free(&folder);
    buffer_free(&path);
}
