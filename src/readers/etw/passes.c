/* Runs the two passes over one trace, and notes what was lost or damaged. */
#include "readers/etw/decoders/decoder.h"
#include "readers/etw/etw.h"
#include "readers/etw/providers.h"

#include <inttypes.h>

/* Events beyond this many bytes go to disk. */
#define EVENT_BUDGET ((gsize)64 << 20)

typedef struct {
    PsEvidenceCollector *collector;
    PsEvidenceFile *file;
    PsEtl *etl;
    PsEtwNames *names;
    PsProviderTally *providers;
    PsEtwDecoder *decoder; /* NULL during the first pass. */
    PsRange used;          /* Of the records within the range that was asked for. */
    guint64 undecoded;
} Reading;

static gboolean progress_cb(guint64 bytes, gpointer data, GError **error)
{
    Reading *self = data;
    guint64 before = self->decoder != NULL ? self->etl->sound_size : 0;

    return ps_evidence_collector_continue(self->collector, (before + bytes) / 2, error);
}

static void count_cb(PsEtwRecord *record, gpointer data)
{
    Reading *self = data;

    if (record->group != PS_ETW_UNREADABLE)
        ps_provider_tally_learn(self->providers, record, ps_etl_get_time(self->etl, record->ticks),
                                self->collector->asked);
    ps_etw_names_add(self->names, record);
    self->file->records++;
    self->file->skipped += record->payload.is_short;
}

static void decode_cb(PsEtwRecord *record, gpointer data)
{
    Reading *self = data;

    if (record->group == PS_ETW_UNREADABLE)
        return;

    PsTime time = ps_etl_get_time(self->etl, record->ticks);
    if (time != PS_TIME_NONE) {
        ps_range_include(&self->file->range, time);
        if (ps_range_contains(self->collector->asked, time)) {
            ps_range_include(&self->used, time);
            ps_provider_tally_count(self->providers, record, time);
        }
        ps_etw_decoder_add(self->decoder, record, time);
    }
    self->undecoded += time == PS_TIME_NONE || record->payload.is_short;
}

/* The first two masks of enabled events tell "did not happen" from "was not recorded". The first
 * holds the EVENT_TRACE_FLAG_ bits of evntrace.h. */
static void mark_recorded(PsTrace *trace, const guint32 masks[2])
{
    static const guint32 bits[PS_ACTIVITIES][2] = {
        [PS_ACTIVITY_CPU] = {0, 0x2},          [PS_ACTIVITY_WAIT] = {0x10, 0x4},
        [PS_ACTIVITY_READY] = {0x10, 0x4},     [PS_ACTIVITY_NETWORK] = {0x10000},
        [PS_ACTIVITY_DRIVER] = {0x60, 0x4080}, [PS_ACTIVITY_DISK] = {0x100},
        [PS_ACTIVITY_FAULT] = {0x2000},        [PS_ACTIVITY_FILE] = {0x4000000},
        [PS_ACTIVITY_REGISTRY] = {0x20000},    [PS_ACTIVITY_ALLOCATION] = {0x4000, 0x8000},
        [PS_ACTIVITY_PROCESS] = {0x1},         [PS_ACTIVITY_THREAD] = {0x2},
        [PS_ACTIVITY_IMAGE] = {0x4},
    };

    for (PsActivity activity = 0; activity < PS_ACTIVITIES; activity++) {
        if ((masks[0] & bits[activity][0]) != 0 || (masks[1] & bits[activity][1]) != 0)
            trace->events[activity].is_recorded = TRUE;
    }
}

/* The header's times do not bound the activity: merging adds records long after it. */
static PsRange get_active_range(const PsTrace *trace, PsRange used)
{
    PsRange range = PS_RANGE_ALL;

    for (PsActivity activity = 0; activity < PS_ACTIVITIES; activity++) {
        PsRange own = trace->events[activity].range;

        if (own.begin != PS_TIME_NONE) {
            ps_range_include(&range, own.begin);
            ps_range_include(&range, own.end);
        }
    }
    return range.begin != PS_TIME_NONE ? range : used;
}

static void note_losses(const Reading *self, const PsTrace *trace, guint64 stray_stacks)
{
    PsNotes *notes = self->collector->evidence->notes;
    const char *name = self->file->name;
    const PsEtl *etl = self->etl;

    if (etl->lost_events > 0 || etl->lost_buffers > 0)
        ps_notes_add(notes, name, 0,
                     "Windows lost events while it recorded (events: %u, whole buffers: %u), so "
                     "the counts are too low. Record with more or larger buffers, or to a faster "
                     "disk.",
                     etl->lost_events, etl->lost_buffers);
    else if (etl->has_loss_flag)
        ps_notes_add(notes, name, 0,
                     "Windows lost an unknown number of events while it recorded, so the counts "
                     "are too low.");
    if (etl->is_unfinished)
        ps_notes_add(notes, name, 0,
                     "The trace was not stopped in the usual way, so names may be missing and "
                     "lost events may not have been counted.");
    if (etl->sound_size < ps_input_get_size(etl->input))
        ps_notes_add(notes, name, 0,
                     "There is no whole buffer at byte %" PRIu64
                     ", so the rest of the file was not read.",
                     etl->sound_size);
    if (etl->damaged_buffers > 0)
        ps_notes_add(notes, name, 0,
                     "Damaged buffers were read only up to the damage: %" PRIu64
                     ", the first at byte %" PRIu64 ".",
                     etl->damaged_buffers, etl->first_damage);
    if (self->file->skipped > 0)
        ps_notes_add(notes, name, 0,
                     "Records that are too short, older than Windows Vista or of an impossible "
                     "time were skipped: at least %" PRIu64 ".",
                     self->file->skipped);
    if (stray_stacks > 0)
        ps_notes_add(notes, name, 0,
                     "Parts of call stacks whose event or frames are not in the trace were left "
                     "out: %" PRIu64 ".",
                     stray_stacks);
    if (trace->is_cut)
        ps_notes_add(notes, name, 0,
                     "The trace has more distinct names or stacks than are kept. The rest count as "
                     "\"(too many names)\" and \"(no module)\". Choose a shorter range.");
}

static char *shorten_path_cb(const char *text, gpointer names)
{
    return ps_etw_names_shorten_path(names, text);
}

PsTrace *ps_etw_read_trace(PsEvidenceCollector *collector, PsInput *input, PsEvidenceFile *file,
                           PsRange *span, GError **error)
{
    g_autoptr(PsEtl) etl = ps_etl_open(input, collector->work, error);

    if (etl == NULL)
        return NULL;

    g_autoptr(PsTrace) trace = ps_trace_new(file->name, EVENT_BUDGET);
    g_autoptr(PsEtwNames) names = ps_etw_names_new(trace, etl, collector->options->include_private);
    g_autoptr(PsProviderTally) providers =
        ps_provider_tally_new(trace, collector->options->include_private);
    Reading self = {collector, file, etl, names, providers, NULL, PS_RANGE_ALL};
    if (!ps_etl_read(etl, &(PsEtlVisitor){count_cb, progress_cb}, &self, error))
        return NULL;
    ps_etw_names_seal(names);

    g_autoptr(PsEtwDecoder) decoder = self.decoder = ps_etw_decoder_new(names, collector->asked);
    if (!ps_etl_read(etl, &(PsEtlVisitor){decode_cb, progress_cb}, &self, error) ||
        !ps_etw_names_check(names, error))
        return NULL;
    /* Some records are read in both passes, and must not be counted twice. */
    file->skipped = MAX(file->skipped, self.undecoded);
    note_losses(&self, trace, ps_etw_decoder_finish(decoder));

    *span = ps_provider_tally_get_span(providers);
    file->computer = g_strdup(names->computer);
    trace->computer =
        g_strdup(ps_evidence_collector_get_computer(collector, names->computer, input));
    trace->range = get_active_range(trace, self.used);
    trace->processors = etl->processors;
    trace->windows_build = etl->build;
    trace->lost_events = etl->lost_events;
    trace->lost_buffers = etl->lost_buffers;
    mark_recorded(trace, names->masks);
    ps_trace_rewrite_texts(trace, shorten_path_cb, names);
    return g_steal_pointer(&trace);
}
