engine_sources += files(
  'expand.c',
  'folder.c',
)
