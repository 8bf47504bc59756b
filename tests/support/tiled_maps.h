/* Tiled maps for tests, written inline. Single quotes in them become double quotes. */
#ifndef TESTS_SUPPORT_TILED_MAPS_H
#define TESTS_SUPPORT_TILED_MAPS_H

#include "formats/map_file.h"
#include "program.h"

#define MAP_3X3 "<map orientation='orthogonal' width='3' height='3' tilewidth='8' tileheight='8'>"
#define JSON_3X3 "{'width':3, 'height':3, 'tilewidth':8, 'tileheight':8, "
#define CSV "<data encoding='csv'>"
#define END_LAYER "</data></layer>"
#define RING "1,1,1, 1,0,1, 1,1,1"

/* Tiles 1 to 8 are these, in the game's own art. */
#define BUILT_IN                                                                                   \
    "<tileset firstgid='1'>"                                                                       \
    "<properties><property name='built-in' value='true'/></properties>"                            \
    "<tile id='0' type='concrete'/><tile id='1' class='brick'/><tile id='2' type='door-red'/>"     \
    "<tile id='3' type='lava'/><tile id='4' type='start'/><tile id='5' type='sentry'/>"            \
    "<tile id='6' type='grate'/><tile id='7' type='pushwall'/></tileset>"

/* Tiles 1 to 4 are the texels of art.png, which a .map calls A, F, J and K. */
#define OWN_OPENED "<tileset firstgid='1' tilewidth='1' tileheight='1'><image source='art.png'/>"
#define OWN OWN_OPENED "</tileset>"
#define OWN_LEGEND "A = #ff0000\nF = #00ff00\nJ = #0000ff\nK = #ffffff\n"

/* The texels of art.png, which is 2x2. */
extern const Texel tiled_test_texels[4];

/* A scratch directory that contains art.png. */
Scratch *create_tiled_scratch();

const char *write_tiled_file(Scratch *scratch, const char *name, const char *text);

/* Writes `text` as level.tmx or level.tmj, and loads it. It needs no start. */
MapFile *load_tiled_text(Scratch *scratch, const char *text);

/* `tiled` must load without a warning, and equal the .map in `text`. */
void assert_tiled_equals_map_in(Scratch *scratch, const char *tiled, const char *text);
void assert_tiled_equals_map(const char *tiled, const char *text);

#endif
