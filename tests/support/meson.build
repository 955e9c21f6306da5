support_sources += files(
  'archive-writer.c',
  'cpu-log.c',
  'fleet.c',
  'json.c',
  'reading.c',
  'support.c',
)
