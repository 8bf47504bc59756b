#include "recipes.h"
#include "scenery.h"

#include <glib.h>

static MaterialRecipe recipe_of(Material material) {
    static const MaterialRecipe *const books[] = {works_recipes, foundry_recipes, lab_recipes,
                                                  core_recipes, passage_recipes};
    for (size_t i = 0; i < G_N_ELEMENTS(books); i++) {
        if (books[i][material].recipe != NULL) {
            return books[i][material];
        }
    }
    g_error("the material \"%s\" has no recipe", material_info[material].name);
}

int32_t material_frames(Material material) {
    const int32_t frames = recipe_of(material).frames;
    return MAX(frames, 1);
}

Picture material_draw(Material material, int32_t frame) {
    return easel_make(ART_TEXELS_PER_CELL, ART_TEXELS_PER_CELL, recipe_of(material).recipe,
                      (double)frame / material_frames(material));
}
