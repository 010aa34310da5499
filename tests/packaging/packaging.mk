.PHONY: check-install check-compilers need-packaging

need-packaging:
	@sh src/build/packages.sh install packaging host

check-install: $(PROGRAM) $(LIBGAME_PUBLIC) need-packaging ## install from the tarball, the package and a clone, and play
	@$(MAKE) --no-print-directory dist deb
	@MAKE='$(MAKE)' sh tests/packaging/install.sh $(BUILD) $(VERSION)
	@sh tests/packaging/completions.sh $(PROGRAM) $(HOST_PROGRAM)

# The usual build stands in for the one that it is the same as.
THIS_BUILD = $(if $(findstring Free Software,$(shell $(CC) --version)),gcc,other)$(filter -O%,$(CFLAGS) $(FLAGS_$(CONFIG)))
OTHER_BUILDS = $(filter-out $(THIS_BUILD),gcc-O0 gcc-O2 clang-O0 clang-O2)

check-compilers: $(PROGRAM) need-packaging ## the same seeds give the same games under gcc and clang, -O0 and -O2
	@for build in $(OTHER_BUILDS); do \
	    $(MAKE) --no-print-directory -s V=1 CONFIG=release BUILD=$(BUILD)/$$build \
	        CC=$${build%-*} CFLAGS=-$${build#*-} || exit; \
	done
	@sh tests/packaging/compilers.sh $(PROGRAM) $(OTHER_BUILDS:%=$(BUILD)/%/troika)
