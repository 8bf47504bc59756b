/* A subcommand, and the options that several of them share. To add one, define its Subcommand in a
 * file of its own, declare it below and list it in cli.c. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "cli/options.h"
#include "cli/report.h"

enum { COMMAND_OPTIONS = 20, ANY_NUMBER = INT32_MAX };

typedef struct {
    const char *name;
    const char *usage;   /* what follows the name: "MAP -o OUT.png [OPTION...]" */
    const char *summary; /* one line, for the list of commands */
    const char *details; /* whole lines for its own help, with an example */
    int32_t min_operands, max_operands;
    bool last_operand_is_output;            /* see output_guard.h */
    const Option *options[COMMAND_OPTIONS]; /* --help and --version are added */
    const Option *required;                 /* one of them that must be given, or NULL */
    Status (*run)(const Arguments *arguments);
    bool (*shows_replay)(const Arguments *arguments); /* then the window opens in place of `run` */
} Subcommand;

extern const Option option_at;
extern const Option option_angle;
extern const Option option_fov;
extern const Option option_rays; /* 0 for native */
extern const Option option_size;
extern const Option option_threads; /* 0 for one a core */
extern const Option option_seed;    /* up to UINT32_MAX, so read it as a number */
extern const Option option_fullscreen;
extern const Option option_mute;
extern const Option option_json;
extern const Option option_picture; /* -o, a PNG or PPM file */

/* viewpoint.h reads these. */
#define VIEW_OPTIONS &option_at, &option_angle, &option_fov, &option_rays, &option_size

extern const Subcommand subcommand_render;
extern const Subcommand subcommand_trace;
extern const Subcommand subcommand_walk;
extern const Subcommand subcommand_check;
extern const Subcommand subcommand_convert;
extern const Subcommand subcommand_replay;
extern const Subcommand subcommand_bench;

#endif
