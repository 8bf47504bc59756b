/* What a legend character, a tile or an object stands for, built up one property at a time.
 * The same properties are clauses in a .map legend and custom properties in Tiled:
 *
 *   wall, door, pane, pushwall [LOOK]   floor, ceiling [LOOK]   outside
 *   north, east, south, west LOOK       lock red|blue|yellow    axis ns|ew
 *   thing KIND   facing DIRECTION|DEGREES   patrol   sprite LOOK   start [DIRECTION|DEGREES]
 *   lamp #RRGGBB [RADIUS]   hint TEXT   spawn
 *
 * A thing's or a material's name alone is short for `thing KIND`, or for what the material was
 * drawn for; a colour or an image file alone is a wall. map_looks.h says what a LOOK is. */
#ifndef FORMATS_MAP_ENTRY_H
#define FORMATS_MAP_ENTRY_H

#include "formats/map_looks.h"

typedef enum {
    BUILD_KEEP, /* leaves the cell's shape alone */
    BUILD_FLOOR,
    BUILD_WALL,
    BUILD_OUTSIDE,
    BUILD_DOOR,
    BUILD_PANE,
    BUILD_PUSHWALL
} Build;

/* The line along which a door or pane runs. */
typedef enum { AXIS_FROM_NEIGHBOURS, AXIS_NS, AXIS_EW } PanelAxis;

/* A plain value. What it points at belongs to the MapLooks. */
typedef struct {
    Build build;
    PanelAxis axis;
    KeyColour lock;
    Surface wall, floor, ceiling; /* or NO_SURFACE */
    MapSkin faces;                /* those named so far; NO_IMAGE for the rest */

    ThingKind thing; /* or THING_COUNT */
    int32_t sprite;  /* or NO_IMAGE */
    double angle;    /* of the thing and of the start */
    bool patrols, is_start, is_spawn;
    Rgb lamp;
    double lamp_radius; /* 0 for no lamp */
    const char *hint;   /* or NULL */
} MapEntry;

/* An entry that changes nothing. */
MapEntry map_entry_blank(void);

/* Whether it puts something at a position: a thing, a lamp, a hint, a spawn or the start. */
bool map_entry_has_contents(const MapEntry *entry);

/* Whether `name` is one of the properties above, in any letter case. */
bool map_entry_has_property(const char *name);

/* Sets a property; `value` is "" for none. Reports an unknown name or a bad value. */
void map_entry_set(MapEntry *entry, MapLooks *looks, const char *name, const char *value,
                   Place place);

/* Takes a name alone, such as "sentry", "lava" or "wall.png". False if it is none of these. */
bool map_entry_set_short(MapEntry *entry, MapLooks *looks, const char *word, Place place);

/* Whether the first word of a text is a property, a known name, a colour or a file that exists. */
bool map_entry_begins_clause(MapLooks *looks, const char *text);

/* Sets each clause of a legend line, such as `sentry, facing west, floor drain`. A value in double
 * quotes may hold commas, and a doubled quote. A hint without quotes takes the rest of the line.
 * If `place` is a spot in a source, `clauses` is taken to be a copy of the text there. */
void map_entry_parse(MapEntry *entry, MapLooks *looks, const char *clauses, Place place);

#endif
