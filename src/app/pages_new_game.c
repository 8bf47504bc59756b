/* The New game page: the difficulty, and a choice of the classic or the sharp picture. */
#include "app/pages.h"

#include "app/app_state.h"
#include "app/flow.h"
#include "app/ray_preview.h"

enum { PICTURE_ROW, FIRST_DIFFICULTY_ROW };

typedef struct {
    RayPreview *preview;
    int32_t initial_rays; /* if it is neither preset, it is offered between the two */
} NewGameState;

static int32_t get_rays(const App *app) {
    return (int32_t)app->settings.values[SETTING_RAYS];
}

/* `direction` is -1 for left, where Classic is, or 1 for right, where Sharp is. */
static int32_t get_adjacent_rays(const App *app, const NewGameState *state, int32_t direction) {
    const int32_t last = direction < 0 ? CLASSIC_RAYS : RAYS_NATIVE;
    const int32_t first = direction < 0 ? RAYS_NATIVE : CLASSIC_RAYS;
    const bool offers_custom = !ray_preview_get_name(state->initial_rays);
    return get_rays(app) == first && offers_custom ? state->initial_rays : last;
}

static void cycle_picture(App *app, Pick pick) {
    const int32_t rays = get_adjacent_rays(app, page_top(app)->page_state, pick.step);
    const int32_t wrapped_rays = rays == CLASSIC_RAYS ? RAYS_NATIVE : CLASSIC_RAYS;
    app->settings.values[SETTING_RAYS] = rays == get_rays(app) ? wrapped_rays : rays;
}

static void add_picture_row(App *app, Sheet *sheet) {
    MenuRow *row = sheet_add(sheet, ROW_CHOICE,
                             (Item){.label = "Picture",
                                    .help = "You can change it at any time, in Options.",
                                    .pick = cycle_picture});
    const char *name = ray_preview_get_name(get_rays(app));
    if (name) {
        row_add_cell(row, "%s", name);
    } else {
        row_add_cell(row, "%d rays", get_rays(app));
    }
    g_strlcat(sheet->menu.legend, "  ·  ◀ ▶: picture", sizeof sheet->menu.legend);
}

/* Left and right select the picture on every row, so the cursor can stay on a difficulty. */
static bool handle_picture_event(App *app, Sheet *sheet, const InputEvent *event) {
    if (event->kind != INPUT_PRESS) {
        return false;
    }
    const Nav nav = input_nav(event);
    const Rect area = menu_layout(&sheet->menu, app->width, app->height).header;
    int32_t rays = 0;
    if (nav == NAV_LEFT || nav == NAV_RIGHT) {
        rays = get_adjacent_rays(app, sheet->page_state, nav == NAV_RIGHT ? 1 : -1);
    } else if (event->control != CONTROL_MOUSE_LEFT ||
               !ray_preview_hit_test(area, event->point, &rays)) {
        return false;
    }
    if (rays != get_rays(app)) {
        app->settings.values[SETTING_RAYS] = rays;
        sound_cues_add(&app->sound, SOUND_MENU_MOVE);
    }
    return true;
}

static void draw_previews(App *app, Sheet *sheet, const MenuLayout *layout) {
    const NewGameState *state = sheet->page_state;
    const RayPreviewRequest request = {
        .area = layout->header,
        .selected_rays = get_rays(app),
        .fov = view_fov(app->settings.values[SETTING_FOV], app->width, app->height),
        .elapsed = sheet->age};
    ray_preview_draw(state->preview, &app->frame, app->renderer, &request);
}

static void start_campaign(App *app, Pick pick) {
    app->settings.values[SETTING_DIFFICULTY] = pick.value;
    flow_play(app, SHELF_CAMPAIGN, 0);
}

static void enter_page(App *app, Sheet *sheet) {
    NewGameState *state = g_new(NewGameState, 1);
    *state = (NewGameState){ray_preview_new(), get_rays(app)};
    sheet->page_state = state;
    sheet->cursor.row = FIRST_DIFFICULTY_ROW + (int32_t)app->settings.values[SETTING_DIFFICULTY];
}

static void leave_page(Sheet *sheet) {
    NewGameState *state = g_steal_pointer(&sheet->page_state);
    ray_preview_free(state->preview);
    g_free(state);
}

const Page new_game_page = {
    .title = "New game",
    .text = "Night shift at the Gridfire power station. The machines have stopped taking orders.",
    .width = 448,
    .header_height = 176,
    .animates = RAY_PREVIEW_PAN_DURATION,
    .enter = enter_page,
    .leave = leave_page,
    .fill = add_picture_row,
    .event = handle_picture_event,
    .draw = draw_previews,
    .items = (const Item[]){{.label = "Easy",
                             .help = "Slow shots, light wounds and ammunition to spare.",
                             .pick = start_campaign,
                             .value = DIFFICULTY_EASY},
                            {.label = "Normal",
                             .help = "A fair fight, if you keep moving.",
                             .pick = start_campaign,
                             .value = DIFFICULTY_NORMAL},
                            {.label = "Hard",
                             .help = "They shoot sooner, faster and harder.",
                             .pick = start_campaign,
                             .value = DIFFICULTY_HARD},
                            BACK_ITEM,
                            {0}}};
