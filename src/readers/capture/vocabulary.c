/* The tables of names. docs/verification.md says which of them real captures confirm. */
#include "readers/capture/vocabulary.h"

#define LOOK_UP(names, index) ((index) < G_N_ELEMENTS(names) ? (names)[index] : NULL)

static const char *const process_operations[] = {
    "Process Defined", "Process Create", "Process Exit",  "Thread Create",      "Thread Exit",
    "Load Image",      "Thread Profile", "Process Start", "Process Statistics", "System Statistics",
};

static const char *const registry_operations[] = {
    "RegOpenKey",        "RegCreateKey",        "RegCloseKey",    "RegQueryKey",
    "RegSetValue",       "RegQueryValue",       "RegEnumValue",   "RegEnumKey",
    "RegSetInfoKey",     "RegDeleteKey",        "RegDeleteValue", "RegFlushKey",
    "RegLoadKey",        "RegUnloadKey",        "RegRenameKey",   "RegQueryMultipleValueKey",
    "RegSetKeySecurity", "RegQueryKeySecurity",
};

static const char *const network_operations[] = {
    "Unknown", "Other",      "Send",      "Receive",    "Accept",
    "Connect", "Disconnect", "Reconnect", "Retransmit", "TCPCopy",
};

static const char *const profiling_operations[] = {
    "Thread Profiling",
    "Process Profiling",
    "Debug Output Profiling",
};

/* From 20 on, these are the major functions of an I/O request. */
static const char *const file_operations[] = {
    "VolumeDismount",
    "VolumeMount",
    "FASTIO_MDL_WRITE_COMPLETE",
    "FASTIO_PREPARE_MDL_WRITE",
    "FASTIO_MDL_READ_COMPLETE",
    "FASTIO_MDL_READ",
    "QueryOpen",
    "FASTIO_CHECK_IF_POSSIBLE",
    [14] = "FASTIO_RELEASE_FOR_CC_FLUSH",
    "FASTIO_ACQUIRE_FOR_CC_FLUSH",
    "FASTIO_RELEASE_FOR_MOD_WRITE",
    "FASTIO_ACQUIRE_FOR_MOD_WRITE",
    "FASTIO_RELEASE_FOR_SECTION_SYNCHRONIZATION",
    "CreateFileMapping",
    [20] = "CreateFile",
    "CreatePipe",
    "IRP_MJ_CLOSE",
    "ReadFile",
    "WriteFile",
    "QueryInformationFile",
    "SetInformationFile",
    "QueryEAFile",
    "SetEAFile",
    "FlushBuffersFile",
    [30] = "QueryVolumeInformation",
    "SetVolumeInformation",
    "DirectoryControl",
    "FileSystemControl",
    "DeviceIoControl",
    "InternalDeviceIoControl",
    "Shutdown",
    "LockControl",
    "CloseFile",
    "CreateMailSlot",
    [40] = "QuerySecurityFile",
    "SetSecurityFile",
    "Power",
    "SystemControl",
    "DeviceChange",
    "QueryFileQuota",
    "SetFileQuota",
    "PlugAndPlay",
};

static const struct {
    guint8 major;
    guint8 minor;
    const char *name;
} file_minors[] = {
    {25, 4, "QueryBasicInformationFile"},
    {25, 5, "QueryStandardInformationFile"},
    {25, 6, "QueryFileInternalInformationFile"},
    {25, 7, "QueryEaInformationFile"},
    {25, 9, "QueryNameInformationFile"},
    {25, 14, "QueryPositionInformationFile"},
    {25, 18, "QueryAllInformationFile"},
    {25, 22, "QueryStreamInformationFile"},
    {25, 28, "QueryCompressionInformationFile"},
    {25, 34, "QueryNetworkOpenInformationFile"},
    {25, 35, "QueryAttributeTagFile"},
    {25, 48, "QueryNormalizedNameInformationFile"},
    {25, 55, "QueryRemoteProtocolInformation"},
    {25, 59, "QueryIdInformation"},
    {26, 4, "SetBasicInformationFile"},
    {26, 10, "SetRenameInformationFile"},
    {26, 11, "SetLinkInformationFile"},
    {26, 13, "SetDispositionInformationFile"},
    {26, 14, "SetPositionInformationFile"},
    {26, 19, "SetAllocationInformationFile"},
    {26, 20, "SetEndOfFileInformationFile"},
    {26, 39, "SetValidDataLengthInformationFile"},
    {26, 64, "SetDispositionInformationEx"},
    {26, 65, "SetRenameInformationEx"},
    {30, 1, "QueryInformationVolume"},
    {30, 3, "QuerySizeInformationVolume"},
    {30, 4, "QueryDeviceInformationVolume"},
    {30, 5, "QueryAttributeInformationVolume"},
    {30, 7, "QueryFullSizeInformationVolume"},
    {30, 8, "QueryObjectIdInformationVolume"},
    {32, 1, "QueryDirectory"},
    {32, 2, "NotifyChangeDirectory"},
    {37, 1, "LockFile"},
    {37, 2, "UnlockFileSingle"},
    {37, 3, "UnlockFileAll"},
    {37, 4, "UnlockFileByKey"},
};

/* The commonest come first. */
static const struct {
    guint32 status;
    PsCaptureEnding ending;
    const char *name;
} results[] = {
    {0x00000000, PS_ENDING_SUCCESS, "SUCCESS"},
    {0xC0000034, PS_ENDING_ROUTINE, "NAME NOT FOUND"},
    {0x00000104, PS_ENDING_ROUTINE, "REPARSE"},
    {0x80000005, PS_ENDING_ROUTINE, "BUFFER OVERFLOW"},
    {0x00000103, PS_ENDING_UNFINISHED, ""},
    {0x00000105, PS_ENDING_ROUTINE, "MORE ENTRIES"},
    {0x00000108, PS_ENDING_ROUTINE, "OPLOCK BREAK IN PROGRESS"},
    {0x0000010B, PS_ENDING_ROUTINE, "NOTIFY CLEANUP"},
    {0x0000010C, PS_ENDING_ROUTINE, "NOTIFY ENUM DIR"},
    {0x0000012A, PS_ENDING_ROUTINE, "FILE LOCKED WITH ONLY READERS"},
    {0x0000012B, PS_ENDING_ROUTINE, "FILE LOCKED WITH WRITERS"},
    {0x00000215, PS_ENDING_ROUTINE, "OPLOCK SWITCHED TO NEW HANDLE"},
    {0x00000216, PS_ENDING_ROUTINE, "OPLOCK HANDLE CLOSED"},
    {0x40000016, PS_ENDING_ROUTINE, "PREDEFINED HANDLE"},
    {0x80000006, PS_ENDING_ROUTINE, "NO MORE FILES"},
    {0x8000001A, PS_ENDING_ROUTINE, "NO MORE ENTRIES"},
    {0xC0000001, PS_ENDING_FAILURE, "UNSUCCESSFUL"},
    {0xC0000002, PS_ENDING_ROUTINE, "NOT IMPLEMENTED"},
    {0xC0000003, PS_ENDING_ROUTINE, "INVALID INFO CLASS"},
    {0xC0000005, PS_ENDING_FAILURE, "ACCESS VIOLATION"},
    {0xC0000008, PS_ENDING_FAILURE, "INVALID HANDLE"},
    {0xC000000D, PS_ENDING_ROUTINE, "INVALID PARAMETER"},
    {0xC000000E, PS_ENDING_FAILURE, "NO SUCH DEVICE"},
    {0xC000000F, PS_ENDING_ROUTINE, "NO SUCH FILE"},
    {0xC0000010, PS_ENDING_ROUTINE, "INVALID DEVICE REQUEST"},
    {0xC0000011, PS_ENDING_ROUTINE, "END OF FILE"},
    {0xC0000017, PS_ENDING_FAILURE, "NO MEMORY"},
    {0xC0000022, PS_ENDING_FAILURE, "ACCESS DENIED"},
    {0xC0000023, PS_ENDING_ROUTINE, "BUFFER TOO SMALL"},
    {0xC0000032, PS_ENDING_FAILURE, "DISK CORRUPT"},
    {0xC0000033, PS_ENDING_ROUTINE, "NAME INVALID"},
    {0xC0000035, PS_ENDING_ROUTINE, "NAME COLLISION"},
    {0xC000003A, PS_ENDING_ROUTINE, "PATH NOT FOUND"},
    {0xC0000043, PS_ENDING_FAILURE, "SHARING VIOLATION"},
    {0xC0000044, PS_ENDING_FAILURE, "QUOTA EXCEEDED"},
    {0xC000004F, PS_ENDING_ROUTINE, "EAS NOT SUPPORTED"},
    {0xC0000052, PS_ENDING_ROUTINE, "NO EAS ON FILE"},
    {0xC0000054, PS_ENDING_FAILURE, "FILE LOCK CONFLICT"},
    {0xC0000055, PS_ENDING_FAILURE, "NOT GRANTED"},
    {0xC0000056, PS_ENDING_FAILURE, "DELETE PENDING"},
    {0xC0000061, PS_ENDING_FAILURE, "PRIVILEGE NOT HELD"},
    {0xC000006D, PS_ENDING_FAILURE, "LOGON FAILURE"},
    {0xC000007E, PS_ENDING_ROUTINE, "RANGE NOT LOCKED"},
    {0xC000007F, PS_ENDING_FAILURE, "DISK FULL"},
    {0xC000009A, PS_ENDING_FAILURE, "INSUFFICIENT RESOURCES"},
    {0xC00000A3, PS_ENDING_FAILURE, "DEVICE NOT READY"},
    {0xC00000B5, PS_ENDING_FAILURE, "IO TIMEOUT"},
    {0xC00000BA, PS_ENDING_ROUTINE, "IS DIRECTORY"},
    {0xC00000BB, PS_ENDING_ROUTINE, "NOT SUPPORTED"},
    {0xC00000BE, PS_ENDING_FAILURE, "BAD NETWORK PATH"},
    {0xC00000CC, PS_ENDING_FAILURE, "BAD NETWORK NAME"},
    {0xC00000E2, PS_ENDING_ROUTINE, "OPLOCK NOT GRANTED"},
    {0xC0000101, PS_ENDING_FAILURE, "NOT EMPTY"},
    {0xC0000102, PS_ENDING_FAILURE, "FILE CORRUPT"},
    {0xC0000103, PS_ENDING_ROUTINE, "NOT A DIRECTORY"},
    {0xC0000120, PS_ENDING_ROUTINE, "CANCELLED"},
    {0xC0000121, PS_ENDING_FAILURE, "CANNOT DELETE"},
    {0xC000014B, PS_ENDING_ROUTINE, "PIPE BROKEN"},
    {0xC000017C, PS_ENDING_ROUTINE, "KEY DELETED"},
    {0xC0000185, PS_ENDING_FAILURE, "IO DEVICE ERROR"},
    {0xC0000225, PS_ENDING_ROUTINE, "NOT FOUND"},
    {0xC0000243, PS_ENDING_FAILURE, "USER MAPPED FILE"},
    {0xC0000275, PS_ENDING_ROUTINE, "NOT REPARSE POINT"},
    {0xC00002F0, PS_ENDING_ROUTINE, "OBJECTID NOT FOUND"},
    {0xC01C0004, PS_ENDING_ROUTINE, "FAST IO DISALLOWED"},
};

/* Statuses that Process Monitor shows as numbers, and that only say that a file is an ordinary
 * one: it is not backed externally, or the device lacks a feature. */
static const guint32 routine_numbers[] = {0xC000046D, 0xC0000463};

static const struct {
    guint32 code;
    gboolean waits;
    const char *name;
} controls[] = {
    {0x090000, TRUE, "FSCTL_REQUEST_OPLOCK_LEVEL_1"},
    {0x090004, TRUE, "FSCTL_REQUEST_OPLOCK_LEVEL_2"},
    {0x090008, TRUE, "FSCTL_REQUEST_BATCH_OPLOCK"},
    {0x09000C, TRUE, "FSCTL_OPLOCK_BREAK_ACKNOWLEDGE"},
    {0x090014, TRUE, "FSCTL_OPLOCK_BREAK_NOTIFY"},
    {0x090028, FALSE, "FSCTL_IS_VOLUME_MOUNTED"},
    {0x09005C, TRUE, "FSCTL_REQUEST_FILTER_OPLOCK"},
    {0x090073, FALSE, "FSCTL_GET_RETRIEVAL_POINTERS"},
    {0x0900A8, FALSE, "FSCTL_GET_REPARSE_POINT"},
    {0x0900BB, TRUE, "FSCTL_READ_USN_JOURNAL"},
    {0x0900C0, FALSE, "FSCTL_CREATE_OR_GET_OBJECT_ID"},
    {0x0900EB, FALSE, "FSCTL_READ_FILE_USN_DATA"},
    {0x0900EF, FALSE, "FSCTL_WRITE_USN_CLOSE_RECORD"},
    {0x0900F4, FALSE, "FSCTL_QUERY_USN_JOURNAL"},
    {0x090120, FALSE, "FSCTL_FILE_PREFETCH"},
    {0x090240, TRUE, "FSCTL_REQUEST_OPLOCK"},
    {0x090310, FALSE, "FSCTL_GET_EXTERNAL_BACKING"},
    {0x0980C8, FALSE, "FSCTL_SET_ZERO_DATA"},
    {0x110008, TRUE, "FSCTL_PIPE_LISTEN"},
    {0x110018, TRUE, "FSCTL_PIPE_WAIT"},
    {0x11C017, TRUE, "FSCTL_PIPE_TRANSCEIVE"},
};

const char *ps_capture_class_to_string(PsCaptureClass event_class)
{
    static const char *const names[] = {"Registry", "File System", "Network", "Process",
                                        "Profiling"};

    return names[event_class];
}

PsCaptureClass ps_capture_class_guess(const char *operation)
{
    g_return_val_if_fail(operation != NULL, 0);

    if (g_str_has_prefix(operation, "Reg"))
        return PS_CLASS_REGISTRY;
    if (g_str_has_prefix(operation, "TCP ") || g_str_has_prefix(operation, "UDP "))
        return PS_CLASS_NETWORK;
    if (g_str_has_suffix(operation, " Profiling"))
        return PS_CLASS_PROFILING;
    return strchr(operation, ' ') != NULL ? PS_CLASS_PROCESS : PS_CLASS_FILE;
}

const char *ps_capture_name_file_group(guint major)
{
    return LOOK_UP(file_operations, major);
}

static const char *name_file_operation(guint major, guint minor)
{
    gboolean has_minors = FALSE;

    for (gsize i = 0; i < G_N_ELEMENTS(file_minors) && file_minors[i].major <= major; i++) {
        has_minors = file_minors[i].major == major;
        if (has_minors && file_minors[i].minor == minor)
            return file_minors[i].name;
    }
    return has_minors ? NULL : ps_capture_name_file_group(major);
}

const char *ps_capture_name_operation(PsCaptureClass event_class, guint major, guint minor)
{
    switch (event_class) {
    case PS_CLASS_REGISTRY:
        return LOOK_UP(registry_operations, major);
    case PS_CLASS_FILE:
        return name_file_operation(major, minor);
    case PS_CLASS_NETWORK:
        return LOOK_UP(network_operations, major);
    case PS_CLASS_PROCESS:
        return LOOK_UP(process_operations, major);
    default:
        return LOOK_UP(profiling_operations, major);
    }
}

const char *ps_capture_name_result(guint32 status)
{
    for (gsize i = 0; i < G_N_ELEMENTS(results); i++) {
        if (results[i].status == status)
            return results[i].name;
    }
    return NULL;
}

PsCaptureEnding ps_capture_judge_result(const char *result)
{
    g_return_val_if_fail(result != NULL, 0);

    for (gsize i = 0; i < G_N_ELEMENTS(results); i++) {
        if (strcmp(results[i].name, result) == 0)
            return results[i].ending;
    }
    if (!g_str_has_prefix(result, "0x"))
        return PS_ENDING_FAILURE;

    guint64 status = g_ascii_strtoull(result, NULL, 16);
    for (gsize i = 0; i < G_N_ELEMENTS(routine_numbers); i++) {
        if (routine_numbers[i] == status)
            return PS_ENDING_ROUTINE;
    }

    /* The two highest bits are the severity, and both are set for an error. */
    return status >> 30 == 3 ? PS_ENDING_FAILURE : PS_ENDING_ROUTINE;
}

const char *ps_capture_name_control(guint32 code)
{
    for (gsize i = 0; i < G_N_ELEMENTS(controls); i++) {
        if (controls[i].code == code)
            return controls[i].name;
    }
    return NULL;
}

static gboolean control_waits(const char *control)
{
    for (gsize i = 0; control != NULL && i < G_N_ELEMENTS(controls); i++) {
        if (strcmp(controls[i].name, control) == 0)
            return controls[i].waits;
    }
    return control == NULL;
}

static gboolean is_pipe(const char *path)
{
    static const char device[] = "\\Device\\NamedPipe";

    return g_ascii_strncasecmp(path, device, strlen(device)) == 0 ||
           (g_str_has_prefix(path, "\\\\") && (path = strchr(path + 2, '\\')) != NULL &&
            g_ascii_strncasecmp(path, "\\pipe\\", strlen("\\pipe\\")) == 0);
}

PsCaptureAct ps_capture_judge_operation(const PsCaptureEvent *event, const char *control)
{
    g_return_val_if_fail(event != NULL, 0);

    static const struct {
        PsCaptureClass event_class;
        PsCaptureAct act;
        const char *operation;
    } acts[] = {
        {PS_CLASS_FILE, PS_ACT_OPEN, "CreateFile"},
        {PS_CLASS_FILE, PS_ACT_OPEN, "QueryOpen"},
        {PS_CLASS_FILE, PS_ACT_READ, "ReadFile"},
        {PS_CLASS_FILE, PS_ACT_WRITE, "WriteFile"},
        {PS_CLASS_FILE, PS_ACT_WAIT, "NotifyChangeDirectory"},
        {PS_CLASS_NETWORK, PS_ACT_READ, "TCP Receive"},
        {PS_CLASS_NETWORK, PS_ACT_READ, "UDP Receive"},
        {PS_CLASS_NETWORK, PS_ACT_WRITE, "TCP Send"},
        {PS_CLASS_NETWORK, PS_ACT_WRITE, "UDP Send"},
        {PS_CLASS_PROCESS, PS_ACT_LOAD_IMAGE, "Load Image"},
        {PS_CLASS_PROCESS, PS_ACT_START, "Process Start"},
        {PS_CLASS_PROCESS, PS_ACT_EXIT, "Process Exit"},
    };

    if (event->event_class == PS_CLASS_FILE && strcmp(event->operation, "FileSystemControl") == 0)
        return control_waits(control) ? PS_ACT_WAIT : PS_ACT_OTHER;
    for (gsize i = 0; i < G_N_ELEMENTS(acts); i++) {
        if (acts[i].event_class == event->event_class &&
            strcmp(acts[i].operation, event->operation) == 0)
            return acts[i].act == PS_ACT_READ && is_pipe(event->path) ? PS_ACT_WAIT : acts[i].act;
    }
    return PS_ACT_OTHER;
}
