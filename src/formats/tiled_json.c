/* Tiled's JSON. As Jansson values, a large layer's tiles would take ten times their size, so those
 * arrays are left in the text, for the decoder that also reads XML's CSV. */
#include "formats/tiled_legacy.h"
#include "formats/tiled_tree.h"

#include <string.h>

static const char blanks[] = " \t\r\n";
static const char data_key[] = "\"data\"";

static const char *skip_string(const char *quote) {
    const char *at = quote + 1;
    for (at += strcspn(at, "\"\\"); *at == '\\' && at[1]; at += strcspn(at, "\"\\")) {
        at += 2;
    }
    return at + (*at != '\0');
}

/* If `"data": [1, 2, 3]` begins here, finds its brackets. */
static bool find_tile_array(const char *at, const char **open, const char **close) {
    if (strncmp(at, data_key, strlen(data_key)) != 0) {
        return false;
    }
    at += strlen(data_key);
    at += strspn(at, blanks);
    if (*at != ':') {
        return false;
    }
    *open = at + 1 + strspn(at + 1, blanks);
    if (**open != '[') {
        return false;
    }
    *close = *open + 1 + strcspn(*open + 1, "[]{}\"");
    return **close == ']';
}

/* The text with each tile array replaced by its offset, and with its lines kept. */
static GString *lift_tile_arrays(const char *text, size_t *commas) {
    GString *rest = g_string_new(NULL);
    const char *copied = text;
    for (const char *at = strpbrk(text, "\","); at; at = strpbrk(at, "\",")) {
        const char *open = NULL;
        const char *close = NULL;
        if (*at == ',') {
            ++*commas;
            at++;
        } else if (find_tile_array(at, &open, &close)) {
            g_string_append_len(rest, copied, open - copied);
            g_string_append_printf(rest, "%td ", open - text);
            while ((open = memchr(open + 1, '\n', (size_t)(close - open - 1)))) {
                g_string_append_c(rest, '\n');
            }
            at = copied = close + 1;
        } else {
            at = skip_string(at);
        }
    }
    return g_string_append(rest, copied);
}

bool tiled_json_parse(TiledTree *tree, GError **error) {
    size_t commas = 0;
    g_autoptr(GString) rest = lift_tile_arrays(tree->text, &commas);
    if (commas > TILED_MOST_VALUES) {
        return tiled_refuse_size(error);
    }
    json_error_t fault;
    tree->root = json_loadb(rest->str, rest->len, 0, &fault);
    if (!tree->root) {
        tree->line = MAX(fault.line, 0);
        tree->column = MAX(fault.column, 1);
        g_autofree char *reason = g_utf8_make_valid(fault.text, -1);
        return tiled_fail(error, "this is not well-formed JSON: %s", reason);
    }
    tiled_upgrade_json(tree->root);
    return true;
}
