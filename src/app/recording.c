#include "app/recording.h"

#include "app/app_state.h"
#include "formats/file_backup.h"

static void stop_if_failed(App *app, GError *error) {
    if (error) {
        app_report(app, app->launch.record, error);
        g_error_free(error);
        recording_close(app);
    }
}

bool recording_open(App *app) {
    GError *error = NULL;
    app->recorder = app->launch.record ? recorder_open(app->launch.record, &error) : NULL;
    stop_if_failed(app, error);
    return app->recorder || !app->launch.record;
}

void recording_close(App *app) {
    g_autoptr(GError) error = NULL;
    if (app->recorder && !recorder_close(g_steal_pointer(&app->recorder), &error)) {
        app_report(app, app->launch.record, error);
    }
}

static bool back_up_earlier_recording(const App *app, GError **error) {
    if (!recorder_would_replace_file(app->recorder)) {
        return true;
    }
    g_autofree char *backup_path = file_create_backup(app->launch.record, error);
    if (backup_path) {
        file_report_backup(app->launch.record, backup_path);
    }
    return backup_path != nullptr;
}

void recording_join_level(App *app) {
    GError *error = NULL;
    if (app->recorder && !app->level.is_recorded) {
        app->level.is_recorded = back_up_earlier_recording(app, &error) &&
                                 recorder_begin(app->recorder, app->level.game, &error);
    }
    stop_if_failed(app, error);
}

void recording_note_tick(App *app, Command command) {
    GError *error = NULL;
    if (app->recorder) {
        recorder_tick(app->recorder, command, &error);
    }
    stop_if_failed(app, error);
}

void recording_leave_level(App *app) {
    GError *error = NULL;
    if (app->clock_started) {
        recording_join_level(app);
    }
    if (app->recorder && app->level.is_recorded) {
        recorder_end(app->recorder, &error);
    }
    stop_if_failed(app, error);
}
