#include "host/operator/operator.h"
#include "program.h"

int main(int count, char **arguments)
{
    (void)count;
    const struct cli cli = program_start();
    return operator_run(&cli, (const char *const *)arguments + 1);
}
