#include "store/games/observer.h"

#include "store/store_private.h"

void store_observe(struct store *store, struct store_observer observer)
{
    store->observer = observer;
}

bool store_lets_bequeath(const struct store *store, const struct session *session)
{
    return store->observer.lets_bequeath == NULL ||
           store->observer.lets_bequeath(session_level(session));
}
