/* The files of a saves directory, as a list of their labels. */
#ifndef APP_SAVE_SLOTS_H
#define APP_SAVE_SLOTS_H

#include "formats/save.h"

#define SAVE_EXTENSION ".save"

/* Given by the prefix of the file name. A file with any other name is SAVE_KIND_NAMED. */
typedef enum : uint8_t {
    SAVE_KIND_AUTO,
    SAVE_KIND_QUICK,
    SAVE_KIND_ENDED_FIGHT, /* an autosave of an arena fight that was later played to its end */
    SAVE_KIND_NAMED,
} SaveKind;

typedef struct {
    char *path;
    SaveKind kind;
    char *error_message; /* nullptr if the file is readable; otherwise the rest is undefined */
    SaveLabel label;
    GameSetup setup;
    bool is_own_map;
    bool is_verified; /* see slot_verify */
} Slot;

/* The start of the file names of `kind`, such as "auto-". */
const char *slot_get_prefix(SaveKind kind);
SaveKind slot_get_kind(const char *path);

/* Returns a Slot for each save in `directory` whose file name starts with `prefix`: newest first,
 * and unreadable files last. A missing directory is empty. */
[[nodiscard]] GArray *slots_read(const char *directory, const char *prefix);

/* Reads the whole file and verifies its checksums. Returns the save without its game, or nullptr
 * after setting `slot->error_message`. */
[[nodiscard]] Save *slot_read_preview(Slot *slot);

/* Whether slot_read_preview succeeds. The file is read at most once. */
bool slot_verify(Slot *slot);

/* Applies path_resolve to the level id of an own map, which version 1 stored unresolved. */
void save_label_resolve_level(SaveLabel *label);

#endif
