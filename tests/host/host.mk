# The suites of troika-host. Every other C file beside them is support that any of them may link.

HOST_TEST_SOURCES := $(call find,tests/host,*.c)
HOST_SUPPORT_SOURCES := $(filter-out $(call find,tests/host,test_*.c),$(HOST_TEST_SOURCES))
LIBHOSTSUPPORT := $(OUT)/libhostsupport.a

$(call objects,$(HOST_TEST_SOURCES)): | need-check
$(LIBHOSTSUPPORT): $(call objects,$(HOST_SUPPORT_SOURCES))

$(HOST_SUITES): %: %.o $(LIBHOSTSUPPORT) $(LIBHOST) $(LIBSUPPORT) $(LIBSHELL) $(LIBGAME)
	$(call say,LINK) $(LINK) $(SUITE_LDFLAGS) -o $@ $^ $(CMOCKA_LIBS) $(SQLITE_LIBS) $(CURSES_LIBS) -lm

$(HOST_SUITES:=.log): $(HOST_PROGRAM)
