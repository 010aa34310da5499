/* For LD_PRELOAD: counts what a program asks of the disk, and can make that disk slow. */
#include "bench/disk_meter.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/uio.h>

static struct disk_meter *meter;

__attribute__((constructor)) static void attach(void)
{
    meter = disk_meter_map(getenv("DISK_METER"));
}

/* Each of these two passes the call on under another name. */
ssize_t meter_write(int descriptor, const void *bytes, size_t size) __asm__("write");
int meter_fsync(int descriptor) __asm__("fsync");

ssize_t meter_write(int descriptor, const void *bytes, size_t size)
{
    struct stat status;
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
        meter->bytes += (int64_t)size;
    }
    return writev(descriptor, &(struct iovec){(void *)bytes, size}, 1);
}

int meter_fsync(int descriptor)
{
    meter->syncs++;
    poll(NULL, 0, meter->sync_delay_ms);
    return fdatasync(descriptor);
}
