/* What the name of a layer, class or object says that it is for. Tiled has no standard for this, so
 * names are read word by word, as a person would: "Walls level 2", "redDoor", "Spawn spot". */
#ifndef FORMATS_TILED_NAMES_H
#define FORMATS_TILED_NAMES_H

#include "world/catalog.h"

/* Where a name has words for several, the earliest here wins: "enemy spawn" is no start. */
typedef enum {
    ROLE_COLLISION,
    ROLE_SECRET,
    ROLE_EXIT,
    ROLE_KEY,
    ROLE_ENEMY,
    ROLE_SPRITE,
    ROLE_START,
    ROLE_CEILING,
    ROLE_WALL,
    ROLE_DOOR,
    ROLE_PANE,
    ROLE_FLOOR,
    ROLE_NONE
} Role;

typedef struct {
    Role role;
    KeyColour colour; /* of a key or a lock */
    bool is_guess;    /* the name said nothing, and the role comes from the layer's place */

    /* For compound names. */
    Role last_role;   /* of the last word that has one: ROLE_WALL in "item wall" */
    bool is_modifier; /* that word is followed by one with no role: "ceiling hook" */
    bool names_prop;  /* and the last of those is a common prop: "ceiling light" */
} Meaning;

Meaning tiled_name_meaning(const char *name);

/* Whether the role is a ceiling, wall, door, pane or floor. */
bool role_is_surface(Role role);

/* What a class or an object's name means in a layer. The name wins, unless it is a compound whose
 * other reading fits the layer or the image: "CeilingLight" among items is a light, not a ceiling.
 * Such a name gives ROLE_NONE if there is no image to show. */
Meaning tiled_reconcile_meanings(Meaning name, Meaning layer, bool has_image, bool is_transparent);

#endif
