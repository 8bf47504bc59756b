/* `trace -o`: the inspector's picture of one step of a frame. */
#ifndef CLI_TRACE_PICTURE_H
#define CLI_TRACE_PICTURE_H

#include "cli/command.h"
#include "ui/mistakes.h"

extern const Option option_stage;
extern const Option option_step;
extern const Option option_sprite;
extern const Option mistake_options[MISTAKE_COUNT];

#define TRACE_PICTURE_OPTIONS                                                                      \
    &option_picture, &option_stage, &option_step, &option_sprite, &mistake_options[0],             \
        &mistake_options[1], &mistake_options[2], &mistake_options[3]

/* `ray` is -1 if none was asked for. Without -o, this only refuses the other options above. */
Status trace_picture(const Arguments *arguments, Map *map, int32_t ray);

#endif
