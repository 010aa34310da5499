# Troika. `make help` lists the targets. Parts with a build step of their own keep it in a *.mk
# beside their source; this file includes them, and nothing recurses.

VERSION := 1.1.1
CONFIG ?= release
BUILD ?= build
OUT := $(BUILD)/$(CONFIG)
PKG_CONFIG ?= pkg-config
OBJCOPY ?= objcopy
# The system to build for, as uname calls it.
SYSTEM := $(shell uname)

CFLAGS ?= -O2 -g
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
    -Wmissing-prototypes -Wwrite-strings -Wvla -Wformat-security -Wno-missing-field-initializers
# A report needs only line numbers, and the rest of -g adds half to the time of compiling.
FLAGS_sanitize := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all
FLAGS_coverage := -O0 --coverage

WIDE_CURSES := -DNCURSES_WIDECHAR=1
# Asked for when a recipe runs, so that `make deps all` sees what `deps` has just installed.
CURSES_CFLAGS = $(WIDE_CURSES) \
    $(filter-out -D_XOPEN_SOURCE%,$(shell $(PKG_CONFIG) --cflags ncursesw 2>/dev/null))
CURSES_LIBS = $(shell $(PKG_CONFIG) --libs ncursesw 2>/dev/null)

# macOS and the BSDs show all of POSIX unasked, and when asked hide SIGWINCH and O_NOFOLLOW. With
# 32-bit offsets and times, readdir and stat fail on a large disk, and after 2038.
FEATURES := $(if $(filter Darwin %BSD DragonFly,$(SYSTEM)),,-D_XOPEN_SOURCE=700) \
    -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64 $(if $(filter Darwin,$(SYSTEM)),-Dst_mtim=st_mtimespec)
LANGUAGE_FLAGS := -std=c11 $(FEATURES) -DTROIKA_VERSION='"$(VERSION)"' -Iinclude -Isrc
COMPILE = $(CC) $(LANGUAGE_FLAGS) $(PART_FLAGS) $(CPPFLAGS) $(WARNINGS) $(CFLAGS) $(FLAGS_$(CONFIG))
LINK = $(CC) -pthread $(CFLAGS) $(FLAGS_$(CONFIG)) $(LDFLAGS) $(GAME_LIBS)

# $(call join_objects,NAMES,OBJECTS): makes $@ of them all, with only the listed names global.
ifeq ($(SYSTEM),Darwin)
# It has no objcopy, its linker refuses a name that is not defined, and iconv is outside its libc.
join_objects = nm -gUj $2 | sed -n 's/^_//p' | grep -Fxf $1 | sed 's/^/_/' >$1.defined && \
    $(CC) -r -nostdlib -Wl,-exported_symbols_list,$1.defined -o $@ $2
GAME_LIBS := -liconv
else
join_objects = $(CC) -r -nostdlib -o $@ $2 && $(OBJCOPY) --keep-global-symbols=$1 $@
endif

# $(call find,DIRECTORY,PATTERN): the matching files at any depth.
find = $(sort $(wildcard $1/$2) $(foreach d,$(wildcard $1/*/),$(call find,$(d:/=),$2)))
objects = $(patsubst %.c,$(OUT)/%.o,$1)
# `make V=1` prints whole commands.
say = $(if $(V),,@printf '  %-6s %s\n' $1 $@;)

SOURCES := $(call find,src,*.c)
GAME_SOURCES := $(filter src/game/%,$(SOURCES))
SHELL_SOURCES := $(filter-out src/game/% src/host/% src/main.c,$(SOURCES))
# The program and the tests link libgame with its private names; everyone else gets LIBGAME_PUBLIC.
LIBGAME := $(OUT)/libgame-private.a
LIBGAME_PUBLIC := $(OUT)/libgame.a
LIBSHELL := $(OUT)/libshell.a
PROGRAM := $(OUT)/troika
GENERATED :=
SHELL_OBJECTS = $(call objects,$(SHELL_SOURCES)) $(GENERATED:.c=.o)
# With `deps` among the goals, even a parallel make waits for it.
AFTER_DEPS := $(filter deps,$(MAKECMDGOALS))

.PHONY: all run deps clean help need-build
.DELETE_ON_ERROR:
.SECONDARY:

all: $(if $(filter release,$(CONFIG)),$(BUILD)/troika,$(PROGRAM)) $(LIBGAME_PUBLIC) ## build build/troika, troika-host and libgame

include $(call find,src,*.mk) $(call find,tests,*.mk)

run: all ## build and play
	@$(PROGRAM)

deps: ## install the packages that building and `check` need, if any is missing
	@sh src/build/packages.sh install build check host

need-build: | $(AFTER_DEPS)
	@CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' sh src/build/packages.sh need build

$(BUILD)/troika: $(PROGRAM)
	$(call say,COPY) cp -f $< $@

# A program is paged in 64 KiB at a time, so what runs together is linked together: the tools, each
# game, and then the rest. `$^` names an object only where it first stands.
LINK_ORDER := $(wildcard src/cli src/ui/editor $(addprefix src/game/*/,check drawing bots)) \
    $(wildcard src/*/cards src/*/units src/game/search/*/ src/*/hexed)
$(PROGRAM): $(call objects,$(foreach folder,$(LINK_ORDER),$(call find,$(folder:/=),*.c))) \
    $(OUT)/src/main.o $(SHELL_OBJECTS) $(call objects,$(GAME_SOURCES))
	$(call say,LINK) $(LINK) -o $@ $^ $(CURSES_LIBS) $(LDLIBS)

# Everything above libgame, as an archive so that each test links only what it uses.
$(LIBSHELL): $(SHELL_OBJECTS)
$(LIBGAME): $(call objects,$(GAME_SOURCES))
$(LIBGAME_PUBLIC): $(OUT)/libgame.o
$(OUT)/%.a:
	$(call say,AR) rm -f $@ && $(AR) qcs $@ $^

# One object, in which only the names that stand in the public headers are global.
$(OUT)/libgame.o: $(call objects,$(GAME_SOURCES))
	@cat include/game/*.h | $(CC) -Iinclude -E -P - | tr -cs 'a-z0-9_' '\n' | sort -u >$@.names
	$(call say,LINK) $(call join_objects,$@.names,$^)

$(OUT)/src/game/%.o: PART_FLAGS = -fPIC -fno-semantic-interposition
$(OUT)/src/term/%.o: PART_FLAGS = $(CURSES_CFLAGS)
$(OUT)/%.o: %.c Makefile | need-build
	@mkdir -p $(@D)
	$(call say,CC) $(COMPILE) -MMD -MP -c -o $@ $<

$(BUILD)/%.o: $(BUILD)/%.c | need-build
	$(call say,CC) $(COMPILE) -Wno-overlength-strings -MMD -MP -c -o $@ $<

clean: ## remove build/
	rm -rf $(BUILD)

help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1 /p' $(MAKEFILE_LIST) | \
	    while read -r name text; do printf '  %-16s %s\n' "$$name" "$$text"; done

-include $(call find,$(OUT),*.d)
