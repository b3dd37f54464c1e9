/* The `vuec` command. docs/cli.md is its manual. */
#include "cli/arguments.h"
#include "cli/batch.h"
#include "cli/help.h"
#include "cli/platform.h"
#include "cli/report.h"
#include "cli/watch.h"

static int compile(const Settings *settings)
{
    Text working_folder = file_working_folder();
    if (settings->watch)
        watch_run(settings, working_folder.bytes);
    Inputs inputs = inputs_find(settings, working_folder.bytes);
    int status = batch_run(settings, &inputs, working_folder.bytes);
    inputs_free(&inputs);
    text_free(&working_folder);
    return status;
}

static int describe_program(const Settings *settings)
{
    Text text = {0};
    if (settings->command == COMMAND_HELP)
        help_add(&text);
    else if (settings->command == COMMAND_LIST_CODES)
        help_add_codes(&text);
    else
        text_add(&text, "vuec " VUEC_VERSION "\n");
    bool is_printed = report_print(settings, &text);
    text_free(&text);
    return is_printed ? STATUS_DONE : STATUS_TROUBLE;
}

int main(int count, char **arguments)
{
    platform_start();
    Settings settings;
    int status = STATUS_TROUBLE;
    if (arguments_read(&settings, count, arguments))
        status =
            settings.command == COMMAND_COMPILE ? compile(&settings) : describe_program(&settings);
    settings_free(&settings);
    return status;
}
