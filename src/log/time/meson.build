engine_sources += files(
  'daylight.c',
  'row-times.c',
  'seeking.c',
  'zones.c',
)
