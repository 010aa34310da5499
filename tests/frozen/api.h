/* How a released constant, member or symbol is held to what it was. */
#ifndef TESTS_FROZEN_API_H
#define TESTS_FROZEN_API_H

#include <stdalign.h>
#include <stddef.h>
#include <stdint.h>

#define CONSTANT(name, value) _Static_assert((name) == (value), #name " has changed")
/* A count of verbs, events or kinds may grow. */
#define COUNT(name, value) _Static_assert((name) >= (value), #name " has shrunk")

#define HAS_TYPE(address, type) _Generic((address), __typeof__(type) * : 1, default : 0)
#define MEMBER_OF(owner, member) (((struct owner *)0)->member)
#define END_OF(owner, member)                                                                      \
    (offsetof(struct owner, member) + sizeof(__typeof__(MEMBER_OF(owner, member))))

/* An initialiser may go by position, so nothing may come before or between the members. */
#define FIRST(owner, member, type)                                                                 \
    _Static_assert(HAS_TYPE(&MEMBER_OF(owner, member), type) &&                                    \
                       offsetof(struct owner, member) == 0,                                        \
                   #owner "." #member " has changed")
#define NEXT(owner, before, member, type)                                                          \
    _Static_assert(HAS_TYPE(&MEMBER_OF(owner, member), type) &&                                    \
                       offsetof(struct owner, member) - END_OF(owner, before) <                    \
                           alignof(__typeof__(type)),                                              \
                   #owner "." #member " has changed")

/* Its address, which the linker must find, or NULL when its type has changed. */
#define SYMBOL(name, type)                                                                         \
    {                                                                                              \
#name, _Generic(&(name), __typeof__(type) * : (uintptr_t) & (name), default : 0)           \
    }

#endif
