// What the members in java_api.txt do. The activity's own run in the JVM. Most of the rest return something empty.
#include "java.h"

__thread Object *pending_exception;

static Value object(Object *value) { return (Value){.object = value}; }

// A new object of the method's return type, or zero.
static Value plain_result(const Member *method, const char *text) {
    const char *type = strchr(method->signature, ')') + 1;
    if (*type == '[') return object(java_new(type, ""));
    return *type == 'L' ? object(java_new(strndupa(type + 1, strlen(type) - 2), text)) : (Value){};
}

static Value load_class(const Object *dotted_name) {
    char *name = strdupa(dotted_name->text);
    for (char *dot = name; (dot = strchr(dot, '.'));) *dot = '/';
    return object(&java_class(name)->object);
}

// Each argument is a word that starts with "=": a number, a string in hexadecimal, or an array's numbers with commas.
static void write_argument(FILE *out, char type, Value value) {
    fputs(" =", out);
    if (type == 'L')
        for (const char *byte = value.object->text; *byte; byte++) fprintf(out, "%02x", (uint8_t)*byte);
    else if (type == '[')
        for (int i = 0; i < value.object->length; i++) fprintf(out, "%d,", value.object->numbers[i]);
    else fprintf(out, "%d", value.integer);
}

static Object *from_hexadecimal(const char *class, const char *digits) {
    size_t length = strlen(digits) / 2;
    char *text = calloc(length + 1, 1);
    for (size_t i = 0; i < length; i++) sscanf(digits + 2 * i, "%2hhx", (uint8_t *)&text[i]);
    return java_new(class, text);
}

static Value call_activity(const Member *method, Object *self, const Value *arguments) {
    FILE *out = link_out();
    fprintf(out, "call %s %s %s", self->text, method->name, method->signature);
    for (const char *type = method->signature + 1; *type != ')'; type = java_next_type(type))
        write_argument(out, *type, *arguments++);
    fputc('\n', out);
    const char *answer = link_read(), *digits = strchr(answer, ' ');
    if (!digits) return object(NULL);
    if (*answer == 's') return object(from_hexadecimal("java/lang/String", digits + 1));
    pending_exception = from_hexadecimal("java/lang/RuntimeException", digits + 1);
    return object(NULL);
}

Value java_call(const Member *method, Object *self, const Value *arguments) {
    require(!method->main_thread_only || on_main_thread(), "%s was called off the main thread", method->name);
    if (same(method->class->name, ACTIVITY_CLASS)) return call_activity(method, self, arguments);
    if (same(method->name, "forName") || same(method->name, "loadClass")) return load_class(arguments[0].object);
    // Passing the description on carries an exception's to its message.
    return plain_result(method, self ? self->text : "");
}
