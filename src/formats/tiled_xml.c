/* Tiled's XML, rearranged as it is parsed into the shape of Tiled's JSON. */
#include "formats/tiled_tree.h"

#include <string.h>

typedef enum {
    FORM_SKIPPED, /* with everything in it */
    FORM_NODE,    /* joins a list in its parent; without a list, is a field of it */
    FORM_MERGED,  /* gives its attributes and children to its parent */
    FORM_FLAG,    /* becomes a true field of its parent */
} Form;

typedef struct {
    const char *name;
    Form form;
    const char *list;       /* that a node joins */
    const char *type;       /* that JSON gives such a node */
    const char *text_field; /* that takes the text inside it */
} Element;

static const Element elements[] = {
    {"map", FORM_NODE, .list = "maps", .type = "map"},
    {"template", FORM_NODE, .list = "templates", .type = "template"},
    {"tileset", FORM_NODE, .list = "tilesets", .type = "tileset"},
    {"layer", FORM_NODE, .list = "layers", .type = "tilelayer"},
    {"objectgroup", FORM_NODE, .list = "layers", .type = "objectgroup"},
    {"group", FORM_NODE, .list = "layers", .type = "group"},
    {"imagelayer", FORM_NODE, .list = "layers", .type = "imagelayer"},
    {"chunk", FORM_NODE, .list = "chunks", .text_field = "data"},
    {"object", FORM_NODE, .list = "objects"},
    {"tile", FORM_NODE, .list = "tiles"},
    {"property", FORM_NODE, .list = "properties", .text_field = "value"},
    {"tileoffset", .form = FORM_NODE},
    {"data", FORM_MERGED, .text_field = "data"},
    {"image", .form = FORM_MERGED},
    {"properties", .form = FORM_MERGED},
    {"point", .form = FORM_FLAG},
    {"ellipse", .form = FORM_FLAG},
    {"capsule", .form = FORM_FLAG},
    {"polygon", .form = FORM_FLAG},
    {"polyline", .form = FORM_FLAG},
    {"text", .form = FORM_FLAG},
};

static const Element unknown_element = {.form = FORM_SKIPPED};

static const struct {
    const char *attribute, *field;
} image_fields[] = {{"source", "image"},
                    {"trans", "transparentcolor"},
                    {"width", "imagewidth"},
                    {"height", "imageheight"}};

typedef struct {
    const Element *element;
    json_t *node; /* borrowed from the tree */
} Open;

typedef struct {
    TiledTree *tree;
    Open stack[TILED_DEEPEST];
    int32_t depth;
    size_t values;
    GString *text; /* of the innermost element that keeps any */
} Parser;

static const Element *element_named(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(elements); i++) {
        if (strcmp(name, elements[i].name) == 0) {
            return &elements[i];
        }
    }
    return &unknown_element;
}

static const char *image_field(const char *attribute) {
    for (size_t i = 0; i < G_N_ELEMENTS(image_fields); i++) {
        if (strcmp(attribute, image_fields[i].attribute) == 0) {
            return image_fields[i].field;
        }
    }
    return attribute;
}

static json_t *add_node(Parser *parser, const Open *parent, const Element *element, int line) {
    json_t *node = json_pack("{s:i, s:s*}", "@line", line, "type", element->type);
    if (!parent) {
        parser->tree->root = node;
    } else if (!element->list || strcmp(parent->element->name, "template") == 0) {
        json_object_set_new(parent->node, element->name, node);
    } else {
        if (!json_is_array(json_object_get(parent->node, element->list))) {
            json_object_set_new(parent->node, element->list, json_array());
        }
        json_array_append_new(json_object_get(parent->node, element->list), node);
    }
    return node;
}

/* The oldest encoding has an element for each cell. It is turned into CSV. */
static void add_cell(Parser *parser, const char **names, const char **values) {
    const char *gid = "0";
    for (; *names; names++, values++) {
        gid = strcmp(*names, "gid") == 0 ? *values : gid;
    }
    g_string_append_c(g_string_append(parser->text, gid), ',');
}

static void add_attributes(Parser *parser, const Open *open, const char **names,
                           const char **values) {
    const bool is_image = strcmp(open->element->name, "image") == 0;
    for (; *names; names++, values++) {
        const char *field = is_image ? image_field(*names) : *names;
        /* What is set already stays, so that no open node can be replaced from inside. */
        if (!json_object_get(open->node, field)) {
            json_object_set_new(open->node, field, json_string(*values));
        }
        parser->values++;
    }
}

static void start_element(GMarkupParseContext *context, const char *name, const char **names,
                          const char **values, void *data, GError **error) {
    Parser *parser = data;
    const Open *parent = parser->depth > 0 ? &parser->stack[parser->depth - 1] : NULL;
    Open open = {&unknown_element, parent ? parent->node : NULL};
    if (parser->depth == TILED_DEEPEST || parser->values > TILED_MOST_VALUES) {
        tiled_refuse_size(error);
        return;
    }
    if (!parent && (parser->tree->root || !element_named(name)->list)) {
        tiled_fail(error, "<%s> does not belong at the top of a Tiled file", name);
        return;
    }
    if (parent && parent->element->text_field && strcmp(name, "tile") == 0) {
        add_cell(parser, names, values);
    } else if (!parent || parent->element->form == FORM_NODE ||
               parent->element->form == FORM_MERGED) {
        open.element = element_named(name);
    }
    if (open.element->form == FORM_NODE) {
        int line = 0;
        int column = 0;
        g_markup_parse_context_get_position(context, &line, &column);
        /* GLib counts a line break as the first character of the line that it begins. */
        open.node = add_node(parser, parent, open.element, line - (line > 1 && column == 1));
        parser->values += 2;
    }
    if (open.element->form == FORM_FLAG) {
        json_object_set_new(open.node, name, json_true());
    } else if (open.element->form != FORM_SKIPPED) {
        add_attributes(parser, &open, names, values);
    }
    if (open.element->text_field) {
        g_string_truncate(parser->text, 0);
    }
    parser->stack[parser->depth++] = open;
}

static void end_element(G_GNUC_UNUSED GMarkupParseContext *context, G_GNUC_UNUSED const char *name,
                        void *data, G_GNUC_UNUSED GError **error) {
    Parser *parser = data;
    const Open *open = &parser->stack[--parser->depth];
    const char *field = open->element->text_field;
    if (field && !json_object_get(open->node, field)) {
        json_object_set_new(open->node, field, json_stringn(parser->text->str, parser->text->len));
        g_string_truncate(parser->text, 0);
    }
}

static void add_text(G_GNUC_UNUSED GMarkupParseContext *context, const char *text, gsize size,
                     void *data, G_GNUC_UNUSED GError **error) {
    Parser *parser = data;
    if (parser->depth > 0 && parser->stack[parser->depth - 1].element->text_field) {
        g_string_append_len(parser->text, text, (gssize)size);
    }
}

bool tiled_xml_parse(TiledTree *tree, GError **error) {
    static const GMarkupParser handlers = {start_element, end_element, add_text, NULL, NULL};
    g_autoptr(GString) text = g_string_new(NULL);
    Parser parser = {.tree = tree, .text = text};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&handlers, G_MARKUP_TREAT_CDATA_AS_TEXT, &parser, NULL);
    g_autoptr(GError) fault = NULL;
    if (g_markup_parse_context_parse(context, tree->text, (gssize)tree->size, &fault) &&
        g_markup_parse_context_end_parse(context, &fault)) {
        return tree->root || tiled_fail(error, "this XML holds no element");
    }
    g_clear_pointer(&tree->root, json_decref);
    g_markup_parse_context_get_position(context, &tree->line, &tree->column);
    if (fault->domain != G_MARKUP_ERROR) {
        g_propagate_error(error, g_steal_pointer(&fault));
        return false;
    }
    /* GLib's messages begin by giving the place. */
    const char *colon = strchr(fault->message, ':');
    return tiled_fail(error, "this is not well-formed XML%s", colon ? colon : "");
}
