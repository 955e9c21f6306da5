engine_sources += files(
  'counter-logs.c',
  'formats.c',
  'read.c',
)
