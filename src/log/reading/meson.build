engine_sources += files(
  'background.c',
  'counters.c',
  'namesakes.c',
  'read-ahead.c',
  'row-writer.c',
  'segment.c',
  'sink.c',
)
