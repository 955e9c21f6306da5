/* The words that are the same on every Windows machine, and so give no customer away. */
#include "base/prefix.h"
#include "job/anonymize/private.h"
#include "threshold/catalog.h"
#include "threshold/pattern.h"
#include "threshold/set.h"

/* A # stands for any number, and a word that starts with a dot is a type of file. */
static const char *const safe_words[] = {
    /* Totals, disks, adapters and sessions. */
    "total global all idle system default other sites none unknown id on "
    "device harddisk# harddiskvolume# harddiskvolumeshadowcopy# dr# raidport# ide ideport# volume "
    "volume# clusterstorage disk controller adapter network legacy virtual ethernet connection "
    "gigabit intel broadcom mellanox vmxnet# microsoft hyper-v vethernet loopback teredo tunneling "
    "pseudo-interface interface isatap 6to4 kernel debug wan miniport multiplexor driver local "
    "area "
    "root hv vp lp hvpt numa node rdp-tcp ica-cgp ica-tcp console services listener",

    /* IIS, ASP.NET and SQL Server. */
    "iis http.sys lm w3svc w3svc# sql server agent mssql mssqlserver sqlagent tempdb master model "
    "msdb mssqlsystemresource distribution internal data log backup database databases information "
    "store spooler print world wide web publishing service api v# odata index home login logout "
    "search health status favicon.ico images img css js scripts content static assets",

    /* Folders and files. */
    "windows winnt system32 syswow64 winsxs drivers temp tmp program programs files x86 x64 common "
    "programdata users user public appdata roaming locallow documents settings desktop downloads "
    "inetpub wwwroot logs logfiles inetsrv config microsoft.net framework framework64 assembly gac "
    "msil fonts prefetch wbem bin binn cache mft logfile extend bitmap usnjrnl recycle.bin mup unc "
    "lanmanredirector dfsclient namedpipe pipe share private systemroot en-us and "
    ".txt .log .dat .db .xml .json .ini .config .tmp .mdf .ndf .ldf .bak .trn .edb .ost .pst .vhd "
    ".vhdx .avhdx .vmdk .zip .pdf .docx .xlsx .mui .pdb .etl .evtx .aspx .ashx .asmx .asp .svc "
    ".axd "
    ".php .js .css .png .jpg .gif .svg .html .htm",

    /* The registry, ports, and what an error complains of. */
    "hklm hkcu hku hkcr registry machine software classes clsid currentcontrolset controlset# "
    "control currentversion nt policies explorer wow6432node parameters session manager enum "
    "security sam run authority http https ldap epmap microsoft-ds domain kerberos ms-sql-s "
    "time-out deadlock out of memory full",
};

/* Words in the messages of libraries and of the system, which notes quote. */
static const char library_words[] =
    "permission denied directory such truncated unrecognized unsupported invalid incorrect corrupt "
    "corrupted passphrase decompression premature crc checksum lzma gzip bzip2 utf-8 utf-16 7z";

/* Beside those that start with "Microsoft-Windows-", and ASP.NET's. */
static const char *const providers[] = {
    "Windows Kernel",
    "KernelTraceControl: images",
    "KernelTraceControl: system",
    "KernelTraceControl: metadata",
    ".NET Runtime",
    "Application Error",
    "Application Hang",
    "Application Popup",
    "DCOM",
    "Disk",
    "DistributedCOM",
    "DNS Client Events",
    "DNS-Client",
    "ESENT",
    "EventLog",
    "FailoverClustering",
    "GroupPolicy",
    "HttpEvent",
    "iaStorA",
    "iScsiPrt",
    "Kerberos",
    "Kernel-General",
    "Kernel-Power",
    "Kernel-Processor-Power",
    "LSI_SAS",
    "LsaSrv",
    "mpio",
    "MSDTC",
    "MsiInstaller",
    "MSSQLSERVER",
    "NETLOGON",
    "Ntfs",
    "Perflib",
    "pvscsi",
    "Resource-Exhaustion-Detector",
    "Schannel",
    "Service Control Manager",
    "SQLSERVERAGENT",
    "Srv",
    "storahci",
    "stornvme",
    "storport",
    "storvsc",
    "Tcpip",
    "TermDD",
    "Time-Service",
    "User32",
    "volsnap",
    "VSS",
    "W32Time",
    "W3SVC",
    "W3SVC-WP",
    "WAS",
    "WHEA-Logger",
    "Win32k",
    "Windows Error Reporting",
};

static void add_list(GHashTable *words, const char *list)
{
    g_autofree char **parts = g_strsplit(list, " ", -1);

    for (char **part = parts; *part != NULL; part++)
        g_hash_table_add(words, *part);
}

void ps_anonymizer_load_words(PsAnonymizer *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(safe_words); i++)
        add_list(self->safe_words, safe_words[i]);
    add_list(self->sentence_words, library_words);
    for (const char *const *word = ps_own_words; *word != NULL; word++)
        g_hash_table_add(self->sentence_words, g_strdup(*word));
}

static gboolean is_known_provider(const char *provider)
{
    if (ps_has_prefix(provider, "Microsoft-Windows-") ||
        g_regex_match_simple("^ASP\\.NET [0-9.]+$", provider, 0, 0))
        return TRUE;
    for (gsize i = 0; i < G_N_ELEMENTS(providers); i++) {
        if (ps_name_equal(providers[i], provider))
            return TRUE;
    }
    return FALSE;
}

char *ps_anonymize_provider(const PsAnonymizer *self, const char *provider)
{
    const char *dollar = strchr(provider, '$');

    if (is_known_provider(provider))
        return g_strdup(provider);
    if (dollar == NULL)
        return ps_anonymizer_make_alias(self, PS_ALIAS_NAME, provider);

    /* SQL Server's providers bear the name of their instance, as in MSSQL$SALES. */
    g_autofree char *product = g_strndup(provider, dollar - provider);
    g_autofree char *shown = ps_anonymize_text(self, product, PS_ANONYMIZE_FREE_TEXT);
    g_autofree char *instance = ps_anonymizer_get_alias(self, PS_ALIAS_SITE, dollar + 1);
    return g_strconcat(shown, "$", instance, NULL);
}

/* The report prints a rule's paths, so replacing these would hide nothing. */
static void add_rule_instance(PsAnonymizer *self, const char *instance, gboolean is_pattern)
{
    if (instance == NULL)
        return;
    if (is_pattern || strpbrk(instance, "*?") != NULL)
        ps_anonymizer_add_words(self->safe_words, instance);
    else
        g_hash_table_add(self->rule_instances, g_strdup(instance));
}

static void add_source(PsAnonymizer *self, const PsAnalysisSource *source)
{
    for (guint i = 0; i < source->patterns->len; i++) {
        const PsCounterPattern *pattern = source->patterns->pdata[i];

        add_rule_instance(self, pattern->instance, pattern->instance_regex != NULL);
    }
    for (guint i = 0; i < source->excluded->len; i++)
        add_rule_instance(self, source->excluded->pdata[i], FALSE);
}

static void add_analyses(PsAnonymizer *self, const GPtrArray *analyses)
{
    for (guint i = 0; i < analyses->len; i++) {
        const PsAnalysis *analysis = analyses->pdata[i];

        for (guint k = 0; k < analysis->sources->len; k++)
            add_source(self, analysis->sources->pdata[k]);
    }
}

/* A file that does not load is the analysis's to report. */
void ps_anonymizer_add_rules(PsAnonymizer *self, const char *const *thresholds)
{
    g_return_if_fail(self != NULL);

    if (thresholds != NULL && *thresholds != NULL) {
        g_autoptr(PsThresholdSet) set = ps_threshold_set_load(thresholds, NULL);

        if (set != NULL)
            add_analyses(self, set->analyses);
        return;
    }

    g_autoptr(PsCatalog) catalog = ps_catalog_new(NULL);
    for (guint i = 0; i < ps_catalog_get_entries(catalog)->len; i++) {
        const PsCatalogEntry *entry = ps_catalog_get_entries(catalog)->pdata[i];

        if (entry->file != NULL)
            add_analyses(self, entry->file->analyses);
    }
}
