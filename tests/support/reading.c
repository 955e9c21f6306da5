#include "support/reading.h"
#include "support/options.h"

#include "base/error.h"
#include "readers/dispatch/counter-logs.h"
#include "readers/dispatch/read.h"

PsLog *ps_test_read_counter_inputs(GPtrArray *inputs, const PsReadOptions *options, PsWork *work,
                                   GError **error)
{
    g_autoptr(PsCounterLogs) logs = ps_counter_logs_read(
        inputs, options != NULL ? options : &PS_READ_OPTIONS_INIT, NULL, work, error);
    g_autoptr(PsLog) log = logs != NULL ? ps_counter_logs_merge(logs, FALSE, error) : NULL;

    if (log == NULL || ps_log_get_series(log)->len > 0)
        return g_steal_pointer(&log);
    g_set_error(error, PS_ERROR, PS_ERROR_EMPTY,
                "%s: No counter of the log matches those that were chosen.",
                ps_input_get_name(inputs->pdata[0]));
    return NULL;
}

PsEvidenceKind ps_test_sniff_evidence(PsInput *input)
{
    const PsReader *reader = ps_reader_find(input);

    return reader != NULL ? reader->kind : PS_EVIDENCE_NONE;
}

PsEvidence *ps_test_read_evidence_inputs(GPtrArray *inputs, const PsEvidenceOptions *options,
                                         PsWork *work, GError **error)
{
    g_return_val_if_fail(inputs != NULL, NULL);

    g_autofree const PsReader **readers = g_new(const PsReader *, inputs->len);
    for (guint i = 0; i < inputs->len; i++) {
        readers[i] = ps_reader_find(inputs->pdata[i]);
        if (readers[i] == NULL || readers[i]->read_evidence == NULL) {
            g_set_error(error, PS_ERROR, PS_ERROR_UNKNOWN_FORMAT,
                        "%s: This is not a kind of log that Perfsleuth reads.",
                        ps_input_get_name(inputs->pdata[i]));
            return NULL;
        }
    }
    return ps_evidence_read(inputs, readers, options, NULL, work, error);
}
