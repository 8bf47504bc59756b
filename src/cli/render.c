/* gridfire render: one frame of a map, as a picture. */
#include "cli/command.h"
#include "cli/load.h"
#include "cli/studio.h"

static const Option option_bare = {.name = "bare", .help = "leave out the overlay and the HUD"};

static Status run_render(const Arguments *arguments) {
    const char *path = arguments_operand(arguments, 0);
    g_autoptr(Map) map = load_map(arguments, path);
    if (!map) {
        return STATUS_FAILED;
    }
    g_autoptr(Studio) studio = studio_new(arguments, map);
    if (arguments_given(arguments, &option_bare)) {
        studio->request.hud = NULL;
    }
    return report_picture(arguments_path(arguments, &option_picture), studio_draw(studio));
}

const Subcommand subcommand_render = {
    .name = "render",
    .usage = "MAP -o OUT.png|OUT.ppm [OPTION...]",
    .summary = "draw one frame of a map to a picture",
    .details = "Draws the frame that the window would show as the map starts.\n\n"
               "Example: gridfire render maps/01-intake.map -o view.png --rays native\n",
    .min_operands = 1,
    .max_operands = 1,
    .options = {&option_picture, VIEW_OPTIONS, &option_bare, &option_threads},
    .required = &option_picture,
    .run = run_render};
