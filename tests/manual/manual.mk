# The manual's C examples are built as a user builds them: on the public headers and archive.

EXAMPLES_LOG := $(OUT)/tests/manual/test_examples.log
$(EXAMPLES_LOG): export EXAMPLE_CC = $(LINK) -std=c11 -Wall -Wextra -Werror -I$(abspath include)
$(EXAMPLES_LOG): export EXAMPLE_LIBRARY = $(abspath $(LIBGAME_PUBLIC))
