// The link to the JVM that runs the activity: java/mock/Library.java is the other end. Each thread has its own.
#include "phone.h"

#include <sys/socket.h>
#include <sys/un.h>

static __thread FILE *in, *out;
static __thread char *line;
static __thread size_t capacity;

FILE *link_out(void) {
    if (out) return out;
    int fd = socket(AF_UNIX, SOCK_STREAM, 0);
    struct sockaddr_un address = {AF_UNIX, "link"};
    // The socket's file appears a moment before the JVM listens.
    while (connect(fd, (struct sockaddr *)&address, sizeof address) != 0) usleep(10000);
    in = fdopen(fd, "r");
    return out = fdopen(dup(fd), "w");
}

char *link_read(void) {
    fflush(link_out());
    ssize_t length = getline(&line, &capacity, in);
    // Without its JVM the process is dead.
    if (length <= 0) _exit(0);
    line[length - 1] = 0;
    return line;
}
