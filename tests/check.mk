# Each tests/**/test_*.c is a cmocka program. Every other C file beside them is support that any of
# them may link. Folders with programs of another kind have a *.mk of their own.

OWN_RULES := tests/frozen/maker/% tests/fuzz/% tests/bench/% tests/terminals/% tests/packaging/% \
    tests/host/%
SUITE_SOURCES := $(filter-out $(OWN_RULES),$(call find,tests,test_*.c))
SUPPORT_SOURCES := $(filter-out $(OWN_RULES) $(SUITE_SOURCES),$(call find,tests,*.c))
SUITES := $(patsubst %.c,$(OUT)/%,$(SUITE_SOURCES))
HOST_SUITES := $(patsubst %.c,$(OUT)/%,$(call find,tests/host,test_*.c))
ALL_SUITES := $(SUITES) $(if $(WITH_HOST),$(HOST_SUITES))
CHOSEN := $(if $(ONLY),$(foreach s,$(ALL_SUITES),$(if $(findstring $(ONLY),$s),$s)),$(ALL_SUITES))
LIBSUPPORT := $(OUT)/libsupport.a
CMOCKA_CFLAGS = $(shell $(PKG_CONFIG) --cflags cmocka 2>/dev/null)
CMOCKA_LIBS = $(shell $(PKG_CONFIG) --libs cmocka 2>/dev/null)

.PHONY: check need-check always

check: $(CHOSEN:=.log) ## run the test suites; ONLY=cards picks by path, CONFIG=sanitize adds ASan
	@sh tests/tally.sh $^
	@$(call without_host,the suites of troika-host)

need-check: | $(AFTER_DEPS)
	@PKG_CONFIG='$(PKG_CONFIG)' sh src/build/packages.sh need check

$(OUT)/tests/%.o: PART_FLAGS = -Itests $(CMOCKA_CFLAGS) $(CURSES_CFLAGS) -Wno-conversion
$(call objects,$(SUITE_SOURCES) $(SUPPORT_SOURCES)): | need-check
$(LIBSUPPORT): $(call objects,$(SUPPORT_SOURCES))

# A suite that needs more, such as --wrap, sets SUITE_LDFLAGS for its own target.
API_SUITES := $(filter $(OUT)/tests/frozen/test_api_%,$(SUITES))
$(filter-out $(API_SUITES),$(SUITES)): %: %.o $(LIBSUPPORT) $(LIBSHELL) $(LIBGAME)
	$(call say,LINK) $(LINK) $(SUITE_LDFLAGS) -o $@ $^ $(CMOCKA_LIBS) $(CURSES_LIBS) -lm

$(API_SUITES): %: %.o $(LIBGAME_PUBLIC)
	$(call say,LINK) $(LINK) -o $@ $^ $(CMOCKA_LIBS)

# Suites run from the top of the tree, with TROIKA naming the program and no home to write to.
# One that hangs is ended and fails. In the foreground, so that Ctrl-C still reaches it.
SUITE_SECONDS ?= 300
RUN_SUITE = env -u XDG_CONFIG_HOME -u XDG_DATA_HOME -u XDG_STATE_HOME -u LC_ALL -u LC_MESSAGES \
    -u LANGUAGE HOME=/nonexistent LANG=C.UTF-8 TROIKA='$(abspath $(PROGRAM))' \
    TROIKA_HOST='$(abspath $(HOST_PROGRAM))' \
    timeout --foreground --verbose --kill-after=5 $(SUITE_SECONDS) $< >$@ 2>&1 </dev/null

# Tests of dailies read the real clock, so a suite that fails across midnight UTC is run once more.
$(OUT)/tests/%.log: $(OUT)/tests/% $(PROGRAM) $(LIBGAME_PUBLIC) always
	@day=$$(date -u +%j); $(RUN_SUITE); status=$$?; \
	    if [ $$status != 0 ] && [ "$$(date -u +%j)" != "$$day" ]; then $(RUN_SUITE); status=$$?; fi; \
	    echo "exit status $$status" >>$@
