#include "app/save_slots.h"

#include "formats/file_write.h"
#include "formats/user_files.h"

#include <string.h>

const char *slot_get_prefix(SaveKind kind) {
    static const char *const prefixes[] = {[SAVE_KIND_AUTO] = "auto-",
                                           [SAVE_KIND_QUICK] = "quick-",
                                           [SAVE_KIND_ENDED_FIGHT] = "ended-",
                                           [SAVE_KIND_NAMED] = "saved-"};
    return prefixes[kind];
}

SaveKind slot_get_kind(const char *path) {
    g_autofree char *name = g_path_get_basename(path);
    SaveKind kind = 0;
    while (kind < SAVE_KIND_NAMED && !g_str_has_prefix(name, slot_get_prefix(kind))) {
        kind++;
    }
    return kind;
}

void save_label_resolve_level(SaveLabel *label) {
    if (g_path_is_absolute(label->level)) {
        g_autofree char *stored = label->level;
        label->level = path_resolve(stored);
    }
}

static void clear_slot(void *element) {
    Slot *slot = element;
    g_free(slot->path);
    g_free(slot->error_message);
    save_label_clear(&slot->label);
}

static int compare_slots(const void *left, const void *right) {
    const Slot *a = left;
    const Slot *b = right;
    const int64_t a_time = a->error_message ? -1 : a->label.time;
    const int64_t b_time = b->error_message ? -1 : b->label.time;
    return a_time != b_time ? (a_time < b_time) - (a_time > b_time) : strcmp(a->path, b->path);
}

static Slot read_slot(const char *directory, const char *name) {
    g_autoptr(GError) error = nullptr;
    Slot slot = {.path = g_build_filename(directory, name, nullptr), .kind = slot_get_kind(name)};
    if (save_read_label(slot.path, &slot.label, &slot.setup, &error)) {
        save_label_resolve_level(&slot.label);
        slot.is_own_map = g_path_is_absolute(slot.label.level);
    } else {
        slot.error_message = g_strdup(error->message);
    }
    return slot;
}

GArray *slots_read(const char *directory, const char *prefix) {
    GArray *slots = g_array_new(FALSE, FALSE, sizeof(Slot));
    g_array_set_clear_func(slots, clear_slot);
    g_autoptr(GDir) listing = g_dir_open(directory, 0, nullptr);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (g_str_has_prefix(name, prefix) && path_has_extension(name, SAVE_EXTENSION)) {
            const Slot slot = read_slot(directory, name);
            g_array_append_val(slots, slot);
        }
    }
    g_array_sort(slots, compare_slots);
    return slots;
}

Save *slot_read_preview(Slot *slot) {
    g_autoptr(GError) error = nullptr;
    Save *save = slot->error_message ? nullptr : save_read(slot->path, SAVE_LABEL_ONLY, &error);
    if (error) {
        slot->error_message = g_strdup(error->message);
    }
    slot->is_verified = save != nullptr;
    return save;
}

bool slot_verify(Slot *slot) {
    if (!slot->is_verified) {
        Save *save = slot_read_preview(slot);
        g_clear_pointer(&save, save_free);
    }
    return slot->is_verified;
}
