BENCHMARKS += $(if $(WITH_HOST),bench-boards)
.PHONY: bench-boards

$(OUT)/tests/bench/boards: %: %.o $(OUT)/tests/support/sandbox.o $(LIBHOST) $(LIBSHELL) $(LIBGAME)
	$(call say,LINK) $(LINK) -o $@ $^ $(SQLITE_LIBS)

bench-boards: $(OUT)/tests/bench/boards
	@$<
