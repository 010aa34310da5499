/* The system's account that visitors log in to. */
#ifndef HOST_OPERATOR_ACCOUNT_H
#define HOST_OPERATOR_ACCOUNT_H

#include "game/error.h"

#include <sys/types.h>

enum { ACCOUNT_NAME_SIZE = 256 };

struct account {
    char name[ACCOUNT_NAME_SIZE];
    uid_t user;
    gid_t group;
};

/* Finds the account that --user names, or this one for NULL, if sshd could and should serve it. */
bool account_find(const char *name, struct account *account, struct game_error *error);

/* Whether it may use a path as access(2) is asked. */
bool account_may(const struct account *account, const char *path, int mode);

/* Does work in a child process, which may give up root. Returns its exit status. */
int account_apart(int (*work)(void *context), void *context);

#endif
