BENCHMARKS += bench-workshop
.PHONY: bench-workshop

$(OUT)/tests/bench/workshop: %: %.o $(call objects,$(addprefix tests/support/,pty.c emulator.c \
    relay.c sandbox.c) tests/bench/samples.c) $(LIBSHELL) $(LIBGAME)
	$(call say,LINK) $(LINK) -o $@ $^

bench-workshop: $(OUT)/tests/bench/workshop $(PROGRAM)
	@TROIKA='$(abspath $(PROGRAM))' $<
