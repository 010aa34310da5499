# `make fuzz` gives each target FUZZ_SECONDS under ASan and UBSan. The defaults are a short seeded
# pass; `make -j2 fuzz FUZZ_SECONDS=600 FUZZ_SEED=0` is a real search. Keep an input that broke
# something in tests/fuzz/found/TARGET, where `make check` runs it.

FUZZ_TARGETS ?= text level save replay commands map terminal code
FUZZ_SECONDS ?= 5
FUZZ_SEED ?= 1
FUZZ_CC ?= clang
FLAGS_fuzz := -O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined \
    -fno-sanitize-recover=all
FUZZ_RUNS := $(addprefix fuzz/,$(FUZZ_TARGETS))

$(LIBSUPPORT): $(call objects,$(wildcard tests/fuzz/targets/*.c))

.PHONY: fuzz fuzz-seeds $(FUZZ_RUNS)

fuzz: ## fuzz every parser; FUZZ_SECONDS= each, FUZZ_TARGETS= to pick
	@sh src/build/packages.sh need fuzz
	@$(MAKE) --no-print-directory CONFIG=fuzz CC='$(FUZZ_CC)' $(FUZZ_RUNS)

FUZZ_PARTS := $(call objects,$(wildcard tests/fuzz/targets/*.c)) $(LIBSHELL) $(LIBGAME)

$(OUT)/fuzzer: $(OUT)/tests/fuzz/fuzzer.o $(FUZZ_PARTS)
	$(call say,LINK) $(LINK) -fsanitize=fuzzer -o $@ $^

$(OUT)/seeder: $(OUT)/tests/fuzz/seeds.o $(FUZZ_PARTS)
	$(call say,LINK) $(LINK) -o $@ $^

fuzz-seeds: $(OUT)/seeder
	@rm -rf $(OUT)/seeds && $< $(OUT)/seeds

$(FUZZ_RUNS): fuzz/%: $(OUT)/fuzzer fuzz-seeds
	@sh tests/fuzz/run.sh $(OUT) $* $(FUZZ_SECONDS) $(FUZZ_SEED)
