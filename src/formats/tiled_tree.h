/* One Tiled file (map, tileset or template) as a tree. XML is given the shape of Tiled's JSON, so
 * that everything after this is written once. The two still differ in whether a number is a string,
 * which the functions here hide. */
#ifndef FORMATS_TILED_TREE_H
#define FORMATS_TILED_TREE_H

#include "raycast.h"

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

/* Values in a file, tile data aside. A full set of things, lamps, hints and spawns fits. */
enum { TILED_MOST_VALUES = 1 << 20, TILED_DEEPEST = 128 };

typedef struct {
    json_t *root;
    const char *text; /* borrowed */
    size_t size;
    int32_t line, column; /* of a syntax error; 0 if unknown */
} TiledTree;

/* Parses XML or JSON, whichever the text is. It must be UTF-8, end in a NUL and outlive the tree,
 * whose root the caller releases. */
bool tiled_tree_parse(TiledTree *tree, const char *text, size_t size, GError **error);

/* The two halves of that. */
bool tiled_xml_parse(TiledTree *tree, GError **error);
bool tiled_json_parse(TiledTree *tree, GError **error);

/* A layer's or chunk's tiles as text, in the layer's encoding; plain numbers come with commas
 * between them. NULL if it has none. */
const char *tiled_tree_data(const TiledTree *tree, const json_t *node, size_t *size);

/* The line of a node, which only XML gives; otherwise 0. */
int32_t tiled_line(const json_t *node);

/* These take a value, or NULL. A number that is absent, or is no finite number, is the fallback. */
double tiled_as_number(const json_t *value, double fallback);
bool tiled_as_flag(const json_t *value, bool fallback);

/* The fields of a node. Text is "" if absent. Integers are held within a thousand million either
 * way, so that two may be added. */
const char *tiled_text(const json_t *node, const char *field);
double tiled_number(const json_t *node, const char *field, double fallback);
int32_t tiled_integer(const json_t *node, const char *field, int32_t fallback);

/* Two numeric fields; an absent one is 0. */
Vec2 tiled_get_vector(const json_t *node, const char *x_field, const char *y_field);

/* Tiled has called it both `type` and `class`. Not for layers, whose `type` is their kind. */
const char *tiled_class(const json_t *node);

/* A new array of the layers, objects, tilesets and tiles directly below `node`. */
[[nodiscard]] json_t *tiled_list_children(const json_t *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* A node's custom properties, each with a "name", a "value" and perhaps a "type". */
size_t tiled_count_properties(const json_t *node);
const json_t *tiled_get_property(const json_t *node, size_t index);

/* Whether the custom property `name`, in any letter case, is true; `fallback` if it is absent. */
bool tiled_flag_property(const json_t *node, const char *name, bool fallback);

/* These set an error, and return false. */
bool tiled_fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool tiled_refuse_size(GError **error);

/* The code for an error's Problem. */
const char *tiled_error_code(const GError *error);

#endif
