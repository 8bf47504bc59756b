/* The recipes of the materials. Each table fills its own rows and leaves the others empty. */
#ifndef TOOLS_ART_RECIPES_H
#define TOOLS_ART_RECIPES_H

#include "fittings.h"
#include "world/catalog.h"

typedef struct {
    Recipe recipe;
    int32_t frames; /* 0 for a still */
} MaterialRecipe;

extern const MaterialRecipe works_recipes[MATERIAL_COUNT];
extern const MaterialRecipe foundry_recipes[MATERIAL_COUNT];
extern const MaterialRecipe lab_recipes[MATERIAL_COUNT];
extern const MaterialRecipe core_recipes[MATERIAL_COUNT];
extern const MaterialRecipe passage_recipes[MATERIAL_COUNT];

#endif
