#include "fuzz_targets.h"

#include "check/check.h"
#include "formats/image_xpm42.h"
#include "formats/map_file.h"
#include "formats/map_write.h"
#include "formats/save.h"
#include "formats/timeline.h"
#include "same_map.h"
#include "stored.h"

#include <stdio.h>
#include <string.h>

/* Larger maps show nothing more, and would slow the search. */
enum { MOST_CELLS_FOLLOWED_UP = 64 * 64 };

/* Whatever loads must also come back from a .map unchanged. Own images would need a folder. */
static void check_way_back(const Map *map) {
    if (map->images->len > 0) {
        return;
    }
    g_autofree char *folder = g_dir_make_tmp("gridfire-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "copy.map", NULL);
    g_autoptr(OutputBatch) batch = output_batch_new(nullptr);
    g_assert_true(map_write(map, path, batch, nullptr) && output_batch_commit(batch, nullptr));
    g_autoptr(MapFile) copy = map_file_load(path, &(MapOptions){.start_optional = true});
    const char *difference = copy->map ? map_difference(map, copy->map) : "it does not load";
    if (difference) {
        g_error("%s is not the same map: %s", path, difference);
    }
    remove(path);
    remove(folder);
}

/* The name puts the map beside the pictures and tilesets that the seeds use. */
static bool run_map(const char *extension, bool strict, const char *bytes, size_t size) {
    g_autofree char *name = g_strconcat("tests/fuzz/assets/input", extension, NULL);
    g_autoptr(MapFile) file = map_file_parse(name, bytes, size, &(MapOptions){.strict = strict});
    const Map *draft = file->draft;
    if (draft && draft->width * draft->height <= MOST_CELLS_FOLLOWED_UP) {
        g_autoptr(Reach) reach =
            reach_new(draft, (ReachLimits){.win_steps = 1'000'000, .other_steps = 1'000'000});
        check_map(draft, &file->places, reach, file->problems);
        if (file->map) {
            check_way_back(file->map);
        }
    }
    g_autofree char *report = problems_text(file->problems, SEVERITY_WARNING);
    g_assert_true(g_utf8_validate(report, -1, NULL));
    g_assert_true(file->map || *report);
    return file->map != NULL;
}

static bool run_text_map(const char *bytes, size_t size) {
    return run_map(".map", false, bytes, size);
}

static bool run_cub(const char *bytes, size_t size) {
    run_map(".cub", true, bytes, size);
    return run_map(".cub", false, bytes, size);
}

/* The reader tells XML from JSON by the text, so the two targets differ only in their seeds. */
static bool run_tiled(const char *bytes, size_t size) {
    return run_map(".tmx", false, bytes, size);
}

static bool run_xpm42(const char *bytes, size_t size) {
    g_autoptr(GBytes) input = g_bytes_new_static(bytes, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(GdkPixbuf) pixbuf = image_xpm42_decode(input, &error);
    g_assert_true(pixbuf || error);
    return pixbuf != NULL;
}

/* Inputs to these two are loose (see stored.h), so that changes reach past the checksums. Each is
 * also tried as a file just as it is. */
static bool run_save(const char *bytes, size_t size) {
    enum { TICKS = 40 };
    g_autoptr(GBytes) plain = g_bytes_new_static(bytes, size);
    g_autoptr(GBytes) sealed = stored_seal(span_of_bytes(plain), STORED_SAVE);
    g_autoptr(GError) error = NULL;
    Save *as_it_is = save_decode(plain, SAVE_WHOLE, NULL);
    g_autoptr(Save) save = as_it_is ? as_it_is : save_decode(sealed, SAVE_WHOLE, &error);
    g_assert_true(save ? !error : error && g_utf8_validate(error->message, -1, NULL));
    if (save) {
        stored_play(save->game, TICKS);
    }
    return save != NULL;
}

static bool run_replay(const char *bytes, size_t size) {
    enum { MOST_TICKS = 2 * KEYFRAME_TICKS };
    g_autoptr(GBytes) plain = g_bytes_new_static(bytes, size);
    g_autoptr(GBytes) sealed = stored_seal(span_of_bytes(plain), STORED_REPLAY);
    Replay *replay = replay_decode(plain, NULL);
    replay = replay ? replay : replay_decode(sealed, NULL);
    g_autoptr(Timeline) timeline = replay ? timeline_new(replay, NULL) : NULL;
    if (!timeline) {
        return false;
    }
    while (timeline->tick < MOST_TICKS && timeline_step(timeline)) {
    }
    timeline_seek(timeline, 1);
    return !timeline->error;
}

static const FuzzTarget targets[] = {
    {"save", run_save}, {"replay", run_replay}, {"map", run_text_map}, {"cub", run_cub},
    {"tmx", run_tiled}, {"tmj", run_tiled},     {"xpm42", run_xpm42},
};

const FuzzTarget *fuzz_target_named(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(targets); i++) {
        if (strcmp(name, targets[i].name) == 0) {
            return &targets[i];
        }
    }
    return NULL;
}
