# The benchmarks that run the real program on a pty.

BENCHMARKS += bench-peers bench-slow-link bench-disk
PTY_BENCHMARKS := $(OUT)/tests/bench/peers $(OUT)/tests/bench/slow_link $(OUT)/tests/bench/disk

.PHONY: bench-peers bench-slow-link bench-disk

$(PTY_BENCHMARKS): %: %.o $(call objects,$(addprefix tests/support/,pty.c emulator.c relay.c \
    sandbox.c) tests/bench/samples.c) $(LIBSHELL) $(LIBGAME)
	$(call say,LINK) $(LINK) -o $@ $^

bench-peers: $(OUT)/tests/bench/peers $(PROGRAM)
	@sh src/build/packages.sh need peers
	@TROIKA='$(abspath $(PROGRAM))' $<

bench-slow-link: $(OUT)/tests/bench/slow_link $(PROGRAM)
	@TROIKA='$(abspath $(PROGRAM))' $<

$(OUT)/tests/bench/disk_meter.so: tests/bench/disk_meter.c tests/bench/disk_meter.h
	@mkdir -p $(@D)
	$(call say,CC) $(COMPILE) -fPIC -shared -Itests -o $@ $<

bench-disk: $(OUT)/tests/bench/disk $(OUT)/tests/bench/disk_meter.so $(PROGRAM)
	@TROIKA='$(abspath $(PROGRAM))' $< '$(abspath $(word 2,$^))'
