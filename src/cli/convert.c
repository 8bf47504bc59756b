/* gridfire convert: any map to a .map, or to a .tmx for Tiled. */
#include "art/art.h"
#include "cli/command.h"
#include "cli/load.h"
#include "formats/file_backup.h"
#include "formats/file_write.h"
#include "formats/map_write.h"
#include "formats/tiled_write.h"

static bool write_for_tiled(const Map *map, const char *path, OutputBatch *batch, GError **error) {
    TiledArt art;
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        art.materials[material] =
            material == MATERIAL_SKY ? art_sky(map->atmosphere.sky) : art_material(material, 0);
    }
    for (ThingKind kind = 0; kind < THING_COUNT; kind++) {
        art.things[kind] = art_thing(kind, POSE_IDLE, 0, 0).picture;
    }
    return tiled_write(map, &art, path, batch, error);
}

static void report_backups(const OutputBatch *batch) {
    for (guint i = 0; i < batch->files->len; i++) {
        const OutputFile *file = batch->files->pdata[i];
        if (file->backup_path) {
            file_report_backup(file->path, file->backup_path);
        }
    }
}

static Status run_convert(const Arguments *arguments) {
    const char *out = arguments_operand(arguments, 1);
    const bool for_tiled = path_has_extension(out, ".tmx");
    if (!for_tiled && !path_has_extension(out, ".map")) {
        return report_misuse("the file to write must end in .map or .tmx, unlike '%s'", out);
    }
    MapOptions options = load_options(arguments);
    options.start_optional = true;
    g_autoptr(MapFile) file = load_map_file(arguments, arguments_operand(arguments, 0), &options);
    if (!file || !print_map_problems(file)) {
        return STATUS_FAILED;
    }
    g_autoptr(MapInputs) inputs = map_inputs_new(file);
    g_autoptr(OutputBatch) batch = output_batch_new(inputs);
    g_autoptr(GError) error = NULL;
    const bool is_queued = for_tiled ? write_for_tiled(file->map, out, batch, &error)
                                     : map_write(file->map, out, batch, &error);
    const bool is_written = is_queued && output_batch_commit(batch, &error);
    report_backups(batch);
    return is_written ? STATUS_OK : report_failure(out, "%s", error->message);
}

const Subcommand subcommand_convert = {
    .name = "convert",
    .usage = "MAP OUT.map|OUT.tmx [OPTION...]",
    .summary = "write any map as text, or for the Tiled editor",
    .details =
        "Writes a map as a .map, or as a .tmx with a tileset of everything in the game, ready\n"
        "to paint with. Pictures go into the folder OUT-images. With --at, the start moves.\n"
        "A file that is replaced with different contents is first saved as FILE.~N~.\n\n"
        "Example: gridfire convert level.map level.tmx\n",
    .min_operands = 2,
    .max_operands = 2,
    .last_operand_is_output = true,
    .options = {&option_at},
    .run = run_convert};
