// The process: its main thread plays Java's, and obeys the tests' commands between turns of its looper.
#include <stdarg.h>

#include "java.h"

Display display;
int api_level;

// A copy of standard output, which the app sends to logcat.
static FILE *reports;

bool on_main_thread(void) { return gettid() == getpid(); }

static void write_line(const char *prefix, const char *format, va_list arguments) {
    flockfile(reports);
    char *line;
    if (vasprintf(&line, format, arguments) < 0) abort();
    for (char *end = line; (end = strchr(end, '\n'));) *end = ' ';
    fprintf(reports, "%s%s\n", prefix, line);
    fflush(reports);
    funlockfile(reports);
    free(line);
}

void report(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line("", format, arguments);
    va_end(arguments);
}

void fault(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_line("fault ", format, arguments);
    _exit(1);
}

static bool read_display(const char *line) {
    Display d;
    int fields = sscanf(line, "display %d %d %d %d %d %d %d %d %d %d %d %d %f", &d.width, &d.height, &d.dpi, &d.bars[0],
                        &d.bars[1], &d.bars[2], &d.bars[3], &d.cutout[0], &d.cutout[1], &d.cutout[2], &d.cutout[3],
                        &d.night, &d.font_scale);
    if (fields == 13) display = d;
    return fields == 13;
}

static void obey(const char *line) {
    char name[92], value[92] = "";
    int action, code;
    float x, y;
    if (sscanf(line, "touch %d %f %f", &action, &x, &y) == 3) input_touch(action, x, y);
    else if (sscanf(line, "key %d %d", &action, &code) == 2) input_key(action, code);
    else if (sscanf(line, "setprop %91s %91s", name, value) >= 1) property_set(name, value);
    else if (sscanf(line, "throw-from %91s", name) == 1) java_throw_from(name);
    else if (same(line, "unplug-audio")) audio_missing = true;
    else require(same(line, "state") || read_display(line) || activity_notify(line), "no such command: %s", line);
    report("ok %d %d %d", frames_posted, app_wakeups, app_asleep);
}

// Each command waits for its "ok", so one read is one line.
static int read_command(int fd, int events, void *data) {
    char line[256];
    ssize_t length = read(fd, line, sizeof line);
    if (length <= 0) _exit(0);
    line[length - 1] = 0;
    obey(line);
    return 1;
}

int main(int count, char **arguments) {
    reports = fdopen(dup(STDOUT_FILENO), "w");
    require(count == 6, "usage: phone API_LEVEL JAVA_API_FILE LIBRARY DATA_FOLDER SCREEN_FILE");
    api_level = atoi(arguments[1]);
    property_set("ro.build.version.sdk", arguments[1]);
    java_read_api(arguments[2]);
    jni_start();
    activity_load(arguments[3], arguments[4]);
    window_show_in(arguments[5]);
    ALooper_addFd(ALooper_prepare(0), STDIN_FILENO, 0, 0, read_command, NULL);
    for (;;) ALooper_pollOnce(-1, NULL, NULL, NULL);
}
