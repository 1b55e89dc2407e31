// <android/input.h>: a queue that is a pipe of events.
#include "phone.h"

#include <errno.h>
#include <fcntl.h>

enum { KEY = 1, MOTION = 2, AXIS_X = 0, AXIS_Y = 1 };

typedef struct {
    int type, action, key_code;
    float x, y;
} Event;

static struct {
    int pipe[2];
    Looper *looper;
} queue;

void *input_queue(void) {
    if (!queue.pipe[0]) require(pipe2(queue.pipe, O_NONBLOCK) == 0, "no pipe");
    return &queue;
}

static void enqueue(Event event) { require(write(queue.pipe[1], &event, sizeof event) > 0, "the input queue is full"); }
void input_touch(int action, float x, float y) { enqueue((Event){MOTION, action, .x = x, .y = y}); }
void input_key(int action, int code) { enqueue((Event){KEY, action, code}); }

void AInputQueue_attachLooper(void *_, Looper *looper, int id, LooperCallback *callback, void *data) {
    queue.looper = looper;
    ALooper_addFd(looper, queue.pipe[0], id, 0, callback, data);
}

void AInputQueue_detachLooper(void *_) {
    if (queue.looper) ALooper_removeFd(queue.looper, queue.pipe[0]);
    queue.looper = NULL;
}

int32_t AInputQueue_getEvent(void *_, Event **out) {
    Event event;
    if (read(queue.pipe[0], &event, sizeof event) <= 0) return -EWOULDBLOCK;
    *out = memcpy(malloc(sizeof event), &event, sizeof event);
    return 0;
}

int32_t AInputQueue_preDispatchEvent(void *_, Event *event) { return 0; }

void AInputQueue_finishEvent(void *_, Event *event, int handled) {
    report("input %s", handled ? "handled" : "unhandled");
    if (!handled) {
        fprintf(link_out(), "unhandled %d %d %d %f %f\n", event->type, event->action, event->key_code, event->x, event->y);
        link_read();
    }
    free(event);
}

int32_t AInputEvent_getType(Event *event) { return event->type; }
int32_t AMotionEvent_getAction(Event *event) { return event->action; }
size_t AMotionEvent_getPointerCount(Event *event) { return 1; }

float AMotionEvent_getAxisValue(Event *event, int32_t axis, size_t pointer) {
    return axis == AXIS_X ? event->x : axis == AXIS_Y ? event->y : 0;
}
