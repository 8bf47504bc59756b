#include "tiled_maps.h"

#include "formats/image_write.h"
#include "maps.h"
#include "same_map.h"
#include "testing.h"

#include <string.h>

const Texel tiled_test_texels[] = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFFFF};

Scratch *create_tiled_scratch() {
    Scratch *scratch = scratch_new();
    assert_true(image_write_picture(scratch_path(scratch, "art.png"),
                                    (Picture){2, 2, tiled_test_texels}, NULL));
    return scratch;
}

const char *write_tiled_file(Scratch *scratch, const char *name, const char *text) {
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');
    return scratch_write(scratch, name, quoted);
}

MapFile *load_tiled_text(Scratch *scratch, const char *text) {
    return map_file_load(
        write_tiled_file(scratch, strchr(text, '{') ? "level.tmj" : "level.tmx", text),
        &(MapOptions){.start_optional = true});
}

void assert_tiled_equals_map_in(Scratch *scratch, const char *tiled, const char *text) {
    g_autoptr(MapFile) file = load_tiled_text(scratch, tiled);
    g_autofree char *problems = problems_text(file->problems, SEVERITY_WARNING);
    assert_string_equal(problems, "");
    g_autoptr(Map) expected = test_map_load(scratch_write(scratch, "expected.map", text));
    const char *difference = map_difference(file->map, expected);
    if (difference) {
        fail_msg("wrong %s in %s", difference, tiled);
    }
}

void assert_tiled_equals_map(const char *tiled, const char *text) {
    g_autoptr(Scratch) scratch = create_tiled_scratch();
    assert_tiled_equals_map_in(scratch, tiled, text);
}
