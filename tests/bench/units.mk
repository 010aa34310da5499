BENCHMARKS += bench-paths bench-gather bench-blocks bench-crowd
.PHONY: bench-paths bench-gather bench-blocks bench-crowd

# Debian's python3-scipy belongs to this one, whatever else is on the PATH.
SYSTEM_PYTHON ?= /usr/bin/python3
UNITS_BENCHMARKS := $(addprefix $(OUT)/tests/bench/,paths gather blocks crowd)

$(OUT)/tests/bench/paths: PEER_LIBS = $(shell $(PKG_CONFIG) --libs libtcod)
$(UNITS_BENCHMARKS): %: %.o $(call objects,tests/bench/field.c tests/bench/samples.c) $(LIBSHELL) $(LIBGAME)
	$(call say,LINK) $(LINK) -o $@ $^ $(PEER_LIBS) -lm

bench-paths: $(OUT)/tests/bench/paths need-maps
	@$< $(basename $(sort $(wildcard $(MAPS)/*.scen)))

bench-gather: $(OUT)/tests/bench/gather need-maps
	@$(SYSTEM_PYTHON) tests/bench/gather.py $< '$(MAPS)'

bench-blocks: $(OUT)/tests/bench/blocks need-maps
	@$< '$(MAPS)/den520d'

bench-crowd: $(OUT)/tests/bench/crowd need-maps
	@$< '$(MAPS)/maze512-4-0'
