# Each benchmark has a *.mk here that adds its target to BENCHMARKS.

.PHONY: bench

# One at a time even under -j, since they would measure each other.
bench: all ## run the benchmarks; MAPS=DIR names the Moving AI maps
	@for benchmark in $(BENCHMARKS); do \
	    printf '\n== %s\n' "$$benchmark"; \
	    $(MAKE) --no-print-directory "$$benchmark" || exit; \
	done
