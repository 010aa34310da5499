/* POSIX has no setgroups. */
#define _DEFAULT_SOURCE 1 /* NOLINT */

#include "host/site.h"

#include "store/disk/file.h"
#include "store/disk/system_error.h"

#include <errno.h>
#include <ftw.h>
#include <grp.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { OPEN_FOLDER = 0755, CLOSED_FOLDER = 0700, OPEN_FILE = 0644, WALK_DEPTH = 8 };

const char *site_path(const char *folder, const char *name, struct buffer *path)
{
    buffer_clear(path);
    buffer_format(path, "%s/%s", folder, name);
    return path->bytes;
}

static bool make_config(const char *path, struct game_error *error)
{
    struct buffer text = {0};
    config_write_defaults(&text);
    const bool ok = file_write(path, &text, false, error) &&
                    (chmod(path, OPEN_FILE) == 0 || system_fail(error, path));
    buffer_free(&text);
    return ok;
}

/* Unlike a player's folders, these must let another account through. */
static bool make_parents(char *path, struct game_error *error)
{
    bool ok = true;
    for (char *slash = strchr(path + 1, '/'); ok && slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        ok = file_exists(path) ||
             (mkdir(path, OPEN_FOLDER) == 0 && chmod(path, OPEN_FOLDER) == 0) || errno == EEXIST ||
             system_fail(error, path);
        *slash = '/';
    }
    return ok;
}

bool site_make(const char *folder, struct game_error *error)
{
    struct buffer path = {0};
    site_path(folder, SITE_CONFIG, &path);
    const bool ok = make_parents(path.bytes, error) &&
                    (file_exists(path.bytes) || make_config(path.bytes, error)) &&
                    (mkdir(site_path(folder, SITE_DATA, &path), CLOSED_FOLDER) == 0 ||
                     errno == EEXIST || system_fail(error, path.bytes));
    buffer_free(&path);
    return ok;
}

/* nftw passes nothing of ours to its callback. */
static struct {
    uid_t user;
    gid_t group;
} heir;

static int bequeath(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status;
    (void)type;
    (void)place;
    return lchown(path, heir.user, heir.group);
}

/* Only a tree of root's is walked: in anyone else's, a link could take the place of a folder. */
static bool give_data(const char *path, uid_t user, gid_t group, struct game_error *error)
{
    struct stat status;
    if (lstat(path, &status) != 0) {
        return system_fail(error, path);
    }
    if (status.st_uid != 0) {
        return status.st_uid == user ||
               game_fail(error, (struct game_position){path, 0, 0},
                         "this belongs to another account than that of --user");
    }
    heir.user = user;
    heir.group = group;
    return nftw(path, bequeath, WALK_DEPTH, FTW_PHYS | FTW_DEPTH) == 0 || system_fail(error, path);
}

bool site_hand_over(const char *folder, uid_t user, gid_t group, struct game_error *error)
{
    struct buffer path = {0};
    struct stat status;
    const bool ok =
        ((stat(folder, &status) == 0 && chmod(folder, status.st_mode | S_IXGRP | S_IXOTH) == 0) ||
         system_fail(error, folder)) &&
        give_data(site_path(folder, SITE_DATA, &path), user, group, error);
    buffer_free(&path);
    return ok;
}

bool site_become(uid_t user, gid_t group)
{
    return geteuid() != 0 || (setgroups(0, NULL) == 0 && setgid(group) == 0 && setuid(user) == 0);
}

/* Files that root made there would be closed to the visitors. */
static bool become_owner(const char *path, struct game_error *error)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return errno == ENOENT ? game_fail(error, (struct game_position){path, 0, 0},
                                           "there is no host here; 'troika-host serve' makes one")
                               : system_fail(error, path);
    }
    return status.st_uid == 0 || site_become(status.st_uid, status.st_gid) ||
           system_fail(error, path);
}

bool site_enter(const char *folder, struct host_config *config, struct game_error *error)
{
    struct buffer path = {0};
    const bool ok =
        become_owner(site_path(folder, SITE_DATA, &path), error) &&
        (config == NULL || config_read(site_path(folder, SITE_CONFIG, &path), config, error)) &&
        (chdir(site_path(folder, SITE_DATA, &path)) == 0 || system_fail(error, path.bytes));
    buffer_free(&path);
    return ok;
}
