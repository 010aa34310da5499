.PHONY: check-install check-compilers check-systems need-packaging

need-packaging:
	@sh src/build/packages.sh install packaging host ssh

check-install: $(PROGRAM) $(LIBGAME_PUBLIC) host need-packaging ## install from the tarball, the package and a clone; play and serve
	@$(MAKE) --no-print-directory dist deb
	@MAKE='$(MAKE)' sh tests/packaging/install.sh $(PROGRAM) $(BUILD) $(VERSION)
	@sh tests/packaging/completions.sh $(PROGRAM) $(HOST_PROGRAM)

# The usual build stands in for its own compiler, and check-install compares both at -O0.
OTHER_CC = $(if $(findstring Free Software,$(shell $(CC) --version)),clang,gcc)
OTHER_PROGRAM = $(BUILD)/$(OTHER_CC)/troika

check-compilers: $(PROGRAM) need-packaging ## the same seeds give the same games under gcc and clang
	@$(MAKE) --no-print-directory CONFIG=release BUILD=$(BUILD)/$(OTHER_CC) CC=$(OTHER_CC) CFLAGS=-O2 \
	    $(OTHER_PROGRAM)
	@sh tests/packaging/compilers.sh $(PROGRAM) $(OTHER_PROGRAM)

# As uname/zig's target. The ARM one has 32 bits, and a char without a sign.
OTHER_SYSTEMS := Darwin/aarch64-macos FreeBSD/x86_64-freebsd Linux/arm-linux-gnueabihf.2.36 \
    Linux/x86_64-linux-musl
SYSTEM_RUNS := $(addprefix system/,$(OTHER_SYSTEMS))
FETCHED_ZIG := $(abspath $(BUILD))/zig/bin/zig
ZIG := $(or $(shell command -v zig 2>/dev/null),$(wildcard $(FETCHED_ZIG)),\
    $(if $(shell command -v micromamba 2>/dev/null),$(FETCHED_ZIG)))

.PHONY: $(SYSTEM_RUNS)

check-systems: need-packaging ## compile for macOS, FreeBSD, 32-bit ARM and musl; needs zig or micromamba
	@$(if $(ZIG),for system in $(OTHER_SYSTEMS); do \
	    $(MAKE) --no-print-directory SYSTEM=$${system%/*} system/$$system || exit; \
	done,echo 'LEFT OUT: compiling for other systems needs zig 0.15 or micromamba; neither is installed.')

$(FETCHED_ZIG):
	micromamba create -y -p $(@:/bin/zig=) --override-channels -c conda-forge zig=0.15

$(SYSTEM_RUNS): $(filter $(FETCHED_ZIG),$(ZIG))
	@ZIG='$(ZIG)' sh tests/packaging/systems.sh $(@F) \
	    '$(subst ',,$(LANGUAGE_FLAGS)) $(WIDE_CURSES) $(WARNINGS)' \
	    $(if $(WITH_HOST),$(SOURCES),$(filter-out src/host/%,$(SOURCES)))
