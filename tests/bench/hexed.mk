# Hexed's floors and balance. SEEDS=N sets the runs for each figure, and IDS="..." narrows the spread
# or the search for loops. The program has more options: run it with none to see them.

.PHONY: bench-floors bench-balance bench-spread bench-loops
BENCHMARKS += bench-floors bench-balance

FLOORS := $(OUT)/tests/bench/floors
BALANCE := $(OUT)/tests/bench/balance
BALANCE_OBJECTS := $(call objects,$(call find,tests/bench/hexed,*.c))
# The content is tuned on seeds below these.
RUN_BALANCE = $(BALANCE) -j $(shell getconf _NPROCESSORS_ONLN) -s 100001 -n $(or $(SEEDS),200)

$(FLOORS).o $(BALANCE_OBJECTS): | need-check
$(FLOORS): $(FLOORS).o $(OUT)/libsupport.a $(LIBGAME)
$(BALANCE): $(BALANCE_OBJECTS) $(OUT)/libsupport.a $(LIBGAME)
$(FLOORS) $(BALANCE):
	$(call say,LINK) $(LINK) -o $@ $^ $(CMOCKA_LIBS) -lm

bench-floors: $(FLOORS)
	@$<

bench-balance: $(BALANCE)
	@$(RUN_BALANCE) targets

# Things that feed each other. The spread sets each pair against its parts.
PAIRS := dagger+notched_stick dagger+beggars_bowl dagger+guttering dagger+laurel \
    whip+notched_stick whip+beggars_bowl whip+dancing_pumps whip+guttering rapier+notched_stick \
    rapier+guttering rapier+beggars_bowl slide_rule+pincushion
RUN_SPREAD = $(RUN_BALANCE) -l tests/bench/hexed/bare.ini -g bench_hour spread

bench-spread: $(BALANCE)
	@$(RUN_SPREAD) $(IDS)
	@$(if $(IDS),,$(RUN_SPREAD) $(PAIRS))

bench-loops: $(BALANCE)
	@$(RUN_BALANCE) loops $(IDS)
