// Reads java_api.txt, and looks up its classes and members.
#include "java.h"

static Class classes[64];
static Member members[128];
static size_t class_count, member_count;

static Class *find_class(const char *name) {
    for (size_t i = 0; i < class_count; i++)
        if (same(classes[i].name, name)) return &classes[i];
    return NULL;
}

void java_read_api(const char *path) {
    FILE *file = fopen(path, "r");
    require(file, "cannot read %s", path);
    char line[256], word[64];
    while (fgets(line, sizeof line, file)) {
        require(class_count < COUNT(classes) && member_count < COUNT(members), "%s is too long", path);
        Class *class = &classes[class_count];
        Member *member = &members[member_count];
        if (sscanf(line, "class %d %63s %63s", &class->since, class->name, word) == 3) {
            class->parent = find_class(word);
            class_count++;
        } else if (sscanf(line, "%d %63s %63s %159s", &member->since, word, member->name, member->signature) == 4) {
            member->class = class - 1;
            member->is_static = same(word, "static");
            member->main_thread_only = same(word, "main");
            member_count++;
        }
    }
    fclose(file);
    for (size_t i = 0; i < class_count; i++) classes[i].object = (Object){find_class("java/lang/Class"), classes[i].name};
}

Class *java_class(const char *name) {
    Class *class = find_class(name);
    require(class, "the class %s is not in java_api.txt", name);
    require(class->since <= api_level, "the class %s needs API %d", name, class->since);
    return class;
}

bool java_extends(const Class *class, const Class *ancestor) {
    return class && (class == ancestor || java_extends(class->parent, ancestor));
}

const Member *java_member(const Class *class, const char *name, const char *signature, bool is_static) {
    for (const Member *member = members; member < members + member_count; member++) {
        if (java_extends(class, member->class) && same(member->name, name) && same(member->signature, signature) &&
            member->is_static == is_static) {
            require(member->since <= api_level, "%s.%s needs API %d", class->name, name, member->since);
            return member;
        }
    }
    fault("%s.%s %s is not in java_api.txt", class->name, name, signature);
}

Object *java_new(const char *class, const char *text) {
    Object *object = malloc(sizeof *object);
    *object = (Object){java_class(class), strdup(text)};
    return object;
}

const char *java_next_type(const char *type) {
    if (*type == '[') return java_next_type(type + 1);
    return *type == 'L' ? strchr(type, ';') + 1 : type + 1;
}
