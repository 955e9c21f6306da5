engine_sources += files(
  'alerts.c',
  'breach.c',
  'derived-notes.c',
  'outcome.c',
)
