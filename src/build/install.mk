# Installing, and the two kinds of release: a tarball of the source and a Debian package.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
BASHDIR ?= $(DATADIR)/bash-completion/completions
ZSHDIR ?= $(DATADIR)/zsh/site-functions
UNITDIR ?= $(PREFIX)/lib/systemd/system
INSTALL ?= install

RELEASE := troika-$(VERSION)
DIST_FILES := Makefile README.md include levels man src tests .ci .clang-format .clang-tidy .gitignore

# $(call each_installed,ACTION): a recipe line ACTION(mode, source, target) for every installed
# file, so that `install` and `uninstall` cannot disagree.
define each_installed
$(call $1,755,$(PROGRAM),$(BINDIR)/troika)
$(call $1,644,$(LIBGAME_PUBLIC),$(LIBDIR)/libgame.a)
$(call $1,644,$(OUT)/libgame.pc,$(LIBDIR)/pkgconfig/libgame.pc)
$(call $1,644,src/build/completions/troika.bash,$(BASHDIR)/troika)
$(call $1,644,src/build/completions/troika.zsh,$(ZSHDIR)/_troika)
$(foreach f,$(wildcard include/game/*.h),$(call $1,644,$f,$(INCLUDEDIR)/game/$(notdir $f)))
$(foreach f,$(wildcard man/*.[1-9]),$(call $1,644,$f,$(MANDIR)/man$(subst .,,$(suffix $f))/$(notdir $f)))
$(foreach f,$(call find,levels,*.ini),$(call $1,644,$f,$(DATADIR)/troika/$f))
endef

define each_of_host
$(call $1,755,$(HOST_PROGRAM),$(BINDIR)/troika-host)
$(call $1,644,$(OUT)/troika-host.service,$(UNITDIR)/troika-host.service)
$(call $1,644,src/build/completions/troika-host.bash,$(BASHDIR)/troika-host)
$(call $1,644,src/build/completions/troika-host.zsh,$(ZSHDIR)/_troika-host)
endef

define install_file
@umask 022 && to="$(DESTDIR)$3" && mkdir -p "$${to%/*}" && $(INSTALL) -m $1 $2 "$$to"

endef

define remove_file
@rm -f "$(DESTDIR)$3"

endef

.PHONY: install uninstall dist deb

install: $(PROGRAM) $(LIBGAME_PUBLIC) host ## install under PREFIX (/usr/local), staged in DESTDIR if given
	@rm -f $(OUT)/libgame.pc $(OUT)/troika-host.service
	@sed -e 's|@PREFIX@|$(PREFIX)|' -e 's|@VERSION@|$(VERSION)|' \
	    -e 's|@LIBS@|$(if $(GAME_LIBS), $(GAME_LIBS))|' \
	    -e 's|@LIBDIR@|$(patsubst $(PREFIX)/%,$${prefix}/%,$(LIBDIR))|' \
	    -e 's|@INCLUDEDIR@|$(patsubst $(PREFIX)/%,$${prefix}/%,$(INCLUDEDIR))|' \
	    src/build/libgame.pc.in >$(OUT)/libgame.pc
	@sed 's|@BINDIR@|$(BINDIR)|' src/build/troika-host.service.in >$(OUT)/troika-host.service
	$(call each_installed,install_file)
	$(if $(WITH_HOST),$(call each_of_host,install_file))
	@echo "Installed $(DESTDIR)$(BINDIR)/troika"

uninstall: ## remove what `install` put there; saves and settings stay
	$(call each_installed,remove_file)
	$(call each_of_host,remove_file)
	@find "$(DESTDIR)$(DATADIR)/troika" "$(DESTDIR)$(INCLUDEDIR)/game" -depth -type d \
	    -exec rmdir {} \; 2>/dev/null || true

dist: ## make build/troika-VERSION.tar.gz
	@rm -rf $(BUILD)/dist && mkdir -p $(BUILD)/dist/$(RELEASE)
	@cp -R $(DIST_FILES) $(BUILD)/dist/$(RELEASE)
	@tar -C $(BUILD)/dist -czf $(BUILD)/$(RELEASE).tar.gz $(RELEASE)
	@rm -rf $(BUILD)/dist
	@echo "Made $(BUILD)/$(RELEASE).tar.gz"

deb: $(PROGRAM) $(LIBGAME_PUBLIC) host ## make build/troika_VERSION_ARCH.deb
	@sh src/build/packages.sh need deb host
	@rm -rf $(BUILD)/deb
	@$(MAKE) --no-print-directory -s install DESTDIR=$(BUILD)/deb/debian/troika PREFIX=/usr \
	    ZSHDIR=/usr/share/zsh/vendor-completions >/dev/null
	@sh src/build/deb.sh $(BUILD)/deb $(VERSION)
	@rm -rf $(BUILD)/deb
