#include "cli/cli.h"

#include "cli/command.h"
#include "cli/output_guard.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const Subcommand *const commands[] = {
    &subcommand_render,  &subcommand_trace,  &subcommand_walk,  &subcommand_check,
    &subcommand_convert, &subcommand_replay, &subcommand_bench,
};

static const Option option_help = {.name = "help", .letter = 'h', .help = "show this help"};
static const Option option_version = {.name = "version", .help = "show the version"};
static const Option option_debug = {.name = "debug", .help = "start in the ray inspector"};
static const Option option_record = {
    .name = "record", .type = OPTION_OUTPUT_PATH, .placeholder = "FILE", .help = "record a replay"};

/* The window form, which has no name and is run by main. */
static const Subcommand subcommand_play = {
    .usage = "[MAP] [OPTION...]\n       gridfire COMMAND ...",
    .details = "A raycaster shooter that you can stop and step through. With a MAP (.map, .cub,\n"
               ".tmx, an image or source code) the game starts in it at once.\n",
    .max_operands = 1,
    .options = {VIEW_OPTIONS, &option_fullscreen, &option_debug, &option_seed, &option_record,
                &option_mute}};

static const Subcommand *command_named(const char *name) {
    for (size_t i = 0; name && i < G_N_ELEMENTS(commands); i++) {
        if (strcmp(name, commands[i]->name) == 0) {
            return commands[i];
        }
    }
    return NULL;
}

/* "gridfire" or "gridfire trace". */
static char *invocation_of(const Subcommand *command) {
    return g_strjoin(" ", "gridfire", command->name, NULL);
}

static void print_help(const Subcommand *command, const Arguments *arguments) {
    g_autofree char *invocation = invocation_of(command);
    printf("Usage: %s %s\n\n%s\nOptions:\n", invocation, command->usage, command->details);
    arguments_print_help(arguments);
    if (command == &subcommand_play) {
        printf("\nCommands, which need no display unless one shows a replay:\n");
        for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
            printf("  %-9s %s\n", commands[i]->name, commands[i]->summary);
        }
        printf("\n'gridfire COMMAND --help' says more about each.\n");
    }
}

/* A bare word that names no file was more likely meant as a command than as a map. */
static bool looks_like_a_command(const char *word) {
    return word && word[0] != '-' && !strpbrk(word, "./") && !g_file_test(word, G_FILE_TEST_EXISTS);
}

static Status refuse_command(const char *word) {
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", commands[i]->name);
    }
    return report_misuse("'%s' is neither a command nor a file; the commands are %s", word,
                         names->str);
}

static Status check_usage(const Subcommand *command, const Arguments *arguments) {
    const int32_t count = arguments_operand_count(arguments);
    if (command == &subcommand_play && command_named(arguments_operand(arguments, 0))) {
        return report_misuse("the command '%s' must come before any option",
                             arguments_operand(arguments, 0));
    }
    if (count > command->max_operands) {
        return report_misuse("did not expect '%s'",
                             arguments_operand(arguments, command->max_operands));
    }
    if (count < command->min_operands) {
        return report_misuse("a file is missing: %s %s", command->name, command->usage);
    }
    if (command->required && !arguments_given(arguments, command->required)) {
        return report_misuse("%s needs --%s %s", command->name, command->required->name,
                             command->required->placeholder);
    }
    return STATUS_OK;
}

static Launch launch_of(const Arguments *arguments) {
    const FrameSize size = arguments_given(arguments, &option_size)
                               ? arguments_size(arguments, &option_size)
                               : (FrameSize){0};
    return (Launch){.map = g_intern_string(arguments_operand(arguments, 0)),
                    .record = g_intern_string(arguments_path(arguments, &option_record)),
                    .fullscreen = arguments_given(arguments, &option_fullscreen),
                    .debug = arguments_given(arguments, &option_debug),
                    .mute = arguments_given(arguments, &option_mute),
                    .has_at = arguments_given(arguments, &option_at),
                    .has_angle = arguments_given(arguments, &option_angle),
                    .has_rays = arguments_given(arguments, &option_rays),
                    .has_seed = arguments_given(arguments, &option_seed),
                    .at = arguments_point(arguments, &option_at),
                    .angle = arguments_number(arguments, &option_angle),
                    .rays = arguments_integer(arguments, &option_rays),
                    .fov = arguments_number(arguments, &option_fov),
                    .width = size.width,
                    .height = size.height,
                    .seed = (uint32_t)arguments_number(arguments, &option_seed)};
}

static Status run_command(const Subcommand *command, char *const *words, Launch *launch,
                          bool *plays) {
    const Option *options[COMMAND_OPTIONS + 3] = {0};
    size_t count = 0;
    for (; count < COMMAND_OPTIONS && command->options[count]; count++) {
        options[count] = command->options[count];
    }
    options[count] = &option_help;
    options[count + 1] = &option_version;

    g_autoptr(Arguments) arguments = arguments_new(options);
    g_autoptr(GError) error = NULL;
    if (!arguments_parse(arguments, words, &error)) {
        return report_misuse("%c%s", g_ascii_tolower(error->message[0]), error->message + 1);
    }
    if (arguments_given(arguments, &option_help)) {
        print_help(command, arguments);
        return STATUS_OK;
    }
    if (arguments_given(arguments, &option_version)) {
        puts("gridfire " GRIDFIRE_VERSION);
        return STATUS_OK;
    }
    const Status status = check_usage(command, arguments);
    if (status != STATUS_OK) {
        return status;
    }
    if (command->last_operand_is_output) {
        arguments_mark_output_operand(arguments, arguments_operand_count(arguments) - 1);
    }
    if (!output_guard_check_operands(arguments)) {
        return STATUS_USAGE;
    }
    const bool shows_replay = command->shows_replay && command->shows_replay(arguments);
    if (command->run && !shows_replay) {
        return command->run(arguments);
    }
    *launch = launch_of(arguments);
    if (shows_replay) {
        launch->replay = g_steal_pointer(&launch->map);
    }
    *plays = true;
    return STATUS_OK;
}

bool cli_run(char *const *argv, Launch *launch, Status *status) {
    char *const *words = argv[0] ? argv + 1 : argv;
    /* "gridfire help trace" is "gridfire trace --help". */
    const bool asks_for_help = g_strcmp0(words[0], "help") == 0;
    words += asks_for_help;
    const Subcommand *named = command_named(words[0]);
    const Subcommand *command = named ? named : &subcommand_play;
    char *const *rest =
        asks_for_help ? (char *[]){(char[]){"--help"}, NULL} : words + (named != NULL);

    bool plays = false;
    *status = !named && looks_like_a_command(words[0]) ? refuse_command(words[0])
                                                       : run_command(command, rest, launch, &plays);
    if (*status == STATUS_USAGE) {
        g_autofree char *invocation = invocation_of(command);
        fprintf(stderr, "Try '%s --help'.\n", invocation);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        *status = report_failure(NULL, "cannot write to standard output: %s", g_strerror(errno));
    }
    return plays;
}
