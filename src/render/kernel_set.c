#include "render/kernel_set.h"

const Kernels KERNEL(kernels) = {.shade_walls = KERNEL(shade_walls),
                                 .paint_walls = KERNEL(paint_walls),
                                 .paint_panes = KERNEL(paint_panes),
                                 .aim_sky = KERNEL(aim_sky),
                                 .paint_flats = KERNEL(paint_flats),
                                 .prepare_figures = KERNEL(prepare_figures),
                                 .paint_figure = KERNEL(paint_figure),
                                 .fill = KERNEL(fill),
                                 .stretch_row = KERNEL(stretch_row),
                                 .brighten = KERNEL(brighten),
                                 .add_lamp_row = KERNEL(add_lamp_row)};
