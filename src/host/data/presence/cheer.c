#include "host/data/presence/cheer.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

const char *const presence_cheers[PRESENCE_CHEER_COUNT] = {
    GAME_TEXT("Good luck!"), GAME_TEXT("Nice move!"),   GAME_TEXT("That was close!"),
    GAME_TEXT("Ouch!"),      GAME_TEXT("Well played!"),
};

static int open_file(const char *directory, int64_t player, int flags)
{
    struct buffer path = {0};
    player_folder(directory, player, &path);
    buffer_add(&path, "/.cheer");
    const int file = open(path.bytes, flags | O_CLOEXEC, S_IRUSR | S_IWUSR);
    buffer_free(&path);
    return file;
}

struct cheer cheer_read(const char *directory, int64_t player)
{
    struct cheer cheer = {0};
    const int file = open_file(directory, player, O_RDONLY);
    if (file < 0) {
        return cheer;
    }
    const bool is_whole = read(file, &cheer, sizeof cheer) == sizeof cheer;
    close(file);
    cheer.game[sizeof cheer.game - 1] = '\0';
    cheer.name[sizeof cheer.name - 1] = '\0';
    return is_whole && cheer.number < PRESENCE_CHEER_COUNT ? cheer : (struct cheer){0};
}

bool cheer_send(const char *directory, int64_t player, const struct cheer *cheer)
{
    if (cheer->time < cheer_read(directory, player).time + PRESENCE_CHEER_SECONDS) {
        return false;
    }
    const int file = open_file(directory, player, O_WRONLY | O_CREAT);
    if (file < 0) {
        return false;
    }
    const bool is_sent = write(file, cheer, sizeof *cheer) == sizeof *cheer;
    close(file);
    return is_sent;
}
