/* Whose each file is and in which time zone, what is skipped, and how a batch divides one reading.
 */
#include "base/error.h"
#include "job/running/batch-jobs.h"
#include "support/archive-writer.h"
#include "support/support.h"

#define UTC "(UTC)(0)"
#define NO_ZONE ""
#define CPU "Processor(_Total)\\% Processor Time"
#define REQUESTS "#Fields: date time sc-status\n2025-03-20 09:02:00 200\n2025-03-20 09:09:00 200\n"
#define NINE_O_CLOCK ((PsTime)1742461200 * PS_SECOND)

typedef struct {
    const char *computer;
    const char *zone;
    const char *counter;
    int second; /* Of the first row, after 09:00. */
    int period;
    double level;
} LogPlan;

/* Two hours of values that wander within 5 of the level. */
static const char *write_log(const char *name, LogPlan plan)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, "\"(PDH-CSV 4.0) %s\",\"%s%s\\%s\"\n", plan.zone,
                    *plan.computer != '\0' ? "\\\\" : "", plan.computer,
                    plan.counter != NULL ? plan.counter : CPU);
    for (int at = plan.second; at<plan.second + 7200; at += plan.period> 0 ? plan.period : 60) {
        g_autofree char *time = ps_time_format(NINE_O_CLOCK + at * PS_SECOND, PS_TIME_PDH);

        g_string_append_printf(text, "\"%s\",\"%d\"\n", time,
                               (int)plan.level + (at / 60 * 7 + at / 600) % 5);
    }
    return ps_test_write(name, ps_test_keep_string(text), -1);
}

static PsJob *new_job(const char *file)
{
    PsJob *job = ps_job_new();

    ps_job_list_add(&job->files, ps_test_path(file));
    g_test_queue_destroy((GDestroyNotify)ps_job_free, job);
    return job;
}

static PsJobSources *read_job(const PsJob *job, PsJobSourcesFlags flags)
{
    g_autoptr(GError) error = NULL;
    PsJobSources *sources = ps_job_sources_read_full(job, NULL, NULL, flags, NULL, &error);

    g_assert_no_error(error);
    g_test_queue_destroy((GDestroyNotify)ps_job_sources_free, sources);
    return sources;
}

/* "name=machine " for each file, without the name of the top folder. */
static const char *describe(const PsJobSources *sources)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < sources->files->len; i++) {
        const PsOwnedFile *file = sources->files->pdata[i];
        g_autofree char *computers = g_strjoinv("+", file->computers);

        g_string_append_printf(text, "%s=%s ", strchr(file->name, '/') + 1, computers);
    }
    return ps_test_keep_string(text);
}

static const char *list_owners(const char *folder)
{
    return describe(read_job(new_job(folder), PS_JOB_SOURCES_PLAIN));
}

static void test_nearest(void)
{
    write_log("in/one/perf/a.csv", (LogPlan){"A", UTC});
    write_log("in/two/b.csv", (LogPlan){"B-2", UTC});
    ps_test_write("in/one/iis/W3SVC1/x.log", REQUESTS, -1);
    ps_test_write("in/two/y.log", "#Version: 1\n" REQUESTS, -1);
    ps_test_write("in/web/a_z.log", "#Version: 2\n" REQUESTS, -1);
    g_assert_cmpstr(
        list_owners("in"), ==,
        "one/iis/W3SVC1/x.log=A one/perf/a.csv=A two/b.csv=B-2 two/y.log=B-2 web/a_z.log=A ");

    PsJob *job = new_job("in");
    ps_job_list_add(&job->assignments, "in/one/iis=B-2");
    ps_job_list_add(&job->assignments, "a.csv=C");
    job->computer = g_strdup("b-2");
    g_assert_cmpstr(describe(read_job(job, PS_JOB_SOURCES_PLAIN)), ==,
                    "one/iis/W3SVC1/x.log=B-2 two/b.csv=B-2 two/y.log=B-2 web/a_z.log=B-2 ");
}

static void test_tie_blames_nobody(void)
{
    write_log("in/1.csv", (LogPlan){"WEB1", UTC});
    write_log("in/2.csv", (LogPlan){"WEB2", UTC});
    ps_test_write("in/x.log", REQUESTS, -1);
    g_assert_cmpstr(list_owners("in"), ==, "1.csv=WEB1 2.csv=WEB2 x.log= ");
}

static void test_namesakes(void)
{
    write_log("in/east/log.csv", (LogPlan){"WEB", UTC, .level = 20});
    write_log("in/west/log.csv", (LogPlan){"WEB", UTC, .second = 7, .period = 15, .level = 90});
    write_log("in/west/next.csv", (LogPlan){"WEB", UTC, .second = 7207, .period = 15, .level = 90});
    ps_test_write("in/west/x.log", REQUESTS, -1);
    g_assert_cmpstr(list_owners("in"), ==,
                    "east/log.csv=WEB (east) west/log.csv=WEB (west) west/next.csv=WEB (west) "
                    "west/x.log=WEB (west) ");

    PsJob *job = new_job("in");
    job->computer = g_strdup("WEB (east)");
    g_assert_cmpstr(describe(read_job(job, PS_JOB_SOURCES_PLAIN)), ==, "east/log.csv=WEB (east) ");

    write_log("none/a.csv", (LogPlan){"", UTC, .level = 20});
    write_log("none/b.csv", (LogPlan){"", UTC, .level = 90});
    g_assert_cmpstr(list_owners("none"), ==, "a.csv=a b.csv=b ");

    ps_test_write("web/1/u_ex250320.log", REQUESTS, -1);
    ps_test_write("web/2/u_ex250320.log", "#Version: 1\n" REQUESTS, -1);
    g_assert_cmpstr(list_owners("web"), ==, "1/u_ex250320.log=1 2/u_ex250320.log=2 ");
}

static void test_one_machine_stays_one(void)
{
    write_log("in/a/log.csv", (LogPlan){"WEB", UTC, .level = 20});
    write_log("in/copy/log.csv", (LogPlan){"WEB", UTC, .level = 20});
    write_log("in/fast/log.csv",
              (LogPlan){"web.example.com", UTC, .second = 7, .period = 15, .level = 20});
    write_log("in/later/log.csv", (LogPlan){"WEB", UTC, .second = 9000, .level = 90});
    write_log("in/nameless.csv", (LogPlan){"", UTC, "Memory\\Available MBytes"});
    g_assert_cmpuint(ps_log_get_computers(read_job(new_job("in"), PS_JOB_SOURCES_PLAIN)->log)->len,
                     ==, 1);
}

static void test_skipped(void)
{
    static const char zeros[4096];

    write_log("in/good.csv", (LogPlan){"A", UTC});
    ps_test_write("in/dates.csv", "Time,\\O\\A\n03/04/2025 10:00,1\n", -1);
    ps_test_write("in/zeros.blg", zeros, sizeof zeros);
    ps_test_write("in/readme.txt", "Slow at 10:00.\n", -1);
    ps_test_write("in/services.csv", "Name,State\nSpooler,Running\n", -1);
    ps_test_write("in/old-report.html", "<!DOCTYPE html>\n", -1);
    ps_test_write_archive("in/locked.zip", "zip", NULL, &(PsTestMember){"a", "A"}, 1);

    PsJobSources *sources = read_job(new_job("in"), PS_JOB_SOURCES_PLAIN);
    g_assert_cmpstr(describe(sources), ==, "good.csv=A ");
    g_assert_cmpuint(sources->skipped->len, ==, 3);
    g_assert_true(ps_job_sources_skipped_for(sources, PS_ERROR_PASSWORD));
    g_assert_true(ps_job_sources_skipped_for(sources, PS_ERROR_AMBIGUOUS_DATES));
    g_assert_true(ps_path_may_be_log(ps_test_path("in/zeros.blg")));
    g_assert_true(ps_path_may_be_log(ps_test_path("in/locked.zip")));
    g_assert_true(ps_path_may_be_log(ps_test_path("in/dates.csv")));
    g_assert_false(ps_path_may_be_log(ps_test_path("in/old-report.html")));

    PsJob *named = new_job("in/good.csv");
    ps_job_list_add(&named->files, ps_test_path("in/readme.txt"));
    g_assert_cmpuint(read_job(named, PS_JOB_SOURCES_PLAIN)->skipped->len, ==, 1);
}

static int get_offset(const PsJobSources *sources)
{
    g_assert_true(ps_clock_is_known(ps_log_get_clock(sources->log)));
    return ps_clock_get_offset(ps_log_get_clock(sources->log), NINE_O_CLOCK);
}

static void test_offset_is_asked(void)
{
    write_log("in/a.csv", (LogPlan){"A", NO_ZONE});
    ps_test_write("in/x.log", REQUESTS, -1);

    PsJob *job = new_job("in");
    PsJobSources *sources = read_job(job, PS_JOB_SOURCES_PLAIN);
    g_assert_true(ps_job_sources_skipped_for(sources, PS_ERROR_UNKNOWN_OFFSET));
    g_assert_null(sources->evidence);
    job->has_utc_offset = TRUE;
    g_assert_cmpuint(read_job(job, PS_JOB_SOURCES_PLAIN)->skipped->len, ==, 0);
}

static void test_offset_from_start(void)
{
    /* It has been up for an hour at 09:00 local time, and started at 02:30 UTC. */
    ps_test_write("in/a.csv",
                  "\"(PDH-CSV 4.0) (\",\"\\\\A\\System\\System Up Time\"\n"
                  "\"03/20/2025 09:00:00.000\",\"3600\"\n\"03/20/2025 09:01:00.000\",\"3660\"\n",
                  -1);
    ps_test_write(
        "in/system.csv",
        "TimeCreated,Id,ProviderName,Level,MachineName\n2025-03-20T02:30:40Z,6005,EventLog,4,A\n",
        -1);

    PsJobSources *sources = read_job(new_job("in"), PS_JOB_SOURCES_PLAIN);
    g_assert_cmpint(get_offset(sources), ==, 330);
    g_assert_cmpint(ps_log_get_range(sources->log).begin, ==, NINE_O_CLOCK - 330 * PS_MINUTE);
}

static void test_offset_from_requests(void)
{
    g_autoptr(GString) counters =
        g_string_new("(PDH-CSV 4.0),\\\\A\\Web Service(_Total)\\Get Requests/sec\n");
    g_autoptr(GString) requests = g_string_new("#Fields: date time sc-status\n");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (int minute = 0, rate = 1; minute < 180; minute++) {
        PsTime wall = NINE_O_CLOCK + minute * PS_MINUTE;
        g_autofree char *local = ps_time_format(wall + PS_MINUTE, PS_TIME_PDH);

        rate = minute % 6 == 0 ? g_rand_int_range(random, 1, 4) : rate;
        g_string_append_printf(counters, "%s,%d\n", local, rate);
        for (int i = 0; i < 60 * rate; i++) {
            g_autofree char *utc =
                ps_time_format(wall + 5 * PS_HOUR + i / rate * PS_SECOND, PS_TIME_DISPLAY);

            g_string_append_printf(requests, "%s 200\n", utc);
        }
    }
    ps_test_write("in/a.csv", counters->str, -1);
    ps_test_write("in/x.log", requests->str, -1);
    g_assert_cmpint(get_offset(read_job(new_job("in"), PS_JOB_SOURCES_PLAIN)), ==, -300);
}

static void test_facts(void)
{
    write_log("in/counters/a.csv", (LogPlan){"", NO_ZONE, "Warteschlange\\Auftraege"});
    ps_test_write("in/iis/x.log", REQUESTS, -1);
    ps_test_write("in/machine.txt",
                  "[Perfsleuth machine]\r\nComputer=A\r\nProcessors=8\r\nUtcOffsetMinutes=60\r\n",
                  -1);
    ps_test_write("in/names.ini",
                  "\r\n[Perflib]\r\n[PerfStrings_009]\r\n2=Queue\r\n4=Jobs\r\n"
                  "[PerfStrings_007]\r\n2=Warteschlange\r\n4=Auftraege\r\n",
                  -1);

    PsJobSources *sources = read_job(new_job("in"), PS_JOB_SOURCES_PLAIN);
    g_assert_cmpuint(sources->skipped->len, ==, 0);
    g_assert_cmpint(get_offset(sources), ==, 60);
    g_assert_cmpstr(ps_log_get_fact(sources->log, "a", "Processors"), ==, "8");
    g_assert_cmpstr(ps_series_get_english_path(ps_log_get_series(sources->log)->pdata[0])->text, ==,
                    "\\\\A\\Queue\\Jobs");
    ps_assert_contains(describe(sources), "iis/x.log=A ");
}

static void test_batch(void)
{
    write_log("in/a/log.csv", (LogPlan){"A", UTC});
    write_log("in/b/log.csv", (LogPlan){"B", "(Tokyo Standard Time)(-540)"});
    ps_test_write("in/a/x.log", REQUESTS, -1);
    ps_test_write("in/c.7z", "7z\xbc\xaf\x27\x1c and no more", -1);

    PsJob *job = new_job("in");
    PsJobSources *whole = read_job(job, PS_JOB_SOURCES_BATCH);
    g_autoptr(GPtrArray) jobs = ps_batch_make_jobs(job, whole);
    g_autoptr(PsJobSources) a = ps_job_sources_select(whole, "A", NULL);
    g_autoptr(PsJobSources) b = ps_job_sources_select(whole, "B", NULL);
    g_autoptr(GError) error = NULL;
    g_assert_cmpuint(jobs->len, ==, 3);
    g_assert_cmpstr(describe(a), ==, "a/log.csv=A a/x.log=A ");
    g_assert_cmpuint(a->evidence->files->len, ==, 1);
    g_assert_null(b->evidence);
    g_assert_cmpint(get_offset(a), ==, 0);
    g_assert_cmpint(get_offset(b), ==, 540);
    g_assert_null(ps_job_sources_select(whole, ((PsJob *)jobs->pdata[2])->computer, &error));
    g_assert_error(error, PS_ERROR, PS_ERROR_DAMAGED);

    PsJobSources *alone = read_job(jobs->pdata[0], PS_JOB_SOURCES_PLAIN);
    g_assert_cmpuint(ps_log_get_series(alone->log)->len, ==, ps_log_get_series(a->log)->len);
}

static void test_context(void)
{
    write_log("in/a.csv", (LogPlan){"A", UTC});

    PsJob *job = new_job("in");
    g_assert_null(read_job(job, PS_JOB_SOURCES_CONTEXT)->context);
    job->wall_range = (PsRange){NINE_O_CLOCK + 10 * PS_MINUTE, NINE_O_CLOCK + 19 * PS_MINUTE};

    PsJobSources *sources = read_job(job, PS_JOB_SOURCES_CONTEXT);
    g_assert_cmpuint(ps_log_get_row_count(sources->log), ==, 10);
    g_assert_cmpuint(ps_log_get_row_count(sources->context), ==, 120);
}

int main(int argc, char **argv)
{
    ps_test_init(&argc, &argv);
    g_test_add_func("/machines/nearest", test_nearest);
    g_test_add_func("/machines/tie-blames-nobody", test_tie_blames_nobody);
    g_test_add_func("/machines/namesakes", test_namesakes);
    g_test_add_func("/machines/one-machine-stays-one", test_one_machine_stays_one);
    g_test_add_func("/machines/skipped", test_skipped);
    g_test_add_func("/machines/offset-is-asked", test_offset_is_asked);
    g_test_add_func("/machines/offset-from-start", test_offset_from_start);
    g_test_add_func("/machines/offset-from-requests", test_offset_from_requests);
    g_test_add_func("/machines/facts", test_facts);
    g_test_add_func("/machines/batch", test_batch);
    g_test_add_func("/machines/context", test_context);
    return g_test_run();
}
