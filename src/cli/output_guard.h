/* Keeps a command from overwriting its own inputs. Its outputs are the values of its
 * OPTION_OUTPUT_PATH options, and the operand that arguments_mark_output_operand names. Files are
 * compared by identity, so links and other spellings of a path make no difference.
 *
 * cli_run checks the operands, and load_map_file the files that a map refers to. */
#ifndef CLI_OUTPUT_GUARD_H
#define CLI_OUTPUT_GUARD_H

#include "cli/options.h"
#include "formats/map_file.h"

/* These print an error and return false if an output is one of the inputs. */
[[nodiscard]] bool output_guard_check_operands(const Arguments *arguments);
[[nodiscard]] bool output_guard_check_map(const Arguments *arguments, const MapFile *file);

#endif
