#include "host/request.h"
#include "host/site.h"
#include "host/visitor.h"
#include "program.h"

int main(int count, char **arguments)
{
    (void)count;
    struct visitor visitor = {.cli = program_start()};
    struct game_error error;
    struct request request;
    const struct syntax visit = {"visit", "--dir DIR", "", WITH(DIR) | WITH(KEY), 0, 0};
    if (!request_parse((const char *const *)arguments + 1, visit.flags, &request, &error) ||
        !request_check(&request, &visit, &error) || request.flags[FLAG_DIR] == NULL) {
        return CLI_USAGE;
    }
    visitor.key = request.flags[FLAG_KEY];
    return site_make(request.flags[FLAG_DIR], &error) &&
                   site_enter(request.flags[FLAG_DIR], &visitor.config, &error)
               ? CLI_SUCCESS
               : cli_fail(&visitor.cli, &error);
}
