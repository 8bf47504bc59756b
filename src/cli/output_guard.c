#include "cli/output_guard.h"

#include "cli/report.h"
#include "formats/file.h"
#include "formats/map_inputs.h"

bool output_guard_check_operands(const Arguments *arguments) {
    g_autoptr(GPtrArray) outputs = arguments_list_outputs(arguments);
    for (guint i = 0; i < outputs->len; i++) {
        const char *output = outputs->pdata[i];
        g_autofree char *output_identity = file_get_identity(output);
        for (int32_t index = 0; index < arguments_operand_count(arguments); index++) {
            const char *input = arguments_operand(arguments, index);
            g_autofree char *input_identity = file_get_identity(input);
            if (!arguments_is_output_operand(arguments, index) && output_identity &&
                g_strcmp0(output_identity, input_identity) == 0) {
                report_misuse("the output '%s' would overwrite the input '%s'", output, input);
                return false;
            }
        }
    }
    return true;
}

bool output_guard_check_map(const Arguments *arguments, const MapFile *file) {
    g_autoptr(GPtrArray) outputs = arguments_list_outputs(arguments);
    g_autoptr(MapInputs) inputs = outputs->len > 0 ? map_inputs_new(file) : nullptr;
    for (guint i = 0; i < outputs->len; i++) {
        const char *output = outputs->pdata[i];
        const char *input = map_inputs_find(inputs, output);
        if (input) {
            report_failure(output, "not written: %s %s %s; choose another output path",
                           file->problems->file,
                           g_file_test(input, G_FILE_TEST_EXISTS) ? "uses this file as"
                                                                  : "would load this file as",
                           input);
            return false;
        }
    }
    return true;
}
