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
PAIRS := dagger+laurel dagger+nutcracker dagger+beggars_bowl dagger+guttering dagger+dancing_pumps \
    dagger+castanets whip+beggars_bowl whip+dancing_pumps slide_rule+pincushion elbow_pad+hot_poker \
    elbow_pad+prize_belt dancing_pumps+nutcracker

bench-spread: $(BALANCE)
	@$(RUN_BALANCE) spread $(IDS)
	@$(if $(IDS),,$(RUN_BALANCE) -l tests/bench/hexed/pairs.ini -g bench_hour -f 2 spread $(PAIRS))

bench-loops: $(BALANCE)
	@$(RUN_BALANCE) loops $(IDS)
