#include "landscape.h"

#include <math.h>

enum { BAY_WIDTH = 12, PYLON_TIERS = 6, PLUME_PUFFS = 34 };

double landscape_dither(Place place) {
    static const double thresholds[2][2] = {{-0.21, 0.07}, {0.21, -0.07}};
    return thresholds[place.y & 1][place.x & 1];
}

Dab landscape_clouds(Place place, Dab sky, Lattice lattice, double cover, Dab cloud) {
    /* Banks crowd together towards the horizon. */
    const double v = place.v * (0.5 + 0.7 * place.v);
    const Lattice billows = {lattice.columns * 6, lattice.rows * 3, lattice.seed + 7};
    const double ruffle = 0.035 * noise_cloudy(place.u, v, billows);
    const double density = noise_cloudy(place.u, v + ruffle, lattice) + cover;
    if (density < 0) {
        return sky;
    }
    const double below = noise_cloudy(place.u, v + ruffle + 0.025, lattice) + cover;
    cloud.shade += fmax(7 * (density - below), -0.6) + (below < 0) - 2.5 * density;
    return cloud;
}

void landscape_stars(Easel *easel, int32_t count, double lowest) {
    for (int32_t i = 0; i < count; i++) {
        const double x = round(easel->width * fabs(noise_hash(i, 0, 5)));
        const double y = round(2 + lowest * fabs(noise_hash(i, 1, 5)));
        if (i % 24 == 0) {
            paint(easel, box(x - 1, y, 3, 1), SOLID(BLUE, 7));
            paint(easel, box(x, y - 1, 1, 3), SOLID(BLUE, 7));
        }
        paint(easel, box(x, y, 1, 1), SOLID(STEEL, 11 - i % 6));
    }
}

static double crest(const Easel *easel, double x, Lattice lattice) {
    double height = 0;
    for (int32_t octave = 1; octave <= 8; octave *= 2) {
        const Lattice finer = {lattice.columns * octave, 1, lattice.seed + octave};
        height += (0.5 - fabs(noise_smooth(x / easel->width, 0, finer))) / octave;
    }
    return height;
}

void landscape_ridge(Easel *easel, double level, double relief, int32_t peaks, Brush rock) {
    const Lattice lattice = {peaks, 1, (int32_t)level};
    for (int32_t x = 0; x < easel->width; x++) {
        const double top = round(level - relief * crest(easel, x, lattice));
        paint(easel, box(x, top, 1, easel->height - top), rock);
        /* Slopes that face left catch the light, in spurs that lean as they fall. */
        for (int32_t depth = 0; depth < relief && top + depth < easel->height; depth++) {
            const double spur =
                x + 0.5 * depth + 2 * noise_hash(x / 3, (int32_t)(top + depth) / 2, 0);
            const double slope = crest(easel, spur + 2, lattice) - crest(easel, spur - 2, lattice);
            if (slope * relief > 4 * depth / relief) {
                paint(easel, box(x, top + depth, 1, 1), TONE(1));
            }
        }
    }
}

void landscape_tower(Easel *easel, Spot foot, double height, Brush concrete) {
    concrete.round = 0.55;
    for (int32_t row = 0; row < height; row++) {
        const double below_waist = row / height - 0.22;
        const double radius = height * sqrt(0.032 + 0.15 * below_waist * below_waist);
        Brush ring = concrete;
        ring.shade += (row < 2) - (row == 3 || row % 12 == 11) * 0.7 - row / height;
        paint(easel, box(foot.x - radius, foot.y - height + row, 2 * radius, 1), ring);
    }
    const double lamp_pitch = round(height * 0.17);
    paint(easel, across(box(foot.x - lamp_pitch - 1, foot.y - height + 5, 2, 2), 3, lamp_pitch),
          SOLID(RED, 8));
}

void landscape_chimney(Easel *easel, Spot foot, double height, Brush brick) {
    const double top = foot.y - height;
    brick.round = 0.5;
    paint(easel,
          POLYGON({foot.x - 2.5, top}, {foot.x + 2.5, top}, {foot.x + 5, foot.y},
                  {foot.x - 5, foot.y}),
          brick);
    paint(easel, down(box(foot.x - 3, top + 3, 6, 5), 2, 11), COAT(RED, 6));
}

void landscape_hall(Easel *easel, Spot foot, int32_t bays, double height, Brush wall) {
    const double top = foot.y - height;
    paint(easel, box(foot.x, top, bays * BAY_WIDTH, height), wall);
    wall.shade += 1;
    paint(easel,
          across(POLYGON({foot.x, top}, {foot.x + BAY_WIDTH, top - 7}, {foot.x + BAY_WIDTH, top}),
                 bays, BAY_WIDTH),
          wall);
    paint(
        easel,
        grid(box(foot.x + 2, top + 4, 2, 4), bays * 2, BAY_WIDTH / 2.0, (int32_t)(height / 12), 8),
        SOLID(FIRE, 6, .vary = 4.5));
}

void landscape_pylon(Easel *easel, Spot foot, double height, Brush steel) {
    const double top = foot.y - height;
    for (int32_t side = -1; side <= 1; side += 2) {
        Spot last = {0.5, top};
        for (int32_t tier = 1; tier <= PYLON_TIERS; tier++) {
            const double part = (double)tier / PYLON_TIERS;
            const Spot next = {height * (0.025 + 0.13 * part * part), top + height * part};
            paint(easel, bar(foot.x + side * last.x, last.y, foot.x + side * next.x, next.y, 1.8),
                  steel);
            paint(easel, bar(foot.x + side * last.x, last.y, foot.x - side * next.x, next.y, 1),
                  steel);
            if (tier <= 2) {
                const double tip = foot.x + side * height * 0.2;
                paint(easel, POLYGON({foot.x, next.y - 4}, {tip, next.y}, {foot.x, next.y}), steel);
                paint(easel, box(tip - side - 0.5, next.y - 1, 1.2, 4), steel);
            }
            last = next;
        }
    }
}

void landscape_wire(Easel *easel, Spot from, Spot to, Brush brush) {
    const double span = to.x - from.x;
    for (int32_t i = 0; i < span; i++) {
        const double part = i / span;
        const double y = from.y + (to.y - from.y) * part + 0.4 * span * part * (1 - part);
        paint(easel, box(round(from.x) + i, round(y), 1, 1), brush);
    }
}

void landscape_plume(Easel *easel, Spot mouth, double radius, Brush steam) {
    const int32_t seed = (int32_t)mouth.x;
    for (int32_t i = PLUME_PUFFS; i >= 0; i--) {
        const double age = (double)i / PLUME_PUFFS;
        const double scatter = radius * (0.4 + 1.1 * age);
        const double size = radius * (0.6 + 0.3 * age + 0.22 * noise_hash(i, 0, seed));
        const double x = mouth.x + radius * 5 * age * age + scatter * noise_hash(i, 1, seed);
        const double y =
            mouth.y - radius * (4.8 - 1.4 * age) * age + age * radius * noise_hash(i, 2, seed);
        Brush puff = steam;
        puff.shade -= 0.5 * steam.shade * age;
        puff.chip = 1 + age;
        puff.wear = 1.3 * fmax(age - 0.6, 0);
        puff.fade = -1.8;
        paint(easel, disc(x, y, size), puff);
    }
}
