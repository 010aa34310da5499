BENCHMARKS += bench-painting
.PHONY: bench-painting

$(OUT)/tests/bench/painting: %: %.o $(call objects,$(addprefix tests/support/,pty.c emulator.c \
    relay.c sandbox.c) tests/bench/samples.c tests/bench/field.c) $(LIBSHELL) $(LIBGAME)
	$(call say,LINK) $(LINK) -o $@ $^

bench-painting: $(OUT)/tests/bench/painting $(PROGRAM) need-maps
	@TROIKA='$(abspath $(PROGRAM))' $< '$(MAPS)/maze512-4-0'
