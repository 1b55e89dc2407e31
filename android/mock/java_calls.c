// What the members in java_api.txt do. Every call is reported to the tests, and most do no more than that.
#include "java.h"

enum { SYSTEM_BARS = 0x7, DISPLAY_CUTOUT = 0x80, UI_MODE_NORMAL = 0x1, NIGHT_NO = 0x10, NIGHT_YES = 0x20 };
// A process has 1 MB for its calls to the system, and text travels as UTF-16.
enum { MAX_PARCEL_TEXT = 500000 };

__thread Object *pending_exception;
static const char *_Atomic throwing = "";
static Object *clipboard;

void java_throw_from(const char *name) { throwing = strdup(name); }

static Value object(Object *value) { return (Value){.object = value}; }
static Value integer(jint value) { return (Value){.integer = value}; }

static void replace(char *text, char from, char to) {
    while ((text = strchr(text, from))) *text = to;
}

// The arguments in words, each after a space.
static char *describe(const Member *method, const Value *arguments, int count) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    const char *type = method->signature + 1;
    for (int i = 0; i < count; i++, type = *type == 'L' ? strchr(type, ';') + 1 : type + 1) {
        if (*type == 'L') fprintf(out, " %s", arguments[i].object ? arguments[i].object->text : "null");
        else fprintf(out, " %d", arguments[i].integer);
    }
    fclose(out);
    return text;
}

static Object *covered_by(int types) {
    Object *insets = java_new(api_level < 29 ? "java/lang/Object" : "android/graphics/Insets", "");
    for (int i = 0; i < 4; i++) {
        int bar = (types & SYSTEM_BARS) == SYSTEM_BARS ? display.bars[i] : 0;
        int cutout = types & DISPLAY_CUTOUT ? display.cutout[i] : 0;
        insets->edges[i] = bar > cutout ? bar : cutout;
    }
    return insets;
}

// The edge that a name such as "top" or "getSystemWindowInsetTop" ends in.
static Value edge(const Object *insets, const char *name) {
    static const char *const names[] = {"left", "top", "right", "bottom"};
    for (size_t i = 0; i < COUNT(names); i++)
        if (strcasestr(name, names[i])) return integer(insets->edges[i]);
    fault("%s is no edge", name);
}

// A new object of the method's return type, or zero.
static Value plain_result(const Member *method, const char *text) {
    const char *type = strchr(method->signature, ')') + 1;
    if (*type == '[') return object(java_new(type, text));
    return *type == 'L' ? object(java_new(strndupa(type + 1, strlen(type) - 2), text)) : integer(0);
}

static Value load_class(const Object *dotted_name) {
    char *name = strdupa(dotted_name->text);
    replace(name, '.', '/');
    return object(&java_class(name)->object);
}

// An intent describes itself by all that was put into it.
static Value extend_intent(Object *intent, const char *words) {
    char *text;
    require(asprintf(&text, "%s%s", intent->text, words) >= 0, "out of memory");
    intent->text = text + (*text == ' ');
    return object(intent);
}

Value java_call(const Member *method, Object *self, const Value *arguments, int count) {
    const char *name = method->name, *words = describe(method, arguments, count);
    require(!method->main_thread_only || on_main_thread(), "%s was called off the main thread", name);
    report("java %s%.300s", name, words);
    if (same(name, throwing)) return pending_exception = java_new("java/lang/RuntimeException", name), object(NULL);
    if (same(name, "startActivity") || same(name, "setPrimaryClip"))
        require(strlen(words) < MAX_PARCEL_TEXT, "%s was given more than a call to the system can carry", name);

    if (same(name, "forName") || same(name, "loadClass")) return load_class(arguments[0].object);
    if (same(name, "systemBars")) return integer(SYSTEM_BARS);
    if (same(name, "displayCutout")) return integer(DISPLAY_CUTOUT);
    if (same(name, "getInsets")) return object(covered_by(arguments[0].integer));
    if (strstr(name, "getSystemWindowInset")) return edge(covered_by(SYSTEM_BARS | DISPLAY_CUTOUT), name);
    if (same(name, "getSystemService")) {
        require(same(words, " clipboard"), "unexpected service:%s", words);
        return object(java_new("android/content/ClipboardManager", ""));
    }
    if (same(name, "newPlainText")) return plain_result(method, arguments[1].object->text);
    if (same(name, "setPrimaryClip")) return object(clipboard = arguments[0].object);
    if (same(name, "getPrimaryClip")) return object(clipboard);
    if (same(name, "createChooser")) return extend_intent(plain_result(method, "chooser").object, words);
    if (same(method->class->name, "android/content/Intent")) return extend_intent(self, words);
    // Passing the description on carries a clip's text to its item, and an exception's to its message.
    return plain_result(method, self ? self->text : "");
}

Value java_field(const Member *field, Object *self) {
    if (same(field->name, "densityDpi")) return integer(display.dpi);
    if (same(field->name, "fontScale")) return (Value){.real = display.font_scale};
    if (same(field->name, "uiMode")) return integer(UI_MODE_NORMAL | (display.night ? NIGHT_YES : NIGHT_NO));
    return edge(self, field->name);
}
