# Hexed's floors and balance. SEEDS=N sets the runs of each bot, or of each choice in the spread.

.PHONY: bench-floors bench-balance bench-spread
BENCHMARKS += bench-floors bench-balance

HEXED_BENCHES := $(addprefix $(OUT)/tests/bench/,floors balance)

$(HEXED_BENCHES:=.o): | need-check
$(HEXED_BENCHES): %: %.o $(OUT)/libsupport.a $(LIBGAME)
	$(call say,LINK) $(LINK) -o $@ $^ $(CMOCKA_LIBS)

bench-floors: $(OUT)/tests/bench/floors
	@$<

bench-balance: $(OUT)/tests/bench/balance
	@$< $(or $(SEEDS),50) runner brawler novice walker planner

bench-spread: $(OUT)/tests/bench/balance
	@$< $(or $(SEEDS),100) weapons hexes abilities
