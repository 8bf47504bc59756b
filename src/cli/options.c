#include "cli/options.h"

#include "formats/file_write.h"
#include "world/limits.h"

#include <stdio.h>
#include <string.h>

enum { HELP_NAME_WIDTH = 22 };

typedef struct {
    Vec2 numbers;
    const char *path;
} Value;

struct Arguments {
    const Option *const *options;
    GHashTable *values; /* from Option to a GArray of each Value typed */
    GStringChunk *paths;
    char **operands;
    int32_t operand_count;
    int32_t output_operand_index; /* or -1 */
};

/* ---- One value ---- */

/* Reads a number up to one of the `ends`, or to the end of the text if there are none. Returns
 * what follows, or NULL. NaN fails the comparisons. */
static const char *read_number(const char *text, const char *ends, double min, double max,
                               double *number) {
    char *end = NULL;
    *number = g_ascii_strtod(text, &end);
    if (end == text || !(*number >= min && *number <= max)) {
        return NULL;
    }
    if (*end == '\0') {
        return *ends == '\0' ? end : NULL;
    }
    return strchr(ends, *end) ? end + 1 : NULL;
}

static bool is_whole(double number) {
    return number == (double)(int64_t)number;
}

static bool has_listed_extension(const Option *option, const char *path) {
    for (const char *const *extension = option->extensions; *extension; extension++) {
        if (path_has_extension(path, *extension)) {
            return true;
        }
    }
    return !option->extensions[0];
}

static bool read_value(const Option *option, const char *text, Value *value) {
    double *x = &value->numbers.x;
    double *y = &value->numbers.y;
    switch (option->type) {
    case OPTION_INTEGER:
        return (option->zero_word && g_ascii_strcasecmp(text, option->zero_word) == 0) ||
               (read_number(text, "", option->min, option->max, x) && is_whole(*x));
    case OPTION_NUMBER:
        return read_number(text, "", option->min, option->max, x);
    case OPTION_POINT:
        text = read_number(text, ",", option->min, option->max, x);
        return text && read_number(text, "", option->min, option->max, y);
    case OPTION_SIZE:
        text = read_number(text, "xX", 1, LIMIT_FRAME_WIDTH, x);
        return text && read_number(text, "", 1, LIMIT_FRAME_HEIGHT, y) && is_whole(*x) &&
               is_whole(*y);
    case OPTION_PATH:
    case OPTION_OUTPUT_PATH:
        value->path = text;
        return *text != '\0' && has_listed_extension(option, text);
    default:
        return true;
    }
}

static char *describe_path(const Option *option) {
    GString *text = g_string_new("a file name");
    for (const char *const *extension = option->extensions; *extension; extension++) {
        g_string_append(text, extension == option->extensions ? " that ends in " : " or ");
        g_string_append(text, *extension);
    }
    return g_string_free(text, FALSE);
}

static char *describe_values(const Option *option) {
    switch (option->type) {
    case OPTION_INTEGER:
        return g_strdup_printf("a whole number from %.0f to %.0f%s%s", option->min, option->max,
                               option->zero_word ? ", or " : "",
                               option->zero_word ? option->zero_word : "");
    case OPTION_NUMBER:
        return g_strdup_printf("a number from %.10g to %.10g", option->min, option->max);
    case OPTION_POINT:
        return g_strdup_printf("two numbers from %.10g to %.10g, such as 2.5,3", option->min,
                               option->max);
    case OPTION_SIZE:
        return g_strdup_printf("a size from 1x1 to %dx%d", LIMIT_FRAME_WIDTH, LIMIT_FRAME_HEIGHT);
    default:
        return describe_path(option);
    }
}

/* ---- The whole line ---- */

static void free_values(void *values) {
    g_array_unref(values);
}

Arguments *arguments_new(const Option *const *options) {
    Arguments *arguments = g_new(Arguments, 1);
    *arguments = (Arguments){.options = options,
                             .values = g_hash_table_new_full(NULL, NULL, NULL, free_values),
                             .paths = g_string_chunk_new(1),
                             .output_operand_index = -1};
    for (; *options; options++) {
        g_hash_table_insert(arguments->values, (void *)(uintptr_t)*options,
                            g_array_new(FALSE, FALSE, sizeof(Value)));
    }
    return arguments;
}

void arguments_free(Arguments *arguments) {
    g_hash_table_unref(arguments->values);
    g_string_chunk_free(arguments->paths);
    g_strfreev(arguments->operands);
    g_free(arguments);
}

/* GLib passes on only names that it was given: "--name" or "-n". */
static const Option *option_typed_as(const Arguments *arguments, const char *typed) {
    const Option *const *option = arguments->options;
    while (typed[1] == '-' ? strcmp(typed + 2, (*option)->name) != 0
                           : typed[1] != (*option)->letter) {
        option++;
    }
    return *option;
}

static gboolean take_option(const char *typed, const char *text, void *data, GError **error) {
    Arguments *arguments = data;
    const Option *option = option_typed_as(arguments, typed);
    Value value = {0};
    if (option->type != OPTION_FLAG &&
        !read_value(option, g_string_chunk_insert(arguments->paths, text), &value)) {
        g_autofree char *wanted = describe_values(option);
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "%s needs %s, not '%s'", typed,
                    wanted, text);
        return FALSE;
    }
    g_array_append_val(g_hash_table_lookup(arguments->values, option), value);
    return TRUE;
}

static void add_entry(GOptionGroup *group, GOptionEntry entry) {
    g_option_group_add_entries(group, (GOptionEntry[]){entry, G_OPTION_ENTRY_NULL});
}

bool arguments_parse(Arguments *arguments, char *const *words, GError **error) {
    /* Everything is taken as a file name is, because GLib then leaves the bytes alone. */
    GOptionGroup *group = g_option_group_new("", "", "", arguments, NULL);
    for (const Option *const *option = arguments->options; *option; option++) {
        const bool is_flag = (*option)->type == OPTION_FLAG;
        add_entry(group,
                  (GOptionEntry){.long_name = (*option)->name,
                                 .short_name = (*option)->letter,
                                 .flags = is_flag ? G_OPTION_FLAG_NO_ARG : G_OPTION_FLAG_FILENAME,
                                 .arg = G_OPTION_ARG_CALLBACK,
                                 .arg_data = G_GNUC_EXTENSION(void *) take_option});
    }
    add_entry(group, (GOptionEntry){.long_name = G_OPTION_REMAINING,
                                    .arg = G_OPTION_ARG_FILENAME_ARRAY,
                                    .arg_data = &arguments->operands});
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_main_group(context, group);

    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, "gridfire");
    for (; *words; words++) {
        g_strv_builder_add(builder, *words);
    }
    g_auto(GStrv) line = g_strv_builder_end(builder);
    const bool is_parsed = g_option_context_parse_strv(context, &line, error);
    arguments->operand_count =
        arguments->operands ? (int32_t)g_strv_length(arguments->operands) : 0;
    return is_parsed;
}

void arguments_print_help(const Arguments *arguments) {
    for (const Option *const *each = arguments->options; *each; each++) {
        const Option *option = *each;
        g_autoptr(GString) name = g_string_new(NULL);
        if (option->letter) {
            g_string_printf(name, "-%c, ", option->letter);
        }
        g_string_append_printf(name, "--%s %s", option->name,
                               option->placeholder ? option->placeholder : "");
        printf("  %-*s %s", HELP_NAME_WIDTH, name->str, option->help);
        if (option->fallback) {
            printf(" (default %s)", option->fallback);
        }
        putchar('\n');
    }
}

/* ---- What was typed ---- */

int32_t arguments_operand_count(const Arguments *arguments) {
    return arguments->operand_count;
}

const char *arguments_operand(const Arguments *arguments, int32_t index) {
    return index < arguments->operand_count ? arguments->operands[index] : NULL;
}

void arguments_mark_output_operand(Arguments *arguments, int32_t index) {
    arguments->output_operand_index = index;
}

bool arguments_is_output_operand(const Arguments *arguments, int32_t index) {
    return index == arguments->output_operand_index;
}

GPtrArray *arguments_list_outputs(const Arguments *arguments) {
    GPtrArray *paths = g_ptr_array_new();
    for (const Option *const *option = arguments->options; *option; option++) {
        if ((*option)->type == OPTION_OUTPUT_PATH && arguments_given(arguments, *option)) {
            g_ptr_array_add(paths, (void *)(uintptr_t)arguments_path(arguments, *option));
        }
    }
    if (arguments->output_operand_index >= 0) {
        g_ptr_array_add(paths, arguments->operands[arguments->output_operand_index]);
    }
    return paths;
}

int32_t arguments_count(const Arguments *arguments, const Option *option) {
    const GArray *values = g_hash_table_lookup(arguments->values, option);
    return values ? (int32_t)values->len : 0;
}

bool arguments_given(const Arguments *arguments, const Option *option) {
    return arguments_count(arguments, option) > 0;
}

static Value nth_value(const Arguments *arguments, const Option *option, int32_t index) {
    const GArray *values = g_hash_table_lookup(arguments->values, option);
    return g_array_index(values, Value, index);
}

static Value last_value(const Arguments *arguments, const Option *option) {
    const int32_t count = arguments_count(arguments, option);
    if (count > 0) {
        return nth_value(arguments, option, count - 1);
    }
    Value value = {0};
    if (option->fallback) {
        read_value(option, option->fallback, &value);
    }
    return value;
}

int32_t arguments_integer(const Arguments *arguments, const Option *option) {
    return (int32_t)arguments_number(arguments, option);
}

double arguments_number(const Arguments *arguments, const Option *option) {
    return last_value(arguments, option).numbers.x;
}

Vec2 arguments_point(const Arguments *arguments, const Option *option) {
    return last_value(arguments, option).numbers;
}

FrameSize arguments_size(const Arguments *arguments, const Option *option) {
    const Vec2 size = arguments_point(arguments, option);
    return (FrameSize){(int32_t)size.x, (int32_t)size.y};
}

const char *arguments_path(const Arguments *arguments, const Option *option) {
    return last_value(arguments, option).path;
}

Vec2 arguments_nth_point(const Arguments *arguments, const Option *option, int32_t index) {
    return nth_value(arguments, option, index).numbers;
}
