$(OUT)/tests/host/data/test_mishaps: SUITE_LDFLAGS = \
    -Wl,--wrap=write,--wrap=fsync,--wrap=rename,--wrap=unlink
