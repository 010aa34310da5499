#include "host/operator/account.h"

#include "host/site.h"
#include "store/disk/file.h"

#include <errno.h>
#include <pwd.h>
#include <shadow.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const struct game_position nowhere = {0};

/* sshd would turn these away with no more than "Permission denied". */
static bool can_log_in(const struct passwd *entry, struct game_error *error)
{
    const char *name = entry->pw_name;
    const char *shell = file_name(entry->pw_shell);
    if (strcmp(shell, "nologin") == 0 || strcmp(shell, "false") == 0) {
        return game_fail(error, nowhere,
                         "sshd starts visits through the account's shell: usermod -s /bin/sh %s",
                         name);
    }
    const struct spwd *secret = getspnam(name);
    return secret == NULL || secret->sp_pwdp[0] != '!' ||
           game_fail(error, nowhere, "sshd refuses a locked account: usermod -p '*' %s", name);
}

bool account_find(const char *name, struct account *account, struct game_error *error)
{
    const bool is_root = geteuid() == 0;
    if (name == NULL && is_root) {
        return game_fail(error, nowhere,
                         "visitors are never served as root; name an account with --user");
    }
    const struct passwd *entry = name != NULL ? getpwnam(name) : getpwuid(geteuid());
    if (entry == NULL) {
        return game_fail(error, nowhere, "there is no account '%s'", name != NULL ? name : "");
    }
    if (entry->pw_uid == 0 || entry->pw_gid == 0) {
        return game_fail(error, nowhere, "--user takes an account without privileges, not '%s'",
                         entry->pw_name);
    }
    if (!is_root && entry->pw_uid != geteuid()) {
        return game_fail(error, nowhere, "only root can serve another account than its own");
    }
    *account = (struct account){.user = entry->pw_uid, .group = entry->pw_gid};
    snprintf(account->name, sizeof account->name, "%s", entry->pw_name);
    return can_log_in(entry, error);
}

struct trial {
    const struct account *account;
    const char *path;
    int mode;
};

static int try_access(void *context)
{
    const struct trial *trial = context;
    return site_become(trial->account->user, trial->account->group) &&
                   access(trial->path, trial->mode) == 0
               ? EXIT_SUCCESS
               : EXIT_FAILURE;
}

bool account_may(const struct account *account, const char *path, int mode)
{
    return account_apart(try_access, &(struct trial){account, path, mode}) == EXIT_SUCCESS;
}

int account_apart(int (*work)(void *context), void *context)
{
    fflush(NULL);
    const pid_t child = fork();
    if (child == 0) {
        _exit(work(context));
    }
    int status = -1;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE;
}
