#include "game/format/pack.h"

#include "game/memory.h"

#include <limits.h>
#include <stdlib.h>

enum {
    ORDERS = 5, /* a bit is guessed from the last 0 to 4 bytes */
    SLOT_BITS = 18,
    CERTAIN = 1 << 16,
    LEAST_CHANCE = 16,
    MEMORY = 250, /* how many bits a guess averages over */
    TOP_BYTE = 24,
};

/* Both sides read this first, so that the usual keys cost little even in a short level. */
static const char primer[] =
    "[edition 2]\n[cards]\nname = \ndescription = Take the blade, and reach the door alive.\n"
    "group = Puzzles\norder = 1\ngoal = exit\ngoal = coins\ngoal = clear\nhealth = 5\n"
    "max_health = 9\nmove_limit = 9\nrefill = stone\npar = 7\n[board]\n-5 +1 -2 bomb3\n"
    "door @ # .\nblade4 shield1 poison2 coins3 troll2 apple\n[deck]\n"
    "[hexed]\ncamp = no\nfloors = 1\n[floor 1]\nawake = yes\npuzzle = yes\nlegend = h hound, \n"
    "[map 1]\n#######\n<.....>\n#.....#\n#######\n"
    "[units]\nname = \n[puzzle]\nhint = Place the cubes to make the walk as long as you can.\n"
    "cubes = 3\npar = 20\nproved = yes\nsolution = 1 2, 3 4\n[course]\nS...#....\n....#...1\n"
    "[challenge]\nseed = 1\nscore = 1\n";

struct guess {
    uint16_t chance; /* of a 1, out of CERTAIN */
    uint16_t seen;
};

struct coder {
    struct guess *guesses;
    uint32_t history; /* the last four bytes */
    uint32_t low;
    uint32_t high;
    struct buffer *out;          /* when packing */
    const struct buffer *packed; /* when unpacking */
    size_t taken;
    uint32_t window; /* the packed bytes at `low` and `high` */
};

/* `started` is 1 followed by the bits of this byte so far. */
static struct guess *guess_of(const struct coder *coder, uint32_t order, uint32_t started)
{
    const uint64_t context = coder->history & ((UINT64_C(1) << order * CHAR_BIT) - 1);
    const uint64_t key = (context * ORDERS + order) << CHAR_BIT | started;
    return &coder->guesses[key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - SLOT_BITS)];
}

/* A longer context outweighs the shorter ones as soon as it has been seen a few times. */
static uint32_t predict(struct guess *const guesses[ORDERS])
{
    uint32_t chance = CERTAIN / 2;
    for (size_t order = 0; order < ORDERS; order++) {
        const uint32_t seen = guesses[order]->seen;
        chance = (guesses[order]->chance * seen + chance * 2) / (seen + 2);
    }
    return LEAST_CHANCE + chance * (CERTAIN - 2 * LEAST_CHANCE) / CERTAIN;
}

static void learn(struct guess *guess, bool bit)
{
    const int32_t miss = (bit ? CERTAIN - 1 : 0) - guess->chance;
    guess->seen = (uint16_t)(guess->seen + (guess->seen < MEMORY));
    guess->chance = (uint16_t)(guess->chance + miss / guess->seen);
}

static void take_byte(struct coder *coder)
{
    const bool has_more = coder->taken < coder->packed->length;
    coder->window <<= CHAR_BIT;
    coder->window |= has_more ? (uint8_t)coder->packed->bytes[coder->taken] : 0U;
    coder->taken++;
}

/* Writes `bit`, or reads one in its place. */
static bool code_bit(struct coder *coder, uint32_t chance, bool bit)
{
    const uint64_t range = coder->high - coder->low;
    const uint32_t middle = coder->low + (uint32_t)(range * chance / CERTAIN);
    bit = coder->packed != NULL ? coder->window <= middle : bit;
    coder->high = bit ? middle : coder->high;
    coder->low = bit ? coder->low : middle + 1;
    while (coder->low >> TOP_BYTE == coder->high >> TOP_BYTE) {
        if (coder->packed != NULL) {
            take_byte(coder);
        } else {
            buffer_add_char(coder->out, (char)(coder->low >> TOP_BYTE));
        }
        coder->low <<= CHAR_BIT;
        coder->high = coder->high << CHAR_BIT | UINT8_MAX;
    }
    return bit;
}

/* With nothing to write or read, it only learns the byte. */
static char code_byte(struct coder *coder, char byte)
{
    uint32_t started = 1;
    for (int32_t place = CHAR_BIT - 1; place >= 0; place--) {
        struct guess *guesses[ORDERS];
        for (uint32_t order = 0; order < ORDERS; order++) {
            guesses[order] = guess_of(coder, order, started);
        }
        bool bit = ((uint8_t)byte >> place & 1) != 0;
        if (coder->out != NULL || coder->packed != NULL) {
            bit = code_bit(coder, predict(guesses), bit);
        }
        for (size_t order = 0; order < ORDERS; order++) {
            learn(guesses[order], bit);
        }
        started = started << 1 | bit;
    }
    coder->history = coder->history << CHAR_BIT | (uint8_t)started;
    return (char)started;
}

static struct coder create_coder(void)
{
    struct coder coder = {memory_allocate(1 << SLOT_BITS, sizeof(struct guess)),
                          .high = UINT32_MAX};
    for (const char *next = primer; *next != '\0'; next++) {
        code_byte(&coder, *next);
    }
    return coder;
}

void pack_text(const struct buffer *text, struct buffer *out)
{
    struct coder coder = create_coder();
    coder.out = out;
    for (size_t i = 0; i < text->length; i++) {
        code_byte(&coder, text->bytes[i]);
    }
    /* The top bytes differ, so this one and zeros after it lie between the two. */
    buffer_add_char(out, (char)(coder.high >> TOP_BYTE));
    free(coder.guesses);
}

bool pack_undo(const struct buffer *packed, size_t size, struct buffer *out)
{
    struct coder coder = create_coder();
    coder.packed = packed;
    for (size_t i = 0; i < sizeof coder.window; i++) {
        take_byte(&coder);
    }
    /* The window runs ahead of the packer, but its first byte is always one that was written. */
    const size_t most = packed->length + sizeof coder.window - 1;
    for (size_t i = 0; i < size && coder.taken <= most; i++) {
        buffer_add_char(out, code_byte(&coder, 0));
    }
    free(coder.guesses);
    return coder.taken <= most;
}
