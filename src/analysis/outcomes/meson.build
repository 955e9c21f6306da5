engine_sources += files(
  'alerts.c',
  'breach.c',
  'outcome.c',
)
