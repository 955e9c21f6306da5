engine_sources += files(
  'cells.c',
  'encoding.c',
  'number.c',
  'scan.c',
  'stamp.c',
)
