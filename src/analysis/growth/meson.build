engine_sources += files(
  'growth.c',
  'lifetimes.c',
  'rise.c',
)
