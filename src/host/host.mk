# troika-host, which is built on Linux where SQLite is installed.

WITH_HOST := $(if $(AFTER_DEPS),yes,$(shell [ $(SYSTEM) = Linux ] && \
    $(PKG_CONFIG) --exists sqlite3 2>/dev/null && echo yes))
SQLITE_CFLAGS = $(shell $(PKG_CONFIG) --cflags sqlite3 2>/dev/null)
SQLITE_LIBS = $(shell $(PKG_CONFIG) --libs sqlite3 2>/dev/null)
HOST_PROGRAM := $(OUT)/troika-host
LIBHOST := $(OUT)/libhost.a

# $(call without_host,WHAT): a command that says what was left out, if it was.
without_host = $(if $(WITH_HOST),:,echo "Left out $1, for want of SQLite or Linux. 'make deps' installs SQLite.")

.PHONY: host

all: host

host: $(if $(WITH_HOST),$(if $(filter release,$(CONFIG)),$(BUILD)/troika-host,$(HOST_PROGRAM)))
	@$(call without_host,troika-host)

$(BUILD)/troika-host: $(HOST_PROGRAM)
	$(call say,COPY) cp -f $< $@

$(HOST_PROGRAM): $(OUT)/src/host/main.o $(LIBHOST) $(LIBSHELL) $(LIBGAME)
	$(call say,LINK) $(LINK) -o $@ $^ $(SQLITE_LIBS) $(CURSES_LIBS) $(LDLIBS)

$(LIBHOST): $(call objects,$(filter-out src/host/main.c,$(filter src/host/%,$(SOURCES))))

$(OUT)/src/host/%.o: PART_FLAGS = $(SQLITE_CFLAGS)
