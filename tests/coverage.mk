.PHONY: coverage

coverage: ## run the suites and report the lines of libgame that they reach; fails under 95%
	@rm -f $(call find,$(BUILD)/coverage,*.gcda)
	@$(MAKE) --no-print-directory CONFIG=coverage CC=gcc check
	@sh tests/coverage.sh 95 $(patsubst %.c,$(BUILD)/coverage/%.o,$(GAME_SOURCES))
