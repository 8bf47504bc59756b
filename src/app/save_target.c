#include "app/save_target.h"

#include "formats/shipped_maps.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* Matches what the two save_make_*_path functions append to the name of a series. */
static const char series_suffix_regex[] = "^(-\\d{4}-\\d\\d-\\d\\d-\\d{6}-[0-9a-f]{8})?\\.save$";

static char *make_series_name(SaveKind kind, const char *level_id) {
    const char *prefix = slot_get_prefix(kind);
    const bool is_campaign = !level_id || shipped_index(SHELF_CAMPAIGN, level_id) >= 0;
    if (is_campaign && kind == SAVE_KIND_QUICK) {
        return g_strconcat(prefix, "campaign", nullptr);
    }
    if (is_campaign || shipped_index(SHELF_ARENAS, level_id) >= 0) {
        return g_strconcat(prefix, level_id, nullptr);
    }
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, level_id, -1);
    return g_strconcat(prefix, digest, nullptr);
}

char *save_make_default_path(const char *directory, SaveKind kind, const char *level_id) {
    g_autofree char *series = make_series_name(kind, level_id);
    return g_strdup_printf("%s/%s" SAVE_EXTENSION, directory, series);
}

char *save_make_unique_path(const char *directory, SaveKind kind, const char *level_id) {
    g_autofree char *series = make_series_name(kind, level_id);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time = g_date_time_format(now, "%F-%H%M%S");
    return g_strdup_printf("%s/%s-%s-%08x" SAVE_EXTENSION, directory, series, time, g_random_int());
}

static bool is_in_series(const Slot *slot, const char *series) {
    g_autofree char *name = g_path_get_basename(slot->path);
    const char *suffix = name + strlen(series);
    return g_str_is_ascii(suffix) && g_regex_match_simple(series_suffix_regex, suffix, 0, 0);
}

static bool is_start_of_level(const Slot *slot, const Level *level) {
    return slot->label.lineage.is_level_start && strcmp(slot->label.level, level->id) == 0 &&
           slot->setup.difficulty == level->setup.difficulty &&
           memcmp(&slot->setup.inventory, &level->setup.inventory, sizeof(Inventory)) == 0;
}

/* The path of the closest ancestor of the level's state in its series of `kind`, or nullptr. */
static char *find_ancestor(const char *directory, SaveKind kind, const Level *level) {
    const uint64_t ancestor_id =
        kind == SAVE_KIND_AUTO ? level->lineage.autosave_id : level->lineage.quick_save_id;
    g_autofree char *series = make_series_name(kind, level->id);
    g_autoptr(GArray) slots = slots_read(directory, series);
    const char *start_path = nullptr;
    for (guint i = 0; i < slots->len; i++) {
        const Slot *slot = &g_array_index(slots, Slot, i);
        if (slot->error_message) {
            continue;
        }
        if (ancestor_id != 0 && slot->label.id == ancestor_id && is_in_series(slot, series)) {
            return g_strdup(slot->path);
        }
        if (is_start_of_level(slot, level) && is_in_series(slot, series)) {
            start_path = slot->path;
        }
    }
    return g_strdup(start_path);
}

/* Returns false if another process holds the lock. If `directory` cannot be created, the write
 * that follows reports it. */
static bool try_lock_directory(const char *directory, int *descriptor) {
    g_mkdir_with_parents(directory, S_IRWXU);
    *descriptor = open(directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return *descriptor < 0 || flock(*descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

SaveTarget save_target_acquire(const char *directory, SaveKind kind, const Level *level) {
    SaveTarget target = {.lock_descriptor = -1};
    if (kind != SAVE_KIND_NAMED && try_lock_directory(directory, &target.lock_descriptor)) {
        target.path = find_ancestor(directory, kind, level);
        target.is_ancestor = target.path != nullptr;
        g_autofree char *default_path = save_make_default_path(directory, kind, level->id);
        GStatBuf status;
        if (!target.path && g_lstat(default_path, &status) != 0 && errno == ENOENT) {
            target.path = g_steal_pointer(&default_path);
        }
    }
    if (!target.path) {
        target.path = save_make_unique_path(directory, kind, level->id);
    }
    return target;
}

void save_target_release(SaveTarget *target) {
    g_free(target->path);
    if (target->lock_descriptor >= 0) {
        close(target->lock_descriptor);
    }
}
