#include "app/map_watch.h"

#include "formats/user_files.h"

#include <stdio.h>

static uint64_t stamp_of(const GPtrArray *paths) {
    uint64_t sum = 0;
    for (guint i = 0; i < paths->len; i++) {
        sum += file_stamp(paths->pdata[i]);
    }
    return sum;
}

/* The map's own file is stamped before it is read, so a write during the read is seen next time. */
static void load(MapWatch *watch) {
    const Launch *launch = watch->launch;
    const uint64_t before = file_stamp(launch->map);
    g_autoptr(MapFile) file =
        map_file_load(launch->map, &(MapOptions){.has_start = launch->has_at, .start = launch->at});
    g_clear_pointer(&watch->paths, g_ptr_array_unref);
    watch->paths = g_ptr_array_ref(file->paths);
    watch->stamp = stamp_of(watch->paths) + (file_stamp(launch->map) != before);

    g_autofree char *errors = problems_text(file->problems, SEVERITY_ERROR);
    fputs(errors, stderr);
    g_clear_pointer(&watch->fault, g_free);
    if (!file->map) {
        watch->fault = problem_headline(problems_first_error(file->problems));
        return;
    }
    g_clear_pointer(&watch->map, map_unref);
    watch->map = map_ref(file->map);
    if (launch->has_angle) {
        watch->map->start_angle = launch->angle;
    }
}

bool map_watch_start(MapWatch *watch, const Launch *launch) {
    *watch = (MapWatch){.launch = launch, .id = path_resolve(launch->map)};
    load(watch);
    return watch->map != NULL;
}

void map_watch_stop(MapWatch *watch) {
    g_free(watch->id);
    g_free(watch->fault);
    g_clear_pointer(&watch->map, map_unref);
    g_clear_pointer(&watch->paths, g_ptr_array_unref);
    *watch = (MapWatch){0};
}

bool map_watch_holds(const MapWatch *watch, const char *id) {
    return id && g_strcmp0(id, watch->id) == 0;
}

bool map_watch_poll(MapWatch *watch) {
    if (!watch->paths || stamp_of(watch->paths) == watch->stamp) {
        return false;
    }
    load(watch);
    return true;
}
