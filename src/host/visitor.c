#include "host/visitor.h"

void visitor_settle(struct visitor *visitor, int64_t player)
{
    visitor->player = player;
}
