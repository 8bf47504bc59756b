#include "formats/file_look.h"

#include "formats/words.h"
#include "world/limits.h"

#include <string.h>

enum {
    GROUP_FILE = 1,
    GROUP_KEYING,
    GROUP_KEY,
    GROUP_CROP,
    GROUP_FLIP = GROUP_CROP + CROP_NUMBERS
};

static const char pattern[] = "^(.*?)(?: ++(key|backdrop) ++(#[0-9a-f]++))?"
                              "(?: ++crop ++(\\d++) ++(\\d++) ++(\\d++) ++(\\d++))?"
                              "(?: ++flip ++([dhv]++))?$";

static const char *const keying_words[KEYING_COUNT] = {
    [KEYING_NONE] = "", [KEYING_EVERYWHERE] = "key", [KEYING_BACKDROP] = "backdrop"};

/* Groups that did not match are empty, or absent at the end. */
static const char *group(GStrv groups, guint index) {
    return index < g_strv_length(groups) ? groups[index] : "";
}

bool file_look_parse(const char *text, FileLook *look) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (strlen(text) > LONGEST_LOOK || !g_regex_match(regex, text, 0, &match)) {
        return false;
    }
    g_auto(GStrv) groups = g_match_info_fetch_all(match);
    look->file = g_strdup(group(groups, GROUP_FILE));
    look->flips = g_ascii_strdown(group(groups, GROUP_FLIP), -1);
    look->key.keying =
        (Keying)words_choice(group(groups, GROUP_KEYING), keying_words, KEYING_COUNT);
    look->cropped = *group(groups, GROUP_CROP) != '\0';
    bool valid = *look->file != '\0' && (look->key.keying == KEYING_NONE ||
                                         words_colour(group(groups, GROUP_KEY), &look->key.colour));
    for (guint i = 0; look->cropped && i < CROP_NUMBERS; i++) {
        const int32_t least = i < CROP_WIDTH ? 0 : 1;
        valid &=
            words_integer(group(groups, GROUP_CROP + i), least, LIMIT_IMAGE_SIDE, &look->crop[i]);
    }
    return valid;
}

void file_look_release(FileLook *look) {
    g_free(look->file);
    g_free(look->flips);
}

static void replace(GdkPixbuf **pixbuf, GdkPixbuf *next) {
    g_object_unref(*pixbuf);
    *pixbuf = next;
}

GdkPixbuf *file_look_flip(const FileLook *look, GdkPixbuf *pixbuf) {
    GdkPixbuf *result = g_object_ref(pixbuf);
    if (strchr(look->flips, 'd') != NULL) {
        replace(&result, gdk_pixbuf_rotate_simple(result, GDK_PIXBUF_ROTATE_CLOCKWISE));
        replace(&result, gdk_pixbuf_flip(result, TRUE));
    }
    if (strchr(look->flips, 'h') != NULL) {
        replace(&result, gdk_pixbuf_flip(result, TRUE));
    }
    if (strchr(look->flips, 'v') != NULL) {
        replace(&result, gdk_pixbuf_flip(result, FALSE));
    }
    return result;
}
