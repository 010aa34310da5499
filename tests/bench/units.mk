BENCHMARKS += bench-paths bench-gather bench-crowd
.PHONY: bench-paths bench-gather bench-crowd

# Debian's python3-scipy belongs to this one, whatever else is on the PATH.
SYSTEM_PYTHON ?= /usr/bin/python3
UNITS_BENCHMARKS := $(addprefix $(OUT)/tests/bench/,paths gather crowd)

$(OUT)/tests/bench/paths: PEER_LIBS = $(shell $(PKG_CONFIG) --libs libtcod)
$(UNITS_BENCHMARKS): %: %.o $(OUT)/tests/bench/field.o $(LIBSHELL) $(LIBGAME)
	$(call say,LINK) $(LINK) -o $@ $^ $(PEER_LIBS) -lm

bench-paths: $(OUT)/tests/bench/paths need-maps
	@$< $(basename $(sort $(wildcard $(MAPS)/*.scen)))

bench-gather: $(OUT)/tests/bench/gather need-maps
	@$(SYSTEM_PYTHON) tests/bench/gather.py $< '$(MAPS)'

bench-crowd: $(OUT)/tests/bench/crowd need-maps
	@$< '$(MAPS)/maze512-4-0'
