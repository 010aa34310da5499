/* What disk_meter.c, loaded into a program, shares with the benchmark through a mapped file. */
#ifndef BENCH_DISK_METER_H
#define BENCH_DISK_METER_H

#include <fcntl.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

struct disk_meter {
    int32_t sync_delay_ms; /* added to each fsync */
    _Atomic int64_t syncs;
    _Atomic int64_t bytes; /* written to regular files */
};

static inline struct disk_meter *disk_meter_map(const char *path)
{
    const int file = open(path, O_RDWR | O_CREAT, 0600);
    const int sized = ftruncate(file, sizeof(struct disk_meter));
    void *meter =
        mmap(NULL, sizeof(struct disk_meter), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
    return sized == 0 && meter != MAP_FAILED ? meter : NULL;
}

#endif
