#include "formats/shipped_maps.h"

#include "formats/map_file.h"

#include <string.h>

/* See tools/make/shipped.mk. An empty name ends the list. */
__asm__(".pushsection .rodata\n"
        "shipped_texts: .incbin \"build/maps.bin\"\n"
        ".byte 0\n"
        ".popsection");
extern const char shipped_texts[] __attribute__((visibility("hidden")));

static const char *after(const char *string) {
    return string + strlen(string) + 1;
}

const char *shipped_id(Shelf shelf, int32_t index) {
    for (const char *id = shipped_texts; *id; id = after(after(id))) {
        if (shelf == (g_ascii_isdigit(*id) ? SHELF_CAMPAIGN : SHELF_ARENAS) && index-- == 0) {
            return id;
        }
    }
    return NULL;
}

int32_t shipped_count(Shelf shelf) {
    int32_t count = 0;
    while (shipped_id(shelf, count)) {
        count++;
    }
    return count;
}

int32_t shipped_index(Shelf shelf, const char *id) {
    int32_t index = shipped_count(shelf) - 1;
    while (index >= 0 && g_strcmp0(id, shipped_id(shelf, index)) != 0) {
        index--;
    }
    return index;
}

static Map *parse(const char *id) {
    const char *entry = shipped_texts;
    while (strcmp(entry, id) != 0) {
        g_assert(*entry);
        entry = after(after(entry));
    }
    g_autofree char *name = g_strdup_printf("maps/%s.map", id);
    g_autoptr(MapFile) file = map_file_parse(name, after(entry), strlen(after(entry)), NULL);
    if (!file->map) {
        g_error("a faulty map was built in:\n%s", problems_text(file->problems, SEVERITY_ERROR));
    }
    return map_ref(file->map);
}

Map *shipped_map(const char *id) {
    static GData *read_so_far;
    if (!g_datalist_get_data(&read_so_far, id)) {
        g_datalist_set_data(&read_so_far, id, parse(id));
    }
    return g_datalist_get_data(&read_so_far, id);
}
