// <android/native_window.h>. What is posted appears in a file, as rows of RGBX with no gaps, for the tests to see.
#include "phone.h"

#include <fcntl.h>
#include <sys/mman.h>

enum { RGBX_8888 = 2, RGB_565 = 4, MAX_SIDE = 2560, ROW_PADDING = 24, BUFFERS = 3 };
// What a buffer holds where the app has promised to draw. The tests look for it in every picture.
static const uint32_t UNDRAWN = 0x00ff00ff;

typedef struct {
    int32_t left, top, right, bottom;
} Rect;

typedef struct {
    int32_t width, height, stride, format;
    uint32_t *bits;
    uint32_t reserved[6];
} Buffer;

typedef struct {
    int32_t format;
    Buffer buffer;
    int turn;
    bool locked;
    atomic_bool destroyed;
} Window;

atomic_int frames_posted;
static uint32_t *screen;
static uint32_t buffers[BUFFERS][(MAX_SIDE + ROW_PADDING) * MAX_SIDE];

void window_show_in(const char *screen_file) {
    size_t size = MAX_SIDE * MAX_SIDE * sizeof *screen;
    int fd = open(screen_file, O_RDWR | O_CREAT | O_TRUNC, 0644);
    require(fd >= 0 && ftruncate(fd, size) == 0, "cannot create %s", screen_file);
    screen = mmap(NULL, size, PROT_WRITE, MAP_SHARED, fd, 0);
}

void *window_create(void) {
    Window *window = calloc(1, sizeof *window);
    window->format = RGB_565;
    return window;
}

void window_destroy(void *window) { ((Window *)window)->destroyed = true; }

static Window *alive(Window *window) {
    require(!window->destroyed, "a destroyed window was used");
    return window;
}

void ANativeWindow_acquire(Window *window) {}
void ANativeWindow_release(Window *window) {}
int32_t ANativeWindow_getWidth(Window *window) { return alive(window), display.width; }
int32_t ANativeWindow_getHeight(Window *window) { return alive(window), display.height; }

int32_t ANativeWindow_setBuffersGeometry(Window *window, int32_t width, int32_t height, int32_t format) {
    require(width == 0 && height == 0, "a fixed buffer size would be stretched after a rotation");
    alive(window)->format = format;
    return 0;
}

// Like Surface::lock, takes the next buffer and copies into it all of the last one but the dirty rectangle. Android
// means to copy only what that buffer has missed, but its record of that never shrinks.
int32_t ANativeWindow_lock(Window *window, Buffer *out, Rect *dirty) {
    require(!alive(window)->locked, "the window was locked twice");
    require(window->format == RGBX_8888, "the window has pixel format %d", window->format);
    uint32_t *bits = buffers[window->turn++ % BUFFERS];
    Buffer buffer = {display.width, display.height, display.width + ROW_PADDING, window->format, bits};
    bool keeps = dirty && buffer.width == window->buffer.width && buffer.height == window->buffer.height;
    Rect area = keeps ? *dirty : (Rect){0, 0, buffer.width, buffer.height};
    require(area.left >= 0 && area.top >= 0 && area.right <= buffer.width && area.bottom <= buffer.height,
            "the dirty rectangle leaves the window");
    if (keeps) memcpy(bits, window->buffer.bits, buffer.stride * buffer.height * sizeof *bits);
    for (int y = area.top; y < area.bottom; y++)
        for (int x = area.left; x < area.right; x++) bits[y * buffer.stride + x] = UNDRAWN;
    if (dirty) *dirty = area;
    window->locked = true, window->buffer = *out = buffer;
    return 0;
}

int32_t ANativeWindow_unlockAndPost(Window *window) {
    require(alive(window)->locked, "the window was posted without being locked");
    Buffer buffer = window->buffer;
    for (int y = 0; y < buffer.height; y++)
        memcpy(screen + y * buffer.width, buffer.bits + y * buffer.stride, buffer.width * sizeof *screen);
    window->locked = false;
    frames_posted++;
    report("frame %d %d", buffer.width, buffer.height);
    return 0;
}
