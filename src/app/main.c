/* The entry point of the desktop program. */
#include "app/application.h"
#include "app/common/task.h"
#include "base/language.h"
#include "base/platform.h"

int main(int argc, char **argv)
{
    ps_language_init();
    ps_platform_prepare_window();
    g_set_application_name("Perfsleuth");

    PsApplication *application = ps_application_new();
    int status = g_application_run(G_APPLICATION(application), argc, argv);

    /* The application goes first, so that a new start is not handed to one that is ending. */
    g_object_unref(application);
    ps_task_wait_for_detached();
    return status;
}
