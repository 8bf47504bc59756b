#include "maps.h"

#include "testing.h"

#include <string.h>

static const MapOptions options = {.start_optional = true};

static Map *take_map(MapFile *loaded) {
    g_autoptr(MapFile) file = loaded;
    if (file->map == NULL) {
        fail_msg("%s", problems_text(file->problems, SEVERITY_ERROR));
    }
    return map_ref(file->map);
}

Map *test_map(const char *text) {
    return take_map(map_file_parse("test.map", text, strlen(text), &options));
}

Map *test_map_load(const char *path) {
    return take_map(map_file_load(path, &options));
}

char *test_map_sketch(const Map *map) {
    static const char marks[SHAPE_COUNT] = {
        [SHAPE_EMPTY] = '.',   [SHAPE_WALL] = '#',    [SHAPE_OUTSIDE] = ' ', [SHAPE_DOOR_NS] = '|',
        [SHAPE_DOOR_EW] = '-', [SHAPE_PANE_NS] = ':', [SHAPE_PANE_EW] = '='};
    GString *sketch = g_string_new(NULL);
    for (int32_t i = 0; i < map->width * map->height; i++) {
        g_string_append(sketch, i > 0 && i % map->width == 0 ? "\n" : "");
        g_string_append_c(sketch, marks[map->shapes[i]]);
    }
    return g_string_free(sketch, FALSE);
}

char *test_problem_list(const Problems *problems) {
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < problems->kept->len; i++) {
        const Problem *problem = &g_array_index(problems->kept, Problem, i);
        g_string_append_printf(list, "%s%s@%d:%d", i > 0 ? " " : "", problem->code,
                               problem->position.line, problem->position.column);
    }
    return g_string_free(list, FALSE);
}
