# The host under load, through its own sshd on loopback.

BENCHMARKS += bench-host
LOAD ?= 300 100 20

.PHONY: bench-host

$(OUT)/tests/bench/host: %: %.o $(call objects,$(addprefix tests/support/,pty.c emulator.c relay.c \
    sandbox.c) tests/bench/samples.c tests/host/sandpit.c) $(LIBSHELL) $(LIBGAME)
	$(call say,LINK) $(LINK) -o $@ $^

bench-host: $(OUT)/tests/bench/host $(HOST_PROGRAM) ## load a host; LOAD='300 100 20' is players, watchers, seconds
	@sh src/build/packages.sh need host ssh
	@TROIKA_HOST='$(abspath $(HOST_PROGRAM))' $< $(LOAD)
