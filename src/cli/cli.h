/* The command line as a whole: it runs a subcommand, or says how to open the window. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "app/launch.h"
#include "cli/report.h"

/* `argv` is main's. Returns true, having filled `launch`, if the window is to open. Otherwise the
 * work is done, or the mistake reported, and the program should exit with `status`. The
 * paths in `launch` last as long as the program. */
bool cli_run(char *const *argv, Launch *launch, Status *status);

#endif
