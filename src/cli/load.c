#include "cli/load.h"

#include "cli/command.h"
#include "cli/output_guard.h"

#include <stdio.h>

MapOptions load_options(const Arguments *arguments) {
    return (MapOptions){.has_start = arguments_given(arguments, &option_at),
                        .start = arguments_point(arguments, &option_at)};
}

MapFile *load_map_file(const Arguments *arguments, const char *path, const MapOptions *options) {
    g_autoptr(GPtrArray) outputs = arguments_list_outputs(arguments);
    if (options->strict && outputs->len > 0) {
        /* A strict load skips the optional keys, whose textures are still the map's. */
        g_autoptr(MapFile) lenient_file = map_file_load(path, nullptr);
        if (!output_guard_check_map(arguments, lenient_file)) {
            return nullptr;
        }
    }
    g_autoptr(MapFile) file = map_file_load(path, options);
    return output_guard_check_map(arguments, file) ? g_steal_pointer(&file) : nullptr;
}

bool print_map_problems(const MapFile *file) {
    g_autofree char *problems = problems_text(file->problems, SEVERITY_WARNING);
    fputs(problems, stderr);
    return file->map != nullptr;
}

Map *load_map(const Arguments *arguments, const char *path) {
    const MapOptions options = load_options(arguments);
    g_autoptr(MapFile) file = load_map_file(arguments, path, &options);
    return file && print_map_problems(file) ? map_ref(file->map) : nullptr;
}
