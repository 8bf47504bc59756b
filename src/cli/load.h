/* Loading the map that a command works on. */
#ifndef CLI_LOAD_H
#define CLI_LOAD_H

#include "cli/options.h"
#include "formats/map_file.h"

/* --at, where it is given, becomes the map's start. */
MapOptions load_options(const Arguments *arguments);

/* map_file_load for a command. Returns nullptr, after an error message, if one of the command's
 * outputs is a file that the map uses (output_guard.h). The map's own problems are not printed. */
[[nodiscard]] MapFile *load_map_file(const Arguments *arguments, const char *path,
                                     const MapOptions *options);

/* Prints the map's problems to stderr. Returns whether it loaded without errors. */
bool print_map_problems(const MapFile *file);

/* Both of those, with load_options. Returns nullptr if either fails. */
Map *load_map(const Arguments *arguments, const char *path);

#endif
