/* Cuts a text log into chunks, skips those outside the range, and parses the rest in parallel. */
#include "readers/perfmon/chunks.h"

#include "log/time/seeking.h"

/* Values that wait to become a stripe: in one thread (24 MiB), and in all together. A taller stripe
 * means fewer blocks to find and to read from disk, and beyond this gains little. */
#define THREAD_CELLS ((gsize)3 << 20)
#define ALL_CELLS ((gsize)8 << 20)

/* With fewer rows, a block's header and index entry would outweigh its values. */
#define LEAST_STRIPE_ROWS 8

/* In bytes: enough to repay the start of a chunk, and few enough to keep all threads busy. */
#define LEAST_CHUNK ((guint64)1 << 20)
#define LARGEST_CHUNK ((guint64)32 << 20)

/* A chunk may begin with a few lines that are no rows. */
#define LINES_TO_PROBE 16

typedef struct {
    const PsRowPlan *plan;
    PsSink *sink;
    GArray *chunks;
    PsRowParser **parsers;
    int last; /* Atomic: the first chunk that met another header. */
} Run;

static GArray *divide(PsRowPlan *plan, const PsReadOptions *options)
{
    guint64 size = ps_input_get_size(plan->segment->input);
    gsize cells = MIN(THREAD_CELLS, ALL_CELLS / ps_work_get_threads(plan->work));
    GArray *chunks = g_array_new(FALSE, TRUE, sizeof(PsChunk));

    plan->stripe_rows =
        CLAMP(cells / MAX(plan->wanted_count, 1), LEAST_STRIPE_ROWS, PS_SERIES_BLOCK);

    /* A chunk is a little less than a whole number of stripes. The size does not depend on the
     * number of threads, so that the same chunks are skipped with any. */
    guint64 rows =
        CLAMP(THREAD_CELLS / MAX(plan->wanted_count, 1), LEAST_STRIPE_ROWS, PS_SERIES_BLOCK);
    guint64 stripe_size = rows * plan->dialect->row_size * 15 / 16 + 1;
    guint64 step = MIN(stripe_size * (LEAST_CHUNK / stripe_size + 1), LARGEST_CHUNK);
    if (options->chunk_size > 0)
        step = options->chunk_size;

    g_array_set_clear_func(chunks, (GDestroyNotify)ps_chunk_clear);
    for (guint64 begin = plan->header->offset + 1; begin < size; begin += step) {
        PsChunk chunk = {begin, MIN(begin + step, size)};

        g_array_append_val(chunks, chunk);
    }
    return chunks;
}

/* The time of the chunk's first row; PS_TIME_NONE if it has none. */
static PsTime probe(const PsRowPlan *plan, PsLines *lines, const PsChunk *chunk, PsSplit *split)
{
    PsStamp stamp;
    PsLine line;

    ps_lines_seek(lines, chunk->begin, G_MAXUINT64);
    for (gsize i = 0; i < LINES_TO_PROBE && ps_lines_next(lines, &line, NULL); i++) {
        if (ps_text_header_read_stamp(plan->header, &line, &stamp)) {
            plan->scanner->split(line.text, line.length, split);
            return ps_text_dialect_get_wall(plan->dialect, &stamp);
        }
    }
    return PS_TIME_NONE;
}

static gboolean skip_outside_window(const PsRowPlan *plan, GArray *chunks, GError **error)
{
    g_autoptr(PsLines) lines = ps_lines_copy(plan->lines);
    g_autofree PsTime *starts = g_new(PsTime, chunks->len + 1);
    PsSplit split = {plan->header->separator, 0, NULL, (guint32[1]){0}};
    gsize cells = 0;

    for (guint i = 0; i < chunks->len; i++) {
        if (!ps_work_continue(plan->work, error))
            return FALSE;
        starts[i] = probe(plan, lines, &g_array_index(chunks, PsChunk, i), &split);
        if (starts[i] == PS_TIME_NONE && i + 1 == chunks->len)
            starts[i] = plan->dialect->wall_range.end;

        /* Rows of another width lie under another header, which must not be passed. */
        if (i > 0 && split.count != cells)
            return TRUE;
        cells = split.count;
    }
    starts[chunks->len] = plan->dialect->wall_range.end;

    g_autofree gboolean *skips =
        ps_seeking_choose_skips(starts, chunks->len, plan->segment->window);
    for (guint i = 0; i < chunks->len; i++)
        g_array_index(chunks, PsChunk, i).skipped = skips[i];
    return TRUE;
}

static gboolean parse_chunk(gsize index, guint worker, gpointer data, GError **error)
{
    Run *run = data;
    PsChunk *chunk = &g_array_index(run->chunks, PsChunk, index);

    if (chunk->skipped || (int)index > g_atomic_int_get(&run->last))
        return TRUE;
    if (run->parsers[worker] == NULL)
        run->parsers[worker] = ps_row_parser_new(run->plan);
    if (!ps_row_parser_parse(run->parsers[worker], chunk, index, error))
        return FALSE;
    for (int last = G_MAXINT; chunk->next_header > 0 && (int)index < last;) {
        if (g_atomic_int_compare_and_exchange_full(&run->last, last, (int)index, &last))
            break;
    }
    return ps_sink_continue(
        run->sink, (double)chunk->end / (double)ps_input_get_size(run->plan->segment->input),
        error);
}

GArray *ps_chunks_parse(PsRowPlan *plan, PsSink *sink, GError **error)
{
    g_autoptr(GArray) chunks = divide(plan, ps_sink_get_options(sink));
    guint threads = ps_work_get_threads(plan->work);
    g_autofree PsRowParser **parsers = g_new0(PsRowParser *, threads);
    Run run = {plan, sink, chunks, parsers, G_MAXINT};

    if (ps_seeking_pays(plan->segment->window, chunks->len) &&
        !skip_outside_window(plan, chunks, error))
        return NULL;

    gboolean ok = ps_work_parallel(plan->work, chunks->len, parse_chunk, &run, error);
    for (guint i = 0; i < threads; i++)
        g_clear_pointer(&parsers[i], ps_row_parser_free);
    if (!ok)
        return NULL;
    if (run.last < G_MAXINT)
        g_array_set_size(chunks, run.last + 1);
    ps_grid_seal(plan->segment->grid, chunks->len);
    return g_steal_pointer(&chunks);
}
