/* Options. Each is declared once, as a constant Option that gives its parsing, bounds and help.
 * A command lists the ones that it takes, and asks for their values by address. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "raycast.h"

#include <glib.h>

typedef enum {
    OPTION_FLAG,
    OPTION_INTEGER,
    OPTION_NUMBER,
    OPTION_POINT,       /* "X,Y", both within the bounds */
    OPTION_SIZE,        /* "WxH", within the frame limits */
    OPTION_PATH,        /* bytes, as typed */
    OPTION_OUTPUT_PATH, /* the same, for a file that is written: see output_guard.h */
} OptionType;

enum { OPTION_EXTENSIONS = 3 };

typedef struct {
    const char *name; /* without its dashes */
    char letter;      /* its one-letter name, if it has one */
    OptionType type;
    const char *placeholder; /* stands for the value in the help */
    const char *help;
    double min, max;
    const char *zero_word; /* may be typed in place of an integer, and gives 0 */
    const char *fallback;  /* the default, as it would be typed; without one, the value is 0 */
    const char *extensions[OPTION_EXTENSIONS]; /* if there are any, a path must end in one */
} Option;

typedef struct {
    int32_t width, height;
} FrameSize;

/* A parsed command line. */
typedef struct Arguments Arguments;

/* `options` ends in NULL, and must outlive the result. */
Arguments *arguments_new(const Option *const *options);
void arguments_free(Arguments *arguments);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Arguments, arguments_free)

/* `words` ends in NULL, and begins after the name of the program or command. */
bool arguments_parse(Arguments *arguments, char *const *words, GError **error);

/* Prints a line for each option. */
void arguments_print_help(const Arguments *arguments);

/* The words that were not options, such as maps. Past the last comes NULL. */
int32_t arguments_operand_count(const Arguments *arguments);
const char *arguments_operand(const Arguments *arguments, int32_t index);

/* Declares that the operand at `index` names a file that is written. */
void arguments_mark_output_operand(Arguments *arguments, int32_t index);
bool arguments_is_output_operand(const Arguments *arguments, int32_t index);

/* A new array of the borrowed paths that the command is to write. */
[[nodiscard]] GPtrArray *arguments_list_outputs(const Arguments *arguments);

/* How many times an option was typed; 0 for one that the command does not take. */
int32_t arguments_count(const Arguments *arguments, const Option *option);
bool arguments_given(const Arguments *arguments, const Option *option);

/* The value typed last, or else the option's default. A path is borrowed, or NULL. */
int32_t arguments_integer(const Arguments *arguments, const Option *option);
double arguments_number(const Arguments *arguments, const Option *option);
Vec2 arguments_point(const Arguments *arguments, const Option *option);
FrameSize arguments_size(const Arguments *arguments, const Option *option);
const char *arguments_path(const Arguments *arguments, const Option *option);

/* One value of a repeated option; `index` is below arguments_count. */
Vec2 arguments_nth_point(const Arguments *arguments, const Option *option, int32_t index);

#endif
