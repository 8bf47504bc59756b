/* Chooses the file that a save is written to. There is one rule: an autosave or quick save replaces
 * a file only if that holds an ancestor of the state being saved, and otherwise creates a file.
 *
 * A file is an ancestor if the level's SaveLineage has its id, or if it is the unplayed start of
 * the same level with the same difficulty and inventory. Only files of the same series are
 * considered: the autosaves of one level, or the quick saves of the campaign, of one arena or of
 * one own map. A file that the user has renamed belongs to no series. */
#ifndef APP_SAVE_TARGET_H
#define APP_SAVE_TARGET_H

#include "app/level.h"
#include "app/save_slots.h"

typedef struct {
    char *path;
    bool is_ancestor;    /* otherwise no file exists at `path` */
    int lock_descriptor; /* of the directory, or -1 */
} SaveTarget;

/* Until save_target_release, no other process is given the same path. It never blocks: while
 * another process holds a target, the result is a new file. */
[[nodiscard]] SaveTarget save_target_acquire(const char *directory, SaveKind kind,
                                             const Level *level);
void save_target_release(SaveTarget *target);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SaveTarget, save_target_release)

/* The path of the first file in a series, and a path for a further one. A `level_id` of nullptr
 * means the campaign for SAVE_KIND_QUICK. The caller frees the result. */
char *save_make_default_path(const char *directory, SaveKind kind, const char *level_id);
char *save_make_unique_path(const char *directory, SaveKind kind, const char *level_id);

#endif
