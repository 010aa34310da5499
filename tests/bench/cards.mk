# Cards: how fast the bots play, how long a hint takes, and what planning is worth.

.PHONY: bench-cards
BENCHMARKS += bench-cards

$(OUT)/tests/bench/cards: %: %.o $(OUT)/tests/bench/samples.o $(OUT)/libsupport.a $(LIBGAME)
	$(call say,LINK) $(LINK) -o $@ $^ $(CMOCKA_LIBS)

bench-cards: $(OUT)/tests/bench/cards
	@$<

# Adventure: who wins how often, and what the wares are worth.

.PHONY: bench-adventure
BENCHMARKS += bench-adventure

$(OUT)/tests/bench/adventure: %: %.o $(OUT)/tests/bench/samples.o $(OUT)/libsupport.a $(LIBGAME)
	$(call say,LINK) $(LINK) -o $@ $^ $(CMOCKA_LIBS) -lm

bench-adventure: $(OUT)/tests/bench/adventure
	@$<
