/* The options, the controls, and rebinding. */
#include "app/pages.h"

#include "app/app_state.h"
#include "ui/look.h"

#include <string.h>

/* Long enough to find a key, and the way out for someone who has only a pad or a mouse. */
enum { BINDING_SECONDS = 5 };

static void add_group(Sheet *sheet, const App *app, const char *group) {
    sheet_print(sheet, ROW_HEADING, "%c%s", g_ascii_toupper(group[0]), group + 1);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (strcmp(setting_info[setting].group, group) == 0) {
            sheet_add_setting(sheet, app, setting);
        }
    }
}

static void fill_options(App *app, Sheet *sheet) {
    add_group(sheet, app, "picture");
    add_group(sheet, app, "sound");
    add_group(sheet, app, "comfort");
}

const Page options_page = {.title = "Options",
                           .width = 360,
                           .fill = fill_options,
                           .items = (const Item[]){BACK_ITEM, {0}}};

/* ---- Waiting for a control. The subject is action * SLOT_COUNT + slot. ---- */

static Action action_of(const Sheet *sheet) {
    return (Action)(sheet->subject / SLOT_COUNT);
}

static BindingSlot slot_of(const Sheet *sheet) {
    return (BindingSlot)(sheet->subject % SLOT_COUNT);
}

static Control control_of(const App *app, const Sheet *sheet) {
    return app->settings.bindings.slots[action_of(sheet)][slot_of(sheet)];
}

static void fill_binding(App *app, Sheet *sheet) {
    Menu *menu = &sheet->menu;
    g_strlcpy(menu->title, action_info[action_of(sheet)].label, sizeof menu->title);
    g_strlcpy(menu->text,
              slot_of(sheet) == SLOT_PAD ? "Press a pad button, or push a stick."
                                         : "Press a key or mouse button, or turn the wheel.",
              sizeof menu->text);
    if (control_of(app, sheet) != CONTROL_NONE) {
        const size_t used = strlen(menu->text);
        g_snprintf(menu->text + used, sizeof menu->text - used, "\nTo unbind %s, press it.",
                   controls_label(&app->controls, control_of(app, sheet)));
    }
    const double seconds_left = BINDING_SECONDS - (double)sheet->age / G_USEC_PER_SEC;
    MenuRow *row = sheet_print(sheet, ROW_METER, "Or wait, to change nothing");
    row->fill = seconds_left / BINDING_SECONDS;
    row->colour = LOOK_DIM;
    row_add_cell(row, "%d s", MIN((int32_t)seconds_left + 1, BINDING_SECONDS));
    g_strlcpy(menu->legend, "Esc: cancel", sizeof menu->legend);
}

static void bind(App *app, const Sheet *sheet, Control control) {
    const Action loser = bindings_set(&app->settings.bindings, action_of(sheet), slot_of(sheet),
                                      control == control_of(app, sheet) ? CONTROL_NONE : control);
    if (loser != ACTION_COUNT) {
        notice_show(&app->notice, LOOK_ACCENT, "%s is no longer \"%s\"",
                    controls_label(&app->controls, control), action_info[loser].label);
    }
}

/* A control of the wrong device cancels, as Esc does. */
static bool take_control(App *app, Sheet *sheet, const InputEvent *event) {
    if (event->kind == INPUT_PRESS) {
        const bool suits = event->control != CONTROL_ESCAPE &&
                           control_is_pad(event->control) == (slot_of(sheet) == SLOT_PAD);
        if (suits) {
            bind(app, sheet, event->control);
        }
        sound_cues_add(&app->sound, suits ? SOUND_MENU_CHOOSE : SOUND_MENU_BACK);
    }
    if (event->kind == INPUT_PRESS || event->kind == INPUT_FOCUS_LOST) {
        screen_pop(app);
    }
    return true;
}

static const Page binding_page = {.title = "",
                                  .width = 320,
                                  .takes_any_control = true,
                                  .animates = BINDING_SECONDS * G_TIME_SPAN_SECOND,
                                  .fill = fill_binding,
                                  .event = take_control,
                                  .expire = screen_pop};

/* ---- Controls ---- */

static void ask_for_control(App *app, Pick pick) {
    page_open(app, &binding_page, pick.value * SLOT_COUNT + pick.cell);
}

static void fill_controls(App *app, Sheet *sheet) {
    add_group(sheet, app, "aim");
    MenuRow *heading = sheet_print(sheet, ROW_HEADING, "Action");
    row_add_cell(heading, "Key or mouse");
    row_add_cell(heading, "Another");
    row_add_cell(heading, "Pad");
    for (Action action = 0; action < ACTION_COUNT; action++) {
        MenuRow *row = sheet_add(sheet, ROW_CELLS,
                                 (Item){.label = action_info[action].label,
                                        .help = "Choose a box, then press the control for it.",
                                        .pick = ask_for_control,
                                        .value = (int32_t)action});
        for (BindingSlot slot = 0; slot < SLOT_COUNT; slot++) {
            const Control control = app->settings.bindings.slots[action][slot];
            row_add_cell(row, "%s", control ? controls_label(&app->controls, control) : "");
        }
    }
    sheet_add(sheet, ROW_GAP, (Item){0});
}

static void restore_bindings(App *app) {
    app->settings.bindings = bindings_default();
    screen_pop(app);
}

static const Page restore_page = {
    .title = "Restore?",
    .text = "Every action goes back to its usual controls.",
    .width = 280,
    .items = (const Item[]){BACK_ITEM, {.label = "Restore", .run = restore_bindings}, {0}}};

const Page controls_page = {
    .title = "Controls",
    .width = 380,
    .cell_width = 84,
    .fill = fill_controls,
    .items = (const Item[]){
        {.label = "Restore the usual controls", .opens = &restore_page}, BACK_ITEM, {0}}};
