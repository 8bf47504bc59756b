#include "formats/tiled_tree.h"

#include "formats/words.h"

#include <math.h>
#include <string.h>

enum { LARGEST_INTEGER = 1000000000, MOST_PROPERTIES = 256 };

static const char limit_code[] = "limit";
static const char syntax_code[] = "bad-tiled";

bool tiled_refuse_size(GError **error) {
    g_set_error(error, g_quark_from_static_string(limit_code), 0,
                "a Tiled file may hold at most %d values, nested at most %d deep",
                TILED_MOST_VALUES, TILED_DEEPEST);
    return false;
}

const char *tiled_error_code(const GError *error) {
    return error->domain == g_quark_from_static_string(limit_code) ? limit_code : syntax_code;
}

bool tiled_fail(GError **error, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_propagate_error(
        error, g_error_new_valist(g_quark_from_static_string(syntax_code), 0, format, values));
    va_end(values);
    return false;
}

bool tiled_tree_parse(TiledTree *tree, const char *text, size_t size, GError **error) {
    *tree = (TiledTree){.text = text, .size = size};
    switch (text[strspn(text, " \t\r\n")]) {
    case '<':
        return tiled_xml_parse(tree, error);
    case '{':
        return tiled_json_parse(tree, error);
    case '\0':
        return tiled_fail(error, "the file is empty");
    default:
        return tiled_fail(error, "this is not a Tiled file: it is neither XML nor a JSON object");
    }
}

const char *tiled_tree_data(const TiledTree *tree, const json_t *node, size_t *size) {
    const json_t *data = json_object_get(node, "data");
    if (!json_is_integer(data)) {
        *size = json_string_length(data);
        return json_string_value(data);
    }
    /* tiled_json_parse left the array in the text, and put its offset here. */
    const size_t offset = (size_t)json_integer_value(data);
    if (offset >= tree->size || tree->text[offset] != '[') {
        return NULL;
    }
    *size = strcspn(tree->text + offset + 1, "]");
    return tree->text + offset + 1;
}

int32_t tiled_line(const json_t *node) {
    return MAX(tiled_integer(node, "@line", 0), 0);
}

double tiled_as_number(const json_t *value, double fallback) {
    double number = json_number_value(value);
    const bool is_number = json_is_string(value) ? words_number(json_string_value(value), &number)
                                                 : json_is_number(value);
    return is_number ? number : fallback;
}

bool tiled_as_flag(const json_t *value, bool fallback) {
    static const char *const words[] = {"false", "true"};
    if (json_is_boolean(value)) {
        return json_is_true(value);
    }
    const int32_t word =
        words_choice(json_is_string(value) ? json_string_value(value) : "", words, 2);
    return word < 2 ? word == 1 : tiled_as_number(value, fallback) != 0;
}

double tiled_number(const json_t *node, const char *field, double fallback) {
    return tiled_as_number(json_object_get(node, field), fallback);
}

int32_t tiled_integer(const json_t *node, const char *field, int32_t fallback) {
    return (int32_t)fmin(fmax(tiled_number(node, field, fallback), -LARGEST_INTEGER),
                         LARGEST_INTEGER);
}

Vec2 tiled_get_vector(const json_t *node, const char *x_field, const char *y_field) {
    return (Vec2){tiled_number(node, x_field, 0), tiled_number(node, y_field, 0)};
}

const char *tiled_text(const json_t *node, const char *field) {
    const char *text = json_string_value(json_object_get(node, field));
    return text ? text : "";
}

const char *tiled_class(const json_t *node) {
    const char *class = tiled_text(node, "class");
    return *class ? class : tiled_text(node, "type");
}

json_t *tiled_list_children(const json_t *node) {
    static const char *const list_fields[] = {"layers", "objects", "tilesets", "tiles"};
    static const char *const template_fields[] = {"object", "tileset"};
    json_t *children = json_array();
    for (size_t i = 0; i < G_N_ELEMENTS(list_fields); i++) {
        json_array_extend(children, json_object_get(node, list_fields[i]));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(template_fields); i++) {
        json_array_append(children, json_object_get(node, template_fields[i]));
    }
    return children;
}

size_t tiled_count_properties(const json_t *node) {
    return MIN(json_array_size(json_object_get(node, "properties")), MOST_PROPERTIES);
}

const json_t *tiled_get_property(const json_t *node, size_t index) {
    return json_array_get(json_object_get(node, "properties"), index);
}

bool tiled_flag_property(const json_t *node, const char *name, bool fallback) {
    for (size_t i = 0, count = tiled_count_properties(node); i < count; i++) {
        const json_t *property = tiled_get_property(node, i);
        if (g_ascii_strcasecmp(tiled_text(property, "name"), name) == 0) {
            return tiled_as_flag(json_object_get(property, "value"), false);
        }
    }
    return fallback;
}
