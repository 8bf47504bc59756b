#include "formats/cub_references.h"

#include "formats/map_looks.h"
#include "formats/text_span.h"

/* Adds the file that the loader would open for `name`, if there is one. */
static void add_reference(GPtrArray *references, MapLooks *looks, TextSpan name) {
    g_autofree char *text = text_span_copy(text_span_trim(name));
    if (strchr(text, '.') && map_looks_finds(looks, text)) {
        g_ptr_array_add(references, g_ptr_array_steal_index(looks->paths, looks->paths->len - 1));
    }
    g_ptr_array_set_size(looks->paths, 0);
}

/* A value is one name, which may contain spaces, or a list of names. */
static void scan_line(GPtrArray *references, MapLooks *looks, TextSpan line) {
    const char *comment = g_strstr_len(line.start, line.end - line.start, " # ");
    const TextSpan value = {line.start + strcspn(line.start, " \t./\n"),
                            comment ? comment : line.end};
    add_reference(references, looks, value);
    for (const char *word = value.start; word < value.end;) {
        const char *word_end = word + strcspn(word, " \t,\n");
        add_reference(references, looks, (TextSpan){word, MIN(word_end, value.end)});
        word = word_end + 1;
    }
}

GPtrArray *cub_list_references(const Source *source) {
    GPtrArray *references = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) tried_paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Problems) problems = problems_new(source->name);
    MapLooks *looks = map_looks_new(nullptr, problems, tried_paths);
    TextSpan text = {source->text, source->text + source->length};
    for (TextSpan line; text_span_take_line(&text, &line);) {
        line = text_span_trim(line);
        const bool is_comment = *line.start == '#' || *line.start == '/';
        if (!is_comment && text_span_contains(line, '.')) {
            scan_line(references, looks, line);
        }
    }
    map_looks_free(looks);
    return references;
}
