BENCHMARKS += bench-solid
.PHONY: bench-solid

$(OUT)/tests/bench/solid: %: %.o $(OUT)/tests/bench/field.o $(LIBSHELL) $(LIBGAME)
	$(call say,LINK) $(LINK) -o $@ $^ -lm

bench-solid: $(OUT)/tests/bench/solid need-maps
	@$< '$(MAPS)/maze512-4-0' '$(MAPS)/den520d'
