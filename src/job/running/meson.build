engine_sources += files(
  'batch-jobs.c',
  'batch.c',
  'destination.c',
  'investigation.c',
  'runner.c',
)
