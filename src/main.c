#include "program.h"

int main(int count, char **arguments)
{
    struct cli cli = program_start();
    return cli_run(&cli, count - 1, (const char *const *)arguments + 1);
}
