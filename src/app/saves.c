#include "app/saves.h"

#include "app/app_state.h"
#include "app/flow.h"
#include "app/pages.h"
#include "app/save_target.h"
#include "formats/file.h"
#include "formats/file_write.h"
#include "ui/look.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

char *saves_get_directory(const App *app) {
    return g_build_filename(app->folders.data, "saves", nullptr);
}

uint64_t saves_generate_id(void) {
    return (uint64_t)g_random_int() << 32 | g_random_int() | 1;
}

/* ---- Choosing a save to load ---- */

void saves_list(App *app) {
    g_autofree char *directory = saves_get_directory(app);
    g_clear_pointer(&app->slots, g_array_unref);
    app->slots = slots_read(directory, "");
}

/* Returns 0 to reject `slot`; otherwise a higher priority is preferred. */
typedef int32_t SlotPriority(const App *app, const Slot *slot);

/* The newest slot of the highest priority, or nullptr. */
static Slot *find_best_slot(const App *app, const GArray *slots, SlotPriority *get_priority) {
    Slot *best = nullptr;
    int32_t best_priority = 0;
    for (guint i = 0; slots && i < slots->len; i++) {
        Slot *slot = &g_array_index(slots, Slot, i);
        const int32_t priority = slot->error_message ? 0 : get_priority(app, slot);
        if (priority > best_priority) {
            best = slot;
            best_priority = priority;
        }
    }
    return best;
}

/* As find_best_slot in app->slots, but skips files that are damaged beyond their labels. */
static const Slot *find_best_intact_slot(const App *app, SlotPriority *get_priority) {
    Slot *slot;
    do {
        slot = find_best_slot(app, app->slots, get_priority);
    } while (slot && !slot_verify(slot));
    return slot;
}

static int32_t get_continue_priority(const App *, const Slot *slot) {
    return slot->kind == SAVE_KIND_ENDED_FIGHT ? 0 : slot->is_own_map ? 1 : 2;
}

static int32_t get_last_save_priority(const App *app, const Slot *slot) {
    const SaveLabel *label = &slot->label;
    if (label->lineage.playthrough_id != app->level.lineage.playthrough_id ||
        label->lineage.is_level_start || g_strcmp0(label->level, app->level.id) != 0) {
        return 0;
    }
    return label->id == app->level.last_save_id ? 2 : 1;
}

static int32_t get_quick_load_priority(const App *app, const Slot *slot) {
    const SaveLabel *label = &slot->label;
    const Level *level = &app->level;
    if (!level->id || shipped_index(SHELF_CAMPAIGN, level->id) >= 0
            ? shipped_index(SHELF_CAMPAIGN, label->level) < 0
            : strcmp(label->level, level->id) != 0) {
        return 0;
    }
    if (label->lineage.playthrough_id == level->lineage.playthrough_id) {
        return 3;
    }
    return label->id == level->lineage.quick_save_id ? 2 : 1;
}

const Slot *saves_latest(const App *app) {
    return find_best_intact_slot(app, get_continue_priority);
}

const Slot *saves_latest_here(const App *app) {
    return find_best_intact_slot(app, get_last_save_priority);
}

/* ---- Writing ---- */

void saves_take_thumbnail(App *app, Texel thumbnail[THUMBNAIL_WIDTH * THUMBNAIL_HEIGHT]) {
    const Level *level = &app->level;
    FrameRequest request = {
        .width = THUMBNAIL_WIDTH,
        .height = THUMBNAIL_HEIGHT,
        .rays = RAYS_NATIVE,
        .eye = stage_player_eye(level->game, 1, app->settings.values[SETTING_FOV])};
    request.eye.effects = (Effects){0};
    Frame frame = {0};
    frame_compose(&frame, app->renderer, level->stage, level->game, &request);
    for (int32_t i = 0; i < THUMBNAIL_WIDTH * THUMBNAIL_HEIGHT; i++) {
        const Pixel pixel = canvas_row(&frame.canvas, i / THUMBNAIL_WIDTH)[i % THUMBNAIL_WIDTH];
        thumbnail[i] = pixel | TEXEL_OPAQUE;
    }
    frame_release(&frame);
}

/* A won level still leads somewhere, unless it was an arena fight. */
static bool is_over_for_good(const App *app) {
    const GameState *state = &app->level.game->state;
    return state->outcome == OUTCOME_DEAD ||
           (state->outcome == OUTCOME_EXIT && state->mode == MODE_ARENA);
}

/* Records in `lineage` that the save `id` of `kind` is an ancestor of its state. */
static void add_ancestor(SaveLineage *lineage, SaveKind kind, uint64_t id) {
    if (kind == SAVE_KIND_AUTO) {
        lineage->autosave_id = id;
    } else if (kind == SAVE_KIND_QUICK) {
        lineage->quick_save_id = id;
    }
}

/* With `path` nullptr, save_target_acquire chooses the file. */
static bool write_slot(App *app, SaveKind kind, const char *path, const char *name) {
    if (is_over_for_good(app)) {
        notice_show(&app->notice, LOOK_BAD, "It is too late to save");
        return false;
    }
    Level *level = &app->level;
    g_autofree char *own_name = g_strdup(name);
    g_autofree Save *save = g_new(Save, 1);
    *save = (Save){.label = {.name = own_name,
                             .level = level->id,
                             .time = g_get_real_time(),
                             .id = saves_generate_id(),
                             .lineage = level->lineage},
                   .setup = level->setup,
                   .game = level->game};
    saves_take_thumbnail(app, save->thumbnail);

    g_autofree char *directory = saves_get_directory(app);
    g_auto(SaveTarget) target = save_target_acquire(directory, kind, level);
    path = path ? path : target.path;
    g_autoptr(GError) error = nullptr;
    if (!file_make_folder_for(path, &error) || !save_write(path, save, &error)) {
        g_prefix_error(&error, "not saved: ");
        app_report(app, path, error);
        return false;
    }
    add_ancestor(&level->lineage, kind, save->label.id);
    level->last_save_id = save->label.id;
    return true;
}

bool saves_write(App *app, const char *path, const char *name) {
    return write_slot(app, SAVE_KIND_NAMED, path, name);
}

bool saves_autosave(App *app) {
    Level *level = &app->level;
    if (level->game && !level->is_kept && !is_over_for_good(app)) {
        level->is_kept = write_slot(app, SAVE_KIND_AUTO, nullptr, "Autosave");
        return level->is_kept;
    }
    return true;
}

void saves_mark_fight_ended(App *app) {
    g_autofree char *directory = saves_get_directory(app);
    g_auto(SaveTarget) target = save_target_acquire(directory, SAVE_KIND_AUTO, &app->level);
    g_autofree char *ended_path =
        save_make_unique_path(directory, SAVE_KIND_ENDED_FIGHT, app->level.id);
    if (target.is_ancestor && g_rename(target.path, ended_path) != 0) {
        g_autoptr(GError) error = nullptr;
        file_fail(&error, "cannot rename the file: ");
        app_report(app, target.path, error);
    }
}

void saves_delete(App *app, const char *path) {
    if (g_unlink(path) != 0 && errno != ENOENT) {
        g_autoptr(GError) error = g_error_new(G_FILE_ERROR, G_FILE_ERROR_FAILED,
                                              "cannot delete the file: %s", g_strerror(errno));
        app_report(app, path, error);
    }
}

/* ---- Loading, and the quick keys ---- */

bool saves_load(App *app, const char *path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Save) save = save_read(path, SAVE_WHOLE, &error);
    if (!save) {
        app_report(app, path, error);
        return false;
    }
    SaveLineage lineage = save->label.lineage;
    if (lineage.playthrough_id != app->level.lineage.playthrough_id && !saves_autosave(app)) {
        char *pending_path = g_strdup(path); /* `path` may be the previous value */
        g_free(app->pending_load_path);
        app->pending_load_path = pending_path;
        page_open(app, &unsaved_page, LEAVING_TO_LOAD);
        return false;
    }
    add_ancestor(&lineage, slot_get_kind(path), save->label.id);
    save_label_resolve_level(&save->label);
    flow_resume(app, save, lineage);
    return true;
}

static bool level_may_change(const App *app) {
    return screens_top(&app->screens).screen->allows_reload;
}

void saves_quick_save(App *app) {
    if (app->level.game && level_may_change(app) &&
        write_slot(app, SAVE_KIND_QUICK, nullptr, "Quick save")) {
        notice_show(&app->notice, LOOK_GOOD, "Quick saved");
    }
}

void saves_quick_load(App *app) {
    if (!level_may_change(app)) {
        return;
    }
    g_autofree char *directory = saves_get_directory(app);
    g_autoptr(GArray) slots = slots_read(directory, slot_get_prefix(SAVE_KIND_QUICK));
    const Slot *slot = find_best_slot(app, slots, get_quick_load_priority);
    /* If the default file exists but is unreadable, loading it reports why. */
    g_autofree char *default_path =
        save_make_default_path(directory, SAVE_KIND_QUICK, app->level.id);
    if (!slot && !g_file_test(default_path, G_FILE_TEST_EXISTS)) {
        char prompt[NOTICE_BYTES];
        notice_show(
            &app->notice, LOOK_ACCENT, "%s",
            app_prompt(app, "No quick save yet: {quick-save} makes one", prompt, sizeof prompt));
    } else if (saves_load(app, slot ? slot->path : default_path)) {
        notice_show(&app->notice, LOOK_GOOD, "Quick save loaded");
    }
}
