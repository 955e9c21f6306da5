/* Decides which machine a file belongs to, from what it names, where it lies and what the user
 * said.
 */
#pragma once

#include "base/clock.h"
#include "input/input.h"

/* Used from one thread. Names that it returns last as long as it does. */
typedef struct PsMachineFinder PsMachineFinder;

typedef enum {
    PS_OWNER_NAMED,    /* The file names its machines. */
    PS_OWNER_NEAREST,  /* It names none, and this machine's logs are nearest in the folder tree. */
    PS_OWNER_ASSIGNED, /* The user said so. */
    PS_OWNER_UNKNOWN,  /* It names none, and no one machine is nearest. */
} PsOwnerReason;

/* How well a file that names a machine shows that the files around it are that machine's too. */
typedef enum {
    PS_CLAIM_FACTS, /* The collector package gathers one machine's files beside its facts. */
    PS_CLAIM_COUNTERS,
    PS_CLAIM_EVIDENCE, /* Event logs are often forwarded, or fetched from a neighbour. */
} PsClaim;

/* Each of `assignments`, which may be NULL, is "FILE=MACHINE". FILE is a place, a path or a name as
 * it is shown, of a file or of a folder or an archive above it. */
PsMachineFinder *ps_machine_finder_new(const char *const *assignments);
void ps_machine_finder_free(PsMachineFinder *self);

/* The file at `place` names `computer`. */
void ps_machine_finder_add(PsMachineFinder *self, const char *place, const char *computer,
                           PsClaim claim);

/* Whether such a file lies at or below `folder`. */
gboolean ps_machine_finder_has_logs_in(const PsMachineFinder *self, const char *folder);

/* The files at or below `root` that name `computer` are of a machine of their own, which is called
 * "COMPUTER (label)". With a `computer` of "", those that name none are, and it is called `label`.
 */
void ps_machine_finder_separate(PsMachineFinder *self, const char *root, const char *computer,
                                const char *label);

/* What a machine's own files call it: "WEB01" for "WEB01 (siteB)". */
char *ps_computer_name_get_host(const char *machine);

/* Whether a job for the computer `asked`, or for all with NULL, includes `machine`. */
gboolean ps_computer_name_matches(const char *machine, const char *asked);

/* A machine's own clock, or NULL where its files state none. */
PsClock *ps_machine_finder_get_clock(const PsMachineFinder *self, const char *machine);
void ps_machine_finder_set_clock(PsMachineFinder *self, const char *machine, PsClock *clock);

/* The user's choice for a file, or NULL. */
const char *ps_machine_finder_get_assigned(PsMachineFinder *self, const PsInput *input);

/* The machine behind the name `computer` in a file. For "" it is the machine of a file that names
 * none, and "" again where that cannot be told. `reason` may be NULL. */
const char *ps_machine_finder_find(PsMachineFinder *self, const PsInput *input,
                                   const char *computer, PsOwnerReason *reason);

typedef struct {
    GPtrArray *computers;
    PsOwnerReason reason; /* For the first. */
} PsOwners;

/* Records that the file holds something of `computer`, which ps_machine_finder_find() led to. */
void ps_machine_finder_record(PsMachineFinder *self, const PsInput *input, const char *computer,
                              PsOwnerReason reason);

/* What was recorded, or NULL. */
const PsOwners *ps_machine_finder_get_owners(const PsMachineFinder *self, const PsInput *input);

/* Notes each assignment that no file has matched. */
void ps_machine_finder_note_unused(const PsMachineFinder *self, PsNotes *notes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsMachineFinder, ps_machine_finder_free)
