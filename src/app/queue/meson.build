app_sources += files(
  'job-row.c',
  'job-status.c',
  'queue-view.c',
)
