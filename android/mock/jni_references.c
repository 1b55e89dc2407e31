// JNI's references and local frames. A reference is never freed, so that a stale one can be recognised.
#include "java.h"

enum { MAX_LOCALS = 512, MAX_FRAMES = 32 };

typedef struct {
    Object *object;
    pid_t thread; // 0 for a global reference.
    bool deleted;
} Reference;

static __thread Reference *locals[MAX_LOCALS];
static __thread int local_count, frames[MAX_FRAMES], frame_count;

static jobject new_reference(Object *object, pid_t thread) {
    if (!object) return NULL;
    Reference *reference = malloc(sizeof *reference);
    *reference = (Reference){object, thread};
    return (jobject)reference;
}

jobject new_global(Object *object) { return new_reference(object, 0); }

jobject new_local(Object *object) {
    if (!object) return NULL;
    require(local_count < MAX_LOCALS, "local references are leaking");
    return (jobject)(locals[local_count++] = (Reference *)new_reference(object, gettid()));
}

Object *resolve(jobject handle) {
    Reference *reference = (Reference *)handle;
    if (!reference) return NULL;
    require(!reference->deleted, "a deleted reference to a %s was used", reference->object->class->name);
    require(!reference->thread || reference->thread == gettid(), "a local reference was used on another thread");
    return reference->object;
}

static void delete_reference(jobject handle, bool global) {
    Reference *reference = (Reference *)handle;
    if (!resolve(handle)) return;
    require(global == !reference->thread, "a reference was deleted as the wrong kind");
    reference->deleted = true;
}

static jobject NewLocalRef(JNIEnv *env, jobject handle) { return new_local(resolve(handle)); }
static jobject NewGlobalRef(JNIEnv *env, jobject handle) { return new_global(resolve(handle)); }
static void DeleteLocalRef(JNIEnv *env, jobject handle) { delete_reference(handle, false); }
static void DeleteGlobalRef(JNIEnv *env, jobject handle) { delete_reference(handle, true); }
static jboolean IsSameObject(JNIEnv *env, jobject a, jobject b) { return resolve(a) == resolve(b); }

static jint PushLocalFrame(JNIEnv *env, jint capacity) {
    require(frame_count < MAX_FRAMES, "local frames are leaking");
    frames[frame_count++] = local_count;
    return JNI_OK;
}

static jobject PopLocalFrame(JNIEnv *env, jobject kept) {
    require(frame_count > 0, "there is no local frame to pop");
    Object *object = resolve(kept);
    for (frame_count--; local_count > frames[frame_count];) locals[--local_count]->deleted = true;
    return new_local(object);
}

void install_references(struct JNINativeInterface_ *table) {
    table->NewLocalRef = NewLocalRef;
    table->NewGlobalRef = NewGlobalRef;
    table->DeleteLocalRef = DeleteLocalRef;
    table->DeleteGlobalRef = DeleteGlobalRef;
    table->IsSameObject = IsSameObject;
    table->PushLocalFrame = PushLocalFrame;
    table->PopLocalFrame = PopLocalFrame;
}
