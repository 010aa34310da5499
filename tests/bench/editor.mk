BENCHMARKS += bench-editor
.PHONY: bench-editor

$(OUT)/tests/bench/editor: %: %.o $(call objects,tests/support/sandbox.c) $(LIBSHELL) $(LIBGAME)
	$(call say,LINK) $(LINK) -o $@ $^

bench-editor: $(OUT)/tests/bench/editor
	@$<
