#include "platform/mouse_look.h"

Vec2 mouse_look_flush(MouseLook *look) {
    if (look->counts.x < 0 || look->counts.y < 0) {
        look->counts_are_places = false;
    }
    const bool is_motion = look->counts_waiting && !look->counts_are_places;
    look->counts_waiting = false;
    return is_motion ? look->counts : (Vec2){0, 0};
}

Vec2 mouse_look_counts(MouseLook *look, Vec2 counts, uint32_t time) {
    const Vec2 earlier = mouse_look_flush(look);
    look->counts = counts;
    look->counts_time = time;
    look->counts_seen = true;
    look->counts_waiting = true;
    return earlier;
}

Vec2 mouse_look_place(MouseLook *look, Vec2 place, uint32_t time, bool at_edge) {
    const Vec2 step = {place.x - look->place.x, place.y - look->place.y};
    const bool has_counts = look->counts_seen && look->counts_time == time;
    look->place = place;
    if (has_counts && !at_edge) {
        look->counts_are_places = look->counts.x == place.x && look->counts.y == place.y;
    }
    Vec2 motion = mouse_look_flush(look);
    if (!at_edge && (!has_counts || look->counts_are_places)) {
        motion = (Vec2){motion.x + step.x, motion.y + step.y};
    }
    return motion;
}
