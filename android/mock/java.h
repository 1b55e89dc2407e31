// The Java that the library sees: objects that are little more than a class and a description, and the members in java_api.txt.
#pragma once
#include "phone.h"

#include <jni.h>

#define ACTIVITY_CLASS "org/checkers/app/GameActivity"

typedef struct Class Class;

typedef struct {
    const Class *class;
    // A string's characters, the name that a Class stands for, an activity's number, or a description.
    const char *text;
    // An array's.
    int length, *numbers;
} Object;

struct Class {
    char name[64];
    const Class *parent;
    int since;
    Object object;
};

typedef struct {
    const Class *class;
    char name[64], signature[160];
    int since;
    bool is_static, main_thread_only;
} Member;

typedef union {
    Object *object;
    jint integer;
} Value;

// java_api.c: each look-up is a fault unless this API level has what is asked for.
void java_read_api(const char *path);
Class *java_class(const char *name);
const Member *java_member(const Class *class, const char *name, const char *signature, bool is_static);
bool java_extends(const Class *class, const Class *ancestor);
Object *java_new(const char *class, const char *text);
// What follows a type in a signature.
const char *java_next_type(const char *type);

// java_calls.c
Value java_call(const Member *method, Object *self, const Value *arguments);
extern __thread Object *pending_exception;

// jni_references.c
jobject new_local(Object *object);
jobject new_global(Object *object);
// The object behind a reference, which must be valid on this thread.
Object *resolve(jobject reference);
void install_references(struct JNINativeInterface_ *table);

// jni.c
extern JavaVM jni_vm;
extern JNIEnv jni_env;
void jni_start(void);
