/* Synthetic .evtx files, whole and damaged: what is sound is read, and the rest is counted. */
#include "log/log-fixture.h"
#include "readers/events/events.h"
#include "readers/events/evtx-writer.h"
#include "readers/evidence-fixture.h"
#include "readers/reader.h"
#include "support/options.h"

#define CHUNKS 3
#define IN_CHUNK 40
#define RECORDS ((guint)CHUNKS * IN_CHUNK)
#define SECTOR 512
#define START ((PsTime)20000 * PS_DAY)

#define AT_CHUNK(number) (PS_TEST_EVTX_HEADER + (number)*PS_TEST_EVTX_CHUNK)

static PsEvidence *read_bytes(const GByteArray *file, gsize size)
{
    return ps_test_read_evidence(
        (PsInput *[]){ps_test_evidence_input("a.bin", file->data, (gssize)size), NULL}, NULL, NULL);
}

static void assert_counts(const PsEvidence *evidence, guint read, guint lost)
{
    const PsEvidenceFile *file = evidence->files->pdata[0];
    g_autofree char *note = g_strdup_printf("Records lost: %u of %u.", lost, read + lost);

    g_assert_cmpuint(file->records, ==, read);
    g_assert_cmpuint(file->skipped, ==, lost);
    if (lost > 0)
        ps_assert_contains(ps_test_evidence_notes(evidence), note);
    else
        ps_assert_lacks(ps_test_evidence_notes(evidence), "lost");
}

static void test_whole(void)
{
    g_autoptr(GByteArray) file = ps_test_write_evtx(CHUNKS, IN_CHUNK, START, NULL);
    const PsEvidence *evidence = read_bytes(file, file->len);
    const PsMarker *last = evidence->markers->pdata[RECORDS - 1];
    g_auto(PsPeek) peek = PS_PEEK_INIT;

    assert_counts(evidence, RECORDS, 0);
    g_assert_cmpint(last->time, ==, START + (RECORDS - 1) * PS_MINUTE);
    g_assert_cmpstr(last->computer, ==, "WEB1");
    g_assert_cmpstr(last->detail, ==, "\\Device\\Harddisk1\\DR1");

    ps_events_peek(ps_test_evidence_input("a", file->data, file->len), &PS_READ_OPTIONS_INIT,
                   &peek);
    g_assert_cmpstrv(peek.computers, ((const char *[]){"WEB1", NULL}));
    g_assert_cmpint(peek.range.begin, ==, START);
    g_assert_cmpint(peek.range.end, ==, last->time);
}

/* Only the records that a zeroed sector touches are lost, also where it held the chunk's names and
 * templates, or a header. */
static void test_every_sector(void)
{
    g_autoptr(GArray) extents = g_array_new(FALSE, FALSE, sizeof(gsize));
    g_autoptr(GByteArray) whole = ps_test_write_evtx(CHUNKS, IN_CHUNK, START, extents);
    const gsize *bounds = (const gsize *)extents->data;

    for (gsize offset = 0; offset < whole->len; offset += SECTOR) {
        g_autoptr(GByteArray) file =
            g_byte_array_new_take(g_memdup2(whole->data, whole->len), whole->len);
        guint touched = 0;

        memset(file->data + offset, 0, SECTOR);
        if (memcmp(file->data + offset, whole->data + offset, SECTOR) == 0)
            continue;
        for (gsize i = 0; i < RECORDS; i++)
            touched += memcmp(file->data + bounds[2 * i], whole->data + bounds[2 * i],
                              bounds[2 * i + 1] - bounds[2 * i]) != 0;
        g_test_message("Sector at %zu", offset);
        assert_counts(read_bytes(file, file->len), RECORDS - touched, touched);
    }
}

static void test_blank_chunks(void)
{
    for (guint chunk = 0; chunk < CHUNKS; chunk++) {
        g_autoptr(GByteArray) file = ps_test_write_evtx(CHUNKS, IN_CHUNK, START, NULL);

        memset(file->data + AT_CHUNK(chunk), 0, PS_TEST_EVTX_CHUNK);
        assert_counts(read_bytes(file, file->len), RECORDS - IN_CHUNK, IN_CHUNK);
    }
}

static void test_cut(void)
{
    g_autoptr(GArray) extents = g_array_new(FALSE, FALSE, sizeof(gsize));
    g_autoptr(GByteArray) file = ps_test_write_evtx(CHUNKS, IN_CHUNK, START, extents);
    guint kept = IN_CHUNK + 7;

    assert_counts(read_bytes(file, g_array_index(extents, gsize, 2 * (gsize)kept) + 30), kept,
                  RECORDS - kept);
}

/* The header of a log that was copied while in use has not counted the newest chunk yet. */
static void test_stale_header(void)
{
    g_autoptr(GByteArray) file = ps_test_write_evtx(CHUNKS, IN_CHUNK, START, NULL);
    g_autoptr(GByteArray) earlier = ps_test_write_evtx(CHUNKS - 1, IN_CHUNK, START, NULL);

    memcpy(file->data, earlier->data, PS_TEST_EVTX_HEADER);
    assert_counts(read_bytes(file, file->len), RECORDS, 0);
}

/* A chunk that is used again still holds older records behind its own. */
static void test_leftovers(void)
{
    g_autoptr(GArray) extents = g_array_new(FALSE, FALSE, sizeof(gsize));
    g_autoptr(GByteArray) file = ps_test_write_evtx(CHUNKS, IN_CHUNK, START, extents);
    gsize old = g_array_index(extents, gsize, 2);

    memcpy(file->data + AT_CHUNK(2) + 32768, file->data + old, 4096);
    assert_counts(read_bytes(file, file->len), RECORDS, 0);
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/evtx/whole", test_whole);
    g_test_add_func("/evtx/every-sector", test_every_sector);
    g_test_add_func("/evtx/blank-chunks", test_blank_chunks);
    g_test_add_func("/evtx/cut", test_cut);
    g_test_add_func("/evtx/stale-header", test_stale_header);
    g_test_add_func("/evtx/leftovers", test_leftovers);
    return g_test_run();
}
