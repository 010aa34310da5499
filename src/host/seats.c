#include "host/seats.h"

#include "game/core/fingerprint.h"
#include "store/disk/system_error.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#define SEATS_FILE "seats"

/* The offset of a seat is its kind, whose row it is in, and its place there. */
enum kind { KIND_ANY, KIND_KEY, KIND_ADDRESS, KIND_PLAYER };
enum { PLACE_BITS = 16, ROW_BITS = 44, ROW_LENGTH = 1 << PLACE_BITS };
enum { FILE_MODE = 0600, GLANCE_MS = 10 };
_Static_assert((int)HOST_MOST_VISITORS <= ROW_LENGTH, "a row holds any limit");

/* Closing any descriptor of a file drops the process's locks on it, so there is one, kept open. */
static int seats_file(void)
{
    static int descriptor = -1;
    if (descriptor < 0) {
        descriptor = open(SEATS_FILE, O_RDWR | O_CREAT | O_CLOEXEC, FILE_MODE);
    }
    return descriptor;
}

static off_t row_of(enum kind kind, uint64_t whose)
{
    const uint64_t row = whose % (UINT64_C(1) << ROW_BITS);
    return (off_t)(((uint64_t)kind << ROW_BITS | row) << PLACE_BITS);
}

/* Each process starts its search at a place of its own, so few search long. */
static bool sit_in(off_t row, int32_t places)
{
    for (int32_t i = 0; i < places; i++) {
        struct flock seat = {
            .l_type = F_WRLCK, .l_start = row + (getpid() + i) % places, .l_len = 1};
        if (fcntl(seats_file(), F_SETLK, &seat) == 0) {
            return true;
        }
    }
    return false;
}

bool seats_take(const struct host_config *config, const char *key, const char *address,
                struct game_error *error)
{
    const struct game_position nowhere = {0};
    if (seats_file() < 0) {
        return system_fail(error, SEATS_FILE);
    }
    if (!sit_in(row_of(KIND_KEY, fingerprint_text(0, key)), config->visitors_per_key)) {
        return game_fail(error, nowhere, "this key is at its limit of visits at once (%d); end one",
                         config->visitors_per_key);
    }
    if (!sit_in(row_of(KIND_ADDRESS, fingerprint_text(0, address)), config->visitors_per_address)) {
        return game_fail(error, nowhere,
                         "this address is at its limit of visits at once (%d); end one",
                         config->visitors_per_address);
    }
    return sit_in(row_of(KIND_ANY, 0), config->visitors) ||
           game_fail(error, nowhere, "the host is at its limit of visitors (%d); come back later",
                     config->visitors);
}

void seats_sign(int64_t player)
{
    sit_in(row_of(KIND_PLAYER, (uint64_t)player), ROW_LENGTH);
}

/*
 * Counts those who sit from `start` to before `end`, and dismisses them if there is a reason. The
 * kernel names any one of them at a time.
 */
static int32_t dismiss_range(off_t start, off_t end, enum dismissal reason)
{
    struct flock found = {.l_type = F_WRLCK, .l_start = start, .l_len = end - start};
    if (start >= end || fcntl(seats_file(), F_GETLK, &found) != 0 || found.l_type == F_UNLCK) {
        return 0;
    }
    /* A holder in another container has no positive number here. */
    if (reason != DISMISSAL_NONE && found.l_pid > 0) {
        warden_dismiss(found.l_pid, reason);
    }
    return 1 + dismiss_range(start, found.l_start, reason) +
           dismiss_range(found.l_start + 1, end, reason);
}

static int32_t dismiss_player(int64_t player, enum dismissal reason)
{
    const off_t row = row_of(player == SEATS_EVERYONE ? KIND_ANY : KIND_PLAYER, (uint64_t)player);
    return dismiss_range(row, row + ROW_LENGTH, reason);
}

int32_t seats_count(int64_t player)
{
    return dismiss_player(player, DISMISSAL_NONE);
}

bool seats_dismiss(int64_t player, enum dismissal reason, struct game_error *error)
{
    for (int32_t waited = 0; waited < 2 * WARDEN_GRACE_SECONDS * 1000; waited += GLANCE_MS) {
        if (dismiss_player(player, reason) == 0) {
            return true;
        }
        poll(NULL, 0, GLANCE_MS);
    }
    return game_fail(error, (struct game_position){0}, "a visit could not be ended");
}
