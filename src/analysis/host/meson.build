engine_sources += files(
  'arithmetic.c',
  'charts.c',
  'commands.c',
  'objects.c',
  'session.c',
  'sources.c',
  'static-threshold.c',
)
