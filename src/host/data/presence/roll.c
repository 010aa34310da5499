/* For locks that belong to an open file, and so outlast the closing of another. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "host/data/presence/roll.h"

#include "game/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK_ROWS = 16, REREAD_LIMIT = 8 };

/* A place is claimed, then written, then shown: so its last holder's row is never seen again. */
enum stage { CLAIMED, SHOWN, STAGE_COUNT };

static struct flock lock_of(int32_t place, enum stage stage)
{
    return (struct flock){.l_type = F_WRLCK,
                          .l_whence = SEEK_SET,
                          .l_start = (off_t)place * STAGE_COUNT + stage,
                          .l_len = 1};
}

static bool take(int roll, int32_t place, enum stage stage)
{
    struct flock lock = lock_of(place, stage);
    return fcntl(roll, F_OFD_SETLK, &lock) == 0;
}

static bool is_shown(int roll, int32_t place)
{
    struct flock lock = lock_of(place, SHOWN);
    return fcntl(roll, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

static off_t offset_of(int32_t place)
{
    return (off_t)place * (off_t)sizeof(struct roll_row);
}

static uint64_t checksum_of(const struct roll_row *row)
{
    int64_t words[sizeof *row / sizeof(int64_t)];
    memcpy(words, row, sizeof words);
    uint64_t hash = 1;
    for (size_t i = 1; i < COUNT_OF(words); i++) {
        hash = random_mix(hash, words[i]);
    }
    return hash;
}

int roll_open(const char *directory)
{
    struct buffer path = {0};
    buffer_format(&path, "%s/presence", directory);
    const int roll = open(path.bytes, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    buffer_free(&path);
    return roll;
}

void roll_write(int roll, int32_t place, struct roll_row *row)
{
    row->checksum = checksum_of(row);
    /* A row that cannot be written fails its checksum, or stays as it was. */
    const ssize_t ignored = pwrite(roll, row, sizeof *row, offset_of(place));
    (void)ignored;
}

int32_t roll_join(int roll, struct roll_row *row)
{
    int32_t place = 0;
    for (; !take(roll, place, CLAIMED); place++) {
        if (errno != EAGAIN && errno != EACCES) {
            return -1;
        }
    }
    roll_write(roll, place, row);
    return take(roll, place, SHOWN) ? place : -1;
}

/* Reads a row again, now that it is known to count. */
static bool read_whole(int roll, int32_t place, struct roll_row *row)
{
    for (int32_t i = 0; i < REREAD_LIMIT; i++) {
        if (pread(roll, row, sizeof *row, offset_of(place)) == sizeof *row &&
            row->checksum == checksum_of(row)) {
            return true;
        }
    }
    return false;
}

struct roll_rows roll_read(const char *directory, roll_filter *filter, const void *wanted)
{
    struct roll_rows found = {0};
    struct roll_row chunk[CHUNK_ROWS];
    const int roll = roll_open(directory);
    ssize_t size = 0;
    for (int32_t first = 0;
         roll >= 0 && (size = pread(roll, chunk, sizeof chunk, offset_of(first))) > 0;
         first += CHUNK_ROWS) {
        for (int32_t i = 0; i < size / (ssize_t)sizeof *chunk; i++) {
            struct roll_row *row = &chunk[i];
            if (filter(&row->guest, wanted) && is_shown(roll, first + i) &&
                read_whole(roll, first + i, row) && filter(&row->guest, wanted)) {
                found.rows =
                    memory_reserve(found.rows, &found.capacity, found.count + 1, sizeof *row);
                found.rows[found.count++] = *row;
            }
        }
    }
    if (roll >= 0) {
        close(roll);
    }
    return found;
}
