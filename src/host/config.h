/* host.ini: what the operator calls the host, and its limits. */
#ifndef HOST_CONFIG_H
#define HOST_CONFIG_H

#include "game/field.h"

enum { HOST_NAME_SIZE = 128, HOST_GREETING_SIZE = 1024, HOST_MOST_VISITORS = 10000 };

struct host_config {
    char name[HOST_NAME_SIZE];
    char greeting[HOST_GREETING_SIZE];
    int32_t visitors; /* at once */
    int32_t visitors_per_key;
    int32_t visitors_per_address;
    int32_t accounts_per_hour;
    int32_t idle_seconds;
    int32_t disk_kilobytes;    /* for each player */
    int32_t processor_seconds; /* for each visit */
    int32_t largest_field;     /* cells along a side */
};

/* What holds where the file is silent. */
extern const struct host_config config_defaults;

/* Reads a file over the defaults. A missing one is empty. */
bool config_read(const char *path, struct host_config *config, struct game_error *error);

/* Appends a file that spells out the defaults. */
void config_write_defaults(struct buffer *out);

#endif
