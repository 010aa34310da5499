# `make fuzz` gives each target FUZZ_SECONDS of processor time under ASan and UBSan. The defaults are
# a short seeded pass; `make -j2 fuzz FUZZ_SECONDS=600 FUZZ_SEED=0` is a real search. Keep an input
# that broke something in tests/fuzz/found/TARGET, where `make check` runs it.

FUZZ_TARGETS ?= text level triggers save replay journal commands map terminal code tar visitor
FUZZ_SECONDS ?= 5
FUZZ_SEED ?= 1
FUZZ_CC ?= clang
FUZZ_RUNS := $(addprefix fuzz/,$(FUZZ_TARGETS))

# Tracing comparisons costs more than all the rest, and a dictionary knows the words anyway.
FUZZ_CHECKS := -O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all
FLAGS_fuzz := $(FUZZ_CHECKS) -fsanitize-coverage=inline-8bit-counters,pc-table

# The range coder takes the same branches on any input. The rest is linked, but no target runs it.
FUZZ_UNGUIDED := src/game/format/pack.c $(call find,tests/fuzz,*.c)
FUZZ_UNREACHED := $(filter-out src/term/decoder.c,$(filter src/ui/% src/term/% src/cli/sim/% \
    src/cli/bots/% src/cli/edit/% src/host/scenes/% src/host/operator/%,$(SOURCES)))
$(call objects,$(FUZZ_UNGUIDED)): FLAGS_fuzz := $(FUZZ_CHECKS)
$(call objects,$(FUZZ_UNREACHED)): FLAGS_fuzz := -O0 -g0

FUZZ_OBJECTS := $(call objects,$(wildcard tests/fuzz/targets/*.c))
FUZZ_PARTS := $(FUZZ_OBJECTS) $(LIBHOST) $(LIBSHELL) $(LIBGAME)
FUZZ_WRAP := -Wl,--wrap=level_parse # see targets/excerpt.c

$(OUT)/libhostsupport.a: $(FUZZ_OBJECTS)
$(OUT)/tests/host/test_found: SUITE_LDFLAGS = $(FUZZ_WRAP) -u __wrap_level_parse

.PHONY: fuzz fuzz-seeds $(FUZZ_RUNS)

fuzz: ## fuzz every parser; FUZZ_SECONDS= each, FUZZ_TARGETS= to pick
	@sh src/build/packages.sh need fuzz host
	@$(MAKE) --no-print-directory CONFIG=fuzz CC='$(FUZZ_CC)' $(FUZZ_RUNS)

$(OUT)/fuzzer: $(call objects,$(wildcard tests/fuzz/*.c)) $(FUZZ_PARTS)
	$(call say,LINK) $(LINK) -fsanitize=fuzzer $(FUZZ_WRAP) -o $@ $^ $(SQLITE_LIBS) $(CURSES_LIBS)

$(OUT)/seeder: $(call objects,$(wildcard tests/fuzz/seeds/*.c)) $(FUZZ_PARTS)
	$(call say,LINK) $(LINK) $(FUZZ_WRAP) -o $@ $^ $(SQLITE_LIBS) $(CURSES_LIBS)

fuzz-seeds: $(OUT)/seeder
	@rm -rf $(OUT)/seeds && $< $(OUT)/seeds

$(FUZZ_RUNS): fuzz/%: $(OUT)/fuzzer fuzz-seeds
	@sh tests/fuzz/run.sh $(OUT) $* $(FUZZ_SECONDS) $(FUZZ_SEED)
