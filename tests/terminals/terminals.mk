# The program inside real terminals and behind a real sshd, all of which the suites start.

REAL_SUITES := $(patsubst %.c,$(OUT)/%,$(wildcard tests/terminals/test_*.c))

.PHONY: check-terminals need-terminals

check-terminals: $(REAL_SUITES:=.log) ## play in tmux, screen, xterm and over SSH; installs them
	@sh tests/tally.sh $^

need-terminals:
	@sh src/build/packages.sh install check terminals host

$(REAL_SUITES:=.o) $(REAL_SUITES:=.log): | need-terminals
$(REAL_SUITES:=.log): $(HOST_PROGRAM)
$(REAL_SUITES): %: %.o $(LIBHOSTSUPPORT) $(LIBSUPPORT) $(LIBSHELL) $(LIBGAME)
	$(call say,LINK) $(LINK) -o $@ $^ $(CMOCKA_LIBS) $(SQLITE_LIBS) $(CURSES_LIBS)
