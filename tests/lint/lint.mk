# Checks of the code as text. FILES= narrows `lint` to some C files; `make -j` runs them side by side.

ALL_CODE := $(call find,include,*.h) $(call find,src,*.[ch]) $(call find,tests,*.[ch])
LINTED := $(or $(FILES),$(ALL_CODE))
LINT_FLAGS = $(LANGUAGE_FLAGS) -Itests $(CURSES_CFLAGS) $(CMOCKA_CFLAGS)
# A folder at a time, since starting clang takes as long as reading a file.
LINTED_FOLDERS := $(sort $(patsubst %/,%,$(dir $(filter %.c,$(LINTED)))))
linted_in = $(filter $(wildcard $1/*.c),$(LINTED))
TIDY_RUNS := $(addprefix tidy/,$(LINTED_FOLDERS))
STRICT_RUNS := $(addprefix strict/,$(filter src src/%,$(LINTED_FOLDERS)))
# The analyzer's default depth takes longer than all the tests together.
TIDY_DEPTH := -Xclang -analyzer-config -Xclang max-nodes=6000

.PHONY: lint lint-format lint-scripts lint-manual lint-po layers format need-lint
.PHONY: $(TIDY_RUNS) $(STRICT_RUNS)

lint: lint-format $(STRICT_RUNS) $(TIDY_RUNS) ## check format, clang-tidy, strict warnings, scripts, manual, translations
lint: $(if $(FILES),,lint-scripts lint-manual lint-po)

need-lint:
	@sh src/build/packages.sh need lint

format: ## run clang-format on all code
	clang-format -i $(LINTED)

lint-format: | need-lint
	@clang-format --dry-run --Werror $(LINTED)

$(TIDY_RUNS): tidy/%: | need-lint
	@report=$$(clang-tidy --quiet $(call linted_in,$*) -- $(LINT_FLAGS) $(TIDY_DEPTH) 2>&1) || \
	    { echo "$$report"; false; }

$(STRICT_RUNS): strict/%: | need-lint
	@gcc $(LINT_FLAGS) $(WARNINGS) -Werror -fsyntax-only $(call linted_in,$*)
	@clang $(LINT_FLAGS) $(WARNINGS) -Werror -fsyntax-only -Wno-empty-translation-unit -x c /dev/null \
	    $(addprefix -Xclang ,$(call linted_in,$*))

lint-scripts: | need-lint
	@shellcheck .ci/run $(foreach top,src tests,$(call find,$(top),*.sh) $(call find,$(top),*.bash))

lint-manual: | need-lint
	@mandoc -Tlint -Wwarning $(wildcard man/*.[1-9])

lint-po: | need-lint
	@sh src/text/po.sh check $(TRANSLATED)

layers: $(LIBGAME) $(LIBSHELL) $(LIBGAME_PUBLIC) $(if $(WITH_HOST),$(LIBHOST)) ## check that includes run one way and that libgame is pure
	@CC='$(CC)' sh tests/lint/layers.sh $^
