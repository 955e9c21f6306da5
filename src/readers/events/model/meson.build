engine_sources += files(
  'details.c',
  'event-builder.c',
  'meanings.c',
  'store.c',
)
