engine_sources += files(
  'capture.c',
  'filter.c',
  'tree.c',
  'vocabulary.c',
)
