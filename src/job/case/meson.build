engine_sources += files(
  'case.c',
  'contents.c',
  'edited-json.c',
  'results.c',
  'samples.c',
  'stored-job.c',
)
