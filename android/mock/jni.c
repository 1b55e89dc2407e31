// A strict JNI: it has only the functions that the app needs, and checks threads, exceptions and types on each call.
#include "java.h"

static struct JNINativeInterface_ functions;
static struct JNIInvokeInterface_ vm_functions;
JNIEnv jni_env = &functions;
JavaVM jni_vm = &vm_functions;

static __thread bool attached;

static void unsupported(void) { fault("the app called a JNI function that the mock does not know"); }

// What must hold for all but a few JNI functions.
static void enter(void) {
    require(attached, "JNI was used from a thread that is not attached");
    require(!pending_exception, "JNI was used with an exception pending");
}

static Object *instance(jobject handle, const Class *class) {
    Object *object = resolve(handle);
    require(object, "null was given for a %s", class->name);
    require(java_extends(object->class, class), "a %s was given for a %s", object->class->name, class->name);
    return object;
}

static const Class *as_class(jclass handle) { return java_class(instance(handle, java_class("java/lang/Class"))->text); }
static const char *as_text(jstring handle) { return instance(handle, java_class("java/lang/String"))->text; }

static jint GetVersion(JNIEnv *env) { return JNI_VERSION_1_6; }
static jint GetJavaVM(JNIEnv *env, JavaVM **vm) { return *vm = &jni_vm, JNI_OK; }

static jboolean ExceptionCheck(JNIEnv *env) { return pending_exception != NULL; }
static jthrowable ExceptionOccurred(JNIEnv *env) { return new_local(pending_exception); }
static void ExceptionClear(JNIEnv *env) { pending_exception = NULL; }

static jclass FindClass(JNIEnv *env, const char *name) { return enter(), new_local(&java_class(name)->object); }

static jclass GetObjectClass(JNIEnv *env, jobject handle) {
    return FindClass(env, instance(handle, java_class("java/lang/Object"))->class->name);
}

static jboolean IsInstanceOf(JNIEnv *env, jobject handle, jclass class) {
    return enter(), !handle || java_extends(resolve(handle)->class, as_class(class));
}

static jboolean IsAssignableFrom(JNIEnv *env, jclass class, jclass ancestor) {
    return enter(), java_extends(as_class(class), as_class(ancestor));
}

static jstring NewStringUTF(JNIEnv *env, const char *text) {
    for (const char *byte = text; *byte; byte++) require((uint8_t)*byte < 0xf0, "a string is not in modified UTF-8");
    return enter(), new_local(java_new("java/lang/String", text));
}

static const char *GetStringUTFChars(JNIEnv *env, jstring string, jboolean *is_copy) {
    if (is_copy) *is_copy = JNI_TRUE;
    return enter(), strdup(as_text(string));
}

static void ReleaseStringUTFChars(JNIEnv *env, jstring string, const char *text) { free((void *)text); }

static jsize GetArrayLength(JNIEnv *env, jarray array) { return enter(), resolve(array)->length; }

#define ARRAY(Name, element, descriptor)                                                                              \
    static jarray New##Name##Array(JNIEnv *env, jsize length) {                                                       \
        Object *array = java_new(descriptor, "");                                                                     \
        array->length = length, array->numbers = calloc(length, sizeof(int));                                         \
        return enter(), new_local(array);                                                                             \
    }                                                                                                                 \
    static void Set##Name##ArrayRegion(JNIEnv *env, jarray handle, jsize start, jsize count, const element *values) { \
        Object *array = (enter(), instance(handle, java_class(descriptor)));                                          \
        require(start >= 0 && start + count <= array->length, "an array was written past its end");                   \
        for (int i = 0; i < count; i++) array->numbers[start + i] = values[i];                                        \
    }
ARRAY(Int, jint, "[I")
ARRAY(Short, jshort, "[S")

#define LOOK_UP(Function, Id, is_static)                                                       \
    static Id Function(JNIEnv *env, jclass class, const char *name, const char *signature) {   \
        return enter(), (Id)java_member(as_class(class), name, signature, is_static);          \
    }
LOOK_UP(GetMethodID, jmethodID, false)
LOOK_UP(GetStaticMethodID, jmethodID, true)
LOOK_UP(GetStaticFieldID, jfieldID, true)

// Checks that a member was reached by the right function for its type, and returns its receiver.
static Object *receiver(jobject target, const Member *member, const char *type, char expected, bool is_static) {
    enter();
    require((*type == '[' ? 'L' : *type) == expected && member->is_static == is_static,
            "%s was reached by the wrong JNI function", member->name);
    if (!is_static) return instance(target, member->class);
    require(java_extends(as_class(target), member->class), "%s was reached through the wrong class", member->name);
    return NULL;
}

static Value call(jobject target, jmethodID id, const jvalue *given, char returns, bool is_static) {
    const Member *method = (const Member *)id;
    Object *self = receiver(target, method, strchr(method->signature, ')') + 1, returns, is_static);
    Value arguments[8];
    int count = 0;
    for (const char *type = method->signature + 1; *type != ')'; type = java_next_type(type), count++) {
        if (*type == 'L' || *type == '[') {
            const char *class = *type == 'L' ? strndupa(type + 1, strcspn(type + 1, ";")) : strndupa(type, 2);
            arguments[count].object = given[count].l ? instance(given[count].l, java_class(class)) : NULL;
        } else {
            arguments[count].integer = *type == 'Z' ? given[count].z : given[count].i;
        }
    }
    return java_call(method, self, arguments);
}

#define CALL JNIEnv *env, jobject target, jmethodID id, const jvalue *given
static void CallVoidMethodA(CALL) { call(target, id, given, 'V', false); }
static jobject CallObjectMethodA(CALL) { return new_local(call(target, id, given, 'L', false).object); }
static jobject CallStaticObjectMethodA(CALL) { return new_local(call(target, id, given, 'L', true).object); }

static jint AttachCurrentThread(JavaVM *vm, void **env, void *options) { return attached = true, *env = &jni_env, JNI_OK; }
static jint DetachCurrentThread(JavaVM *vm) { return attached = false, JNI_OK; }

static jint GetEnv(JavaVM *vm, void **env, jint version) {
    *env = attached ? &jni_env : NULL;
    return attached ? JNI_OK : JNI_EDETACHED;
}

void jni_start(void) {
    for (size_t i = 0; i < sizeof functions / sizeof(void *); i++) ((void **)&functions)[i] = unsupported;
    install_references(&functions);
#define HAS(name) functions.name = name
    HAS(GetVersion), HAS(GetJavaVM), HAS(ExceptionCheck), HAS(ExceptionOccurred), HAS(ExceptionClear);
    HAS(FindClass), HAS(GetObjectClass), HAS(IsInstanceOf), HAS(IsAssignableFrom);
    HAS(NewStringUTF), HAS(GetStringUTFChars), HAS(ReleaseStringUTFChars), HAS(GetArrayLength);
    HAS(NewIntArray), HAS(SetIntArrayRegion), HAS(NewShortArray), HAS(SetShortArrayRegion);
    HAS(GetMethodID), HAS(GetStaticMethodID), HAS(GetStaticFieldID);
    HAS(CallVoidMethodA), HAS(CallObjectMethodA), HAS(CallStaticObjectMethodA);
    vm_functions = (struct JNIInvokeInterface_){
        .AttachCurrentThread = AttachCurrentThread, .DetachCurrentThread = DetachCurrentThread, .GetEnv = GetEnv};
    attached = true;
}
