$(OUT)/tests/store/test_faults: SUITE_LDFLAGS = \
    -Wl,--wrap=write,--wrap=fsync,--wrap=rename,--wrap=link,--wrap=unlink
