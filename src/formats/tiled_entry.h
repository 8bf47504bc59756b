/* What a Tiled tile or object stands for (docs/tiled.md). Custom properties say it exactly; what
 * they leave open is taken from the class, then the name, then the layer. */
#ifndef FORMATS_TILED_ENTRY_H
#define FORMATS_TILED_ENTRY_H

#include "formats/tiled_files.h"
#include "formats/tiled_names.h"

typedef struct {
    MapEntry entry;
    bool may_be_start;  /* a name such as "player" suggests it; a true start overrules it */
    bool only_blocks;   /* a collision mark, which yields to what is built there already */
    bool is_decoration; /* a picture with no meaning */

    /* For a tile whose role is only a guess from its layer's position; else COVERAGE_UNKNOWN. */
    Coverage coverage;
    int32_t image; /* the index of the image that `coverage` describes */
    bool is_prop;  /* set by tiled_detect_props: it is a sprite, in place of that wall or floor */
} TiledEntry;

/* All that describes one tile or object. Any but `layer` may be absent. */
typedef struct {
    const TiledTile *tile;
    const TiledFile *template;
    const json_t *object;
    Meaning layer;
    Place place;
} TiledSubject;

TiledEntry tiled_entry(TiledFiles *files, const TiledSubject *subject);

/* The object in the subject's template, or nullptr. */
const json_t *tiled_get_template_object(const TiledSubject *subject);

/* An object's field, or else its template's; NULL if neither has it. */
const json_t *tiled_subject_field(const TiledSubject *subject, const char *field);

/* Whether the entry puts a thing, start, lamp, hint or spawn in its cell. */
bool tiled_entry_has_contents(const TiledEntry *entry);

#endif
